//! Marks of mastery, beyond the stars.

use super::Run;
use crate::text::text;
use strum::{EnumIter, IntoStaticStr};

/// Profiles store the names, so they stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    /// The fewest steps, with no damage.
    Par,
    Gems,
    Perfect,
    /// No damage, with the guide off all the way.
    Unguided,
}

impl Medal {
    pub fn label(self) -> String {
        let name: &str = self.into();
        text!("medal-{name}")
    }
}

impl Run {
    /// The medals on offer, and whether each was won, which none is after a flight.
    /// `par` is the solver's fewest steps.
    pub fn medals(&self, par: Option<i64>) -> Vec<(Medal, bool)> {
        let (tally, gems) = (self.tally(), self.level().gems());
        // With waiting not counted, none but the gems would be a feat.
        let timed = self.is_timed_throughout;
        let offered = [
            par.filter(|_| timed).map(|par| (Medal::Par, tally.damage == 0 && tally.steps <= par)),
            (gems > 0).then_some((Medal::Gems, tally.gems == gems)),
            timed.then_some((Medal::Perfect, tally.misses == 0 && tally.perfects == tally.hits)),
            timed.then_some((Medal::Unguided, tally.damage == 0 && self.is_unguided_throughout)),
        ];
        let offered = offered.into_iter().flatten().filter(|_| tally.finished());
        offered.map(|(medal, is_earned)| (medal, is_earned && tally.flights == 0)).collect()
    }
}
