//! How hard a simulated player finds it to read the next press from the patterns.

use crate::beat::Step;
use crate::level::{Pattern, Veil};
use crate::profile::settings::Guide;
use crate::rules::{Occupant, Run};

/// Each press already made in a phrase makes the next this much harder.
const PER_PRESS_OF_PHRASE: f64 = 0.15;
/// Without the full guide, a call and a pattern in the dark are played from memory.
const FROM_A_CALL: f64 = 1.5;
const IN_THE_DARK: f64 = 2.5;
/// Steps after which something in a hush has sung, and set the player's count right.
const LONGEST_SILENCE: i64 = 4;
const REFERENCE_STEP_MS: f64 = 500.0;

/// A multiple of the player's chance of misreading: 1 for a four-step pattern with one opening
/// at 120 BPM, and 0 where there is nothing to read.
pub(super) fn difficulty(run: &Run, step: Step, presses_into_phrase: usize) -> f64 {
    let here = run.player().room;
    let call = call_ahead(run).map(Pattern::then_rest);
    let (underfoot, next) = (run.demand(here).footing(), call.or(run.demand(here + 1).hazard()));
    let memory = match call {
        _ if run.guide() == Guide::Full => 1.0,
        Some(_) => FROM_A_CALL,
        None if run.is_veiled(Veil::Dark, here) => IN_THE_DARK,
        None => 1.0,
    };
    // The trap underfoot has been read once already.
    let patterns = next.map_or(0.0, intricacy) + underfoot.map_or(0.0, intricacy) / 2.0;
    let step_ms = (run.grid().sample_of(step + 1) - run.grid().sample_of(step)).ms();
    let haste = (REFERENCE_STEP_MS / step_ms).sqrt().max(0.5);
    patterns * memory * haste * (1.0 + PER_PRESS_OF_PHRASE * presses_into_phrase as f64)
}

/// The first step that they can press on: a call has to be heard whole before it is answered.
pub(super) fn ready_from(run: &Run, first: Step) -> Step {
    let call = call_ahead(run).filter(|_| run.guide() != Guide::Full);
    call.map_or(first, |call| {
        let (round, since) = (2 * call.steps(), run.player().since.max(run.first_step()));
        first.max(since + (-since.0).rem_euclid(round) + call.steps())
    })
}

/// The steps that they have had to count in their head, to press on `step`.
pub(super) fn steps_in_silence(run: &Run, step: Step) -> Option<i64> {
    let is_hushed = run.is_veiled(Veil::Hush, run.player().room);
    let steps = (step.0 - run.player().spent.0).clamp(1, LONGEST_SILENCE);
    (is_hushed && run.guide() != Guide::Full).then_some(steps)
}

fn call_ahead(run: &Run) -> Option<Pattern> {
    run.occupant(run.player().room + 1).and_then(Occupant::call)
}

/// Grows with a pattern's length, and with the number of openings to tell apart.
fn intricacy(pattern: Pattern) -> f64 {
    let opens_on = |&step: &Step| pattern.is_safe(step) && !pattern.is_safe(step - 1);
    match (0..pattern.steps()).map(Step).filter(opens_on).count() {
        0 => 0.0,
        openings => libm::log2(pattern.steps() as f64) * (1.0 + openings as f64) / 4.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn longer_and_more_broken_patterns_are_harder_to_read() {
        let of = |text: &str| {
            let safe: Vec<_> = text.chars().map(|entry| entry == '.').collect();
            intricacy(Pattern::new(&safe).unwrap())
        };
        let rising = ["..", ".#", "...#", ".......#", "###.##.#."].map(of);
        assert!(rising.windows(2).all(|pair| pair[0] < pair[1]), "{rising:?}");
        assert_eq!((rising[0], rising[2]), (0.0, 1.0));
    }
}
