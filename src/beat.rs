//! Time as the game counts it: samples, beats, bars, steps, and the window around each step.
//!
//! A [`TempoMap`] says when each beat falls, from a tempo or from a [`BeatList`]. [`Bars`] say which
//! beats begin a bar, and a [`Division`] how a level cuts them up. [`Steps`] are what a player's
//! pace leaves of that, and a [`Grid`] joins them all for one player.

mod bars;
mod division;
mod grid;
mod list;
mod series;
mod steps;
mod tempo;
#[cfg(test)]
pub(crate) mod tests;
mod units;

pub use bars::{BarPlace, Bars};
pub use division::Division;
pub use grid::{Grid, Placement, Timing};
pub use list::{BadBeat, BeatFault, BeatList};
pub use steps::Steps;
pub use tempo::TempoMap;
pub use units::{Beat, SAMPLE_RATE, Sample, Step, TICKS_PER_BEAT, Tick};

/// In beats per minute.
pub const TEMPO_RANGE: std::ops::RangeInclusive<f64> = 20.0..=400.0;
/// The beats in a level's usual bar.
pub const BAR_RANGE: std::ops::RangeInclusive<u32> = 2..=12;
