//! A set: the levels of a folder or a pack, in the order of their files' names.

mod reading;

pub use reading::SetReader;

use super::diagnostic::quote;
use super::names::last_part;
use super::pack::zipped;
use super::{Level, LevelError};
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

/// One whose every level reads.
pub struct Set {
    pub name: String,
    /// Each has its [`Source::in_set`](super::Source::in_set).
    pub levels: Vec<Level>,
}

impl Set {
    /// A folder with the set's name, in which a file that levels share is stored once.
    pub fn pack(&self) -> Result<Vec<u8>, LevelError> {
        let (mut levels, mut files) = (Vec::new(), BTreeMap::new());
        for Level { source, .. } in &self.levels {
            let path = source.in_set.as_deref().unwrap_or(&source.name);
            levels.push((path.to_owned(), source.text.as_bytes()));
            let folder = &path[..path.len() - last_part(path).len()];
            for (name, bytes) in &source.files {
                let path = format!("{folder}{name}");
                // Levels may spell one file's name in different ways.
                let alike = String::from_iter(path.to_uppercase().nfc());
                if files.entry(alike).or_insert((path, &**bytes)).1 != &**bytes {
                    let cause = format!("another level of the set has a different {}", quote(name));
                    let mend = "give this level its own copy, under another name";
                    return Err(LevelError::of_file(source.path(), &cause, mend));
                }
            }
        }
        let mut names = Vec::from_iter(levels.iter().map(|(path, _)| path));
        names.sort();
        if let Some([path, _]) = names.array_windows().find(|[one, next]| one == next) {
            let mend = "rename them with the letters a to z";
            return Err(LevelError::of_file(path, "two levels of the set have this name", mend));
        }
        Ok(zipped(levels, files.into_values()))
    }
}
