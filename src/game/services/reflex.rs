//! Answers a press from the thread that sees it, without waiting for a frame.
//!
//! Nothing is guessed. An [`Understudy`] is a second take, kept in step with the one being played,
//! so the rules themselves judge the press. The frame then gives the real take that very edge, and
//! leaves out the sounds that were made. Whatever is not certain is left to the frame.

mod ledger;
mod understudy;

pub use ledger::Sighting;
pub use understudy::Understudy;

use crate::audio::sounds::Seat;
use crate::game::signal::{Actuator, Chord, Contact, Role, Side};
use crate::profile::Switches;
use ledger::Ledger;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use understudy::Standby;
use web_time::Instant;

/// A handle for any thread.
#[derive(Clone, Default)]
pub struct Reflex(Arc<Mutex<Readiness>>);

#[derive(Default)]
struct Readiness {
    ledger: Ledger,
    /// The controls that have closed a switch. A listener cannot tell what any other key means.
    known: HashMap<u64, Actuator>,
    switches: Switches,
    /// For each [`Side`].
    standbys: [Standby; 2],
    /// Two are playing, so the sides are apart.
    is_shared: bool,
}

impl Reflex {
    /// Call with every edge, as it is stamped, and before the frame can get its [`Contact`].
    pub fn sight(&self, sighting: Sighting) {
        let state = &mut *self.lock();
        if state.ledger.is_old_news(sighting) {
            return;
        }
        let side = state.side_moved_by(sighting).filter(|_| state.ledger.is_clear_for(sighting));
        let is_taken = side
            .is_some_and(|side| state.standbys[side as usize].answer(sighting.down, sighting.at));
        state.ledger.note(sighting, is_taken);
    }

    /// The frame has got `contact`. Says whether an understudy has had its edge already.
    pub fn has_taken(&self, contact: &Contact) -> bool {
        self.lock().ledger.deliver(contact)
    }

    /// `contact` has closed a switch.
    pub fn learn(&self, contact: &Contact) {
        let is_plain = contact.role != Role::System && contact.chord == Chord::None;
        if is_plain && !matches!(contact.actuator, Actuator::Touch(_)) {
            self.lock().known.insert(contact.id, contact.actuator.clone());
        }
    }

    /// The frame that began at `now` has dealt with all that it got.
    pub fn end_frame(&self, now: Instant, switches: &Switches) {
        let mut state = self.lock();
        state.ledger.settle(now);
        if state.switches != *switches {
            state.switches = switches.clone();
        }
    }

    pub fn lose_focus(&self) {
        self.lock().ledger.release_all();
    }

    /// Presses go to `understudy` for as long as it lasts.
    pub fn engage(&self, understudy: &Understudy, seat: Option<Seat>) {
        let mut state = self.lock();
        state.is_shared = seat.is_some();
        for own in Seat::BOTH.into_iter().filter(|&own| seat.is_none_or(|seat| seat == own)) {
            state.standbys[own as usize] = understudy.standby();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Readiness> {
        self.0.lock().expect("a panic in the rules ends the game")
    }
}

impl Readiness {
    /// Anything else that is down may be a modifier, or be holding the same switch closed.
    fn side_moved_by(&self, sighting: Sighting) -> Option<Side> {
        let side_of = |id| self.known.get(&id).map(|known| known.side(&self.switches));
        let touched = (sighting.is_touch && !self.is_shared).then_some(Side::One);
        let side = side_of(sighting.id).or(touched)?;
        let is_the_others = |id| self.is_shared && side_of(id).is_some_and(|other| other != side);
        self.ledger.held().all(|id| id == sighting.id || is_the_others(id)).then_some(side)
    }
}
