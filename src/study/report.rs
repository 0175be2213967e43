//! What a player's runs say of them, for a tester or a therapist: one page, or a spreadsheet.
//!
//! Each replay or log becomes a `RunRecord`. A player's records are grouped into sessions, and
//! nothing is ever pooled across players.

mod markup;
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

use crate::recording::log::Logged;
use crate::recording::replay::{self, Replay, ReplayError};
use crate::text::text;
use crate::work::{self, Progress};
use markup::isolated;
use participant::Participant;
use record::RunRecord;

#[derive(Default)]
pub struct Report {
    records: Vec<RunRecord>,
    /// A sentence for each run that could not be played again.
    left_out: Vec<String>,
}

impl Report {
    /// A run that was carried on counts once. One whose level no longer opens is named in the
    /// report, so that it cannot keep the others from being seen.
    pub fn of(replays: &[Replay]) -> Self {
        work::finish(Self::in_steps(replays, &Progress::default()))
    }

    async fn in_steps(replays: &[Replay], progress: &Progress) -> Self {
        let (mut report, runs) = (Self::default(), replay::distinct(replays));
        for (index, replay) in runs.iter().enumerate() {
            progress.reach(index as f32 / runs.len() as f32).await;
            if let Err(error) = report.add_replay(replay) {
                let (level, cause) = (isolated(&replay.level_id), isolated(&error.to_string()));
                let date = replay.date.to_string();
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

    /// A log has no date, so logs are sessions in the order that they are added.
    pub fn add_log(&mut self, name: &str, log: Vec<Logged>) {
        self.records.push(RunRecord::of_log(name, log));
    }

    /// One page that needs no other file and runs no script.
    pub fn html(&self) -> String {
        work::finish(self.page(&Progress::default()))
    }

    async fn page(&self, progress: &Progress) -> String {
        page::whole(&Participant::all(&self.records), &self.left_out, progress).await
    }

    /// One row for each run.
    pub fn csv(&self) -> String {
        sheet::runs(&Participant::all(&self.records), &self.left_out)
    }

    /// Whether `bytes` are a report's own CSV, even one that a spreadsheet has saved again.
    pub fn is_sheet(bytes: &[u8]) -> bool {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let names = ["player", "session", "date_utc"];
        text.lines().next().is_some_and(|header| names.iter().all(|name| header.contains(name)))
    }

    /// One row for each closing of the switch.
    pub fn presses_csv(&self) -> String {
        sheet::presses(&Participant::all(&self.records))
    }
}

pub fn html(replays: &[Replay]) -> String {
    Report::of(replays).html()
}

pub async fn html_in_steps(replays: &[Replay], progress: &Progress) -> String {
    let report = Report::in_steps(replays, &progress.part(0.0..0.7)).await;
    report.page(&progress.part(0.7..1.0)).await
}

pub fn csv(replays: &[Replay]) -> String {
    Report::of(replays).csv()
}
