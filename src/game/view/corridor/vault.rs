//! The chamber above a vault's room. The view rises into it, and the lane stays where it is.
//!
//! It is drawn in the rules' own units, with y up from the paddle, from the flights alone: at any
//! time, even one that a count-in has gone back to, they say where everything is.

mod balls;
mod bricks;
mod door;
mod hall;
mod paddle;
mod words;

pub(super) use crate::game::view::brick::emblem;
pub(super) use door::draw as door;

use super::Corridor;
use crate::game::scene::Stage;
use crate::game::view::motion::smooth;
use crate::game::view::paint::Canvas;
use crate::level::Power;
use crate::rules::Happening;
use crate::rules::vault::{Point, Rally, Shown, Turn};
use bevy::prelude::*;

const LIFT_SECONDS: f32 = 0.55;
/// The last bricks are seen to fall before the view comes down.
const LINGER_SECONDS: f32 = 0.45;
/// The share of the height that is under the paddle, where the player carries it.
const FLOOR_SHARE: f32 = 0.11;
const SIMPLE_FLOOR_SHARE: f32 = 0.3;

struct Chamber<'a> {
    corridor: &'a Corridor<'a>,
    rally: &'a Rally,
    flights: Vec<Shown<'a>>,
    /// A time of the rally.
    now: f64,
    size: Vec2,
    /// From the paddle down to the floor. The paddle, the player and the trim go by it, so they
    /// look the same however many bricks there are.
    em: f32,
}

/// How far the view has risen: 0 in the corridor, 1 in the chamber.
pub(super) fn lift(stage: &Stage, seconds: f64, lively: bool) -> f32 {
    let Some(rally) = stage.run.last_rally() else { return 0.0 };
    let moving = stage.recent.iter().rev().find_map(|&(known, event)| {
        let age = (seconds - known) as f32;
        match event.what {
            Happening::VaultOpened { .. } => Some(smooth(age / LIFT_SECONDS)),
            Happening::VaultCleared { .. } => {
                Some(smooth(1.0 - (age - LINGER_SECONDS) / LIFT_SECONDS))
            }
            Happening::VaultSkipped => Some(0.0),
            _ => None,
        }
    });
    let lift = moving.unwrap_or(f32::from(u8::from(!rally.is_over())));
    if lively { lift } else { lift.round() }
}

/// Fills the window from `top` down to the lane, or as much of that as has come into view.
pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, top: f32) {
    let (stage, look) = (corridor.stage, canvas.look);
    let Some(rally) = stage.run.last_rally().filter(|_| corridor.lift > 0.0) else { return };
    let (size, floor) = (place(rally.chamber.size()), corridor.layout.lane_top());
    let is_simple = look.focus.is_some();
    let em = size.y * if is_simple { SIMPLE_FLOOR_SHARE } else { FLOOR_SHARE };
    let unit =
        ((floor - top) / (size.y + 1.45 * em)).min(look.size.x / (size.x + 0.8 * em)).max(0.1);
    let risen = (1.0 - corridor.lift) * floor;
    let origin = vec2((look.size.x - size.x * unit) / 2.0, floor - 1.15 * em * unit - risen);
    let (flights, now) =
        (stage.playback.flights(rally), rally.time_at(stage.run.grid(), stage.time));
    let chamber = Chamber { corridor, rally, flights, now, size, em };
    // The corridor sinks out of sight behind the lane.
    canvas.block(vec2(0.0, floor), look.size, look.tones.shade);
    hall::masonry(canvas, floor - risen);
    canvas.placed(origin, unit, |canvas| {
        if !is_simple {
            hall::draw(canvas, &chamber);
        }
        // A striped wall would flash as it slid by, so it comes up once the view has stopped.
        bricks::draw(canvas, &chamber, if is_simple { 1.0 } else { chamber.arrival() });
    });
    words::draw(canvas, &chamber, |at| origin + vec2(at.x, -at.y) * unit);
    canvas.placed(origin, unit, |canvas| {
        let middle = paddle::draw(canvas, &chamber);
        balls::draw(canvas, &chamber, middle);
    });
}

/// The powers that hold, but for any whose brick has yet to be seen to break.
pub(super) fn powers(stage: &Stage, rally: &Rally) -> Vec<Power> {
    let now = rally.time_at(stage.run.grid(), stage.time);
    let held: Vec<_> = Power::ALL.into_iter().filter(|&power| rally.power(power) > 0).collect();
    if held.is_empty() {
        return held;
    }
    let seen = stage.playback.flights(rally).into_iter().flat_map(Shown::turns);
    let won: Vec<_> = seen
        .filter(|&(time, _)| time <= now)
        .flat_map(|(_, turn)| rally.chamber.powers_in(&turn.touch))
        .collect();
    held.into_iter().filter(|power| won.contains(power)).collect()
}

impl<'a> Chamber<'a> {
    /// Seconds since a time of the rally.
    fn age(&self, time: f64) -> f32 {
        (self.now - time) as f32 * self.corridor.pulse.step_seconds
    }

    /// Every turn of the flights that are not long over, with its age.
    fn turns(&self) -> impl Iterator<Item = (f32, &'a Turn)> {
        let recent = self.flights.iter().filter(|shown| self.age(shown.end) < 1.0);
        recent.flat_map(|shown| shown.turns()).map(|(time, turn)| (self.age(time), turn))
    }

    /// The hits that each cell is seen to have yet to take.
    fn hits(&self) -> Vec<u8> {
        let mut hits = self.rally.chamber.hits().to_vec();
        for (_, turn) in self.turns().filter(|&(age, _)| age < 0.0) {
            turn.touch.blows().iter().for_each(|blow| hits[blow.cell] += 1);
        }
        hits
    }

    /// From 0 as the view arrives to 1 a moment later.
    fn arrival(&self) -> f32 {
        let opened =
            self.corridor.events().find(|(_, what)| matches!(what, Happening::VaultOpened { .. }));
        opened.map_or(1.0, |(age, _)| ((age - 0.9 * LIFT_SECONDS) / 0.5).clamp(0.0, 1.0))
    }
}

fn place(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}
