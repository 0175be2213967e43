//! What a run is made of: one entity for the player and one for each room that holds something.

use super::{Demand, Happening, Move, Occupant};
use crate::beat::{Beat, Grid, Sample, Step};
use crate::level::{Feature, Level, Room};
use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

#[derive(Component, Clone, Debug)]
pub struct Player {
    pub room: Room,
    /// The step on which they entered it.
    pub since: Step,
    /// The last step that a move has used up.
    pub spent: Step,
    pub stunned_through: Step,
    /// The last step on which an assist moved them.
    pub carried_through: Step,
    /// The first beat on which auto-walk may move them.
    pub walks_from: Beat,
    /// The steps on which the `untimed` assist has yet to move them.
    pub carry: VecDeque<Step>,
}

impl Player {
    pub(super) fn go(&mut self, to: Room, how: Move, step: Step) -> Happening {
        self.since = step;
        Happening::Moved { from: std::mem::replace(&mut self.room, to), to, how }
    }

    /// Auto-walk starts on the beat after a move, and after any stun.
    pub(super) fn hold_walk(&mut self, grid: &Grid, step: Step, at: Sample) {
        self.walks_from = grid.beat_of(step.max(self.stunned_through)).max(grid.beat_at(at)) + 1;
    }
}

/// On a chain enemy that has been struck: the opening that must not pass unused.
#[derive(Component, Clone, Copy, Debug)]
pub struct ChainDeadline {
    pub room: Room,
    pub due: Step,
}

/// The words on an [`Occupant::Sign`].
#[derive(Component, Clone, Debug)]
pub struct Sign(pub String);

/// Which entity is in each room. A room is empty again once its enemy or gem is gone.
#[derive(Resource)]
pub(super) struct Floorplan {
    pub level: Arc<Level>,
    pub rooms: BTreeMap<Room, Entity>,
    /// The downbeat of each gate's bar.
    pub gates: BTreeMap<Room, Beat>,
    /// Gates open in order, so those from here on are the shut ones.
    pub shut_from: Room,
}

impl Floorplan {
    pub fn spawn(world: &mut World, level: Arc<Level>) -> Self {
        let rooms = level.rooms.iter().map(|(&room, feature)| {
            let mut entity = world.spawn(Occupant::from(feature));
            if let Feature::Sign(text) = feature {
                entity.insert(Sign(text.clone()));
            }
            (room, entity.id())
        });
        let bars = level.bars();
        let gates = level.gates().map(|(room, bar)| (room, bars.downbeat(bar))).collect();
        Self { rooms: rooms.collect(), gates, shut_from: level.start, level }
    }

    pub fn at(&self, room: Room) -> Option<Entity> {
        self.rooms.get(&room).copied()
    }

    pub fn clear(&mut self, room: Room, commands: &mut Commands) {
        if let Some(entity) = self.rooms.remove(&room) {
            commands.entity(entity).despawn();
        }
    }
}

/// For a system that looks into rooms and changes none.
#[derive(SystemParam)]
pub(super) struct Rooms<'w, 's> {
    pub floorplan: Res<'w, Floorplan>,
    occupants: Query<'w, 's, &'static Occupant>,
}

impl Rooms<'_, '_> {
    pub fn occupant(&self, room: Room) -> Option<&Occupant> {
        self.occupants.get(self.floorplan.at(room)?).ok()
    }

    pub fn demand(&self, room: Room) -> Demand<'_> {
        self.occupant(room).map_or(Demand::Nothing, Occupant::demand)
    }
}

/// What the player's settings make of the level. It changes only in a pause, and as a vault ends.
#[derive(Resource)]
pub(super) struct Terms {
    pub grid: Grid,
    pub auto_walk: bool,
    pub untimed: bool,
    /// The step that the latest count-in leads to.
    pub first_step: Step,
}

impl Terms {
    /// The shut gates from `room` on, each with the step on which it opens.
    pub fn shut_gates(
        &self,
        floorplan: &Floorplan,
        room: Room,
    ) -> impl Iterator<Item = (Room, Step)> {
        let shut = floorplan.gates.range(room.max(floorplan.shut_from)..);
        // A change of pace in a pause can bring a gate's step forward into the past.
        shut.map(|(&room, &beat)| (room, self.grid.step_from_beat(beat).max(self.first_step)))
    }

    /// The step on which the gate in `room` opens, if there is a shut one.
    pub fn gate_opens(&self, floorplan: &Floorplan, room: Room) -> Option<Step> {
        let (gate, step) = self.shut_gates(floorplan, room).next()?;
        (gate == room).then_some(step)
    }

    /// Auto-walk goes from an empty room into an empty room. It takes a gate for one, but waits
    /// there while it is shut.
    pub fn is_carrying(&self, player: &Player, floorplan: &Floorplan) -> bool {
        let is_clear = || {
            let mut occupied = floorplan.rooms.range(player.room..=player.room + 1);
            occupied.all(|(room, _)| floorplan.gates.contains_key(room))
                && self.gate_opens(floorplan, player.room).is_none()
        };
        !player.carry.is_empty() || self.auto_walk && is_clear()
    }
}
