//! A reward's beams, and the time that it has left.

use super::dancers::hue;
use super::podium::Podium;
use super::shows;
use crate::game::scene::activity::ActivityShow;
use crate::game::view::ink::{DARK, GOLD, Tint, hex};
use crate::game::view::motion::noise;
use crate::game::view::paint::Canvas;
use crate::recording::activity::Period;
use bevy::prelude::*;
use std::f32::consts::TAU;

const BEAMS: i64 = 5;
const RAYS: u8 = 16;

pub fn background(canvas: &mut Canvas, show: &ActivityShow, podium: &Podium) {
    let (look, seed) = (canvas.look, i64::from(show.seed));
    if look.high_contrast {
        return;
    }
    let turn = if look.lively { (show.danced / 16.0).fract() as f32 } else { 0.0 };
    for beam in 0..BEAMS {
        let across = 2.0 * beam as f32 / (BEAMS - 1) as f32 - 1.0;
        let lamp = vec2(look.size.x * (0.5 + 0.42 * across), -0.05 * podium.unit);
        let sweep = 0.3 * (TAU * (turn + noise(beam, seed))).sin();
        let pool = podium.pixel((0.62 * across + sweep) * podium.half_width, 0.0);
        let (wide, colour) = (Vec2::X * 0.24 * podium.unit, hue(beam + seed));
        canvas.polygon(&[lamp, pool + wide, pool - wide], colour.faded(0.13));
        canvas.oval(pool, vec2(wide.x, 0.025 * podium.unit), colour.faded(0.3));
    }
    canvas.glow(podium.pixel(0.0, 0.35), Vec2::splat(0.75 * podium.unit), GOLD.faded(0.25));
    if look.lively {
        shows::draw(canvas, podium, show.danced.max(0.0), show.seed);
    }
}

/// On whoever is waiting for a press.
pub fn spotlight(canvas: &mut Canvas, podium: &Podium) {
    if !canvas.look.high_contrast {
        let (lamp, wide) = (podium.origin.with_y(-0.4 * podium.unit), Vec2::X * 0.5 * podium.unit);
        canvas.polygon(&[lamp, podium.origin + wide, podium.origin - wide], GOLD.faded(0.07));
        canvas.oval(podium.origin, vec2(wide.x, 0.04 * podium.unit), GOLD.faded(0.2));
    }
}

/// A bar that closes in on its middle, so that the end can be seen coming.
pub fn foreground(canvas: &mut Canvas, show: &ActivityShow, podium: &Podium) {
    if show.period == Period::Reward {
        let (size, thick) = (canvas.look.size, 0.022 * podium.unit);
        let length = thick + 0.9 * size.x * show.left.clamp(0.0, 1.0);
        let middle = vec2(size.x / 2.0, size.y - 1.6 * thick);
        let bar = Rect::from_center_size(middle, vec2(length, thick));
        canvas.slab(bar.inflate(0.25 * thick), 0.75 * thick, DARK);
        canvas.slab(bar, 0.5 * thick, GOLD);
    }
}

/// Fills a frame. Its rays are dark and alike, so that a creature stands out from them.
pub fn sunburst(canvas: &mut Canvas, frame: Rect, danced: f64) {
    let turn = if canvas.look.lively { (danced / 64.0).fract() as f32 } else { 0.0 };
    canvas.block(frame.min, frame.max, (hex(0x4a1f5c), hex(0x6a2440)));
    let reach = 0.49 * frame.size().min_element();
    let edge =
        |ray: f32| frame.center() + reach * Vec2::from_angle(TAU * (turn + ray / f32::from(RAYS)));
    for ray in (0..RAYS).map(f32::from) {
        canvas.polygon(&[frame.center(), edge(ray), edge(ray + 0.5)], GOLD.faded(0.14));
    }
}
