//! The picture of an item, on a dark tile of its own, so that it is the same lit and unlit. Each
//! is told from the others by its outline, since the simple view draws them all in one colour.

mod faces;
mod places;
mod signs;
mod things;

use crate::game::scene::Picture;
use crate::game::view::cast::relics;
use crate::game::view::ink::{DARK, GOLD};
use crate::game::view::paint::{Canvas, pen};
use bevy::prelude::*;
use pen::Pen;
use std::f32::consts::FRAC_PI_2;

/// Fills a square of this `side`, in pixels.
pub(super) fn draw(canvas: &mut Canvas, picture: Picture, centre: Vec2, side: f32) {
    let look = canvas.look;
    let is_plain = look.focus.is_some() || look.high_contrast;
    let ground = match picture {
        _ if is_plain => Srgba::BLACK,
        Picture::Level(portrait) => places::ground(portrait),
        Picture::Face(number) => faces::ground(number),
        _ => DARK,
    };
    canvas.slab(Rect::from_center_size(centre, Vec2::splat(side)), 0.2 * side, ground);
    canvas.placed(centre, 0.41 * side, |canvas| {
        let pen = &mut Pen { canvas, ground };
        match picture {
            Picture::Level(portrait) => places::draw(pen, portrait),
            Picture::Face(number) => faces::draw(pen, number),
            Picture::Relic(relic) => relics::draw(pen, relic),
            _ => {
                signs::draw(pen, picture);
                things::draw(pen, picture);
            }
        }
    });
}

/// For the simple view: solid, or a dot.
pub(super) fn plain_star(canvas: &mut Canvas, centre: Vec2, radius: f32, won: bool) {
    canvas.placed(centre, radius, |canvas| {
        let pen = &mut Pen { canvas, ground: DARK };
        if won { signs::star(pen) } else { pen.disc((0.0, 0.0), 0.25, GOLD) }
    });
}

/// Half a pie, on the corner of a picture.
pub(super) fn half_done(canvas: &mut Canvas, centre: Vec2, side: f32) {
    canvas.placed(centre + vec2(0.38, -0.3) * side, 0.19 * side, |canvas| {
        let pen = &mut Pen { canvas, ground: DARK };
        pen.hole((0.0, 0.0), 1.25);
        pen.ring((0.0, 0.0), 0.9, 0.22, GOLD);
        pen.wedge((0.0, 0.0), 0.9, (-FRAC_PI_2, FRAC_PI_2), GOLD);
    });
}
