//! A run's result, as the results page, the report and the commands give it.

use super::log::Row;
use crate::rules::Run;
use crate::text::text;
use serde::Serialize;
use std::fmt;

#[derive(Debug, PartialEq, Serialize)]
pub struct Summary {
    /// Played to its end, which in Endless is the last heart.
    pub finished: bool,
    /// It has no stars then, and its score starts from the room reached.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub endless: bool,
    #[serde(skip)]
    pub room: u32,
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
            finished: tally.ending.is_some(),
            endless: run.level().hearts.is_some(),
            room: run.player().room.0,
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

    /// How it ended, in a few words.
    pub fn ending(&self) -> String {
        match (self.endless, self.finished) {
            (true, true) => text!("summary-endless-over", room = self.room),
            (true, false) => text!("summary-endless-left", room = self.room),
            (false, true) => text!("summary-finished", stars = self.stars),
            (false, false) => text!("summary-unfinished"),
        }
    }

    pub fn score_figure(&self) -> (String, String) {
        (text!("summary-score"), number(self.score))
    }

    /// Names and values, in the order that a player wants them. Accuracy is rounded down, so
    /// that 90% on the screen always has its star.
    pub fn figures(&self) -> Vec<(String, String)> {
        let percent = (self.accuracy * 100.0 + 1e-9).floor();
        vec![
            self.score_figure(),
            (text!("summary-steps"), number(self.steps)),
            (text!("summary-hits"), number(self.hits.into())),
            (text!("summary-misses"), number(self.misses.into())),
            (text!("summary-accuracy"), text!("summary-percent", percent = percent)),
            (text!("summary-damage"), number(self.damage.into())),
        ]
    }
}

fn number(number: i64) -> String {
    text!("summary-number", number = number)
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.ending())?;
        self.figures().iter().try_for_each(|(name, value)| write!(f, "\n{name:<10}{value}"))
    }
}
