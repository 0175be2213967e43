//! The page's description, with the place of each button, for a platform to make controls of.

use super::Game;
use super::painting::Painter;
use crate::game::shell::Description;
use crate::game::view;
use bevy::prelude::*;

/// Items that are out of view share a strip of this height at the foot of the window, since a
/// system's scanning passes over whatever has no place.
const STRIP_SHARE: f32 = 0.02;

#[derive(PartialEq)]
pub struct Controls {
    pub description: Description,
    /// In shares of the window.
    pub places: Vec<Rect>,
}

impl Controls {
    pub fn new(description: Description, place_of: impl Fn(usize) -> Option<Rect>) -> Self {
        let count = description.buttons.len();
        let place = |index| {
            let [left, right] = [index, index + 1].map(|edge| edge as f32 / count as f32);
            let top = if count == 1 { 0.0 } else { 1.0 - STRIP_SHARE };
            place_of(index).unwrap_or(Rect::new(left, top, right, 1.0))
        };
        Self { places: (0..count).map(place).collect(), description }
    }

    /// Replaces `shown` if it is out of date, and says whether it was.
    pub fn update(shown: &mut Option<Self>, world: &World) -> bool {
        if shown.is_some() && world.resource::<Painter>().is_dozing {
            return false;
        }
        let description = world.non_send::<Game>().borrow().description();
        let now = Self::new(description, |index| view::place_of_item(world, index));
        shown.replace(now) != *shown
    }
}
