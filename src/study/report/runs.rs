//! The evidence: each run, its settings and equipment, and each press.

use super::local_time::date;
use super::markup::TableCell::{self, Number, Text};
use super::markup::{
    NOTHING, folded, isolated, length, number, percent, signed_ms, table, unbroken, with_minus,
    words,
};
use super::participant::{Participant, Runs};
use super::reasons;
use super::record::RunRecord;
use crate::profile::Settings;
use crate::profile::settings::{self, Group, Setting};
use crate::rules::Verdict;
use crate::text::{self, text};
use maud::{Markup, html};
use std::collections::BTreeMap;

/// The page stays light; `--presses` gives them all.
const RUNS_PRESS_BY_PRESS: usize = 10;
const PRESSES_SHOWN: usize = 1000;

pub fn all(player: &Participant) -> Option<Markup> {
    let records = player.runs().0;
    records.first()?;
    let first = records.len().saturating_sub(RUNS_PRESS_BY_PRESS);
    let summary = if first > 0 { text!("report-latest-presses") } else { text!("report-presses") };
    let lists = html! {
        @for (run, record) in (1..).zip(records).skip(first) { (presses(run, record)) }
        p.aside { (text!("report-presses.aside")) }
    };
    Some(html! {
        (results(records))
        @for (run, record) in (1..).zip(records) {
            @if let Some(why) = &record.warning { p.warning { (words(&of_run(run, why))) } }
        }
        @if player.name.is_some() { (settings_used(records)) }
        (equipment(records))
        (folded(&summary, false, lists))
    })
}

fn of_run(run: usize, text: &str) -> String {
    text!("report-of-run", run = run, text = isolated(text))
}

fn results(records: &[&RunRecord]) -> Markup {
    let rows = records.chunks(1).zip(1usize..).map(|(alone, run)| {
        let (record, summary) = (alone[0], alone[0].summary.as_ref());
        let result = summary.map(|summary| match (summary.endless, summary.finished) {
            (true, true) => text!("report-result.endless-over", room = summary.room),
            (true, false) => text!("report-result.endless-left", room = summary.room),
            (false, true) => text!("report-result.finished", stars = summary.stars),
            (false, false) => text!("report-result.unfinished"),
        });
        let measures = Runs(alone).measures();
        [
            Text(text!("report-numbered-run", run = run, title = isolated(&record.title))),
            Text(record.date.map_or(NOTHING.into(), |ended| unbroken(date("brief", ended)))),
            Text(result.map_or(NOTHING.into(), unbroken)),
            TableCell::maybe(summary, |summary| number(summary.score as f64)),
            TableCell::maybe(summary, |summary| number(summary.damage.into())),
            TableCell::maybe(Runs(alone).hit_percent(), percent),
            TableCell::maybe(measures.lateness_ms, signed_ms),
            TableCell::maybe(measures.spread_ms, length),
        ]
    });
    let columns = ["run", "ended", "result", "score", "damage", "hits", "lateness", "spread"];
    table(&text!("report-runs"), columns, rows)
}

/// The settings that bear on a press, whole at first and then as they changed.
fn settings_used(records: &[&RunRecord]) -> Markup {
    let bears = |setting: &&Setting| {
        setting.group == Group::Timing
            || ["bounce_ms", "acceptance_ms", "cooldown_ms", "act_on_release", "device_delay_ms"]
                .contains(&setting.name)
    };
    let mut rows = Vec::new();
    let mut before: Option<&Settings> = None;
    for (run, record) in (1usize..).zip(records) {
        for (leg, now) in record.settings.iter().enumerate() {
            let changed = |it: &&Setting| before.is_none_or(|before| it.get(before) != it.get(now));
            let said = |it: &Setting| {
                unbroken(text!("report-setting", label = it.label(), value = it.said(it.get(now))))
            };
            let changes: Vec<_> =
                settings::ALL.iter().filter(bears).filter(changed).map(said).collect();
            if !changes.is_empty() {
                let when = text!("report-settings.when", leg = leg, run = run);
                rows.push([Text(unbroken(when)), Text(changes.join(" "))]);
            }
            before = Some(now);
        }
    }
    table(&text!("report-settings"), ["when", "settings"], rows)
}

fn equipment(records: &[&RunRecord]) -> Markup {
    let mut setups = BTreeMap::<_, Vec<usize>>::new();
    for (number, RunRecord { game_version, platform, stamping, .. }) in (1..).zip(records) {
        setups.entry([game_version, platform, stamping]).or_default().push(number);
    }
    let mut setups = Vec::from_iter(setups);
    setups.sort_by_key(|(_, runs)| runs[0]);
    let rows = setups.into_iter().map(|(setup, runs)| {
        let spans = runs.chunk_by(|one, next| one + 1 == *next).map(|span| match *span {
            [from, .., to] => text!("report-range", from = from, to = to),
            _ => number(span[0] as f64),
        });
        let [version, platform, stamping] = setup.map(|fact| {
            Text(if fact.is_empty() { text!("report-unknown") } else { isolated(fact) })
        });
        [Text(text::list(spans)), version, platform, stamping]
    });
    table(&text!("report-equipment"), ["runs", "version", "platform", "stamping"], rows)
}

fn presses(run: usize, record: &RunRecord) -> Markup {
    let rows = record.presses.iter().take(PRESSES_SHOWN).map(|press| {
        let (row, verdict) = (&press.row, press.row.verdict);
        let why = match (press.lateness_ms, row.is_hit(), row.is_miss()) {
            (None, true, _) => text!("report-why.untimed"),
            (_, true, _) if verdict == Verdict::Bounce.name() => text!("report-why.shielded"),
            (_, true, _) => text!("report-why.inside"),
            (_, _, true) => text!("report-why.outside"),
            _ => reasons::said(&row.reason),
        };
        let seconds = row.at.ms().round() / 1000.0;
        [
            Number(unbroken(with_minus(text!("report-run-time", seconds = seconds)))),
            TableCell::maybe(row.room, |room| number(room.0.into())),
            Number(signed_ms(row.error.ms())),
            TableCell::maybe(press.reach_ms, |ms| format!("±{}", length(ms))),
            Text(text!("report-verdict-{verdict}")),
            Text(why),
        ]
    });
    let caption = match record.presses.len() {
        all if all > PRESSES_SHOWN => {
            text!("report-presses.first", shown = PRESSES_SHOWN, all = all, run = run)
        }
        _ => text!("report-presses.all", run = run),
    };
    let table = table(&caption, ["time", "room", "error", "window", "verdict", "why"], rows);
    folded(&of_run(run, &record.title), false, table)
}
