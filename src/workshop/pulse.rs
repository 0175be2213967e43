//! Where a level lays its beats on its song, and an author's corrections to that.

use super::timeline::first_beat_seconds;
use super::{Draft, Refusal};
use crate::audio::tempo::SongGrid;
use crate::beat::{BAR_RANGE, Beat, BeatList, TEMPO_RANGE};
use crate::checking;
use crate::level::{self, Level, quoted};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Correction {
    /// Every beat comes this much later.
    Nudge {
        ms: f64,
    },
    /// Only the beat nearest `at` does.
    NudgeOne {
        at: f64,
        ms: f64,
    },
    Halve,
    Double,
    /// The beat nearest `at` begins a bar.
    Downbeat {
        at: f64,
    },
    /// Every bar has this many beats, counting from the first downbeat.
    Metre {
        beats: u32,
    },
    /// The tracker finds the beats again, near these taps if there are any.
    Find {
        taps: Option<Vec<f64>>,
    },
}

pub struct Pulse {
    /// If the level needs no beats file.
    pub grid: Option<SongGrid>,
    /// Each one's time, and its place in the bar.
    pub beats: Vec<(f64, u32)>,
    pub beats_per_bar: u32,
}

impl Pulse {
    pub fn of(level: &Level, song_seconds: f64) -> Self {
        let (first, bars) = (first_beat_seconds(level), level.bars());
        let beat = |beat: i64| {
            (first + level.tempo.seconds_at(beat as f64), bars.place_of(Beat(beat)).place as u32)
        };
        let beats = match level.tempo.list() {
            Some(list) => list.beats().collect(),
            None => (0..).map(beat).take_while(|&(at, _)| at < song_seconds).collect(),
        };
        Self { grid: checking::song::grid(level), beats, beats_per_bar: level.beats_per_bar }
    }

    pub fn nudge(&mut self, ms: f64) {
        self.beats.iter_mut().for_each(|(at, _)| *at += ms / 1000.0);
        self.beats.retain(|&(at, _)| at >= 0.0);
        self.move_grid(ms);
    }

    pub fn nudge_one(&mut self, at: f64, ms: f64) {
        let index = self.nearest(at);
        self.beats[index].0 += ms / 1000.0;
        self.grid = None;
    }

    pub fn halve(&mut self) {
        let skipped = self.first_downbeat() % 2;
        let kept = self.beats.iter().copied().skip(skipped).step_by(2);
        self.beats = kept.collect();
        self.set_metre(self.beats_per_bar);
        self.grid.iter_mut().for_each(|grid| grid.bpm /= 2.0);
    }

    pub fn set_metre(&mut self, beats_per_bar: u32) {
        self.beats_per_bar = beats_per_bar.clamp(*BAR_RANGE.start(), *BAR_RANGE.end());
        for (count, (_, place)) in (-(self.first_downbeat() as i64)..).zip(&mut self.beats) {
            *place = count.rem_euclid(self.beats_per_bar.into()) as u32 + 1;
        }
    }

    pub fn double(&mut self) {
        let mut beats = Vec::new();
        for (index, &(at, place)) in self.beats.iter().enumerate() {
            let place = |half: u32| (2 * (place - 1) + half) % self.beats_per_bar + 1;
            beats.push((at, place(0)));
            beats.extend(self.beats.get(index + 1).map(|(next, _)| ((at + next) / 2.0, place(1))));
        }
        self.beats = beats;
        self.grid.iter_mut().for_each(|grid| grid.bpm *= 2.0);
    }

    /// All bar lines move together, so that a short bar stays short.
    pub fn set_downbeat(&mut self, at: f64) {
        let late = self.beats[self.nearest(at)].1 as usize - 1;
        let (first, bar) = (i64::from(self.beats[0].1), i64::from(self.beats_per_bar));
        let earlier = (-(late as i64)..0).map(|back| (first - 1 + back).rem_euclid(bar) as u32 + 1);
        let places = Vec::from_iter(earlier.chain(self.beats.iter().map(|&(_, place)| place)));
        self.beats.iter_mut().zip(places).for_each(|(beat, place)| beat.1 = place);
        // The shorter way round, so that the gates stay near their music.
        let beats = if 2 * late as i64 > bar { late as i64 - bar } else { late as i64 };
        self.move_grid(self.grid.map_or(0.0, |grid| beats as f64 * 60_000.0 / grid.bpm));
    }

    /// Rewrites the fields of `draft`, which reads as `level`, that say when beats fall.
    pub fn write(&self, draft: &mut Draft, level: &Level, song: &str) -> Result<(), Refusal> {
        let (mut bpm, mut first_beat_ms, mut beats) = (None, None, None);
        if let Some(grid) = self.grid {
            let (least, most) = TEMPO_RANGE.into_inner();
            if !TEMPO_RANGE.contains(&grid.bpm) {
                return Err(format!("A tempo must be {least} to {most} beats a minute").into());
            }
            bpm = Some(grid.bpm.to_string());
            first_beat_ms = Some(((10.0 * grid.first_beat_ms).round() / 10.0).to_string());
        } else {
            let listed = Vec::from_iter(self.beats.iter().map(|&(at, place)| (at, Some(place))));
            let list = BeatList::new(&listed, self.beats_per_bar)
                .map_err(|bad| format!("That would spoil beat {}: {bad}", bad.index + 1))?;
            let file = level.source.beats_file.clone().unwrap_or_else(|| format!("{song}.beats"));
            beats = Some(quoted(&file));
            draft.files.insert(file, level::write_beats(&list).into_bytes().into());
        }
        draft.set(&["tempo_changes"], None);
        draft.set(&["bpm"], bpm.as_deref());
        // What is added goes in first, so that what is removed takes its comma with it.
        let mut of_song = [("beats", beats), ("first_beat_ms", first_beat_ms)];
        of_song.sort_by_key(|(_, value)| value.is_none());
        for (name, value) in of_song {
            draft.set(&["music", name], value.as_deref());
        }
        // A beats file has bars of its own, which may not be those of the text.
        if self.beats_per_bar != draft.mended()?.beats_per_bar {
            draft.set(&["beats_per_bar"], Some(&self.beats_per_bar.to_string()));
        }
        Ok(())
    }

    /// Bar 1 cannot begin before the song does, so the next takes its place.
    fn move_grid(&mut self, ms: f64) {
        let Some(SongGrid { bpm, first_beat_ms }) = &mut self.grid else { return };
        *first_beat_ms += ms;
        if *first_beat_ms < 0.0 {
            *first_beat_ms =
                first_beat_ms.rem_euclid(f64::from(self.beats_per_bar) * 60_000.0 / *bpm);
        }
    }

    fn first_downbeat(&self) -> usize {
        self.beats.iter().position(|&(_, place)| place == 1).unwrap_or(0)
    }

    fn nearest(&self, at: f64) -> usize {
        let distance = |index: &usize| (self.beats[*index].0 - at).abs();
        (0..self.beats.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}
