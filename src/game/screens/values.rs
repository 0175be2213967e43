//! Choosing one setting's value.

use super::languages;
use super::proposal::adopt;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::settings::{self, Group, Setting, Settings, Values};
use crate::text::{capitalised, text};

/// A longer list of values is shown a part at a time.
const AT_ONCE: usize = 9;

/// An entry for each setting of a group.
pub fn entries<S>(group: Group, settings: &Settings) -> impl Iterator<Item = Entry<S>> {
    settings::ALL.iter().filter(move |setting| setting.group == group).map(|setting| {
        if matches!(setting.values, Values::Language) {
            return languages::entry().hint(setting.help());
        }
        let around = setting.get(settings);
        Entry::opening(setting.label(), ValueList { setting, around })
            .detail(setting.said(around))
            .hint(setting.help())
            .picture(picture(setting))
    })
}

pub fn picture_of(group: Group) -> Picture {
    match group {
        Group::Timing => Picture::Timing,
        Group::Switch => Picture::Switch,
        Group::Menus => Picture::Menus,
        Group::Sound => Picture::Sound,
        Group::Picture => Picture::Sight,
        Group::FirstSteps => Picture::FirstSteps,
        Group::Records => Picture::Figures,
    }
}

fn picture(setting: &Setting) -> Picture {
    match setting.name {
        "window" => Picture::Window,
        "min_step_ms" | "cooldown_ms" | "first_item_ms" => Picture::Wait,
        "speed" | "speech_rate" | "max_fps" => Picture::Fast,
        "auto_walk" => Picture::FirstSteps,
        "untimed" => Picture::Endless,
        "bounce_ms" => Picture::TwoSwitches,
        "acceptance_ms" | "scan_ms" | "device_delay_ms" => Picture::Timing,
        "act_on_release" => Picture::More,
        "pause_after_s" | "reduced_motion" => Picture::Pause,
        "hold_to_pause_ms" => Picture::Less,
        "system_keys" => Picture::Keyboard,
        "scan_loops" => Picture::Again,
        "music_volume" => Picture::Music,
        "cue_volume" => Picture::ReadyForRhythm,
        "speech" | "speech_volume" => Picture::Speech,
        "mono" => Picture::Headphones,
        "view" => Picture::Show,
        "focus_colour" => Picture::Colours,
        "text_size" => Picture::Text,
        "marker_size" | "guide" => Picture::Marker,
        "high_contrast" => Picture::Contrast,
        "fullscreen" => Picture::FullScreen,
        "graphics" => Picture::Photo,
        "keep_replays" => Picture::Folder,
        "reward_s" => Picture::MusicActivity,
        "choices" => Picture::ChooseActivity,
        "blank_choice" => Picture::Hide,
        "sitting_min" => Picture::Timing,
        "opens_with" => Picture::Play,
        "helper_lock" => Picture::Lock,
        _ => picture_of(setting.group),
    }
}

#[derive(Clone)]
struct ValueList {
    setting: &'static Setting,
    around: f64,
}

impl Screen for ValueList {
    /// The values in order. Choosing the present one changes nothing, so it serves as "Back".
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (setting, present) = (self.setting, self.setting.get(services.settings()));
        let mut values = setting.offered();
        values.push(present);
        values.sort_by(f64::total_cmp);
        values.dedup();
        let centre = values.partition_point(|&value| value < self.around);
        let from = centre.saturating_sub(AT_ONCE / 2).min(values.len().saturating_sub(AT_ONCE));
        let shown = &values[from..values.len().min(from + AT_ONCE)];
        let more = |label, picture, index: Option<usize>| {
            let around = *values.get(index?)?;
            Some(
                Entry::new(label, move |_, _| Transition::replace(Self { setting, around }))
                    .picture(picture),
            )
        };
        let lower = more(text!("values-lower"), Picture::Less, from.checked_sub(1));
        let first = match setting.values {
            Values::Toggle => usize::from(present == 0.0),
            _ => usize::from(lower.is_some()) + centre - from,
        };
        let entries = (from..).zip(shown).map(|(index, &value)| {
            let picture = match setting.values {
                Values::Toggle if value == 0.0 => Picture::No,
                Values::Toggle => Picture::Yes,
                Values::Choice(_) | Values::Language => picture(setting),
                Values::Number { .. } => Picture::amount(index, values.len()),
            };
            let entry = Entry::new(capitalised(&setting.said(value)), move |_, services| {
                adopt(vec![(setting, value)], services)
            });
            entry.picture(picture).detail(if value == present {
                text!("values-as-now")
            } else {
                String::new()
            })
        });
        let menu = Menu::new(setting.label())
            .text(setting.help())
            .entries(lower)
            .entries(entries)
            .entries(more(text!("values-higher"), Picture::More, Some(from + AT_ONCE)))
            .starting_at(Some(first));
        if shown.contains(&present) { menu } else { menu.back() }
    }
}
