//! A pack is an ordinary zip file that holds a level, or a set of them, and the files that they
//! name. It is read in memory and never unpacked to disk.

use super::diagnostic::{LevelError, quote};
use super::files::{FileError, MAX_FILE_BYTES, MAX_GROWTH, MAX_SONG_BYTES};
use super::files::{inner_path, read_at_most};
use super::names::{self, FileName, is_level, order_in_set};
use super::{Source, foreign};
use std::io::{Cursor, Read, Seek, Write};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// How a zip file starts, and no level does.
pub const SIGNATURE: &[u8] = b"PK";

pub struct Pack<R> {
    archive: ZipArchive<R>,
    /// In the archive's order.
    names: Vec<FileName>,
    /// Those of them that are levels, in the order of a set.
    levels: Vec<usize>,
    /// The one that is being read.
    level: usize,
}

impl<R: Read + Seek> Pack<R> {
    /// One that holds a single level.
    pub fn open(path: &str, file: R) -> Result<Self, LevelError> {
        let pack = Self::open_any(path, file)?;
        if pack.levels.len() > 1 {
            let cause = format!("the pack holds a set of {} levels, not one", pack.levels.len());
            return Err(LevelError::of_file(path, &cause, "unpack it, and name one of them"));
        }
        Ok(pack)
    }

    /// At its first level.
    pub fn open_any(path: &str, file: R) -> Result<Self, LevelError> {
        let refuse = |cause: &str, mend| LevelError::of_file(path, cause, mend);
        let damaged =
            |_| refuse(&format!("the pack {}", FileError::Damaged), FileError::Damaged.mend());
        let mut archive = ZipArchive::new(file).map_err(damaged)?;
        let count = archive.len();
        let name_of = |index| {
            archive.by_index_raw(index).map(|entry| FileName::new(entry.name_raw(), entry.name()))
        };
        let names = (0..count).map(name_of).collect::<ZipResult<Vec<_>>>().map_err(damaged)?;
        let paths = Vec::from_iter(names.iter().map(FileName::text));
        for entry in &paths {
            let mend = "make the pack again with `beatcrawl pack`";
            inner_path(entry)
                .map_err(|error| refuse(&format!("{} {error}", quote(entry)), mend))?;
        }
        let mut levels = Vec::from_iter((0..count).filter(|&index| is_level(&paths[index])));
        levels.sort_by_cached_key(|&index| order_in_set(&paths[index]));
        match levels[..] {
            [level, ..] => Ok(Self { archive, names, levels, level }),
            [] => {
                let document = paths.iter().find_map(|entry| foreign::recognise_entry(entry));
                let (cause, mend) = document.unwrap_or((
                    "the pack holds no level (.ron)",
                    "zip the level's own file together with its song and pictures",
                ));
                Err(refuse(cause, mend))
            }
        }
    }

    pub fn level_names(&self) -> Vec<String> {
        self.levels.iter().map(|&index| self.names[index].text()).collect()
    }

    /// To the level of `level_names()[index]`.
    pub fn turn_to(&mut self, index: usize) {
        self.level = self.levels[index];
    }

    pub fn level_name(&self) -> String {
        self.names[self.level].text()
    }

    pub fn read_level(&mut self) -> Result<Vec<u8>, FileError> {
        self.read(self.level, MAX_FILE_BYTES)
    }

    /// Zipping a folder by hand puts the folder's name before every entry.
    pub fn find_beside(&self, file: &str) -> Result<usize, FileError> {
        names::find(file, &self.names[self.level], &self.names)
    }

    pub fn read_beside(&mut self, file: &str) -> Result<Vec<u8>, FileError> {
        self.read(self.find_beside(file)?, MAX_SONG_BYTES)
    }

    fn read(&mut self, index: usize, limit: u64) -> Result<Vec<u8>, FileError> {
        let entry = self.archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FileError::Locked,
            ZipError::UnsupportedArchive(_) => FileError::OddlyPacked,
            _ => FileError::Damaged,
        })?;
        if entry.is_symlink() {
            return Err(FileError::Outside);
        }
        if entry.size() > MAX_FILE_BYTES.max(entry.compressed_size().saturating_mul(MAX_GROWTH)) {
            return Err(FileError::Inflated);
        }
        read_at_most(limit, entry.size(), entry).map_err(|error| match error {
            FileError::Unreadable(_) | FileError::Missing => FileError::Damaged,
            other => other,
        })
    }
}

impl Source {
    /// The level and its files as a pack. The same level always gives the same bytes.
    pub fn pack(&self) -> Vec<u8> {
        let is_plain = is_level(&self.name) && inner_path(&self.name).is_ok();
        let level = (if is_plain { &self.name } else { "level.ron" }.into(), self.text.as_bytes());
        zipped([level], self.files.iter().map(|(name, bytes)| (name.clone(), &**bytes)))
    }
}

/// Each comes with its path, and no two have the same.
pub fn zipped<'a>(
    levels: impl IntoIterator<Item = (String, &'a [u8])>,
    files: impl IntoIterator<Item = (String, &'a [u8])>,
) -> Vec<u8> {
    let options = SimpleFileOptions::default();
    // Songs are compressed already.
    let stored = options.compression_method(CompressionMethod::Stored);
    let levels = levels.into_iter().map(|level| (level, options));
    let entries = levels.chain(files.into_iter().map(|file| (file, stored)));
    let write = || -> ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for ((path, bytes), options) in entries {
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("the names are distinct, and memory takes every write")
}
