//! The presses in a log.

use super::Row;
use super::notes::LoggedRun;
use super::table::{Cells, LogColumn, LogError, Table};
use crate::beat::Sample;
use crate::level::Room;
use crate::rules::{Ignored, Judgement, Verdict};
use crate::switch::Press;

/// One verdict of each name.
const VERDICTS: [Verdict; 7] = {
    use Verdict::{Bounce, Early, Hop, Late, Return, Strike};
    [Hop, Strike, Bounce, Early, Late, Return, Verdict::Ignored(Ignored::RunOver)]
};

/// A row of a log. It has no level behind it, so it says only what was written down.
#[derive(Clone, Debug, PartialEq)]
pub struct Logged {
    pub at: Sample,
    pub error: Sample,
    /// As [`Verdict::name`] gives it.
    pub verdict: &'static str,
    /// Why it was ignored, or empty.
    pub reason: String,
    pub room: Option<Room>,
    pub stamped: String,
}

impl Logged {
    pub fn is_hit(&self) -> bool {
        verdict_named(self.verdict).is_some_and(Verdict::is_hit)
    }

    pub fn is_ignored(&self) -> bool {
        matches!(verdict_named(self.verdict), Some(Verdict::Ignored(_)))
    }

    pub fn is_miss(&self) -> bool {
        verdict_named(self.verdict).is_some_and(Verdict::is_miss)
    }
}

impl From<&Judgement> for Logged {
    fn from(judgement: &Judgement) -> Self {
        let Row { verdict, reason, .. } = judgement.into();
        Self {
            at: judgement.at,
            error: judgement.placement.error,
            verdict,
            reason: reason.into(),
            room: Some(judgement.room),
            stamped: String::new(),
        }
    }
}

/// The times in a `time_ms` column, in order, without the rows whose verdict is `ignored`.
pub fn read_run(bytes: &[u8]) -> Result<LoggedRun, LogError> {
    let table = Table::read(bytes)?;
    let (time, verdict) = (table.required("time_ms")?, table.column("verdict")?);
    let notes = table.column("for_judge")?;
    let mut presses = Vec::new();
    for row in table.rows() {
        let written = verdict.filter(|&column| !row.text(column).is_empty());
        let verdict = written.map(|column| verdict_in(&row, column)).transpose()?;
        if !matches!(verdict, Some(Verdict::Ignored(_))) {
            presses.push((Sample::from_ms(row.number(time)?), row));
        }
    }
    presses.sort_by_key(|&(at, _)| at);
    let mut run = LoggedRun::new();
    for (at, row) in presses {
        if let Some(column) = notes {
            let cause = "is not as the game wrote it; put it back, or remove the column";
            run.note(row.text(column)).ok_or_else(|| row.bad(column, cause))?;
        }
        run.press(at);
    }
    Ok(run)
}

/// The presses of [`read_run`] alone.
pub fn read_presses(bytes: &[u8]) -> Result<Vec<Press>, LogError> {
    let edges = read_run(bytes)?.legs.into_iter().flat_map(|leg| leg.edges);
    Ok(edges.filter(|edge| edge.closed).map(|edge| Press::at(edge.at)).collect())
}

/// Every row of a log that the game wrote, in order of time.
pub fn read_log(bytes: &[u8]) -> Result<Vec<Logged>, LogError> {
    let table = Table::read(bytes)?;
    let (time, error) = (table.required("time_ms")?, table.required("error_ms")?);
    let (verdict, reason) = (table.required("verdict")?, table.column("reason")?);
    let (room, stamped) = (table.column("room")?, table.column("stamped")?);
    let mut log = Vec::new();
    for row in table.rows() {
        let words = |column: Option<LogColumn>| {
            let text = column.map(|column| row.text(column)).unwrap_or_default();
            text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let room = room.filter(|&column| !row.text(column).is_empty());
        log.push(Logged {
            at: Sample::from_ms(row.number(time)?),
            error: Sample::from_ms(row.number(error)?),
            verdict: verdict_in(&row, verdict)?.name(),
            reason: words(reason),
            room: room.map(|column| room_in(&row, column)).transpose()?,
            stamped: words(stamped),
        });
    }
    log.sort_by_key(|row| row.at);
    Ok(log)
}

fn verdict_named(name: &str) -> Option<Verdict> {
    VERDICTS.into_iter().find(|verdict| verdict.name().eq_ignore_ascii_case(name))
}

/// A misspelt `ignored` would count as a press, so every verdict has to be one of ours.
fn verdict_in(row: &Cells, column: LogColumn) -> Result<Verdict, LogError> {
    let cause = || format!("is none of {}", VERDICTS.map(Verdict::name).join(", "));
    verdict_named(row.text(column)).ok_or_else(|| row.bad(column, &cause()))
}

fn room_in(row: &Cells, column: LogColumn) -> Result<Room, LogError> {
    let number = row.number(column)?;
    let room = Room(number as u32);
    (f64::from(room.0) == number).then_some(room).ok_or_else(|| row.bad(column, "is not a room"))
}
