//! Words that are not in the player's language, such as a level's own or a language's name.
//!
//! Unicode's invisible language tags go round them, so that they keep their language through any
//! message or label, as far as the voice.

use super::language::{Language, is_same_language};
use std::borrow::Cow;

/// A mark is these two, with a code in tag letters between. One with no code closes the last.
const OPENS: char = '\u{e0001}';
const CLOSES: char = '\u{e007f}';
const TAG_LETTERS: u32 = 0xe0000;

/// A stretch of one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub words: String,
    /// A tag, such as `pt` or `pt-BR`.
    pub language: String,
}

impl Language {
    /// In itself, and marked to be spoken so.
    pub fn name(self) -> String {
        in_language(self.code(), &self.own("language-name").unwrap_or_else(|| self.code().into()))
    }
}

pub fn in_language(tag: &str, words: &str) -> String {
    if words.is_empty() || is_same_language(tag, Language::current().code()) {
        return words.into();
    }
    let letters = tag.bytes().filter_map(|letter| char::from_u32(TAG_LETTERS + u32::from(letter)));
    format!("{OPENS}{}{CLOSES}{words}{OPENS}{CLOSES}", String::from_iter(letters))
}

/// For what a library, the system or an authors' message says.
pub fn in_english(words: &(impl ToString + ?Sized)) -> String {
    in_language("en", &words.to_string())
}

pub fn unmarked(text: &str) -> Cow<'_, str> {
    match text.contains(OPENS) {
        true => pieces(text).map(|(_, words)| words).collect(),
        false => text.into(),
    }
}

/// What is to be spoken of a line. Punctuation between two languages is left out.
pub fn phrases(text: &str) -> Vec<Phrase> {
    let (mut open, mut phrases) = (Vec::new(), Vec::new());
    for (tag, words) in pieces(text) {
        let letter = |it: char| char::from_u32(u32::from(it).checked_sub(TAG_LETTERS)?);
        match tag {
            "" => _ = open.pop(),
            _ => open.push(String::from_iter(tag.chars().filter_map(letter))),
        }
        if words.contains(char::is_alphanumeric) {
            let language = open.last().map_or(Language::current().code(), |it| it).into();
            let is_direction = |it| matches!(it, '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
            phrases.push(Phrase { words: words.replace(is_direction, "").trim().into(), language });
        }
    }
    phrases
}

/// Each mark's code, and the words after it.
fn pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut pieces = text.split(OPENS);
    let first = pieces.next().map(|words| ("", words));
    first.into_iter().chain(pieces.map(|piece| piece.split_once(CLOSES).unwrap_or_default()))
}
