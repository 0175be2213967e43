//! Where a player's files are kept: a folder, the browser's storage, or memory.

#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(test)]
mod unreliable;

#[cfg(not(target_arch = "wasm32"))]
pub use disk::DiskStore;
#[cfg(test)]
pub use unreliable::Unreliable;

use crate::text::{self, text};
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Paths are relative, with `/` between their parts. They come from [`super::layout`].
pub trait Store: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;

    /// Whatever happens, the file afterwards holds all of `bytes` or all that it held before.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// A file that is not there is no error.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// The names of the files directly in `folder`, sorted. A folder that is not there has none.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// The names of the folders directly in `folder`, sorted.
    fn folders(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Where a player would look for `path`.
    fn locate(&self, path: &str) -> String;

    /// Keeps other copies of the game from taking the lock until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;
}

/// Something could not be written to a store.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.in_plain_words())]
pub struct SaveError {
    place: String,
    pub cause: io::Error,
}

impl SaveError {
    pub fn new(store: &dyn Store, cause: io::Error) -> Self {
        Self { place: store.locate(""), cause }
    }

    fn in_plain_words(&self) -> String {
        use io::ErrorKind::*;
        let why = match self.cause.kind() {
            StorageFull | QuotaExceeded => text!("save-no-room"),
            PermissionDenied | ReadOnlyFilesystem => text!("save-forbidden"),
            AlreadyExists | NotADirectory => text!("save-blocked"),
            // The system's own words come with an error number.
            kind if self.cause.raw_os_error().is_some() => text::in_english(&kind),
            _ => text::in_english(&self.cause),
        };
        text!("save-failed", place = &*self.place, why = why)
    }
}

/// A store that lasts as long as the game runs.
#[derive(Default)]
pub struct MemoryStore(Mutex<BTreeMap<String, Vec<u8>>>);

impl MemoryStore {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(path).cloned())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(path.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.files().remove(path);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = self.files();
        let names = files.keys().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        Ok(names.filter(|name| !name.contains('/')).map(String::from).collect())
    }

    fn folders(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = self.files();
        let inside = files.keys().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        let names = BTreeSet::from_iter(inside.filter_map(|path| Some(path.split_once('/')?.0)));
        Ok(names.into_iter().map(String::from).collect())
    }

    fn locate(&self, path: &str) -> String {
        path.into()
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
