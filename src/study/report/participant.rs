//! A player's runs, in sessions, and the figures of several runs together.

use super::fitting_record::FittingRecord;
use super::local_time::date;
use super::markup::isolated;
use super::record::{FEWEST_PRESSES, RecordedPress, RunRecord, timing_of};
use crate::profile::Settings;
use crate::recording::activity::ActivityRecord;
use crate::statistics::median;
use crate::study::fitting::{Measures, propose};
use jiff::Timestamp;
use std::collections::BTreeMap;

/// A longer break than this starts a new session.
const LONGEST_BREAK_S: f64 = 3600.0;
/// People improve, so settings are proposed from just enough of the latest runs.
const PRESSES_TO_PROPOSE: usize = 150;

/// Their runs and fittings are oldest first. They may have none of either.
#[derive(Default)]
pub struct Participant<'a> {
    /// `None` for logs, which do not say whose they are.
    pub name: Option<&'a str>,
    records: Vec<&'a RunRecord>,
    pub fittings: Vec<&'a FittingRecord>,
    /// Of the activities of First steps.
    pub rounds: Vec<&'a ActivityRecord>,
}

/// By name, with logs last.
#[derive(Default)]
struct Roll<'a>(BTreeMap<(bool, Option<&'a str>), Participant<'a>>);

impl<'a> Roll<'a> {
    fn entry(&mut self, name: Option<&'a str>) -> &mut Participant<'a> {
        self.0.entry((name.is_none(), name)).or_insert(Participant { name, ..Default::default() })
    }
}

impl<'a> Participant<'a> {
    pub fn all(
        records: &'a [RunRecord],
        fittings: &'a [FittingRecord],
        rounds: &'a [ActivityRecord],
    ) -> Vec<Self> {
        let mut roll = Roll::default();
        records.iter().for_each(|it| roll.entry(it.player.as_deref()).records.push(it));
        fittings.iter().for_each(|it| roll.entry(Some(&it.profile)).fittings.push(it));
        rounds.iter().for_each(|it| roll.entry(Some(&it.profile)).rounds.push(it));
        let in_order = |mut player: Self| {
            player.records.sort_by_key(|record| record.date);
            player.fittings.sort_by_key(|fitting| fitting.date);
            player.rounds.sort_by_key(|round| round.began);
            player
        };
        roll.0.into_values().map(in_order).collect()
    }

    /// The first and last dates of anything of theirs.
    pub fn period(&self) -> Option<(Timestamp, Timestamp)> {
        let runs = self.records.iter().filter_map(|record| record.date);
        let dates = runs.chain(self.fittings.iter().map(|fitting| fitting.date));
        let dates = dates.chain(self.rounds.iter().map(|round| round.date()));
        dates.clone().min().zip(dates.max())
    }

    /// A figure and its date, from the latest fitting that measured it.
    pub fn fitted(&self, measure: fn(&FittingRecord) -> Option<f64>) -> Option<(Timestamp, f64)> {
        self.fittings.iter().rev().find_map(|it| Some((it.date, measure(it)?)))
    }

    pub fn runs(&self) -> Runs<'_> {
        Runs(&self.records)
    }

    pub fn sessions(&self) -> Vec<Runs<'_>> {
        let follows = |before: &&RunRecord, next: &&RunRecord| {
            before.date.zip(next.date).is_some_and(|(before, end)| {
                end.duration_since(before).as_secs_f64() - next.seconds() <= LONGEST_BREAK_S
            })
        };
        self.records.chunk_by(follows).map(Runs).collect()
    }

    /// The latest runs, as many as it takes to have enough presses.
    pub fn lately(&self) -> Runs<'_> {
        let mut presses = 0;
        let first = self.records.iter().rposition(|record| {
            presses += record.measures.timed_presses;
            presses >= PRESSES_TO_PROPOSE
        });
        Runs(&self.records[first.unwrap_or(0)..])
    }
}

/// Some runs of one player, oldest first.
#[derive(Clone, Copy)]
pub struct Runs<'a>(pub &'a [&'a RunRecord]);

impl<'a> Runs<'a> {
    pub fn presses(self) -> impl Iterator<Item = &'a RecordedPress> {
        self.0.iter().flat_map(|record| &record.presses)
    }

    pub fn timed(self) -> impl Iterator<Item = &'a RecordedPress> {
        self.presses().filter(|press| press.lateness_ms.is_some())
    }

    /// Hits as a percentage of timed presses, rounded down as the game rounds it.
    pub fn hit_percent(self) -> Option<usize> {
        (100 * self.timed().filter(|press| press.row.is_hit()).count())
            .checked_div(self.timed().count())
    }

    /// What the runs tell of the person, which leaves out the timing of any that was too quick
    /// to measure it.
    pub fn measures(self) -> Measures {
        let Measures { lateness_ms, spread_ms, timed_presses, .. } = timing_of(self.telling());
        Measures { lateness_ms, spread_ms, timed_presses, ..self.as_played() }
    }

    fn telling(self) -> impl Iterator<Item = &'a RecordedPress> {
        self.0.iter().filter(|record| !record.fills_steps).flat_map(|record| &record.presses)
    }

    /// Lateness and spread are of all the presses together. The rest are the middle run's, and a
    /// habit counts only if half of the runs show it.
    pub fn as_played(self) -> Measures {
        let middle = |least_runs: usize, measure: fn(&Measures) -> Option<f64>| {
            let values: Vec<_> = self.0.iter().filter_map(|run| measure(&run.measures)).collect();
            median(&values).filter(|_| values.len() >= least_runs)
        };
        let half = self.0.len().div_ceil(2);
        Measures {
            press_ms: middle(1, |measures| measures.press_ms),
            repeat_ms: middle(1, |measures| measures.repeat_ms),
            bounce_ms: middle(half, |measures| measures.bounce_ms),
            brush_ms: middle(half, |measures| measures.brush_ms),
            tremor_ms: middle(half, |measures| measures.tremor_ms),
            ..timing_of(self.presses())
        }
    }

    /// How much later the last third of the presses came than the first third.
    pub fn drift_ms(self) -> Option<f64> {
        let lateness: Vec<_> = self.telling().filter_map(|press| press.lateness_ms).collect();
        let third = Some(lateness.len() / 3).filter(|&third| third >= FEWEST_PRESSES)?;
        Some(median(&lateness[lateness.len() - third..])? - median(&lateness[..third])?)
    }

    /// The settings last played with, and what fitting makes of them. The defaults stand in for
    /// those of a log.
    pub fn proposal(self) -> (Settings, Settings) {
        let last = self.0.last().and_then(|record| record.settings.last());
        let current = last.cloned().unwrap_or_default();
        let proposed = propose(&self.as_played(), &current);
        (current, proposed)
    }

    /// The first run's date, or the log's name.
    pub fn label(self) -> String {
        let first = self.0[0];
        first.date.map_or_else(|| isolated(&first.title), |ended| date("whole", ended))
    }
}
