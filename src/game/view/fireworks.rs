//! The secret's picture: the game's name as a wall, under fireworks.
//!
//! A spark is small, and swells and fades slowly, so that nothing here is a flash.

use super::ink::{DANGER, GOLD, SAFE, SPRING, Tint, of};
use super::motion::{ease_out, noise, smooth};
use super::paint::Canvas;
use crate::level::Bricks;
use bevy::prelude::*;
use std::f32::consts::TAU;

const LIFE_SECONDS: f32 = 2.4;
const EVERY_SECONDS: f64 = 0.8;
const SPARKS: i64 = 18;

/// Draws at the top of `area`, and returns the height used.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, wall: &Bricks, lit_at: Option<f64>) -> f32 {
    let look = canvas.look;
    let reach = 0.16 * look.size.min_element();
    let latest = (look.seconds / EVERY_SECONDS) as i64;
    for rocket in (latest - 3..=latest).filter(|_| look.lively) {
        let place =
            vec2(0.08 + 0.84 * noise(rocket, 1), 0.08 + 0.22 * noise(rocket, 2)) * look.size;
        burst(canvas, rocket, place, reach, look.since(rocket as f64 * EVERY_SECONDS));
    }
    let side = (0.8 * area.width() / wall.columns as f32).min(0.028 * area.height());
    let size = vec2(wall.columns as f32, wall.rows() as f32) * side;
    let corner = vec2(area.center().x - size.x / 2.0, area.min.y + 5.0 * side);
    if let Some(at) = lit_at {
        burst(canvas, (at * 1000.0) as i64, corner + size / 2.0, 2.4 * reach, look.since(at));
    }
    for (cell, brick) in wall.cells.iter().enumerate().filter_map(|(cell, it)| Some((cell, (*it)?)))
    {
        let low = corner + vec2((cell % wall.columns) as f32, (cell / wall.columns) as f32) * side;
        let colour = look.focus.unwrap_or(of(brick.colour));
        canvas.slab(
            Rect { min: low, max: low + 0.9 * side },
            0.16 * side,
            (colour, colour.dim(0.2)),
        );
    }
    size.y + 8.0 * side
}

fn burst(canvas: &mut Canvas, seed: i64, centre: Vec2, reach: f32, age: f32) {
    let (look, life) = (canvas.look, age / LIFE_SECONDS);
    let colour =
        look.focus.unwrap_or([GOLD, SPRING, SAFE, DANGER.lit(0.4)][seed.rem_euclid(4) as usize]);
    let colour = colour.faded(smooth(8.0 * life) * smooth(2.0 * (1.0 - life)));
    let life = if look.lively { life } else { 0.5 };
    for spark in (0..2 * SPARKS).filter(|_| colour.alpha > 0.0) {
        let way = Vec2::from_angle(TAU * (spark as f32 / 2.0 + noise(seed, 3)) / SPARKS as f32);
        let way = way * reach * if spark % 2 == 0 { 1.0 } else { 0.55 };
        let at =
            |life: f32| centre + way * ease_out(1.3 * life) + Vec2::Y * 0.4 * reach * life * life;
        canvas.taper(
            &[at((life - 0.12).max(0.0)), at(life) + 0.01 * way],
            (0.0, 9.0 * look.unit),
            colour,
        );
    }
}
