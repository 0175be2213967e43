//! Which patterns are put before the player just now, to be sung and, where there is room, listed.

use super::Guidance;
use crate::beat::Step;
use crate::level::{Pattern, Room, Veil};
use crate::profile::settings::Guide;
use crate::rules::{Enemy, Occupant, Run};
use std::collections::HashSet;

/// A voice carries this many rooms, so that its pattern can be learnt on the way to it.
const VOICE_CARRIES: u32 = 4;
/// Traps that are heard together take this many pitches in turn.
const RUNGS: usize = 6;

#[derive(Default)]
pub struct Recital {
    /// In order, and at most [`Self::MOST_ROOMS`].
    pub rooms: Vec<Room>,
    /// They are next, or have to be learnt now.
    pub is_near: bool,
    /// They are those of a dark stretch that has not yet been entered.
    pub is_preview: bool,
}

impl Recital {
    pub const MOST_ROOMS: usize = 8;

    pub fn ahead(run: &Run, guidance: Guidance) -> Self {
        let here = run.player().room;
        let goal = run.next_rest(here);
        let is_full = run.guide() == Guide::Full;
        // With the guide in full, only enemies have any need to sing.
        let sings = |room: &Room| {
            let thing = run.occupant(*room);
            thing.is_some_and(|it| it.enemy().is_some() || !is_full && it.needs_reading())
        };
        let in_earshot = (here.0 + 1..=goal.0.max(here.0 + VOICE_CARRIES)).map(Room);
        if !is_full
            && !guidance.is_dark
            && let Some(rooms) = preview(run, here, in_earshot.clone())
        {
            return Self { rooms, is_near: true, is_preview: true };
        }
        let Some(first) = { in_earshot }.find(sings) else { return Self::default() };
        let last = run.next_rest(Room(first.0 - 1));
        let crossing = (first.0..=last.0).map(Room).filter(sings);
        let rooms = crossing.filter(|&room| !guidance.hides(run, room)).take(Self::MOST_ROOMS);
        Self { rooms: rooms.collect(), is_near: last == goal, is_preview: false }
    }

    /// The steps of a chain's later strikes. They follow too closely to be learnt on the way, so
    /// they are recited with the first.
    pub fn follow_ups(thing: &Occupant) -> Option<Pattern> {
        let is_whole_chain = |it: &&Enemy| it.kind.chain && it.phase == 0 && it.kind.call.is_none();
        let (first, later) = thing.enemy().filter(is_whole_chain)?.kind.phases.split_first()?;
        let start = first.next_safe(Step(0));
        let strikes = Vec::from_iter(later.iter().scan(start, |step, phase| {
            *step = phase.next_safe(*step + 1);
            Some(step.0)
        }));
        let span = strikes.last()? - start.0;
        let repeats = |steps: &i64| later.iter().chain([first]).all(|it| steps % it.steps() == 0);
        let steps = (span + 1..=Pattern::MAX_STEPS as i64).find(repeats)?;
        Pattern::new(&Vec::from_iter((0..steps).map(|n| strikes.iter().any(|it| it % steps == n))))
    }

    /// What tells the trap in `room` from others, from 0: its place in its run of traps or, in the
    /// dark, its pattern's place among those there.
    pub fn rung(run: &Run, room: Room) -> u8 {
        let footing = |room| run.demand(room).footing();
        let Some(stretch) = run.level().veil_over(Veil::Dark, room) else {
            let behind = (0..room.0).rev().map_while(|it| footing(Room(it)));
            return (behind.count() % RUNGS) as u8;
        };
        let patterns = run.occupied_from(*stretch.start()).filter_map(footing);
        let others = HashSet::<_>::from_iter(patterns.take_while(|&it| Some(it) != footing(room)));
        (others.len() % RUNGS) as u8
    }
}

/// One of each thing up to the end of the dark ahead, once there is no other stop before it.
fn preview(run: &Run, here: Room, mut in_earshot: impl Iterator<Item = Room>) -> Option<Vec<Room>> {
    let level = run.level();
    let (edge, stretch) = in_earshot.find_map(|it| Some((it, run.veil_over(Veil::Dark, it)?)))?;
    let mut rooms: Vec<Room> = Vec::new();
    for room in run.occupied_from(here + 1).take_while(|room| room <= stretch.end()) {
        let Some(thing) = run.occupant(room).filter(|it| it.needs_reading()) else { continue };
        let is_call = thing.call().is_some();
        if thing.demand().footing().is_none() && (room < edge || is_call && room == edge) {
            return None;
        }
        if !is_call && rooms.iter().all(|it| level.rooms.get(it) != level.rooms.get(&room)) {
            rooms.push(room);
        }
        if rooms.len() == Recital::MOST_ROOMS {
            break;
        }
    }
    (!rooms.is_empty()).then_some(rooms)
}
