//! The pictures that say where a choice leads: music, settings, an activity.

use super::pen::Pen;
use super::places::crescent;
use super::signs::star;
use crate::game::scene::Picture;
use crate::game::view::ink::{DANGER, GOLD, HERO, SAFE, SCARF, SPRING, hex};
use crate::game::view::paint::outline::{mirrored, radial};
use bevy::prelude::*;
use std::f32::consts::PI;

const PINK: Srgba = hex(0xf5a6e6);

/// Draws nothing for a picture of another kind.
pub fn draw(pen: &mut Pen, picture: Picture) {
    let ground = pen.ground;
    match picture {
        Picture::Levels => {
            pen.slab((-0.9, -0.9), (0.9, 0.4), GOLD);
            for x in [-0.68, 0.0, 0.68] {
                pen.slab((x - 0.22, 0.0), (x + 0.22, 0.85), GOLD);
            }
            pen.hole((0.0, -0.35), 0.34);
            pen.line(&[(0.0, -0.35), (0.0, -0.76)], 0.68, ground);
        }
        Picture::Night => {
            crescent(pen);
            pen.at((0.5, 0.35), 0.42, star);
        }
        Picture::Trophy => {
            pen.both(|pen| pen.ring((0.6, 0.42), 0.3, 0.14, GOLD));
            pen.outline(&mirrored(&[(0.2, -0.25), (0.55, 0.15), (0.62, 0.92)]), GOLD);
            pen.line(&[(0.0, -0.2), (0.0, -0.7)], 0.24, GOLD);
            pen.slab((-0.52, -0.95), (0.52, -0.62), GOLD);
        }
        Picture::Vault => {
            for x in [-0.68, 0.0, 0.68] {
                pen.slab((x - 0.3, 0.48), (x + 0.3, 0.9), DANGER);
            }
            pen.disc((0.2, -0.12), 0.25, HERO);
            pen.line(&[(-0.5, -0.78), (0.4, -0.78)], 0.28, SCARF);
        }
        Picture::Daily => {
            pen.wedge((0.0, -0.42), 0.55, (0.0, PI), GOLD);
            pen.line(&[(-0.92, -0.68), (0.92, -0.68)], 0.2, SCARF);
            for ray in [0.1, 0.3, 0.5, 0.7, 0.9].map(|turn| Vec2::from_angle(turn * PI)) {
                let ends = [0.76, 1.02].map(|far| (ray * far - Vec2::Y * 0.42).into());
                pen.line(&ends, 0.16, GOLD);
            }
        }
        Picture::Music => notes(pen),
        Picture::Folder => {
            pen.slab((-0.95, 0.0), (-0.05, 0.8), GOLD);
            pen.slab((-0.95, -0.75), (0.95, 0.52), GOLD);
        }
        Picture::Photo => {
            pen.slab((-1.0, -0.8), (1.0, 0.8), HERO);
            pen.slab((-0.84, -0.64), (0.84, 0.64), ground);
            pen.shape(&[(-0.78, -0.55), (0.55, -0.55), (-0.2, 0.35)], SAFE);
            pen.disc((0.45, 0.26), 0.2, GOLD);
        }
        Picture::Figures => {
            for (x, top, colour) in [(-0.66, -0.1, SPRING), (0.0, 0.9, GOLD), (0.66, 0.4, SAFE)] {
                pen.slab((x - 0.26, -0.88), (x + 0.26, top), colour);
            }
        }
        Picture::Idea => {
            pen.disc((0.0, 0.32), 0.66, GOLD);
            pen.slab((-0.3, -0.52), (0.3, 0.0), GOLD);
            pen.slab((-0.27, -0.95), (0.27, -0.62), HERO);
        }
        Picture::Helper => {
            pen.at((-0.35, 0.0), 1.0, |pen| person(pen, SPRING));
            pen.at((0.66, -0.36), 0.6, |pen| person(pen, GOLD));
        }
        Picture::Together => {
            for (x, colour) in [(-0.55, SCARF), (0.55, PINK)] {
                pen.at((x, -0.05), 0.82, |pen| person(pen, colour));
            }
        }
        Picture::Settings => {
            pen.outline(&radial(Vec2::ZERO, &[1.0, 1.0, 0.68, 0.68], 7), HERO);
            pen.hole((0.0, 0.0), 0.32);
        }
        Picture::Presets => {
            for (y, x) in [(0.65, -0.4), (0.0, 0.45), (-0.65, -0.1)] {
                pen.line(&[(-0.85, y), (0.85, y)], 0.15, HERO);
                pen.disc((x, y), 0.28, GOLD);
            }
        }
        Picture::Fitting => {
            pen.outline(&mirrored(&[(0.52, -0.88), (0.52, 0.8)]), SCARF);
            pen.both(|pen| {
                pen.shape(&[(0.4, 0.82), (1.08, 0.38), (0.8, -0.05), (0.4, 0.2)], SCARF)
            });
            pen.hole((0.0, 0.85), 0.26);
        }
        Picture::Timing => {
            pen.ring((0.0, 0.0), 0.84, 0.22, SPRING);
            pen.line(&[(0.0, 0.48), (0.0, 0.0), (0.36, -0.22)], 0.2, HERO);
        }
        Picture::Switch => switch(pen, DANGER),
        Picture::TwoSwitches => {
            pen.at((-0.48, 0.45), 0.6, |pen| switch(pen, GOLD));
            pen.at((0.48, -0.45), 0.6, |pen| switch(pen, SAFE));
        }
        Picture::NewToASwitch => {
            pen.at((0.0, -0.52), 0.85, |pen| switch(pen, DANGER));
            pen.arrow((0.0, 0.92), (0.0, 0.06), 0.26, HERO);
        }
        Picture::MusicActivity => {
            pen.at((-0.25, -0.6), 0.75, |pen| switch(pen, DANGER));
            pen.at((0.42, 0.48), 0.58, notes);
        }
        Picture::Keyboard => {
            pen.slab((-1.0, -0.62), (1.0, 0.62), HERO);
            [-0.6, -0.2, 0.2, 0.6].into_iter().for_each(|x| pen.hole((x, 0.22), 0.13));
            pen.line(&[(-0.5, -0.25), (0.5, -0.25)], 0.2, ground);
        }
        Picture::Menus | Picture::CanChoose => {
            for y in [-0.68, 0.68] {
                pen.line(&[(-0.2, y), (0.8, y)], 0.26, HERO);
            }
            pen.slab((-0.35, -0.27), (1.0, 0.27), GOLD);
            pen.shape(&[(-1.05, -0.42), (-0.42, 0.0), (-1.05, 0.42)], GOLD);
        }
        Picture::Sound => {
            pen.slab((-1.0, -0.34), (-0.4, 0.34), HERO);
            pen.shape(&[(-0.65, -0.25), (0.08, -0.88), (0.08, 0.88), (-0.65, 0.25)], HERO);
            for radius in [0.48, 0.9] {
                pen.arc((0.0, 0.0), radius, 0.18, (-0.7, 0.7), SPRING);
            }
        }
        Picture::Speech => {
            pen.oval((0.0, 0.18), (0.98, 0.7), HERO);
            pen.shape(&[(-0.6, -0.1), (-0.75, -0.98), (0.1, -0.35)], HERO);
            [-0.45, 0.0, 0.45].into_iter().for_each(|x| pen.hole((x, 0.18), 0.14));
        }
        Picture::Headphones => {
            pen.arc((0.0, 0.02), 0.76, 0.2, (0.0, PI), HERO);
            pen.both(|pen| pen.slab((0.45, -0.82), (0.98, 0.1), SPRING));
        }
        Picture::FirstSteps => {
            pen.at((-0.45, -0.2), 1.0, footprint);
            pen.at((0.45, 0.22), -1.0, footprint);
        }
        Picture::BuildActivity => {
            for (x, y, colour) in [(-0.48, -0.48, DANGER), (0.48, -0.48, SPRING), (0.0, 0.48, GOLD)]
            {
                pen.slab((x - 0.42, y - 0.42), (x + 0.42, y + 0.42), colour);
            }
        }
        Picture::WaitActivity => {
            pen.disc((0.0, 0.15), 0.7, SAFE);
            pen.both(|pen| pen.hole((0.28, 0.3), 0.16));
            pen.slab((-1.1, -0.8), (1.1, -0.05), ground);
            pen.slab((-1.0, -0.9), (1.0, -0.15), GOLD);
        }
        Picture::ChooseActivity => {
            pen.disc((-0.58, 0.42), 0.42, SPRING);
            pen.at((0.5, 0.45), 0.55, star);
            pen.arrow((0.5, -0.85), (0.5, -0.1), 0.24, HERO);
        }
        Picture::Sitting => {
            for (y, colour) in [(0.68, SAFE), (0.0, GOLD), (-0.68, PINK)] {
                pen.disc((-0.7, y), 0.25, colour);
                pen.line(&[(-0.15, y), (0.85, y)], 0.24, HERO);
            }
        }
        Picture::ReadyForRhythm => {
            pen.slab((-0.85, -0.92), (0.85, -0.05), DANGER);
            pen.oval((0.0, 0.0), (0.95, 0.36), ground);
            pen.oval((0.0, 0.04), (0.85, 0.26), HERO);
            pen.both(|pen| pen.line(&[(0.22, 0.48), (0.85, 0.92)], 0.18, GOLD));
        }
        Picture::Language => {
            let ground = pen.ground;
            pen.disc((0.0, 0.0), 1.0, SPRING);
            pen.oval((0.0, 0.0), (0.52, 1.0), ground);
            pen.oval((0.0, 0.0), (0.39, 0.92), SPRING);
            [-0.34, 0.34].into_iter().for_each(|y| pen.line(&[(-0.9, y), (0.9, y)], 0.13, ground));
            pen.ring((0.0, 0.0), 0.95, 0.14, SPRING);
        }
        _ => {}
    }
}

fn notes(pen: &mut Pen) {
    pen.shape(&[(-0.38, 0.3), (0.88, 0.55), (0.88, 1.0), (-0.38, 0.75)], PINK);
    for (x, y) in [(-0.55, -0.65), (0.5, -0.42)] {
        pen.oval((x, y), (0.38, 0.3), PINK);
        pen.line(&[(x + 0.28, y), (x + 0.28, y + 1.2)], 0.2, PINK);
    }
}

fn switch(pen: &mut Pen, colour: Srgba) {
    pen.wedge((0.0, -0.15), 0.76, (0.0, PI), colour);
    pen.slab((-0.98, -0.6), (0.98, -0.24), HERO);
}

fn person(pen: &mut Pen, colour: Srgba) {
    pen.disc((0.0, 0.55), 0.38, colour);
    pen.disc((0.0, -0.42), 0.52, colour);
    pen.slab((-0.54, -0.95), (0.54, -0.35), colour);
}

fn footprint(pen: &mut Pen) {
    pen.oval((0.0, 0.02), (0.34, 0.38), SAFE);
    pen.oval((-0.03, -0.42), (0.23, 0.32), SAFE);
    for (place, radius) in [((0.2, 0.6), 0.15), ((-0.08, 0.6), 0.11), ((-0.3, 0.47), 0.1)] {
        pen.disc(place, radius, SAFE);
    }
}
