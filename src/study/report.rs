//! What a player's runs say of them, for a tester or a therapist: one page, or a spreadsheet.
//!
//! Each replay or log becomes a `Record`. A player's records are grouped into sessions, and
//! nothing is ever pooled across players.

mod markup;
mod page;
mod player;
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
use player::Player;
use record::Record;

#[derive(Default)]
pub struct Report {
    records: Vec<Record>,
    /// A sentence for each run that could not be played again.
    left_out: Vec<String>,
}

impl Report {
    /// A run that was carried on counts once. One whose level no longer opens is named in the
    /// report, so that it cannot keep the others from being seen.
    pub fn of(replays: &[Replay]) -> Self {
        let mut report = Self::default();
        for replay in replay::distinct(replays) {
            if let Err(error) = report.add_replay(replay) {
                let Replay { level_id, date, .. } = replay;
                report
                    .left_out
                    .push(format!("The run of {level_id} at {date} is left out: {error}"));
            }
        }
        report
    }

    pub fn add_replay(&mut self, replay: &Replay) -> Result<(), ReplayError> {
        self.records.push(Record::of_replay(replay)?);
        Ok(())
    }

    /// A log has no date, so logs are sessions in the order that they are added.
    pub fn add_log(&mut self, name: &str, log: Vec<Logged>) {
        self.records.push(Record::of_log(name, log));
    }

    /// One page that needs no other file and runs no script.
    pub fn html(&self) -> String {
        page::whole(&Player::all(&self.records), &self.left_out)
    }

    /// One row for each run.
    pub fn csv(&self) -> String {
        sheet::runs(&Player::all(&self.records), &self.left_out)
    }

    /// Whether `bytes` are a report's own CSV, even one that a spreadsheet has saved again.
    pub fn is_sheet(bytes: &[u8]) -> bool {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let names = ["player", "session", "date_utc"];
        text.lines().next().is_some_and(|header| names.iter().all(|name| header.contains(name)))
    }

    /// One row for each closing of the switch.
    pub fn presses_csv(&self) -> String {
        sheet::presses(&Player::all(&self.records))
    }
}

pub fn html(replays: &[Replay]) -> String {
    Report::of(replays).html()
}

pub fn csv(replays: &[Replay]) -> String {
    Report::of(replays).csv()
}
