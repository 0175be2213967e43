//! The numbers of Endless and its relics, which `examples/relics.rs` weighs.
//!
//! A replay holds only a seed, so a change to any of them changes what replays mean.

/// Relics held at once. One more takes the place of the oldest, so no run can have them all.
pub const MOST_HELD: usize = 6;

/// Each time that the streak grows by this, it pays.
pub const PAYING_STREAK: u32 = 10;
pub const STREAK_POINTS: u32 = 3;

/// New rooms, after it has blocked a hit.
pub const SHIELD_RECHARGE: u32 = 70;
/// For a heart.
pub const CHALICE_GEMS: u32 = 4;
/// For a heart.
pub const FANG_STREAK: u32 = 35;
pub const BOOTS_WINDOW: f64 = 0.75;
/// For each room leapt.
pub const BOOTS_POINTS: u32 = 2;
pub const FEATHER_WINDOW: f64 = 1.4;
/// Added to what a streak pays.
pub const FEATHER_POINTS: u32 = 8;
/// Strikes that it saves on an enemy, which still takes one.
pub const HAMMER_STRIKES: usize = 2;
/// For each enemy that it has saved a strike on.
pub const HAMMER_POINTS: u32 = 20;
/// Enemies beaten, for each blast.
pub const BOMB_FUSE: u32 = 1;
/// In rooms.
pub const BOMB_REACH: u32 = 3;
pub const BOMB_POINTS: u32 = 6;
/// Of a gem that was a trap.
pub const WAND_POINTS: u32 = 8;
/// Times what a gem is worth.
pub const MAGNET_WORTH: u32 = 3;
/// For each enemy beaten with a perfect strike.
pub const FORK_POINTS: u32 = 3;
/// Times all points but the room's number.
pub const CROWN_WORTH: u32 = 4;
/// For each dark or hushed room.
pub const LANTERN_POINTS: u32 = 6;
