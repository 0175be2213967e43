//! The figures behind a result: where its score came from, and which settings that counts for.

use super::visit::Visit;
use crate::game::scene::{Figure, Picture, Results};
use crate::game::screen::{Entry, Menu, Screen};
use crate::profile::settings::Setting;
use crate::profile::{Preset, Settings, terms};
use crate::recording::summary::Summary;
use crate::rules::Run;
use crate::text::{self, text};

pub fn menu<S: Screen>(title: String, visit: &Visit) -> Menu<S> {
    let run = visit.session.run();
    let figures = Summary::of(run).figures().into_iter();
    let spoken = Vec::from_iter(
        figures.map(|(name, value)| text!("spoken-figure", name = name, value = value)),
    );
    let whose = visit.scored_under().map(|it| best_for(&it, visit.session.take.settings()));
    Menu::new(title)
        .spoken(spoken.join(". "))
        .text(reckoning(run))
        .text(whose.unwrap_or_default())
        .entry(Entry::new(text!("back"), S::escape).picture(Picture::Back))
}

pub fn figure(run: &Run) -> Figure<'_> {
    let figures = Summary::of(run).figures();
    Figure::Results(Results { run, figures, medals: Vec::new(), plot: true })
}

/// The parts of [`crate::rules::Tally::score`], in its order.
fn reckoning(run: &Run) -> String {
    let (level, tally) = (run.level(), run.tally());
    if run.has_shrines() {
        return text!("score-crawl", room = run.player().room.0, points = tally.bonus);
    } else if level.hearts.is_some() {
        return text!("score-endless");
    }
    if !tally.finished() {
        return text!("score-unfinished");
    }
    let hurt = i64::from(tally.damage).saturating_mul(level.damage_cost);
    let presses = tally.hits + tally.misses;
    let sentences = [
        Some(text!("score-steps", budget = level.budget, steps = tally.steps)),
        (tally.bonus > 0).then(|| text!("score-bonus", points = tally.bonus)),
        (hurt > 0).then(|| text!("score-damage", points = hurt)),
        (tally.misses > 0).then(|| text!("score-share", hits = tally.hits, presses = presses)),
        Some(text!("score-stars")),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn best_for(settings: &Settings, at_the_end: &Settings) -> String {
    let whose = match Preset::of(settings) {
        Some(preset) if settings.speed == 100 => text!("score-preset", preset = preset.label()),
        _ => {
            let terms = terms(settings);
            let names = terms.split(' ').filter_map(|term| Some(term.split_once('=')?.0));
            let each = names.flat_map(Setting::named).map(|setting| {
                let value = setting.said(setting.get(settings));
                text!("score-setting", setting = setting.label(), value = value)
            });
            text!("score-settings", settings = text::list(each))
        }
    };
    let earlier = (terms(settings) != terms(at_the_end)).then(|| text!("results-earlier-settings"));
    Vec::from_iter([whose].into_iter().chain(earlier)).join(" ")
}
