//! The way from one stop to the next: a crossing, then the empty rooms and gates after it.

use super::{LateGate, Unsolved};
use crate::beat::{Grid, Sample, Step, Tick};
use crate::level::{Level, Room};
use crate::profile::Settings;
use crate::rules::{Aim, Blocked, Crossing, Departure, Run};
use crate::work::Progress;
use std::cell::Cell;
use std::collections::BTreeMap;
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
    /// The steps by which they have missed gates, in all.
    pub late: i64,
}

pub(super) struct Passage {
    pub end: Foothold,
    /// Whether it takes a gem or rides a spring; `None` where it meets neither.
    pub took: Option<bool>,
    /// The presses of the crossing.
    presses: Vec<Step>,
    /// The gates that follow, each with the hops that lead to it.
    gates: Vec<(Hops, Option<LateGate>)>,
    hops: Hops,
}

/// The step of the first, and their number.
type Hops = (Step, i64);

/// A whole way through the level, not yet played.
pub(super) struct Plan {
    pub presses: Vec<Sample>,
    pub steps: i64,
    pub late: Vec<LateGate>,
}

/// Where a move left the player.
struct Landing {
    room: Room,
    /// Its enemy or gem is gone, or it never held anything.
    is_empty: bool,
    tick: Tick,
    /// The first step that the cool-down allows.
    cooled: Step,
    steps: i64,
    /// The steps spent at shut gates. Under `untimed` it is not used.
    waited: i64,
    bonus: i64,
    late: i64,
}

/// A level as one player's settings make it.
pub(super) struct Ground {
    /// Never advanced: a player who takes no damage meets every room as it was at the start.
    run: Run,
    /// The step on which each opens.
    gates: BTreeMap<Room, Step>,
    auto_walk: bool,
    untimed: bool,
    gap: i64,
    effort_left: Cell<i64>,
    effort_unreported: Cell<i64>,
}

/// The fewest steps between two presses that the cool-down allows at the level's fastest tempo.
pub fn gap(grid: &Grid, settings: &Settings) -> i64 {
    ((f64::from(settings.cooldown_ms) / grid.shortest_step_ms() - 1e-9).ceil() as i64).max(1)
}

impl Ground {
    pub fn new(level: &Arc<Level>, settings: &Settings) -> Self {
        let run = Run::new(level.clone(), settings);
        let gap = gap(run.grid(), settings);
        let Settings { auto_walk, untimed, .. } = *settings;
        let grid = run.grid();
        let opens = |(room, bar)| (room, grid.step_from_beat(grid.bars().downbeat(bar)));
        Self {
            gates: level.gates().map(opens).collect(),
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

    /// For a player in some room, a delay of this many counted steps changes nothing that lies
    /// ahead. Before a gate no delay is like that.
    pub fn cycles(&self) -> impl Fn(Room) -> i64 {
        let last_gate = self.gates.keys().next_back().copied().filter(|_| !self.untimed);
        let from = last_gate.unwrap_or(self.level().start);
        let cycle =
            if self.untimed { 1 } else { self.cycle_between(from, self.level().last_room()) };
        move |room| if room < from { NEVER } else { cycle }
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
        let (tick, cooled) = (self.just_before(Step(0)), Step(0));
        self.stroll(Landing {
            room,
            is_empty,
            tick,
            cooled,
            steps: 0,
            waited: 0,
            bonus: 0,
            late: 0,
        })
    }

    /// The earliest harmless way from one stop to the next.
    pub fn leg(&self, from: Foothold, aim: Aim) -> Result<Passage, Unsolved> {
        let Crossing { mut presses, to, effect, .. } = self.crossing(from, aim)?;
        let last = *presses.last().expect("a crossing has a press");
        let waited = from.ready.0 - from.steps;
        let steps =
            if self.untimed { from.steps + presses.len() as i64 } else { last.0 + 1 - waited };
        if self.untimed {
            presses.truncate(1);
        }
        let room = effect.leads_to(to);
        let is_empty = effect.empties_room() || self.run.occupant(room).is_none();
        let tick = self.run.grid().tick_of(last);
        let cooled = presses[presses.len() - 1] + self.gap;
        let (bonus, late) = (from.bonus + effect.points(), from.late);
        let stroll =
            self.stroll(Landing { room, is_empty, tick, cooled, steps, waited, bonus, late });
        Ok(Passage { took: effect.takes_prize(), presses, ..stroll })
    }

    /// What a player does who has one of `aims` at each stop.
    pub async fn follow(&self, aims: &[Aim], progress: &Progress) -> Result<Plan, Unsolved> {
        self.effort_left.set(EFFORT);
        let mut aims = aims.iter().copied();
        let (mut steps, mut late) = (Vec::new(), Vec::new());
        let each = |(first, hops): Hops| (0..hops).map(move |n| first + n * self.gap);
        let mut leg = self.opening();
        loop {
            steps.append(&mut leg.presses);
            for &(hops, missed) in &leg.gates {
                steps.extend(each(hops));
                if let Some(missed) = missed {
                    steps.truncate(steps.partition_point(|&it| it < self.gates[&missed.room]));
                    late.push(missed);
                }
            }
            steps.extend(each(leg.hops));
            if leg.end.room == self.level().last_room() {
                let presses = steps.into_iter().map(|it| self.run.grid().sample_of(it)).collect();
                return Ok(Plan { presses, steps: leg.end.steps, late });
            } else if self.is_exhausted() {
                return Err(Unsolved::TooLong(leg.end.room + 1));
            }
            self.report(leg.end.room, progress).await;
            leg = self.leg(leg.end, aims.next().unwrap_or(Aim::Soonest))?;
        }
    }

    /// Goes through empty rooms and gates to the next stop.
    fn stroll(&self, mut at: Landing) -> Passage {
        let (mut gates, mut hops) = (Vec::new(), (Step(0), 0));
        let first = at.room + u32::from(!self.gates.contains_key(&at.room));
        for next in self.run.occupied_from(first) {
            let Some(&opens) = self.gates.get(&next) else {
                hops = self.go(&mut at, Room(next.0 - 1));
                if !self.untimed {
                    at.steps = self.ready(&at).0 - at.waited;
                }
                break;
            };
            gates.push((self.go(&mut at, next), self.pass_gate(&mut at, opens)));
        }
        let Landing { room, steps, bonus, late, .. } = at;
        let end = Foothold { room, ready: self.ready(&at), steps, bonus, late };
        Passage { end, took: None, presses: Vec::new(), gates, hops }
    }

    /// The step or beat before `step`, whichever is later: a press or a walk from there is the first
    /// that `step` allows.
    fn just_before(&self, step: Step) -> Tick {
        let grid = self.run.grid();
        grid.tick_of(step - 1).max((grid.beat_from(step) - 1).tick())
    }

    fn ready(&self, at: &Landing) -> Step {
        at.cooled.max(self.run.grid().step_of_tick(at.tick) + 1)
    }

    /// Goes through empty rooms, hopping or carried.
    fn go(&self, at: &mut Landing, to: Room) -> Hops {
        let (grid, first) = (self.run.grid(), self.ready(at));
        let rooms = i64::from(to.0 - at.room.0);
        let hops = if self.auto_walk { rooms.min((!at.is_empty).into()) } else { rooms };
        if hops > 0 {
            at.tick = grid.tick_of(first + (hops - 1) * self.gap);
            at.cooled = first + hops * self.gap;
        }
        // Auto-walk goes by the beat.
        let after = |walks| if walks == 0 { at.tick } else { (at.tick.beat() + walks).tick() };
        let passed = |from, to| grid.step_of_tick(after(to)).0 - grid.step_of_tick(after(from)).0;
        let walks = rooms - hops;
        let counted = match self.untimed {
            true => (0..walks).map(|walk| passed(walk, walk + 1).min(1)).sum(),
            false => passed(0, walks),
        };
        (at.room, at.tick, at.steps) = (to, after(walks), at.steps + hops + counted);
        (first, hops)
    }

    /// Waits at a gate. A player who gets there too late has in truth been flown.
    fn pass_gate(&self, at: &mut Landing, opens: Step) -> Option<LateGate> {
        let grid = self.run.grid();
        let next = grid.step_of_tick(at.tick) + 1;
        let is_late = !self.untimed && grid.sample_of_tick(at.tick) >= grid.opens(opens);
        let late = is_late.then(|| LateGate { room: at.room, steps: (next.0 - opens.0).max(1) });
        let leaves = if is_late { opens + 1 } else { next.max(opens) };
        if let Some(late) = late {
            at.late += late.steps;
            at.cooled = at.cooled.min(opens - 1 + self.gap);
        } else {
            at.waited += leaves.0 - next.0;
        }
        (at.tick, at.is_empty) = (self.just_before(leaves), true);
        late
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
                let rooms = i64::from(room.0 - departure.from.0);
                let most = self.cycle_between(departure.from, room).saturating_mul(rooms);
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
        // A walk sets off on a beat, so the steps within one are not alike.
        let mut cycle = if self.auto_walk { self.run.grid().steps_per_beat() } else { 1 };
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
