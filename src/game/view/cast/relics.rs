//! The picture of each relic. As with an item's, the outline alone tells it from the others.

use crate::game::view::ink::{DANGER, DARK, GOLD, HERO, SAFE, SCARF, SPRING, hex};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{mirrored, radial};
use crate::game::view::paint::pen::Pen;
use crate::level::Relic;
use bevy::prelude::*;
use std::f32::consts::{PI, TAU};

const ORANGE: Srgba = hex(0xffab52);
const VIOLET: Srgba = hex(0xcdb0ff);

/// On a dark disc of its own, with this radius.
pub fn medallion(canvas: &mut Canvas, relic: Relic, centre: Vec2, radius: f32) {
    let ground = if canvas.look.high_contrast { Srgba::BLACK } else { DARK };
    canvas.disc(centre, radius, ground);
    canvas.placed(centre, 0.68 * radius, |canvas| draw(&mut Pen { canvas, ground }, relic));
}

pub fn draw(pen: &mut Pen, relic: Relic) {
    let ground = pen.ground;
    match relic {
        Relic::Shield => {
            let half = [(0.0, -1.0), (0.62, -0.45), (0.82, 0.2), (0.82, 0.72), (0.0, 0.98)];
            pen.outline(&mirrored(&half), SPRING);
            pen.line(&[(0.0, -0.5), (0.0, 0.55)], 0.2, ground);
            pen.line(&[(-0.42, 0.15), (0.42, 0.15)], 0.2, ground);
        }
        Relic::Chalice => {
            pen.wedge((0.0, 0.62), 0.85, (PI, TAU), GOLD);
            pen.line(&[(0.0, -0.1), (0.0, -0.75)], 0.22, GOLD);
            pen.slab((-0.52, -0.98), (0.52, -0.7), GOLD);
            heart(pen, (0.0, 0.72), 0.52, ground);
            heart(pen, (0.0, 0.72), 0.36, DANGER);
        }
        Relic::Fang => {
            pen.slab((-0.92, 0.55), (0.92, 0.88), DANGER);
            pen.both(|pen| pen.shape(&[(0.22, 0.48), (0.85, 0.48), (0.48, -1.05)], HERO));
            pen.disc((0.0, -0.62), 0.16, DANGER);
        }
        Relic::Phoenix => {
            pen.both(|pen| {
                pen.shape(&[(0.0, -0.3), (0.7, -0.05), (1.08, 0.92), (0.1, 0.25)], ORANGE);
                pen.shape(&[(0.0, -0.2), (0.5, -0.95), (0.0, -0.65)], DANGER);
            });
            pen.oval((0.0, 0.0), (0.24, 0.52), GOLD);
            pen.disc((0.0, 0.62), 0.23, GOLD);
            pen.shape(&[(0.1, 0.76), (0.48, 0.66), (0.1, 0.5)], GOLD);
        }
        Relic::Boots => {
            pen.slab((-0.35, -0.6), (0.32, 0.9), SCARF);
            pen.slab((-0.35, -0.85), (1.0, -0.2), SCARF);
            pen.slab((-0.45, 0.62), (0.42, 0.95), HERO);
            for (y, end) in [(0.3, -1.0), (-0.1, -0.9), (-0.5, -0.8)] {
                pen.line(&[(-0.58, y), (end, y)], 0.15, HERO);
            }
        }
        Relic::Feather => {
            let vane = [(-0.5, -0.45), (0.3, -0.32), (0.8, 0.3), (0.92, 0.98), (0.1, 0.8)];
            pen.shape(&[&vane[..], &[(-0.42, 0.25)]].concat(), SAFE);
            pen.line(&[(-0.4, -0.36), (0.5, 0.56)], 0.1, ground);
            pen.line(&[(0.3, 0.0), (0.85, 0.0)], 0.1, ground);
            pen.line(&[(-0.88, -0.88), (-0.45, -0.42)], 0.16, SAFE);
        }
        Relic::Hammer => {
            pen.line(&[(-0.75, -0.8), (0.3, 0.3)], 0.27, ORANGE);
            pen.shape(&[(-0.35, 0.5), (0.5, -0.35), (1.02, 0.18), (0.18, 1.02)], HERO);
        }
        Relic::Key => {
            pen.ring((-0.55, 0.1), 0.36, 0.24, GOLD);
            pen.line(&[(-0.15, 0.1), (0.9, 0.1), (0.9, -0.38)], 0.23, GOLD);
            pen.line(&[(0.48, 0.1), (0.48, -0.3)], 0.23, GOLD);
        }
        Relic::Bomb => {
            pen.disc((-0.18, -0.25), 0.72, VIOLET);
            pen.line(&[(0.1, 0.1), (0.52, 0.56)], 0.2, VIOLET);
            pen.arc((-0.18, -0.25), 0.44, 0.12, (0.55 * PI, PI), ground);
            pen.outline(&radial(vec2(0.66, 0.7), &[0.42, 0.2], 6), ORANGE);
        }
        Relic::Wand => {
            pen.line(&[(0.8, -0.85), (0.05, 0.0)], 0.2, HERO);
            pen.outline(&radial(vec2(-0.3, 0.36), &[0.76, 0.36], 5), VIOLET);
            pen.disc((0.7, 0.6), 0.15, GOLD);
            pen.disc((-0.55, -0.65), 0.13, GOLD);
        }
        Relic::Magnet => {
            pen.arc((0.0, 0.1), 0.58, 0.48, (0.0, PI), DANGER);
            pen.both(|pen| {
                pen.slab((0.34, -0.42), (0.82, 0.2), DANGER);
                pen.slab((0.34, -0.92), (0.82, -0.52), HERO);
            });
        }
        Relic::Fork => {
            pen.arc((0.0, 0.05), 0.28, 0.2, (PI, TAU), HERO);
            pen.line(&[(0.0, -0.25), (0.0, -0.92)], 0.22, HERO);
            pen.both(|pen| {
                pen.line(&[(0.28, 0.05), (0.28, 0.92)], 0.2, HERO);
                pen.arc((0.2, 0.5), 0.62, 0.13, (-0.55, 0.55), SPRING);
            });
        }
        Relic::Crown => {
            let half = [(0.0, -0.45), (0.75, -0.45), (1.0, 0.62), (0.42, 0.1), (0.0, 0.9)];
            pen.outline(&mirrored(&half), GOLD);
            pen.slab((-0.75, -0.82), (0.75, -0.55), GOLD);
            pen.hole((0.0, -0.05), 0.17);
        }
        Relic::Lantern => {
            pen.ring((0.0, 0.78), 0.2, 0.12, ORANGE);
            pen.shape(&[(-0.62, 0.36), (0.62, 0.36), (0.2, 0.66), (-0.2, 0.66)], ORANGE);
            pen.shape(&[(-0.36, -0.66), (0.36, -0.66), (0.52, 0.28), (-0.52, 0.28)], GOLD);
            pen.slab((-0.5, -0.98), (0.5, -0.74), ORANGE);
            pen.oval((0.0, -0.22), (0.15, 0.26), ground);
            pen.both(|pen| pen.line(&[(0.72, -0.2), (0.98, -0.2)], 0.13, GOLD));
        }
    }
}

fn heart(pen: &mut Pen, centre: (f32, f32), size: f32, colour: Srgba) {
    pen.at(centre, size, |pen| {
        pen.both(|pen| pen.disc((0.45, 0.3), 0.55, colour));
        pen.shape(&[(-0.95, 0.05), (0.0, -1.0), (0.95, 0.05)], colour);
    });
}
