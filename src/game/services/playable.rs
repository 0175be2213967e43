//! A level that is ready to play.

use crate::audio::Backing;
use crate::audio::song::SongError;
use crate::level::Level;
use crate::solving::generator::Dungeon;
use crate::work::{self, Progress};
use std::sync::Arc;

#[derive(Clone)]
pub struct Playable {
    pub level: Arc<Level>,
    pub backing: Backing,
    pub dungeon: Option<Dungeon>,
    /// It was made from a song for the settings in force, and others would give other rooms.
    pub is_charted: bool,
}

impl Playable {
    /// Decodes the level's song.
    pub async fn prepare(level: Arc<Level>, progress: &Progress) -> Result<Self, SongError> {
        Ok(Self {
            backing: Backing::prepare(&level, progress).await?,
            level,
            dungeon: None,
            is_charted: false,
        })
    }

    pub fn new(level: Level) -> Result<Self, SongError> {
        work::finish(Self::prepare(level.into(), &Progress::default()))
    }

    pub fn of(dungeon: Dungeon) -> Self {
        let playable = Self::new(dungeon.level()).expect("Endless has no song");
        Self { dungeon: Some(dungeon), ..playable }
    }
}
