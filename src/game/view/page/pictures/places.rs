//! A zone's emblem, and a level's chief enemy beside it.

use super::pen::Pen;
use crate::game::scene::Portrait;
use crate::game::view::cast::{Creature, Mood};
use crate::game::view::ink::{TEXT, Tint, of};
use crate::game::view::paint::outline::mirrored;
use crate::level::palette::Scenery;
use crate::level::{Colour, Shape};
use bevy::prelude::*;

pub fn ground(portrait: Portrait) -> Srgba {
    of(portrait.palette.haze).dim(0.45)
}

pub fn draw(pen: &mut Pen, portrait: Portrait) {
    if portrait.is_night {
        pen.at((0.78, 0.78), 0.36, crescent);
    }
    match portrait.chief {
        Some((shape, colour)) => chief(pen, portrait, shape, colour),
        None if portrait.is_night => pen.at((-0.2, -0.2), 0.78, |pen| emblem(pen, portrait)),
        None => emblem(pen, portrait),
    }
}

/// It tells night from day where colours do not.
pub fn crescent(pen: &mut Pen) {
    pen.disc((0.0, 0.0), 0.95, TEXT);
    pen.hole((0.42, 0.28), 0.74);
}

fn chief(pen: &mut Pen, portrait: Portrait, shape: Shape, colour: Colour) {
    let creature = Creature { shape, colour, mood: Mood::Calm, stretch: 0.0, lean: 0.0, seed: 0 };
    pen.at((-0.72, 0.72), 0.38, |pen| emblem(pen, portrait));
    for pip in 0..portrait.number {
        pen.disc((0.42 * (pip as f32 - (portrait.number - 1) as f32 / 2.0), -0.96), 0.14, TEXT);
    }
    pen.at((0.18, -0.7), 1.4, |pen| {
        let lively = std::mem::replace(&mut pen.canvas.look.lively, false);
        pen.canvas.in_focus_colour(|canvas| _ = creature.draw(canvas));
        pen.canvas.look.lively = lively;
    });
}

fn emblem(pen: &mut Pen, portrait: Portrait) {
    let (palette, ground) = (portrait.palette, pen.ground);
    let ink = of(palette.accent);
    match palette.scenery {
        Scenery::Barrels | Scenery::Bare => {
            pen.outline(&mirrored(&[(0.55, -0.92), (0.8, -0.35), (0.8, 0.35), (0.55, 0.92)]), ink);
            for y in [-0.45, 0.45] {
                pen.line(&[(-0.8, y), (0.8, y)], 0.13, ground);
            }
            pen.hole((0.0, 0.0), 0.15);
        }
        Scenery::Crystals => {
            pen.outline(&mirrored(&[(0.2, -0.9), (0.38, 0.5), (0.0, 1.05)]), ink);
            pen.both(|pen| {
                pen.shape(
                    &[(0.32, -0.9), (0.62, -0.9), (1.0, -0.2), (0.92, 0.35), (0.48, -0.05)],
                    ink,
                )
            });
        }
        Scenery::Furnaces => {
            pen.shape(&[(-1.1, 0.6), (0.95, 0.6), (0.95, 0.05), (-0.45, 0.0)], ink);
            pen.slab((-0.15, -0.5), (0.5, 0.2), ink);
            pen.shape(&[(-0.6, -0.8), (0.95, -0.8), (0.6, -0.35), (-0.25, -0.35)], ink);
        }
        Scenery::Bells => {
            pen.disc((0.0, 0.35), 0.55, ink);
            pen.outline(&mirrored(&[(0.98, -0.6), (0.62, -0.2), (0.54, 0.4)]), ink);
            pen.disc((0.0, -0.78), 0.2, ink);
        }
        Scenery::Banners => {
            pen.slab((-0.78, -0.75), (0.78, -0.1), ink);
            pen.shape(&[(-0.42, -0.3), (0.42, -0.3), (0.0, 0.95)], ink);
            pen.both(|pen| pen.shape(&[(0.1, -0.3), (0.76, -0.5), (1.02, 0.72)], ink));
        }
    }
}
