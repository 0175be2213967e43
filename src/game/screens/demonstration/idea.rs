//! What there is to be shown: when each idea is needed, and the bot's play of its tiny level.

use crate::beat::{Sample, Step};
use crate::game::scene::Picture;
use crate::game::services::Playable;
use crate::game::session::{Script, Session};
use crate::level::{self, Level};
use crate::profile::Settings;
use crate::rules::Run;
use crate::solving::solver::patterns_of;
use crate::switch::Press;
use crate::text::text;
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
            Self::Aiming => Picture::Vault,
        }
    }

    pub fn words(self) -> String {
        let name = self.name();
        text!("idea-{name}.words")
    }

    pub fn is_needed(self, level: &Level, settings: &Settings) -> bool {
        let mut patterns = level.rooms.values().flat_map(patterns_of);
        match self {
            Self::Walking => settings.auto_walk,
            _ if settings.untimed => false,
            Self::Lane => true,
            Self::Patterns => patterns.any(|it| it.next_unsafe(Step(0)).is_some()),
            Self::Aiming => level.walls().next().is_some(),
        }
    }

    /// The bot's presses that show it, after which the words come.
    pub fn presses(self) -> usize {
        match self {
            Self::Walking | Self::Patterns => 1,
            Self::Lane => 2,
            // The way in, the left and the right.
            Self::Aiming => 3,
        }
    }

    pub fn session(self, now: f64) -> Session {
        let file = match self {
            Self::Lane => include_str!("../../../../assets/demonstrations/lane.ron"),
            Self::Walking => include_str!("../../../../assets/demonstrations/walking.ron"),
            Self::Patterns => include_str!("../../../../assets/demonstrations/patterns.ron"),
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
        let settings = Settings { min_step_ms: STEP_MS, auto_walk, ..Settings::default() };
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
