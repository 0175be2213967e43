//! The dungeon behind the action: a distance, an arcade with its lights, and the floor.
//!
//! It is drawn in rooms, with y up from the floor. Whatever is bright stays high above the heads
//! of the cast, and nothing in it moves to the beat, so it never competes with a cue.

mod arcade;
mod belfry;
mod cellar;
mod forge;
mod grotto;
mod props;
mod throne;

pub use props::{opening, torch};

use super::ink::{Tint, Tones};
use super::motion::noise;
use super::paint::Canvas;
use crate::level::palette::Scenery;
use bevy::prelude::*;
use std::ops::RangeInclusive;

/// The thickness of the floor's slabs, in rooms.
pub const SLAB: f32 = 0.15;

/// How rooms map to pixels.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    /// The room, with its fraction, whose middle is at `origin`.
    pub camera: f64,
    /// A pixel on the floor.
    pub origin: Vec2,
    /// The pixels in a room.
    pub room: f32,
}

impl Viewpoint {
    /// The pixel on the floor in the middle of a room.
    pub fn floor(&self, room: f64) -> Vec2 {
        self.origin + Vec2::X * (room - self.camera) as f32 * self.room
    }

    /// The rooms that are in a window of this width, or within `margin` rooms of it.
    pub fn rooms(&self, width: f32, margin: f32) -> RangeInclusive<i64> {
        let room_at = |x: f32| self.camera + f64::from((x - self.origin.x) / self.room);
        let margin = f64::from(margin);
        (room_at(0.0) - margin).ceil() as i64..=(room_at(width) + margin).floor() as i64
    }

    /// The rooms from the floor to the top of the window.
    fn ceiling(&self) -> f32 {
        self.origin.y / self.room
    }

    /// The height of an arch.
    fn apex(&self) -> f32 {
        (self.ceiling() - 0.55).clamp(2.3, 5.0)
    }

    /// Paints a layer of tiles, each `period` rooms wide about its own origin. The layer moves at
    /// `nearness` times the floor's speed, or stands still under reduced motion.
    fn layer(
        &self,
        canvas: &mut Canvas,
        nearness: f64,
        period: f32,
        mut tile: impl FnMut(&mut Canvas, i64),
    ) {
        let moved = if canvas.look.lively { self.camera * nearness } else { 0.0 };
        let tiles = Self { camera: moved / f64::from(period), room: self.room * period, ..*self };
        for index in tiles.rooms(canvas.look.size.x, 0.75) {
            canvas.placed(tiles.floor(index as f64), self.room, |canvas| tile(canvas, index));
        }
    }
}

/// What sets a zone apart.
struct Zone {
    /// Everything that is seen through the arches.
    distance: fn(&mut Canvas, &Viewpoint),
    /// The right half of an arch, from (1, 0) where it springs to (0, 1).
    arch: fn(i64) -> Vec<Vec2>,
    /// Built of blocks, and not worn out of the rock.
    masonry: bool,
    /// What hangs in an arch, from the origin.
    pendant: fn(&mut Canvas, i64),
    /// The light on a pillar, at the origin.
    lamp: fn(&mut Canvas, i64),
    /// Rooms that a speck of dust, or an ember, rises in its life.
    updraught: f32,
}

pub fn draw(canvas: &mut Canvas, view: &Viewpoint) {
    let zone = match canvas.look.scenery {
        Scenery::Barrels => &cellar::ZONE,
        Scenery::Crystals => &grotto::ZONE,
        Scenery::Furnaces => &forge::ZONE,
        Scenery::Bells => &belfry::ZONE,
        Scenery::Banners => &throne::ZONE,
        Scenery::Bare => return floor(canvas, view),
    };
    let (Tones { sky, haze, .. }, width) = (canvas.look.tones, canvas.look.size.x);
    let top = view.origin.y - view.apex() * view.room;
    canvas.block(vec2(0.0, top), vec2(width, view.origin.y), (sky, haze));
    canvas.roughly(!canvas.look.full, |canvas| (zone.distance)(canvas, view));
    if canvas.look.full {
        let mist = haze.lit(0.08);
        canvas.block(
            vec2(0.0, view.origin.y - view.room),
            vec2(width, view.origin.y),
            (mist.faded(0.0), mist.faded(0.2)),
        );
    }
    arcade::draw(canvas, view, zone);
    if canvas.look.lively {
        specks(canvas, view, zone.updraught);
    }
    canvas.roughly(true, |canvas| foundations(canvas, view, zone.masonry));
    floor(canvas, view);
}

/// One slab to a room, so that distances can be counted.
fn floor(canvas: &mut Canvas, view: &Viewpoint) {
    let Tones { stone, light, shade, .. } = canvas.look.tones;
    let edge = stone.to(light, if canvas.look.high_contrast { 0.8 } else { 0.42 });
    canvas.block(
        vec2(0.0, view.origin.y),
        vec2(canvas.look.size.x, view.origin.y + (SLAB + 0.04) * view.room),
        shade,
    );
    for room in view.rooms(canvas.look.size.x, 0.5) {
        canvas.placed(view.floor(room as f64), view.room, |canvas| {
            let face = stone.lit(0.02 + 0.05 * noise(room, 1));
            canvas.slab(Rect::new(-0.482, -SLAB, 0.482, 0.0), 0.035, (face, face.dim(0.3)));
            canvas.block(vec2(-0.465, 0.0), vec2(0.465, -0.028), edge);
            let chip = noise(room, 2) * 0.7 - 0.4;
            canvas.block(vec2(chip, -0.085), vec2(chip + 0.11, -0.1), face.dim(0.4));
        });
    }
}

/// Stones that fade into the dark under the floor, where the cues are.
fn foundations(canvas: &mut Canvas, view: &Viewpoint, masonry: bool) {
    let Tones { wall, shade, .. } = canvas.look.tones;
    for room in view.rooms(canvas.look.size.x, 1.5) {
        canvas.placed(view.floor(room as f64), view.room, |canvas| {
            for course in 0..4 {
                let luck = noise(room, 10 + course);
                let depth = course as f32;
                if luck < depth * 0.2 {
                    continue;
                }
                let colour = shade.to(wall, (0.8 - 0.19 * depth) * (0.6 + 0.4 * luck));
                let corner = vec2(-0.48 + 0.5 * ((course + 1) % 2) as f32, -0.21 - 0.3 * depth);
                match masonry {
                    true => canvas.block(corner, corner + vec2(0.96, -0.26), colour),
                    false => canvas.slab(
                        Rect::from_corners(corner, corner + vec2(0.5 + 0.45 * luck, -0.25)),
                        0.12,
                        colour,
                    ),
                }
            }
        });
    }
}

fn specks(canvas: &mut Canvas, view: &Viewpoint, updraught: f32) {
    let look = canvas.look;
    view.layer(canvas, 0.9, 2.0, |canvas, tile| {
        for n in 0..if look.full { 8 } else { 3 } {
            let luck = |salt: i64| noise(tile * 8 + n, salt);
            let life = look.cycle(5.0 + 4.0 * luck(1), luck(2));
            let x = 2.0 * luck(3) - 1.0 + 0.12 * look.sway(4.0, luck(4));
            let at = vec2(x, 0.9 + (view.apex() - 1.4) * luck(5) + updraught * life);
            let size = (0.012 + 0.014 * luck(6)) * super::motion::arch(life);
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * size);
            canvas.polygon(&corners, look.tones.light.faded(0.5 * super::motion::arch(life)));
        }
    });
}
