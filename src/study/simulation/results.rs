//! What many simulated runs add up to.

use super::Played;
use crate::level::{Feature, Level, Room};
use crate::rules::{Happening, Occupant};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::AddAssign;

/// Sums over runs, of one level or many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    runs: u64,
    finished: u64,
    presses: u64,
    on_target: u64,
    damage: u64,
    hazards_met: u64,
    hazards_flown_past: u64,
    /// Of the finished runs.
    seconds: f64,
}

impl Totals {
    pub fn finish_rate(&self) -> f64 {
        share(self.finished, self.runs)
    }

    /// The share of presses that hit the step that they were aimed at.
    pub fn on_target(&self) -> f64 {
        share(self.on_target, self.presses)
    }

    pub fn mean_damage(&self) -> f64 {
        share(self.damage, self.runs)
    }

    /// Of the enemies and traps that were met or flown past, the share that were flown past.
    pub fn flown_past(&self) -> f64 {
        share(self.hazards_flown_past, self.hazards_met + self.hazards_flown_past)
    }

    /// From beat 0 to the finish, if any run finished.
    pub fn mean_seconds(&self) -> Option<f64> {
        (self.finished > 0).then(|| self.seconds / self.finished as f64)
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        self.runs += more.runs;
        self.finished += more.finished;
        self.presses += more.presses;
        self.on_target += more.on_target;
        self.damage += more.damage;
        self.hazards_met += more.hazards_met;
        self.hazards_flown_past += more.hazards_flown_past;
        self.seconds += more.seconds;
    }
}

/// Runs of one level. Collect it from [`Played`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub totals: Totals,
    rooms: BTreeMap<Room, Trouble>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Trouble {
    damage: u64,
    broken_chains: u64,
    give_ups: u64,
}

/// What went wrong in one room, for each run.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HardRoom {
    pub room: Room,
    /// The enemy's kind, or what else is there.
    pub holds: String,
    pub mean_damage: f64,
    pub mean_broken_chains: f64,
    /// The share of runs that were given up on the way to it.
    pub give_up_rate: f64,
}

impl Results {
    /// The rooms that gave any trouble, the worst first.
    pub fn hardest_rooms(&self, level: &Level) -> Vec<HardRoom> {
        let mut rooms: Vec<_> = self.rooms.iter().collect();
        rooms.sort_by_key(|(_, it)| std::cmp::Reverse((it.give_ups, it.damage + it.broken_chains)));
        let described = rooms.into_iter().map(|(&room, trouble)| HardRoom {
            room,
            holds: Occupant::from(&level.rooms[&room]).name().into(),
            mean_damage: share(trouble.damage, self.totals.runs),
            mean_broken_chains: share(trouble.broken_chains, self.totals.runs),
            give_up_rate: share(trouble.give_ups, self.totals.runs),
        });
        described.collect()
    }

    fn add(&mut self, played: &Played) {
        let run = played.take.run();
        let mut seconds = 0.0;
        for event in run.history() {
            match event.what {
                Happening::Bounced { room } | Happening::Trapped { room } => {
                    self.rooms.entry(room).or_default().damage += 1;
                }
                Happening::ChainBroken { room } => {
                    self.rooms.entry(room).or_default().broken_chains += 1;
                }
                Happening::Finished => seconds = event.at.seconds(),
                _ => {}
            }
        }
        if !run.tally().finished()
            && let Some(room) = run.occupied_from(run.player().room + 1).next()
        {
            self.rooms.entry(room).or_default().give_ups += 1;
        }
        let hazards = run.hazards();
        self.totals += Totals {
            hazards_met: hazards.met.into(),
            hazards_flown_past: hazards.flown_past.into(),
            runs: 1,
            finished: run.tally().finished().into(),
            presses: played.presses.into(),
            on_target: played.on_target.into(),
            damage: run.tally().damage.into(),
            seconds,
        };
    }
}

impl FromIterator<Played> for Results {
    fn from_iter<I: IntoIterator<Item = Played>>(runs: I) -> Self {
        let mut results = Self::default();
        runs.into_iter().for_each(|played| results.add(&played));
        results
    }
}

pub fn kind_of(feature: &Feature) -> &'static str {
    Occupant::from(feature).into()
}

fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
