//! The first page: what the records say in plain words, the chief figures, and room for notes.

use super::activities;
use super::fitting_record::FittingRecord;
use super::local_time::date;
use super::markup::{length, percent, rough, signed_ms};
use super::participant::Participant;
use super::record::FEWEST_PRESSES;
use crate::statistics::median;
use crate::text::text;
use maud::{Markup, html};

/// Each gives one point of the summary, if the records hold anything for it.
const POINTS: [fn(&Participant) -> Option<String>; 7] =
    [activities::point, played, speed, timing, hits, settings, sound];
/// A lateness within this is no more than the equipment's doubt.
const ON_TIME_MS: f64 = 25.0;

pub fn in_short(player: &Participant) -> Option<Markup> {
    let points = Vec::from_iter(POINTS.iter().filter_map(|point| point(player)));
    (!points.is_empty()).then(|| html! { ul.points { @for point in points { li { (point) } } } })
}

fn played(player: &Participant) -> Option<String> {
    let summaries = Vec::from_iter(player.runs().0.iter().filter_map(|run| run.summary.as_ref()));
    summaries.first()?;
    let seconds: f64 = player.runs().0.iter().map(|run| run.seconds()).sum();
    Some(text!(
        "report-point-played",
        runs = summaries.len(),
        finished = summaries.iter().filter(|it| it.finished).count(),
        minutes = (seconds / 60.0).round(),
    ))
}

fn speed(player: &Participant) -> Option<String> {
    let reaction = player.fitted(|it| it.reaction_ms).map(|(when, ms)| {
        text!("report-point-reaction", date = date("day", when), time = rough(ms))
    });
    let repeat = player.fitted(|it| it.repeat_ms);
    let repeat = repeat.map(|(_, ms)| text!("report-point-repeat", time = rough(ms)));
    let sentences = Vec::from_iter(reaction.into_iter().chain(repeat));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn timing(player: &Participant) -> Option<String> {
    let measures = player.runs().measures();
    let (lateness, spread) = (measures.lateness_ms?, rough(measures.spread_ms?));
    let time = rough(lateness.abs());
    Some(match lateness {
        ON_TIME_MS.. => text!("report-point-timing.late", time = time, spread = spread),
        ms if ms > -ON_TIME_MS => text!("report-point-timing.on", spread = spread),
        _ => text!("report-point-timing.early", time = time, spread = spread),
    })
}

fn hits(player: &Participant) -> Option<String> {
    let runs = player.runs();
    let (share, timed) = (percent(runs.hit_percent()?), runs.timed().count());
    Some(match median(&Vec::from_iter(runs.timed().filter_map(|press| press.reach_ms))) {
        Some(ms) => text!("report-point-hits", share = share, timed = timed, reach = rough(ms)),
        None => text!("report-point-hits.of-logs", share = share, timed = timed),
    })
}

fn settings(player: &Participant) -> Option<String> {
    let lately = player.lately();
    lately.as_played().lateness_ms?;
    let (current, proposed) = lately.proposal();
    Some(text!("report-point-settings", changes = proposed.differences(&current).count()))
}

fn sound(player: &Participant) -> Option<String> {
    let runs = player.runs().0.iter().filter(|run| run.presses.iter().any(|it| it.after_slip));
    Some(runs.count()).filter(|&runs| runs > 0).map(|runs| text!("report-point-sound", runs = runs))
}

/// Only what is true of the person, whatever the level and the settings.
pub fn figures(player: &Participant) -> Option<Markup> {
    let (runs, measures) = (player.runs(), player.runs().measures());
    if runs.0.is_empty() && player.fittings.is_empty() {
        return None;
    }
    let fitted = |measure: fn(&FittingRecord) -> Option<f64>| {
        let (when, ms) = player.fitted(measure)?;
        Some((ms, text!("report-source.fitting", date = date("short", when))))
    };
    let in_play = |ms: Option<f64>| Some((ms?, text!("report-source.play")));
    let tiles = [
        ("reaction", fitted(|it| it.reaction_ms), length as fn(f64) -> String),
        ("repeat", fitted(|it| it.repeat_ms), length),
        ("lateness", in_play(measures.lateness_ms).or(fitted(|it| it.lateness_ms)), signed_ms),
        ("spread", in_play(measures.spread_ms).or(fitted(|it| it.spread_ms)), length),
        ("press", in_play(measures.press_ms).or(fitted(|it| it.press_ms)), length),
    ];
    let outpaced = runs.0.iter().filter(|run| run.fills_steps).count();
    Some(html! {
        dl.tiles { @for (name, found, said) in &tiles { div {
            dt { (text!("report-column-{name}")) }
            @match found {
                Some((ms, _)) => dd.figure { (said(*ms)) },
                None => dd.figure.none { (text!("report-unmeasured")) },
            }
            dd { (text!("report-tile-{name}")) }
            @if let Some((_, source)) = found { dd.source { (source) } }
        } } }
        @if tiles.iter().any(|(_, found, _)| found.is_none()) {
            p.aside { (text!("report-unmeasured.why", fewest = FEWEST_PRESSES)) }
        }
        @if outpaced > 0 { p.aside { (text!("report-outpaced", runs = outpaced)) } }
        @if player.name.is_none() { p.aside { (text!("report-logs.aside")) } }
    })
}

/// To type in before printing, or to write on afterwards.
pub fn notes(_: &Participant) -> Option<Markup> {
    let fields = [text!("report-notes.name"), text!("report-notes.by"), text!("report-notes.date")];
    Some(html! {
        textarea aria-label=(text!("report-section-notes")) autocomplete="off" spellcheck="false" {}
        div.fields { @for field in fields {
            label { (field) input autocomplete="off" spellcheck="false"; }
        } }
        p.aside.unprinted { (text!("report-notes.aside")) }
    })
}
