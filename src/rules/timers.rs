//! What happens with no press: traps fire, chains break, gates open, and assists carry the player.

use super::components::{Rooms, Terms};
use super::moving::{Act, Deed};
use super::outcome::History;
use super::{ChainDeadline, Happening, Move, Occupant, Player, Tally};
use crate::beat::{Beat, Sample, Step};
use crate::level::Room;
use bevy::ecs::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Due(Sample, Timer);

/// Timers that are due on the same sample go in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Trap(Step),
    Chain(Room, Entity),
    Carry(Step),
    Walk(Beat),
    Gate(Step),
}

/// The earliest timer that is due before `until`. Going from timer to timer makes a long wait
/// cost no more than a short one.
pub(super) fn next_due(
    In(until): In<Sample>,
    player: Single<&Player>,
    terms: Res<Terms>,
    rooms: Rooms,
    chains: Query<(Entity, &ChainDeadline)>,
    tally: Res<Tally>,
) -> Option<Due> {
    let grid = &terms.grid;
    let trap = (rooms.demand(player.room).footing())
        .and_then(|pattern| pattern.next_unsafe(player.since))
        .map(|step| Due(grid.closes(step), Timer::Trap(step)));
    let chains =
        chains.iter().map(|(it, chain)| Due(grid.closes(chain.due), Timer::Chain(chain.room, it)));
    let carry = player.carry.front().map(|&step| Due(grid.sample_of(step), Timer::Carry(step)));
    let walk = (carry.is_none() && terms.is_carrying(&player, &rooms.floorplan))
        .then(|| Due(grid.sample_of_beat(player.walks_from), Timer::Walk(player.walks_from)));
    // A gate is open for the whole of its step's window.
    let gate = (terms.shut_gates(&rooms.floorplan, player.room).next())
        .map(|(_, step)| Due(grid.opens(step) - 1, Timer::Gate(step)));
    let due = chains.chain(trap).chain(carry).chain(walk).chain(gate).min();
    due.filter(|&Due(at, _)| at < until && tally.ending.is_none())
}

pub(super) fn break_chain(
    In(due): In<Due>,
    mut occupants: Query<&mut Occupant>,
    mut history: ResMut<History>,
    mut commands: Commands,
) -> Due {
    if let Due(at, Timer::Chain(room, entity)) = due
        && let Ok(mut enemy) = occupants.get_mut(entity)
    {
        enemy.recover();
        commands.entity(entity).remove::<ChainDeadline>();
        history.note(at, Happening::ChainBroken { room });
    }
    due
}

pub(super) fn move_player(
    In(Due(at, timer)): In<Due>,
    mut player: Single<&mut Player>,
    terms: Res<Terms>,
    mut history: ResMut<History>,
) -> Option<Act> {
    let (step, deed) = match timer {
        Timer::Chain(..) => return None,
        Timer::Gate(step) => (step, Deed::OpenGate),
        Timer::Trap(step) => {
            history.note(at, Happening::Trapped { room: player.room });
            player.carry.clear();
            player.hold_walk(&terms.grid, step, at);
            (step, Deed::Hurt { rooms: 1 })
        }
        Timer::Carry(step) => {
            player.carry.pop_front();
            player.carried_through = step;
            (step, Deed::Hit)
        }
        Timer::Walk(beat) => {
            player.carried_through = terms.grid.step_of(beat);
            player.walks_from = beat + 1;
            (player.carried_through, Deed::Enter(Move::Walk))
        }
    };
    Some(Act { step, at, deed })
}
