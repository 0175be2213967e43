//! What the player carries through a level that has hearts.

use super::Happening;
use super::balance::*;
use super::outcome::History;
use crate::beat::Sample;
use crate::level::Relic;
use bevy::ecs::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hearts {
    pub left: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub relic: Relic,
    /// Rooms, gems, presses or enemies, up to what it [`Self::needs`].
    charge: u32,
}

impl Held {
    /// How near it is to being ready, 0 to 1, if it is a relic that has to be charged.
    pub fn readiness(self) -> Option<f32> {
        self.needs().map(|full| self.charge as f32 / full as f32)
    }

    fn needs(self) -> Option<u32> {
        match self.relic {
            Relic::Shield => Some(SHIELD_RECHARGE),
            Relic::Chalice => Some(CHALICE_GEMS),
            Relic::Fang => Some(FANG_STREAK),
            Relic::Bomb => Some(BOMB_FUSE),
            _ => None,
        }
    }
}

#[derive(Resource, Clone, Debug)]
pub struct Satchel {
    hearts: u32,
    /// The level's.
    hearts_at_first: u32,
    /// Oldest first.
    held: Vec<Held>,
    /// That of the last shrine passed.
    pub zone: Option<&'static str>,
}

impl Satchel {
    pub(super) fn new(hearts: u32) -> Self {
        Self { hearts, hearts_at_first: hearts, held: Vec::new(), zone: None }
    }

    pub fn hearts(&self) -> Hearts {
        let most = (self.hearts_at_first - u32::from(self.has(Relic::Crown))).max(1);
        Hearts { left: self.hearts, most }
    }

    /// Oldest first.
    pub fn held(&self) -> &[Held] {
        &self.held
    }

    pub fn has(&self, relic: Relic) -> bool {
        self.held.iter().any(|held| held.relic == relic)
    }

    /// Whether the player has it, fully charged.
    pub fn is_ready(&self, relic: Relic) -> bool {
        self.held.iter().any(|held| held.relic == relic && Some(held.charge) == held.needs())
    }

    /// The relic that the next one taken would replace.
    pub fn next_to_go(&self) -> Option<Relic> {
        (self.held.len() == MOST_HELD).then(|| self.held[0].relic)
    }

    /// Times the window that the settings give.
    pub(super) fn window(&self) -> f64 {
        let of = |relic, times| if self.has(relic) { times } else { 1.0 };
        of(Relic::Boots, BOOTS_WINDOW) * of(Relic::Feather, FEATHER_WINDOW)
    }

    /// Takes a hit, and says whether any heart is left.
    pub(super) fn suffer(&mut self, at: Sample, history: &mut History) -> bool {
        if self.spend(Relic::Shield) {
            history.note(at, Happening::RelicWorked { relic: Relic::Shield });
            return true;
        }
        self.hearts = self.hearts.saturating_sub(1);
        if self.hearts == 0 && self.has(Relic::Phoenix) {
            self.held.retain(|held| held.relic != Relic::Phoenix);
            self.hearts = self.hearts().most;
            history.note(at, Happening::RelicWorked { relic: Relic::Phoenix });
        }
        self.hearts > 0
    }

    /// Returns the relic that it replaces.
    pub(super) fn take(&mut self, relic: Relic) -> Option<Relic> {
        let replaced = self.next_to_go().map(|_| self.held.remove(0).relic);
        let charge = if relic == Relic::Shield { SHIELD_RECHARGE } else { 0 };
        self.held.push(Held { relic, charge });
        self.hearts = self.hearts.min(self.hearts().most);
        replaced
    }

    /// Adds one to its charge, and says whether that has just filled it.
    pub(super) fn charge(&mut self, relic: Relic) -> bool {
        let unfilled = |held: &&mut Held| held.relic == relic && Some(held.charge) < held.needs();
        self.held.iter_mut().find(unfilled).is_some_and(|held| {
            held.charge += 1;
            Some(held.charge) == held.needs()
        })
    }

    pub(super) fn drain(&mut self, relic: Relic) {
        self.held.iter_mut().filter(|held| held.relic == relic).for_each(|held| held.charge = 0);
    }

    /// Uses its charge, if that is full.
    pub(super) fn spend(&mut self, relic: Relic) -> bool {
        let is_ready = self.is_ready(relic);
        if is_ready {
            self.drain(relic);
        }
        is_ready
    }

    /// Turns its full charge into a heart, if one is missing.
    pub(super) fn heal_with(&mut self, relic: Relic) -> bool {
        let heals = self.hearts < self.hearts().most && self.spend(relic);
        self.hearts += u32::from(heals);
        heals
    }
}
