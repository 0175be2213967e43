//! The player's own levels folder: reading it, and putting levels in and taking them out.

use super::{Kept, Listing};
use crate::game::scene::Picture;
use crate::level::{self, Level};
use crate::profile::layout::{ASIDE, digest};
use crate::profile::store::Store;
use crate::profile::{Identity, Marks};
use crate::text::{self, text};
use crate::work::Progress;
use std::io;
use std::path::Path;
use std::sync::Arc;

pub const FOLDER: &str = "levels";
const LONGEST_STEM: usize = 40;

pub async fn scan(store: &dyn Store, progress: &Progress) -> Vec<Listing> {
    let mut files = store.list(FOLDER).unwrap_or_default();
    if files.is_empty() {
        // So that the folder which the menu names is there to be opened.
        let _ = store.write(&format!("{FOLDER}/README.txt"), text!("levels-own.readme").as_bytes());
    }
    files.retain(|file| has_ending(file, "ron") || has_ending(file, "zip"));
    let mut listings = Vec::new();
    for (index, file) in files.iter().enumerate() {
        listings.push(listing(store, file));
        progress.reach(index as f32 / files.len() as f32).await;
    }
    listings
}

pub fn load(store: &dyn Store, kept: &Kept) -> Result<Arc<Level>, String> {
    let file = match kept {
        Kept::InMemory(level) => return Ok(level.clone()),
        Kept::InFolder(file) => file,
    };
    let path = format!("{FOLDER}/{file}");
    let on_disk = store.locate(&path);
    // A level on disk may have its song beside it. A pack's own name changes with each revision.
    let level = if has_ending(file, "ron") && Path::new(&on_disk).is_file() {
        level::load(Path::new(&on_disk))
    } else {
        let bytes = store.read(&path).map_err(refusal)?;
        level::from_bytes(file, &bytes.unwrap_or_default())
    };
    level.map(Arc::new).map_err(|error| refusal(error.summary()))
}

/// What is wrong with a level is told to its author, in English.
pub fn refusal(why: impl ToString) -> String {
    text!("level-refused", why = text::in_english(&why))
}

/// A level on its way into the folder.
pub struct Adoption {
    file: String,
    pack: Vec<u8>,
    /// The packs there that hold earlier revisions of it.
    replaced: Vec<String>,
}

impl Adoption {
    /// Brings `own` up to date as it will be once this is written.
    pub fn of(level: &Arc<Level>, own: &mut Vec<Listing>) -> (Self, Listing) {
        let pack = level.source.pack();
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let stem = String::from_iter(level.name.chars().take(LONGEST_STEM).map(safe));
        // Named by its content, so that no copy of the game writes another level over it.
        let file = format!("{stem}-{}.zip", digest(&pack));
        let packed = level::from_bytes(&file, &pack).map_or(level.clone(), Arc::new);
        let (marks, listing) = (Marks::of(&packed), Listing::from(packed));
        let mut replaced = Vec::new();
        own.retain(|other| match (&other.kept, &other.identity) {
            (Kept::InFolder(other), _) if *other == file => false,
            (Kept::InFolder(other), Some(Identity::Own(theirs)))
                if has_ending(other, "zip") && theirs.is_revised_as(&marks) =>
            {
                replaced.push(other.clone());
                false
            }
            _ => true,
        });
        own.push(Listing { kept: Kept::InFolder(file.clone()), ..listing.clone() });
        (Self { file, pack, replaced }, listing)
    }

    pub fn is_revision(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn write(&self, store: &dyn Store) -> io::Result<()> {
        store.write(&format!("{FOLDER}/{}", self.file), &self.pack)?;
        self.replaced.iter().try_for_each(|file| remove(store, file))
    }
}

/// On a disk the file is set aside, since it may be the only copy. A browser has only ever a copy.
pub fn remove(store: &dyn Store, file: &str) -> io::Result<()> {
    let path = format!("{FOLDER}/{file}");
    if let (false, Some(bytes)) = (cfg!(target_arch = "wasm32"), store.read(&path)?) {
        store.write(&format!("{ASIDE}/{FOLDER}/{}-{file}", digest(&bytes)), &bytes)?;
    }
    store.remove(&path)
}

fn listing(store: &dyn Store, file: &str) -> Listing {
    let kept = Kept::InFolder(file.into());
    match load(store, &kept) {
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

fn has_ending(file: &str, ending: &str) -> bool {
    Path::new(file).extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}
