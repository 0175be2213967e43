//! The value of the `language` setting.

use super::Language;
use serde::{Deserialize, Serialize};

const AUTO: &str = "auto";

/// `None` follows the system. It is stored by its code, so new languages disturb no profile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct LanguagePreference(pub Option<Language>);

impl LanguagePreference {
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Language::all().map(Some)).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        let is_auto = name.eq_ignore_ascii_case(AUTO);
        if is_auto { Some(Self(None)) } else { Language::nearest(name).map(Some).map(Self) }
    }

    /// `system` has the tags of the languages that the system's user prefers, in order.
    pub fn on(self, system: &[String]) -> Language {
        let of_system = || system.iter().find_map(|tag| Language::nearest(tag));
        self.0.or_else(of_system).unwrap_or_else(Language::english)
    }
}

impl From<String> for LanguagePreference {
    fn from(name: String) -> Self {
        Self::named(&name).unwrap_or_default()
    }
}

/// A profile holds it as a bare word, which can have no hyphen.
impl From<LanguagePreference> for String {
    fn from(preference: LanguagePreference) -> Self {
        preference.0.map_or(AUTO, Language::code).replace('-', "_")
    }
}
