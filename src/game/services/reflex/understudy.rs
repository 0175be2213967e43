//! A second take, which gets the same edges and times in the same order, and gets a press first.

use crate::audio::sounds::Seat;
use crate::audio::{Command, Hotline, answer};
use crate::recording::take::Take;
use crate::rules::Event;
use crate::switch::Edge;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use web_time::Instant;

/// The frame's hold on it. It lasts for one leg.
pub struct Understudy(Arc<Mutex<Double>>);

/// A listener's hold on it, which does nothing once it is gone.
#[derive(Default)]
pub struct Standby(Weak<Mutex<Double>>);

struct Double {
    take: Take,
    seat: Option<Seat>,
    /// With none, it takes no edge from a listener.
    hotline: Option<Hotline>,
    /// Those that the real take has yet to get, and what was sounded of them.
    edges: Vec<Edge>,
    answered: Vec<Event>,
}

impl Understudy {
    pub fn of(take: &Take, seat: Option<Seat>) -> Self {
        let (hotline, edges, answered) = Default::default();
        Self(Arc::new(Double { take: take.double(), seat, hotline, edges, answered }.into()))
    }

    pub(super) fn standby(&self) -> Standby {
        Standby(Arc::downgrade(&self.0))
    }

    pub fn connect(&self, hotline: Option<Hotline>) {
        lock(&self.0).hotline = hotline;
    }

    /// Gives `take` the edges that it is behind by, and then does `change` to both. Returns the
    /// events of those edges, which have been sounded.
    pub fn keep_step(&self, take: &mut Take, change: impl Fn(&mut Take)) -> Vec<Event> {
        let (edges, answered) = {
            let double = &mut *lock(&self.0);
            change(&mut double.take);
            (std::mem::take(&mut double.edges), std::mem::take(&mut double.answered))
        };
        edges.into_iter().for_each(|edge| take.edge(edge));
        change(take);
        answered
    }

    /// [`Self::keep_step`] for the last time.
    pub fn dismiss(self, take: &mut Take) -> Vec<Event> {
        self.connect(None);
        self.keep_step(take, |_| {})
    }
}

impl Standby {
    /// Judges an edge and sounds what comes of it. Says whether it could.
    pub fn answer(&self, closed: bool, at: Instant) -> bool {
        self.0.upgrade().and_then(|double| lock(&double).answer(closed, at)).is_some()
    }
}

impl Double {
    fn answer(&mut self, closed: bool, at: Instant) -> Option<()> {
        let run = self.take.run();
        let hotline = self.hotline.as_ref().filter(|_| run.tally().ending.is_none())?;
        let heard = run.grid().run_time(hotline.heard_at(at)?);
        let (edge, known) =
            (Edge { at: heard, closed, excused: hotline.excuses(at) }, run.history().len());
        self.take.edge(edge);
        self.edges.push(edge);
        let run = self.take.run();
        let events = &run.history()[known..];
        for command in events.iter().filter_map(|event| answer(event.what, run)).map(Command::Play)
        {
            hotline.send(match self.seat {
                Some(seat) => command.for_seat(seat),
                None => command,
            });
        }
        self.answered.extend(events);
        Some(())
    }
}

fn lock(double: &Mutex<Double>) -> MutexGuard<'_, Double> {
    double.lock().expect("a panic in the rules ends the game")
}
