//! Finds a song's beats, bars and sections, alone or from an author's taps.
//!
//! `listener` hears the song as it is decoded, and `onsets` measures where notes start. `curve`
//! finds how the tempo moves, and `follow` keeps with it from beat to beat. `period` chooses the
//! tempo that a listener would count, `steadiness` asks whether one grid will do, and `phase`
//! tells the beat from the off-beats; `tracking` puts those together. `bars` and `sections` then
//! group the beats.

mod accents;
mod analysis;
mod bars;
mod curve;
mod follow;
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

use std::fmt;
use std::sync::Arc;

use super::song::{SongError, Stream};
use crate::text::text;
use crate::work::Progress;
use accents::BeatSounds;
use listener::{Heard, Listener};
use maths::{mean, round_to};
use onsets::{ORIGIN, Onsets};
use taps::Tapped;
use tracking::Tracked;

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

/// Analyses a song's file. The same file always gives the same result.
pub async fn analyse(bytes: Arc<[u8]>, progress: &Progress) -> Result<Analysis, TempoError> {
    analyse_file(bytes, None, progress).await
}

/// As [`analyse`], given the time in the song of each of an author's taps.
///
/// The taps say which tempo and which beat is meant. They are tens of milliseconds out, so the
/// exact times come from the song wherever it has a beat that agrees with them.
pub async fn from_taps(
    bytes: Arc<[u8]>,
    tap_seconds: &[f64],
    progress: &Progress,
) -> Result<Analysis, TempoError> {
    analyse_file(bytes, Some(&taps::fit(tap_seconds)?), progress).await
}

async fn analyse_file(
    bytes: Arc<[u8]>,
    taps: Option<&Tapped>,
    progress: &Progress,
) -> Result<Analysis, TempoError> {
    let mut stream = Stream::open(bytes)?;
    let (mut listener, seconds) = (Listener::new(stream.rate()), stream.seconds());
    while let Some(block) = stream.next_block() {
        listener.push(block.iter().copied());
        progress.reach(0.75 * stream.share_done()).await;
    }
    drop(stream);
    interpret(listener.finish(), seconds, taps, &progress.part(0.75..1.0)).await
}

async fn interpret(
    heard: Heard,
    seconds: f64,
    taps: Option<&Tapped>,
    progress: &Progress,
) -> Result<Analysis, TempoError> {
    let onsets = Onsets::of(heard, &progress.part(0.0..0.1)).await?;
    let Tracked { beats, bpm, is_clear, is_sure } =
        tracking::track(&onsets, taps, &progress.part(0.1..0.9)).await;
    let sounds = BeatSounds::of(&onsets, beats);
    let ticks = &sounds.ticks;
    let metre = if is_clear { bars::metre(&sounds).0 } else { 4 };
    let places = match is_clear {
        true => bars::places(&sounds, metre, &progress.part(0.9..0.95)).await,
        false => bars::regular(ticks.len(), metre),
    };
    let starts = sections::find(&sounds, &places);
    progress.reach(1.0).await;

    let ms = |beat: usize| ((ticks.times()[beat] + ORIGIN) * 1000.0).max(0.0);
    let grid = bpm.map(|bpm| SongGrid { bpm, first_beat_ms: round_to(ms(0), 1) });
    let decibels =
        |from: usize, to: usize| onsets.decibels(ticks.time(from as f64)..ticks.time(to as f64));
    let onset = |beat: usize| f64::from(onsets::peak(&onsets.strength, ticks.times()[beat], 0.0));
    let usual_onset = mean((0..ticks.len()).map(onset)).max(1e-6);
    let beat = |(index, &place): (usize, &u8)| {
        let on_grid = grid.map(|grid| grid.first_beat_ms + index as f64 * 60_000.0 / grid.bpm);
        SongBeat {
            ms: round_to(on_grid.unwrap_or(ms(index)), 1),
            place,
            onset: round_to(onset(index) / usual_onset, 2) as f32,
            decibels: decibels(index, index + 1),
        }
    };
    let section = |(index, &(first_beat, label)): (usize, &(usize, usize))| {
        let end = starts.get(index + 1).map_or(ticks.len(), |next| next.0);
        SongSection { first_beat, label, decibels: decibels(first_beat, end) }
    };
    Ok(Analysis {
        seconds,
        kind: grid
            .map_or(BeatKind::Live, if is_clear { BeatKind::Steady } else { BeatKind::Imposed }),
        sure: is_sure,
        beats: places.iter().enumerate().map(beat).collect(),
        beats_per_bar: metre as u8,
        sections: starts.iter().enumerate().map(section).collect(),
    })
}
