//! Everything that players see or hear is a message of the Fluent catalogue in `assets/text/`,
//! which has a file for each language.
//!
//! Code names a message with [`text!`], and gets it in [`Language::current`]. Fluent chooses
//! plurals and writes numbers. A test fails on a message that is missing or unused.

mod language;
mod marks;
mod outline;
mod preference;
mod review;

pub use language::{Language, is_same_language};
pub use marks::{Phrase, in_english, in_language, phrases, unmarked};
pub use preference::LanguagePreference;
pub use review::{Flaw, Review};

use fluent_bundle::{FluentArgs, FluentValue};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The message `"id"`, or its attribute `"id.attribute"`, with any arguments as `name = value`.
///
/// One of a family is named as `format!` would: `text!("medal-{name}")`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(&format!($id), [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use text;

/// Use [`text!`], whose uses the test can find. What a draft lacks or gets wrong comes in English.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    let language = Language::current();
    let counted = arguments.clone().map(|(name, value)| (name, language::counted(value, language)));
    language.format(id, &FluentArgs::from_iter(counted)).unwrap_or_else(|| {
        let english = Language::english().format(id, &FluentArgs::from_iter(arguments));
        debug_assert!(english.is_some(), "the message {id} is missing, or an argument of it is");
        in_english(english.as_deref().unwrap_or(id))
    })
}

/// For words whose English is kept outside the catalogue, as a built-in level's is.
pub fn translated(id: &str, english: &str) -> String {
    Language::current().format(id, &FluentArgs::new()).unwrap_or_else(|| in_english(english))
}

/// Runs `write` in English, for words that go into a file which must not depend on the language.
pub fn for_keeping<T>(write: impl FnOnce() -> T) -> T {
    Language::english().during(write)
}

/// Undoes [`for_keeping`] for a message whose id starts with `family`. Other words stay as they are.
pub fn retold(family: &str, kept: &str) -> String {
    let (english, none) = (Language::english(), FluentArgs::new());
    let lines = english.source().lines().filter(|line| line.starts_with(family));
    let mut ids = lines.filter_map(|line| line.split(' ').next());
    let id = ids.find(|id| english.format(id, &none).is_some_and(|words| words == kept));
    id.map_or_else(|| kept.into(), |id| translated(id, kept))
}

/// With the language's own comma between them.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(&unmarked(&text!("list-comma")))
}

/// For a word of the catalogue that starts a label.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Without capitals or accents, and with 2 before 10.
pub fn order_of(name: &str) -> String {
    let plain = Vec::from_iter(
        unmarked(name).nfd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase),
    );
    let runs = plain.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |run: &[char]| match String::from_iter(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>12}"),
        words => words,
    };
    runs.map(padded).collect()
}

/// Slow readers manage about ten letters a second.
pub fn reading_seconds(text: &str) -> f64 {
    2.0 + unmarked(text).chars().count() as f64 / 10.0
}

#[cfg(test)]
mod tests;
