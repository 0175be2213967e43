//! What a [`Run`] says of its hearts and relics, and how it drives their systems.

use super::Run;
use crate::beat::Sample;
use crate::level::{Relic, Room, Veil};
use crate::profile::Settings;
use crate::rules::moving::Act;
use crate::rules::relics::Offer;
use crate::rules::relics::shrine::{self, ShrineTerms};
use crate::rules::relics::working::{self, Ledger};
use crate::rules::{Hearts, Satchel, judging};
use crate::switch::Press;
use bevy::ecs::prelude::*;
use std::ops::RangeInclusive;

impl Run {
    /// Only a level with hearts has one.
    pub fn satchel(&self) -> Option<&Satchel> {
        self.world.get_resource()
    }

    pub fn hearts(&self) -> Option<Hearts> {
        self.satchel().map(Satchel::hearts)
    }

    pub fn has_shrines(&self) -> bool {
        self.world.contains_resource::<Ledger>()
    }

    pub fn holds(&self, relic: Relic) -> bool {
        self.satchel().is_some_and(|satchel| satchel.has(relic))
    }

    /// While the player stands before a shrine.
    pub fn offer(&self) -> Option<&Offer> {
        self.world.get_resource()
    }

    /// The name of the palette and theme that have taken over from the level's.
    pub fn zone(&self) -> Option<&'static str> {
        self.satchel()?.zone
    }

    /// The level's stretch of `veil` that `room` is in, unless the lantern has lifted it.
    pub fn veil_over(&self, veil: Veil, room: Room) -> Option<&RangeInclusive<Room>> {
        self.level().veil_over(veil, room).filter(|_| !self.holds(Relic::Lantern))
    }

    pub fn is_veiled(&self, veil: Veil, room: Room) -> bool {
        self.veil_over(veil, room).is_some()
    }

    /// The most rooms that one hop can cover.
    pub fn longest_hop(&self) -> u32 {
        1 + u32::from(self.holds(Relic::Boots))
    }

    pub(super) fn pack(&mut self, settings: &Settings) {
        let Some(hearts) = self.level().hearts else { return };
        self.world.insert_resource(Satchel::new(hearts));
        if self.level().has_shrines() {
            self.world.init_resource::<Ledger>();
            self.renew_offer(settings, self.now);
        }
    }

    /// The turns begin again from `at`, as long as these settings make them.
    pub(super) fn renew_offer(&mut self, settings: &Settings, at: Sample) {
        if self.has_shrines() {
            self.world.insert_resource(ShrineTerms::of(settings));
            self.run_cached(shrine::offer, at);
        }
    }

    pub(super) fn choose(&mut self, press: Press) {
        let judge = self.world.register_system_cached(shrine::judge.pipe(judging::record));
        if let Some(act) = self.run_system(judge, press) {
            self.run_cached(shrine::take, act.at);
            self.resolve(act);
        }
    }

    pub(super) fn work_relics(&mut self, act: Act) {
        if self.has_shrines() {
            self.run_cached(working::answer, act);
            self.run_cached(shrine::offer, act.at);
        }
    }
}
