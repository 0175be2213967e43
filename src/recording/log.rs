//! The press log: one CSV row for each closing of the switch.

mod notes;
mod number;
mod read;
mod table;
#[cfg(test)]
mod tests;

pub use notes::{LoggedRun, assignments, noted};
pub use read::{Logged, read_log, read_presses, read_run};
pub use table::{LogError, MOST_MIB};

use crate::beat::Sample;
use crate::rules::{Judgement, Verdict};
use serde::Serialize;
use std::io::{self, Write};

/// No run lasts a year. The bound keeps arithmetic on times from a file far from overflow.
pub const LONGEST_RUN: Sample = Sample(365 * 24 * 3600 * crate::beat::SAMPLE_RATE);

/// In the `stamped` column, for a press that the bot or a replay made.
pub const SCRIPTED: &str = "script";

/// A judgement as the log and `judge --json` give it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    /// Run time, the offset already taken off.
    pub time_ms: f64,
    pub step: i64,
    /// Negative is early.
    pub error_ms: f64,
    pub verdict: &'static str,
    /// Why it was ignored.
    pub reason: &'static str,
    pub perfect: bool,
    /// Where the player stood.
    pub room: u32,
}

impl From<&Judgement> for Row {
    fn from(judgement: &Judgement) -> Self {
        Self {
            time_ms: written_ms(judgement.at),
            step: judgement.placement.step.0,
            error_ms: written_ms(judgement.placement.error),
            verdict: judgement.verdict.name(),
            reason: match judgement.verdict {
                Verdict::Ignored(why) => why.reason(),
                _ => "",
            },
            perfect: judgement.perfect,
            room: judgement.room.0,
        }
    }
}

/// Three decimals are finer than a sample, so the very sample can be read back.
pub fn written_ms(time: Sample) -> f64 {
    (time.ms() * 1000.0).round() / 1000.0
}

/// Writes each row as it happens, so that a log is whole however the game ends.
pub struct LogWriter<W: Write>(csv::Writer<W>);

impl<W: Write> LogWriter<W> {
    pub fn new(to: W) -> io::Result<Self> {
        let mut writer = Self(csv::Writer::from_writer(to));
        writer.row([
            "time_ms",
            "step",
            "error_ms",
            "verdict",
            "reason",
            "perfect",
            "room",
            "stamped",
            "frame_ms",
            "for_judge",
        ])?;
        Ok(writer)
    }

    /// `stamped` says where the press's time came from, and `frame_ms` when its frame began.
    /// `notes` are those of [`noted`].
    pub fn write(
        &mut self,
        judgement: &Judgement,
        stamped: &str,
        frame_ms: Option<f64>,
        notes: &str,
    ) -> io::Result<()> {
        let Row { time_ms, step, error_ms, verdict, reason, perfect, room } = judgement.into();
        self.row([
            &format!("{time_ms:.3}"),
            &step.to_string(),
            &format!("{error_ms:.3}"),
            verdict,
            reason,
            &perfect.to_string(),
            &room.to_string(),
            stamped,
            &frame_ms.map(|ms| format!("{ms:.1}")).unwrap_or_default(),
            notes,
        ])
    }

    fn row(&mut self, cells: [&str; 10]) -> io::Result<()> {
        self.0.write_record(cells)?;
        self.0.flush()
    }
}
