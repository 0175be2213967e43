use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Add;

pub const MAX_ROOM: Room = Room(100_000);

/// A place in the corridor, counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Room(pub u32);

impl Add<u32> for Room {
    type Output = Self;
    fn add(self, rooms: u32) -> Self {
        Self(self.0 + rooms)
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
