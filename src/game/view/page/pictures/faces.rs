//! People's faces: the animals of the ready-made names, in their order.

use super::pen::Pen;
use crate::game::view::ink::{HERO, Tint, hex};
use crate::profile::FACES;
use bevy::color::Hsla;
use bevy::prelude::*;

const FUR: [u32; FACES] = [
    0xff9f45, 0xd9a273, 0xfffaf0, 0xffc04a, 0xff8a78, 0x86d4ff, 0xc5c9d8, 0xe4e0ea, 0xa9b8ff,
    0xfffaf0, 0xe0b98a, 0xffe9c4,
];

/// The person's colour. The same animal comes round again on another.
pub fn ground(number: usize) -> Srgba {
    let hue = (number + number / FACES) * 5 % FACES * 360 / FACES;
    Srgba::from(Hsla::hsl(hue as f32, 0.8, 0.3)).dim(0.15)
}

pub fn draw(pen: &mut Pen, number: usize) {
    let (animal, ground) = (number % FACES, pen.ground);
    let fur = hex(FUR[animal]);
    pen.both(|pen| head(pen, animal, fur));
    pen.both(|pen| {
        markings(pen, animal);
        pen.hole((0.3, 0.02), 0.11);
    });
    match animal {
        4 | 8 => pen.shape(&[(-0.24, -0.15), (0.24, -0.15), (0.0, -0.58)], ground),
        6 => pen.oval((0.0, -0.28), (0.17, 0.27), ground),
        5 => pen.arc((0.0, 0.3), 0.8, 0.09, (-2.2, -0.94), ground),
        _ => {
            pen.oval((0.0, -0.3), (0.14, 0.1), ground);
            pen.arc((0.0, -0.3), 0.26, 0.07, (-2.4, -0.74), ground);
        }
    }
}

/// The right half, and whatever is in the middle.
fn head(pen: &mut Pen, animal: usize, fur: Srgba) {
    let mut radii = (0.78, 0.72);
    match animal {
        0 => {
            pen.shape(&[(0.12, 0.4), (0.85, 1.08), (0.78, 0.0)], fur);
            pen.shape(&[(0.0, 0.4), (1.1, -0.2), (0.0, -0.95)], fur);
            radii = (0.7, 0.6);
        }
        1 => {
            pen.disc((0.68, 0.38), 0.17, fur);
            pen.line(&[(1.05, -0.2), (0.6, -0.35), (1.02, -0.58)], 0.07, HERO);
        }
        2 => pen.disc((0.6, 0.6), 0.34, fur.dim(0.35)),
        3 => pen.shape(&[(0.22, 0.5), (0.72, 0.88), (0.76, 0.1)], fur),
        4 => pen.line(&[(0.0, 0.9), (0.0, 0.5), (0.32, 0.85)], 0.16, fur),
        5 => {
            pen.shape(&[(0.0, 1.1), (0.28, 0.4), (0.0, 0.4)], fur);
            pen.shape(&[(0.6, -0.1), (1.12, -0.8), (0.4, -0.6)], fur);
        }
        6 => pen.disc((0.7, 0.38), 0.42, fur),
        7 => {
            pen.disc((0.62, 0.52), 0.2, fur);
            pen.shape(&[(0.0, 0.3), (0.8, -0.1), (0.15, -1.0), (0.0, -1.0)], fur);
        }
        8 => {
            pen.oval((0.8, -0.45), (0.17, 0.42), fur);
            radii = (0.7, 0.95);
        }
        9 => {
            pen.oval((0.5, 0.68), (0.17, 0.3), fur);
            pen.slab((-0.14, 0.4), (0.14, 1.05), fur.dim(0.35));
            radii = (0.62, 0.88);
        }
        10 => {
            for turn in [-0.2_f32, 0.25, 0.7, 1.15, 1.57] {
                let (tip, side) = (Vec2::from_angle(turn) * 1.12, Vec2::from_angle(turn).perp());
                pen.outline(&[tip, 0.5 * side, -0.5 * side], fur.dim(0.2));
            }
        }
        _ => {
            pen.oval((0.4, 0.68), (0.14, 0.44), fur);
            pen.slab((-0.4, -1.1), (0.4, -0.3), fur);
            radii = (0.6, 0.6);
        }
    }
    pen.oval((0.0, -0.1), radii, fur);
}

fn markings(pen: &mut Pen, animal: usize) {
    let ground = pen.ground;
    match animal {
        2 => pen.oval((0.33, 0.0), (0.25, 0.29), ground),
        7 => pen.line(&[(0.33, 0.55), (0.3, -0.02)], 0.36, ground),
        3 | 9 => {
            for (x, y) in [(0.0, 0.42), (0.52, -0.2), (0.46, -0.44)] {
                pen.line(&[(x, y), (x + 0.28, y)], 0.1, ground);
            }
        }
        _ => {}
    }
    if matches!(animal, 2 | 7 | 8) {
        pen.disc((0.3, 0.02), 0.17, HERO);
    }
}
