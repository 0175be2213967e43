//! A profile's file, and how it is found again whatever has happened to it.
//!
//! Every save writes the file and then a copy. A damaged file is set aside before anything is
//! written over it. A file from a newer release is never written: this release saves beside it.

use super::layout::{ASIDE, PROFILES, digest};
use super::learning::Learning;
use super::progress::Record;
use super::setup::Setup;
use super::store::Store;
use super::stored::{self, FormatError, StoredSettings};
use super::{Settings, settings};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io;

/// A new field needs a new version, or older releases would drop it. A new setting does not.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ProfileFile {
    pub version: u32,
    pub name: String,
    pub settings: StoredSettings,
    #[serde(default)]
    pub setup: Setup,
    pub levels: BTreeMap<String, Record>,
    #[serde(default, skip_serializing_if = "Learning::is_nothing")]
    pub learning: Learning,
}

impl ProfileFile {
    pub fn new(name: &str) -> Self {
        let settings = StoredSettings::of(&Settings::default(), settings::ALL);
        Self {
            version: VERSION,
            name: name.into(),
            settings,
            setup: Setup::default(),
            levels: BTreeMap::new(),
            learning: Learning::default(),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut file: Self = stored::read(bytes, VERSION)?;
        file.levels.values_mut().for_each(Record::rename_old_medals);
        Ok(Self { version: VERSION, ..file })
    }

    pub fn text(&self) -> String {
        stored::write(self, 4)
    }

    pub fn merge_progress(&mut self, other: &Self) {
        self.learning.merge(&other.learning);
        for (level_id, record) in &other.levels {
            self.levels.entry(level_id.clone()).or_default().merge(record);
        }
    }
}

/// What the store holds for one profile.
#[derive(Default)]
pub(super) struct Found {
    /// The best of what can be read.
    pub file: Option<ProfileFile>,
    pub has_newer: bool,
    /// The file itself is damaged or gone, so `file` is its copy, if anything.
    pub is_damaged: bool,
    /// What the next save would overwrite, and where it goes first.
    damaged: Vec<(String, Vec<u8>)>,
    /// Of the file and the copy that this release writes.
    stem: String,
}

impl Found {
    /// Writes nothing.
    pub fn in_store(store: &dyn Store, key: &str) -> io::Result<Self> {
        let mut usual = Self::at(store, key.into())?;
        if !usual.has_newer {
            // An older release saves there once this one has written the usual file.
            if let (Some(file), Some(older)) =
                (&mut usual.file, Self::at(store, format!("{key}.v1"))?.file)
            {
                file.merge_progress(&older);
            }
            return Ok(usual);
        }
        let mut own = Self::at(store, format!("{key}.v{VERSION}"))?;
        if let Some(newer) = usual.file {
            own.file.get_or_insert_with(|| newer.clone()).merge_progress(&newer);
        }
        Ok(Self { has_newer: true, ..own })
    }

    fn at(store: &dyn Store, stem: String) -> io::Result<Self> {
        let mut found = Self { stem, ..Self::default() };
        for (index, path) in found.paths().iter().enumerate() {
            let Some(bytes) = store.read(path)? else { continue };
            let file = match ProfileFile::read(&bytes) {
                Ok(file) => Some(file),
                Err(FormatError::Newer(_)) => {
                    found.has_newer = true;
                    let understood = stored::read_any_version::<ProfileFile>(&bytes).ok();
                    understood.map(|file| ProfileFile { version: VERSION, ..file })
                }
                Err(FormatError::Damaged(_)) => {
                    let aside = format!("{ASIDE}/{}-damaged-{}.ron", found.stem, digest(&bytes));
                    found.damaged.push((aside, bytes));
                    None
                }
            };
            found.is_damaged = found.file.is_none() && (index > 0 || file.is_none());
            found.file = found.file.or(file);
        }
        Ok(found)
    }

    pub fn is_nothing(&self) -> bool {
        self.file.is_none() && !self.has_newer && !self.is_damaged
    }

    /// The caller has held the store's lock since this was found.
    pub fn replace(&self, store: &dyn Store, file: &ProfileFile) -> io::Result<()> {
        self.damaged.iter().try_for_each(|(aside, bytes)| store.write(aside, bytes))?;
        let text = file.text();
        self.paths().iter().try_for_each(|path| store.write(path, text.as_bytes()))
    }

    fn paths(&self) -> [String; 2] {
        ["ron", "bak"].map(|ending| format!("{PROFILES}/{}.{ending}", self.stem))
    }
}
