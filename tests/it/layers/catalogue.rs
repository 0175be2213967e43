//! The code and the catalogue name the same messages, and no other text reaches a player.

use super::is_within;
use super::source::Module;
use crate::support::project_file;
use beatcrawl::game::view::has_letter;
use beatcrawl::level::words;
use beatcrawl::text::{Language, Review};
use fluent_syntax::ast::Entry;
use std::collections::BTreeSet;
use std::path::Path;

/// Where text for players is made. Messages about a level's file are for its author.
const FOR_PLAYERS: [&str; 6] =
    ["game", "study::fitting", "study::report", "switch", "rules", "audio::song"];
/// Their strings are the names that platforms give to keys and voices, and the fixed words of a log.
const NOT_FOR_PLAYERS: [&str; 4] = [
    "game::app::keys",
    "game::app::desktop::names",
    "game::app::desktop::speech::installed",
    "rules::outcome",
];
/// Names that libraries and style sheets know things by.
const NOT_WORDS: [&str; 7] = [
    "DejaVu Sans",
    "DejaVu Sans Mono",
    "Cpu",
    "Emergency",
    "Music",
    "wav: unsupported",
    "lateness trend",
];

/// Of every file under `path` that has one of the endings.
fn texts_in(path: impl AsRef<Path>, endings: &[&str]) -> String {
    let path = path.as_ref();
    match path.read_dir() {
        Ok(folder) => folder.map(|entry| texts_in(entry.unwrap().path(), endings)).collect(),
        Err(_) if endings.iter().any(|it| path.extension().is_some_and(|end| end == *it)) => {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

/// Every message and attribute that has a value.
fn defined(catalogue: &str) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for entry in fluent_syntax::parser::parse(catalogue).expect("the catalogue parses").body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            ids.extend(message.value.map(|_| id.to_owned()));
            ids.extend(message.attributes.iter().map(|it| format!("{id}.{}", it.id.name)));
        }
    }
    ids
}

/// With `{name}` where an id is one of a family.
fn named() -> BTreeSet<String> {
    // Each language is asked these of itself.
    let mut ids = BTreeSet::from(["code", "name", "direction"].map(|it| format!("language-{it}")));
    for (kind, id) in Module::all().iter().flat_map(|module| &module.messages) {
        let endings: &[_] = if kind == "question" { &["", ".text", ".no", ".yes"] } else { &[""] };
        ids.extend(
            endings.iter().filter(|_| !id.starts_with('{')).map(|ending| format!("{id}{ending}")),
        );
    }
    let page = texts_in(project_file("web"), &["html", "js"]);
    let quoted = page.split("\"page-").skip(1).filter_map(|rest| rest.split('"').next());
    ids.extend(quoted.filter(|name| !name.is_empty()).map(|name| format!("page-{name}")));
    ids
}

/// One of a family must also have its own part of the id somewhere in the code, as a name.
fn names(pattern: &str, id: &str, code: &str) -> bool {
    let Some((before, rest)) = pattern.split_once('{') else { return pattern == id };
    let after = rest.split_once('}').map_or("", |(_, after)| after);
    let name = id.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
    name.is_some_and(|name| !name.contains('.') && code.contains(&squashed(name)))
}

fn squashed(text: &str) -> String {
    text.to_lowercase().replace(['-', '_', ' '], "")
}

#[test]
fn no_message_is_missing_or_unused() {
    let catalogue = texts_in(project_file("assets/text/en.ftl"), &["ftl"]);
    let code = squashed(&texts_in(project_file("src"), &["rs"]));
    let (defined, named) = (defined(&catalogue), named());
    let missing =
        Vec::from_iter(named.iter().filter(|it| !defined.iter().any(|id| names(it, id, &code))));
    let is_used = |id: &String| {
        catalogue.contains(&format!("{{ {id} }}")) || named.iter().any(|it| names(it, id, &code))
    };
    let unused = Vec::from_iter(defined.iter().filter(|id| !is_used(id)));
    assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}\nunused {unused:?}");
}

#[test]
fn every_language_has_each_message_placeholder_plural_form_and_letter_that_it_needs() {
    let english = words::template();
    let languages = Language::all().filter(|it| *it != Language::english());
    let mut findings = Vec::new();
    for language in languages.chain([Language::draft(&english)]) {
        let Review { flaws, missing } = Review::of(language, &english, has_letter);
        let missing = missing.iter().map(|id| format!("{id} is missing"));
        let each = flaws.iter().map(ToString::to_string).chain(missing);
        findings.extend(each.map(|it| format!("{}.ftl, {it}", language.code())));
    }
    assert!(findings.is_empty(), "{}", findings.join("\n"));
}

/// A word with a capital, or two in a row, outside any placeholder.
fn reads_as_words(literal: &str) -> bool {
    let outside =
        String::from_iter(literal.split('{').map(|it| it.split_once('}').map_or(it, |it| it.1)));
    let is_word = |word: &str| {
        let word = word.trim_end_matches(['.', ',', ':', '?', '!']);
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && word.chars().skip(1).all(char::is_lowercase)
    };
    let words = Vec::from_iter(outside.split(' '));
    let is_capitalised = |word: &&str| is_word(word) && word.starts_with(char::is_uppercase);
    words.iter().any(is_capitalised)
        || words.windows(2).any(|pair| pair.iter().all(|it| is_word(it)))
}

#[test]
fn all_that_players_see_or_hear_comes_from_the_catalogue() {
    assert!(["Back", "room left", "By {author}"].into_iter().all(reads_as_words));
    let is_for_players = |it: &&Module| FOR_PLAYERS.iter().any(|layer| is_within(&it.path, layer));
    let strays = Module::all()
        .iter()
        .filter(is_for_players)
        .filter(|it| !NOT_FOR_PLAYERS.contains(&&*it.path))
        .flat_map(|module| {
            let words = module
                .literals
                .iter()
                .filter(|it| reads_as_words(it) && !NOT_WORDS.contains(&&***it));
            words.map(move |words| format!("{}: {words:?}", module.path))
        });
    let strays = Vec::from_iter(strays);
    assert!(strays.is_empty(), "{}", strays.join("\n"));
}
