//! An activity of First steps, in one frame.

pub use crate::level::palette::ZONES;
use crate::recording::activity::{Activity, Period};
use image::RgbaImage;
use std::sync::Arc;

/// The presses that bring down a wall.
pub const WALL_PRESSES: u8 = 6;

/// Times are on [`super::Scene::seconds`].
#[derive(Clone)]
pub struct ActivityShow {
    pub activity: Activity,
    pub period: Period,
    pub since: f64,
    /// Whose reward it is, or will be.
    pub act: Act,
    /// What there is to choose from, in the order of the page's items.
    pub choices: Vec<Act>,
    /// Steps of the dance so far, never more than 1.25 a second. Whole on the beat.
    pub danced: f64,
    /// The share of the reward that is still to come.
    pub left: f32,
    /// How many presses the wall has taken, and when it took the last.
    pub blows: u8,
    pub struck_at: f64,
    pub prompted_at: f64,
    /// Varies the cast, the dance and the wall.
    pub seed: u32,
}

/// A picture that goes with a piece of music.
#[derive(Clone, Default)]
pub struct Act {
    /// The zone of this number, with its creature. The blank has none.
    pub zone: Option<usize>,
    /// The person's own, in place of the creature.
    pub picture: Option<Arc<RgbaImage>>,
}

impl ActivityShow {
    /// Before anything has happened.
    pub fn new(activity: Activity, act: Act) -> Self {
        const LONG_AGO: f64 = -1000.0;
        Self {
            activity,
            period: Period::Ready,
            since: LONG_AGO,
            act,
            choices: Vec::new(),
            danced: 0.0,
            left: 1.0,
            blows: 0,
            struck_at: LONG_AGO,
            prompted_at: LONG_AGO,
            seed: 0,
        }
    }
}
