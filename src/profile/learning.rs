//! How far a player has got with being shown the game, and with being fitted to it in rounds.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The demonstrations that have been given.
    pub shown: BTreeSet<String>,
    pub rounds: Rounds,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rounds {
    /// For each round so far, when the switch moved in ms, and whether it closed.
    pub edges: Vec<Vec<(i64, bool)>>,
    /// Each setting that a round has changed: what it was before the first, and what it was made.
    pub changed: BTreeMap<String, (f64, f64)>,
    /// They were finished or stopped, and their edges are no longer kept.
    pub over: bool,
}

impl Learning {
    pub(super) fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// Takes the rounds that have got further, or `newer`'s if neither has.
    pub(super) fn merge(&mut self, newer: &Self) {
        self.shown.extend(newer.shown.iter().cloned());
        let reach = |rounds: &Rounds| (rounds.over, rounds.edges.len());
        if reach(&newer.rounds) >= reach(&self.rounds) {
            self.rounds = newer.rounds.clone();
        }
    }
}

impl Rounds {
    pub fn is_under_way(&self) -> bool {
        !self.over && !self.edges.is_empty()
    }

    pub fn end(&mut self) {
        (self.over, self.edges) = (true, Vec::new());
    }
}
