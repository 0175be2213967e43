//! Which language the game is in.

use crate::profile::Settings;
use crate::text::{Language, LanguagePreference};

#[derive(Default)]
pub struct Locale {
    /// Tags of the languages that the system's user prefers, in order.
    system: Vec<String>,
    /// A translator's file, which stands in for the setting that it was opened under.
    draft: Option<(Language, LanguagePreference)>,
}

impl Locale {
    pub fn new(system: Vec<String>) -> Self {
        Self { system, draft: None }
    }

    pub fn under(&self, settings: &Settings) -> Language {
        let draft = self.draft.filter(|&(_, under)| under == settings.language);
        draft.map_or_else(|| settings.language.on(&self.system), |(draft, _)| draft)
    }

    pub fn of_system(&self) -> Language {
        LanguagePreference(None).on(&self.system)
    }

    pub fn try_out(&mut self, draft: Language, settings: &Settings) {
        self.draft = Some((draft, settings.language));
    }
}
