use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Some of the beats or ticks, numbered in order, without end in either direction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Series<U> {
    /// From one to the next, before and after any that are listed.
    stride: i64,
    /// With none, number 0 is at beat 0.
    listed: Option<Arc<Listed<U>>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Listed<U> {
    /// Rising, and never empty.
    places: Vec<U>,
    /// The number of the first.
    first: i64,
}

impl<U: Copy + Ord + From<i64> + Into<i64>> Series<U> {
    pub fn even(stride: i64) -> Self {
        Self { stride, listed: None }
    }

    /// Number 0 is the first of `places` that is not before beat 0. There must be one.
    pub fn listed(places: Vec<U>, stride: i64) -> Self {
        let first = -(places.partition_point(|&place| place < U::from(0)) as i64);
        Self { stride, listed: Some(Arc::new(Listed { places, first })) }
    }

    pub fn stride(&self) -> i64 {
        self.stride
    }

    pub fn listed_places(&self) -> &[U] {
        self.listed.as_ref().map_or(&[], |listed| &listed.places)
    }

    #[inline]
    pub fn place(&self, number: i64) -> U {
        let Some(listed) = &self.listed else { return U::from(number * self.stride) };
        let index = number - listed.first;
        let nearest = index.clamp(0, listed.places.len() as i64 - 1);
        U::from(listed.places[nearest as usize].into() + (index - nearest) * self.stride)
    }

    /// The number of the last one on or before `place`.
    #[inline]
    pub fn number_at(&self, place: U) -> i64 {
        let strides_from = |from: i64| (place.into() - from).div_euclid(self.stride);
        let Some(listed) = &self.listed else { return strides_from(0) };
        let Listed { places, first } = &**listed;
        let nearest = places.partition_point(|&listed| listed <= place).saturating_sub(1);
        let is_outside = place < places[0] || nearest + 1 == places.len();
        first + nearest as i64 + if is_outside { strides_from(places[nearest].into()) } else { 0 }
    }

    /// The number of the first one on or after `place`.
    pub fn number_from(&self, place: U) -> i64 {
        self.number_at(U::from(place.into() - 1)) + 1
    }
}
