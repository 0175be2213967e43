//! A brick, 1 high with y up, and its shards. What it is made of shows in its marks, never in
//! colour alone.

use super::ink::{DARK, GOLD, IDLE, TEXT, Tint, of};
use super::motion::noise;
use super::paint::Canvas;
use super::paint::outline::points;
use crate::level::{Brick, Colour, Make, Power};
use bevy::prelude::*;
use std::f32::consts::TAU;

pub const SHARD_SECONDS: f32 = 0.9;

/// A picture may have black in it, which would not show.
pub fn paint(colour: Colour) -> Srgba {
    let colour = of(colour);
    let brightness = 0.25 * colour.red + 0.65 * colour.green + 0.1 * colour.blue;
    if brightness < 0.38 { colour.lit((0.38 - brightness) / (1.0 - brightness)) } else { colour }
}

/// It has `hits` left to take. Unless it is `rounded`, it is a plain block.
pub fn draw(canvas: &mut Canvas, brick: Brick, hits: u8, area: Rect, rounded: bool, opacity: f32) {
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
pub fn emblem(canvas: &mut Canvas, power: Power, ink: Srgba) {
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

pub struct Shard {
    pub seed: i64,
    /// Its brick.
    pub from: Rect,
    /// It flies away from here.
    pub blow: Vec2,
    pub size: f32,
    pub colour: Srgba,
}

impl Shard {
    /// `reach` is about how far it goes in a second, and it stays `within`.
    pub fn draw(&self, canvas: &mut Canvas, age: f32, reach: f32, within: Rect) {
        let (luck, life) = (|salt| noise(self.seed, salt), age / SHARD_SECONDS);
        let origin = self.from.min + self.from.size() * vec2(luck(1), luck(2));
        let launch = (origin - self.blow).normalize_or_zero() * (0.6 + 2.0 * luck(3))
            + Vec2::from_angle(TAU * luck(4));
        let at = origin + (launch - Vec2::Y * 5.0 * age) * age * reach;
        let size =
            self.size * (0.2 + 0.2 * luck(5)) * (0.5 * reach).clamp(1.0, 1.8) * (1.0 - life * life);
        let turn = TAU * luck(6) + 14.0 * age * (luck(7) - 0.5);
        canvas.posed(at.clamp(within.min, within.max), Vec2::splat(size), turn, |canvas| {
            let corners = [vec2(-0.8, -0.5), vec2(0.9, -0.4), vec2(luck(8) - 0.5, 1.0)];
            canvas.polygon(&corners, self.colour.to(GOLD.lit(0.7), 0.25 * luck(9)));
        });
    }
}
