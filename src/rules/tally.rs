//! The counts of a run, and the score and stars that follow from them.

use crate::level::Level;
use bevy::ecs::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    OutOfHearts,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub ending: Option<Ending>,
    /// The last step's index + 1, less the steps that `untimed` waited and those at shut gates.
    pub steps: i64,
    pub hits: u32,
    pub perfects: u32,
    pub misses: u32,
    pub damage: u32,
    pub gems: u32,
    pub bonus: i64,
    /// Hits since the last miss or damage.
    pub streak: u32,
    pub best_streak: u32,
    pub flights: u32,
    /// For a run with flights: whether it met half of the hazards that the solver clears. `None`
    /// until it is told that number, by [`super::Run::measure_against`].
    pub met_enough: Option<bool>,
}

impl Tally {
    pub fn finished(&self) -> bool {
        self.ending == Some(Ending::Finished)
    }

    /// Hits as a share of hits and misses; 1 before the first.
    pub fn accuracy(&self) -> f64 {
        match self.hits + self.misses {
            0 => 1.0,
            presses => f64::from(self.hits) / f64::from(presses),
        }
    }

    /// Only a finished run scores: stopping early would otherwise save steps.
    pub fn score(&self, level: &Level) -> i64 {
        if !self.finished() {
            return 0;
        }
        let cost = i128::from(self.damage) * i128::from(level.damage_cost);
        let points = (i128::from(level.budget - self.steps + self.bonus) - cost).max(0);
        let presses = i128::from(self.hits + self.misses).max(1);
        ((2 * points * i128::from(self.hits) + presses) / (2 * presses)) as i64
    }

    /// Finished; finished with no damage; finished with 90% accuracy. The last two cannot be had
    /// by being flown past most of the level.
    pub fn stars(&self) -> [bool; 3] {
        let accurate = u64::from(self.hits) >= 9 * u64::from(self.misses);
        let took_part = self.flights == 0 || self.met_enough == Some(true);
        [true, took_part && self.damage == 0, took_part && accurate]
            .map(|earned| earned && self.finished())
    }
}
