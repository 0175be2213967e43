//! Simulated players. They make raw closings and openings of a switch, which go through the real
//! filters, rules and fitting; nothing here judges a press.
//!
//! A [`SimulatedPlayer`] is a list of traits. A `Hand` turns the wish to press into edges, and
//! `playing` decides when to wish it. Everything follows from a seed, by the same arithmetic on
//! every platform.

#[cfg(test)]
mod endless_tests;
mod hand;
mod player;
mod playing;
mod reading;
mod results;
#[cfg(test)]
mod tests;

pub use player::{EXAMPLES, Example, SimulatedPlayer};
pub use playing::Played;
pub use results::{HardRoom, Results, Totals, kind_of};

use super::fitting::{BPM, Fitting, Measures, Task, TaskKind};
use crate::beat::{Beat, Sample, TempoMap};
use crate::level::Level;
use crate::profile::Settings;
use crate::switch::Edge;
use hand::Hand;
use std::sync::Arc;

/// Runs are numbered from 0, and each has its own stream of chance. Fitting has this one.
const FITTING_STREAM: u64 = u64::MAX;

impl SimulatedPlayer {
    /// Plays `level` until it is finished or the player gives up. Each `run` of a `seed` is
    /// independent of the others.
    pub fn play(&self, level: &Arc<Level>, settings: &Settings, seed: u64, run: u64) -> Played {
        self.play_picking(level, settings, seed, run, 0)
    }

    /// The same, taking the second relic at shrine `n` if bit `n` of `picks` is set.
    pub fn play_picking(
        &self,
        level: &Arc<Level>,
        settings: &Settings,
        seed: u64,
        run: u64,
        picks: u64,
    ) -> Played {
        playing::play(level.clone(), settings, Hand::new(self, seed, run), picks)
    }

    /// Goes through the tasks of a fitting.
    pub fn fit(&self, seed: u64) -> Measures {
        self.go_through(Fitting::default(), seed).pop().expect("a fitting has tasks")
    }

    /// What is known after each of the tasks that are left.
    pub fn go_through(&self, mut fitting: Fitting, seed: u64) -> Vec<Measures> {
        let mut hand = Hand::new(self, seed, FITTING_STREAM);
        let next = || {
            let task = fitting.task()?;
            fitting.finish_task(&perform(&task, &mut hand));
            Some(fitting.measures())
        };
        std::iter::from_fn(next).collect()
    }
}

fn perform(task: &Task, hand: &mut Hand) -> Vec<Edge> {
    let tempo = TempoMap::steady(BPM);
    let end = tempo.sample_of(Beat(task.beats));
    let mut edges = Vec::new();
    hand.rest();
    match task.kind {
        TaskKind::Lone { ref cues } => {
            for &cue in cues {
                edges.extend(hand.answer(tempo.sample_of(cue)));
            }
        }
        TaskKind::Steps { pace } => {
            for step in 0..task.beats / pace {
                edges.extend(hand.press_on(tempo.sample_of(Beat(step * pace))));
            }
        }
        TaskKind::Repeat => {
            edges.extend(hand.answer(Sample(0)));
            while hand.ready() < end {
                edges.extend(hand.repeat());
            }
        }
    }
    edges.retain(|edge| edge.at < end);
    edges
}
