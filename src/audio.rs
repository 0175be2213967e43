//! Sound, and the beat clock that is read from it.
//!
//! The [`Sequencer`] fills buffers and does no I/O. A [`Speaker`] commands it across a
//! [`link`] to the sound device's thread, and tells the time from what that thread reports.

pub mod band;
mod clock;
mod conductor;
mod cues;
#[cfg(not(target_arch = "wasm32"))]
pub mod device;
mod hotline;
pub mod link;
mod mood;
mod offline;
mod score;
mod sequencer;
#[cfg(test)]
pub mod simulated;
pub mod song;
pub mod sounds;
mod speaker;
mod stretcher;
pub mod synth;
pub mod tempo;
mod track;

pub use conductor::{Conductor, answer};
pub use cues::{Cues, Way};
pub use hotline::Hotline;
pub use mood::Mood;
pub use offline::render;
pub use score::{Backing, Score};
pub use sequencer::{Command, Mix, Seated, Sequencer};
pub use speaker::{News, Speaker};
pub use track::Track;

/// The left and right samples.
pub type Frame = [f32; 2];
