//! The one list of settings. It feeds the menus, the profile file, `--set` and the docs.

mod descriptor;

pub use descriptor::{Group, Setting, SettingError, Values};

use crate::beat::Timing;
use descriptor::{Stored, number};
use serde::{Deserialize, Serialize};

/// How menus are driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Menus {
    /// The highlight moves by itself and a press selects.
    Auto,
    /// A press moves the highlight and waiting selects.
    Step,
    /// Arrows, pointer or pad.
    Direct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Graphics {
    /// Plain where there is no graphics card.
    Auto,
    Plain,
    Full,
}

macro_rules! settings {
    ($($group:ident { $($name:ident: $type:ty = $default:expr, $label:literal, $values:expr, $help:literal;)* })*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $($(#[doc = $help] pub $name: $type,)*)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($name: $default,)*)* }
            }
        }

        pub const ALL: &[Setting] = &[$($(Setting {
            name: stringify!($name),
            label: $label,
            help: $help,
            group: Group::$group,
            values: $values,
            read: |settings| settings.$name.to_number(),
            write: |settings, value| settings.$name = Stored::from_number(value),
        },)*)*];
    };
}

const VOLUME: Values = number(0.0, 100.0, "%", &[0., 20., 40., 60., 80., 100.]);

settings! {
    Timing {
        window: f64 = 1.5, "Window",
            number(0.5, 10.0, "×", &[0.5, 0.75, 1., 1.25, 1.5, 2., 2.5, 3., 4., 6., 10.]),
            "How far from a step a press may be and still hit.";
        min_step_ms: u32 = 0, "Shortest step",
            number(0.0, 8000.0, "ms", &[0., 600., 900., 1200., 1500., 1800., 2400., 3000., 4000., 6000., 8000.]),
            "The least time between steps. The music keeps its tempo.";
        speed: u32 = 100, "Speed",
            number(50.0, 150.0, "%", &[50., 60., 75., 90., 100., 110., 125., 150.]),
            "The share of the level's tempo that is played.";
        auto_walk: bool = false, "Auto-walk", Values::Toggle,
            "Carries you through empty rooms.";
        untimed: bool = false, "Untimed", Values::Toggle,
            "A press at any time carries you safely to the next resting place.";
        offset_ms: i32 = 0, "Your offset",
            number(-500.0, 2000.0, "ms", &[-500., -300., -200., -150., -100., -75., -50., -25., 0., 25., 50., 75., 100., 150., 200., 300., 400., 600., 800., 1000., 1200., 1500., 2000.]),
            "How late your presses arrive. Fitting measures it.";
    }
    Switch {
        bounce_ms: u32 = 30, "Bounce filter",
            number(0.0, 500.0, "ms", &[0., 15., 30., 50., 80., 120., 200., 300., 500.]),
            "A closing this soon after the switch last moved is part of the same press.";
        acceptance_ms: u32 = 0, "Acceptance time",
            number(0.0, 2000.0, "ms", &[0., 30., 50., 100., 150., 250., 400., 600., 1000., 2000.]),
            "A shorter closing is ignored. A press is still timed from its first contact.";
        cooldown_ms: u32 = 0, "Cool-down",
            number(0.0, 5000.0, "ms", &[0., 150., 300., 500., 750., 1000., 1500., 2000., 3000., 5000.]),
            "Presses this soon after the last one are ignored.";
        act_on_release: bool = false, "Act on release", Values::Toggle,
            "A press counts when the switch opens.";
        pause_after_s: u32 = 10, "Pause after",
            number(3.0, 600.0, "s", &[3., 5., 10., 15., 20., 30., 60., 120., 600.]),
            "Stop pressing for this long to pause. It always lets the pattern ahead play twice.";
        hold_to_pause_ms: u32 = 0, "Hold to pause",
            number(0.0, 10000.0, "ms", &[0., 1000., 1500., 2000., 3000., 5000., 10000.]),
            "Holding the switch for this long pauses. Zero turns it off.";
        system_keys: bool = false, "System keys", Values::Toggle,
            "Control, Alt, Super, media and screen-reader keys count as the switch too.";
    }
    Menus {
        menus: Menus = Menus::Auto, "Menu control", Values::Choice(&["auto", "step", "direct"]),
            "Auto: a press selects. Step: a press moves on and waiting selects. Direct: arrows, pointer or pad.";
        scan_ms: u32 = 2000, "Scan time",
            number(300.0, 15000.0, "ms", &[300., 500., 750., 1000., 1500., 2000., 2500., 3000., 4000., 6000., 10000., 15000.]),
            "How long a menu item stays highlighted.";
        first_item_ms: u32 = 1000, "First item delay",
            number(0.0, 10000.0, "ms", &[0., 500., 1000., 2000., 3000., 5000., 10000.]),
            "How much longer the first item of a menu stays.";
        scan_loops: u32 = 3, "Loops before rest",
            number(0.0, 20.0, "", &[0., 1., 2., 3., 5., 10., 20.]),
            "The scan rests after this many loops, until a press. Zero never rests.";
    }
    Sound {
        music_volume: u32 = 80, "Music volume", VOLUME, "The beat and the music.";
        cue_volume: u32 = 100, "Cue volume", VOLUME, "Enemies, the count-in and the menu scan.";
        effects_volume: u32 = 100, "Effects volume", VOLUME, "Answers to a press.";
        speech: bool = true, "Speech", Values::Toggle, "Speaks menus, signs and results.";
        speech_rate: u32 = 100, "Speech rate",
            number(50.0, 200.0, "%", &[50., 75., 100., 125., 150., 175., 200.]),
            "How fast the voice speaks.";
        speech_volume: u32 = 100, "Speech volume", VOLUME, "How loud the voice is.";
        mono: bool = false, "Mono", Values::Toggle, "Plays the same sound in both ears.";
        device_delay_ms: u32 = 0, "Headphone delay",
            number(0.0, 1000.0, "ms", &[0., 25., 50., 100., 150., 200., 250., 300., 400., 600., 1000.]),
            "A delay that the sound device does not report, as with wireless headphones.";
    }
    Picture {
        text_size: u32 = 100, "Text size",
            number(100.0, 200.0, "%", &[100., 125., 150., 175., 200.]),
            "The size of all text.";
        marker_size: u32 = 100, "Marker size",
            number(100.0, 200.0, "%", &[100., 150., 200.]),
            "The size of the marker that travels to each step.";
        high_contrast: bool = false, "High contrast", Values::Toggle,
            "Bright shapes and text on black.";
        reduced_motion: bool = false, "Reduced motion", Values::Toggle,
            "Removes shake, parallax and particles.";
        fullscreen: bool = false, "Full screen", Values::Toggle, "Fills the screen.";
        graphics: Graphics = Graphics::Auto, "Graphics", Values::Choice(&["auto", "plain", "full"]),
            "Plain is quicker to draw. Auto chooses it where there is no graphics card.";
        max_fps: u32 = 60, "Frame cap",
            number(10.0, 360.0, "fps", &[15., 30., 60., 120., 144., 240.]),
            "The most frames drawn in a second.";
    }
    Records {
        keep_replays: bool = true, "Keep replays", Values::Toggle,
            "Keeps each run on this device, for reports and for carrying on an unfinished level.";
    }
}

impl Settings {
    pub fn timing(&self) -> Timing {
        Timing { window: self.window, min_step_ms: self.min_step_ms, speed: self.speed }
    }

    /// Applies `NAME=VALUE`, as typed after `--set`.
    pub fn assign(&mut self, assignment: &str) -> Result<(), SettingError> {
        let (name, value) =
            assignment.split_once('=').ok_or_else(|| SettingError::NoValue(assignment.into()))?;
        let setting = Setting::named(name.trim())?;
        setting.set(self, setting.parse(value.trim())?);
        Ok(())
    }

    /// Settings read from a file go through this before they are used.
    pub fn validate(&self) -> Result<(), SettingError> {
        ALL.iter().try_for_each(|setting| setting.parse(&setting.written(self)).map(drop))
    }

    /// The settings whose values differ from those in `other`.
    pub fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = &'static Setting> + 'a {
        ALL.iter().filter(|setting| setting.get(self) != setting.get(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_offered_in_the_menus_can_be_typed_and_kept() {
        let mut settings = Settings::default();
        for setting in ALL {
            assert!(
                setting.offered().contains(&setting.get(&Settings::default())),
                "{}",
                setting.name
            );
            for value in setting.offered() {
                setting.set(&mut settings, value);
                let mut typed = Settings::default();
                typed.assign(&format!("{}={}", setting.name, setting.written(&settings))).unwrap();
                assert_eq!(setting.get(&typed), value, "{}", setting.name);
            }
        }
    }

    #[test]
    fn a_bad_assignment_says_what_would_do() {
        let message = |text| Settings::default().assign(text).unwrap_err().to_string();
        assert!(message("windw=2").contains("`window`"));
        assert!(message("window=11").contains("0.5 to 10"));
        assert!(message("window=NaN").contains("0.5 to 10"));
        assert!(message("speed=75.5").contains("whole number"));
        assert!(message("speech=maybe").contains("true or false"));
        assert!(message("speech").contains("NAME=VALUE"));
    }
}
