//! A path laid out in time. Times are in steps, with their fractions, so a flight still lands on
//! its step after the pace has been changed in a pause.

use super::shot::{Path, length};
use super::{Blow, Point, Touch};
use crate::beat::Step;

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub at: Point,
    pub time: f64,
    pub touch: Touch,
}

/// What became of a ball that came down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It went up again, as the flight with this index.
    Returned(usize),
    /// It stays on the paddle while a headline is told.
    Caught,
    Lost,
    /// A pause or the end of the vault took it out of play, at no cost.
    Withdrawn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    /// `None` for a ball that split off the flight before.
    pub aim: Option<i8>,
    /// Never empty, and in order of time. The ball goes straight from each to the next.
    pub turns: Vec<Turn>,
    /// When it has done with the wall.
    pub out: f64,
    /// `None` if it clears the wall, or is an extra ball whose time is up.
    pub landing: Option<Step>,
    /// It lands on a wide paddle.
    pub wide: bool,
    pub fate: Option<Fate>,
}

impl Flight {
    /// A ball that is at `from` at `start`.
    pub(super) fn new(aim: Option<i8>, from: Point, start: f64) -> Self {
        let turns = vec![Turn { at: from, time: start, touch: Touch::Nothing }];
        Self { aim, turns, out: start, landing: None, wide: false, fate: None }
    }

    /// Goes on along `path` at one speed, to reach its end at `until`.
    pub(super) fn extend(&mut self, path: Path, until: f64) {
        let Turn { mut at, time: since, .. } = *self.end();
        let whole = length(at, &path);
        let mut gone = 0.0;
        for (next, touch) in path {
            gone += (next - std::mem::replace(&mut at, next)).length();
            let time = until - (until - since) * (1.0 - gone / whole);
            self.turns.push(Turn { at, time, touch });
        }
    }

    pub fn start(&self) -> &Turn {
        &self.turns[0]
    }

    pub fn end(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    /// Where the ball is. Before and after its flight, it stands at either end.
    pub fn at(&self, time: f64) -> Point {
        let passed = self.turns.partition_point(|turn| turn.time <= time);
        match (passed.checked_sub(1).map(|last| &self.turns[last]), self.turns.get(passed)) {
            (Some(from), Some(to)) => {
                from.at + (to.at - from.at) * ((time - from.time) / (to.time - from.time))
            }
            (None, _) => self.start().at,
            (_, None) => self.end().at,
        }
    }
}

impl Touch {
    pub fn blows(&self) -> &[Blow] {
        match self {
            Self::Bricks(blows) => blows,
            _ => &[],
        }
    }
}
