//! The ways to a [`Level`]: from text, a file, bytes in memory, or the source kept in a replay.

use super::diagnostic::{Problem, quote};
use super::files::{FileError, MAX_FILE_BYTES, MIB, read_song};
use super::folder::{Loose, folder_of, locate};
use super::names::is_level;
use super::pack::{self, Pack};
use super::reader::{self, Folder};
use super::{Level, LevelError, Source, foreign};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;
use std::sync::Arc;

const SHORTEN: &str = "shorten it, or split it into several levels";

/// Reads a level that has no files beside it.
pub fn parse(text: &str) -> Result<Level, LevelError> {
    from_text("level.ron", text, &mut |_| Err(FileError::Missing))
}

/// Reads a level file with the files beside it, or a pack.
pub fn load(path: &Path) -> Result<Level, LevelError> {
    let shown = path.display().to_string();
    if path.is_dir() {
        return Err(is_a_folder(path));
    }
    let file = File::open(path).map_err(|error| unreadable(&shown, &error))?;
    let mut found_at = Vec::new();
    let mut level = from_file(&shown, file, &mut |name| {
        let found = locate(folder_of(path), name)?;
        read_song(found_at.push_mut(found)).map(Some)
    })?;
    level.source.found_at = found_at;
    Ok(level)
}

/// Reads a level file or a pack that is held in memory.
pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Level, LevelError> {
    from_files(name, bytes, &BTreeMap::new())
}

/// As [`from_bytes`], with the files that were opened together with it. They may have lost their
/// folders, so `a.ogg` serves for `music/a.ogg`.
pub fn from_files(
    name: &str,
    bytes: &[u8],
    beside: &BTreeMap<String, Arc<[u8]>>,
) -> Result<Level, LevelError> {
    let mut loose = Loose::new(beside);
    from_file(name, Cursor::new(bytes), &mut |file| loose.read(file).map(Some))
}

/// Reads a level again from its [`Source`]. A song that is not in `files` becomes the click, which
/// changes no result; a picture or a beats file must be there.
pub fn from_source(
    name: &str,
    text: &str,
    files: &BTreeMap<String, Arc<[u8]>>,
) -> Result<Level, LevelError> {
    from_text(name, text, &mut |name| Ok(files.get(name).cloned()))
}

/// Bytes that are not text in any encoding that we read.
#[derive(Debug, thiserror::Error)]
#[error("the file is not UTF-8 text; save it as plain text, in UTF-8")]
pub struct NotText {
    /// With U+FFFD for each bad byte.
    lossy: String,
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, NotText> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => Err(NotText { lossy: text.into_owned() }),
    }
}

fn from_file(
    path: &str,
    mut file: impl Read + Seek,
    folder: &mut Folder,
) -> Result<Level, LevelError> {
    let mut bytes = Vec::new();
    let read = file.by_ref().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, &error))?;
    if bytes.starts_with(pack::SIGNATURE) {
        from_pack(path, Pack::open(path, file)?)
    } else {
        from_encoded(path, &bytes, folder)
    }
}

fn from_pack(path: &str, mut pack: Pack<impl Read + Seek>) -> Result<Level, LevelError> {
    let name = pack.level_name();
    let bytes = level_bytes(path, &mut pack)?;
    let folder = &mut |file: &str| Ok(Some(pack.read_beside(file)?.into()));
    let level = from_encoded(&format!("{path}/{name}"), &bytes, folder);
    let mut level = level.map_err(|error| error.in_pack(path))?;
    level.source.pack_path = Some(path.into());
    Ok(level)
}

pub(super) fn level_bytes(
    path: &str,
    pack: &mut Pack<impl Read + Seek>,
) -> Result<Vec<u8>, LevelError> {
    pack.read_level().map_err(|error| {
        let mend = if let FileError::TooLarge(_) = error { SHORTEN } else { error.mend() };
        LevelError::of_file(path, &format!("the level {} {error}", quote(&pack.level_name())), mend)
    })
}

pub(super) fn from_encoded(
    path: &str,
    bytes: &[u8],
    folder: &mut Folder,
) -> Result<Level, LevelError> {
    let level = text_of(path, bytes).and_then(|text| from_text(path, &text, folder));
    level.map_err(|error| match foreign::recognise(bytes) {
        Some((cause, mend)) => LevelError::of_file(path, cause, mend),
        None => error,
    })
}

pub(super) fn text_of(path: &str, bytes: &[u8]) -> Result<String, LevelError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let cause = format!("a level file cannot be larger than {} MiB", MAX_FILE_BYTES / MIB);
        return Err(LevelError::of_file(path, &cause, SHORTEN));
    }
    decode_text(bytes).map_err(|NotText { lossy }| {
        let at = lossy.matches(char::REPLACEMENT_CHARACTER).next().unwrap_or(&lossy);
        let problem =
            Problem::new(at, "the file is not UTF-8 text", "save it as plain text, in UTF-8");
        LevelError::new(path, &lossy, vec![problem])
    })
}

fn from_text(path: &str, text: &str, folder: &mut Folder) -> Result<Level, LevelError> {
    reader::read(Source::new(path, &with_line_feeds(text)), folder)
}

/// `ron` ends a comment only at a line feed.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

fn is_a_folder(path: &Path) -> LevelError {
    let names = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let level = names.filter(|name| is_level(&name.to_string_lossy())).min();
    let example = level.map(|name| format!(", such as {}", quote(&name.to_string_lossy())));
    let mend = format!("name the level file inside it{}", example.unwrap_or_default());
    LevelError::of_file(&path.display().to_string(), "this is a folder, not a level", &mend)
}

fn unreadable(path: &str, error: &io::Error) -> LevelError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        _ => format!("the file cannot be read: {error}"),
    };
    LevelError::of_file(path, &cause, "give the path of a level (.ron) or a pack (.zip)")
}
