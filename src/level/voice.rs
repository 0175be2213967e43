//! The voices an enemy kind can have, so that a player can tell kinds apart by ear.

use super::named::named;
use serde::{Deserialize, Serialize};
use strum::EnumCount;

/// An enemy kind's voice, as authors name it: `voice: Bell`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    EnumCount,
    strum::VariantArray,
    strum::VariantNames,
    Serialize,
    Deserialize,
)]
pub enum Voice {
    #[default]
    Bell,
    Bubble,
    Buzz,
    Chirp,
    Choir,
    Croak,
    Drum,
    Flute,
    Glass,
    Gong,
    Growl,
    Horn,
    Organ,
    Pluck,
    Rattle,
    Whistle,
    Wood,
    Zap,
}

impl Voice {
    /// Every voice, under the name it has in a level.
    pub const ALL: &[(&str, Voice)] = &named::<Self, { Self::COUNT }>();
}
