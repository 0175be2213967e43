use super::Store;
use atomic_write_file::AtomicWriteFile;
use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A copy of the game that was stopped in the middle of a save must not freeze this one.
const LOCK_TRIES: u32 = 400;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// The data folder. Nothing is created in it until something is written.
pub struct DiskStore {
    root: PathBuf,
}

impl DiskStore {
    /// `None` is the platform's data folder.
    pub fn new(dir: Option<PathBuf>) -> Self {
        let platform =
            || directories::BaseDirs::new().map(|dirs| dirs.data_local_dir().join("beatcrawl"));
        Self { root: dir.or_else(platform).unwrap_or_else(|| "beatcrawl-data".into()) }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    fn path(&self, path: &str) -> PathBuf {
        path.split_terminator('/').fold(self.root.clone(), |folder, part| folder.join(part))
    }

    fn names_in(&self, folder: &str, wanted: fn(&Path) -> bool) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in if_present(fs::read_dir(self.path(folder)))?.into_iter().flatten() {
            let entry = entry?;
            // A write that was cut short leaves a hidden file behind.
            let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'));
            names.extend(name.filter(|_| wanted(&entry.path())));
        }
        names.sort();
        Ok(names)
    }
}

impl Store for DiskStore {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(fs::read(self.path(path)))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.path(path))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.names_in(folder, Path::is_file)
    }

    fn folders(&self, folder: &str) -> io::Result<Vec<String>> {
        self.names_in(folder, Path::is_dir)
    }

    fn locate(&self, path: &str) -> String {
        self.path(path).display().to_string()
    }

    /// The system lets go of this lock when a process ends, so a killed game leaves none behind.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.root)?;
        let file =
            File::options().create(true).write(true).truncate(false).open(self.path("lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
                // Some network folders have no locks. Saving without one beats never saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(io::Error::new(ErrorKind::TimedOut, "another copy of the game is using the folder"))
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
