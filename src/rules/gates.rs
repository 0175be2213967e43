//! Gates, which keep the player in step with the music. One who is early waits in the gate's
//! room, and one who is late is flown there.

use super::components::{Floorplan, Terms};
use super::moving::{Act, Deed};
use super::outcome::History;
use super::{ChainDeadline, Happening, Move, Occupant, Player, Tally};
use bevy::ecs::prelude::*;

/// Auto-walk leaves a gate only on a step, so that a wait there never changes the count of steps.
pub(super) fn reach(
    In(act): In<Act>,
    mut player: Single<&mut Player>,
    terms: Res<Terms>,
    floorplan: Res<Floorplan>,
    mut history: ResMut<History>,
) -> Act {
    let Deed::ReachGate = act.deed else { return act };
    player.walks_from = player.walks_from.max(terms.grid.beat_from(act.step + 1));
    if terms.gate_opens(&floorplan, player.room).is_some() {
        history.note(act.at, Happening::GateReached { room: player.room });
    }
    Act { deed: Deed::Done, ..act }
}

/// Opens every gate that is due on the step. At a slow pace that can be several.
pub(super) fn open(
    In(act): In<Act>,
    mut player: Single<&mut Player>,
    terms: Res<Terms>,
    mut floorplan: ResMut<Floorplan>,
    mut history: ResMut<History>,
) -> Act {
    let Act { step, at, deed: Deed::OpenGate } = act else { return act };
    let shut = terms.shut_gates(&floorplan, floorplan.shut_from);
    let due = Vec::from_iter(shut.take_while(|&(_, opens)| opens <= step));
    for &(room, _) in &due {
        floorplan.shut_from = room + 1;
        history.note(at, Happening::GateOpened { room });
        if player.room == room {
            // The steps of the wait are left out of the count.
            player.spent = player.spent.max(step - 1);
            player.walks_from = player.walks_from.max(terms.grid.beat_from(step));
        }
    }
    let behind = due.last().filter(|&&(room, _)| player.room < room && !terms.untimed);
    Act { deed: behind.map_or(Deed::Done, |&(to, _)| Deed::Fly { to }), ..act }
}

/// A flight takes up its step, so a press that was meant for the old room does nothing.
pub(super) fn fly(
    In(act): In<Act>,
    mut player: Single<&mut Player>,
    terms: Res<Terms>,
    mut chains: Query<(Entity, &mut Occupant), With<ChainDeadline>>,
    mut tally: ResMut<Tally>,
    mut history: ResMut<History>,
    mut commands: Commands,
) -> Act {
    let Act { step, at, deed: Deed::Fly { to } } = act else { return act };
    for (entity, mut occupant) in &mut chains {
        occupant.recover();
        commands.entity(entity).remove::<ChainDeadline>();
    }
    tally.flights += 1;
    tally.steps += step.0 - player.spent.0;
    (player.spent, player.carried_through) = (step, step);
    player.stunned_through = player.stunned_through.min(step - 1);
    player.walks_from = terms.grid.beat_from(step + 1);
    player.carry.clear();
    history.note(at, player.go(to, Move::Flown, step));
    Act { deed: Deed::Done, ..act }
}
