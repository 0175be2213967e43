//! The levels on offer: the built-in ones, and those in the player's own levels folder.

use crate::audio::Backing;
use crate::audio::song::SongError;
use crate::level::{self, Level, campaign};
use crate::profile::Profile;
use crate::profile::store::Store;
use crate::solving::generator;
use std::io;
use std::path::Path;
use std::sync::Arc;

pub const FOLDER: &str = "levels";
const FOLDER_NOTE: &str =
    "Levels (.ron) and packs (.zip) in this folder appear under Your levels.\n";
/// The player's own levels are split into groups of this many, so that none is a long scan away.
const GROUP_SIZE: usize = 8;

/// A level that is ready to play.
#[derive(Clone)]
pub struct Playable {
    /// What progress and replays are kept under.
    pub id: String,
    pub level: Arc<Level>,
    pub backing: Backing,
    pub endless_seed: Option<u64>,
}

impl Playable {
    /// Decodes the level's song.
    pub fn new(id: String, level: Arc<Level>) -> Result<Self, SongError> {
        Ok(Self { id, backing: Backing::of(&level)?, level, endless_seed: None })
    }

    /// A level from a file is known by its name, wherever the file is moved or packed.
    pub fn from_file(level: Level) -> Result<Self, SongError> {
        Self::new(id_of(&level), Arc::new(level))
    }

    pub fn endless(seed: u64) -> Self {
        let playable = Self::new("endless".into(), Arc::new(generator::endless(seed)));
        Self { endless_seed: Some(seed), ..playable.expect("Endless has no song") }
    }
}

fn id_of(level: &Level) -> String {
    let same = |known: &&campaign::BuiltIn| known.level.source.text == level.source.text;
    let known = built_in().chain([campaign::classic()]).find(same);
    known.map_or_else(|| format!("file:{}", level.name), |known| known.id.clone())
}

fn built_in() -> impl Iterator<Item = &'static campaign::BuiltIn> {
    campaign::zones().iter().flat_map(|zone| &zone.levels)
}

#[derive(Clone)]
pub struct Listing {
    pub id: String,
    pub name: String,
    /// The level's description, or the error that keeps it from loading.
    pub about: String,
    pub broken: bool,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Memory(Arc<Level>),
    /// Read again when it is played, so that a folder of songs is not held in memory.
    Folder(String),
}

impl From<&campaign::BuiltIn> for Listing {
    fn from(known: &campaign::BuiltIn) -> Self {
        Self::held(known.level.clone())
    }
}

impl Listing {
    pub fn held(level: Arc<Level>) -> Self {
        let (name, about) = (level.name.clone(), level.description.clone());
        Self { id: id_of(&level), name, about, broken: false, origin: Origin::Memory(level) }
    }

    fn in_folder(store: &dyn Store, file: &str) -> Self {
        let origin = Origin::Folder(file.into());
        match load_own(store, file) {
            Ok(level) => Self { origin, ..Self::held(level) },
            Err(about) => {
                Self { id: String::new(), name: file.into(), about, broken: true, origin }
            }
        }
    }

    pub fn playable(&self, store: &dyn Store) -> Result<Playable, String> {
        let level = match &self.origin {
            Origin::Memory(level) => level.clone(),
            Origin::Folder(file) => load_own(store, file)?,
        };
        Playable::new(id_of(&level), level).map_err(|error| error.to_string())
    }
}

pub struct Group {
    pub name: String,
    pub about: String,
    pub listings: Vec<Listing>,
}

#[derive(Default)]
pub struct Library {
    pub groups: Vec<Group>,
}

impl Library {
    /// Reads the player's folder afresh.
    pub fn read(store: &dyn Store) -> Self {
        let zones = campaign::zones().iter().map(|zone| Group {
            name: zone.name.clone(),
            about: zone.idea.clone(),
            listings: zone.levels.iter().map(Listing::from).collect(),
        });
        let files = store.list(FOLDER).unwrap_or_default();
        if files.is_empty() {
            // So that the folder which the menu names is there to be opened.
            let _ = store.write(&format!("{FOLDER}/README.txt"), FOLDER_NOTE.as_bytes());
        }
        let own = Vec::from_iter(
            files
                .iter()
                .filter(|file| is_level_file(file))
                .map(|file| Listing::in_folder(store, file)),
        );
        let about =
            format!("Levels in {}, and any that you drop on the window.", store.locate(FOLDER));
        let mut chunks = Vec::from_iter(own.chunks(GROUP_SIZE));
        if chunks.is_empty() {
            chunks.push(&[]);
        }
        let own = chunks.iter().map(|listings| Group {
            name: match (chunks.len(), listings) {
                (2.., [first, ..]) => format!("Your levels, from {}", first.name),
                _ => "Your levels".into(),
            },
            about: about.clone(),
            listings: listings.to_vec(),
        });
        Self { groups: zones.chain(own).collect() }
    }

    /// The first campaign level that is yet to be finished.
    pub fn next_for(profile: &Profile) -> Option<Listing> {
        built_in().find(|known| !profile.stars(&known.id)[0]).map(Listing::from)
    }

    pub fn after(id: &str) -> Option<Listing> {
        built_in().skip_while(|known| known.id != id).nth(1).map(Listing::from)
    }

    /// Copies a level and its files into the player's folder, over nothing that is there.
    pub fn adopt(store: &dyn Store, level: &Level) -> io::Result<()> {
        let pack = level.source.pack();
        let stem: String = level
            .name
            .chars()
            .take(40)
            .map(|c| if c.is_alphanumeric() { c } else { '-' })
            .collect();
        for copy in 1.. {
            let path = format!("{FOLDER}/{stem}-{copy}.zip");
            match store.read(&path)? {
                Some(there) if there == pack => break,
                Some(_) => {}
                None => return store.write(&path, &pack),
            }
        }
        Ok(())
    }
}

fn is_level_file(file: &str) -> bool {
    let extension = Path::new(file).extension().unwrap_or_default();
    !file.starts_with('.')
        && ["ron", "zip"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn load_own(store: &dyn Store, file: &str) -> Result<Arc<Level>, String> {
    let path = format!("{FOLDER}/{file}");
    let on_disk = store.locate(&path);
    // A level on disk may have its song beside it.
    let level = if Path::new(&on_disk).is_file() {
        level::load(Path::new(&on_disk))
    } else {
        let bytes = store.read(&path).map_err(|error| error.to_string())?;
        level::from_bytes(file, &bytes.unwrap_or_default())
    };
    level.map(Arc::new).map_err(|error| error.summary().into())
}
