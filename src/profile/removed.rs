//! Profiles that have been removed. Each is set aside whole, and can be brought back.

use super::file::Found;
use super::layout::{self, ASIDE, PROFILES, key_of_file, profile_key};
use super::names;
use super::store::{MemoryStore, Store};
use std::io;

/// A profile in a folder of its own under `set-aside`.
#[derive(Clone, Debug, PartialEq)]
pub struct Removed {
    pub name: String,
    folder: String,
}

impl Removed {
    pub(super) fn all(store: &dyn Store) -> Vec<Self> {
        let read = |folder: String| {
            let folder = format!("{ASIDE}/{folder}");
            let files = store.list(&format!("{folder}/{PROFILES}")).ok()?;
            let key = files.iter().find_map(|file| key_of_file(file))?.to_owned();
            let name = found_in(store, &folder, &key).ok()?.file.map(|file| file.name);
            let name = name.filter(|name| profile_key(name) == key).unwrap_or(key);
            Some(Self { name: names::tidy(&name), folder })
        };
        store.folders(ASIDE).unwrap_or_default().into_iter().filter_map(read).collect()
    }

    /// Moves the profile `name`, with its replays.
    pub(super) fn set_aside(store: &dyn Store, name: &str) -> io::Result<()> {
        let key = profile_key(name);
        let mut number = 1;
        while !store.list(&format!("{ASIDE}/{key}-{number}/{PROFILES}"))?.is_empty() {
            number += 1;
        }
        let paths = paths_of(store, "", name)?;
        for path in &paths {
            copy(store, path, &format!("{ASIDE}/{key}-{number}/{path}"))?;
        }
        paths.iter().try_for_each(|path| store.remove(path))
    }

    /// Moves it back under `name`, which must be free.
    pub(super) fn bring_back(&self, store: &dyn Store, name: &str) -> io::Result<()> {
        let inside = format!("{}/", self.folder);
        for folder in [layout::replays, layout::unfinished, layout::first_steps] {
            let from = inside.clone() + &folder(&self.name);
            for file in store.list(&from)? {
                copy(store, &format!("{from}/{file}"), &format!("{}/{file}", folder(name)))?;
            }
        }
        let found = found_in(store, &self.folder, &profile_key(&self.name))?;
        let mut file = found.file.ok_or(io::ErrorKind::InvalidData)?;
        file.name = name.into();
        Found::in_store(store, &profile_key(name))?.replace(store, &file)?;
        paths_of(store, &inside, &self.name)?.iter().try_for_each(|path| store.remove(path))
    }
}

/// The profile's file in `folder`, found as it would be in its own place.
fn found_in(store: &dyn Store, folder: &str, key: &str) -> io::Result<Found> {
    let scratch = MemoryStore::default();
    for file in store.list(&format!("{folder}/{PROFILES}"))? {
        let path = format!("{PROFILES}/{file}");
        scratch.write(&path, &store.read(&format!("{folder}/{path}"))?.unwrap_or_default())?;
    }
    Found::in_store(&scratch, key)
}

/// Every file of the profile `name`, in the data folder that starts at `root`.
fn paths_of(store: &dyn Store, root: &str, name: &str) -> io::Result<Vec<String>> {
    let (key, mut paths) = (profile_key(name), Vec::new());
    for folder in [
        layout::replays(name),
        layout::unfinished(name),
        layout::first_steps(name),
        PROFILES.into(),
    ] {
        let is_theirs = |file: &String| folder != PROFILES || key_of_file(file) == Some(&key);
        let files = store.list(&format!("{root}{folder}"))?.into_iter().filter(is_theirs);
        paths.extend(files.map(|file| format!("{root}{folder}/{file}")));
    }
    Ok(paths)
}

fn copy(store: &dyn Store, from: &str, to: &str) -> io::Result<()> {
    store.write(to, &store.read(from)?.unwrap_or_default())
}
