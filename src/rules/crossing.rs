//! The search for a harmless way to the next room where the player can rest. The `untimed`
//! assist, the cues and the solver all use it.
//!
//! A crossing is a fixed series of presses: one into each trap, then one for each phase of an
//! enemy or one into the room beyond. Every constraint on them is monotone (a later press never
//! has an earlier deadline), so there is one crossing whose every press is the earliest possible.
//! The search finds it by only ever pushing presses later.

use super::{Demand, Effect};
use crate::beat::Step;
use crate::level::{Pattern, Room};

/// Tries that one search may make. Patterns of coprime lengths can take an age to line up.
const EFFORT: u64 = 2_000_000;
const NEVER: Step = Step(i64::MAX);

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
    /// The room that the last press enters, and what it does there.
    pub to: Room,
    pub effect: Effect,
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
struct Hurdle {
    room: Room,
    /// It must fall on a step where this pattern is as safe as `wants_safe`.
    pattern: Pattern,
    wants_safe: bool,
    /// The trap that the player stands on until this press.
    underfoot: Option<Pattern>,
    is_strike: bool,
    /// It must take the first opening after the press before.
    chained: bool,
}

impl Hurdle {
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
        trap.into_iter().chain(chain).min().unwrap_or(NEVER)
    }
}

/// The presses that lie between a departure and the next rest.
pub(super) struct Course {
    departure: Departure,
    /// The last step for the first press.
    deadline: Step,
    /// Never empty.
    hurdles: Vec<Hurdle>,
}

impl Course {
    pub fn new<'a>(
        departure: Departure,
        deadline: Option<Step>,
        demand: impl Fn(Room) -> Demand<'a>,
    ) -> Self {
        let Departure { from, aim, .. } = departure;
        let (mut hurdles, mut underfoot) = (Vec::new(), demand(from).footing());
        for room in (1..).map(|ahead| from + ahead) {
            let pattern = Pattern::ALWAYS_SAFE;
            let free = Hurdle {
                room,
                pattern,
                wants_safe: true,
                underfoot,
                is_strike: false,
                chained: false,
            };
            match demand(room) {
                Demand::Footing(pattern) => {
                    hurdles.push(Hurdle { pattern, ..free });
                    underfoot = Some(pattern);
                    continue;
                }
                Demand::Strikes { phases, chain } => {
                    hurdles.extend(phases.iter().enumerate().map(|(index, &pattern)| Hurdle {
                        pattern,
                        is_strike: true,
                        chained: chain && index > 0,
                        ..free
                    }));
                }
                Demand::Prize(pattern) if aim != Aim::Soonest => {
                    hurdles.push(Hurdle { pattern, wants_safe: aim == Aim::Take, ..free });
                }
                Demand::Prize(_) | Demand::Nothing | Demand::Rally | Demand::Choice => {
                    hurdles.push(free)
                }
            }
            break;
        }
        Self { departure, deadline: deadline.unwrap_or(NEVER), hurdles }
    }

    /// `effect` says what a press at a room would do on a step.
    pub fn earliest(&self, effect: impl Fn(Room, Step) -> Effect) -> Result<Crossing, Blocked> {
        let (presses, effort) = search(&self.hurdles, self.departure, self.latest_start(), EFFORT)?;
        let last = self.hurdles.len() - 1;
        let Hurdle { room: to, is_strike, .. } = self.hurdles[last];
        let effect = if is_strike { Effect::Kill } else { effect(to, presses[last]) };
        Ok(Crossing { presses, to, effect, effort })
    }

    pub fn openings(&self) -> u128 {
        let (mut departure, first) = (self.departure, self.departure.ready);
        let last = (first + 127).min(self.deadline);
        let mut openings = 0;
        while let Ok((presses, _)) = search(&self.hurdles, departure, last, EFFORT / 100) {
            openings |= 1 << (presses[0].0 - first.0);
            departure.ready = presses[0] + 1;
        }
        openings
    }

    pub fn longest_pattern(&self) -> i64 {
        self.hurdles.iter().map(|hurdle| hurdle.pattern.steps()).max().unwrap_or(1)
    }

    /// Past one full cycle of all the patterns nothing new can turn up.
    fn latest_start(&self) -> Step {
        let patterns = (self.hurdles.iter())
            .flat_map(|hurdle| hurdle.underfoot.into_iter().chain([hurdle.pattern]));
        let cycle = patterns.fold(1, |cycle, pattern| lcm(cycle, pattern.steps()).min(1 << 40));
        (self.departure.ready + cycle).min(self.deadline)
    }
}

/// The presses, and the tries made.
fn search(
    hurdles: &[Hurdle],
    departure: Departure,
    latest_start: Step,
    most_effort: u64,
) -> Result<(Vec<Step>, u64), Blocked> {
    // Lower bounds, until every hurdle has passed; they only rise.
    let mut presses = vec![departure.ready; hurdles.len()];
    let (mut index, mut furthest) = (0, 0);
    for effort in 1..=most_effort + hurdles.len() as u64 {
        let hurdle = &hurdles[index];
        furthest = furthest.max(index);
        let blocked = Blocked::At(hurdles[furthest].room);
        let previous = index.checked_sub(1).map(|before| presses[before]);
        let earliest = previous.map_or(presses[0], |step| presses[index].max(step + departure.gap));
        presses[index] = hurdle.first_open(earliest).ok_or(blocked)?;
        match previous {
            None if presses[0] > latest_start => return Err(blocked),
            Some(previous) if presses[index] > hurdle.deadline(previous) => {
                index -= 1;
                presses[index] = previous + 1;
            }
            _ if index + 1 == hurdles.len() => return Ok((presses, effort)),
            _ => index += 1,
        }
    }
    Err(Blocked::TooLong(hurdles[furthest].room))
}

fn lcm(a: i64, b: i64) -> i64 {
    (1..=b).map(|times| a * times).find(|multiple| multiple % b == 0).unwrap_or(a * b)
}
