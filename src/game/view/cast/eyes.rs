//! Eyes, which do all the acting.

use crate::art::Eyes;
use crate::game::view::ink::{DARK, TEXT};
use crate::game::view::look::Look;
use crate::game::view::motion::noise;
use crate::game::view::paint::Canvas;
use bevy::prelude::*;
use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    /// Brows up and pupils small.
    Worried,
    /// Brows down.
    Fierce,
    Glad,
    /// Screwed shut.
    Hurt,
    Dizzy,
}

impl Eyes {
    /// `gaze` is up to 1 long. Characters with different seeds blink at different times.
    pub fn draw(self, canvas: &mut Canvas, mood: Mood, gaze: Vec2, seed: i64) {
        let blinking = mood == Mood::Calm && is_blinking(&canvas.look, seed);
        for side in [-1.0, 1.0] {
            let centre = self.between + Vec2::X * side * self.apart;
            // Mirrored, so that x runs towards the nose.
            canvas.posed(centre, vec2(-side, 1.0) * self.radius, 0.0, |canvas| match mood {
                _ if blinking => canvas.stroke(&[vec2(-0.8, -0.1), vec2(0.8, -0.1)], 0.4, DARK),
                Mood::Glad => canvas.arc(vec2(0.0, -0.3), 0.8, 0.45, (0.0, PI), DARK),
                Mood::Hurt => {
                    for y in [-0.65, 0.65] {
                        canvas.stroke(&[vec2(-0.7, y), vec2(0.7, 0.0)], 0.42, DARK);
                    }
                }
                Mood::Dizzy => {
                    let turn = TAU * canvas.look.cycle(0.8, 0.0);
                    canvas.arc(Vec2::ZERO, 0.85, 0.3, (turn, turn + 4.8), DARK);
                    canvas.disc(Vec2::ZERO, 0.3, DARK);
                }
                _ => open(canvas, mood, gaze * vec2(-side, 1.0)),
            });
        }
    }
}

fn open(canvas: &mut Canvas, mood: Mood, gaze: Vec2) {
    let (tall, pupil) = match mood {
        Mood::Worried => (1.25, 0.42),
        Mood::Fierce => (0.92, 0.52),
        _ => (1.1, 0.6),
    };
    canvas.oval(Vec2::ZERO, vec2(1.0, tall) + 0.17, DARK);
    canvas.oval(Vec2::ZERO, vec2(1.0, tall), TEXT);
    let centre = gaze * (0.97 - pupil);
    canvas.oval(centre, vec2(pupil, pupil * 1.12), DARK);
    match mood {
        Mood::Fierce => canvas.stroke(&[vec2(-1.05, 1.15), vec2(1.0, 0.45)], 0.62, DARK),
        Mood::Worried => canvas.stroke(&[vec2(-0.9, 1.55), vec2(0.5, 1.95)], 0.28, DARK),
        _ => canvas.disc(centre + Vec2::Y * 0.26, 0.2, TEXT),
    }
}

fn is_blinking(look: &Look, seed: i64) -> bool {
    look.lively
        && look.vigour > 0.0
        && look.cycle(3.2 + 2.0 * noise(seed, 1), noise(seed, 2)) < 0.03
}
