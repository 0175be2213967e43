//! The files that a path on the command line stands for.

use super::{Failure, Outcome};
use crate::level::{Level, SetReader, order_in_set};
use crate::recording::log::MOST_MIB;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

pub const LEVELS: &[&str] = &["ron", "zip"];

/// A file, or a folder that cannot be read and why.
pub type Found = Result<PathBuf, (PathBuf, String)>;

/// `path` if it is no folder, or else the files under it with one of `endings`, in order of name.
/// Hidden files, such as the `._` twins that macOS leaves, and links to folders, which may loop,
/// are passed over.
pub fn search(path: &Path, endings: &[&str]) -> Vec<Found> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let mut entries = match fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(entries) => entries,
        Err(error) => return vec![Err((path.into(), error.to_string()))],
    };
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_cached_key(|entry| order_in_set(&entry.file_name().to_string_lossy()));
    let is_wanted = |path: &PathBuf| {
        path.is_dir() && !path.is_symlink()
            || path.is_file() && endings.iter().any(|ending| has_ending(path, ending))
    };
    let wanted = entries.iter().map(fs::DirEntry::path).filter(is_wanted);
    wanted.flat_map(|path| search(&path, endings)).collect()
}

/// Each level of the set that is packed in `file`, or else what `alone` makes of the file. An error
/// is a whole message.
pub fn levels_in(
    file: PathBuf,
    alone: impl FnOnce(&Path) -> Result<Level, String>,
) -> Vec<(PathBuf, Result<Level, String>)> {
    match SetReader::open(&file) {
        Some(Ok(mut set)) => {
            let count = set.files.len();
            let read = |index: usize| {
                (file.join(&set.files[index]), set.level(index).map_err(|it| it.to_string()))
            };
            (0..count).map(read).collect()
        }
        Some(Err(error)) => vec![(file, Err(error.to_string()))],
        None => vec![(file.clone(), alone(&file))],
    }
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

/// A replay or a log, or enough of a larger file for its reader to refuse it.
pub fn read_record(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = ((MOST_MIB as u64) << 20) + 1;
    let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map_err(|error| Failure::file(path, error))?;
    Ok(bytes)
}
