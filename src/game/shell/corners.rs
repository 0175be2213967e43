//! A touch screen's Escape: two opposite corners held together, which no stray hand does.

use crate::game::signal::{Actuator, Contact};
use std::collections::HashMap;

/// A corner takes this share of the window's width and height.
const REACH: f32 = 0.2;
const HOLD_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct Corners {
    /// For each finger in a corner: whether that is on the right and at the foot, and since when.
    held: HashMap<u64, ([bool; 2], f64)>,
}

impl Corners {
    pub fn follow(&mut self, contact: &Contact, now: f64) {
        self.held.remove(&contact.id);
        if let (true, Actuator::Touch(place)) = (contact.down, &contact.actuator)
            && place.iter().all(|along| !(REACH..=1.0 - REACH).contains(along))
        {
            self.held.insert(contact.id, (place.map(|along| along > 0.5), now));
        }
    }

    /// True once for each hold.
    pub fn take_hold(&mut self, now: f64) -> bool {
        let long = self.held.values().filter(|(_, since)| now - since >= HOLD_SECONDS);
        let corners = Vec::from_iter(long.map(|&(corner, _)| corner));
        let is_held = corners.iter().any(|corner| corners.contains(&corner.map(|far| !far)));
        if is_held {
            self.held.clear();
        }
        is_held
    }
}
