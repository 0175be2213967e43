//! The light show behind a reward. The next reward has another. All move slowly, in the dance's time.

use super::dancers::hue;
use super::podium::Podium;
use crate::game::view::ink::{DARK, IDLE, TEXT, Tint};
use crate::game::view::motion::{arch, ease_out, noise};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::around;
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

type Show = fn(&mut Canvas, &Podium, f64, i64);

const SHOWS: [Show; 6] = [notes, lasers, mirror_ball, fireworks, meters, lanterns];

/// `danced` is the steps of the dance so far.
pub fn draw(canvas: &mut Canvas, podium: &Podium, danced: f64, seed: u32) {
    SHOWS[(seed + seed / 16) as usize % SHOWS.len()](canvas, podium, danced, seed.into());
}

/// `count` things that each live for `steps` and are then replaced: how far through its life each
/// is, and a number of its own.
fn lives(count: i64, steps: f64, danced: f64) -> impl Iterator<Item = (f32, i64)> {
    (0..count).map(move |index| {
        let age = danced / steps + index as f64 / count as f64;
        (age.fract() as f32, index + count * age as i64)
    })
}

/// The place of something that rises from the floor to the top of the window.
fn risen(podium: &Podium, (life, id): (f32, i64), seed: i64) -> Vec2 {
    let from = podium.pixel((2.0 * noise(id, seed) - 1.0) * podium.half_width, 0.15);
    from.lerp(from.with_y(0.0), life) + Vec2::X * 0.03 * podium.unit * (TAU * life).sin()
}

fn notes(canvas: &mut Canvas, podium: &Podium, danced: f64, seed: i64) {
    for (life, id) in lives(18, 7.0, danced) {
        let size = (0.06 + 0.05 * noise(id, 2)) * podium.unit * arch(life).sqrt().max(0.02);
        canvas.placed(risen(podium, (life, id), seed), size, |canvas| {
            canvas.posed(Vec2::ZERO, Vec2::ONE, 0.3 * (TAU * life).sin(), |canvas| {
                canvas.oval(Vec2::ZERO, vec2(0.4, 0.3), hue(id));
                canvas.line(vec2(0.33, 0.0), vec2(0.33, 1.25), 0.14, hue(id));
                canvas.taper(&[vec2(0.35, 1.2), vec2(0.8, 0.8)], (0.24, 0.1), hue(id));
            });
        });
    }
}

fn lanterns(canvas: &mut Canvas, podium: &Podium, danced: f64, seed: i64) {
    for (life, id) in lives(22, 14.0, danced) {
        let size = (0.04 + 0.04 * noise(id, 2)) * podium.unit * arch(life).powf(0.3).max(0.02);
        let paper = hue(2 + 2 * (id % 2));
        canvas.placed(risen(podium, (life, id), seed), size, |canvas| {
            canvas.glow(Vec2::ZERO, Vec2::splat(2.2), paper.faded(0.4));
            canvas.slab(Rect::new(-0.5, -0.65, 0.5, 0.65), 0.35, (paper.dim(0.2), paper.lit(0.3)));
            canvas.oval(-Vec2::Y * 0.55, vec2(0.32, 0.11), TEXT);
        });
    }
}

fn lasers(canvas: &mut Canvas, podium: &Podium, danced: f64, seed: i64) {
    let (sway, reach) = ((TAU * (danced / 8.0).fract() as f32).sin(), canvas.look.size.length());
    for side in [-1, 1] {
        let source = podium.pixel(0.96 * side as f32 * podium.half_width, 0.0);
        for ray in 0..7u8 {
            let from_upright = 0.62 + (f32::from(ray) - 3.0) * (0.13 + 0.04 * sway) + 0.16 * sway;
            let end = source + reach * Vec2::from_angle(-FRAC_PI_2 - side as f32 * from_upright);
            canvas.line(source, end, 0.022 * podium.unit, hue(seed + side).faded(0.14));
            canvas.line(source, end, 0.005 * podium.unit, hue(seed + side).faded(0.85));
        }
    }
}

fn mirror_ball(canvas: &mut Canvas, podium: &Podium, danced: f64, seed: i64) {
    let (size, unit) = (canvas.look.size, podium.unit);
    for (life, id) in lives(46, 24.0, danced) {
        let at = vec2(life * size.x, noise(id, seed) * podium.origin.y - 0.08 * unit * arch(life));
        let radius = (0.012 + 0.014 * noise(id, 2)) * unit;
        canvas.oval(at, vec2(1.4, 1.0) * radius, hue(id).lit(0.4).faded(0.65));
    }
    let hanging = (0.5 * (podium.origin.y - 0.95 * unit)).max(0.14 * unit);
    let across = if size.x > size.y { 0.58 } else { 0.0 };
    let centre = podium.pixel(across, 0.0).with_y(hanging);
    canvas.line(centre.with_y(0.0), centre, 0.006 * unit, IDLE);
    canvas.placed(centre, 0.1 * unit, |canvas| {
        canvas.glow(Vec2::ZERO, Vec2::splat(2.6), TEXT.faded(0.3));
        canvas.disc(Vec2::ZERO, 1.04, DARK);
        canvas.disc(Vec2::ZERO, 1.0, IDLE.dim(0.5));
        for row in -3..=3 {
            let (y, width) = (0.4 * row as f32).sin_cos();
            for (life, id) in lives(8, 12.0, danced) {
                let (x, facing) = (0.5 * TAU * (life - 0.5)).sin_cos();
                let half = vec2(0.16 * width * facing, 0.16 * width);
                let at = vec2(x * width, y) * 0.96;
                canvas.block(at - half, at + half, IDLE.lit(noise(id, row)));
            }
        }
    });
}

fn fireworks(canvas: &mut Canvas, podium: &Podium, danced: f64, seed: i64) {
    for (life, id) in lives(7, 4.0, danced) {
        // From side to side, since the lead hides the middle.
        let x = (0.35 + 0.55 * noise(id, seed)) * podium.half_width * [-1.0, 1.0][id as usize % 2];
        let centre = podium.pixel(x, 0.0).with_y((0.08 + 0.45 * noise(id, 3)) * podium.origin.y);
        let reach = (0.18 + 0.12 * noise(id, 4)) * podium.unit;
        let (sag, ink) = (Vec2::Y * 0.3 * reach * life * life, hue(id).faded(2.5 * (1.0 - life)));
        for (spark, way) in around(Vec2::ZERO, Vec2::splat(reach), 22).enumerate() {
            let way = way * [1.0, 0.68][spark % 2];
            let trail =
                [ease_out(life - 0.22), ease_out(life) + 0.01].map(|it| centre + sag + way * it);
            canvas.taper(&trail, (0.002 * podium.unit, 0.013 * podium.unit), ink);
        }
    }
}

/// The bars of a level meter, across the back of the hall.
fn meters(canvas: &mut Canvas, podium: &Podium, danced: f64, seed: i64) {
    let (pitch, cell) = (0.14, 0.06);
    let (bars, tallest) = ((podium.half_width / pitch) as i64, podium.origin.y / podium.unit);
    for bar in -bars..=bars {
        let wave = (TAU * ((danced / 4.0).fract() as f32 + noise(bar, seed))).sin();
        let cells = tallest * (0.62 + 0.28 * wave) / cell;
        for row in 0..cells.ceil() as i64 {
            let (x, y) = (bar as f32 * pitch, row as f32 * cell);
            let ink = hue(seed)
                .to(hue(seed + 1), y / tallest)
                .faded(0.36 * (cells - row as f32).min(1.0));
            let [low, high] = [(-0.42, 0.15), (0.42, 0.85)];
            let [low, high] =
                [low, high].map(|(dx, dy)| podium.pixel(x + dx * pitch, y + dy * cell));
            canvas.block(low, high, ink);
        }
    }
}
