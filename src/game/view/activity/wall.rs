//! The wall before the picture, of a vault's bricks. Each blow takes a patch of it, and the middle
//! goes last.

use crate::game::scene::activity::{ActivityShow, WALL_PRESSES};
use crate::game::view::brick::{self, SHARD_SECONDS, Shard};
use crate::game::view::ink::{DARK, of};
use crate::game::view::motion::noise;
use crate::game::view::paint::Canvas;
use crate::level::{Brick, Colour, Make};
use bevy::prelude::*;
use std::f32::consts::TAU;

/// The wall is square, and this many bricks high. Each is 1 high and 2 wide.
const ROWS: u8 = 10;
const SIDE: f32 = ROWS as f32;
/// More would count as flashes, for someone who strikes as fast as they can.
const SHARDS_A_BRICK: i64 = 3;
const GLAZES: [[u32; 5]; 3] = [
    [0xff6a5e, 0xffa83c, 0xffd75e, 0x6fdc8c, 0x5cb8ff],
    [0xffd75e, 0xffa83c, 0xf0704e, 0xd0508c, 0x9060d0],
    [0xd8fff0, 0x8cf7c9, 0x38d6c4, 0x40a0ff, 0x7870f0],
];
/// Which glaze a brick has, by its column and row from the middle: bands, diamonds, chevrons, stairs.
const DESIGNS: [fn(Vec2) -> f32; 4] = [
    |at| (4.5 - at.y) / 2.0,
    |at| at.x.abs() + at.y.abs() / 2.0,
    |at| at.x.abs() + (at.y + 4.5) / 2.0,
    |at| at.x + 2.0 + (at.y + 4.5) / 2.0,
];

pub fn draw(canvas: &mut Canvas, show: &ActivityShow, frame: Rect) {
    let (look, seed, middle) = (canvas.look, show.seed as usize, Vec2::splat(SIDE / 2.0));
    let corners = (0..ROWS * ROWS / 2).map(|n| vec2(f32::from(n / ROWS * 2), f32::from(n % ROWS)));
    let mut bricks = Vec::from_iter(corners.map(|min| Rect { min, max: min + vec2(2.0, 1.0) }));
    let order = |brick: &Rect| {
        let from_middle = brick.center() - middle;
        let round = (from_middle.to_angle() / TAU + noise(seed as i64, 1)).rem_euclid(1.0);
        if from_middle.length() < 0.25 * SIDE { 2.0 } else { round }
    };
    bricks.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let gone_after = |blows: u8| bricks.len() * usize::from(blows) / usize::from(WALL_PRESSES);
    let (falling, standing) = (gone_after(show.blows.saturating_sub(1)), gone_after(show.blows));
    let glaze = |brick: &Rect| {
        let glazes = GLAZES[seed % GLAZES.len()];
        let band = DESIGNS[seed % DESIGNS.len()]((brick.center() - middle) / vec2(2.0, 1.0));
        let [_, rgb @ ..] = glazes[band as usize % glazes.len()].to_be_bytes();
        Colour(rgb)
    };
    canvas.placed(vec2(frame.min.x, frame.max.y), frame.width() / SIDE, |canvas| {
        bricks[standing..].iter().for_each(|area| canvas.block(area.min, area.max, DARK));
        for area in &bricks[standing..] {
            let plain = Brick { make: Make::Plain(1), colour: glaze(area) };
            brick::draw(canvas, plain, 1, *area, true, 1.0);
        }
        let age = look.since(show.struck_at);
        let broken =
            bricks[falling..standing].iter().filter(|_| look.lively && age < SHARD_SECONDS);
        for (index, area) in (0..).zip(broken) {
            for seed in index * SHARDS_A_BRICK..(index + 1) * SHARDS_A_BRICK {
                let shard =
                    Shard { seed, from: *area, blow: middle, size: 1.6, colour: of(glaze(area)) };
                shard.draw(
                    canvas,
                    age,
                    3.0,
                    Rect::from_center_size(middle, Vec2::splat(3.0 * SIDE)),
                );
            }
        }
    });
}
