//! Full rooms that stream past would flash. No colour is both too dim to flash and bright enough
//! to stand out, so they keep their colours and are drawn small: the limit is on a flash's area.

use super::journey::Journey;
use crate::game::view::motion::smooth;
use crate::level::{Feature, Level, Room};
use bevy::prelude::*;

/// Enemies that may go by in a second at their full size.
const MOST_TRAFFIC: f32 = 1.45;

#[derive(Clone, Copy)]
pub(super) struct Crowd {
    /// Rises to 1 as the rooms pass too quickly for their full size.
    pub share: f32,
    /// The size of the largest enemy then, in rooms.
    pub tallest: f32,
    /// The share of their size that fixtures, shields and forecasts then keep.
    pub cues: f32,
}

impl Crowd {
    pub fn new(level: &Level, journey: &Journey, seconds: f64, moves_a_second: f32) -> Self {
        let traffic = moves_a_second * fullness(level, journey.camera(seconds));
        let streaming = journey.moving(seconds) * smooth((traffic - MOST_TRAFFIC) / 0.25);
        let rushing = journey.rushing(seconds);
        // The faster a thing goes, the more of the window it sweeps.
        let haste = smooth((moves_a_second - 2.0) / 2.0).max(rushing);
        Self {
            share: streaming.max(rushing),
            tallest: 0.5.lerp(0.33, haste),
            cues: 0.75.lerp(0.45, haste),
        }
    }
}

/// How full the rooms about the camera are, where 1 is an enemy in each. Rooms count for less
/// towards the ends of the stretch, so that it never changes by a jump.
fn fullness(level: &Level, camera: f64) -> f32 {
    const REACH: f64 = 6.0;
    let middle = camera + 3.0;
    let stretch = Room((middle - REACH) as u32)..=Room((middle + REACH) as u32);
    let share = |(room, feature): (&Room, &Feature)| {
        let bulk = if let Feature::Enemy(kind) = feature { kind.size.min(1.5) } else { 0.6 };
        bulk * ((REACH - (f64::from(room.0) - middle).abs()) as f32).clamp(0.0, 1.0)
    };
    level.rooms.range(stretch).map(share).sum::<f32>() / (2.0 * REACH - 1.0) as f32
}
