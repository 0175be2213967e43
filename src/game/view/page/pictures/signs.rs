//! The pictures that say what a choice does: go, go back, yes, no.

use super::pen::Pen;
use crate::game::scene::Picture;
use crate::game::view::ink::{DANGER, GOLD, HERO, IDLE, SAFE, SPRING};
use crate::game::view::paint::outline::{mirrored, radial};
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

/// Draws nothing for a picture of another kind.
pub fn draw(pen: &mut Pen, picture: Picture) {
    let ground = pen.ground;
    match picture {
        Picture::Play => play(pen),
        Picture::CarryOn => {
            pen.slab((-0.9, -0.75), (-0.5, 0.75), SAFE);
            pen.at((0.3, 0.0), 0.85, play);
        }
        Picture::Next => {
            pen.at((-0.25, 0.0), 0.85, play);
            pen.slab((0.55, -0.75), (0.9, 0.75), SAFE);
        }
        Picture::Fast => [-0.45, 0.45].into_iter().for_each(|x| pen.at((x, 0.0), 0.65, play)),
        Picture::Pause => pen.both(|pen| pen.slab((0.16, -0.8), (0.68, 0.8), HERO)),
        Picture::Again => {
            pen.arc((0.0, -0.08), 0.68, 0.3, (1.6, 6.5), SPRING);
            pen.shape(&[(-0.05, 1.05), (0.7, 0.58), (-0.05, 0.12)], SPRING);
        }
        Picture::Back => pen.arrow((0.7, 0.0), (-0.95, 0.0), 0.46, GOLD),
        Picture::More => pen.arrow((0.0, -0.7), (0.0, 0.95), 0.42, SPRING),
        Picture::Less => pen.arrow((0.0, 0.7), (0.0, -0.95), 0.42, SPRING),
        Picture::Leave => {
            pen.line(&[(0.05, 0.85), (0.8, 0.85), (0.8, -0.85), (0.05, -0.85)], 0.24, HERO);
            pen.arrow((0.3, 0.0), (-1.0, 0.0), 0.32, GOLD);
        }
        Picture::Quit => {
            pen.arc((0.0, -0.1), 0.72, 0.28, (2.3, 7.12), DANGER);
            pen.line(&[(0.0, 0.05), (0.0, 0.85)], 0.28, DANGER);
        }
        Picture::Yes => pen.line(&[(-0.72, -0.05), (-0.25, -0.58), (0.75, 0.62)], 0.4, SAFE),
        Picture::No => pen.both(|pen| pen.line(&[(-0.62, -0.62), (0.62, 0.62)], 0.4, DANGER)),
        Picture::Add => {
            pen.line(&[(-0.7, 0.0), (0.7, 0.0)], 0.42, SAFE);
            pen.line(&[(0.0, -0.7), (0.0, 0.7)], 0.42, SAFE);
        }
        Picture::Wait => {
            pen.shape(&[(-0.62, 0.75), (0.62, 0.75), (0.0, -0.18)], SPRING);
            pen.shape(&[(-0.62, -0.75), (0.62, -0.75), (0.0, 0.18)], GOLD);
            [-0.85, 0.85].into_iter().for_each(|y| pen.line(&[(-0.65, y), (0.65, y)], 0.2, HERO));
        }
        Picture::Remove => {
            pen.outline(&mirrored(&[(0.5, -0.95), (0.66, 0.42)]), DANGER);
            pen.line(&[(-0.75, 0.64), (0.75, 0.64)], 0.2, DANGER);
            pen.slab((-0.25, 0.6), (0.25, 0.98), DANGER);
            pen.both(|pen| pen.line(&[(0.2, -0.65), (0.23, 0.15)], 0.14, ground));
        }
        Picture::ReadOn => pen.both(|pen| {
            pen.shape(&[(0.06, -0.8), (0.98, -0.55), (0.98, 0.75), (0.06, 0.5)], HERO);
            for y in [-0.3, 0.15] {
                pen.line(&[(0.3, y), (0.74, y + 0.12)], 0.12, ground);
            }
        }),
        Picture::Show => eye(pen),
        Picture::Hide => {
            eye(pen);
            pen.line(&[(-0.75, -0.8), (0.75, 0.8)], 0.46, ground);
            pen.line(&[(-0.75, -0.8), (0.75, 0.8)], 0.22, DANGER);
        }
        Picture::Sight => {
            pen.slab((-1.0, -0.5), (1.0, 0.85), SPRING);
            pen.line(&[(-0.45, -0.82), (0.45, -0.82)], 0.22, SPRING);
            pen.slab((-0.84, -0.34), (0.84, 0.69), ground);
            pen.at((0.0, 0.17), 0.62, eye);
        }
        Picture::Lock => {
            pen.ring((0.0, 0.35), 0.45, 0.24, HERO);
            pen.slab((-0.75, -0.92), (0.75, 0.25), GOLD);
            pen.line(&[(0.0, -0.15), (0.0, -0.52)], 0.24, ground);
        }
        Picture::Save => {
            pen.line(&[(-0.82, -0.3), (-0.82, -0.82), (0.82, -0.82), (0.82, -0.3)], 0.24, HERO);
            pen.arrow((0.0, 0.8), (0.0, -0.52), 0.34, SAFE);
        }
        Picture::Help => {
            pen.arc((0.0, 0.42), 0.44, 0.3, (-1.2, PI), SPRING);
            pen.line(&[(0.16, 0.01), (0.0, -0.25)], 0.3, SPRING);
            pen.disc((0.0, -0.78), 0.2, SPRING);
        }
        Picture::Hazard => {
            pen.shape(&[(-1.05, -0.8), (1.05, -0.8), (0.0, 1.0)], DANGER);
            pen.line(&[(0.0, 0.35), (0.0, -0.12)], 0.24, ground);
            pen.hole((0.0, -0.5), 0.14);
        }
        Picture::Star => star(pen),
        Picture::Endless => pen.both(|pen| pen.ring((0.48, 0.0), 0.46, 0.26, SAFE)),
        Picture::SomethingElse => {
            pen.arrow((-0.8, -0.5), (0.98, 0.7), 0.26, GOLD);
            pen.line(&[(-0.3, 0.17), (0.2, -0.17)], 0.5, ground);
            pen.arrow((-0.8, 0.5), (0.98, -0.7), 0.26, SPRING);
        }
        Picture::Marker => {
            pen.ring((0.4, 0.0), 0.52, 0.2, HERO);
            pen.disc((-0.68, 0.0), 0.32, SAFE);
        }
        Picture::Window => {
            pen.both(|pen| {
                pen.line(&[(0.5, 0.7), (0.85, 0.7), (0.85, -0.7), (0.5, -0.7)], 0.2, HERO)
            });
            pen.disc((0.0, 0.0), 0.38, SAFE);
        }
        Picture::FullScreen => pen.both(|pen| {
            for y in [-0.8, 0.8] {
                pen.line(&[(0.35, y), (0.85, y), (0.85, 0.4 * y)], 0.24, HERO);
            }
        }),
        Picture::Contrast => {
            pen.ring((0.0, 0.0), 0.82, 0.2, HERO);
            pen.wedge((0.0, 0.0), 0.82, (FRAC_PI_2, PI + FRAC_PI_2), HERO);
        }
        Picture::Colours => {
            for (place, colour) in
                [((0.0, 0.48), GOLD), ((-0.5, -0.4), DANGER), ((0.5, -0.4), SPRING)]
            {
                pen.disc(place, 0.46, colour);
            }
        }
        Picture::Text => {
            pen.line(&[(-0.68, -0.8), (0.0, 0.8), (0.68, -0.8)], 0.3, HERO);
            pen.line(&[(-0.4, -0.3), (0.4, -0.3)], 0.26, HERO);
        }
        Picture::Amount(share) => {
            pen.ring((0.0, 0.0), 0.92, 0.09, IDLE);
            pen.disc((0.0, 0.0), 0.16.lerp(0.92, share), GOLD);
        }
        _ => {}
    }
}

fn play(pen: &mut Pen) {
    pen.shape(&[(-0.62, -0.92), (0.95, 0.0), (-0.62, 0.92)], SAFE);
}

fn eye(pen: &mut Pen) {
    pen.wedge((0.0, -0.55), 1.15, (0.46, PI - 0.46), HERO);
    pen.wedge((0.0, 0.55), 1.15, (-0.46, 0.46 - PI), HERO);
    pen.hole((0.0, 0.0), 0.42);
    pen.disc((0.12, 0.12), 0.14, HERO);
}

pub fn star(pen: &mut Pen) {
    pen.outline(&radial(vec2(0.0, -0.08), &[1.12, 0.52], 5), GOLD);
}
