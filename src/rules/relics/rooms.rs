//! What relics make of the rooms ahead. Each only takes a demand away, so a corridor that can be
//! crossed unharmed still can with any of them.

use crate::beat::Step;
use crate::level::{Feature, Kind, Pattern, Relic};
use crate::rules::balance::*;
use crate::rules::{Enemy, Occupant, Satchel};
use std::sync::Arc;

/// The wand works first, so the magnet draws its gems too.
pub(super) fn reshaped(feature: &Feature, satchel: &Satchel) -> Occupant {
    let mut occupant = Occupant::from(feature);
    if let Occupant::Trap(pattern) = occupant
        && satchel.has(Relic::Wand)
    {
        occupant = Occupant::Gem { pattern, points: WAND_POINTS };
    }
    match &mut occupant {
        Occupant::Gem { pattern, points } if satchel.has(Relic::Magnet) => {
            (*pattern, *points) = (Pattern::ALWAYS_SAFE, *points * MAGNET_WORTH);
        }
        Occupant::Enemy(Enemy { kind, .. }) => {
            if satchel.has(Relic::Hammer) && is_cracked_by_hammer(kind) {
                let strikes = kind.phases.len().saturating_sub(HAMMER_STRIKES).max(1);
                Arc::make_mut(kind).phases.truncate(strikes);
            }
            // In a chain one more opening would be one more that must not pass unused.
            if satchel.has(Relic::Key) && !kind.chain {
                Arc::make_mut(kind).phases.iter_mut().for_each(|it| *it = held_open(*it));
            }
        }
        _ => {}
    }
    occupant
}

/// An answer has to be the whole call.
pub(super) fn is_cracked_by_hammer(kind: &Kind) -> bool {
    kind.phases.len() > 1 && kind.call.is_none()
}

fn held_open(pattern: Pattern) -> Pattern {
    let is_open = |step| pattern.is_safe(step) || pattern.is_safe(step - 1);
    Pattern::new(&Vec::from_iter((0..pattern.steps()).map(Step).map(is_open))).unwrap_or(pattern)
}
