//! Reads a set's levels one at a time. A file that several name is read, and held, once.

use super::Set;
use crate::level::diagnostic::quote;
use crate::level::files::{FileError, MAX_SET_BYTES, inner_path, read_song};
use crate::level::folder::{folder_of, locate};
use crate::level::names::{is_level, order_in_set};
use crate::level::open::{from_encoded, level_bytes};
use crate::level::pack::{self, Pack};
use crate::level::{Level, LevelError};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MOST_LEVELS: usize = 100;
const LONGEST_NAME: usize = 100;

trait PackFile: Read + Seek + Send {}
impl<T: Read + Seek + Send> PackFile for T {}

pub struct SetReader {
    /// Of its folder, or of a pack that has none.
    pub name: String,
    /// Each level's path within it, in order.
    pub files: Vec<String>,
    /// As messages name it.
    path: String,
    within: Within,
    shared: Shared,
    /// The first level that had each.
    ids: BTreeMap<String, usize>,
}

enum Within {
    Folder(Vec<PathBuf>),
    Pack(Pack<Box<dyn PackFile>>),
}

#[derive(Default)]
struct Shared {
    /// By where they were found.
    files: BTreeMap<String, Arc<[u8]>>,
    size: u64,
}

impl Shared {
    fn read(
        &mut self,
        place: String,
        read: impl FnOnce() -> Result<Arc<[u8]>, FileError>,
    ) -> Result<Arc<[u8]>, FileError> {
        if let Some(bytes) = self.files.get(&place) {
            return Ok(bytes.clone());
        }
        self.make_room(0)?;
        let bytes = read()?;
        self.make_room(bytes.len())?;
        Ok(self.files.entry(place).or_insert(bytes).clone())
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), FileError> {
        self.size += bytes as u64;
        if self.size > MAX_SET_BYTES { Err(FileError::SetTooLarge) } else { Ok(()) }
    }
}

impl SetReader {
    /// `None` if it is neither a folder nor a pack of several levels.
    pub fn open(path: &Path) -> Option<Result<Self, LevelError>> {
        if path.is_dir() {
            return Some(Self::of_folder(path));
        }
        // Opening a pipe would wait for ever.
        let file = path.is_file().then(|| File::open(path).ok())??;
        Self::of_pack(&path.display().to_string(), Box::new(file))
    }

    /// As [`Self::open`], for a file that is held in memory.
    pub fn from_bytes(name: &str, bytes: Arc<[u8]>) -> Option<Result<Self, LevelError>> {
        Self::of_pack(name, Box::new(Cursor::new(bytes)))
    }

    fn of_folder(folder: &Path) -> Result<Self, LevelError> {
        let shown = folder.display().to_string();
        let refuse = |cause: &str, mend| LevelError::of_file(&shown, cause, mend);
        let mut found = levels_under(folder).map_err(|error| {
            refuse(&format!("the folder {error}"), "check that you may open all that is in it")
        })?;
        found.sort_by_cached_key(|(file, _)| order_in_set(file));
        let (files, paths) = found.into_iter().unzip();
        let whole = folder.canonicalize().unwrap_or(folder.into());
        let name = whole.file_name().unwrap_or_default().to_string_lossy();
        Self::new(&name, files, shown.clone(), Within::Folder(paths))
    }

    fn of_pack(path: &str, mut file: Box<dyn PackFile>) -> Option<Result<Self, LevelError>> {
        let mut start = [0; pack::SIGNATURE.len()];
        file.read_exact(&mut start).ok().filter(|()| start == pack::SIGNATURE)?;
        let pack = Pack::open_any(path, file).ok()?;
        let names = Some(pack.level_names()).filter(|names| names.len() > 1)?;
        let top = names[0].split_once('/').map(|(top, _)| top);
        let under = |top: &str| {
            let files =
                names.iter().map(|it| Some(it.strip_prefix(top)?.strip_prefix('/')?.into()));
            Some((top.to_owned(), files.collect::<Option<_>>()?))
        };
        let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
        let (name, files) = top.and_then(under).unwrap_or_else(|| (stem.into(), names.clone()));
        Some(Self::new(&name, files, path.into(), Within::Pack(pack)))
    }

    fn new(
        name: &str,
        files: Vec<String>,
        path: String,
        within: Within,
    ) -> Result<Self, LevelError> {
        let refuse = |cause: &str, mend| Err(LevelError::of_file(&path, cause, mend));
        if files.len() > MOST_LEVELS {
            let cause = format!("a set cannot have more than {MOST_LEVELS} levels");
            return refuse(&cause, "split it into several");
        }
        if let Some(file) = files.iter().find(|file| inner_path(file).is_err()) {
            let cause = format!("some systems cannot have a file called {}", quote(file));
            return refuse(&cause, "rename it, with no colon or backslash");
        }
        // It is a folder's name in the set's pack.
        let plain = name.replace(|c: char| c.is_control() || matches!(c, ':' | '\\'), " ");
        let name = match format!("{:.LONGEST_NAME$}", plain.trim_matches([' ', '.'])) {
            name if name.is_empty() => "set".into(),
            name => name,
        };
        Ok(Self { name, files, path, within, shared: Shared::default(), ids: BTreeMap::new() })
    }

    /// The level of `files[index]`.
    pub fn level(&mut self, index: usize) -> Result<Level, LevelError> {
        let Self { path, shared, files, .. } = self;
        let refuse = |error: FileError| {
            let cause = format!("the level {} {error}", quote(&files[index]));
            LevelError::of_file(path, &cause, error.mend())
        };
        shared.make_room(0).map_err(refuse)?;
        let mut level = match &mut self.within {
            Within::Folder(paths) => {
                let (bytes, mut found_at) = (read_song(&paths[index]).map_err(refuse)?, Vec::new());
                shared.make_room(bytes.len()).map_err(refuse)?;
                let mut level =
                    from_encoded(&paths[index].display().to_string(), &bytes, &mut |name| {
                        let found = found_at.push_mut(locate(folder_of(&paths[index]), name)?);
                        shared.read(format!("{found:?}"), || read_song(found)).map(Some)
                    })?;
                level.source.found_at = found_at;
                level
            }
            Within::Pack(pack) => {
                pack.turn_to(index);
                let bytes = level_bytes(path, pack)?;
                shared.make_room(bytes.len()).map_err(refuse)?;
                let level =
                    from_encoded(&format!("{path}/{}", pack.level_name()), &bytes, &mut |name| {
                        let place = pack.find_beside(name)?.to_string();
                        shared.read(place, || Ok(pack.read_beside(name)?.into())).map(Some)
                    });
                level.map_err(|error| error.in_pack(path))?
            }
        };
        let first = level.id().map_or(index, |id| *self.ids.entry(id.into()).or_insert(index));
        if first != index {
            let cause =
                format!("it has the `id` of {}, so they would share stars", quote(&files[first]));
            return Err(LevelError::of_file(
                level.source.path(),
                &cause,
                "change or delete its `id`",
            ));
        }
        level.source.in_set = Some(format!("{}/{}", self.name, files[index]));
        Ok(level)
    }

    pub fn whole(mut self) -> Result<Set, LevelError> {
        if self.files.is_empty() {
            let cause = "this folder holds no level (.ron)";
            return Err(LevelError::of_file(&self.path, cause, "put a set's levels in it"));
        }
        let levels =
            (0..self.files.len()).map(|index| self.level(index)).collect::<Result<_, _>>()?;
        Ok(Set { name: self.name, levels })
    }
}

/// Each level's path within `top`, and on disk, until there are too many. What is hidden, and links
/// to folders, which may loop, are passed over.
fn levels_under(top: &Path) -> Result<Vec<(String, PathBuf)>, FileError> {
    let (mut folders, mut levels) = (vec![(String::new(), top.to_owned())], Vec::new());
    while let Some((within, folder)) = folders.pop().filter(|_| levels.len() <= MOST_LEVELS) {
        for entry in folder.read_dir().map_err(FileError::Unreadable)? {
            let entry = entry?;
            match &*entry.file_name().to_string_lossy() {
                name if name.starts_with('.') => {}
                name if entry.file_type()?.is_dir() => {
                    folders.push((format!("{within}{name}/"), entry.path()))
                }
                name if is_level(name) => levels.push((format!("{within}{name}"), entry.path())),
                _ => {}
            }
        }
    }
    Ok(levels)
}
