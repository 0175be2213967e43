//! The wall, and its shards. What a brick is made of shows in its marks, never in colour alone.

use super::{Chamber, place};
use crate::game::view::ink::{DARK, GOLD, IDLE, TEXT, Tint, of};
use crate::game::view::motion::{ease_out, fall, noise, smooth};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::points;
use crate::level::{Brick, Colour, Make, Power};
use crate::rules::vault::{Blow, Touch};
use bevy::prelude::*;
use std::f32::consts::TAU;

/// A brick with fewer pixels than this from top to bottom, or in a wall with more cells, is a
/// plain block.
const ROUNDED_PIXELS: f32 = 14.0;
const MOST_ROUNDED: usize = 300;
const SHARD_SECONDS: f32 = 0.9;
/// However many bricks break at once, they share about this many shards.
const SHARDS: usize = 70;

pub(super) fn draw(canvas: &mut Canvas, chamber: &Chamber, arrival: f32) {
    let (rules, bricks) = (&chamber.rally.chamber, &chamber.rally.chamber.wall().bricks);
    let mut hits = rules.hits().to_vec();
    for (_, turn) in chamber.turns().filter(|&(age, _)| age < 0.0) {
        turn.touch.blows().iter().for_each(|blow| hits[blow.cell] += 1);
    }
    let rounded = canvas.pixels(1.0) >= ROUNDED_PIXELS && hits.len() <= MOST_ROUNDED;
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
                None => standing(canvas, brick, hits, area, rounded, opacity),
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
            let colour = bricks.cells[cell].map_or(TEXT, |brick| paint(brick.colour));
            let (count, size) = if breaks { (each, 1.0) } else { (each.min(2), 0.45) };
            for n in 0..count {
                shard(
                    canvas,
                    chamber,
                    (cell * 8 + n) as i64,
                    area_of(cell),
                    at,
                    (age, size),
                    colour,
                );
            }
        }
    }
}

/// A picture may have black in it, which would not show.
fn paint(colour: Colour) -> Srgba {
    let colour = of(colour);
    let brightness = 0.25 * colour.red + 0.65 * colour.green + 0.1 * colour.blue;
    if brightness < 0.38 { colour.lit((0.38 - brightness) / (1.0 - brightness)) } else { colour }
}

/// In the simple view the wall is small grey marks, so that the ball stands out against it.
fn quiet(canvas: &mut Canvas, brick: Brick, area: Rect) {
    let share = if brick.make == Make::Unbreakable { vec2(0.5, 0.08) } else { vec2(0.34, 0.26) };
    let half = area.size() * share;
    canvas.block(area.center() - half, area.center() + half, IDLE.dim(0.35));
}

fn standing(canvas: &mut Canvas, brick: Brick, hits: u8, area: Rect, rounded: bool, opacity: f32) {
    let colour = match brick.make {
        Make::Unbreakable => IDLE.dim(0.3),
        Make::Power(_) => TEXT,
        Make::Plain(_) => paint(brick.colour),
    };
    // A joint of less than a pixel would show between some bricks and not others.
    let joint = (1.0 / canvas.pixels(1.0)).clamp(0.1, 0.3);
    let (face, ink, middle) = (area.inflate(-joint / 2.0), DARK.faded(opacity), area.center());
    if rounded {
        let radius = if brick.make == Make::Unbreakable { 0.03 } else { 0.16 };
        canvas.slab(
            face,
            radius,
            (colour.lit(0.12).faded(opacity), colour.dim(0.2).faded(opacity)),
        );
        let shine = vec2(face.min.x + 0.16, face.max.y - 0.09);
        canvas.block(
            shine,
            vec2(face.max.x - 0.16, shine.y - 0.06),
            colour.lit(0.55).faded(opacity),
        );
    } else {
        canvas.block(face.min, face.max, colour.faded(opacity));
    }
    match brick.make {
        Make::Unbreakable => {
            let reach = face.half_size() - 0.16;
            for way in [reach, reach * vec2(1.0, -1.0)] {
                canvas.line(middle - way, middle + way, 0.1, ink);
            }
        }
        Make::Power(power) => {
            canvas.posed(middle, Vec2::splat(0.36), 0.0, |canvas| emblem(canvas, power, ink))
        }
        Make::Plain(1) => {}
        // A stud for each hit that it has yet to take.
        Make::Plain(_) => (0..hits).for_each(|stud| {
            let across = (f32::from(stud) - f32::from(hits - 1) / 2.0) * 0.24 * area.width();
            let (at, half) = (middle + vec2(across, -0.03), 0.06 + 0.035 * area.width());
            match rounded {
                true => canvas.disc(at, half, ink),
                false => canvas.block(at - half, at + half, ink),
            }
        }),
    }
}

/// A power-up's sign, within 1 of the origin: arrows apart, an hourglass, or two balls.
pub(in crate::game::view::corridor) fn emblem(canvas: &mut Canvas, power: Power, ink: Srgba) {
    for side in [-1.0, 1.0] {
        match power {
            Power::Wide => {
                canvas.polygon(
                    &points(&[(1.15 * side, 0.0), (0.4 * side, 0.65), (0.4 * side, -0.65)]),
                    ink,
                );
                canvas.line(Vec2::ZERO, Vec2::X * 0.5 * side, 0.36, ink);
            }
            Power::Slow => canvas.polygon(
                &points(&[(0.0, -0.12 * side), (-0.7, 0.85 * side), (0.7, 0.85 * side)]),
                ink,
            ),
            Power::Multi => canvas.disc(vec2(0.58, 0.22) * side, 0.52, ink),
        }
    }
}

fn shard(
    canvas: &mut Canvas,
    chamber: &Chamber,
    seed: i64,
    from: Rect,
    ball: Vec2,
    (age, size): (f32, f32),
    colour: Srgba,
) {
    let (luck, life) = (|salt| noise(seed, salt), age / SHARD_SECONDS);
    let origin = from.min + from.size() * vec2(luck(1), luck(2));
    let launch = (origin - ball).normalize_or_zero() * (0.6 + 2.0 * luck(3))
        + Vec2::from_angle(TAU * luck(4));
    let at = origin + (launch - Vec2::Y * 5.0 * age) * age * chamber.em;
    let size =
        size * (0.2 + 0.2 * luck(5)) * (0.5 * chamber.em).clamp(1.0, 1.8) * (1.0 - life * life);
    canvas.posed(
        at.clamp(Vec2::ZERO, chamber.size),
        Vec2::splat(size),
        TAU * luck(6) + 14.0 * age * (luck(7) - 0.5),
        |canvas| {
            let corners = [vec2(-0.8, -0.5), vec2(0.9, -0.4), vec2(luck(8) - 0.5, 1.0)];
            canvas.polygon(&corners, colour.to(GOLD.lit(0.7), 0.25 * luck(9)));
        },
    );
}
