use super::Beat;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Some of the beats, numbered in order, without end in either direction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Series {
    /// Beats from one to the next, before and after any that are listed.
    stride: i64,
    /// With none, number 0 is beat 0.
    listed: Option<Arc<Listed>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Listed {
    /// Rising, and never empty.
    beats: Vec<Beat>,
    /// The number of the first.
    first: i64,
}

impl Series {
    pub fn even(stride: i64) -> Self {
        Self { stride, listed: None }
    }

    /// Number 0 is the first of `beats` that is not before beat 0. There must be one.
    pub fn listed(beats: Vec<Beat>, stride: i64) -> Self {
        let first = -(beats.partition_point(|&beat| beat < Beat(0)) as i64);
        Self { stride, listed: Some(Arc::new(Listed { beats, first })) }
    }

    pub fn stride(&self) -> i64 {
        self.stride
    }

    pub fn listed_beats(&self) -> &[Beat] {
        self.listed.as_ref().map_or(&[], |listed| &listed.beats)
    }

    #[inline]
    pub fn beat(&self, number: i64) -> Beat {
        let Some(listed) = &self.listed else { return Beat(number * self.stride) };
        let index = number - listed.first;
        let nearest = index.clamp(0, listed.beats.len() as i64 - 1);
        listed.beats[nearest as usize] + (index - nearest) * self.stride
    }

    /// The number of the last one on or before `beat`.
    #[inline]
    pub fn number_at(&self, beat: Beat) -> i64 {
        let Some(listed) = &self.listed else { return beat.0.div_euclid(self.stride) };
        let Listed { beats, first } = &**listed;
        let nearest = beats.partition_point(|&listed| listed <= beat).saturating_sub(1);
        let is_outside = beat < beats[0] || nearest + 1 == beats.len();
        let beyond =
            if is_outside { (beat.0 - beats[nearest].0).div_euclid(self.stride) } else { 0 };
        first + nearest as i64 + beyond
    }

    /// The number of the first one on or after `beat`.
    pub fn number_from(&self, beat: Beat) -> i64 {
        self.number_at(beat - 1) + 1
    }

    /// [`Self::number_at`], with fractions.
    pub fn numbers_at(&self, beats: f64) -> f64 {
        if self.listed.is_none() {
            return beats / self.stride as f64;
        }
        let number = self.number_at(Beat(beats.floor() as i64));
        let (from, length) = self.span(number);
        number as f64 + (beats - from) / length
    }

    /// The inverse of [`Self::numbers_at`].
    pub fn beats_at(&self, numbers: f64) -> f64 {
        if self.listed.is_none() {
            return numbers * self.stride as f64;
        }
        let (from, length) = self.span(numbers.floor() as i64);
        from + (numbers - numbers.floor()) * length
    }

    fn span(&self, number: i64) -> (f64, f64) {
        let (from, to) = (self.beat(number).0, self.beat(number + 1).0);
        (from as f64, (to - from) as f64)
    }
}
