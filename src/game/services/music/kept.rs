//! Your music: a card for each song, and a copy of each that was dropped or opened.

use super::tune::{Tune, Whereabouts};
use crate::profile::store::Store;
use crate::profile::stored;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::PathBuf;

const CARDS: &str = "songs";
const COPIES: &str = "music";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Card {
    version: u32,
    title: String,
    artist: String,
    file: String,
    /// For a song of the system's music folder, which is not copied.
    path: Option<PathBuf>,
}

pub fn all(store: &dyn Store) -> Vec<Tune> {
    let read = |name: String| {
        let audio = name.strip_suffix(".ron")?;
        let bytes = store.read(&format!("{CARDS}/{name}")).ok()??;
        let Card { title, artist, file, path, .. } = stored::read(&bytes, VERSION).ok()?;
        let whereabouts = path.map_or(Whereabouts::InStore(copy_of(audio)), Whereabouts::OnDisk);
        Some(Tune { title, artist, file, audio: Some(audio.into()), whereabouts })
    };
    store.list(CARDS).unwrap_or_default().into_iter().filter_map(read).collect()
}

/// `audio` is the digest of its sound, so one song is listed once however it is named or tagged.
pub fn add(store: &dyn Store, tune: &Tune, audio: &str) -> io::Result<()> {
    let Tune { title, artist, file, whereabouts, .. } = tune.clone();
    let path = match whereabouts {
        Whereabouts::InMemory(bytes) => store.write(&copy_of(audio), &bytes).map(|()| None)?,
        Whereabouts::InStore(_) => return Ok(()),
        // A copy that is here already outlasts the person's file.
        Whereabouts::OnDisk(_) if store.list(COPIES)?.iter().any(|it| it == audio) => return Ok(()),
        // RON has no way to write a path that is not Unicode.
        Whereabouts::OnDisk(path) if path.to_str().is_none() => return Ok(()),
        Whereabouts::OnDisk(path) => Some(path),
    };
    let card = Card { version: VERSION, title, artist, file, path };
    store.write(&card_of(audio), stored::write(&card, 1).as_bytes())
}

pub fn has(store: &dyn Store, audio: &str) -> bool {
    store.read(&card_of(audio)).is_ok_and(|card| card.is_some())
}

/// Removes only what [`add`] wrote.
pub fn remove(store: &dyn Store, audio: &str) -> io::Result<()> {
    store.remove(&card_of(audio))?;
    store.remove(&copy_of(audio))
}

fn card_of(audio: &str) -> String {
    format!("{CARDS}/{audio}.ron")
}

fn copy_of(audio: &str) -> String {
    format!("{COPIES}/{audio}")
}
