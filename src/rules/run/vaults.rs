//! What a [`Run`] says of its vaults, and lets the game and the tools do about them.

use super::Run;
use crate::beat::{Sample, Step};
use crate::rules::Demand;
use crate::rules::vault::{EarlierRallies, Rally, systems};
use crate::switch::Press;
use bevy::ecs::prelude::*;

impl Run {
    /// The same run with every vault open already: the corridor alone, as par counts it.
    pub fn without_vaults(mut self) -> Self {
        self.run_cached(systems::unlock_all, ());
        self
    }

    /// The vault that is being played.
    pub fn rally(&self) -> Option<&Rally> {
        self.last_rally().filter(|rally| !rally.is_over())
    }

    /// The vault that is being played, or else the one that was played last.
    pub fn last_rally(&self) -> Option<&Rally> {
        self.world.get_resource()
    }

    /// Each vault so far that has a calendar or headlines, in the order played.
    pub fn rallies_with_words(&self) -> impl Iterator<Item = &Rally> {
        let last = self.last_rally().filter(|it| it.chamber.wall().has_words());
        self.world.resource::<EarlierRallies>().0.iter().chain(last)
    }

    /// Whether the player is in a vault, or `untimed` is about to carry them into one.
    pub fn can_skip_vault(&self) -> bool {
        let player = self.player();
        let is_shut = self.demand(self.next_rest(player.room)) == Demand::Rally;
        self.rally().is_some() || is_shut && !player.carry.is_empty()
    }

    /// Opens the way, for no bonus. It is for a pause, and does nothing where there is no vault.
    pub fn skip_vault(&mut self) {
        if self.can_skip_vault() {
            self.play_through(&[]);
        }
        if self.rally().is_some() {
            self.run_cached(systems::skip.pipe(systems::leave), self.now());
        }
    }

    /// Plays the vault that is open, if one is, exactly on its steps. Returns the presses.
    pub fn play_vault(&mut self) -> Vec<Sample> {
        let mut presses = Vec::new();
        while let Some(step) = self.rally().and_then(Rally::next_press) {
            let soonest = self.grid().step_from(self.now());
            let at = self.grid().sample_of(step.max(soonest).max(self.first_step()));
            self.advance(at + 1, &[Press::at(at)]);
            presses.push(at);
        }
        if let Some(end) = self.rally().and_then(|rally| rally.cleared_at(self.grid())) {
            self.advance(end.max(self.now()) + 1, &[]);
        }
        presses
    }

    /// The step on which the next ball lands, and the first and last samples that hit it.
    pub fn ball_window(&self) -> Option<(Step, (Sample, Sample))> {
        self.rally()?.ball_window(self.terms())
    }

    /// Bit `n` is set if the vault asks for a press on `from + n`.
    pub fn vault_openings(&self, from: Step) -> u128 {
        self.rally().map_or(0, |rally| rally.openings(from, self.terms()))
    }

    /// The aim that a press at this time would get, if it is within a window.
    pub fn aim_at(&self, at: Sample) -> Option<i8> {
        self.rally()?.aim_at(at, self.terms())
    }
}
