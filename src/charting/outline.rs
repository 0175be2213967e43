//! A song as one player's steps fall on it.

use crate::audio::tempo::{Analysis, SongSection};
use crate::beat::{Beat, Grid, Step};
use crate::level::Level;
use crate::profile::Settings;
use crate::solving::solver;

/// A section or a bar is quiet if it stays this far under the song's mean loudness.
const QUIET_DECIBELS: f32 = -7.0;
/// Where onsets are alike, this much favours the start of a bar, and half as much its middle.
const METRE: f64 = 0.06;
/// A level waits through this many bars of a last note's dying away, and no longer.
const TAIL_BARS: usize = 8;
/// The exit may come this many bars before the end.
const EARLY_BARS: f64 = 1.85;
const OPENING_BARS: u32 = 4;

pub struct Outline<'a> {
    pub grid: Grid,
    /// The fewest steps from one of the player's presses to the next.
    pub gap: i64,
    pub auto_walk: bool,
    /// The steps in which the music's accents tend to come round: a bar's, or four if those are
    /// too few for a pattern.
    pub cycle: i64,
    pub sections: &'a [SongSection],
    /// The first step of each of `sections`.
    pub starts: Vec<Step>,
    /// The same for all of a song's levels, so that they look alike, and unlike another song's.
    pub salt: usize,
    /// For each step before the end: its onset, or `None` in a quiet part.
    accents: Vec<Option<f64>>,
}

impl<'a> Outline<'a> {
    /// The level's beat 0 is number `first_beat` of the song's.
    pub fn new(song: &'a Analysis, first_beat: usize, level: &Level, settings: &Settings) -> Self {
        let grid = level.grid(settings.timing());
        let beat = |index: usize| Beat(index as i64 - first_beat as i64);
        let start = |section: &SongSection| grid.step_from_beat(beat(section.first_beat));
        let bar = level.beats_per_bar;
        let last_beat = level.tempo.beats_at(song.seconds - song.beats[first_beat].ms / 1000.0);
        let tail = beat(song.beats.len() + TAIL_BARS * bar as usize);
        let mut outline = Self {
            gap: solver::gap(&grid, settings),
            auto_walk: settings.auto_walk,
            cycle: Some(grid.steps_per_bar()).filter(|&steps| steps > 2).unwrap_or(4),
            sections: &song.sections,
            starts: song.sections.iter().map(start).collect(),
            salt: song.beats.len(),
            accents: Vec::new(),
            grid: grid.clone(),
        };
        let steps = (0..exit_step(&grid, last_beat.min(tail.0 as f64)).0).map(Step);
        outline.accents = steps.map(|step| outline.hear(step, song, first_beat)).collect();
        outline
    }

    /// The step on which the last gate opens on the exit.
    pub fn end(&self) -> Step {
        Step(self.accents.len() as i64)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        (0..self.end().0).map(Step)
    }

    /// `None` in a quiet part.
    pub fn accent(&self, step: Step) -> Option<f64> {
        *self.accents.get(usize::try_from(step.0).ok()?)?
    }

    /// The index of the section in which `step` falls.
    pub fn section_at(&self, step: Step) -> usize {
        self.starts.partition_point(|&start| start <= step).saturating_sub(1)
    }

    pub fn bar_at(&self, step: Step) -> u32 {
        self.grid.bars().place_of(self.grid.beat_of(step)).bar.max(0) as u32
    }

    /// Whether a gate can open on `step`.
    pub fn is_downbeat(&self, step: Step) -> bool {
        let bar = self.bar_at(step);
        bar > 0 && self.grid.bars().downbeat(bar) == self.grid.beat_of(step)
    }

    /// While the player is still finding the beat.
    pub fn is_opening(&self, step: Step) -> bool {
        self.bar_at(step) <= OPENING_BARS
    }

    fn hear(&self, step: Step, song: &Analysis, first_beat: usize) -> Option<f64> {
        let heard = |beat: i64| song.beats.get(usize::try_from(beat + first_beat as i64).ok()?);
        let (bars, bar, beat) = (self.grid.bars(), self.bar_at(step), self.grid.beat_of(step));
        let mut in_bar = (bars.downbeat(bar).0..bars.downbeat(bar + 1).0).filter_map(heard);
        let is_loud = self.sections[self.section_at(step)].decibels > QUIET_DECIBELS
            && in_bar.any(|beat| beat.decibels > QUIET_DECIBELS);
        let weight = match 2 * (bars.place_of(beat).place - 1) {
            0 => METRE,
            halves if halves == i64::from(bars.usual()) => METRE / 2.0,
            _ => 0.0,
        };
        heard(beat.0).filter(|_| is_loud).map(|beat| f64::from(beat.onset) + weight)
    }
}

/// The step of the last downbeat before the song's end, or the next where steps are so long that
/// it is nearer.
fn exit_step(grid: &Grid, last_beat: f64) -> Step {
    let bars = grid.bars();
    let last_step = grid.beat_of(grid.step_of(Beat(last_beat as i64 - 1)));
    let step = grid.step_from_beat(bars.downbeat(bars.place_of(last_step).bar.max(2) as u32));
    let beats_from_end = |step: Step| (last_beat - grid.beat_of(step).0 as f64).abs();
    let is_early = beats_from_end(step) > EARLY_BARS * f64::from(bars.usual());
    let next = grid.step_from_beat(bars.downbeat_from(grid.beat_of(step) + 1));
    if is_early && beats_from_end(next) < beats_from_end(step) { next } else { step }
}
