//! Relics, and the shrines at which Endless offers them. `rules::relics` says what each does.

use crate::text::text;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

/// A replay holds only a seed, which deals these in their order: so that may never change.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumIter,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Relic {
    #[default]
    Shield,
    Chalice,
    Fang,
    Phoenix,
    Boots,
    Feather,
    Hammer,
    Key,
    Bomb,
    Wand,
    Magnet,
    Fork,
    Crown,
    Lantern,
}

impl Relic {
    pub fn label(self) -> String {
        let name: &str = self.into();
        text!("relic-{name}")
    }

    pub fn description(self) -> String {
        let name: &str = self.into();
        text!("relic-{name}.description")
    }

    /// It does nothing else, so it is of no use under `untimed`, where nothing hurts.
    pub fn saves_hearts(self) -> bool {
        matches!(self, Self::Shield | Self::Chalice | Self::Fang | Self::Phoenix)
    }

    /// Its name, and what it does.
    pub fn introduction(self) -> String {
        text!("shrine-lit", relic = self.label(), description = self.description())
    }
}

/// A rest. The room before it is empty, and no spring leads to or past it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shrine {
    /// It offers the first two that are of use to the player, and there are always two.
    pub relics: Vec<Relic>,
    /// The built-in palette and theme that take over once it is passed.
    pub zone: &'static str,
}
