//! The sections on when the player presses.

use super::markup::TableCell::Text;
use super::markup::{length, percent, signed_ms, table, with_minus, words};
use super::participant::{Participant, Runs};
use super::plots;
use crate::statistics::median;
use crate::text::text;
use maud::{Markup, html};

/// Older sessions keep their row in the table of sessions.
const SESSIONS_IN_DETAIL: usize = 4;

pub fn proposal(player: &Participant) -> Option<Markup> {
    let lately = player.lately();
    let measures = lately.as_played();
    measures.lateness_ms?;
    let (current, proposed) = lately.proposal();
    let is_log = player.name.is_none();
    let rows = Vec::from_iter(proposed.differences(&current).map(|setting| {
        let [now, next] = [&current, &proposed].map(|it| setting.said(setting.get(it)));
        let next = match setting.name {
            "offset_ms" if is_log => {
                text!("report-proposal.shift", time = signed_ms(setting.get(&proposed)))
            }
            "min_step_ms" if is_log => text!("report-proposal.at-least", time = next),
            _ => next,
        };
        [setting.label(), now, with_minus(next), setting.help()].map(Text)
    }));
    let (timed, runs) = (measures.timed_presses, lately.0.len());
    let columns = ["setting", if is_log { "default" } else { "last-played" }, "proposed", "effect"];
    Some(html! {
        @if rows.is_empty() {
            p { (text!("report-proposal.none", timed = timed, runs = runs)) }
        } @else {
            p { (text!("report-proposal.some", timed = timed, runs = runs)) }
            (table(&text!("report-proposal"), columns, rows))
        }
        p.aside { (text!("report-proposal.aside")) }
    })
}

pub fn errors(player: &Participant) -> Option<Markup> {
    let runs = player.runs();
    runs.timed().next()?;
    let reach = median(&runs.timed().filter_map(|press| press.reach_ms).collect::<Vec<_>>());
    let misses = || runs.timed().filter(|press| press.row.is_miss());
    let (all, early) = (misses().count(), misses().filter(|press| press.row.error.0 < 0).count());
    Some(html! {
        p {
            (text!("report-errors.what")) " "
            @if let Some(reach) = reach { (text!("report-errors.window", reach = length(reach))) " " }
            (text!("report-errors.misses", all = all, early = early, late = all - early))
        }
        (plots::errors(runs, reach))
    })
}

pub fn change(player: &Participant) -> Option<Markup> {
    let sessions = player.sessions();
    sessions.first()?;
    let figures = |(number, session): (usize, &Runs)| {
        let measures = session.measures();
        Some((number, measures.lateness_ms?, measures.spread_ms?, session.hit_percent()?))
    };
    let measured: Vec<_> = (1..).zip(&sessions).filter_map(figures).collect();
    let [first, .., last] = measured[..] else {
        return Some(html! { p { (text!("report-change.none")) } });
    };
    let words = text!(
        "report-change",
        first = first.0,
        last = last.0,
        old_lateness = signed_ms(first.1),
        new_lateness = signed_ms(last.1),
        old_spread = length(first.2),
        new_spread = length(last.2),
        old_hits = percent(first.3),
        new_hits = percent(last.3),
    );
    Some(html! { p { (words) } (plots::sessions(&sessions)) })
}

pub fn drift(player: &Participant) -> Option<Markup> {
    let sessions = player.sessions();
    let timed = sessions.iter().enumerate().rev().filter(|(_, it)| it.timed().next().is_some());
    let timed: Vec<_> = timed.collect();
    timed.first()?;
    let shown = &timed[..timed.len().min(SESSIONS_IN_DETAIL)];
    let presses = shown.iter().flat_map(|(_, session)| session.presses());
    let lateness: Vec<_> = presses.filter_map(|press| press.lateness_ms).collect();
    Some(html! {
        p {
            (text!("report-drift.what"))
            @if timed.len() > shown.len() { " " (text!("report-drift.latest", shown = shown.len())) }
        }
        @for &(index, &session) in shown {
            @let finding = match session.drift_ms() {
                None => text!("report-drift.unknown"),
                Some(ms) if ms < 0.0 => text!("report-drift.earlier", time = length(-ms)),
                Some(ms) => text!("report-drift.later", time = length(ms)),
            };
            h4 { (words(&text!("report-drift.session", session = index + 1, label = session.label()))) }
            p { (finding) }
            (plots::drift(session, index + 1, &lateness, &finding))
        }
    })
}
