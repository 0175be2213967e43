//! Makes the level of a song for one player.
//!
//! `music` puts the song's beats into a level, and `outline` hears them at the player's pace.
//! `gates` cuts that into stretches, `accents` chooses the steps to meet something on, and
//! `encounters` says what. `layout` then finds the rooms and patterns that bring a player to each
//! on time, with the looks of `cast`. Nothing is left to chance, and no arithmetic differs between
//! platforms.

mod accents;
mod cast;
mod difficulty;
mod encounters;
mod gates;
mod layout;
mod music;
mod outline;
pub mod played;
#[cfg(test)]
mod tests;
mod walker;

pub use difficulty::Difficulty;
pub use music::bare_level;

use crate::audio::song::{self, SongError, Tags};
use crate::audio::tempo::Analysis;
use crate::beat::BadBeat;
use crate::level::{self, Level, LevelError, Music};
use crate::profile::Settings;
use crate::text::{self, text};
use outline::Outline;
use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

/// The most characters in a level's name or author.
const LONGEST_NAME: usize = 100;
/// The budget is this much more than a point for each step.
const POINTS_PER_ENCOUNTER: i64 = 10;
const DAMAGE_COST: i64 = 5;

#[derive(Debug, thiserror::Error)]
pub enum ChartError {
    Song(#[from] SongError),
    Beats(#[from] BadBeat),
    Level(#[from] LevelError),
}

impl fmt::Display for ChartError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Song(error) => error.fmt(out),
            Self::Beats(_) => out.write_str(&text!("chart-no-beats")),
            Self::Level(error) => error.fmt(out),
        }
    }
}

/// The level of a song, with its text and its files in [`Level::source`].
pub fn level(
    file_name: &str,
    bytes: Arc<[u8]>,
    analysis: &Analysis,
    settings: &Settings,
    difficulty: Difficulty,
) -> Result<Level, ChartError> {
    let (tags, audio) = (Tags::read(Cursor::new(bytes.clone())), song::digest(bytes.clone())?);
    let file = music::safe_name(file_name);
    let (mut level, first_beat) = bare_level(&file, bytes, analysis)?;
    let outline = Outline::new(analysis, first_beat, &level, settings);
    let gates = gates::place(&outline);
    let steps = accents::choose(&outline, &gates, difficulty);
    let encounters = encounters::plan(&outline, &gates, &steps, difficulty);
    let laid = layout::lay(&outline, &gates, &encounters, difficulty);

    level.source.id = Some(id(&audio, difficulty));
    level.name = text::for_keeping(|| title(file_name, &tags));
    level.author = as_name(tags.artist.as_deref().unwrap_or_default());
    if let Music::Song { click: true, .. } = level.music {
        level.description = text::for_keeping(|| text!("chart-our-pulse"));
    }
    level.budget = outline.end().0 + POINTS_PER_ENCOUNTER * (1 + encounters.len() as i64);
    level.damage_cost = DAMAGE_COST;
    level.palette = laid.palette;
    level.rooms = laid.rooms;
    let comments = laid.comments.iter().map(|(&room, comment)| (room, &**comment)).collect();
    let text = level::write(&level, &comments);
    Ok(level::from_source(&format!("{file}.ron"), &text, &level.source.files)?)
}

/// What a song is called: the title in its tags, or else its file's name without the ending.
pub fn title(file_name: &str, tags: &Tags) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let names = [tags.title.as_deref().unwrap_or_default(), stem, file_name].map(as_name);
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| text!("chart-untitled"))
}

/// The id of a song's level, given the [`song::digest`] of its audio. Records follow it.
pub fn id(audio: &str, difficulty: Difficulty) -> String {
    format!("song-{audio}-{}", <&str>::from(difficulty))
}

/// On one line, and no longer than a level allows.
fn as_name(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    String::from_iter(line.chars().take(LONGEST_NAME)).trim_end().into()
}
