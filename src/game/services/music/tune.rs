//! One song, and how it becomes a level.

use crate::audio::song::{self, Tags};
use crate::audio::tempo::{self, Analysis};
use crate::charting::{self, Difficulty};
use crate::game::services::playable::Playable;
use crate::level;
use crate::profile::Settings;
use crate::profile::store::Store;
use crate::text::{self, text};
use crate::work::Progress;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const ENDINGS: [&str; 10] =
    ["mp3", "m4a", "m4b", "m4p", "aac", "ogg", "oga", "opus", "flac", "wav"];
/// The number changes with [`Analysis`], and whenever songs would be heard better.
const ANALYSES: &str = "analyses/1";

#[derive(Clone)]
pub struct Tune {
    pub title: String,
    /// Empty if the tags name none.
    pub artist: String,
    /// The name of the person's file.
    pub file: String,
    /// The digest of its sound, once that has been read.
    pub audio: Option<String>,
    pub whereabouts: Whereabouts,
}

#[derive(Clone)]
pub enum Whereabouts {
    InMemory(Arc<[u8]>),
    /// Our own copy, at this path of the store.
    InStore(String),
    /// The person's own file, which is only ever read.
    OnDisk(PathBuf),
}

pub fn is_named_as_a_song(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

impl Tune {
    pub fn new(file: String, tags: Tags, whereabouts: Whereabouts) -> Self {
        let title = charting::title(&file, &tags);
        Self { title, artist: tags.artist.unwrap_or_default(), file, audio: None, whereabouts }
    }

    /// Tells it from any other, without reading it.
    pub fn key(&self) -> (Option<&str>, Option<&Path>) {
        let path =
            if let Whereabouts::OnDisk(path) = &self.whereabouts { Some(&**path) } else { None };
        (self.audio.as_deref(), path)
    }

    pub async fn bytes(&self, store: &dyn Store, progress: &Progress) -> Result<Arc<[u8]>, String> {
        let read = match &self.whereabouts {
            Whereabouts::InMemory(bytes) => return Ok(bytes.clone()),
            Whereabouts::OnDisk(path) if !path.exists() => Ok(None),
            Whereabouts::OnDisk(path) => level::read_song(path).map(Some).map_err(io::Error::other),
            Whereabouts::InStore(path) => loop {
                // A browser fetches a song from its database only when it is asked for.
                match store.read(path) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {
                        progress.reach(0.0).await
                    }
                    read => break read.map(|bytes| bytes.map(Arc::from)),
                }
            },
        };
        read.map_err(|why| text!("music-unreadable", why = text::in_english(&why)))?
            .ok_or(text!("music-gone"))
    }

    /// Makes its level for a player, and gives the digest of its sound too.
    pub async fn prepare(
        &self,
        (settings, difficulty): (&Settings, Difficulty),
        store: &dyn Store,
        progress: &Progress,
    ) -> Result<(Playable, String), String> {
        let said = |error: song::SongError| error.to_string();
        let bytes = self.bytes(store, progress).await?;
        let audio = song::digest(bytes.clone()).map_err(said)?;
        let path = format!("{ANALYSES}/{audio}.bin");
        let stored = store.read(&path).ok().flatten();
        let (analysis, heard) = match stored
            .and_then(|it| postcard::from_bytes::<Analysis>(&it).ok())
        {
            Some(analysis) => (analysis, 0.0),
            None => {
                let analysis = tempo::analyse(bytes.clone(), &progress.part(0.0..0.7)).await;
                let analysis = analysis.map_err(|error| error.to_string())?;
                // If it cannot be kept, the song is only heard again.
                let _ = postcard::to_allocvec(&analysis).map(|bytes| store.write(&path, &bytes));
                (analysis, 0.7)
            }
        };
        let level = charting::level(&self.file, bytes, &analysis, settings, difficulty)
            .map_err(|error| error.to_string())?;
        let playable = Playable::prepare(level.into(), &progress.part(heard..1.0)).await;
        Ok((Playable { is_charted: true, ..playable.map_err(said)? }, audio))
    }
}
