//! The wall, as it stands and as it breaks.

use super::{Chamber, place};
use crate::game::view::brick::{self, SHARD_SECONDS, Shard};
use crate::game::view::ink::{IDLE, TEXT, Tint};
use crate::game::view::motion::{ease_out, fall, smooth};
use crate::game::view::paint::Canvas;
use crate::level::{Brick, Make};
use crate::rules::vault::{Blow, Touch};
use bevy::prelude::*;

/// A brick with fewer pixels than this from top to bottom, or in a wall with more cells, is a
/// plain block.
const ROUNDED_PIXELS: f32 = 14.0;
const MOST_ROUNDED: usize = 300;
/// However many bricks break at once, they share about this many shards.
const SHARDS: usize = 70;

pub(super) fn draw(canvas: &mut Canvas, chamber: &Chamber, arrival: f32) {
    let (rules, bricks) = (&chamber.rally.chamber, &chamber.rally.chamber.wall().bricks);
    let hits = chamber.hits();
    let rounded = canvas.pixels(1.0) >= ROUNDED_PIXELS && hits.len() <= MOST_ROUNDED
        || rules.wall().calendar.is_some();
    let area_of = |cell| {
        let (low, high) = rules.bounds(cell);
        Rect { min: place(low), max: place(high) }
    };
    for (cell, (brick, &hits)) in bricks.cells.iter().zip(&hits).enumerate() {
        if let Some(brick) = brick.filter(|brick| hits > 0 || brick.make == Make::Unbreakable) {
            let area = area_of(cell);
            let opacity = smooth(2.0 * arrival - area.min.x / chamber.size.x);
            match canvas.look.focus {
                Some(_) => quiet(canvas, brick, area),
                None => brick::draw(canvas, brick, hits, area, rounded, opacity),
            }
        }
    }
    if canvas.look.focus.is_some() {
        return;
    }
    for (age, turn) in chamber.turns().filter(|(age, _)| (0.0..SHARD_SECONDS).contains(age)) {
        let (at, glint) = (place(turn.at), fall(age / 0.35));
        if let Touch::Unbreakable(cell) = turn.touch {
            canvas.slab(area_of(cell).inflate(-0.05), 0.08, TEXT.faded(0.5 * glint));
        }
        let blows = turn.touch.blows();
        let Some(furthest) = blows.last().filter(|_| canvas.look.lively) else { continue };
        let reach = area_of(furthest.cell).center().distance(at).min(0.4 * chamber.size.y) + 0.6;
        canvas.ring(
            at,
            reach * ease_out(0.1 + age / 0.35),
            0.07 * chamber.em * glint,
            TEXT.faded(0.7 * glint),
        );
        let each = (SHARDS / blows.len()).clamp(1, 7);
        for &Blow { cell, breaks } in blows.iter().step_by(blows.len().div_ceil(2 * SHARDS)) {
            let colour = bricks.cells[cell].map_or(TEXT, |brick| brick::paint(brick.colour));
            let (count, size) = if breaks { (each, 1.0) } else { (each.min(2), 0.45) };
            for n in 0..count {
                let (seed, from) = ((cell * 8 + n) as i64, area_of(cell));
                let within = Rect::from_corners(Vec2::ZERO, chamber.size);
                Shard { seed, from, blow: at, size, colour }.draw(canvas, age, chamber.em, within);
            }
        }
    }
}

/// In the simple view the wall is small grey marks, so that the ball stands out against it.
fn quiet(canvas: &mut Canvas, brick: Brick, area: Rect) {
    let share = if brick.make == Make::Unbreakable { vec2(0.5, 0.08) } else { vec2(0.34, 0.26) };
    let half = area.size() * share;
    canvas.block(area.center() - half, area.center() + half, IDLE.dim(0.35));
}
