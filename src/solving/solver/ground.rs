//! The way from one stop to the next: a crossing, then the empty rooms after it.

use super::Unsolved;
use crate::beat::{Beat, Grid, Sample, Step};
use crate::level::{Level, Room};
use crate::profile::Settings;
use crate::rules::{Aim, Blocked, Crossing, Departure, Run};
use crate::work::Progress;
use std::cell::Cell;
use std::sync::Arc;

/// Tries that one solution may spend on lining patterns up: a few seconds' worth.
const EFFORT: i64 = 8_000_000;
/// What the rules spend on one crossing before they give up.
const EFFORT_OF_GIVING_UP: i64 = 2_000_000;
/// A few milliseconds' worth.
const EFFORT_AT_A_TIME: i64 = 5_000;
/// Stands for a cycle so long that no run goes round it.
const NEVER: i64 = 1 << 50;

/// The player at a stop, or at the end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foothold {
    pub room: Room,
    /// The first step that is free for a press.
    pub ready: Step,
    /// The steps that the score would count if the player went on at once.
    pub steps: i64,
    pub bonus: i64,
}

pub(super) struct Passage {
    pub end: Foothold,
    /// Whether it takes a gem or rides a spring; `None` where it meets neither.
    pub took: Option<bool>,
    /// The presses of the crossing.
    presses: Vec<Step>,
    /// The first of the hops that follow, and their number.
    hops: (Step, i64),
}

/// Where a move left the player.
struct Landing {
    room: Room,
    /// Its enemy or gem is gone, or it never held anything.
    is_empty: bool,
    beat: Beat,
    /// The first step that the cool-down allows.
    cooled: Step,
    steps: i64,
    bonus: i64,
}

/// A level as one player's settings make it.
pub(super) struct Ground {
    /// Never advanced: a player who takes no damage meets every room as it was at the start.
    run: Run,
    auto_walk: bool,
    untimed: bool,
    gap: i64,
    effort_left: Cell<i64>,
    effort_unreported: Cell<i64>,
}

/// The fewest steps between two presses that the cool-down allows at the level's fastest tempo.
pub(super) fn gap(grid: &Grid, settings: &Settings) -> i64 {
    let step_ms = 60_000.0 * grid.pace() as f64 / grid.tempo().fastest_bpm();
    ((f64::from(settings.cooldown_ms) / step_ms - 1e-9).ceil() as i64).max(1)
}

impl Ground {
    pub fn new(level: &Arc<Level>, settings: &Settings) -> Self {
        let run = Run::new(level.clone(), settings);
        let gap = gap(run.grid(), settings);
        let Settings { auto_walk, untimed, .. } = *settings;
        Self {
            run,
            auto_walk,
            untimed,
            gap,
            effort_left: Cell::new(EFFORT),
            effort_unreported: Cell::new(0),
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        self.run.level()
    }

    /// A delay of this many counted steps changes nothing that lies ahead.
    pub fn cycle(&self) -> i64 {
        if self.untimed {
            1
        } else {
            self.cycle_between(self.level().start, self.level().last_room())
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.effort_left.get() < 0
    }

    /// Tells `progress` that the work has got to `room`, if enough was done since the last time.
    pub async fn report(&self, room: Room, progress: &Progress) {
        if self.effort_unreported.get() >= EFFORT_AT_A_TIME {
            self.effort_unreported.set(0);
            progress.reach(room.0 as f32 / self.level().last_room().0 as f32).await;
        }
    }

    /// The way to the first stop.
    pub fn opening(&self) -> Passage {
        let room = self.level().start;
        let is_empty = !self.level().rooms.contains_key(&room);
        self.stroll(Landing { room, is_empty, beat: Beat(-1), cooled: Step(0), steps: 0, bonus: 0 })
    }

    /// The earliest harmless way from one stop to the next.
    pub fn leg(&self, from: Foothold, aim: Aim) -> Result<Passage, Unsolved> {
        let Crossing { mut presses, to, effect, .. } = self.crossing(from, aim)?;
        let last = *presses.last().expect("a crossing has a press");
        let steps = if self.untimed { from.steps + presses.len() as i64 } else { last.0 + 1 };
        if self.untimed {
            presses.truncate(1);
        }
        let room = effect.leads_to(to);
        let is_empty = effect.empties_room() || self.run.occupant(room).is_none();
        let beat = self.run.grid().beat_of(last);
        let cooled = presses[presses.len() - 1] + self.gap;
        let bonus = from.bonus + effect.points();
        let stroll = self.stroll(Landing { room, is_empty, beat, cooled, steps, bonus });
        Ok(Passage { took: effect.takes_prize(), presses, ..stroll })
    }

    /// The presses, and the steps counted, of a player who has one of `aims` at each stop.
    pub async fn follow(
        &self,
        aims: &[Aim],
        progress: &Progress,
    ) -> Result<(Vec<Sample>, i64), Unsolved> {
        self.effort_left.set(EFFORT);
        let mut aims = aims.iter().copied();
        let mut presses = Vec::new();
        let mut leg = self.opening();
        loop {
            let (first, hops) = leg.hops;
            let steps = leg.presses.iter().copied().chain((0..hops).map(|n| first + n * self.gap));
            presses.extend(steps.map(|step| self.run.grid().sample_of(step)));
            if leg.end.room == self.level().last_room() {
                return Ok((presses, leg.end.steps));
            } else if self.is_exhausted() {
                return Err(Unsolved::TooLong(leg.end.room + 1));
            }
            self.report(leg.end.room, progress).await;
            leg = self.leg(leg.end, aims.next().unwrap_or(Aim::Soonest))?;
        }
    }

    /// Goes through empty rooms to the next stop, hopping or carried.
    fn stroll(&self, landing: Landing) -> Passage {
        let Landing { room, is_empty, mut beat, mut cooled, steps, bonus } = landing;
        let grid = self.run.grid();
        let first = cooled.max(grid.step_of(beat) + 1);
        let Some(next) = self.run.occupied_from(room + 1).next() else {
            let end = Foothold { room, ready: first, steps, bonus };
            return Passage { end, took: None, presses: Vec::new(), hops: (first, 0) };
        };
        let stop = Room(next.0 - 1);
        let rooms = i64::from(stop.0 - room.0);
        let hops = if self.auto_walk { rooms.min((!is_empty).into()) } else { rooms };
        if hops > 0 {
            beat = grid.beat_of(first + (hops - 1) * self.gap);
            cooled = first + hops * self.gap;
        }
        let arrival = grid.step_of(beat + (rooms - hops));
        let ready = cooled.max(arrival + 1);
        let moved = hops + arrival.0 - grid.step_of(beat).0;
        let steps = if self.untimed { steps + moved } else { ready.0 };
        let end = Foothold { room: stop, ready, steps, bonus };
        Passage { end, took: None, presses: Vec::new(), hops: (first, hops) }
    }

    fn crossing(&self, from: Foothold, aim: Aim) -> Result<Crossing, Unsolved> {
        let gap = if self.untimed { 1 } else { self.gap };
        let mut departure = Departure { from: from.room, ready: from.ready, gap, aim };
        if !self.untimed || aim == Aim::Soonest {
            return self.ask_rules(departure);
        }
        // The assist always goes as soon as it can, so its player chooses only when to press.
        loop {
            let wanted = self.ask_rules(departure)?;
            departure.ready = wanted.presses[0];
            let given = self.ask_rules(Departure { aim: Aim::Soonest, ..departure })?;
            if given.presses == wanted.presses {
                return Ok(given);
            } else if departure.ready > from.ready + self.cycle_between(from.room, given.to) {
                return Err(Unsolved::Blocked(given.to));
            } else if self.is_exhausted() {
                return Err(Unsolved::TooLong(given.to));
            }
            departure.ready = departure.ready + 1;
        }
    }

    /// An empty room is out of reach only because of what lies before it.
    fn listed(&self, room: Room) -> Room {
        self.level().rooms.range(..=room).next_back().map_or(room, |(&listed, _)| listed)
    }

    /// The rules' search, charged to the budget of effort.
    fn ask_rules(&self, departure: Departure) -> Result<Crossing, Unsolved> {
        let (effort, answer) = match self.run.crossing(departure) {
            Ok(crossing) => (crossing.effort as i64, Ok(crossing)),
            Err(Blocked::At(room)) => {
                let gates = i64::from(room.0 - departure.from.0);
                let most = self.cycle_between(departure.from, room).saturating_mul(gates);
                (most.min(EFFORT_OF_GIVING_UP), Err(Unsolved::Blocked(self.listed(room))))
            }
            Err(Blocked::TooLong(room)) => (EFFORT_OF_GIVING_UP, Err(Unsolved::TooLong(room))),
        };
        self.effort_left.set(self.effort_left.get() - effort);
        self.effort_unreported.set(self.effort_unreported.get() + effort);
        answer
    }

    /// The steps after which every pattern from `stop` up to `to` starts again together.
    fn cycle_between(&self, stop: Room, to: Room) -> i64 {
        let mut cycle = 1;
        for room in self.run.occupied_from(stop + 1).take_while(|&room| room <= to) {
            for pattern in self.run.demand(room).patterns() {
                let shorter = cycle;
                while cycle % pattern.steps() != 0 {
                    cycle += shorter;
                }
                if cycle >= NEVER {
                    return NEVER;
                }
            }
        }
        cycle
    }
}
