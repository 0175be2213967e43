//! What presses say of a person, from the tasks of a fitting or from real play.

use super::alignment::align;
use super::contacts::{self, Actuation, Habits};
use super::{BEAT_MS, FinishedTask, SLOW_STEP_MS, TaskKind};
use crate::beat::Beat;
use crate::recording::take::{Leg, Take};
use crate::rules::Judgement;
use crate::statistics::{median, quantile, spread};
use serde::Serialize;

/// Fewer timed presses than this say nothing.
const FEWEST_PRESSES: usize = 6;
/// This many at the person's own pace are enough without those on slow steps.
const AMPLE_PRESSES: usize = 36;
/// A press sooner than this after a cue was not an answer to it.
const QUICKEST_REACTION_MS: f64 = 100.0;
/// A shorter burst of presses does not show what can be kept up.
const SUSTAINED_MS: f64 = 2000.0;
/// Someone whose presses are usually more steps apart than this is not keeping up.
const KEEPING_UP: f64 = 1.25;

/// Whatever was not measured is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Measures {
    /// From a cue that could not be foreseen to the press.
    pub reaction_ms: Option<f64>,
    /// From a step to the press, with no offset taken off. Negative is early.
    pub lateness_ms: Option<f64>,
    /// The standard deviation of the lateness.
    pub spread_ms: Option<f64>,
    /// How many presses lateness and spread rest on.
    pub timed_presses: usize,
    /// The same two for the release, where it was timed apart from the press.
    pub release: Option<Accuracy>,
    /// How long a press lasts.
    pub press_ms: Option<f64>,
    /// From one press to the next, at the quickest.
    pub repeat_ms: Option<f64>,
    /// Whether they were asked to repeat quickly. In a level the steps set the repeat instead.
    pub repeat_tested: bool,
    /// The longest break in a chattering contact.
    pub bounce_ms: Option<f64>,
    /// The longest closing that was too slight to be a press.
    pub brush_ms: Option<f64>,
    /// The longest time from a press to an unmeant one that trailed it.
    pub tremor_ms: Option<f64>,
}

/// Where presses fall around their steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Accuracy {
    pub lateness_ms: f64,
    pub spread_ms: f64,
}

impl Accuracy {
    pub(super) fn of(errors: &[f64]) -> Option<Self> {
        let accuracy = Self { lateness_ms: median(errors)?, spread_ms: spread(errors)? };
        (errors.len() >= FEWEST_PRESSES).then_some(accuracy)
    }
}

impl Measures {
    pub fn of_take(take: &Take) -> Self {
        let legs = take.legs();
        let contacts: Vec<_> = legs.iter().map(|leg| contacts::of(&leg.edges)).collect();
        let step_ms = legs.iter().map(|leg| f64::from(leg.settings.min_step_ms));
        let habits = Habits::of(contacts.iter().map(Vec::as_slice).zip(step_ms));
        let repeats: Vec<_> = contacts.iter().flat_map(|it| intervals(&habits.meant(it))).collect();
        let errors: Vec<_> = timed_judgements(take)
            .map(|(leg, it)| it.placement.error.ms() + f64::from(leg.settings.offset_ms))
            .collect();
        Self { repeat_ms: quantile(&repeats, 0.1), ..Self::new(&habits, &errors) }
    }

    pub(super) fn of_attempts(attempts: &[FinishedTask], habits: &Habits) -> Self {
        let (mut reaction_ms, mut repeat_ms) = (None, None);
        // The presses that had a step, timed from it.
        let mut timed: Vec<(f64, Option<f64>)> = Vec::new();
        let errors = |timed: &[(f64, _)]| timed.iter().map(|&(ms, _)| ms).collect::<Vec<_>>();
        for FinishedTask { task, contacts } in attempts {
            let presses = habits.meant(contacts);
            let intervals = intervals(&presses);
            let sustained_ms =
                median(&intervals).filter(|_| intervals.iter().sum::<f64>() >= SUSTAINED_MS);
            match task.kind {
                TaskKind::Lone { ref cues } => reaction_ms = reaction(&presses, cues),
                TaskKind::Repeat => repeat_ms = sustained_ms,
                // The repeat promised more than they can do on the beat.
                TaskKind::Steps { pace } if falls_behind(sustained_ms, pace) => {
                    repeat_ms = sustained_ms;
                }
                TaskKind::Steps { pace } => {
                    let so_far = Accuracy::of(&errors(&timed));
                    let more = time_steps(&presses, task.beats / pace, pace, so_far);
                    if more.len() >= AMPLE_PRESSES {
                        timed.clear();
                    }
                    timed.extend(more);
                }
            }
        }
        let releases: Vec<_> = timed.iter().filter_map(|&(_, release)| release).collect();
        Self {
            reaction_ms,
            repeat_ms,
            repeat_tested: repeat_ms.is_some(),
            release: Accuracy::of(&releases),
            ..Self::new(habits, &errors(&timed))
        }
    }

    fn new(habits: &Habits, errors: &[f64]) -> Self {
        let accuracy = Accuracy::of(errors);
        let &Habits { press_ms, bounce_ms, brush_ms, tremor_ms } = habits;
        Self {
            lateness_ms: accuracy.map(|accuracy| accuracy.lateness_ms),
            spread_ms: accuracy.map(|accuracy| accuracy.spread_ms),
            timed_presses: errors.len(),
            press_ms,
            bounce_ms,
            brush_ms,
            tremor_ms,
            ..Self::default()
        }
    }

    /// Whether there were presses enough to measure anything. If not, settings that stay as they
    /// are have not been found to suit.
    pub fn saw_presses(&self) -> bool {
        *self != Self { timed_presses: self.timed_presses, ..Self::default() }
    }
}

/// The hits and misses of timed play, each with its leg.
pub(super) fn timed_judgements(take: &Take) -> impl Iterator<Item = (&Leg, &Judgement)> {
    take.judgements().filter(|(leg, Judgement { verdict, .. })| {
        !leg.settings.untimed && (verdict.is_hit() || verdict.is_miss())
    })
}

/// Someone who presses all the time has a press just after every cue, and has not reacted.
fn reaction(presses: &[Actuation], cues: &[Beat]) -> Option<f64> {
    let cues: Vec<_> = cues.iter().map(|cue| cue.0 as f64 * BEAT_MS).collect();
    let until = cues[1..].iter().copied().chain([f64::INFINITY]);
    let answers = cues.iter().zip(until).filter_map(|(cue, until)| {
        let in_time =
            |press: &&Actuation| (cue + QUICKEST_REACTION_MS..until).contains(&press.closed);
        Some(presses.iter().find(in_time)?.closed - cue)
    });
    let answers: Vec<_> = answers.collect();
    median(&answers).filter(|_| 2 * answers.len() > cues.len() && presses.len() <= 2 * cues.len())
}

fn falls_behind(interval_ms: Option<f64>, pace: i64) -> bool {
    let step_ms = pace as f64 * BEAT_MS;
    step_ms < SLOW_STEP_MS && interval_ms.is_some_and(|ms| ms > KEEPING_UP * step_ms)
}

/// The errors of the closing and opening of each press that has a step. Nothing, if a third of
/// the presses have none: out of many presses some are always near a step.
fn time_steps(
    presses: &[Actuation],
    steps: i64,
    pace: i64,
    so_far: Option<Accuracy>,
) -> Vec<(f64, Option<f64>)> {
    let step_ms = pace as f64 * BEAT_MS;
    // People can be far later than they can be early.
    let near = so_far.map_or(step_ms / 4.0, |accuracy| accuracy.lateness_ms);
    let after_count_in = presses.partition_point(|press| press.closed < near - 0.75 * step_ms);
    let presses = &presses[after_count_in..];
    let closings: Vec<_> = presses.iter().map(|press| press.closed).collect();
    let pairs = align(&closings, steps as usize, step_ms, near);
    if 3 * pairs.len() < 2 * presses.len() {
        return Vec::new();
    }
    let timed = |(index, error): (usize, f64)| {
        (error, presses[index].length().map(|length| error + length))
    };
    pairs.into_iter().map(timed).collect()
}

fn intervals(presses: &[Actuation]) -> Vec<f64> {
    presses.windows(2).map(|pair| pair[1].closed - pair[0].closed).collect()
}
