//! A level's words as a player gets them.
//!
//! The English of the built-in levels is in their files. A translation is found by an id that is
//! made of the level's name and a digest of the words, so rewording them asks for a new one.

use super::campaign::{self, Zone};
use super::{Feature, Level};
use crate::text::{self, Language};
use std::collections::BTreeSet;
use std::fmt::Write;

const DIGITS: usize = 6;

impl Level {
    pub fn shown_name(&self) -> String {
        self.shown(&self.name)
    }

    pub fn shown_description(&self) -> String {
        self.shown(&self.description)
    }

    /// Its name, its description or a sign: translated if the level is ours, and otherwise marked
    /// for the voice of the language that it states.
    pub fn shown(&self, words: &str) -> String {
        match &self.language {
            _ if self.has_our_words() => translated(&self.name, words),
            Some(language) => text::in_language(&language.to_string(), words),
            None => text::retold("chart-", words),
        }
    }

    /// So has the copy of a built-in level that a replay holds.
    fn has_our_words(&self) -> bool {
        campaign::all()
            .any(|it| it.level.name == self.name && it.level.description == self.description)
    }
}

impl Zone {
    pub fn shown_name(&self) -> String {
        translated(&self.name, &self.name)
    }

    pub fn shown_idea(&self) -> String {
        translated(&self.name, &self.idea)
    }
}

/// What a kind of enemy is called. An author's own keeps its name.
pub fn enemy(name: &str) -> String {
    text::unmarked(&translated("enemy", name)).into()
}

/// Every message that a translation needs, in English: the catalogue's, and then the levels'.
pub fn template() -> String {
    let mut file = Language::english().source().to_owned();
    let mut ids = BTreeSet::new();
    let mut add = |heading: &str, owner: &str, entries: &[(&str, &str)]| {
        let _ = writeln!(file, "\n## {heading}\n");
        for (what, words) in entries {
            let id = id_of(owner, words);
            if !words.is_empty() && ids.insert(id.clone()) {
                let _ = writeln!(file, "{what}{id} = {}", words.replace('\n', "\n    "));
            }
        }
    };
    for Zone { name, idea, .. } in campaign::zones().iter().chain(campaign::nights()) {
        add("A zone's name, and what it teaches", name, &[("", name), ("", idea)]);
    }
    let mut kinds = BTreeSet::new();
    for level in campaign::all().map(|it| &it.level) {
        let mut entries = vec![("# Name\n", &*level.name), ("# Description\n", &level.description)];
        for feature in level.rooms.values() {
            match feature {
                Feature::Sign(words) => entries.push(("# Sign\n", words)),
                Feature::Enemy(kind) => _ = kinds.insert(("", &*kind.name)),
                _ => {}
            }
        }
        add(&format!("The level {}", level.name), &level.name, &entries);
    }
    add("Kinds of enemy, as the report names them", "enemy", &Vec::from_iter(kinds));
    file
}

fn translated(owner: &str, words: &str) -> String {
    text::translated(&id_of(owner, words), words)
}

fn id_of(owner: &str, words: &str) -> String {
    let owner = owner.to_ascii_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "-");
    format!("words-{owner}-{}", &blake3::hash(words.as_bytes()).to_hex()[..DIGITS])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::parse;

    #[test]
    fn the_template_gives_back_the_words_of_every_built_in_level() {
        let shouted = template().replace("language-code = en", "language-code = de");
        Language::draft(&shouted.replace("Find the beat", "FINDE")).during(|| {
            for level in campaign::all().map(|it| &it.level) {
                let signs = level.rooms.values().filter_map(|feature| match feature {
                    Feature::Sign(words) => Some(words),
                    _ => None,
                });
                for words in signs.chain([&level.name, &level.description]) {
                    assert_eq!(level.shown(words), words.replace("Find the beat", "FINDE"));
                }
            }
        });
    }

    #[test]
    fn an_authors_level_is_not_translated_and_keeps_its_language() {
        let ours = &campaign::classic().level;
        let german = format!("language-code = de\n{} = Klassik", id_of(&ours.name, &ours.name));
        let theirs =
            |field| parse(&format!("(name: {:?}, {field} bpm: 90, rooms: {{2: Exit}})", ours.name));
        Language::draft(&german).during(|| {
            assert_eq!(ours.shown_name(), "Klassik");
            assert_eq!(theirs("").unwrap().shown_name(), ours.name);
            let french = theirs("language: \"fr\",").unwrap().shown_name();
            assert_eq!(text::phrases(&french)[0].language, "fr");
        });
    }
}
