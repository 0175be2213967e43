//! Closings and openings of the switch, and the filters that make presses of them.

mod filter;

pub use filter::Filter;

use crate::beat::Sample;
use crate::text::text;

/// The switch closing or opening, exactly as the device sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub at: Sample,
    pub closed: bool,
    /// The sound had just slipped, so this must not be held against the player.
    pub excused: bool,
}

impl Edge {
    pub fn closing(at: Sample) -> Self {
        Self { at, closed: true, excused: false }
    }

    pub fn opening(at: Sample) -> Self {
        Self { at, closed: false, excused: false }
    }
}

/// What the filters made of one closing: a press, unless it was `filtered`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub at: Sample,
    pub filtered: Option<Filtered>,
    pub excused: bool,
}

impl Press {
    pub fn at(at: Sample) -> Self {
        Self { at, filtered: None, excused: false }
    }
}

/// Why a closing is not a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum Filtered {
    #[strum(serialize = "switch bounce")]
    Bounce,
    #[strum(serialize = "too short")]
    TooShort,
    #[strum(serialize = "cool-down")]
    CoolDown,
    /// The game paused before the closing became a press.
    #[strum(serialize = "paused")]
    Interrupted,
}

impl Filtered {
    /// As a log writes it, in any language.
    pub fn reason(self) -> &'static str {
        self.into()
    }

    /// For the player.
    pub fn said(self) -> String {
        let name = self.reason().replace(' ', "-");
        text!("filtered-{name}")
    }
}
