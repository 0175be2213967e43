//! A run, kept: its level, its settings and the raw closings and openings of the switch.
//!
//! The rules are a pure function of those, in whole samples, so playing them again gives the same
//! run on every platform. A replay holds no song and no path.

mod file;
mod kinship;
mod shelf;
#[cfg(test)]
pub(crate) mod tests;

pub use kinship::distinct;
pub use shelf::Shelf;

use super::take::{Leg, Take};
use crate::level::{self, Level, LevelError, Room, campaign};
use crate::profile::stored::FormatError;
use crate::solving::generator::Dungeon;
use crate::text::text;
use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone)]
pub struct Replay {
    pub level_id: String,
    /// Never empty.
    pub legs: Vec<Leg>,
    /// Where the times of the presses came from.
    pub stamping: String,
    pub game_version: String,
    pub platform: String,
    /// When the run ended or was left.
    pub date: Timestamp,
    pub profile: String,
    level: Origin,
    /// What the run came to when it was played.
    result: RecordedResult,
    /// The level's song, where it is at hand. It is not stored.
    files: BTreeMap<String, Arc<[u8]>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Origin {
    File {
        name: String,
        text: Arc<str>,
        /// The stand-in for each picture, calendar or feed that a vault names, in Base64.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pictures: BTreeMap<String, String>,
        /// The name of its beats file, and the beats, without any words that stood beside them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        beats: Option<(String, String)>,
    },
    Endless {
        seed: u64,
    },
    Crawl {
        seed: u64,
    },
    Daily {
        day: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct RecordedResult {
    room: Room,
    hits: u32,
    misses: u32,
    damage: u32,
    score: i64,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a replay that can be opened: {0}")]
    Format(#[from] FormatError),
    #[error("the level in this replay cannot be opened\n{0}")]
    Level(#[from] LevelError),
}

impl RecordedResult {
    fn of(take: &Take) -> Self {
        let (run, tally) = (take.run(), take.run().tally());
        let (room, score) = (run.player().room, run.score());
        Self { room, hits: tally.hits, misses: tally.misses, damage: tally.damage, score }
    }
}

impl Replay {
    pub fn of(
        take: &Take,
        level_id: &str,
        dungeon: Option<Dungeon>,
        profile: &str,
        stamping: &str,
    ) -> Self {
        let source = &take.run().level().source;
        let walls = take.run().level().walls();
        let pictures = walls.flat_map(level::Wall::stand_ins);
        let pictures = pictures.map(|(file, bytes)| (file.clone(), BASE64_STANDARD.encode(bytes)));
        let beats = take.run().level().tempo.list().map(level::write_beats);
        let system = if cfg!(target_arch = "wasm32") { "browser" } else { std::env::consts::OS };
        Self {
            level_id: level_id.into(),
            legs: take.legs().into(),
            stamping: stamping.into(),
            game_version: env!("CARGO_PKG_VERSION").into(),
            platform: format!("{system} {}", std::env::consts::ARCH),
            date: super::date::now(),
            profile: profile.into(),
            level: match dungeon {
                Some(Dungeon::Original { seed }) => Origin::Endless { seed },
                Some(Dungeon::Crawl { seed }) => Origin::Crawl { seed },
                Some(Dungeon::Daily { day }) => Origin::Daily { day },
                None => Origin::File {
                    name: source.name.clone(),
                    text: source.text.clone(),
                    pictures: pictures.collect(),
                    beats: source.beats_file.clone().zip(beats),
                },
            },
            result: RecordedResult::of(take),
            files: source.files.clone(),
        }
    }

    /// Which run of Endless it was, if it was one.
    pub fn dungeon(&self) -> Option<Dungeon> {
        match self.level {
            Origin::Endless { seed } => Some(Dungeon::Original { seed }),
            Origin::Crawl { seed } => Some(Dungeon::Crawl { seed }),
            Origin::Daily { day } => Some(Dungeon::Daily { day }),
            Origin::File { .. } => None,
        }
    }

    /// The level as it was played. A song that is not at hand becomes the click.
    pub fn level(&self) -> Result<Level, ReplayError> {
        let Origin::File { name, text, pictures, beats } = &self.level else {
            return Ok(self.dungeon().expect("what is in no file is a dungeon").level());
        };
        let built_in = self.files.is_empty().then(|| campaign::find(&self.level_id)).flatten();
        let mut files =
            built_in.map_or(&self.files, |built_in| &built_in.level.source.files).clone();
        for (file, picture) in pictures {
            let damaged = |_| FormatError::Damaged("a picture in it is not Base64".into());
            files.insert(file.clone(), BASE64_STANDARD.decode(picture).map_err(damaged)?.into());
        }
        files.extend(beats.iter().map(|(file, text)| (file.clone(), text.as_bytes().into())));
        Ok(level::from_source(name, text, &files)?)
    }

    /// Lets [`Self::level`] use the song of `level`.
    pub fn borrow_song(&mut self, level: &Level) {
        self.files = level.source.files.clone();
    }

    /// A sentence, if `take`, made of these legs, did not come out as the run did when it was
    /// played. The file was edited, or a release changed the rules or a built-in enemy.
    pub fn disagreement(&self, take: &Take) -> Option<String> {
        let RecordedResult { room, hits, misses, damage, score } = self.result;
        (RecordedResult::of(take) != self.result).then(|| {
            text!(
                "replay-disagrees",
                version = self.game_version.escape_debug().to_string(),
                room = room.0,
                hits = hits,
                misses = misses,
                damage = damage,
                score = score
            )
        })
    }
}
