use std::ops::RangeInclusive;

/// How a level's beats are cut into steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Division {
    pub steps_per_beat: u32,
    /// Where the second of two steps falls in the beat. Any other number of steps is even.
    pub swing: f64,
}

impl Division {
    pub const STEPS: RangeInclusive<u32> = 1..=4;
    pub const SWINGS: RangeInclusive<f64> = Self::EVEN..=0.75;
    pub const EVEN: f64 = 0.5;
}

impl Default for Division {
    fn default() -> Self {
        Self { steps_per_beat: 1, swing: Self::EVEN }
    }
}
