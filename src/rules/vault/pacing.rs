//! How long things take in a vault, and its windows.
//!
//! None of it depends on a player's offset or filters, so that a log is judged as it was played.
//! Instead, every player gets the time that a slow one needs. Balls land on beats, whatever steps
//! there are between them.

use crate::beat::{Grid, Placement, SAMPLE_RATE, Sample, Step, TICKS_PER_BEAT};

use super::WIDEST_AIM;

/// No two presses are asked for closer together than this.
pub const LEAST_GAP: Sample = Sample(SAMPLE_RATE * 3 / 2);
/// A press that arrives 1.2 s late still leaves time for the cue of the next landing.
pub const SHORTEST_FLIGHT: Sample = Sample(SAMPLE_RATE * 9 / 5);
/// Heights of the chamber in a second, unless another ball is waiting.
const TOP_SPEED: f64 = 2.2;
const LONGEST_ATTACK_SECONDS: f64 = 3.0;
/// The ball's fall is the lead-in that the eye gets.
const SHORTEST_FALL_SECONDS: f64 = 0.8;

#[derive(Clone, Copy)]
pub(super) struct Pacing<'a> {
    pub grid: &'a Grid,
}

impl Pacing<'_> {
    /// The first step on a beat that is at least `time` after `step`.
    pub fn after(self, step: Step, time: Sample) -> Step {
        self.grid.on_beat_from(self.grid.step_from(self.grid.sample_of(step) + time))
    }

    /// The soonest that a ball can have gone `heights` up and through the wall.
    pub fn soonest_out(self, start: f64, heights: f64) -> f64 {
        let seconds = (heights / TOP_SPEED).min(LONGEST_ATTACK_SECONDS);
        self.grid.steps_at(self.grid.sample_at(start) + Sample::from_seconds(seconds)).max(start)
    }

    /// The step on which a ball lands that was returned on `step`, and is `out` of the wall with
    /// `heights` to fall. A `slow` one takes at least a step more.
    pub fn landing(self, step: Step, out: f64, heights: f64, slow: bool) -> Step {
        let fall = Sample::from_seconds((heights / TOP_SPEED).max(SHORTEST_FALL_SECONDS));
        let fallen = self.grid.step_from(self.grid.sample_at(out) + fall);
        let soonest = fallen.max(step + 2).max(self.after(step, SHORTEST_FLIGHT));
        let usual = self.stressed(soonest);
        if slow { self.stressed(usual + ((usual.0 - step.0) / 3).max(1)) } else { usual }
    }

    /// The first strong beat from `soonest` on, where the bar has any.
    fn stressed(self, soonest: Step) -> Step {
        let per_beat = self.grid.steps_per_beat();
        let counts = self.grid.steps_per_bar() / per_beat;
        let stress = [2, 3].into_iter().find(|&every| counts > 2 && counts % every == 0);
        let mut step = self.grid.on_beat_from(soonest);
        while self.steps_into_bar(step) / per_beat % stress.unwrap_or(1) != 0 {
            step = self.grid.on_beat_from(step + 1);
        }
        step
    }

    /// The steps to leave out, in whole bars, so that a count-in after `now` leads to `next`.
    pub fn steps_to_skip(self, next: Step, now: Sample) -> i64 {
        // Only a long bar has a place that the usual one lacks.
        let place = |step| self.steps_into_bar(step) % self.grid.steps_per_bar();
        let mut step = self.grid.step_from(now + SHORTEST_FLIGHT);
        while self.grid.count_in(step) <= self.grid.beat_at(now) || place(step) != place(next) {
            step = step + 1;
        }
        step.0 - next.0
    }

    /// The first and last samples that hit a ball. A wide paddle doubles the window, as far as
    /// halfway to another ball's.
    pub fn window(self, landing: Step, wide: bool) -> (Sample, Sample) {
        let at = self.grid.sample_of(landing);
        let widened = |reach: Sample| match wide {
            true => (reach + reach).min(Sample(LEAST_GAP.0 / 2 - 1)).max(reach),
            false => reach,
        };
        (at - widened(at - self.grid.opens(landing)), at + widened(self.grid.closes(landing) - at))
    }

    pub fn place(self, press: Sample, landing: Step, wide: bool) -> Placement {
        let (at, (opens, closes)) = (self.grid.sample_of(landing), self.window(landing, wide));
        Placement {
            step: landing,
            error: press - at,
            reach: if press < at { at - opens } else { closes - at },
        }
    }

    fn steps_into_bar(self, step: Step) -> i64 {
        let tick = self.grid.tick_of(step);
        let beats = self.grid.bars().place_of(tick.beat()).place - 1;
        (beats * TICKS_PER_BEAT + tick.into_beat()) / self.grid.steps().stride()
    }
}

/// The window is cut into seven equal parts, one for each aim.
pub fn aim_of(Placement { error, reach, .. }: Placement) -> i8 {
    let (aims, reach) = (2 * i64::from(WIDEST_AIM) + 1, reach.0.max(1));
    (((aims * error.0.abs() + reach) / (2 * reach)).min(WIDEST_AIM.into()) * error.0.signum()) as i8
}
