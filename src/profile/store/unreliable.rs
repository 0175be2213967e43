//! For tests.

use super::{MemoryStore, Store};
use std::any::Any;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

/// A store that takes so many changes and no more, like a full disk or a game that is killed.
pub struct Unreliable {
    files: MemoryStore,
    changes_left: AtomicUsize,
    levels: Mutex<()>,
}

impl Default for Unreliable {
    fn default() -> Self {
        Self {
            files: MemoryStore::default(),
            changes_left: usize::MAX.into(),
            levels: Mutex::default(),
        }
    }
}

impl Unreliable {
    fn spend(&self) -> io::Result<()> {
        let left = self.changes_left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        left.map(drop).map_err(|_| io::ErrorKind::StorageFull.into())
    }

    /// Until this is dropped, reading a level waits.
    pub fn hold_levels(&self) -> MutexGuard<'_, ()> {
        self.levels.lock().unwrap()
    }

    pub fn allow(&self, changes: usize) {
        self.changes_left.store(changes, Relaxed);
    }
}

impl Store for Unreliable {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        let _turn = path.starts_with("levels/").then(|| self.hold_levels());
        self.files.read(path)
    }
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.spend().and_then(|()| self.files.write(path, bytes))
    }
    fn remove(&self, path: &str) -> io::Result<()> {
        self.spend().and_then(|()| self.files.remove(path))
    }
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }
    fn folders(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.folders(folder)
    }
    fn locate(&self, path: &str) -> String {
        path.into()
    }
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.files.lock()
    }
}
