//! The page around the sections.

use super::markup::{counted, escape, paragraph, warning};
use super::player::Player;
use super::{runs, timing, trouble};
use std::fmt::Write;

/// A title, and its content if there is anything to say.
type Section = (&'static str, fn(&Player) -> Option<String>);

const SECTIONS: [Section; 8] = [
    ("At a glance", timing::at_a_glance),
    ("Proposed settings", timing::proposal),
    ("Timing error", timing::errors),
    ("Change between sessions", timing::change),
    ("Drift through a session", timing::drift),
    ("Presses that were ignored", trouble::ignored),
    ("Rooms that hurt", trouble::rooms),
    ("Runs and how they were recorded", runs::all),
];

/// The stripes that tell a bar of misses from one of hits without colour.
const STRIPES: &str = "<svg class=\"defs\" aria-hidden=\"true\"><pattern id=\"stripes\" width=\"5\" \
    height=\"5\" patternUnits=\"userSpaceOnUse\" patternTransform=\"rotate(45)\">\
    <rect width=\"2.5\" height=\"5\"/></pattern></svg>";

pub fn whole(players: &[Player], left_out: &[String]) -> String {
    let names: Vec<_> = players.iter().map(|player| escape(name(player))).collect();
    let title = if names.is_empty() { "No runs yet".into() } else { names.join(", ") };
    let mut body: String = left_out.iter().map(|why| warning(why)).collect();
    if players.is_empty() {
        body += &paragraph("Play a level with “Keep replays” on, and then make the report again.");
    }
    for (index, player) in players.iter().enumerate() {
        body += &part(index, player);
    }
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>Beatcrawl report: {title}</title>\n<style>\n{}</style>\n</head>\n<body>\n\
         <header><h1>Beatcrawl report</h1></header>\n<main>\n{STRIPES}\n{body}</main>\n\
         <footer><p>Made by Beatcrawl {}. Times are as the game measured them: they include any \
         delay of the switch or the headphones that it was not told of. A press beyond the end of a \
         plot is drawn at its edge. This is a record of play, not a clinical test.</p></footer>\n</body>\n</html>\n",
        include_str!("style.css"),
        env!("CARGO_PKG_VERSION"),
    )
}

fn name<'a>(player: &Player<'a>) -> &'a str {
    match player.name {
        Some("") => "Unnamed player",
        Some(name) => name,
        None => "Press logs",
    }
}

fn part(index: usize, player: &Player) -> String {
    let (runs, sessions) = (player.runs(), player.sessions());
    let day = |index: usize| runs.0[index].date.map(|date| date.strftime("%-d %B %Y").to_string());
    let mut days: Vec<_> = [0, runs.0.len() - 1].into_iter().filter_map(day).collect();
    days.dedup();
    let facts = [
        days.join(" to "),
        counted(sessions.len(), "session", "sessions"),
        counted(runs.0.len(), "run", "runs"),
        counted(runs.presses().count(), "closing of the switch", "closings of the switch"),
    ];
    let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
    let (mut links, mut sections) = (String::new(), String::new());
    for (number, (title, section)) in SECTIONS.into_iter().enumerate() {
        if let Some(html) = section(player) {
            let id = format!("part-{index}-{number}");
            let _ = write!(links, "<li><a href=\"#{id}\">{title}</a></li>");
            let _ = write!(sections, "<section id=\"{id}\">\n<h3>{title}</h3>\n{html}</section>\n");
        }
    }
    let name = escape(name(player));
    format!(
        "<article>\n<h2>{name}</h2>\n<p class=\"facts\">{}</p>\n\
         <nav aria-label=\"Sections for {name}\"><ul>{links}</ul></nav>\n{sections}</article>\n",
        facts.join(" · ")
    )
}
