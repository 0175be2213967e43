//! A translator's file, to be tried in the game. What is said of it is in English, which its
//! translator reads and which it cannot have broken.

use crate::level::{decode_text, words};
use crate::text::{self, Language, Review, text};

/// Over ten times the English.
const MOST_MIB: usize = 2;
const FLAWS_SHOWN: usize = 3;

pub struct Draft {
    /// `None` if it cannot be used at all.
    pub language: Option<Language>,
    pub verdict: String,
}

impl Draft {
    pub fn is_one(name: &str) -> bool {
        name.to_lowercase().ends_with(".ftl")
    }

    pub fn read(file: &str, bytes: &[u8]) -> Self {
        let source = (bytes.len() <= MOST_MIB << 20).then(|| decode_text(bytes).ok()).flatten();
        let language = source.map(|source| Language::draft(&source));
        let verdict = text::for_keeping(|| {
            let Some(language) = language else {
                return text!("draft-unreadable", file = file, mib = MOST_MIB);
            };
            // The system's fonts draw what ours lacks.
            let Review { flaws, missing } = Review::of(language, &words::template(), |_| true);
            let counts =
                text!("draft-checked", file = file, flaws = flaws.len(), missing = missing.len());
            let first = flaws.iter().take(FLAWS_SHOWN).map(ToString::to_string);
            Vec::from_iter([counts].into_iter().chain(first)).join("\n")
        });
        Self { language: language.filter(|it| !it.code().is_empty()), verdict }
    }
}
