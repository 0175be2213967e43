//! Where things go: the lead in the middle, and the band on either side or, in a tall window, below.

use crate::game::view::ink::{DARK, IDLE, Tint};
use crate::game::view::paint::Canvas;
use bevy::prelude::*;

/// The share of the window that a picture or a wall covers in the simple view.
pub const SIMPLE_SHARE: f32 = 0.17;
/// The size of a member of the band.
const MEMBER: f32 = 0.235;
/// The third on each side stands on a loudspeaker.
const SPEAKER: Rect = Rect { min: vec2(0.65, 0.0), max: vec2(0.97, 0.52) };
/// In a tall window, the steps that the band stands on.
const STEPS: [f32; 2] = [-0.36, -0.72];

/// Lengths are in units, from the middle of the floor with y up.
#[derive(Clone, Copy)]
pub struct Podium {
    pub origin: Vec2,
    /// The pixels in a unit.
    pub unit: f32,
    pub half_width: f32,
    /// For a picture or a wall, in pixels.
    pub frame: Rect,
    is_tall: bool,
}

impl Podium {
    pub fn new(size: Vec2, is_simple: bool) -> Self {
        let (wide, tall) = ((0.8 * size.y).min(0.45 * size.x), (0.52 * size.y).min(0.96 * size.x));
        let (unit, is_tall) = (wide.max(tall), tall > wide);
        let origin = size / 2.0 + Vec2::Y * if is_tall { 0.1 } else { 0.46 } * unit;
        let frame = match is_simple {
            true => {
                let side = (SIMPLE_SHARE * size.element_product()).sqrt();
                Rect::from_center_size(size / 2.0, Vec2::splat(side.min(0.8 * size.min_element())))
            }
            false => {
                Rect::from_center_size(origin - Vec2::Y * 0.48 * unit, Vec2::splat(0.86 * unit))
            }
        };
        Self { origin, unit, half_width: size.x / 2.0 / unit, frame, is_tall }
    }

    pub fn pixel(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y) * self.unit
    }

    /// The foot and the size of one of the six in the band.
    pub fn wing(&self, place: usize) -> (Vec2, f32) {
        let side = if place.is_multiple_of(2) { -1.0 } else { 1.0 };
        let (x, y) = match (self.is_tall, place / 2) {
            (true, _) => ([0.0, 0.33, -0.33][place % 3], STEPS[place / 3]),
            (false, 0) => (0.62 * side, -0.03),
            (false, 1) => (0.93 * side, -0.05),
            (false, _) => (SPEAKER.center().x * side, SPEAKER.max.y + 0.02),
        };
        (self.pixel(x, y), MEMBER * self.unit)
    }

    /// What the band stands on. `thump` runs from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, thump: f32) {
        let tones = canvas.look.tones;
        canvas.placed(self.origin, self.unit, |canvas| {
            for y in STEPS.into_iter().filter(|_| self.is_tall) {
                canvas.slab(Rect::new(-0.5, y - 0.05, 0.5, y), 0.02, (tones.stone, tones.wall));
            }
            for side in [-1.0, 1.0].into_iter().filter(|_| !self.is_tall) {
                canvas.posed(Vec2::ZERO, vec2(side, 1.0), 0.0, |canvas| speaker(canvas, thump));
            }
        });
    }
}

fn speaker(canvas: &mut Canvas, thump: f32) {
    canvas.slab(SPEAKER.inflate(0.008), 0.03, IDLE.dim(0.6));
    canvas.slab(SPEAKER, 0.025, (IDLE.dim(0.82), IDLE.dim(0.9)));
    for (y, radius) in [(0.39, 0.095), (0.15, 0.12)] {
        let centre = vec2(SPEAKER.center().x, y);
        canvas.disc(centre, radius, DARK);
        canvas.ring(centre, radius, 0.012, IDLE.dim(0.55));
        canvas.disc(centre, (0.35 + 0.2 * thump) * radius, IDLE.dim(0.65));
    }
}
