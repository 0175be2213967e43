//! Chooses the steps on which the player meets a hazard: the strongest that keep the level going
//! and leave time to breathe.

use super::outline::Outline;
use super::{Difficulty, gates};
use crate::beat::Step;

/// Outside quiet parts a hazard comes at least this often.
const LONGEST_LULL: usize = 8;
/// What each step of a longer lull costs: more than any accent is worth. Only a long cool-down
/// makes one needful.
const LULL_COST: f64 = 100.0;
/// The least spacing in the first bars, and the beats before the first hazard.
const OPENING: i64 = 4;
/// What a hazard costs that has no second chance before its gate opens.
const RISK: f64 = 0.12;

/// A step that could have a hazard.
struct Candidate {
    step: Step,
    /// How many steps before it are not quiet.
    place: usize,
    /// The worth of the best series of hazards that ends here, and the index of the one before.
    best: (f64, Option<usize>),
}

pub fn choose(outline: &Outline, gates: &[Step], difficulty: Difficulty) -> Vec<Step> {
    let challenge = difficulty.challenge();
    let loud = Vec::from_iter(outline.steps().filter_map(|it| Some((it, outline.accent(it)?))));
    let mut accents = Vec::from_iter(loud.iter().map(|&(_, accent)| accent));
    accents.sort_by(|a, b| b.total_cmp(a));
    let Some(threshold) = accents.get((challenge.accents * loud.len() as f64) as usize) else {
        return Vec::new();
    };
    let mut candidates: Vec<Candidate> = Vec::new();
    for (place, &(step, accent)) in loud.iter().enumerate() {
        let to_gate = gates::after(gates, step).0 - step.0;
        if to_gate < 2 * outline.gap || step.0 < 1 || outline.grid.beat_of(step).0 < OPENING {
            continue;
        }
        let is_gentle = outline.is_opening(step);
        let spacing = challenge.spacing.max(outline.gap).max(if is_gentle { OPENING } else { 1 });
        let earlier = candidates.partition_point(|it| it.step + spacing <= step);
        let (worth, before) = best_before(&candidates[..earlier], place);
        let risk = RISK * (outline.cycle + 1 - to_gate).clamp(0, 3) as f64 / 3.0;
        // A step that just reaches the threshold is worth having, as all are in an even song.
        let worth = worth + accent - threshold + 1e-3 - risk;
        candidates.push(Candidate { step, place, best: (worth, before) });
    }
    let last = best_before(&candidates, loud.len()).1;
    let chosen = std::iter::successors(last, |&index| candidates[index].best.1);
    let mut steps = Vec::from_iter(chosen.map(|index| candidates[index].step));
    steps.reverse();
    steps
}

/// The worth of the best series among `earlier` to lead to `place`, and the index of its last.
fn best_before(earlier: &[Candidate], place: usize) -> (f64, Option<usize>) {
    let cost = |lull: usize| LULL_COST * lull.saturating_sub(LONGEST_LULL) as f64;
    let recent = earlier.iter().enumerate().rev().take(2 * LONGEST_LULL);
    let series = recent.map(|(index, it)| (it.best.0 - cost(place - it.place), Some(index)));
    series.fold((-cost(place + 1), None), |best, next| if next.0 > best.0 { next } else { best })
}
