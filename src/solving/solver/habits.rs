//! Two ways of playing without thought. A good level rewards neither.

use super::ground::{Ground, gap};
use super::{Route, Unsolved, confirm};
use crate::beat::Step;
use crate::level::{Level, Room};
use crate::profile::Settings;
use crate::rules::{Happening, Run};
use crate::switch::Press;
use crate::work::{self, Progress};
use serde::Serialize;
use std::collections::BTreeSet;
use std::sync::Arc;

/// A player who gets no further in this many presses is stuck.
pub const PATIENCE: u32 = 2_000;
/// Bounds the cost of a long level in which every room takes an age.
const MOST_PRESSES_A_ROOM: u32 = 8;

/// What comes of pressing on every step without looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct EveryStep {
    pub finished: bool,
    /// The room that the player could not get past.
    pub stuck_at: Option<Room>,
    pub score: i64,
    /// The level's enemies and traps.
    pub hazards: usize,
    /// How many of them did damage.
    pub hurt_by: usize,
}

pub fn press_on_every_step(level: &Arc<Level>, settings: &Settings) -> EveryStep {
    let mut run = Run::new(level.clone(), settings).without_vaults();
    let gap = gap(run.grid(), settings);
    let hazards = level.rooms.keys().filter_map(|&room| run.demand(room).hazard()).count();
    let (mut furthest, mut presses_since) = (level.start, 0);
    let mut hurt_by = BTreeSet::new();
    let mut last_hurt = None;
    let mut step = Step(0);
    for _ in 0..level.last_room().0 * MOST_PRESSES_A_ROOM + 2 * PATIENCE {
        if run.tally().ending.is_some() || presses_since == PATIENCE {
            break;
        }
        presses_since += 1;
        step = run.waits_until().unwrap_or(step).max(step);
        let at = run.grid().sample_of(step);
        step = step + gap;
        for event in run.advance(at, &[Press::at(at)]) {
            match event.what {
                Happening::Bounced { room } | Happening::Trapped { room } => {
                    hurt_by.insert(room);
                    last_hurt = last_hurt.max(Some(room));
                }
                Happening::Moved { to, .. } if to > furthest => (furthest, presses_since) = (to, 0),
                _ => {}
            }
        }
    }
    EveryStep {
        finished: run.tally().finished(),
        stuck_at: (presses_since == PATIENCE).then(|| last_hurt.unwrap_or(furthest).max(furthest)),
        score: run.score(),
        hazards,
        hurt_by: hurt_by.len(),
    }
}

/// The route of a player who looks, but never waits for a gem or a spring.
pub fn go_as_soon_as_safe(level: &Arc<Level>, settings: &Settings) -> Result<Route, Unsolved> {
    work::finish(confirm(&Ground::new(level, settings), &[], settings, &Progress::default()))
}
