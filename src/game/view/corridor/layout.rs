//! Shares the window among the gauges, the dungeon, the forecasts and the lane.

use crate::game::view::look::Look;
use bevy::prelude::*;

/// Rooms from the floor to the gauges, at least.
const HEADROOM: f32 = 2.3;
/// Rooms from the floor to the lane.
const FORECAST_DEPTH: std::ops::Range<f32> = 1.5..2.4;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The pixels in a room.
    pub room: f32,
    /// The pixel on which the player stands.
    pub player: Vec2,
    /// In rooms.
    pub forecast_depth: f32,
    /// Where each marker arrives, under the player.
    pub target: Vec2,
    /// The marker's radius.
    pub marker: f32,
    /// The middle of the early and late meter.
    pub meter_y: f32,
    /// Where words go in a vault.
    pub under_the_wall: Vec2,
}

impl Layout {
    pub fn new(look: &Look) -> Self {
        if look.focus.is_some() { Self::simple(look) } else { Self::full(look) }
    }

    /// The player and the next thing side by side, over a lane with nothing else in it.
    fn simple(look: &Look) -> Self {
        let size = look.size;
        // The last term keeps four fifths of a window of any shape black.
        let stage = size.y.min(size.x / 1.2).min((size.element_product() / 1.85).sqrt());
        let (room, marker) = (0.46 * stage, 0.085 * stage * look.marker_scale.sqrt());
        let player = vec2(
            size.x / 2.0 - 0.33 * stage - 0.2 * (size.x - 1.2 * stage),
            size.y / 2.0 + 0.1 * stage,
        );
        let target = player + Vec2::Y * 0.25 * stage;
        let under_the_wall = player;
        Self { room, player, forecast_depth: 0.0, target, marker, meter_y: size.y, under_the_wall }
    }

    fn full(look: &Look) -> Self {
        let size = look.size;
        let widest = (size.y / 5.5).min(size.x / 6.0);
        let marker = 0.22 * widest * look.marker_scale;
        let (lane, meter) = (2.8 * marker, 1.5 * look.body());
        let spare = size.y - lane - meter - 2.2 * look.body();
        let room = widest.min(spare / (HEADROOM + FORECAST_DEPTH.start)).max(widest / 3.0);
        let lowest = size.y - lane - meter - FORECAST_DEPTH.start * room;
        let floor = lowest.min(0.62 * size.y).round();
        let forecast_depth =
            (FORECAST_DEPTH.start + (lowest - floor) / room).min(FORECAST_DEPTH.end);
        let x = (0.25 * size.x).min(3.0 * room);
        let target = vec2(x, floor + forecast_depth * room + lane / 2.0);
        let meter_y = target.y + (lane + meter) / 2.0;
        let under_the_wall =
            vec2(size.x / 2.0, target.y - 1.4 * marker - 0.29 * target.y.min(0.5 * size.x));
        Self {
            room,
            player: vec2(x, floor),
            forecast_depth,
            target,
            marker,
            meter_y,
            under_the_wall,
        }
    }

    /// The highest pixel of the lane.
    pub fn lane_top(&self) -> f32 {
        self.target.y - 1.4 * self.marker
    }
}
