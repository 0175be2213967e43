//! The search for a harmless way to the next room where the player can rest. The `untimed`
//! assist, the cues and the solver all use it.
//!
//! A crossing is a fixed series of presses: one into each trap, then one for each phase of an
//! enemy or one into the room beyond. Every constraint on them is monotone (a later press never
//! has an earlier deadline), so there is one crossing whose every press is the earliest possible.
//! The search finds it by only ever pushing presses later.

use super::{ChainDeadline, Enemy, Gem, Run, Spring, Trap};
use crate::beat::Step;
use crate::level::{Pattern, Room};

/// Tries that one search may make. Patterns of coprime lengths can take an age to line up.
const EFFORT: u64 = 2_000_000;

/// Where and when a crossing may start.
#[derive(Clone, Copy, Debug)]
pub struct Departure {
    pub from: Room,
    /// The first step that is free for a press.
    pub ready: Step,
    /// The fewest steps from one press to the next; at least 1.
    pub gap: i64,
    pub aim: Aim,
}

/// How to enter a gem or spring at the end of the crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Soonest,
    /// On a safe step, which takes the gem or rides the spring.
    Take,
    /// On an unsafe step.
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// The steps to press on; never empty.
    pub presses: Vec<Step>,
    /// The room that the last press enters. A spring there may throw the player further.
    pub to: Room,
    /// Tries made, for callers that keep a budget over many searches.
    pub effort: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// No timing gets past this room unharmed.
    At(Room),
    /// The patterns up to this room take too long to line up to tell.
    TooLong(Room),
}

/// One press of a crossing.
struct Gate {
    room: Room,
    /// It must fall on a step where this pattern is as safe as `wants_safe`.
    pattern: Pattern,
    wants_safe: bool,
    /// The trap that the player stands on until this press.
    underfoot: Option<Pattern>,
    /// It must take the first opening after the press before.
    chained: bool,
}

impl Gate {
    fn first_open(&self, from: Step) -> Option<Step> {
        if self.wants_safe {
            Some(self.pattern.next_safe(from))
        } else {
            self.pattern.next_unsafe(from)
        }
    }

    /// The last step for this press, if the one before was on `previous`.
    fn deadline(&self, previous: Step) -> Step {
        let trap = self.underfoot.and_then(|trap| trap.next_unsafe(previous));
        let chain = self.chained.then(|| self.pattern.next_safe(previous + 1));
        trap.into_iter().chain(chain).min().unwrap_or(Step(i64::MAX))
    }
}

impl Run {
    /// The earliest harmless crossing, with the rooms as they are now.
    pub fn crossing(&self, departure: Departure) -> Result<Crossing, Blocked> {
        let gates = self.gates(departure);
        let latest_start = self.latest_start(departure, &gates);
        search(&gates, departure, latest_start, EFFORT)
    }

    /// Bit `n` is set if a harmless crossing starts on step `departure.ready + n`. It spends
    /// little effort, so it can be asked for in a frame.
    pub fn openings(&self, mut departure: Departure) -> u128 {
        let first = departure.ready;
        let gates = self.gates(departure);
        let last = (first + 127).min(self.deadline_to_leave(departure));
        let mut openings = 0;
        while let Ok(crossing) = search(&gates, departure, last, EFFORT / 100) {
            openings |= 1 << (crossing.presses[0].0 - first.0);
            departure.ready = crossing.presses[0] + 1;
        }
        openings
    }

    /// The length of the longest pattern between the player and their next rest.
    pub fn longest_pattern_ahead(&self) -> i64 {
        let gates = self.gates(self.departure(self.player().since, Aim::Take));
        gates.iter().map(|gate| gate.pattern.steps()).max().unwrap_or(1)
    }

    /// Past one full cycle of all the patterns nothing new can turn up.
    fn latest_start(&self, departure: Departure, gates: &[Gate]) -> Step {
        let patterns =
            gates.iter().flat_map(|gate| gate.underfoot.into_iter().chain([gate.pattern]));
        let cycle = patterns.fold(1, |cycle, pattern| lcm(cycle, pattern.steps()).min(1 << 40));
        (departure.ready + cycle).min(self.deadline_to_leave(departure))
    }

    /// A player who is on a trap or within a chain cannot wait for ever.
    fn deadline_to_leave(&self, Departure { from, .. }: Departure) -> Step {
        let trap = self.get::<Trap>(from).and_then(|trap| trap.0.next_unsafe(self.player().since));
        let chain = self.get::<ChainDeadline>(from + 1).map(|phrase| phrase.due);
        trap.into_iter().chain(chain).min().unwrap_or(Step(i64::MAX))
    }

    fn gates(&self, Departure { from, aim, .. }: Departure) -> Vec<Gate> {
        let trap_in = |room| self.get::<Trap>(room).map(|trap| trap.0);
        let mut gates = Vec::new();
        let mut room = from + 1;
        let mut underfoot = trap_in(from);
        while let Some(pattern) = trap_in(room) {
            gates.push(Gate { room, pattern, wants_safe: true, underfoot, chained: false });
            underfoot = Some(pattern);
            room = room + 1;
        }
        if let Some(Enemy { kind, phase }) = self.get::<Enemy>(room) {
            gates.extend(kind.phases[*phase..].iter().enumerate().map(|(index, &pattern)| Gate {
                room,
                pattern,
                wants_safe: true,
                underfoot,
                chained: kind.chain && index > 0,
            }));
        } else {
            let gem = self.get::<Gem>(room).map(|gem| gem.pattern);
            let prize = gem.or(self.get::<Spring>(room).map(|spring| spring.pattern));
            let (pattern, wants_safe) = match prize {
                Some(pattern) if aim != Aim::Soonest => (pattern, aim == Aim::Take),
                _ => (Pattern::ALWAYS_SAFE, true),
            };
            gates.push(Gate { room, pattern, wants_safe, underfoot, chained: false });
        }
        gates
    }
}

fn search(
    gates: &[Gate],
    departure: Departure,
    latest_start: Step,
    most_effort: u64,
) -> Result<Crossing, Blocked> {
    // Lower bounds, until every gate has passed; they only rise.
    let mut presses = vec![departure.ready; gates.len()];
    let (mut index, mut furthest) = (0, 0);
    for effort in 1..=most_effort + gates.len() as u64 {
        let gate = &gates[index];
        furthest = furthest.max(index);
        let blocked = Blocked::At(gates[furthest].room);
        let previous = index.checked_sub(1).map(|before| presses[before]);
        let earliest = previous.map_or(presses[0], |step| presses[index].max(step + departure.gap));
        presses[index] = gate.first_open(earliest).ok_or(blocked)?;
        match previous {
            None if presses[0] > latest_start => return Err(blocked),
            Some(previous) if presses[index] > gate.deadline(previous) => {
                index -= 1;
                presses[index] = previous + 1;
            }
            _ if index + 1 == gates.len() => {
                return Ok(Crossing { presses, to: gate.room, effort });
            }
            _ => index += 1,
        }
    }
    Err(Blocked::TooLong(gates[furthest].room))
}

fn lcm(a: i64, b: i64) -> i64 {
    (1..=b).map(|times| a * times).find(|multiple| multiple % b == 0).unwrap_or(a * b)
}
