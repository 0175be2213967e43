//! The player: a quaver in a scarf.

use super::eyes::Mood;
use crate::art::Eyes;
use crate::game::view::ink::{DANGER, DARK, HERO, SCARF, Tint, hex};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{bend, mirrored, rounded};
use bevy::prelude::*;

const OUTLINE: f32 = 0.045;
const EYES: Eyes = Eyes { between: vec2(0.1, 0.62), apart: 0.185, radius: 0.125 };

pub struct Hero {
    pub mood: Mood,
    /// Above 0 is tall and thin, below 0 squat.
    pub stretch: f32,
    /// Radians forward.
    pub lean: f32,
    /// How hard the scarf and the flag are blown back, 0 to 1.
    pub wind: f32,
    pub colour: Srgba,
}

impl Default for Hero {
    fn default() -> Self {
        Self { mood: Mood::Calm, stretch: 0.0, lean: 0.0, wind: 0.0, colour: HERO }
    }
}

impl Hero {
    pub fn draw(&self, canvas: &mut Canvas) {
        let tall = 1.0 + self.stretch;
        canvas.posed(Vec2::ZERO, vec2(1.0 / tall, tall), -self.lean, |canvas| {
            self.stem(canvas);
            self.scarf_end(canvas);
            for x in [-0.2, 0.22] {
                let foot = vec2(x - 0.12 * self.wind, 0.06);
                canvas.oval(foot, vec2(0.15, 0.08) + OUTLINE, DARK);
                canvas.oval(foot, vec2(0.15, 0.08), self.colour.dim(0.2));
            }
            let body = rounded(&mirrored(&[(0.5, 0.09), (0.47, 0.97)]), 0.36);
            canvas.bordered(
                &body,
                (self.colour, self.colour.to(hex(0xe0a890), 0.4)),
                OUTLINE,
                DARK,
            );
            let collar: Vec<_> =
                bend(vec2(-0.46, 0.33), vec2(0.0, 0.14), vec2(0.46, 0.29), 5).collect();
            canvas.stroke(&collar, 0.13 + 1.4 * OUTLINE, DARK);
            canvas.stroke(&collar, 0.13, (SCARF, SCARF.dim(0.15)));
            canvas.oval(vec2(-0.27, 0.47), vec2(0.085, 0.05), self.colour.to(DANGER, 0.5));
            EYES.draw(canvas, self.mood, vec2(0.9, 0.0), 0);
        });
    }

    fn stem(&self, canvas: &mut Canvas) {
        let top = vec2(0.12 - 0.22 * self.wind + 0.015 * canvas.look.sway(2.1, 0.0), 1.42);
        let stem = [vec2(0.14, 0.9), top];
        let flag: Vec<_> = bend(top, top + vec2(0.08, -0.12), top + vec2(0.24, -0.15), 3)
            .chain(
                bend(top + vec2(0.24, -0.15), top + vec2(0.32, -0.2), top + vec2(0.29, -0.3), 2)
                    .skip(1),
            )
            .collect();
        for (border, colour) in [(2.0 * OUTLINE, DARK), (0.0, self.colour)] {
            canvas.stroke(&stem, 0.075 + border, colour);
            canvas.taper(&flag, (0.13 + border, 0.05 + border), colour);
        }
    }

    fn scarf_end(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let along = |n: u8| {
            let t = f32::from(n) / 5.0;
            let ripple = (0.03 + 0.05 * self.wind) * t * look.sway(0.9, -t);
            vec2(
                -0.42 - (0.36 + 0.4 * self.wind) * t,
                0.35 + (0.4 * self.wind - 0.22) * t * t + ripple,
            )
        };
        let path: Vec<_> = (0..=5).map(along).collect();
        canvas.taper(&path, (0.12 + 2.0 * OUTLINE, 0.17 + 2.0 * OUTLINE), DARK);
        canvas.taper(&path, (0.12, 0.17), SCARF.dim(0.1));
    }
}
