//! The files beside a level: on disk, or opened together with it in a browser.

use super::files::FileError;
use super::names::{self, FileName, last_part};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn folder_of(level: &Path) -> &Path {
    level.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where `file`, an inner path, is in `folder`.
pub fn locate(folder: &Path, file: &str) -> Result<PathBuf, FileError> {
    let path = file.split('/').try_fold(folder.to_owned(), |folder, name| entry(&folder, name))?;
    // A link could lead anywhere.
    if path.canonicalize()?.starts_with(folder.canonicalize()?) {
        Ok(path)
    } else {
        Err(FileError::Outside)
    }
}

fn entry(folder: &Path, wanted: &str) -> Result<PathBuf, FileError> {
    if folder.join(wanted).exists() {
        return Ok(folder.join(wanted));
    }
    let entries = Vec::from_iter(folder.read_dir()?.flatten().map(|entry| entry.file_name()));
    let names =
        entries.iter().map(|it| FileName::new(it.as_encoded_bytes(), &it.to_string_lossy()));
    let index = names::find(wanted, &FileName::default(), &Vec::from_iter(names))?;
    Ok(folder.join(&entries[index]))
}

/// Files that have lost their folders.
pub struct Loose<'f> {
    files: Vec<&'f Arc<[u8]>>,
    names: Vec<FileName>,
    /// The folder, in capitals, in which the level has looked for each.
    folders: BTreeMap<usize, String>,
}

impl<'f> Loose<'f> {
    pub fn new(files: &'f BTreeMap<String, Arc<[u8]>>) -> Self {
        let names = files.keys().map(|name| name.as_str().into()).collect();
        Self { files: files.values().collect(), names, folders: BTreeMap::new() }
    }

    pub fn read(&mut self, file: &str) -> Result<Arc<[u8]>, FileError> {
        let find = |name| names::find(name, &FileName::default(), &self.names);
        let index = find(file).or_else(|_| find(last_part(file))).map_err(|error| match error {
            FileError::Missing => FileError::LeftBehind,
            other => other,
        })?;
        let folder = file[..file.len() - last_part(file).len()].to_uppercase();
        if *self.folders.entry(index).or_insert_with(|| folder.clone()) != folder {
            return Err(FileError::Namesake);
        }
        Ok(self.files[index].clone())
    }
}
