//! One change worth offering after a level, when its presses make a clear case.

use super::measures::timed_judgements;
use super::proposal::centre_on;
use super::wording::{said, side};
use super::{Accuracy, Measures, propose};
use crate::profile::Settings;
use crate::recording::take::Take;
use crate::text::text;

/// Fewer presses than this are no evidence.
const FEWEST_PRESSES: usize = 20;
/// Nobody notices a smaller change of offset.
const LEAST_SHIFT_MS: f64 = 25.0;
/// How many standard errors make a finding more than chance.
const SURE: f64 = 3.0;
/// The share of misses that fitting aims at,
const FAIR_MISSES: f64 = 0.05;
/// and the share above which a level is a struggle.
const MANY_MISSES: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// For the player.
    pub reason: String,
    pub settings: Settings,
}

/// Only presses made under the settings that the take ended with are weighed.
pub fn suggest(take: &Take) -> Option<Suggestion> {
    let current = take.settings();
    let placements: Vec<_> = timed_judgements(take)
        .filter(|(leg, _)| judges_alike(&leg.settings, current))
        .map(|(_, judgement)| judgement.placement)
        .collect();
    if placements.len() < FEWEST_PRESSES {
        return None;
    }
    let presses = placements.len() as f64;
    let errors: Vec<_> = placements.iter().map(|placement| placement.error.ms()).collect();
    let Accuracy { lateness_ms: shift_ms, spread_ms } = Accuracy::of(&errors)?;
    let lateness_ms = shift_ms + f64::from(current.offset_ms);
    let misses_if_shifted = |shift_ms: f64| {
        placements.iter().filter(|it| (it.error.ms() - shift_ms).abs() > it.reach.ms()).count()
    };
    let is_struggle = |misses: usize| {
        let by_chance = SURE * (FAIR_MISSES * (1.0 - FAIR_MISSES) / presses).sqrt();
        misses as f64 / presses > MANY_MISSES.max(FAIR_MISSES + by_chance)
    };
    let misses = misses_if_shifted(0.0);
    // A median's standard error is a quarter more than a mean's.
    let is_off_centre =
        shift_ms.abs() > LEAST_SHIFT_MS.max(SURE * 1.25 * spread_ms / presses.sqrt());

    let mut settings = current.clone();
    let reason = if is_off_centre && !is_struggle(misses_if_shifted(shift_ms)) {
        if misses_if_shifted(shift_ms) + 2 > misses {
            return None;
        }
        centre_on(lateness_ms, &mut settings);
        text!("suggested-offset", time = said(lateness_ms), side = side(lateness_ms))
    } else if is_struggle(misses) {
        let measures = Measures {
            lateness_ms: Some(lateness_ms),
            spread_ms: Some(spread_ms),
            timed_presses: placements.len(),
            ..Measures::default()
        };
        settings = propose(&measures, current);
        text!("suggested-room", misses = misses, presses = presses)
    } else {
        return None;
    };
    (settings != *current).then_some(Suggestion { reason, settings })
}

fn judges_alike(a: &Settings, b: &Settings) -> bool {
    let terms = |it: &Settings| (it.timing(), it.offset_ms, it.act_on_release, it.untimed);
    terms(a) == terms(b)
}
