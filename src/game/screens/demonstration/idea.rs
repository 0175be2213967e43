//! What there is to be shown: when each idea is needed, and the bot's play of its tiny level.

use crate::beat::{Sample, Step};
use crate::game::scene::Picture;
use crate::game::services::Playable;
use crate::game::session::{Script, Session};
use crate::level::{self, Feature, Level, Veil};
use crate::profile::Settings;
use crate::profile::settings::Guide;
use crate::rules::{Occupant, Run};
use crate::switch::Press;
use crate::text::text;
use std::collections::BTreeSet;
use strum::{EnumIter, IntoStaticStr};

/// Slow enough to follow and quick enough to be short, whatever the player's own pace.
const STEP_MS: u32 = 1200;
/// The share of the window's reach by which the bot is early or late, to aim.
const LEAN: f64 = 0.5;
/// More than there is time to show.
const RETURNS: usize = 8;

/// In the order in which they are shown. Profiles store the names.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Idea {
    Lane,
    Walking,
    Patterns,
    Alone,
    Offbeats,
    Calls,
    Dark,
    Hush,
    Aiming,
}

impl Idea {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> String {
        let name = self.name();
        text!("idea-{name}")
    }

    pub fn picture(self) -> Picture {
        match self {
            Self::Lane => Picture::Timing,
            Self::Walking => Picture::FirstSteps,
            Self::Patterns => Picture::Wait,
            Self::Alone => Picture::Marker,
            Self::Offbeats => Picture::Fast,
            Self::Calls => Picture::Speech,
            Self::Dark => Picture::Hide,
            Self::Hush => Picture::Pause,
            Self::Aiming => Picture::Vault,
        }
    }

    pub fn words(self) -> String {
        let name = self.name();
        text!("idea-{name}.words")
    }

    pub fn is_needed(self, level: &Level, settings: &Settings) -> bool {
        let things = level.rooms.values().map(Occupant::from);
        let mut to_read = things.filter(|it| it.needs_reading() && it.call().is_none());
        let calls = |it: &Feature| Occupant::from(it).call().is_some();
        let has = |veil| level.veils.iter().any(|(it, _)| *it == veil);
        let (is_full, mut met) = (settings.guide == Guide::Full, BTreeSet::new());
        match self {
            Self::Walking => settings.auto_walk,
            _ if settings.untimed => false,
            Self::Lane => true,
            Self::Patterns => to_read.next().is_some(),
            Self::Alone | Self::Dark if is_full => false,
            // Only the second of a kind is met alone, and only a hazard punishes that.
            Self::Alone => to_read.any(|it| {
                let is_alone = settings.guide == Guide::Off || !met.insert(it.name().to_owned());
                is_alone && it.demand().hazard().is_some()
            }),
            Self::Offbeats => level.grid(settings.timing()).steps_per_beat() > 1,
            Self::Calls => level.rooms.values().any(calls),
            Self::Dark => has(Veil::Dark),
            Self::Hush => has(Veil::Hush),
            Self::Aiming => level.walls().next().is_some(),
        }
    }

    /// The bot's presses that show it, after which the words come.
    pub fn presses(self) -> usize {
        match self {
            Self::Walking | Self::Patterns => 1,
            Self::Lane | Self::Alone | Self::Offbeats | Self::Dark => 2,
            Self::Calls => 3,
            Self::Hush => 9,
            // The way in, the left and the right.
            Self::Aiming => 3,
        }
    }

    pub fn session(self, now: f64) -> Session {
        let file = match self {
            Self::Lane => include_str!("../../../../assets/demonstrations/lane.ron"),
            Self::Walking => include_str!("../../../../assets/demonstrations/walking.ron"),
            Self::Patterns => include_str!("../../../../assets/demonstrations/patterns.ron"),
            Self::Alone => include_str!("../../../../assets/demonstrations/alone.ron"),
            Self::Offbeats => include_str!("../../../../assets/demonstrations/offbeats.ron"),
            Self::Calls => include_str!("../../../../assets/demonstrations/calls.ron"),
            Self::Dark => include_str!("../../../../assets/demonstrations/dark.ron"),
            Self::Hush => include_str!("../../../../assets/demonstrations/hush.ron"),
            Self::Aiming => include_str!("../../../../assets/demonstrations/aiming.ron"),
        };
        let level = level::parse(file).expect("a test plays it");
        let playable = Playable::new(level).expect("it has no song");
        if self == Self::Aiming {
            let settings = Settings { window: 10.0, ..Settings::default() };
            let presses = left_and_right(Run::new(playable.level.clone(), &settings));
            return Session::showing(playable, vec![Script::perfect_leg(&presses, &settings)], now);
        }
        let auto_walk = self == Self::Walking;
        // Ideas that are a rhythm are shown on the beat, or they would not be heard as one.
        let (guide, min_step_ms) = match self {
            Self::Alone => (Guide::Fading, 0),
            Self::Calls | Self::Dark | Self::Hush => (Guide::Off, 0),
            Self::Offbeats => (Guide::Full, 0),
            _ => (Guide::Full, STEP_MS),
        };
        let settings = Settings { min_step_ms, auto_walk, guide, ..Settings::default() };
        Session::with_bot(playable, &settings, None, now).expect("a test plays it")
    }
}

/// Into the vault, and then early and late by turns.
fn left_and_right(mut run: Run) -> Vec<Sample> {
    let leans = [0.0].into_iter().chain([-LEAN, LEAN].into_iter().cycle().take(RETURNS));
    let press = |lean: f64| {
        let step = run.rally().map_or(Some(Step(0)), |rally| rally.next_press())?;
        let (on, closes) = (run.grid().sample_of(step), run.grid().closes(step));
        let at = on + Sample::from_ms(lean * (closes - on).ms());
        run.advance(closes, &[Press::at(at)]);
        Some(at)
    };
    leans.map_while(press).collect()
}
