//! Why a closing of the switch was ignored, in words for someone who has not played.

use super::markup::isolated;
use super::participant::Runs;
use crate::rules::Ignored;
use crate::switch::Filtered;
use crate::text::text;
use std::collections::BTreeMap;

pub const ALL: [Ignored; 16] = [
    Ignored::Filtered(Filtered::Bounce),
    Ignored::Filtered(Filtered::TooShort),
    Ignored::Filtered(Filtered::CoolDown),
    Ignored::Filtered(Filtered::Interrupted),
    Ignored::CountingIn,
    Ignored::WindowUsed,
    Ignored::Stunned,
    Ignored::Carried,
    Ignored::GateShut,
    Ignored::AnswerMissed,
    Ignored::Excused,
    Ignored::RunOver,
    Ignored::BeforeBall,
    Ignored::AfterBall,
    Ignored::NoBall,
    Ignored::NoRelicLit,
];

/// How many closings were ignored for each reason. A log may give any reason, or none.
pub fn counted(runs: Runs<'_>) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    for press in runs.presses().filter(|press| press.row.is_ignored()) {
        *counts.entry(&*press.row.reason).or_default() += 1;
    }
    counts
}

/// One that the game does not give is the log's own text.
pub fn said(reason: &str) -> String {
    name(reason).map_or_else(|| isolated(reason), |name| text!("report-reason-{name}"))
}

pub fn meaning(reason: &str) -> String {
    name(reason).map(|name| text!("report-reason-{name}.meaning")).unwrap_or_default()
}

fn name(reason: &str) -> Option<String> {
    ALL.iter().any(|known| known.reason() == reason).then(|| reason.replace(' ', "-"))
}
