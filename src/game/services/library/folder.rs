//! The player's own levels folder: reading it, and putting levels in and taking them out.

use super::{Kept, Listing, Membership};
use crate::game::scene::Picture;
use crate::level::{self, Level, LevelError, SetReader};
use crate::profile::layout::{ASIDE, digest};
use crate::profile::store::Store;
use crate::text::{self, text};
use crate::work::Progress;
use std::io;
use std::path::Path;
use std::sync::Arc;

pub const FOLDER: &str = "levels";

pub async fn scan(store: &dyn Store, progress: &Progress) -> Vec<Listing> {
    let mut files = store.list(FOLDER).unwrap_or_default();
    if files.is_empty() {
        // So that the folder which the menu names is there to be opened.
        let _ = store.write(&format!("{FOLDER}/README.txt"), text!("levels-own.readme").as_bytes());
    }
    files.retain(|file| has_ending(file, "ron") || has_ending(file, "zip"));
    files.extend(store.folders(FOLDER).unwrap_or_default());
    let mut listings = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let (share, alone) = (index as f32 / files.len() as f32, Kept::InFolder(file.clone()));
        match open_set(store, file) {
            None => listings.push(listing(file, load(store, &alone), alone)),
            Some(Err(error)) => listings.push(listing(file, shared(Err(error)), alone)),
            Some(Ok(mut set)) => {
                for (index, level) in set.files.clone().iter().enumerate() {
                    let member = Membership {
                        file: file.clone(),
                        set: set.name.clone(),
                        level: level.clone(),
                    };
                    listings.push(listing(level, shared(set.level(index)), Kept::OfSet(member)));
                    progress.reach(share).await;
                }
            }
        }
        progress.reach(share).await;
    }
    listings
}

pub fn load(store: &dyn Store, kept: &Kept) -> Result<Arc<Level>, String> {
    let file = match kept {
        Kept::InMemory(level) => return Ok(level.clone()),
        Kept::InFolder(file) | Kept::OfSet(Membership { file, .. }) => file,
    };
    match (open_set(store, file), kept) {
        (Some(Ok(mut set)), Kept::OfSet(member)) => {
            if let Some(index) = set.files.iter().position(|it| *it == member.level) {
                return shared(set.level(index));
            }
        }
        (Some(Err(error)), _) => return shared(Err(error)),
        _ => {}
    }
    let path = format!("{FOLDER}/{file}");
    let on_disk = store.locate(&path);
    // A level on disk may have its song beside it. A pack's own name changes with each revision.
    let level = if let Kept::OfSet(member) = kept {
        // It has left its set since the folder was read, and this says so.
        level::load(&Path::new(&on_disk).join(&member.level))
    } else if has_ending(file, "ron") && Path::new(&on_disk).is_file() {
        level::load(Path::new(&on_disk))
    } else {
        let bytes = store.read(&path).map_err(refusal)?;
        level::from_bytes(file, &bytes.unwrap_or_default())
    };
    shared(level)
}

fn shared(level: Result<Level, LevelError>) -> Result<Arc<Level>, String> {
    level.map(Arc::new).map_err(|error| refusal(error.summary()))
}

fn open_set(store: &dyn Store, file: &str) -> Option<Result<SetReader, LevelError>> {
    let path = format!("{FOLDER}/{file}");
    match Path::new(&store.locate(&path)) {
        on_disk if on_disk.exists() => SetReader::open(on_disk),
        _ => SetReader::from_bytes(file, store.read(&path).ok()??.into()),
    }
}

/// What is wrong with a level is told to its author, in English.
pub fn refusal(why: impl ToString) -> String {
    text!("level-refused", why = text::in_english(&why))
}

/// On a disk the file is set aside, since it may be the only copy. A browser has only ever a copy.
pub fn remove(store: &dyn Store, file: &str) -> io::Result<()> {
    let path = format!("{FOLDER}/{file}");
    if store.folders(FOLDER)?.iter().any(|it| it == file) {
        return set_aside(Path::new(&store.locate(&path)), Path::new(&store.locate(ASIDE)), file);
    }
    if let (false, Some(bytes)) = (cfg!(target_arch = "wasm32"), store.read(&path)?) {
        store.write(&format!("{ASIDE}/{FOLDER}/{}-{file}", digest(&bytes)), &bytes)?;
    }
    store.remove(&path)
}

/// A set's folder is moved whole, with whatever else is in it.
fn set_aside(folder: &Path, aside: &Path, name: &str) -> io::Result<()> {
    let aside = aside.join(FOLDER);
    std::fs::create_dir_all(&aside)?;
    let mut places = (1..).map(|number| aside.join(format!("{number}-{name}")));
    std::fs::rename(folder, places.find(|it| !it.exists()).expect("there is no end of names"))
}

fn listing(file: &str, level: Result<Arc<Level>, String>, kept: Kept) -> Listing {
    match level {
        Ok(level) => Listing { kept, ..level.into() },
        Err(about) => Listing {
            identity: None,
            name: file.into(),
            about,
            file: file.into(),
            picture: Picture::Hazard,
            kept,
        },
    }
}

pub(super) fn has_ending(file: &str, ending: &str) -> bool {
    Path::new(file).extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}
