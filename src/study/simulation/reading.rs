//! How hard a simulated player finds it to read the next press from the patterns.

use crate::beat::Step;
use crate::level::Pattern;
use crate::rules::Run;

/// Each press already made in a phrase makes the next this much harder.
const PER_PRESS_OF_PHRASE: f64 = 0.15;
const REFERENCE_STEP_MS: f64 = 500.0;

/// A multiple of the player's chance of misreading: 1 for a four-step pattern with one opening
/// at 120 BPM, and 0 where there is nothing to read.
pub(super) fn difficulty(run: &Run, step: Step, presses_into_phrase: usize) -> f64 {
    let here = run.player().room;
    let (underfoot, next) = (run.demand(here).footing(), run.demand(here + 1).hazard());
    // The trap underfoot has been read once already.
    let patterns = next.map_or(0.0, intricacy) + underfoot.map_or(0.0, intricacy) / 2.0;
    let step_ms = (run.grid().sample_of(step + 1) - run.grid().sample_of(step)).ms();
    let haste = (REFERENCE_STEP_MS / step_ms).sqrt().max(0.5);
    patterns * haste * (1.0 + PER_PRESS_OF_PHRASE * presses_into_phrase as f64)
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
