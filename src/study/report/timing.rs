//! The sections on when the player presses.

use super::markup::{aside, counted, escape, length, paragraph, percent, signed_ms, table, text};
use super::player::{Player, Runs};
use super::plots;
use super::record::FEWEST_PRESSES;
use crate::statistics::median;

/// Older sessions keep their row in the table of sessions.
const SESSIONS_IN_DETAIL: usize = 4;

pub fn at_a_glance(player: &Player) -> Option<String> {
    let runs = player.runs();
    let measures = runs.measures();
    let timed = counted(measures.timed_presses, "timed press", "timed presses");
    let tiles = [
        ("Hits", runs.hit_percent().map(percent), format!("Inside the window, of {timed}.")),
        (
            "Lateness",
            measures.lateness_ms.map(signed_ms),
            "The median time from step to press. Below zero is early.".into(),
        ),
        (
            "Spread",
            measures.spread_ms.map(length),
            "How much that varies. Smaller is steadier.".into(),
        ),
        ("Press length", measures.press_ms.map(length), "How long the switch is held.".into()),
        (
            "Fastest repeat",
            measures.repeat_ms.map(length),
            "From press to press, at the levels' pace.".into(),
        ),
    ];
    let tiles = tiles.map(|(name, value, meaning)| {
        let value = value.map_or("<dd class=\"figure none\">Not measured".into(), |value| {
            format!("<dd class=\"figure\">{value}")
        });
        format!("<div><dt>{name}</dt>{value}</dd><dd>{}</dd></div>", escape(&meaning))
    });
    let mut html = format!("<dl class=\"tiles\">{}</dl>\n", tiles.concat());
    if measures.lateness_ms.is_none() {
        html += &aside(&format!(
            "Lateness and spread need {FEWEST_PRESSES} timed presses. Untimed play gives none."
        ));
    }
    if player.name.is_none() {
        html += &aside(
            "A log holds neither settings nor releases. Lateness here is what was left after the \
             player's offset, and the logs are taken to be of one person's timed play.",
        );
    }
    Some(html)
}

pub fn proposal(player: &Player) -> Option<String> {
    let lately = player.lately();
    let measures = lately.measures();
    measures.lateness_ms?;
    let (current, proposed) = lately.proposal();
    let is_log = player.name.is_none();
    let rows: Vec<_> = proposed
        .differences(&current)
        .map(|setting| {
            let [now, next] = [&current, &proposed].map(|it| setting.said(setting.get(it)));
            let next = match setting.name {
                "offset_ms" if is_log => {
                    format!("{} from the one played", signed_ms(setting.get(&proposed)))
                }
                "min_step_ms" if is_log => format!("at least {next}"),
                _ => next,
            };
            vec![text(setting.label), text(now), text(next.replace('-', "−")), text(setting.help)]
        })
        .collect();
    let basis = format!(
        "From the {} timed presses of {}, fitting would",
        measures.timed_presses,
        match lately.0.len() {
            1 => "the last run".into(),
            runs => format!("the last {runs} runs"),
        }
    );
    let advice = aside(
        "Fitting, in the game's menu, measures the player with tasks of its own and is surer. In \
         play, a press more than half a step late passes for an early one, and nothing tests how \
         quickly the player can press.",
    );
    if rows.is_empty() {
        return Some(paragraph(&format!("{basis} change nothing.")) + &advice);
    }
    let now = if is_log { "Default" } else { "Last played" };
    Some(
        paragraph(&format!("{basis} make these changes. It aims at about 95% hits."))
            + &table(
                "Changes that fitting proposes",
                &["Setting", now, "Proposed", "What it does"],
                rows,
            )
            + &advice,
    )
}

pub fn errors(player: &Player) -> Option<String> {
    let runs = player.runs();
    runs.timed().next()?;
    let reach = median(&runs.timed().filter_map(|press| press.reach_ms).collect::<Vec<_>>());
    let misses = || runs.timed().filter(|press| press.row.is_miss());
    let early = misses().filter(|press| press.row.error.0 < 0).count();
    let mut words = "How far each press fell from its step, after the player's offset.".to_string();
    if let Some(reach) = reach {
        words += &format!(" The window usually reached {} either side.", length(reach));
    }
    words += &match misses().count() {
        0 => " No press missed.".into(),
        all => format!(" Misses: {early} early, {} late.", all - early),
    };
    Some(paragraph(&words) + &plots::errors(runs, reach))
}

pub fn change(player: &Player) -> Option<String> {
    let sessions = player.sessions();
    let figures = |(number, session): (usize, &Runs)| {
        let measures = session.measures();
        Some((number, measures.lateness_ms?, measures.spread_ms?, session.hit_percent()?))
    };
    let measured: Vec<_> = (1..).zip(&sessions).filter_map(figures).collect();
    let [first, .., last] = measured[..] else {
        return Some(paragraph("This needs two sessions of timed play, an hour or more apart."));
    };
    let words = format!(
        "From session {} to session {}, lateness went from {} to {}, spread from {} to {}, and \
         hits from {}% to {}%. Levels and settings may differ between sessions.",
        first.0,
        last.0,
        signed_ms(first.1),
        signed_ms(last.1),
        length(first.2),
        length(last.2),
        first.3,
        last.3
    );
    Some(paragraph(&words) + &plots::sessions(&sessions))
}

pub fn drift(player: &Player) -> Option<String> {
    let sessions = player.sessions();
    let timed = sessions.iter().enumerate().rev().filter(|(_, it)| it.timed().next().is_some());
    let timed: Vec<_> = timed.collect();
    timed.first()?;
    let mut words = "Presses that come later and later can be a sign of tiredness.".to_string();
    if timed.len() > SESSIONS_IN_DETAIL {
        words += &format!(" These are the last {SESSIONS_IN_DETAIL} sessions, newest first.");
    }
    let mut html = paragraph(&words);
    let shown = &timed[..timed.len().min(SESSIONS_IN_DETAIL)];
    let presses = shown.iter().flat_map(|(_, session)| session.presses());
    let lateness: Vec<_> = presses.filter_map(|press| press.lateness_ms).collect();
    for &(index, &session) in shown {
        let words =
            session.drift_ms().map_or("There are too few presses to show a drift.".into(), |ms| {
                let way = if ms < 0.0 { "earlier" } else { "later" };
                format!(
                    "The last third of the presses came {} {way} than the first.",
                    length(ms.abs())
                )
            });
        html += &format!("<h4>Session {}: {}</h4>\n", index + 1, escape(&session.label()));
        html += &(paragraph(&words) + &plots::drift(session, index + 1, &lateness, &words));
    }
    Some(html)
}
