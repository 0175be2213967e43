//! What a player's runs say of them, for a tester or a therapist: one page, or a spreadsheet.
//!
//! Each replay or log becomes a `RunRecord`. A `Participant` has one player's records and
//! fittings, `page::SECTIONS` and `overview::POINTS` list what is said of them, and
//! nothing is ever pooled across players.

mod activities;
mod fitting_record;
mod fittings;
mod local_time;
mod markup;
mod overview;
mod page;
mod participant;
mod plot;
mod plots;
mod reasons;
mod record;
mod runs;
mod sheet;
#[cfg(test)]
mod tests;
mod timing;
mod trouble;

pub use fitting_record::FittingRecord;

use crate::recording::activity::ActivityRecord;
use crate::recording::log::Logged;
use crate::recording::replay::{self, Replay, ReplayError, Shelf};
use crate::text::text;
use crate::work::{self, Progress};
use markup::isolated;
use participant::Participant;
use record::RunRecord;

#[derive(Default)]
pub struct Report {
    records: Vec<RunRecord>,
    fittings: Vec<FittingRecord>,
    rounds: Vec<ActivityRecord>,
    /// A sentence for each run that could not be played again.
    left_out: Vec<String>,
}

impl Report {
    /// The page of all that a profile has kept, or `None` if that is nothing.
    pub async fn page_of(shelf: &Shelf, progress: &Progress) -> Option<String> {
        let replays = shelf.all_in_steps(&progress.part(0.0..0.4)).await;
        let mut report = Self::of(&replays, &progress.part(0.4..0.8)).await;
        let fittings = shelf.fittings().into_iter();
        report.fittings.extend(fittings.flat_map(|bytes| FittingRecord::from_bytes(&bytes)));
        report.rounds = shelf.activities();
        if report.players().is_empty() && report.left_out.is_empty() {
            return None;
        }
        Some(report.page(&progress.part(0.8..1.0)).await)
    }

    /// A run that was carried on counts once. One whose level no longer opens is named in the
    /// report, so that it cannot keep the others from being seen.
    async fn of(replays: &[Replay], progress: &Progress) -> Self {
        let (mut report, runs) = (Self::default(), replay::distinct(replays));
        for (index, replay) in runs.iter().enumerate() {
            progress.reach(index as f32 / runs.len() as f32).await;
            if let Err(error) = report.add_replay(replay) {
                let (level, cause) = (isolated(&replay.level_id), isolated(&error.to_string()));
                let date = local_time::date("whole", replay.date);
                report.left_out.push(text!(
                    "report-left-out",
                    level = level,
                    date = date,
                    cause = cause
                ));
            }
        }
        report
    }

    pub fn add_replay(&mut self, replay: &Replay) -> Result<(), ReplayError> {
        self.records.push(RunRecord::of_replay(replay)?);
        Ok(())
    }

    /// A copy of one that is there already adds nothing.
    pub fn add_fitting(&mut self, fitting: FittingRecord) {
        if !self.fittings.contains(&fitting) {
            self.fittings.push(fitting);
        }
    }

    /// Of two copies of a round of an activity, the longer counts.
    pub fn add_round(&mut self, round: ActivityRecord) {
        let is_it =
            |it: &&mut ActivityRecord| it.began == round.began && it.profile == round.profile;
        match self.rounds.iter_mut().find(is_it) {
            Some(copy) if copy.length_ms < round.length_ms => *copy = round,
            Some(_) => {}
            None => self.rounds.push(round),
        }
    }

    /// A log has no date, so logs are sessions in the order that they are added.
    pub fn add_log(&mut self, name: &str, log: Vec<Logged>) {
        self.records.push(RunRecord::of_log(name, log));
    }

    /// One page that needs no other file and runs no script.
    pub fn html(&self) -> String {
        work::finish(self.page(&Progress::default()))
    }

    async fn page(&self, progress: &Progress) -> String {
        page::whole(&self.players(), &self.left_out, progress).await
    }

    /// One row for each run, or as [`Self::activities_csv`] where there are only activities.
    pub fn csv(&self) -> String {
        match self.records.is_empty() && self.left_out.is_empty() && !self.rounds.is_empty() {
            true => self.activities_csv(),
            false => sheet::runs(&self.players(), &self.left_out),
        }
    }

    /// One row for each activity of First steps in each sitting.
    pub fn activities_csv(&self) -> String {
        sheet::activities(&self.players())
    }

    /// Whether `bytes` are a report's own CSV, even one that a spreadsheet has saved again.
    pub fn is_sheet(bytes: &[u8]) -> bool {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let names = ["player", "session", "date_utc"];
        text.lines().next().is_some_and(|header| names.iter().all(|name| header.contains(name)))
    }

    /// One row for each closing of the switch.
    pub fn presses_csv(&self) -> String {
        sheet::presses(&self.players())
    }

    fn players(&self) -> Vec<Participant<'_>> {
        Participant::all(&self.records, &self.fittings, &self.rounds)
    }
}
