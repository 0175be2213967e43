//! One change worth offering after a level, when its presses make a clear case.

use super::measures::timed_judgements;
use super::proposal::{allow_step, centre_on};
use super::wording::{said, side};
use super::{Accuracy, Measures, propose};
use crate::profile::Settings;
use crate::recording::take::{Leg, Take};
use crate::rules::Happening;
use crate::text::text;

/// Fewer presses than this are no evidence.
const FEWEST_PRESSES: usize = 20;
const FEWEST_SLIPS: usize = 6;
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
        return outrun(take, current.clone());
    }
    let presses = placements.len() as f64;
    let errors: Vec<_> = placements.iter().map(|placement| placement.error.ms()).collect();
    let Accuracy { lateness_ms: shift_ms, spread_ms } = Accuracy::of(&errors)?;
    let lateness_ms = shift_ms + f64::from(current.offset_ms);
    let misses_if_shifted = |shift_ms: f64| {
        placements.iter().filter(|it| (it.error.ms() - shift_ms).abs() > it.reach.ms()).count()
    };
    let is_struggle = |misses| is_struggle(misses, placements.len());
    let misses = misses_if_shifted(0.0);
    // A median's standard error is a quarter more than a mean's.
    let is_off_centre =
        shift_ms.abs() > LEAST_SHIFT_MS.max(SURE * 1.25 * spread_ms / presses.sqrt());

    let mut settings = current.clone();
    let reason = if is_off_centre && !is_struggle(misses_if_shifted(shift_ms)) {
        if misses_if_shifted(shift_ms) + 2 > misses {
            return outrun(take, settings);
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
        if let Some(slower) = outrun(take, settings.clone()) {
            return Some(slower);
        }
        text!("suggested-room", misses = misses, presses = presses)
    } else {
        return outrun(take, settings);
    };
    (settings != *current).then_some(Suggestion { reason, settings })
}

fn is_struggle(slips: usize, presses: usize) -> bool {
    let by_chance = SURE * (FAIR_MISSES * (1.0 - FAIR_MISSES) / presses as f64).sqrt();
    slips as f64 / presses as f64 > MANY_MISSES.max(FAIR_MISSES + by_chance)
}

/// `settings` at the next slower pace, if steps within the beat were too quick. They are so close
/// that a press which is too slow often hits the next one, so every kind of slip counts.
fn outrun(take: &Take, mut settings: Settings) -> Option<Suggestion> {
    let (grid, history) = (take.run().grid(), take.run().history());
    if grid.steps_per_beat() == 1 || settings.untimed {
        return None;
    }
    let is_earlier = |(leg, _): &(&Leg, _)| !judges_alike(&leg.settings, take.settings());
    let since = take.judgements().filter(is_earlier).last().map(|(_, judgement)| judgement.at);
    let (mut presses, mut slips) = (0, 0);
    for event in history.iter().filter(|event| Some(event.at) > since) {
        let (is_press, is_slip) = match event.what {
            Happening::Judged(it) => {
                (it.verdict.is_hit() || it.verdict.is_miss(), it.verdict.is_miss())
            }
            Happening::Bounced { .. } | Happening::Trapped { .. } => (false, true),
            what => (false, matches!(what, Happening::ChainBroken { .. })),
        };
        (presses, slips) = (presses + usize::from(is_press), slips + usize::from(is_slip));
    }
    let (step_ms, cooldown_ms) = (grid.shortest_step_ms(), f64::from(settings.cooldown_ms));
    // Those who are outrun give up soon, so a few slips are enough.
    (slips >= FEWEST_SLIPS && is_struggle(slips, presses.max(1)) || cooldown_ms > step_ms).then(
        || {
            allow_step(cooldown_ms.max(step_ms + 1.0), &mut settings);
            Suggestion { reason: text!("suggested-pace"), settings }
        },
    )
}

fn judges_alike(a: &Settings, b: &Settings) -> bool {
    let terms = |it: &Settings| (it.timing(), it.offset_ms, it.act_on_release, it.untimed);
    terms(a) == terms(b)
}
