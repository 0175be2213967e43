//! What a change of settings will be like to play.

use crate::level::{Level, campaign};
use crate::profile::Settings;
use crate::text::text;

/// The time between a level's steps. They fall on its beats, so it can be well over `min_step_ms`.
pub fn step_seconds(level: &Level, settings: &Settings) -> f64 {
    level.grid(settings.timing()).shortest_step_ms() / 1000.0
}

/// In a child's words. Auto-walk is left to its demonstration.
pub fn changes(from: &Settings, to: &Settings, level: &Level) -> String {
    let filters = |it: &Settings| (it.bounce_ms, it.acceptance_ms, it.cooldown_ms);
    let seconds = tenths(step_seconds(level, to));
    let sentences = [
        Some(text!("proposal-pace", seconds = seconds)),
        (to.window > from.window).then(|| text!("proposal-room")),
        (to.window <= from.window && (to.window, to.offset_ms) != (from.window, from.offset_ms))
            .then(|| text!("proposal-timing")),
        (filters(to) != filters(from)).then(|| text!("proposal-filters")),
        (to.scan_ms > from.scan_ms).then(|| text!("proposal-menus")),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// For a helper.
pub fn every_pace(settings: &Settings) -> String {
    let paces = campaign::all().map(|known| tenths(step_seconds(&known.level, settings)));
    let (least, most) =
        paces.fold((f64::MAX, 0.0), |(least, most), it| (it.min(least), it.max(most)));
    text!("proposal-exact.paces", least = least, most = most)
}

fn tenths(seconds: f64) -> f64 {
    (seconds * 10.0).round() / 10.0
}
