use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// Samples a second of run time, whatever rate the sound device has.
pub const SAMPLE_RATE: i64 = 48_000;

/// A beat divides evenly into 2, 3 or 4 steps, and so does each of those into halves.
pub const TICKS_PER_BEAT: i64 = 24;

macro_rules! count {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i64);

        impl From<i64> for $name {
            fn from(count: i64) -> Self {
                Self(count)
            }
        }

        impl From<$name> for i64 {
            fn from(it: $name) -> Self {
                it.0
            }
        }

        impl Add<i64> for $name {
            type Output = Self;
            fn add(self, count: i64) -> Self {
                Self(self.0 + count)
            }
        }

        impl Sub<i64> for $name {
            type Output = Self;
            fn sub(self, count: i64) -> Self {
                Self(self.0 - count)
            }
        }
    };
}

count! {
    /// A moment of run time, counted from beat 0, or a length of it.
    Sample
}
count! {
    /// A beat of the music. Those of the first count-in are negative.
    Beat
}
count! {
    /// A place in the music as it is written, before any swing, counted from beat 0.
    Tick
}
count! {
    /// A moment of the music at which the dungeon moves.
    Step
}

impl Beat {
    pub fn tick(self) -> Tick {
        Tick(self.0 * TICKS_PER_BEAT)
    }
}

impl Tick {
    /// The beat that it is in.
    pub fn beat(self) -> Beat {
        Beat(self.0.div_euclid(TICKS_PER_BEAT))
    }

    /// The first beat on or after it.
    pub fn next_beat(self) -> Beat {
        (self - 1).beat() + 1
    }

    /// The ticks since its beat began.
    pub fn into_beat(self) -> i64 {
        self.0.rem_euclid(TICKS_PER_BEAT)
    }

    pub fn is_on_beat(self) -> bool {
        self.into_beat() == 0
    }
}

impl Sample {
    pub fn from_ms(ms: f64) -> Self {
        Self((ms * (SAMPLE_RATE / 1000) as f64).round() as i64)
    }

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * SAMPLE_RATE as f64).round() as i64)
    }

    pub fn ms(self) -> f64 {
        self.0 as f64 / (SAMPLE_RATE / 1000) as f64
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / SAMPLE_RATE as f64
    }
}

impl Add for Sample {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Sample {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
