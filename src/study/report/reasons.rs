//! Why a closing of the switch was ignored, in words for someone who has not played.

use super::player::Runs;
use crate::rules::Ignored;
use crate::switch::Filtered;
use std::collections::BTreeMap;

pub const ALL: [Ignored; 13] = [
    Ignored::Filtered(Filtered::Bounce),
    Ignored::Filtered(Filtered::TooShort),
    Ignored::Filtered(Filtered::CoolDown),
    Ignored::Filtered(Filtered::Interrupted),
    Ignored::CountingIn,
    Ignored::WindowUsed,
    Ignored::Stunned,
    Ignored::Carried,
    Ignored::Excused,
    Ignored::RunOver,
    Ignored::BeforeBall,
    Ignored::AfterBall,
    Ignored::NoBall,
];

/// How many closings were ignored for each reason. A log may give any reason, or none.
pub fn counted(runs: Runs<'_>) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    for press in runs.presses().filter(|press| press.row.is_ignored()) {
        *counts.entry(&*press.row.reason).or_default() += 1;
    }
    counts
}

pub fn meaning(reason: &str) -> &'static str {
    let Some(known) = ALL.into_iter().find(|known| known.reason() == reason) else { return "" };
    match known {
        Ignored::Filtered(Filtered::Bounce) => "The contact chattered within one press.",
        Ignored::Filtered(Filtered::TooShort) => "It ended before the acceptance time.",
        Ignored::Filtered(Filtered::CoolDown) => "It came within the cool-down of the last press.",
        Ignored::Filtered(Filtered::Interrupted) => "The game paused before it became a press.",
        Ignored::CountingIn => "It came during a count-in.",
        Ignored::WindowUsed => "An earlier press had already hit that step.",
        Ignored::Stunned => "The player was stunned after bouncing off a shield.",
        Ignored::Carried => "An assist was carrying the player.",
        Ignored::Excused => "It would have missed, but the sound had just slipped.",
        Ignored::RunOver => "The level had ended.",
        Ignored::BeforeBall => "In a vault, it came before the ball's window.",
        Ignored::AfterBall => "In a vault, it came after the ball had been lost.",
        Ignored::NoBall => "In a vault, no ball was near the paddle.",
    }
}
