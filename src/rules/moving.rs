//! What a hit, a walk or a trap does to the player and the rooms. Each system does its part of an
//! [`Act`], and hands on what follows from it.

use super::components::{Floorplan, Rooms, Terms};
use super::outcome::History;
use super::satchel::Satchel;
use super::{ChainDeadline, Effect, Ending, Happening, Move, Occupant, Player, Tally};
use crate::beat::{Sample, Step};
use crate::level::Room;
use bevy::ecs::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct Act {
    pub step: Step,
    pub at: Sample,
    pub deed: Deed,
}

#[derive(Clone, Copy)]
pub(super) enum Deed {
    /// Go at the room ahead.
    Hit,
    /// Take one damage, and be thrown back this far or as much further as it takes to land safely.
    Hurt {
        rooms: u32,
    },
    /// Move on a room, where nothing bars the way.
    Enter(Move),
    OpenVault,
    ReachGate,
    OpenGate,
    Fly {
        to: Room,
    },
    Done,
}

/// Counts the steps up to and including that of a hit or a walk.
pub(super) fn count_steps(
    In(act): In<Act>,
    mut player: Single<&mut Player>,
    terms: Res<Terms>,
    mut tally: ResMut<Tally>,
) -> Act {
    if let Deed::Hit | Deed::Enter(_) = act.deed {
        let passed = (act.step.0 - player.spent.0).max(0);
        tally.steps += if terms.untimed { passed.min(1) } else { passed };
        player.spent = player.spent.max(act.step);
    }
    act
}

/// Settles a hit with whatever bars the room ahead.
pub(super) fn meet(
    In(act): In<Act>,
    mut player: Single<&mut Player>,
    terms: Res<Terms>,
    mut floorplan: ResMut<Floorplan>,
    mut occupants: Query<&mut Occupant>,
    mut history: ResMut<History>,
    mut commands: Commands,
) -> Act {
    let Act { step, at, deed: Deed::Hit } = act else { return act };
    let room = player.room + 1;
    let ahead = floorplan.at(room).and_then(|it| Some((it, occupants.get_mut(it).ok()?)));
    let mut deed = Deed::Enter(Move::Hop);
    if let Some((entity, mut occupant)) = ahead {
        match occupant.effect(step) {
            Effect::Bounce { stun, knockback } => {
                history.note(at, Happening::Bounced { room });
                if stun > 0 {
                    player.stunned_through = step + stun.into();
                }
                deed = Deed::Hurt { rooms: knockback };
            }
            Effect::Wound => {
                history.note(at, Happening::Struck { room, killed: false });
                *occupant = occupant.wounded().expect("it has a phase left");
                if let Some(enemy) = occupant.enemy().filter(|enemy| enemy.kind.chain) {
                    let due = enemy.pattern().next_safe(step + 1);
                    commands.entity(entity).insert(ChainDeadline { room, due });
                }
                deed = Deed::Done;
            }
            Effect::Forgive => deed = Deed::Done,
            Effect::Kill => {
                history.note(at, Happening::Struck { room, killed: true });
                floorplan.clear(room, &mut commands);
            }
            Effect::Enter | Effect::Stumble | Effect::Forgo | Effect::Read | Effect::OpenVault => {}
            Effect::Collect { .. } | Effect::Ride { .. } | Effect::ReachGate | Effect::Choose => {}
        }
    }
    player.hold_walk(&terms.grid, step, at);
    Act { deed, ..act }
}

pub(super) fn hurt(
    In(act): In<Act>,
    mut player: Single<&mut Player>,
    rooms: Rooms,
    satchel: Option<ResMut<Satchel>>,
    mut tally: ResMut<Tally>,
    mut history: ResMut<History>,
) -> Act {
    let Deed::Hurt { rooms: throw } = act.deed else { return act };
    let level = &rooms.floorplan.level;
    tally.damage += 1;
    tally.streak = 0;
    if throw > 0 {
        // What was flown past stays behind its gate.
        let gate = rooms.floorplan.gates.range(..=player.room).next_back();
        let limit = gate.map_or(level.start, |(&room, _)| room);
        let behind = (limit.0..=player.room.0.saturating_sub(throw)).rev();
        let landing = behind.map(Room).find(|&room| rooms.demand(room).is_landing());
        history.note(act.at, player.go(landing.unwrap_or(limit), Move::Thrown, act.step));
    }
    if satchel.is_some_and(|mut satchel| !satchel.suffer(act.at, &mut history)) {
        tally.ending = Some(Ending::OutOfHearts);
        history.note(act.at, Happening::OutOfHearts);
    }
    Act { deed: Deed::Done, ..act }
}

/// Moves the player on, and gives them what they find there.
pub(super) fn enter(
    In(act): In<Act>,
    mut player: Single<&mut Player>,
    mut floorplan: ResMut<Floorplan>,
    occupants: Query<&Occupant>,
    mut tally: ResMut<Tally>,
    mut history: ResMut<History>,
    mut commands: Commands,
) -> Act {
    let Act { step, at, deed: Deed::Enter(how) } = act else { return act };
    let (mut next, mut deed) = (Some((player.room + 1, how)), Deed::Done);
    while let Some((room, how)) = next.take() {
        history.note(at, player.go(room, how, step));
        if room == floorplan.level.last_room() {
            tally.ending = Some(Ending::Finished);
            history.note(at, Happening::Finished);
        }
        let occupant = floorplan.at(room).and_then(|entity| occupants.get(entity).ok());
        match occupant.map_or(Effect::Enter, |occupant| occupant.effect(step)) {
            Effect::Collect { points } => {
                tally.gems += 1;
                tally.bonus += i64::from(points);
                history.note(at, Happening::GemTaken { room, points });
                floorplan.clear(room, &mut commands);
            }
            Effect::Ride { to } => next = Some((to, Move::Spring)),
            Effect::Read => history.note(at, Happening::SignReached { room }),
            Effect::OpenVault => deed = Deed::OpenVault,
            Effect::ReachGate => deed = Deed::ReachGate,
            // A trap has its timer, and an enemy or a shrine was met before this.
            Effect::Enter | Effect::Forgo | Effect::Stumble => {}
            Effect::Wound | Effect::Kill | Effect::Bounce { .. } | Effect::Forgive => {}
            Effect::Choose => {}
        }
    }
    Act { deed, ..act }
}
