//! The evidence: each run, its settings and equipment, and each press.

use super::markup::{
    UNKNOWN, aside, folded, length, maybe, number, percent, signed_ms, table, text, warning,
};
use super::player::{Player, Runs};
use super::record::Record;
use crate::profile::Settings;
use crate::profile::settings::{self, Group, Setting};
use std::collections::BTreeMap;

/// The page stays light; `--presses` gives them all.
const RUNS_PRESS_BY_PRESS: usize = 10;
const PRESSES_SHOWN: usize = 1000;

/// As typed after `--set`.
pub fn assignments<'a>(settings: &Settings, which: impl Iterator<Item = &'a Setting>) -> String {
    let each = which.map(|setting| format!("{}={}", setting.name, setting.written(settings)));
    each.collect::<Vec<_>>().join(" ")
}

pub fn all(player: &Player) -> Option<String> {
    let records = player.runs().0;
    let mut html = results(records);
    for (number, record) in (1..).zip(records) {
        html.extend(record.warning.iter().map(|why| warning(&format!("Run {number}: {why}"))));
    }
    if player.name.is_some() {
        html += &settings_used(records);
    }
    html += &equipment(records);
    let first = records.len().saturating_sub(RUNS_PRESS_BY_PRESS);
    let lists: String =
        (first..records.len()).map(|index| presses(index + 1, records[index])).collect();
    let more = aside("For all of them as CSV, add --presses to the report command.");
    let summary = if first > 0 { "Each press of the latest runs" } else { "Each press" };
    Some(html + &folded(summary, false, &(lists + &more)))
}

fn results(records: &[&Record]) -> String {
    let rows = records.chunks(1).zip(1..).map(|(alone, index)| {
        let (run, record) = (Runs(alone), alone[0]);
        let summary = record.summary.as_ref();
        let result = summary.map_or("–".into(), |summary| match summary.finished {
            true => format!("{} of 3 stars", summary.stars),
            false => "not finished".into(),
        });
        let date = record.date.map(|date| date.strftime("%-d %b, %H:%M").to_string());
        vec![
            text(format!("{index}. {}", record.title)),
            text(date.as_deref().unwrap_or("–").replace(' ', "\u{a0}")),
            text(result.replace(' ', "\u{a0}")),
            maybe(summary, |summary| summary.score.to_string()),
            maybe(summary, |summary| summary.damage.to_string()),
            maybe(run.hit_percent(), percent),
            maybe(record.measures.lateness_ms, signed_ms),
            maybe(record.measures.spread_ms, length),
        ]
    });
    let headings =
        ["Run", "Ended (UTC)", "Result", "Score", "Damage", "Hits", "Lateness", "Spread"];
    table("Runs, oldest first", &headings, rows)
}

/// The settings that bear on a press, whole at first and then as they changed.
fn settings_used(records: &[&Record]) -> String {
    let bears = |setting: &&Setting| {
        setting.group == Group::Timing
            || ["bounce_ms", "acceptance_ms", "cooldown_ms", "act_on_release", "device_delay_ms"]
                .contains(&setting.name)
    };
    let mut rows = Vec::new();
    let mut before: Option<&Settings> = None;
    for (run, record) in (1..).zip(records) {
        for (leg, now) in record.settings.iter().enumerate() {
            let changed = |it: &&Setting| before.is_none_or(|before| it.get(before) != it.get(now));
            let said = |it: &Setting| {
                format!("{}: {}.", it.label, it.said(it.get(now))).replace(' ', "\u{a0}")
            };
            let changes: Vec<_> =
                settings::ALL.iter().filter(bears).filter(changed).map(said).collect();
            if !changes.is_empty() {
                let when =
                    format!("{}\u{a0}run\u{a0}{run}", if leg == 0 { "From" } else { "During" });
                rows.push(vec![text(when), text(changes.join(" "))]);
            }
            before = Some(now);
        }
    }
    table("Settings, and each change to them", &["When", "Settings"], rows)
}

fn equipment(records: &[&Record]) -> String {
    let mut setups = BTreeMap::<_, Vec<usize>>::new();
    for (number, Record { game_version, platform, stamping, .. }) in (1..).zip(records) {
        setups.entry([game_version, platform, stamping]).or_default().push(number);
    }
    let mut setups = Vec::from_iter(setups);
    setups.sort_by_key(|(_, runs)| runs[0]);
    let rows = setups.into_iter().map(|(setup, runs)| {
        let spans = runs.chunk_by(|one, next| one + 1 == *next).map(|span| match span {
            [first, .., last] => format!("{first} to {last}"),
            _ => span[0].to_string(),
        });
        let facts = setup.map(|fact| text(if fact.is_empty() { UNKNOWN } else { fact }));
        [text(spans.collect::<Vec<_>>().join(", "))].into_iter().chain(facts).collect()
    });
    table("Equipment", &["Runs", "Game version", "Platform", "How presses were stamped"], rows)
}

fn presses(run: usize, record: &Record) -> String {
    let rows = record.presses.iter().take(PRESSES_SHOWN).map(|press| {
        let row = &press.row;
        let why = match (press.lateness_ms, row.is_hit(), row.is_miss()) {
            (None, true, _) => "untimed",
            (_, true, _) if row.verdict == "bounce" => "inside the window, but the shield was up",
            (_, true, _) => "inside the window",
            (_, _, true) => "outside the window",
            _ => &row.reason,
        };
        vec![
            number(format!("{:.3}\u{a0}s", row.at.seconds()).replace('-', "−")),
            maybe(row.room, |room| room.to_string()),
            number(signed_ms(row.error.ms())),
            maybe(press.reach_ms, |ms| format!("±{}", length(ms))),
            text(row.verdict),
            text(why),
        ]
    });
    let caption = match record.presses.len() {
        all if all > PRESSES_SHOWN => {
            format!("The first {PRESSES_SHOWN} of {all} presses of run {run}")
        }
        _ => format!("The presses of run {run}"),
    };
    let table = table(&caption, &["Time", "Room", "Error", "Window", "Verdict", "Why"], rows);
    folded(&format!("Run {run}: {}", record.title), false, &table)
}
