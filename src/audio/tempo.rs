//! Finds a song's beats, bars and sections, alone or from an author's taps.
//!
//! `listener` hears the song as it is decoded, and `onsets` measures where notes start. `curve`
//! finds how the tempo moves, and `follow` keeps with it from beat to beat. `period` chooses the
//! tempo that a listener would count, `steadiness` asks whether one grid will do, and `phase`
//! tells the beat from the off-beats; `tracking` puts those together. `bars` and `sections` then
//! group the beats, and `hearing` puts the stages in order.

mod accents;
mod analysis;
mod bars;
mod curve;
mod follow;
mod hearing;
mod listener;
mod maths;
mod onsets;
mod period;
mod phase;
mod rows;
mod sections;
mod steadiness;
mod taps;
#[cfg(test)]
mod tests;
mod ticks;
mod tracking;

pub use analysis::{Analysis, BeatKind, SongBeat, SongGrid, SongSection};
pub use hearing::Hearing;

use std::fmt;
use std::sync::Arc;

use super::song::SongError;
use crate::text::text;
use crate::work::Progress;

const MIN_SECONDS: f64 = 4.0;
pub const MIN_TAPS: usize = 6;

/// Why there are no beats to give.
#[derive(Debug, thiserror::Error)]
pub enum TempoError {
    Song(#[from] SongError),
    Silent,
    TooShort,
    TooFewTaps,
    UnevenTaps,
}

/// Players drop in songs, but only authors tap.
impl fmt::Display for TempoError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Song(error) => error.to_string(),
            Self::Silent => text!("tempo-silent"),
            Self::TooShort => text!("tempo-too-short", seconds = MIN_SECONDS),
            Self::TooFewTaps => format!(
                "too few taps; tap on at least {MIN_TAPS} beats, and on 16 or more for a good result"
            ),
            Self::UnevenTaps => "the taps keep no steady beat; try again, with one tap on each beat".into(),
        })
    }
}

/// [`Hearing::analyse`] for a song's file.
pub async fn analyse(bytes: Arc<[u8]>, progress: &Progress) -> Result<Analysis, TempoError> {
    let hearing = Hearing::of(bytes, &progress.part(0.0..0.78)).await?;
    Ok(hearing.analyse(&progress.part(0.78..1.0)).await)
}

/// [`Hearing::tapped`] for a song's file.
pub async fn from_taps(
    bytes: Arc<[u8]>,
    tap_seconds: &[f64],
    progress: &Progress,
) -> Result<Analysis, TempoError> {
    let taps = taps::fit(tap_seconds)?;
    let hearing = Hearing::of(bytes, &progress.part(0.0..0.78)).await?;
    Ok(hearing.track(Some(&taps), &progress.part(0.78..1.0)).await)
}
