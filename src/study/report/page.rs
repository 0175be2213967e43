//! The page around the sections.

use super::local_time::{self, date};
use super::markup::{isolated, words};
use super::participant::Participant;
use super::{activities, fittings, overview, runs, timing, trouble};
use crate::text::{self, Language, text};
use crate::work::Progress;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// The name of a title in the catalogue, and the content if there is anything to say.
type ReportSection = (&'static str, fn(&Participant) -> Option<Markup>);

const SECTIONS: [ReportSection; 13] = [
    ("short", overview::in_short),
    ("figures", overview::figures),
    ("notes", overview::notes),
    ("activities", activities::all),
    ("fittings", fittings::all),
    ("proposal", timing::proposal),
    ("errors", timing::errors),
    ("change", timing::change),
    ("drift", timing::drift),
    ("slips", trouble::slips),
    ("ignored", trouble::ignored),
    ("rooms", trouble::rooms),
    ("runs", runs::all),
];

pub async fn whole(
    players: &[Participant<'_>],
    left_out: &[String],
    progress: &Progress,
) -> String {
    let mut articles = Vec::new();
    for (index, player) in players.iter().enumerate() {
        let mut sections = Vec::new();
        for (number, (name, section)) in SECTIONS.into_iter().enumerate() {
            let (id, title) = (format!("{name}-{index}"), text!("report-section-{name}"));
            sections.extend(section(player).map(|content| (id, title, content)));
            let done = index as f32 + number as f32 / SECTIONS.len() as f32;
            progress.reach(done / players.len() as f32).await;
        }
        articles.push(article(player, &sections));
    }
    let names = text::list(players.iter().map(name));
    let version = env!("CARGO_PKG_VERSION");
    let language = Language::current();
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) dir=[language.is_right_to_left().then_some("rtl")] {
            head {
                meta charset="utf-8";
                meta name="generator" content="Beatcrawl";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (text!("report-title", count = players.len(), names = names)) }
                style { (PreEscaped(include_str!("style.css"))) }
                @if let [player] = players { style { (PreEscaped(on_each_sheet(&name(player)))) } }
            }
            body {
                header { h1 { (text!("report-heading")) } }
                main {
                    // The stripes tell a bar of misses from one of hits without colour.
                    svg.defs aria-hidden="true" {
                        pattern #stripes width="5" height="5" patternUnits="userSpaceOnUse"
                            patternTransform="rotate(45)" { rect width="2.5" height="5" {} }
                    }
                    @for why in left_out { p.warning { (words(why)) } }
                    @if players.is_empty() { p { (text!("report-empty")) } }
                    @for article in articles { (article) }
                }
                footer { p { (text!("report-footer", version = version)) } }
            }
        }
    };
    text::unmarked(&page.into_string()).into()
}

/// Printed sheets get parted. Every letter is escaped, so that a name stays text.
fn on_each_sheet(name: &str) -> String {
    let escaped = String::from_iter(name.chars().map(|it| format!("\\{:06x}", u32::from(it))));
    format!("@page{{@bottom-left{{content:'{escaped}'}}}}")
}

fn name(player: &Participant) -> String {
    match player.name {
        Some("") => text!("report-unnamed"),
        Some(name) => isolated(name),
        None => text!("report-logs"),
    }
}

/// Each of `sections` is an id, a title and the content.
fn article(player: &Participant, sections: &[(String, String, Markup)]) -> Markup {
    let runs = player.runs();
    let period = player.period();
    let days = period.map(|(from, to)| (date("day", from), date("day", to)));
    let days = days.map(|(from, to)| match from == to {
        true => from,
        false => text!("report-range", from = from, to = to),
    });
    let counts = text!(
        "report-counts",
        sessions = player.sessions().len(),
        runs = runs.0.len(),
        closings = runs.presses().count(),
    );
    let counts = (!runs.0.is_empty()).then_some(counts);
    html! {
        article {
            h2 { (words(&name(player))) }
            p.facts { (Vec::from_iter(days.into_iter().chain(counts)).join(" · ")) }
            @if let Some((_, last)) = period { p.aside { (local_time::zone(last)) } }
            nav aria-label=(text!("report-sections", name = name(player))) { ul {
                @for (id, title, _) in sections { li { a href={ "#" (id) } { (title) } } }
            } }
            @for (id, title, content) in sections { section id=(id) { h3 { (title) } (content) } }
        }
    }
}
