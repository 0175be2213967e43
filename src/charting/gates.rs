//! Where the gates open: as sections start, and often enough in between that nobody is far behind.

use super::outline::Outline;
use crate::beat::Step;

/// The steps of a stretch. A shorter one would be little but gates, so at a slow pace a short
/// section gets none.
const SHORTEST: i64 = 8;
const LONGEST: i64 = 20;
/// Hazards keep clear of about this many steps before a gate.
const APPROACH: i64 = 3;
/// The onset that it is worth losing for a stretch to be a phrase, of four cycles.
const PHRASE: (f64, i64) = (0.6, 4);

/// The steps on which gates open, in order. The last is the end.
pub fn place(outline: &Outline) -> Vec<Step> {
    let (mut gates, mut last, end) = (Vec::new(), Step(0), outline.end());
    let shortest = SHORTEST.max(3 * outline.gap);
    for start in outline.starts.iter().copied().filter(|&it| it + shortest <= end).chain([end]) {
        if start < last + shortest && start < end {
            continue;
        }
        while let Some(gate) = between(outline, last, start, shortest) {
            last = *gates.push_mut(gate);
        }
        last = *gates.push_mut(start);
    }
    gates
}

/// The next gate of a stretch that is too long: where it costs the fewest accents.
fn between(outline: &Outline, from: Step, to: Step, shortest: i64) -> Option<Step> {
    let cost = |gate: Step| {
        let lost = (1..=APPROACH).filter_map(|n| Some(outline.accent(gate - n)? / n as f64));
        lost.sum::<f64>() - if gate == from + PHRASE.1 * outline.cycle { PHRASE.0 } else { 0.0 }
    };
    let downbeats = (from.0 + shortest..=to.0 - shortest).map(Step);
    let mut downbeats = downbeats.filter(|&step| outline.is_downbeat(step));
    let first = downbeats.next().filter(|_| to > from + LONGEST)?;
    let others = downbeats.take_while(|&step| step <= from + LONGEST);
    Some(others.fold(first, |best, step| if cost(step) <= cost(best) { step } else { best }))
}

/// The step on which the first gate after `step` opens.
pub fn after(gates: &[Step], step: Step) -> Step {
    gates[gates.partition_point(|&gate| gate <= step)]
}
