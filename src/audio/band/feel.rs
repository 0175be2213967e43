//! Where the notes between the beats fall, so that they agree with a level's steps.

use crate::beat::{Division, TICKS_PER_BEAT, Tick};
use crate::level::theme::Cell;

const SIXTEENTH: i64 = TICKS_PER_BEAT / 4;

/// How one beat of one part is played.
#[derive(Clone, Copy)]
pub(super) struct Feel {
    eighths: Division,
    /// As a theme's `swing`.
    sixteenths: f32,
}

impl Feel {
    /// `beat` is the part's cells in it. Triplets are played as they are written.
    pub fn new(division: Division, theme_swing: f32, beat: &[Cell]) -> Self {
        let is_triplet = (0..).zip(beat).any(|(tick, cell)| tick % 3 != 0 && *cell != Cell::Hold);
        let (swing, sixteenths) = match division.steps_per_beat {
            _ if is_triplet => (Division::EVEN, 0.0),
            1 => (Division::EVEN, theme_swing),
            2 => (division.swing, 0.0),
            3 => (2.0 / 3.0, 0.0),
            _ => (Division::EVEN, 0.0),
        };
        Self { eighths: Division { steps_per_beat: 2, swing }, sixteenths }
    }

    /// The beats by which a note on `tick` comes later than it is written.
    pub fn delay(self, tick: i64) -> f32 {
        let is_swung = tick.rem_euclid(2 * SIXTEENTH) == SIXTEENTH;
        lateness(self.eighths, tick) + if is_swung { self.sixteenths / 4.0 } else { 0.0 }
    }

    /// The beats that `ticks` last, from `tick` on.
    pub fn length(self, tick: i64, ticks: i64) -> f32 {
        (self.eighths.beats_to(Tick(tick + ticks)) - self.eighths.beats_to(Tick(tick))) as f32
    }
}

/// The beats by which `division` plays `tick` late.
pub(super) fn lateness(division: Division, tick: i64) -> f32 {
    let tick = Tick(Tick(tick).into_beat());
    (division.beats_to(tick) - Division::default().beats_to(tick)) as f32
}
