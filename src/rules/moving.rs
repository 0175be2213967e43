//! What a hit, a walk or a throw does to the player and the rooms.

use super::components::{Corridor, Terms};
use super::outcome::History;
use super::vault::Vault;
use super::{
    ChainDeadline, Ending, Enemy, Gem, Happening, Move, Player, Sign, Spring, Tally, Trap, Verdict,
};
use crate::beat::{Sample, Step};
use crate::level::Room;
use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;

/// Everything that a rule may change.
#[derive(SystemParam)]
pub(super) struct Dungeon<'w, 's> {
    pub player: Single<'w, 's, &'static mut Player>,
    pub terms: ResMut<'w, Terms>,
    pub corridor: ResMut<'w, Corridor>,
    pub tally: ResMut<'w, Tally>,
    pub history: ResMut<'w, History>,
    pub enemies: Query<'w, 's, &'static mut Enemy>,
    pub traps: Query<'w, 's, &'static Trap>,
    pub vaults: Query<'w, 's, &'static mut Vault>,
    pub commands: Commands<'w, 's>,
    gems: Query<'w, 's, &'static Gem>,
    springs: Query<'w, 's, &'static Spring>,
    signs: Query<'w, 's, &'static Sign>,
}

impl Dungeon<'_, '_> {
    /// What a hit on `step` would be.
    pub fn verdict_of_hit(&self, step: Step) -> Verdict {
        match self.enemy_ahead() {
            None => Verdict::Hop,
            Some((_, enemy)) if enemy.pattern().is_safe(step) => Verdict::Strike,
            Some(_) => Verdict::Bounce,
        }
    }

    /// Uses `step` to go at the room ahead.
    pub fn hit(&mut self, step: Step, at: Sample) {
        self.spend(step);
        let ahead = self.player.room + 1;
        match self.enemy_ahead() {
            None => self.enter(ahead, Move::Hop, step, at),
            Some((entity, enemy)) if enemy.pattern().is_safe(step) => self.strike(entity, step, at),
            Some((_, enemy)) => {
                self.history.note(at, Happening::Bounced { room: ahead });
                if enemy.kind.stun > 0 {
                    self.player.stunned_through = step + enemy.kind.stun.into();
                }
                self.hurt(enemy.kind.knockback, step, at);
            }
        }
        self.hold_walk(step, at);
    }

    /// Counts the steps up to and including `step`.
    pub fn spend(&mut self, step: Step) {
        let passed = (step.0 - self.player.spent.0).max(0);
        self.tally.steps += if self.terms.untimed { passed.min(1) } else { passed };
        self.player.spent = self.player.spent.max(step);
    }

    /// Auto-walk starts on the beat after a move, and after any stun.
    pub fn hold_walk(&mut self, step: Step, at: Sample) {
        let grid = &self.terms.grid;
        let busy = grid.beat_of(step.max(self.player.stunned_through));
        self.player.walks_from = busy.max(grid.beat_at(at)) + 1;
    }

    /// One damage, and a throw of `rooms` or as much further as it takes to land safely.
    pub fn hurt(&mut self, rooms: u32, step: Step, at: Sample) {
        self.tally.damage += 1;
        self.tally.streak = 0;
        if rooms > 0 {
            let start = self.corridor.level.start.0;
            let furthest = self.player.room.0.saturating_sub(rooms);
            let landing = (start..=furthest).rev().map(Room).find(|&room| self.can_land_in(room));
            self.place(landing.unwrap_or(Room(start)), Move::Thrown, step, at);
        }
        if self.corridor.level.hearts.is_some_and(|hearts| self.tally.damage >= hearts) {
            self.tally.ending = Some(Ending::OutOfHearts);
            self.history.note(at, Happening::OutOfHearts);
        }
    }

    pub fn enter(&mut self, room: Room, how: Move, step: Step, at: Sample) {
        self.place(room, how, step, at);
        if room == self.corridor.level.last_room() {
            self.tally.ending = Some(Ending::Finished);
            self.history.note(at, Happening::Finished);
        }
        let Some(entity) = self.corridor.at(room) else { return };
        if let Ok(&Gem { pattern, points }) = self.gems.get(entity)
            && pattern.is_safe(step)
        {
            self.tally.gems += 1;
            self.tally.bonus += i64::from(points);
            self.history.note(at, Happening::GemTaken { room });
            self.clear(room);
        } else if let Ok(&Spring { pattern, to }) = self.springs.get(entity)
            && pattern.is_safe(step)
        {
            self.enter(to, Move::Spring, step, at);
        } else if self.signs.contains(entity) {
            self.history.note(at, Happening::SignReached { room });
        } else if self.is_shut_vault(entity) {
            self.open_vault(room, step, at);
        }
    }

    fn strike(&mut self, entity: Entity, step: Step, at: Sample) {
        let room = self.player.room + 1;
        let mut enemy = self.enemies.get_mut(entity).expect("the enemy ahead is alive");
        let killed = enemy.phase + 1 == enemy.kind.phases.len();
        self.history.note(at, Happening::Struck { room, killed });
        if killed {
            self.clear(room);
            self.enter(room, Move::Hop, step, at);
        } else {
            enemy.phase += 1;
            if enemy.kind.chain {
                let due = enemy.pattern().next_safe(step + 1);
                self.commands.entity(entity).insert(ChainDeadline { room, due });
            }
        }
    }

    fn place(&mut self, to: Room, how: Move, step: Step, at: Sample) {
        let from = std::mem::replace(&mut self.player.room, to);
        self.player.since = step;
        self.history.note(at, Happening::Moved { from, to, how });
    }

    fn clear(&mut self, room: Room) {
        if let Some(entity) = self.corridor.rooms.remove(&room) {
            self.commands.entity(entity).despawn();
        }
    }

    fn can_land_in(&self, room: Room) -> bool {
        let is_hazard = |entity| self.traps.contains(entity) || self.enemies.contains(entity);
        !self
            .corridor
            .at(room)
            .is_some_and(|entity| is_hazard(entity) || self.is_shut_vault(entity))
    }

    fn is_shut_vault(&self, entity: Entity) -> bool {
        self.vaults.get(entity).is_ok_and(|vault| vault.is_shut)
    }

    fn enemy_ahead(&self) -> Option<(Entity, Enemy)> {
        let entity = self.corridor.at(self.player.room + 1)?;
        Some((entity, self.enemies.get(entity).ok()?.clone()))
    }
}
