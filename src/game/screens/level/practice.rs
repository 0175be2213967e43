//! The stretch of a level that hurt most, as a short level of its own.

use super::PlayOptions;
use crate::game::services::Playable;
use crate::level::{Feature, Level, Room};
use crate::rules::{Happening, Run};
use crate::text::text;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Trouble within this many rooms is one stretch.
const STRETCH: u32 = 8;
/// Rooms before the first trouble, in which to find the beat.
const RUN_UP: u32 = 3;
/// Damage counts as this many misses.
const DAMAGE: u32 = 3;

/// `None` if nothing hurt. Patterns and music stand where the player met them.
pub fn of(run: &Run, whole: &Playable) -> Option<(Playable, PlayOptions)> {
    let level = &whole.level;
    let (start, exit) = widened(level, worst_rooms(run)?).into_inner();
    let arrival = run.history().iter().find_map(|event| match event.what {
        Happening::Moved { from, to, .. } if from < start && to >= start => Some(event.at),
        _ => None,
    });
    let step = arrival.map(|at| run.grid().place(at).step + 1).unwrap_or_default();
    let mut part = Level { name: text!("results-practice"), start, ..Level::clone(level) };
    // None of these is practised, and each would take the player away from what is.
    let stays =
        |it: &Feature| !matches!(it, Feature::Gate { .. } | Feature::Vault(_) | Feature::Shrine(_));
    part.rooms.retain(|&room, it| start < room && room < exit && stays(it));
    part.rooms.insert(exit, Feature::Exit);
    part.palette = level.palette_before(start);
    part.hearts = None;
    let options =
        PlayOptions { practice: Some(step.max(Default::default())), ..Default::default() };
    Some((Playable { level: part.into(), dungeon: None, ..whole.clone() }, options))
}

/// The first and last that hurt, in the earliest of the stretches that hurt most.
pub fn worst_rooms(run: &Run) -> Option<RangeInclusive<Room>> {
    let mut hurts = BTreeMap::new();
    for event in run.history() {
        let (room, hurt) = match event.what {
            Happening::Bounced { room } | Happening::Trapped { room } => (room, DAMAGE),
            Happening::ChainBroken { room } => (room, 1),
            Happening::Judged(press) if press.verdict.is_miss() => (press.room + 1, 1),
            _ => continue,
        };
        *hurts.entry(room).or_insert(0) += hurt;
    }
    let stretch = |&first: &Room| hurts.range(first..first + STRETCH);
    let total = |first: &&Room| stretch(first).map(|(_, hurt)| hurt).sum::<u32>();
    let first = hurts.keys().rev().max_by_key(total)?;
    Some(*first..=*stretch(first).next_back()?.0)
}

/// From a room to start in, to one that can be the exit. A dark or a hush is entered from
/// outside, as it has to be learnt there, and no run of traps or spring's flight is cut short.
fn widened(level: &Level, hurt: RangeInclusive<Room>) -> RangeInclusive<Room> {
    let is_veiled = |room| level.veils.iter().any(|(_, rooms)| rooms.contains(&room));
    let is_trap = |room| matches!(level.rooms.get(&room), Some(Feature::Trap(_)));
    let mut behind = (level.start.0..=hurt.start().0.saturating_sub(RUN_UP + 1)).rev().map(Room);
    let start = behind.find(|&room| !is_trap(room) && !is_veiled(room)).unwrap_or(level.start);
    let mut exit = *hurt.end() + 1;
    for (&room, feature) in level.rooms.range(start + 1..) {
        match *feature {
            _ if room > exit => break,
            Feature::Spring { to, .. } if room < exit => exit = exit.max(to),
            Feature::Enemy(_) if room == exit && is_trap(Room(room.0 - 1)) => exit = room + 1,
            Feature::Trap(_) => exit = exit.max(room + 1),
            _ => {}
        }
    }
    let has_exit = level.rooms.get(&level.last_room()) == Some(&Feature::Exit);
    start..=if has_exit { exit.min(level.last_room()) } else { exit }
}
