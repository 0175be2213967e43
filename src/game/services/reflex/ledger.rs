//! Matches what a listener has seen with what the frame gets, so that each edge counts once.

use crate::game::signal::Contact;
use std::collections::HashSet;
use web_time::{Duration, Instant};

/// Whatever only one of the two has seen by now, the other never will.
const GIVEN_UP_AFTER: Duration = Duration::from_millis(500);
/// No control closes twice this quickly, so a late listener means the edge that the frame has had.
const SAME_EDGE: Duration = Duration::from_millis(60);

/// A control going down or up, as a listener sees it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// That of its [`Contact`].
    pub id: u64,
    pub is_touch: bool,
    pub down: bool,
    pub at: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum Witness {
    Listener { has_answered: bool },
    Frame,
}

#[derive(Default)]
pub struct Ledger {
    /// The edges that only one has seen, oldest first.
    unmatched: Vec<(Sighting, Witness)>,
    held: HashSet<u64>,
    /// The frame is dealing with an edge of its own.
    is_busy: bool,
    last_frame: Option<Instant>,
}

impl Ledger {
    pub fn held(&self) -> impl Iterator<Item = u64> {
        self.held.iter().copied()
    }

    /// Whether the frame got there first.
    pub fn is_old_news(&mut self, sighting: Sighting) -> bool {
        let is_it = |it: &Sighting, by| by == Witness::Frame && sighting.at < it.at + SAME_EDGE;
        self.strike_off(sighting.id, sighting.down, is_it).is_some()
    }

    /// Whether it is a real change, and comes after nothing that the frame has yet to deal with.
    pub fn is_clear_for(&self, sighting: Sighting) -> bool {
        let is_waiting = |(_, by): &(_, _)| *by == Witness::Listener { has_answered: false };
        !self.is_busy
            && !self.unmatched.iter().any(is_waiting)
            && self.held.contains(&sighting.id) != sighting.down
    }

    pub fn note(&mut self, sighting: Sighting, has_answered: bool) {
        self.add(sighting, Witness::Listener { has_answered });
    }

    /// Says whether the listener has answered it.
    pub fn deliver(&mut self, &Contact { id, down, at, .. }: &Contact) -> bool {
        let witness = self.strike_off(id, down, |_, by| by != Witness::Frame);
        if witness.is_none() {
            self.add(Sighting { id, is_touch: false, down, at }, Witness::Frame);
        }
        let is_answered = witness == Some(Witness::Listener { has_answered: true });
        self.is_busy |= !is_answered;
        is_answered
    }

    /// It goes by the frame before, since input queues behind a slow one.
    pub fn settle(&mut self, now: Instant) {
        self.is_busy = false;
        let before = self.last_frame.replace(now);
        self.unmatched.retain(|(it, _)| before.is_none_or(|frame| frame < it.at + GIVEN_UP_AFTER));
    }

    /// Their releases will go to another window.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    fn add(&mut self, sighting: Sighting, witness: Witness) {
        match sighting.down {
            true => self.held.insert(sighting.id),
            false => self.held.remove(&sighting.id),
        };
        self.unmatched.push((sighting, witness));
    }

    fn strike_off(
        &mut self,
        id: u64,
        down: bool,
        is_it: impl Fn(&Sighting, Witness) -> bool,
    ) -> Option<Witness> {
        let mut edges = self.unmatched.iter();
        let index = edges.position(|(it, by)| (it.id, it.down) == (id, down) && is_it(it, *by))?;
        Some(self.unmatched.remove(index).1)
    }
}
