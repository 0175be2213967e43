//! The names of profiles.

use crate::text::{self, text};

const LONGEST: usize = 64;

/// Names that need no typing, without end.
pub(super) fn ready_made() -> impl Iterator<Item = String> {
    let names = text::unmarked(&text!("profile-names")).into_owned();
    (1..).flat_map(move |round| {
        Vec::from_iter(names.split([',', '،']).map(|name| numbered(name.trim(), round)))
    })
}

/// `Ada`, `Ada 2`, `Ada 3`…
pub(super) fn numbered(name: &str, number: u32) -> String {
    if number == 1 {
        return name.into();
    }
    let suffix = format!(" {number}");
    name.chars().take(LONGEST - suffix.len()).chain(suffix.chars()).collect()
}

/// One line that a menu can show.
pub(super) fn tidy(name: &str) -> String {
    let spaced = text::unmarked(name).replace(char::is_control, " ");
    let line = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    let short: String = line.chars().take(LONGEST).collect();
    if short.is_empty() { text!("profile-first-name") } else { short.trim_end().into() }
}
