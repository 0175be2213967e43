use super::Beat;
use super::series::Series;
use serde::{Deserialize, Serialize};

/// Where each bar begins. Before the first listed bar and after the last, all are of usual length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bars(Series<Beat>);

/// Where a beat is among the bars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BarPlace {
    /// From 1. A pickup and the first count-in are in bar 0 or before.
    pub bar: i64,
    /// From 1, which is the downbeat.
    pub place: i64,
}

impl Bars {
    /// Bar 1 begins on beat 0.
    pub fn even(beats_per_bar: u32) -> Self {
        Self(Series::even(beats_per_bar.into()))
    }

    /// Bar 1 begins on the first of `downbeats`.
    pub(super) fn listed(downbeats: Vec<Beat>, usual: u32) -> Self {
        Self(Series::listed(downbeats, usual.into()))
    }

    /// The beats in the commonest bar.
    pub fn usual(&self) -> u32 {
        self.0.stride() as u32
    }

    /// The first beat of `bar`, which is counted from 1.
    pub fn downbeat(&self, bar: u32) -> Beat {
        self.0.place(i64::from(bar) - 1)
    }

    /// The first downbeat on or after `beat`.
    pub fn downbeat_from(&self, beat: Beat) -> Beat {
        self.0.place(self.0.number_from(beat))
    }

    pub fn place_of(&self, beat: Beat) -> BarPlace {
        let number = self.0.number_at(beat);
        BarPlace { bar: number + 1, place: beat.0 - self.0.place(number).0 + 1 }
    }

    /// Those from bar 1 to the first that is past the end of a list. Even bars have none.
    pub fn listed_downbeats(&self) -> &[Beat] {
        self.0.listed_places()
    }
}
