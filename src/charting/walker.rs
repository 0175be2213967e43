//! Follows a player who never slips down a corridor that is still being laid.

use super::outline::Outline;
use crate::beat::{Beat, Step};
use crate::level::Room;

#[derive(Clone, Copy)]
pub struct Walker<'a> {
    outline: &'a Outline<'a>,
    pub room: Room,
    /// That of their last move.
    beat: Beat,
    /// The first step that the cool-down allows.
    cooled: Step,
}

impl<'a> Walker<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        Self { outline, room: Room(0), beat: Beat(-1), cooled: Step(0) }
    }

    /// The first step that is free for a press.
    pub fn ready(&self) -> Step {
        self.cooled.max(self.outline.grid.step_of(self.beat) + 1)
    }

    /// Presses on `step`, and is then `rooms` further on.
    pub fn press(&mut self, step: Step, rooms: u32) {
        self.beat = self.outline.grid.beat_of(step);
        self.cooled = step + self.outline.gap;
        self.room = self.room + rooms;
    }

    /// Goes through the fewest empty rooms that fill the time until `step`.
    pub fn stroll_until(&mut self, step: Step) {
        while self.ready() < step && self.moved().ready() <= step {
            *self = self.moved();
        }
    }

    /// Enters the next room, and waits there until its gate opens on `step`.
    pub fn wait_at_gate(&mut self, step: Step) {
        *self = self.moved();
        self.beat = self.outline.grid.beat_of(step) - 1;
    }

    fn moved(mut self) -> Self {
        if self.outline.auto_walk {
            (self.beat, self.room) = (self.beat + 1, self.room + 1);
        } else {
            self.press(self.ready(), 1);
        }
        self
    }
}
