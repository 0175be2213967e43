//! The activities of First steps, and the record of one round of one.

use crate::profile::stored::{self, FormatError};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

const VERSION: u32 = 1;

/// In the order of the ladder.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Activity {
    Music,
    Build,
    Wait,
    Choose,
}

impl Activity {
    pub fn label(self) -> String {
        let name: &str = self.into();
        crate::text::text!("activity-{name}")
    }
}

/// What an activity is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    /// The creature has yet to come.
    Wait,
    /// A press will earn the reward.
    Ready,
    Reward,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occurrence {
    Began(Period),
    /// One that the switch filters let through.
    Press,
    Prompt,
    Chose(Pick),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    /// `None` for the blank.
    pub name: Option<String>,
    /// Where it stood in the scan, from 0, and among how many.
    pub place: usize,
    pub of: usize,
    pub blank_offered: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActivityRecord {
    version: u32,
    pub activity: Activity,
    pub profile: String,
    /// When it began, in milliseconds since 1970.
    pub began: i64,
    pub reward_s: u32,
    pub length_ms: u32,
    /// Each with the milliseconds since the beginning.
    pub occurrences: Vec<(u32, Occurrence)>,
}

impl ActivityRecord {
    pub fn new(activity: Activity, profile: &str, began: i64, reward_s: u32) -> Self {
        let (profile, occurrences) = (profile.into(), Vec::new());
        Self { version: VERSION, activity, profile, began, reward_s, length_ms: 0, occurrences }
    }

    pub fn run_to(&mut self, seconds: f64) {
        self.length_ms = self.length_ms.max((1000.0 * seconds) as u32);
    }

    pub fn note(&mut self, seconds: f64, occurrence: Occurrence) {
        self.run_to(seconds);
        self.occurrences.push((self.length_ms, occurrence));
    }

    pub fn date(&self) -> Timestamp {
        Timestamp::from_millisecond(self.began).unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        stored::write(self, 2).into()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        stored::read(bytes, VERSION)
    }
}
