//! A run's result, as `judge` and `replay` print it.

use super::log::Row;
use crate::rules::Run;
use serde::Serialize;
use std::fmt;

#[derive(Debug, PartialEq, Serialize)]
pub struct Summary {
    pub finished: bool,
    pub steps: i64,
    pub hits: u32,
    pub misses: u32,
    pub accuracy: f64,
    pub damage: u32,
    pub gems: u32,
    pub score: i64,
    pub stars: usize,
    pub presses: Vec<Row>,
}

impl Summary {
    pub fn of(run: &Run) -> Self {
        let tally = run.tally();
        Self {
            finished: tally.finished(),
            steps: tally.steps,
            hits: tally.hits,
            misses: tally.misses,
            accuracy: tally.accuracy(),
            damage: tally.damage,
            gems: tally.gems,
            score: run.score(),
            stars: tally.stars().into_iter().filter(|&won| won).count(),
            presses: run.judgements().map(Row::from).collect(),
        }
    }

    /// Names and values, in the order that a player wants them. Accuracy is rounded down, so
    /// that 90% on the screen always has its star.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Score", self.score.to_string()),
            ("Steps", self.steps.to_string()),
            ("Hits", self.hits.to_string()),
            ("Misses", self.misses.to_string()),
            ("Accuracy", format!("{}%", (self.accuracy * 100.0 + 1e-9).floor())),
            ("Damage", self.damage.to_string()),
        ]
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.finished {
            write!(f, "Finished, with {} of 3 stars", self.stars)?;
        } else {
            write!(f, "Not finished")?;
        }
        self.figures().iter().try_for_each(|(name, value)| write!(f, "\n{name:<10}{value}"))
    }
}
