//! An enemy, and its shield.

use super::eyes::Mood;
use crate::art::{Body, Part};
use crate::game::view::ink::{DANGER, DARK, Tint, legible};
use crate::game::view::motion::noise;
use crate::game::view::paint::outline::{mirrored, points, rounded};
use crate::game::view::paint::{Canvas, Weave};
use crate::level::{Colour, Kind, Shape};
use bevy::prelude::*;

const OUTLINE: f32 = 0.042;

pub struct Creature {
    pub shape: Shape,
    pub colour: Colour,
    pub mood: Mood,
    /// Above 0 is tall and thin, below 0 squat.
    pub stretch: f32,
    /// Radians away from the player.
    pub lean: f32,

    pub seed: i64,
}

impl Creature {
    /// To stand for its kind.
    pub fn at_rest(&Kind { shape, colour, .. }: &Kind) -> Self {
        Self { shape, colour, mood: Mood::Calm, stretch: 0.0, lean: 0.0, seed: 0 }
    }

    /// Returns the height of its head.
    pub fn draw(&self, canvas: &mut Canvas) -> f32 {
        self.paint(canvas, true)
    }

    /// As the dark leaves it: an outline and two eyes.
    pub fn draw_unlit(&self, canvas: &mut Canvas) -> f32 {
        self.paint(canvas, false)
    }

    fn paint(&self, canvas: &mut Canvas, is_lit: bool) -> f32 {
        let body = Body::of(self.shape);
        let colour =
            canvas.look.focus.unwrap_or_else(|| legible(self.colour, canvas.look.high_contrast));
        let lift = if body.floats { 0.14 } else { 0.0 };
        let bob = 0.3 * lift * canvas.look.sway(2.4, noise(self.seed, 3));
        let tall = 1.0 + self.stretch;

        let toned = |part: &Part| match part.tone {
            tone if tone > 0.0 => colour.lit(tone),
            tone => colour.dim(-tone),
        };
        canvas.posed(Vec2::Y * (lift + bob), vec2(1.0 / tall, tall), -self.lean, |canvas| {
            for part in &body.parts {
                canvas.fill(&part.outline, part.weave, OUTLINE, if is_lit { DARK } else { colour });
            }
            for part in &body.parts {
                let paint = (toned(part).lit(0.14), toned(part));
                canvas.fill(
                    &part.outline,
                    part.weave,
                    0.0,
                    if is_lit { paint } else { (DARK, DARK) },
                );
            }
            for mark in body.marks.iter().filter(|_| is_lit) {
                canvas.fill(&mark.outline, mark.weave, 0.0, toned(mark));
            }
            body.eyes.draw(canvas, self.mood, vec2(-0.95, -0.1), self.seed);
        });
        lift + body.top()
    }
}

/// A spiked shield that faces left, 1 tall about its middle. It bears the cross that marks an
/// unsafe step everywhere else. `raised` is 0 for one that lies dull on the floor.
pub fn shield(canvas: &mut Canvas, raised: f32, hollow: bool) {
    let bright = canvas.look.focus.unwrap_or(DANGER).dim(0.5 * (1.0 - raised));
    let inside = if canvas.look.focus.is_some() { Srgba::BLACK } else { bright.dim(0.75) };
    let (border, fill) = if hollow { (bright, inside) } else { (DARK, bright) };
    for y in [-0.16, 0.08, 0.32] {
        let spike = points(&[(-0.2, y - 0.11), (-0.2, y + 0.11), (-0.2 - 0.4 * raised, y)]);
        canvas.bordered(&spike, fill.lit(if hollow { 0.0 } else { 0.7 * raised }), 0.04, border);
    }
    let face = rounded(&mirrored(&[(0.0, -0.54), (0.34, -0.2), (0.36, 0.42), (0.0, 0.52)]), 0.07);
    if hollow {
        canvas.bordered(&face, fill, 0.05, border);
    } else {
        // The pale rim sets it off from an enemy of its own colour.
        canvas.bordered(&face, fill.lit(0.85 * raised), 0.05, border);
        canvas.fill(&face, Weave::Fan, -0.055, fill);
    }
    for way in [vec2(0.16, 0.17), vec2(0.16, -0.17)] {
        canvas.line(Vec2::Y * 0.06 - way, Vec2::Y * 0.06 + way, 0.12, border.faded(raised));
    }
}
