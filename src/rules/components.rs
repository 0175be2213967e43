//! What a run is made of: one entity for the player and one for each room that holds something.

use super::vault::Vault;
use crate::beat::{Beat, Grid, Sample, Step};
use crate::level::{Feature, Kind, Level, Pattern, Room};
use bevy::ecs::prelude::*;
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

#[derive(Component, Clone, Debug)]
pub struct Enemy {
    pub kind: Arc<Kind>,
    pub phase: usize,
}

impl Enemy {
    pub fn pattern(&self) -> Pattern {
        self.kind.phases[self.phase]
    }
}

/// On a chain enemy that has been struck: the opening that must not pass unused.
#[derive(Component, Clone, Copy, Debug)]
pub struct ChainDeadline {
    pub room: Room,
    pub due: Step,
}

#[derive(Component, Clone, Copy, Debug)]
pub struct Trap(pub Pattern);

#[derive(Component, Clone, Copy, Debug)]
pub struct Gem {
    pub pattern: Pattern,
    pub points: u32,
}

#[derive(Component, Clone, Copy, Debug)]
pub struct Spring {
    pub pattern: Pattern,
    pub to: Room,
}

#[derive(Component, Clone, Debug)]
pub struct Sign(pub String);

#[derive(Component, Clone, Copy, Debug)]
pub struct Exit;

/// Which entity is in each room. A room is empty again once its enemy or gem is gone.
#[derive(Resource)]
pub(super) struct Corridor {
    pub level: Arc<Level>,
    pub rooms: BTreeMap<Room, Entity>,
}

impl Corridor {
    pub fn spawn(world: &mut World, level: Arc<Level>) -> Self {
        let rooms = level.rooms.iter().map(|(&room, feature)| {
            let entity = match *feature {
                Feature::Enemy(ref kind) => world.spawn(Enemy { kind: kind.clone(), phase: 0 }),
                Feature::Trap(pattern) => world.spawn(Trap(pattern)),
                Feature::Gem { pattern, points } => world.spawn(Gem { pattern, points }),
                Feature::Spring { pattern, to } => world.spawn(Spring { pattern, to }),
                Feature::Sign(ref text) => world.spawn(Sign(text.clone())),
                Feature::Vault(_) => world.spawn(Vault { is_shut: true }),
                Feature::Exit => world.spawn(Exit),
            };
            (room, entity.id())
        });
        Self { rooms: rooms.collect(), level }
    }

    pub fn at(&self, room: Room) -> Option<Entity> {
        self.rooms.get(&room).copied()
    }

    /// Auto-walk goes from an empty room into an empty room.
    pub fn is_walkable(&self, from: Room) -> bool {
        self.rooms.range(from..=from + 1).next().is_none()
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
    pub fn is_counting_in(&self, at: Sample) -> bool {
        at < self.grid.opens(self.first_step)
    }

    pub fn is_carrying(&self, player: &Player, corridor: &Corridor) -> bool {
        !player.carry.is_empty() || self.auto_walk && corridor.is_walkable(player.room)
    }
}
