//! Calendars and news feeds, read into the little that a vault needs of them.

mod calendar;
mod feed;

pub use calendar::{Invitation, Meeting, Week};
pub use feed::{Feed, Headline};

use crate::text::text;
use std::fmt;

/// More than a brick, a page or a listener has room for.
const LONGEST_TITLE: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorldError {
    TooLarge(usize),
    NotText,
    NoCalendar,
    NoEvents,
    UnknownZone(String),
    Crowded,
    NoFeed,
    NoHeadlines,
}

impl fmt::Display for WorldError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge(mib) => text!("world-too-large", mib = *mib),
            Self::NotText => text!("calendar-not-text"),
            Self::NoCalendar => text!("calendar-damaged"),
            Self::NoEvents => text!("calendar-no-events"),
            Self::UnknownZone(zone) => text!("calendar-unknown-zone", zone = zone.as_str()),
            Self::Crowded => text!("calendar-crowded"),
            Self::NoFeed => text!("feed-damaged"),
            Self::NoHeadlines => text!("feed-no-headlines"),
        })
    }
}

fn at_most(mib: usize, bytes: &[u8]) -> Result<&[u8], WorldError> {
    if bytes.len() > mib << 20 { Err(WorldError::TooLarge(mib)) } else { Ok(bytes) }
}

/// A stranger's words, as one line that is fit to show and speak.
fn one_line(words: &str) -> String {
    let words = words.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    match line.char_indices().nth(LONGEST_TITLE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
