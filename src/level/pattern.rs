use crate::beat::Step;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Which steps are safe, repeating for ever. It always has a safe step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pattern {
    /// Bit `n` is set when entry `n` is safe.
    safe: u64,
    steps: u8,
}

impl Pattern {
    pub const MAX_STEPS: usize = 64;
    pub const ALWAYS_SAFE: Self = Self { safe: 1, steps: 1 };

    /// `None` for a pattern that is empty, too long or never safe.
    pub fn new(safe: &[bool]) -> Option<Self> {
        (safe.len() <= Self::MAX_STEPS && safe.contains(&true)).then(|| Self {
            safe: safe.iter().rev().fold(0, |bits, &safe| bits << 1 | u64::from(safe)),
            steps: safe.len() as u8,
        })
    }

    /// The pattern that is displayed as `marks`.
    pub fn drawn(marks: &str) -> Option<Self> {
        Self::new(&marks.chars().map(Self::is_safe_mark).collect::<Option<Vec<_>>>()?)
    }

    /// `None` for a mark that is no step.
    pub(super) fn is_safe_mark(mark: char) -> Option<bool> {
        matches!(mark, '.' | '#').then_some(mark == '.')
    }

    /// How many steps pass before it repeats.
    pub fn steps(self) -> i64 {
        self.steps.into()
    }

    pub fn is_safe(self, step: Step) -> bool {
        self.safe >> step.0.rem_euclid(self.steps()) & 1 == 1
    }

    /// The first safe step at or after `from`.
    pub fn next_safe(self, from: Step) -> Step {
        self.next(true, from).expect("a pattern has a safe step")
    }

    /// The first unsafe step at or after `from`, if it has any.
    pub fn next_unsafe(self, from: Step) -> Option<Step> {
        self.next(false, from)
    }

    /// For a call: itself, and then as long a silence.
    pub fn then_rest(self) -> Self {
        Self { steps: 2 * self.steps, ..self }
    }

    /// For a call: unsafe while it is sung, and safe for the whole of the silence.
    pub fn turns(self) -> Self {
        Self { safe: u64::MAX >> (64 - self.steps) << self.steps, ..self.then_rest() }
    }

    fn next(self, safe: bool, from: Step) -> Option<Step> {
        let wanted = if safe { self.safe } else { !self.safe } & (u64::MAX >> (64 - self.steps));
        // Two rounds hold every step that can be next, wherever in the first `from` falls.
        let twice = u128::from(wanted) << self.steps | u128::from(wanted);
        let ahead = (twice >> from.0.rem_euclid(self.steps())).trailing_zeros();
        (wanted != 0).then(|| from + i64::from(ahead))
    }
}

/// `.` for a safe step and `#` for an unsafe one.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..self.steps())
            .try_for_each(|n| f.write_str(if self.is_safe(Step(n)) { "." } else { "#" }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_safe_or_unsafe_step_is_the_one_that_waiting_would_find() {
        for steps in [1, 2, 7, 63, 64] {
            for is_safe in
                [|_| true, |n| n == 0, |n| n != 5, |n| n % 3 == 0] as [fn(usize) -> bool; 4]
            {
                let pattern = Pattern::new(&Vec::from_iter((0..steps).map(is_safe))).unwrap();
                for (from, safe) in (-70..70).flat_map(|from| [(from, true), (from, false)]) {
                    let waited =
                        (from..from + 64).map(Step).find(|&step| pattern.is_safe(step) == safe);
                    assert_eq!(pattern.next(safe, Step(from)), waited, "{pattern} from {from}");
                }
            }
        }
    }
}
