//! Everything that players see or hear is a message of the Fluent catalogue in `assets/text/`.
//!
//! Code names a message with [`text!`], and Fluent chooses plurals and writes numbers. A test
//! fails on a message that is missing or unused.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::LazyLock;

const ENGLISH: &str = include_str!("../assets/text/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    // Voices and transcripts would get the marks too. A page isolates names with its own markup.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("they are added once");
    let resource = FluentResource::try_new(ENGLISH.into()).expect("the catalogue parses");
    bundle.add_resource(resource).expect("no message is there twice");
    bundle
});

/// The message `"id"`, or its attribute `"id.attribute"`, with any arguments as `name = value`.
///
/// One of a family is named as `format!` would: `text!("medal-{name}")`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(&format!($id), [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use text;

/// Use [`text!`], whose uses the test can find.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    look_up(id, &FluentArgs::from_iter(arguments))
}

/// For a word of the catalogue that starts a label.
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Slow readers manage about ten letters a second.
pub fn reading_seconds(text: &str) -> f64 {
    2.0 + text.chars().count() as f64 / 10.0
}

fn look_up(id: &str, arguments: &FluentArgs) -> String {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => {
            BUNDLE.get_message(id).and_then(|it| Some(it.get_attribute(attribute)?.value()))
        }
        None => BUNDLE.get_message(id).and_then(|it| it.value()),
    };
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(arguments), &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "the message {id}: {errors:?}");
    text.map_or_else(|| id.into(), Into::into)
}
