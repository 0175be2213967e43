//! Stretches of the corridor that keep something from the player. They change no rule.

use super::Room;
use std::ops::RangeInclusive;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray,
)]
pub enum Veil {
    /// Patterns are neither seen nor sung.
    Dark,
    /// The music drops out.
    Hush,
}

impl Veil {
    /// The level's field that lists its stretches by number.
    pub(super) fn field(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Hush => "hush",
        }
    }

    /// `stretches` as a level holds them: by veil and then by room, with those that touch made one.
    pub fn joined(
        mut stretches: Vec<(Self, RangeInclusive<Room>)>,
    ) -> Vec<(Self, RangeInclusive<Room>)> {
        stretches.sort_by_key(|(veil, rooms)| (*veil, *rooms.start()));
        stretches.dedup_by(|(veil, rooms), (earlier_veil, earlier)| {
            let touches = veil == earlier_veil && *rooms.start() <= *earlier.end() + 1;
            if touches {
                *earlier = *earlier.start()..=*earlier.end().max(rooms.end());
            }
            touches
        });
        stretches
    }
}
