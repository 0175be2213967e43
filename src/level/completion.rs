//! What may be typed at a place in a level, from the reader's own tables.

mod outline;

use super::diagnostic::offset_in;
use super::reader::{Form, Vocabulary, vocabulary};
use super::syntax::{leading_word, skip_blank};
use super::writer::quoted;
use outline::{Bracket, Token, walk};
use std::collections::BTreeSet;
use std::ops::Range;

/// Fields whose value is the name of a file.
const FILE_FIELDS: [&str; 5] = ["file", "beats", "picture", "calendar", "headlines"];

#[derive(Debug, serde::Serialize)]
pub struct Suggestion {
    pub label: String,
    /// What choosing it types.
    pub text: String,
}

/// The bytes of `text` that a suggestion replaces at `at`, and what might. `files` lie beside it.
pub fn suggestions(text: &str, at: usize, files: &[&str]) -> (Range<usize>, Vec<Suggestion>) {
    let mut last = (Token::Mark, &text[..0]);
    let open = walk(&text[..at], |token, part, _| last = (token, part));
    let start = offset_in(text, last.1);
    let is_in = |token| last.0 == token && start + last.1.len() == at;
    let place = Place { text, open: &open, known: vocabulary() };
    let names = place.names(files).into_iter();
    if is_in(Token::Text) {
        let rest = outline::quoted_part(&text[start..]);
        let end = if rest.contains('\n') { at } else { start + rest.len() };
        let inside = |name: &str| quoted(name).trim_matches('"').into();
        return (
            start..end,
            names.map(|it| Suggestion { text: inside(it), label: it.into() }).collect(),
        );
    }
    let span =
        if is_in(Token::Word) { start..start + leading_word(&text[start..]).len() } else { at..at };
    // Only in a comment would a mark that is typed here be passed over.
    let mut is_code = false;
    walk(&format!("{}\0", &text[..at]), |_, part, _| is_code = part == "\0");
    if !is_code {
        return (span, Vec::new());
    }
    let names = names.map(|name| Suggestion { label: name.into(), text: quoted(name) });
    let has_colon = skip_blank(&text[span.end..]).starts_with(':');
    let field = |name: &str| Suggestion {
        label: name.into(),
        text: if has_colon { name.into() } else { format!("{name}: ") },
    };
    let has_brackets = text[span.end..].starts_with('(');
    let ends_line = text[span.end..].trim_start_matches(' ').starts_with('\n');
    let comma = if ends_line { "," } else { "" };
    let form = |Form { name, example, .. }| Suggestion {
        label: name.into(),
        text: if has_brackets { name.into() } else { format!("{example}{comma}") },
    };
    let word = |word: &str| Suggestion { label: word.into(), text: word.into() };
    let all = names.chain(place.fields().iter().copied().map(field));
    let all = all.chain(place.forms().into_iter().map(form));
    (span, all.chain(place.words().into_iter().map(word)).collect())
}

/// The texts that may name files, even in a level that does not parse.
pub(super) fn possible_files(text: &str) -> BTreeSet<&str> {
    let mut found = BTreeSet::new();
    walk(text, |token, part, open| {
        if token == Token::Text && part.contains(char::is_alphabetic) && part.contains('.') {
            found.extend(open.last().filter(|it| !is(it.tag, "Sign")).map(|_| part));
        }
    });
    found
}

struct Place<'p, 'a> {
    text: &'a str,
    open: &'p [Bracket<'a>],
    known: Vocabulary,
}

impl<'a> Place<'_, 'a> {
    /// What goes in quotes here.
    fn names(&self, files: &[&'a str]) -> Vec<&'a str> {
        let Some(&Bracket { tag, key, .. }) = self.open.last() else { return Vec::new() };
        match key {
            Some(key) if is(key, "palette") => self.known.palettes.clone(),
            Some(key) if FILE_FIELDS.iter().any(|field| is(key, field)) => files.to_vec(),
            None if is(tag, "Theme") => self.known.themes.clone(),
            None if is(tag, "Phrase") => self.defined_in("phrases"),
            None if is(tag, "Enemy") => {
                let mut own = self.defined_in("enemies");
                let is_replaced = |kind: &str| own.iter().any(|own| is(own, kind));
                let built_in = self.known.kinds.iter().copied().filter(|it| !is_replaced(it));
                own.extend(Vec::from_iter(built_in));
                own
            }
            _ => Vec::new(),
        }
    }

    fn fields(&self) -> &[&'static str] {
        let Vocabulary { rooms, arrangements, music, .. } = &self.known;
        match self.open {
            [Bracket { sign: '(', key: None, .. }] => self.known.level_fields,
            [Bracket { key: Some(field), .. }, _, Bracket { sign: '(', key: None, .. }]
                if is(field, "enemies") =>
            {
                self.known.kind_fields
            }
            [.., Bracket { key: Some(field), .. }, Bracket { sign: '(', key: None, .. }]
                if is(field, "palette") =>
            {
                &self.known.palette_fields
            }
            [.., Bracket { sign: '(', key: None, tag }] => {
                let mut forms = rooms.iter().chain(arrangements).chain(music);
                forms.find(|form| is(form.name, tag)).map_or(&[], |form| form.fields)
            }
            _ => &[],
        }
    }

    fn forms(&self) -> Vec<Form> {
        let Vocabulary { rooms, arrangements, music, .. } = &self.known;
        match (self.open.last(), &*self.field()) {
            (Some(Bracket { key: Some(_), .. }), "music") => music.clone(),
            (Some(Bracket { sign: '{', key: Some(_), .. }), "rooms") => rooms.clone(),
            (Some(Bracket { sign: '[', .. }), "rooms" | "phrases") => {
                [&rooms[..], arrangements].concat()
            }
            _ => Vec::new(),
        }
    }

    fn words(&self) -> Vec<&'static str> {
        match (self.open.last(), &*self.field()) {
            (Some(Bracket { sign: '[', .. }), "pattern" | "phases" | "call") => {
                self.known.steps.clone()
            }
            (_, "shape") => self.known.shapes.clone(),
            (_, "voice") => self.known.voices.clone(),
            (_, "scenery") => self.known.sceneries.clone(),
            (_, "play") => self.known.instruments.clone(),
            (_, "chain" | "click") => vec!["true", "false"],
            _ => Vec::new(),
        }
    }

    /// The innermost field whose value this is part of.
    fn field(&self) -> String {
        let mut records = self.open.iter().rev().filter(|bracket| bracket.sign == '(');
        records.find_map(|bracket| bracket.key).unwrap_or_default().to_lowercase()
    }

    /// The keys of one of the level's own maps.
    fn defined_in(&self, field: &str) -> Vec<&'a str> {
        let mut names = Vec::new();
        walk(self.text, |token, part, open| {
            if let (Token::Key, [Bracket { key: Some(key), .. }, _]) = (token, open) {
                names.extend(is(key, field).then_some(part));
            }
        });
        names
    }
}

fn is(word: &str, known: &str) -> bool {
    word.eq_ignore_ascii_case(known)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text once the suggestion `label` is chosen at the `|`, if it is offered.
    fn choosing(label: &str, marked: &str) -> Option<String> {
        let (at, mut text) = (marked.find('|').unwrap(), marked.replace('|', ""));
        let (span, offered) = suggestions(&text, at, &["a.ogg"]);
        text.replace_range(span, &offered.iter().find(|it| it.label == label)?.text);
        Some(text)
    }

    #[test]
    fn fields_kinds_and_rooms_are_offered_in_text_that_does_not_parse() {
        for (label, marked, expected) in [
            ("budget", "(bpm: 90, bu|", "(bpm: 90, budget: "),
            ("budget", "(bu|dg: 3", "(budget: 3"),
            (
                "stun",
                "(enemies: {\"a\": (pattern: \"(\", |)",
                "(enemies: {\"a\": (pattern: \"(\", stun: )",
            ),
            ("Crab", "(enemies: {\"a\": (shape:|", "(enemies: {\"a\": (shape:Crab"),
            ("points", "(rooms: [Gem(|", "(rooms: [Gem(points: "),
            ("Exit", "(rooms: {3: E|", "(rooms: {3: Exit"),
            ("Gap", "(rooms: [G|\nExit", "(rooms: [Gap(2),\nExit"),
            ("Trap", "(rooms: [Repeat(2, [Ge|m(", "(rooms: [Repeat(2, [Trap("),
            ("Unsafe", "(rooms: [Trap(pattern: [|", "(rooms: [Trap(pattern: [Unsafe"),
            ("bat", "(rooms: [Enemy(|)", "(rooms: [Enemy(\"bat\")"),
            (
                "é",
                "(rooms: [Enemy(\"b|x\")], enemies: {\"é\": ()})",
                "(rooms: [Enemy(\"é\")], enemies: {\"é\": ()})",
            ),
            (
                "run",
                "(phrases: {\"run\": []}, rooms: [Phrase(\"|",
                "(phrases: {\"run\": []}, rooms: [Phrase(\"run",
            ),
            ("sky", "(palette: (s|", "(palette: (sky: "),
            ("Click", "(music: /* ( */ |", "(music: /* ( */ Click"),
            ("a.ogg", "(music: Song(file: \"|\")", "(music: Song(file: \"a.ogg\")"),
        ] {
            assert_eq!(choosing(label, marked).as_deref(), Some(expected), "{marked}");
        }
    }

    #[test]
    fn nothing_is_offered_where_it_would_not_read() {
        for (label, marked) in [
            ("budget", "(name: \"bu|"),
            ("budget", "(bpm: 90, // bu|"),
            ("Click", "(music: // Cl|"),
            ("budget", "(rooms: [Gem(|"),
            ("Gap", "(rooms: {3: |"),
            ("Exit", "(rooms: {|"),
            ("Exit", "(rooms: [Trap(pattern: [|"),
        ] {
            assert_eq!(choosing(label, marked), None, "{marked}");
        }
    }
}
