//! What is heard as the dark or a hush comes and goes.

use crate::audio::sounds::Sound;
use crate::level::Veil;
use crate::profile::settings::Guide;
use crate::rules::{Guidance, Recital, Run};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Veiling {
    is_dark_ahead: bool,
    /// Whether or not the guide lights it.
    pub is_dark: bool,
    is_hushed: bool,
}

impl Veiling {
    pub fn of(run: &Run, guidance: Guidance) -> Self {
        let is_lit = run.guide() == Guide::Full && run.tally().ending.is_none();
        Self {
            is_dark_ahead: Recital::ahead(run, guidance).is_preview,
            is_dark: guidance.is_dark || is_lit && run.is_veiled(Veil::Dark, run.player().room),
            is_hushed: guidance.is_hushed,
        }
    }

    pub fn sounds_after(self, before: Self) -> impl Iterator<Item = Sound> {
        let has_lifted = before.is_dark && !self.is_dark || before.is_hushed && !self.is_hushed;
        let changes = [
            (self.is_dark_ahead && !before.is_dark_ahead, Sound::DarkAhead),
            (self.is_dark && !before.is_dark, Sound::DarkFalls),
            (self.is_hushed && !before.is_hushed, Sound::HushFalls),
            (has_lifted, Sound::VeilLifts),
        ];
        changes.into_iter().filter_map(|(has_come, sound)| has_come.then_some(sound))
    }
}
