//! Choosing a language, for someone who cannot read the present one: a globe leads here, and each
//! is shown and spoken in itself.

use super::proposal::adopt;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen};
use crate::game::services::Services;
use crate::profile::Settings;
use crate::text::{Language, LanguagePreference, text};

pub fn entry<S>() -> Entry<S> {
    Entry::opening(text!("setting-language"), Languages)
        .detail(Language::current().name())
        .picture(Picture::Language)
}

#[derive(Clone)]
pub struct Languages;

impl Screen for Languages {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let entries = LanguagePreference::all().map(|language| {
            let label = language.0.map_or_else(|| text!("languages-auto"), Language::name);
            let entry = Entry::new(label, move |_, services| {
                let chosen = Settings { language, ..services.settings().clone() };
                adopt(services.settings().changes_to(&chosen), services)
            });
            match language.0 {
                Some(_) => entry.picture(Picture::Language),
                None => entry.detail(services.locale.of_system().name()).picture(Picture::Settings),
            }
        });
        // The scan starts on the present one, which changes nothing.
        let present = LanguagePreference::all().position(|it| it == services.settings().language);
        Menu::new(text!("setting-language")).entries(entries).back().starting_at(present)
    }
}
