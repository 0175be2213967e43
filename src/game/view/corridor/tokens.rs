//! The small signs that stand for steps and prizes. Each differs from the rest in shape.

use crate::game::view::ink::{DANGER, DARK, GOLD, IDLE, SAFE, SPRING, TEXT, Tint};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{mirrored, radial, rounded};
use crate::rules::Effect;
use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// A disc: go.
    Safe,
    /// A cross: this step hurts.
    Unsafe,
    /// A jewel: this step takes the gem.
    Gem,
    /// An arrow: this step rides the spring.
    Spring,
    /// A dot: nothing comes of this step.
    Idle,
    /// A bar: a step, of which the guide says nothing.
    Untold,
    /// A quaver: this step is sung.
    Note,
    /// A question mark: the dark hides what this step does.
    Hidden,
}

impl From<Effect> for Token {
    fn from(effect: Effect) -> Self {
        match effect {
            Effect::Enter | Effect::Read | Effect::OpenVault | Effect::Wound | Effect::Kill => {
                Self::Safe
            }
            Effect::ReachGate => Self::Safe,
            Effect::Stumble | Effect::Bounce { .. } => Self::Unsafe,
            Effect::Collect { .. } => Self::Gem,
            Effect::Ride { .. } => Self::Spring,
            Effect::Forgo | Effect::Forgive | Effect::Choose => Self::Idle,
        }
    }
}

impl Token {
    pub fn colour(self) -> Srgba {
        match self {
            Self::Safe => SAFE,
            Self::Unsafe => DANGER,
            Self::Gem | Self::Note => GOLD,
            Self::Spring => SPRING,
            Self::Idle | Self::Hidden => IDLE,
            Self::Untold => TEXT,
        }
    }

    pub fn draw(self, canvas: &mut Canvas, centre: Vec2, radius: f32, opacity: f32) {
        let colour = canvas.look.focus.unwrap_or(self.colour());
        self.paint(canvas, centre, radius, colour.faded(opacity));
    }

    /// Whether a press on its step is a good one.
    pub fn is_opening(self) -> bool {
        matches!(self, Self::Safe | Self::Gem | Self::Spring)
    }

    pub fn paint(self, canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Srgba) {
        canvas.placed(centre, radius, |canvas| match self {
            Self::Safe => canvas.disc(Vec2::ZERO, 1.0, colour),
            Self::Unsafe => {
                let half = [
                    (0.0, -0.3),
                    (0.58, -0.88),
                    (0.88, -0.58),
                    (0.3, 0.0),
                    (0.88, 0.58),
                    (0.58, 0.88),
                    (0.0, 0.3),
                ];
                canvas.polygon(&mirrored(&half), colour);
            }
            Self::Gem => canvas.polygon(&jewel(), colour),
            Self::Spring => canvas.polygon(
                &mirrored(&[(0.42, -0.9), (0.42, -0.05), (1.0, -0.05), (0.0, 1.05)]),
                colour,
            ),
            Self::Idle => canvas.disc(Vec2::ZERO, 0.34, colour),
            Self::Untold => canvas.stroke(&[Vec2::Y * -0.62, Vec2::Y * 0.62], 0.3, colour),
            Self::Note => {
                canvas.oval(vec2(-0.25, -0.55), vec2(0.56, 0.45), colour);
                canvas.line(vec2(0.2, -0.55), vec2(0.2, 1.0), 0.22, colour);
                canvas.taper(&[vec2(0.26, 0.88), vec2(0.8, 0.35)], (0.36, 0.16), colour);
            }
            Self::Hidden => {
                canvas.arc(Vec2::Y * 0.45, 0.45, 0.28, (-1.57, 2.9), colour);
                canvas.line(Vec2::Y * 0.14, Vec2::Y * -0.35, 0.28, colour);
                canvas.disc(Vec2::Y * -0.78, 0.2, colour);
            }
        });
    }
}

pub fn jewel() -> Vec<Vec2> {
    mirrored(&[(0.0, -1.0), (1.05, 0.3), (0.55, 0.85)])
}

/// Whole, or an empty outline.
pub fn heart(canvas: &mut Canvas, centre: Vec2, radius: f32, whole: bool) {
    let half =
        [(0.0, -0.95), (0.8, -0.1), (1.0, 0.3), (0.92, 0.68), (0.6, 0.88), (0.25, 0.8), (0.0, 0.5)];
    prize(canvas, &mirrored(&half), centre, radius, whole.then_some(DANGER));
}

/// A sticking plaster, for a bump that costs no life.
pub fn plaster(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.posed(centre, Vec2::splat(radius), -0.7, |canvas| {
        canvas.slab(Rect::new(-1.3, -0.5, 1.3, 0.5), 0.48, DANGER.lit(0.25));
        canvas.block(vec2(-0.42, -0.5), vec2(0.42, 0.5), TEXT);
        for x in [-0.85, 0.85] {
            canvas.disc(Vec2::X * x, 0.12, DARK);
        }
    });
}

/// Won, or an empty outline.
pub fn star(canvas: &mut Canvas, centre: Vec2, radius: f32, won: bool) {
    let outline = radial(vec2(0.0, -0.08), &[1.08, 0.52], 5);
    let outline = if radius > 20.0 { rounded(&outline, 0.1) } else { outline };
    prize(canvas, &outline, centre, radius, won.then_some(GOLD));
}

fn prize(canvas: &mut Canvas, outline: &[Vec2], centre: Vec2, radius: f32, colour: Option<Srgba>) {
    canvas.placed(centre, radius, |canvas| match colour {
        Some(colour) => canvas.bordered(outline, (colour.lit(0.3), colour), 0.12, DARK),
        None => canvas.bordered(outline, canvas.look.tones.shade, 0.08, IDLE),
    });
}
