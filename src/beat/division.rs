use super::{TICKS_PER_BEAT, Tick};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How a level's beats are cut into steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Division {
    pub steps_per_beat: u32,
    /// Where the second of two steps falls in the beat. Any other number of steps is even.
    pub swing: f64,
}

impl Division {
    pub const STEPS: RangeInclusive<u32> = 1..=4;
    pub const SWINGS: RangeInclusive<f64> = Self::EVEN..=0.75;
    pub const EVEN: f64 = 0.5;

    /// The ticks from one step to the next.
    pub fn stride(self) -> i64 {
        TICKS_PER_BEAT / i64::from(self.steps_per_beat)
    }

    /// The beats from beat 0 to when `tick` is played. Swing stretches the first half of each
    /// beat and squeezes the second.
    pub fn beats_to(self, tick: Tick) -> f64 {
        let halves = 2.0 * tick.into_beat() as f64 / TICKS_PER_BEAT as f64;
        let first = self.first_half();
        tick.beat().0 as f64 + halves.min(1.0) * first + (halves - 1.0).max(0.0) * (1.0 - first)
    }

    /// The shortest gap between two steps, as a share of an even one.
    pub fn squeeze(self) -> f64 {
        2.0 * (1.0 - self.first_half())
    }

    /// This and the coarser ones that leave its steps where they are, down to whole beats.
    pub(super) fn thinnings(self) -> impl Iterator<Item = Self> {
        let divides = move |steps: &u32| self.steps_per_beat.is_multiple_of(*steps);
        let coarser = (1..self.steps_per_beat).rev().filter(divides);
        [self]
            .into_iter()
            .chain(coarser.map(|steps| Self { steps_per_beat: steps, swing: Self::EVEN }))
    }

    fn first_half(self) -> f64 {
        if self.steps_per_beat == 2 { self.swing } else { Self::EVEN }
    }
}

impl Default for Division {
    fn default() -> Self {
        Self { steps_per_beat: 1, swing: Self::EVEN }
    }
}
