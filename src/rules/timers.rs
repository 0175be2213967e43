//! What happens with no press: traps fire, chains break, and assists carry the player.

use super::moving::Dungeon;
use super::{ChainDeadline, Happening, Move, Trap};
use crate::beat::{Beat, Sample, Step};
use crate::level::Room;
use bevy::ecs::prelude::*;

/// Timers that are due on the same sample go in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Trap(Step),
    Chain(Room, Entity),
    Carry(Step),
    Walk(Beat),
}

/// Fires the earliest timer that is due before `until`, and says whether there was one. Going
/// from timer to timer makes a long wait cost no more than a short one.
pub(super) fn fire_next(
    In(until): In<Sample>,
    mut dungeon: Dungeon,
    phrases: Query<(Entity, &ChainDeadline)>,
) -> bool {
    let grid = &dungeon.terms.grid;
    let player = &**dungeon.player;
    let underfoot = dungeon.corridor.at(player.room).and_then(|room| dungeon.traps.get(room).ok());
    let trap = underfoot
        .and_then(|Trap(pattern)| pattern.next_unsafe(player.since))
        .map(|step| (grid.closes(step), Timer::Trap(step)));
    let chains = phrases
        .iter()
        .map(|(entity, phrase)| (grid.closes(phrase.due), Timer::Chain(phrase.room, entity)));
    let carry = player.carry.front().map(|&step| (grid.sample_of(step), Timer::Carry(step)));
    let walk = (carry.is_none() && dungeon.terms.is_carrying(player, &dungeon.corridor))
        .then(|| (grid.sample_of_beat(player.walks_from), Timer::Walk(player.walks_from)));
    let due = chains.chain(trap).chain(carry).chain(walk).min();
    let Some((at, timer)) = due.filter(|&(at, _)| at < until && dungeon.tally.ending.is_none())
    else {
        return false;
    };

    let room = dungeon.player.room;
    match timer {
        Timer::Trap(step) => {
            dungeon.history.note(at, Happening::Trapped { room });
            dungeon.player.carry.clear();
            dungeon.hurt(1, step, at);
            dungeon.hold_walk(step, at);
        }
        Timer::Chain(room, entity) => {
            dungeon.enemies.get_mut(entity).expect("only an enemy has a phrase").phase = 0;
            dungeon.commands.entity(entity).remove::<ChainDeadline>();
            dungeon.history.note(at, Happening::ChainBroken { room });
        }
        Timer::Carry(step) => {
            dungeon.player.carry.pop_front();
            dungeon.player.carried_through = step;
            dungeon.hit(step, at);
        }
        Timer::Walk(beat) => {
            let step = dungeon.terms.grid.step_of(beat);
            dungeon.spend(step);
            dungeon.player.carried_through = step;
            dungeon.player.walks_from = beat + 1;
            dungeon.enter(room + 1, Move::Walk, step, at);
        }
    }
    true
}
