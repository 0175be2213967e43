//! What is known of a song once it has been heard. It is plain data, to be stored and read again.

use serde::{Deserialize, Serialize};

use super::maths::{mean, off_grid, round_to};
use crate::beat::{BadBeat, BeatList};

/// A grid's beat is on the song's if it is this near. Further off, a listener hears two.
const ON_THE_BEAT_MS: f64 = 50.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The whole file's length.
    pub seconds: f64,
    pub kind: BeatKind,
    /// False if another tempo or an off-beat fits nearly as well, or the beats are ours.
    pub sure: bool,
    /// In order, from the song's first sound to its last, through any breaks. There are at least
    /// two, and at least one is a downbeat.
    pub beats: Vec<SongBeat>,
    /// The metre. A pickup, and now and then a bar, has another number.
    pub beats_per_bar: u8,
    /// In order. The first starts on the first downbeat, and each lasts until the next.
    pub sections: Vec<SongSection>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum BeatKind {
    /// The song keeps to one grid, and the beats are exactly its beats.
    Steady(SongGrid),
    /// The tempo wanders or changes, and the beats follow it.
    Live,
    /// The song has no clear beat, as in speech or free time, so this grid is laid over it.
    Imposed(SongGrid),
}

/// Even beats, rounded as an author would write them.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SongGrid {
    pub bpm: f64,
    /// From the start of the file.
    pub first_beat_ms: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SongBeat {
    /// From the start of the file.
    pub ms: f64,
    /// Its place in the bar: 1 is the downbeat.
    pub place: u8,
    /// How sharply the sound rises on it, as a multiple of the mean over the song's beats.
    pub onset: f32,
    /// Its loudness until the next beat, in decibels above the song's mean, down to -60.
    pub decibels: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SongSection {
    /// The index in [`Analysis::beats`] of the downbeat on which it starts.
    pub first_beat: usize,
    /// Shared by sections that sound alike. Labels count up from 0 as they first appear.
    pub label: usize,
    /// As for a beat.
    pub decibels: f32,
}

impl Analysis {
    /// The song's grid. For a live song it is the even one from its first beat to its last.
    pub fn grid(&self) -> SongGrid {
        let (BeatKind::Steady(grid) | BeatKind::Imposed(grid)) = self.kind else {
            let (first, last) = (self.beats[0].ms, self.beats[self.beats.len() - 1].ms);
            let bpm = 60_000.0 * (self.beats.len() - 1) as f64 / (last - first);
            return SongGrid { bpm: round_to(bpm, 3), first_beat_ms: first };
        };
        grid
    }

    pub fn beat_list(&self) -> Result<BeatList, BadBeat> {
        let beats = self.beats.iter().map(|beat| (beat.ms / 1000.0, Some(beat.place.into())));
        BeatList::new(&Vec::from_iter(beats), self.beats_per_bar.into())
    }

    /// Whether [`Self::grid`] can be trusted from end to end.
    pub fn has_sure_grid(&self) -> bool {
        self.sure && matches!(self.kind, BeatKind::Steady(_))
    }

    /// The share of the song, from 0 to 1, that keeps to a grid. The grid may count every second,
    /// third or fourth beat, or parts of a beat. `None` if the song has no beat there to judge by.
    pub fn fit(&self, grid: SongGrid) -> Option<f64> {
        let period = 60_000.0 / grid.bpm;
        // Of a slower grid, only one beat in `every` can be on it.
        let every = (self.grid().bpm / grid.bpm).round().max(1.0) as usize;
        let from = self.beats.partition_point(|beat| beat.ms < grid.first_beat_ms - ON_THE_BEAT_MS);
        let beats = &self.beats[from..];
        if matches!(self.kind, BeatKind::Imposed(_)) || beats.len() < every {
            return None;
        }
        let share_on = |first: f64| {
            let is_on = |beat: &SongBeat| off_grid(beat.ms - first, period).abs() <= ON_THE_BEAT_MS;
            mean(beats.chunks_exact(every).map(|beats| f64::from(beats.iter().any(is_on))))
        };
        // Where we are unsure of the beat, the author's off-beat may be the true one.
        let off_beat = if self.sure { 0.0 } else { period / every as f64 / 2.0 };
        Some(share_on(grid.first_beat_ms).max(share_on(grid.first_beat_ms + off_beat)))
    }
}
