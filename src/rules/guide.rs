//! How much of the way ahead is given away. Picture and sound both go by the [`Guidance`] of the
//! moment, so neither tells more than the other. It changes no result.

mod recital;
#[cfg(test)]
mod tests;

pub use recital::Recital;

use super::{Aim, Happening, Move, Occupant, Run};
use crate::beat::Step;
use crate::level::{Pattern, Room, Veil};
use crate::profile::settings::Guide;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A fading guide comes back after this many cycles of the pattern ahead with no press.
const CYCLES_WAITED: i64 = 2;
/// The steps of a cycle in a hush, at least. An empty room there has no pattern to go by.
const HUSHED_CYCLE: i64 = 4;

/// The default is the guide in full, outside any veil.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guidance {
    /// The lane and the chime do not say when to press.
    pub is_withheld: bool,
    /// The dark has fallen, and what is in it is neither shown nor sung.
    pub is_dark: bool,
    /// The music has dropped out.
    pub is_hushed: bool,
}

impl Guidance {
    /// Whether anything marks each step.
    pub fn keeps_time(self) -> bool {
        !(self.is_hushed && self.is_withheld)
    }

    /// Whether the pattern in `room` has to be remembered. A call is sung even in the dark, and so
    /// is a phase that could not be learnt outside it.
    pub fn hides(self, run: &Run, room: Room) -> bool {
        let stretch = run.level().veil_over(Veil::Dark, run.player().room);
        let enemy = run.occupant(room).and_then(Occupant::enemy);
        self.is_dark
            && stretch.is_some_and(|rooms| rooms.contains(&room))
            && enemy.is_none_or(|enemy| enemy.kind.call.is_none() && enemy.phase == 0)
    }

    /// The pattern that the thing in `room` acts out. One that calls acts only whose turn it is.
    pub fn acted(self, run: &Run, room: Room) -> Option<Pattern> {
        let occupant = run.occupant(room).filter(|_| !self.hides(run, room))?;
        occupant.call().map(Pattern::turns).or(occupant.demand().patterns().first().copied())
    }
}

/// Follows a run, and decides when the guide steps in.
#[derive(Default)]
pub struct Tutor {
    /// How much of the run's history has been taken in.
    seen: usize,
    /// The kinds of thing that the player has got past.
    met: BTreeSet<String>,
    /// Help lasts until they reach this room, so that it never leaves them on a trap or in a chain.
    helps_to: Room,
    hopped_to: Option<Room>,
}

impl Tutor {
    /// For the way on from where the player is, when `step` is the nearest.
    pub fn guidance(&mut self, run: &Run, step: Step) -> Guidance {
        self.catch_up(run);
        let here = run.player().room;
        let is_in_play = run.rally().is_none() && run.tally().ending.is_none();
        let is_hushed = is_in_play && run.is_veiled(Veil::Hush, here);
        if run.guide() == Guide::Full || !is_in_play {
            return Guidance { is_hushed, ..Guidance::default() };
        }
        // Auto-walk cannot wait at the edge of the dark, so the dark waits for a hop.
        let stretch = run.veil_over(Veil::Dark, here).zip(self.hopped_to);
        let is_dark = stretch.is_some_and(|(rooms, hopped_to)| rooms.contains(&hopped_to));

        let from = run.departure(step, Aim::Take).from;
        let goal = run.next_rest(from);
        let mut things = (from.0..=goal.0).filter_map(|room| {
            let occupant = run.occupant(Room(room))?;
            let is_behind = room == from.0 && occupant.demand().footing().is_none();
            (!is_behind && occupant.needs_reading()).then_some(occupant)
        });
        let is_new = things.clone().any(|thing| !self.met.contains(thing.name()));
        if is_new || has_waited(run, step, is_hushed) {
            self.helps_to = self.helps_to.max(goal);
        }
        let is_called = things.clone().any(|thing| thing.call().is_some());
        let helps = run.guide() == Guide::Fading && from < self.helps_to && !is_called;
        Guidance {
            is_withheld: !helps && (is_hushed || things.next().is_some()),
            is_dark,
            is_hushed,
        }
    }

    /// The idle pause takes back the end of a history, in which there is no press to forget.
    fn catch_up(&mut self, run: &Run) {
        let history = run.history();
        for event in &history[self.seen.min(history.len())..] {
            let slip = match event.what {
                Happening::Judged(press) if press.verdict.is_miss() => Some(press.room + 1),
                Happening::Bounced { room }
                | Happening::Trapped { room }
                | Happening::ChainBroken { room } => Some(room),
                Happening::Moved { to, how: Move::Hop, .. } => {
                    let thing = run.level().rooms.get(&to).map(Occupant::from);
                    self.met
                        .extend(thing.filter(Occupant::needs_reading).map(|it| it.name().into()));
                    self.hopped_to = Some(to);
                    None
                }
                _ => None,
            };
            if let Some(room) = slip {
                self.helps_to = self.helps_to.max(run.next_rest(Room(room.0 - 1)));
            }
        }
        self.seen = history.len();
    }
}

fn has_waited(run: &Run, step: Step, is_hushed: bool) -> bool {
    let cycle = run.longest_pattern_ahead().max(if is_hushed { HUSHED_CYCLE } else { 1 });
    let free = run.first_step().max(run.player().since);
    step >= run.departure(free, Aim::Take).ready + CYCLES_WAITED * cycle
}
