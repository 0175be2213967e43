//! The report as CSV.

use super::activities::{self, Observed};
use super::fitting_record::FittingRecord;
use super::markup::ISOLATES;
use super::participant::{Participant, Runs};
use super::reasons;
use super::record::{RecordedPress, RunRecord};
use crate::profile::settings;
use crate::recording::log::{assignments, written_ms};
use jiff::Timestamp;

type SheetRow = Vec<(String, SheetCell)>;

enum SheetCell {
    Text(String),
    Number(Option<f64>),
}

fn text(name: &str, value: impl Into<String>) -> (String, SheetCell) {
    (name.into(), SheetCell::Text(value.into()))
}

fn number(name: &str, value: impl Into<Option<f64>>) -> (String, SheetCell) {
    (name.into(), SheetCell::Number(value.into()))
}

pub fn runs(players: &[Participant], left_out: &[String]) -> String {
    let absent = left_out.iter().map(|why| {
        let mut line = run_line(
            0,
            &RunRecord { warning: Some(why.replace(ISOLATES, "")), ..RunRecord::default() },
            &[],
        );
        for (_, cell) in &mut line {
            if let SheetCell::Number(number) = cell {
                *number = None;
            }
        }
        line
    });
    let lines = players.iter().flat_map(|player| {
        numbered(player).map(|(session, record)| run_line(session, record, &player.fittings))
    });
    write(run_line(0, &RunRecord::default(), &[]), lines.chain(absent))
}

pub fn presses(players: &[Participant]) -> String {
    let lines = players.iter().flat_map(numbered).flat_map(|(session, record)| {
        record.presses.iter().map(move |press| press_line(session, record, Some(press)))
    });
    write(press_line(0, &RunRecord::default(), None), lines)
}

pub fn activities(players: &[Participant]) -> String {
    let lines = players.iter().flat_map(|player| {
        activities::tried(player).into_iter().flat_map(|(activity, sittings)| {
            let name = player.name.unwrap_or_default();
            (1..).zip(sittings).map(move |(n, it)| activity_line(name, n, activity.into(), &it))
        })
    });
    write(activity_line("", 0, "", &Observed::default()), lines)
}

fn activity_line(player: &str, session: usize, activity: &str, sitting: &Observed) -> SheetRow {
    let tenths =
        |name, value: Option<f64>| number(name, value.map(|it| (it * 10.0).round() / 10.0));
    let percent = |name, share: Option<f64>| tenths(name, share.map(|it| 100.0 * it));
    let choices = sitting.choices().into_iter();
    let choices = choices.map(|(name, (times, _))| format!("{}: {times}", name.unwrap_or("blank")));
    vec![
        text("player", player),
        number("session", session as f64),
        text("date_utc", utc(sitting.date)),
        text("activity", activity),
        tenths("seconds", Some(sitting.ms / 1000.0)),
        number("presses", sitting.presses as f64),
        tenths("presses_a_minute", sitting.presses_a_minute()),
        tenths("time_to_press_ms", sitting.answer_ms()),
        percent("in_reward_or_wait_percent", sitting.idle_share()),
        percent("by_chance_percent", sitting.chance_share()),
        number("prompts", sitting.prompts as f64),
        text("choices", Vec::from_iter(choices).join(" | ")),
    ]
}

fn utc(date: Timestamp) -> String {
    date.strftime("%Y-%m-%d %H:%M:%S").to_string()
}

/// Every run, with the number of its session.
fn numbered<'a>(player: &'a Participant) -> impl Iterator<Item = (usize, &'a RunRecord)> {
    let sessions = (1..).zip(player.sessions());
    sessions.flat_map(|(number, session)| session.0.iter().map(move |&record| (number, record)))
}

fn identity(session: usize, record: &RunRecord) -> SheetRow {
    let date = record.date.map(utc);
    vec![
        text("player", record.player.clone().unwrap_or_default()),
        number("session", session as f64),
        text("date_utc", date.unwrap_or_default()),
        text("level", &record.title),
    ]
}

fn run_line(session: usize, record: &RunRecord, fittings: &[&FittingRecord]) -> SheetRow {
    let alone = [record];
    let run = Runs(&alone);
    let (summary, measures) = (record.summary.as_ref(), run.measures());
    let fitted = |measure: fn(&FittingRecord) -> Option<f64>| {
        fittings.iter().rev().filter(|it| Some(it.date) <= record.date).find_map(|it| measure(it))
    };
    let count = |test: fn(&&RecordedPress) -> bool| run.presses().filter(test).count() as f64;
    let ms = |name, value: Option<f64>| number(name, value.map(|ms| (ms * 10.0).round() / 10.0));
    let hurts = record
        .hurts
        .iter()
        .map(|(room, hurt)| format!("room {room}: damage {}, misses {}", hurt.damage, hurt.misses));
    let (current, proposed) = run.proposal();
    let of_log = summary.is_none().then(|| crate::text::text!("report-logs.note"));
    let outpaced = record.fills_steps.then(|| crate::text::text!("report-outpaced.note"));
    let mut line = identity(session, record);
    line.extend([
        text("finished", summary.map(|it| it.finished.to_string()).unwrap_or_default()),
        number("score", summary.map(|it| it.score as f64)),
        number("steps", summary.map(|it| it.steps as f64)),
        number("damage", summary.map(|it| it.damage.into())),
        number("hits", count(|press| press.row.is_hit())),
        number("misses", count(|press| press.row.is_miss())),
        number("timed_hit_percent", run.hit_percent().map(|percent| percent as f64)),
        ms("lateness_ms", measures.lateness_ms),
        ms("spread_ms", measures.spread_ms),
        ms("drift_ms", run.drift_ms()),
        ms("press_ms", measures.press_ms),
        ms("repeat_ms", fitted(|it| it.repeat_ms)),
    ]);
    let mut ignored = reasons::counted(run);
    line.push(number("ignored", ignored.values().sum::<usize>() as f64));
    line.extend(reasons::ALL.map(|why| {
        let name = format!("ignored_{}", why.reason().replace([' ', '-'], "_"));
        number(&name, ignored.remove(why.reason()).unwrap_or(0) as f64)
    }));
    line.push(number("ignored_other", ignored.values().sum::<usize>() as f64));
    let each_leg = record.settings.iter().map(|it| assignments(it, settings::ALL.iter()));
    line.extend([
        text("rooms_that_hurt", hurts.collect::<Vec<_>>().join(" | ")),
        text("proposed", assignments(&proposed, proposed.differences(&current))),
        text("settings", each_leg.collect::<Vec<_>>().join(" | ")),
        text("game_version", &record.game_version),
        text("platform", &record.platform),
        text("stamping", &record.stamping),
        text("note", record.warning.clone().or(of_log).or(outpaced).unwrap_or_default()),
        ms("reaction_ms", fitted(|it| it.reaction_ms)),
        ms("shortest_gaps_ms", measures.repeat_ms),
        number("presses_after_slips", count(|press| press.after_slip)),
    ]);
    line
}

fn press_line(session: usize, record: &RunRecord, press: Option<&RecordedPress>) -> SheetRow {
    let row = press.map(|press| &press.row);
    let ms = |name, value: Option<f64>| number(name, value.map(|ms| (ms * 1e3).round() / 1e3));
    let mut line = identity(session, record);
    line.extend([
        number("time_ms", row.map(|row| written_ms(row.at))),
        number("error_ms", row.map(|row| written_ms(row.error))),
        ms("lateness_ms", press.and_then(|press| press.lateness_ms)),
        ms("window_ms", press.and_then(|press| press.reach_ms)),
        text("verdict", row.map_or("", |row| row.verdict)),
        text("reason", row.map_or("", |row| &row.reason)),
        number("room", row.and_then(|row| row.room).map(|room| room.0.into())),
    ]);
    line
}

fn write(header: SheetRow, lines: impl Iterator<Item = SheetRow>) -> String {
    // Without a byte-order mark Excel garbles accented names.
    let mut sheet = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let mut add = |cells: Vec<String>| sheet.write_record(cells).expect("lines are equally long");
    add(header.into_iter().map(|(name, _)| name).collect());
    for line in lines {
        let written = |(_, cell)| match cell {
            SheetCell::Text(text) => inert(&text),
            SheetCell::Number(number) => number.map(|it: f64| it.to_string()).unwrap_or_default(),
        };
        add(line.into_iter().map(written).collect());
    }
    let bytes = sheet.into_inner().expect("memory can be written");
    String::from_utf8(bytes).expect("every cell is text")
}

/// Text that no spreadsheet runs as a formula, even one that splits the row at semicolons.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text.replace(char::is_control, " ").split(';').map(guard).collect::<Vec<_>>().join(";")
}
