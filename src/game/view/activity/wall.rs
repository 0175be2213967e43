//! The wall before the picture. Each blow takes a patch of it, and the middle goes last.

use crate::game::scene::activity::{ActivityShow, WALL_PRESSES};
use crate::game::view::ink::{DARK, Tint, hex};
use crate::game::view::motion::noise;
use crate::game::view::paint::Canvas;
use bevy::prelude::*;
use std::f32::consts::TAU;

const ROWS: i64 = 8;
const COLUMNS: i64 = 4;
const FALL_SECONDS: f32 = 0.9;
/// From the top course to the bottom one.
const GLAZES: [[u32; 2]; 4] =
    [[0xffd75e, 0xff7a68], [0x8cf7c9, 0x5cb8ff], [0xff9fc8, 0xb08cff], [0xffb45c, 0x38d6c4]];

pub fn draw(canvas: &mut Canvas, show: &ActivityShow, frame: Rect) {
    let (look, seed) = (canvas.look, i64::from(show.seed));
    let size = frame.size() / vec2(COLUMNS as f32, ROWS as f32);
    let courses = (0..ROWS).flat_map(|row| {
        (0..COLUMNS + row % 2).map(move |column| {
            let min = frame.min + size * vec2(column as f32 - 0.5 * (row % 2) as f32, row as f32);
            (row * 8 + column, Rect { min, max: min + size }.intersect(frame))
        })
    });
    let mut bricks = Vec::from_iter(courses);
    let order = |(_, brick): &(i64, Rect)| {
        let from_middle = (brick.center() - frame.center()) / frame.size();
        let round = (from_middle.to_angle() / TAU + noise(seed, 1)).rem_euclid(1.0);
        if from_middle.length() < 0.25 { 2.0 } else { round }
    };
    bricks.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let gone_after = |blows: u8| bricks.len() * usize::from(blows) / usize::from(WALL_PRESSES);
    let (falling, standing) = (gone_after(show.blows.saturating_sub(1)), gone_after(show.blows));
    let [top, bottom] = GLAZES[show.seed as usize % GLAZES.len()].map(hex);
    let glaze = |id: i64| {
        let graded = top.to(bottom, (id / 8) as f32 / (ROWS - 1) as f32);
        look.focus.unwrap_or(graded.dim(0.14 * noise(id, seed)))
    };
    for (_, area) in &bricks[standing..] {
        canvas.block(area.min, area.max, DARK);
    }
    for &(id, area) in &bricks[standing..] {
        brick(canvas, area, glaze(id));
    }
    let life = look.since(show.struck_at) / FALL_SECONDS;
    for &(id, area) in bricks[falling..standing].iter().filter(|_| look.lively && life < 1.0) {
        let outward = (area.center() - frame.center()).normalize_or_zero() * (0.4 + noise(id, 2));
        let flight = (0.6 * outward + Vec2::Y * (1.3 * life - 0.5)) * (life + 0.03) * frame.width();
        let (spin, shrunk) = (7.0 * life * (noise(id, 3) - 0.5), 0.9 - 0.85 * life * life);
        canvas.posed(area.center() + flight, Vec2::splat(shrunk), spin, |canvas| {
            brick(canvas, Rect::from_center_size(Vec2::ZERO, area.size()), glaze(id));
        });
    }
}

fn brick(canvas: &mut Canvas, area: Rect, colour: Srgba) {
    let tall = area.height();
    let face = area.inflate(-0.05 * tall);
    canvas.slab(face, 0.14 * tall, colour);
    if canvas.look.focus.is_none() {
        let shine = face.min + vec2(0.16, 0.1) * tall;
        canvas.block(shine, vec2(face.max.x - 0.16 * tall, shine.y + 0.07 * tall), colour.lit(0.5));
    }
}
