//! When a press would hit a ball, and with what aim.

use super::Rally;
use super::pacing::{SHORTEST_FLIGHT, aim_of};
use crate::beat::{Sample, Step};
use crate::rules::components::Terms;

impl Rally {
    pub(in crate::rules) fn ball_window(&self, terms: &Terms) -> Option<(Step, (Sample, Sample))> {
        let (landing, wide) = self.next_ball()?;
        Some((landing, terms.pacing().window(landing, wide)))
    }

    /// A ball that waits is asked for only as often as one could land, so a press that arrives
    /// late is not asked for twice.
    pub(in crate::rules) fn openings(&self, from: Step, terms: &Terms) -> u128 {
        let waits = if terms.untimed { self.next_press() } else { self.serve() };
        let waits = waits.map(|since| {
            (since, (terms.pacing().after(since, SHORTEST_FLIGHT).0 - since.0).max(2))
        });
        let is_open = |step: Step| match waits {
            Some((since, every)) => since <= step && (step.0 - since.0) % every == 0,
            None => self.landings().any(|landing| landing == step),
        };
        (0..128).filter(|&ahead| is_open(from + ahead)).map(|ahead| 1 << ahead).sum()
    }

    pub(in crate::rules) fn aim_at(&self, at: Sample, terms: &Terms) -> Option<i8> {
        let placement = self.place(at, terms.pacing())?;
        placement.is_hit().then(|| aim_of(placement))
    }
}
