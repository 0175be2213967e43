//! Fitting a task at a time, between levels. Each round proposes afresh from all that is known, so
//! a generous first guess gives way to a measure.

use super::proposal::{allow_for_untried_timing, fit_guide, set};
use super::{Fitting, Measures, propose};
use crate::beat::Sample;
use crate::profile::settings::Setting;
use crate::profile::{Rounds, Settings};
use crate::switch::Edge;

impl Fitting {
    /// Takes up `rounds` where they stand. The first is shorter than in a whole fitting.
    pub fn after(rounds: &Rounds) -> Self {
        let mut fitting = Self { in_rounds: true, ..Self::default() };
        for round in &rounds.edges {
            let edge =
                |&(ms, closed)| Edge { at: Sample::from_ms(ms as f64), closed, excused: false };
            fitting.finish_task(&Vec::from_iter(round.iter().map(edge)));
        }
        fitting
    }
}

pub fn add_round(rounds: &mut Rounds, edges: &[Edge]) {
    rounds
        .edges
        .push(edges.iter().map(|edge| (edge.at.ms().round() as i64, edge.closed)).collect());
}

/// As [`propose`], in place of what earlier rounds proposed, and with room for any timing until
/// that has been measured.
pub fn propose_afresh(measures: &Measures, current: &Settings, rounds: &Rounds) -> Settings {
    let says_how_quick = measures.lateness_ms.or(measures.reaction_ms).is_some();
    let mut base = current.clone();
    for (name, &(before, made)) in rounds.changed.iter().filter(|_| says_how_quick) {
        // What someone has since set by hand is theirs.
        if let Some(setting) = Setting::named(name).ok().filter(|it| it.get(current) == made) {
            set(&mut base, setting.name, before);
        }
    }
    let mut settings = propose(measures, &base);
    allow_for_untried_timing(measures, &mut settings);
    fit_guide(&base, &mut settings);
    settings
}

/// Notes that a round's proposal has made `before` into `after`.
pub fn note_changes(rounds: &mut Rounds, before: &Settings, after: &Settings) {
    for setting in after.differences(before) {
        let (old, new) = (setting.get(before), setting.get(after));
        let earlier = rounds.changed.get(setting.name).filter(|&&(_, made)| made == old);
        let first = earlier.map_or(old, |&(first, _)| first);
        rounds.changed.insert(setting.name.into(), (first, new));
    }
}
