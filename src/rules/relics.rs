//! Hearts, and the relics that change the rules of Endless.
//!
//! A relic works in one of three ways. It rewrites the rooms ahead (`rooms`) or the grid's window,
//! so that whoever asks the rules about them is told the truth with no word of relics; it answers
//! what has just happened (`working`); or it stands between a hit and the hearts ([`Satchel`]).
//!
//! A replay holds only a seed, so a change to any number here changes what replays mean.

mod rooms;
mod satchel;
pub(super) mod shrine;
#[cfg(test)]
mod tests;
pub(super) mod working;

pub use satchel::{Hearts, Held, Satchel};
pub use shrine::{Lit, Offer};

/// Relics held at once. One more takes the place of the oldest, so no run can have them all.
pub const MOST_HELD: usize = 6;

/// Each time that the streak grows by this, it pays.
const PAYING_STREAK: u32 = 10;
const STREAK_POINTS: u32 = 3;

/// New rooms, after it has blocked a hit.
const SHIELD_RECHARGE: u32 = 70;
/// For a heart.
const CHALICE_GEMS: u32 = 4;
/// For a heart.
const FANG_STREAK: u32 = 35;
const BOOTS_WINDOW: f64 = 0.75;
/// For each room leapt.
const BOOTS_POINTS: u32 = 3;
const FEATHER_WINDOW: f64 = 1.4;
/// Added to what a streak pays.
const FEATHER_POINTS: u32 = 6;
/// Strikes that it saves on an enemy, which still takes one.
const HAMMER_STRIKES: usize = 2;
/// Enemies beaten, for each blast.
const BOMB_FUSE: u32 = 1;
/// In rooms.
const BOMB_REACH: u32 = 3;
/// Of a gem that was a trap.
const WAND_POINTS: u32 = 5;
/// Times what a gem is worth.
const MAGNET_WORTH: u32 = 3;
/// For each enemy beaten with a perfect strike.
const FORK_POINTS: u32 = 3;
/// Times all points but the room's number.
const CROWN_WORTH: u32 = 4;
/// For each dark or hushed room.
const LANTERN_POINTS: u32 = 4;
