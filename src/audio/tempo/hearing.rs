//! A song that has been listened to once, and can then be asked of any beats.

use super::accents::BeatSounds;
use super::listener::{Heard, Listener};
use super::maths::{mean, round_to};
use super::onsets::{self, ORIGIN, Onsets};
use super::taps::Tapped;
use super::ticks::Ticks;
use super::tracking::{self, Tracked};
use super::{
    Analysis, BeatKind, SongBeat, SongGrid, SongSection, TempoError, bars, sections, taps,
};
use crate::audio::song::Stream;
use crate::work::Progress;
use std::sync::Arc;

pub struct Hearing {
    onsets: Onsets,
    seconds: f64,
}

impl Hearing {
    pub async fn of(bytes: Arc<[u8]>, progress: &Progress) -> Result<Self, TempoError> {
        let mut stream = Stream::open(bytes)?;
        let (mut listener, seconds) = (Listener::new(stream.rate()), stream.seconds());
        while let Some(block) = stream.next_block() {
            listener.push(block.iter().copied());
            progress.reach(0.95 * stream.share_done()).await;
        }
        drop(stream);
        Self::new(listener.finish(), seconds, &progress.part(0.95..1.0)).await
    }

    pub(super) async fn new(
        heard: Heard,
        seconds: f64,
        progress: &Progress,
    ) -> Result<Self, TempoError> {
        Ok(Self { onsets: Onsets::of(heard, progress).await?, seconds })
    }

    /// The same song always gives the same result.
    pub async fn analyse(&self, progress: &Progress) -> Analysis {
        self.track(None, progress).await
    }

    /// As [`Self::analyse`], given the time in the song of each of an author's taps.
    ///
    /// The taps say which tempo and which beat is meant. They are tens of milliseconds out, so the
    /// exact times come from the song wherever it has a beat that agrees with them.
    pub async fn tapped(
        &self,
        tap_seconds: &[f64],
        progress: &Progress,
    ) -> Result<Analysis, TempoError> {
        Ok(self.track(Some(&taps::fit(tap_seconds)?), progress).await)
    }

    /// The song's accents and sections on beats that are given: each one's seconds into the song,
    /// and its place in the bar. `None` unless two of them, and a downbeat, are within the song.
    pub fn along(
        &self,
        beats: impl IntoIterator<Item = (f64, u32)>,
        beats_per_bar: u32,
        kind: BeatKind,
    ) -> Option<Analysis> {
        let sounding =
            beats.into_iter().take_while(|&(at, _)| at - ORIGIN <= self.onsets.sound.end);
        let (times, places): (Vec<_>, Vec<_>) =
            sounding.map(|(at, place)| (at - ORIGIN, place.min(u8::MAX.into()) as u8)).unzip();
        let ticks = Ticks::exactly(times).filter(|_| places.contains(&1))?;
        let sounds = BeatSounds::of(&self.onsets, ticks);
        Some(self.describe(&sounds, &places, beats_per_bar as u8, kind, true))
    }

    pub(super) async fn track(&self, taps: Option<&Tapped>, progress: &Progress) -> Analysis {
        let Tracked { beats, bpm, is_clear, is_sure } =
            tracking::track(&self.onsets, taps, &progress.part(0.0..0.9)).await;
        let sounds = BeatSounds::of(&self.onsets, beats);
        let metre = if is_clear { bars::metre(&sounds).0 } else { 4 };
        let places = match is_clear {
            true => bars::places(&sounds, metre, &progress.part(0.9..0.95)).await,
            false => bars::regular(sounds.ticks.len(), metre),
        };
        let first_beat_ms = round_to(ms(&sounds.ticks, 0), 1);
        let grid = bpm.map(|bpm| SongGrid { bpm, first_beat_ms });
        let kind = grid
            .map_or(BeatKind::Live, if is_clear { BeatKind::Steady } else { BeatKind::Imposed });
        let analysis = self.describe(&sounds, &places, metre as u8, kind, is_sure);
        progress.reach(1.0).await;
        analysis
    }

    fn describe(
        &self,
        sounds: &BeatSounds,
        places: &[u8],
        beats_per_bar: u8,
        kind: BeatKind,
        sure: bool,
    ) -> Analysis {
        let (onsets, ticks, starts) = (&self.onsets, &sounds.ticks, sections::find(sounds, places));
        let decibels = |from: usize, to: usize| {
            onsets.decibels(ticks.time(from as f64)..ticks.time(to as f64))
        };
        let onset =
            |beat: usize| f64::from(onsets::peak(&onsets.strength, ticks.times()[beat], 0.0));
        let usual_onset = mean((0..ticks.len()).map(onset)).max(1e-6);
        let beat = |(index, &place): (usize, &u8)| {
            let ms = match kind {
                BeatKind::Live => ms(ticks, index),
                BeatKind::Steady(grid) | BeatKind::Imposed(grid) => {
                    grid.first_beat_ms + index as f64 * 60_000.0 / grid.bpm
                }
            };
            SongBeat {
                ms: round_to(ms, 1),
                place,
                onset: round_to(onset(index) / usual_onset, 2) as f32,
                decibels: decibels(index, index + 1),
            }
        };
        let section = |(index, &(first_beat, label)): (usize, &(usize, usize))| {
            let end = starts.get(index + 1).map_or(ticks.len(), |next| next.0);
            SongSection { first_beat, label, decibels: decibels(first_beat, end) }
        };
        Analysis {
            seconds: self.seconds,
            kind,
            sure,
            beats: places.iter().enumerate().map(beat).collect(),
            beats_per_bar,
            sections: starts.iter().enumerate().map(section).collect(),
        }
    }
}

fn ms(ticks: &Ticks, beat: usize) -> f64 {
    ((ticks.times()[beat] + ORIGIN) * 1000.0).max(0.0)
}
