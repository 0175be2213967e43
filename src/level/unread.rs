//! A level's text and files as they are, mistakes and all, for an editor.

use super::completion::possible_files;
use super::files::{MAX_SONG_BYTES, inner_path};
use super::names::{is_level, last_part};
use super::open::{level_bytes, text_of, with_line_feeds};
use super::pack::{self, Pack};
use super::{LevelError, SetReader, Source, from_files, is_archive};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

pub struct Unread {
    pub name: String,
    pub text: String,
    pub files: BTreeMap<String, Arc<[u8]>>,
}

/// The levels in a file that came with those `beside` it. One that is not named as a level must
/// read as one.
pub fn unread(
    name: &str,
    bytes: &[u8],
    beside: &BTreeMap<String, Arc<[u8]>>,
) -> Result<Vec<Unread>, LevelError> {
    if bytes.starts_with(pack::SIGNATURE) {
        return in_pack(name, bytes);
    }
    if !is_level(name) {
        from_files(name, bytes, beside)?;
    }
    let mut files = beside.clone();
    files.retain(|file, bytes| file != name && !is_level(file) && !is_archive(bytes));
    let text = with_line_feeds(&text_of(name, bytes)?).into();
    Ok(vec![Unread { name: name.into(), text, files }])
}

fn in_pack(path: &str, bytes: &[u8]) -> Result<Vec<Unread>, LevelError> {
    if let Ok(level) = super::from_bytes(path, bytes) {
        let Source { name, text, files, .. } = level.source;
        return Ok(vec![Unread { name, text: text.to_string(), files }]);
    }
    let (mut pack, mut size) = (Pack::open_any(path, Cursor::new(bytes))?, 0);
    let count = pack.level_names().len();
    if let Some(Err(error)) =
        (count > 1).then(|| SetReader::from_bytes(path, bytes.into())).flatten()
    {
        return Err(error);
    }
    let unread = |index| {
        pack.turn_to(index);
        let name = last_part(&pack.level_name()).to_owned();
        let text = with_line_feeds(&text_of(&name, &level_bytes(path, &mut pack)?)?).into_owned();
        let mut files = BTreeMap::new();
        for file in possible_files(&text).into_iter().filter_map(|file| inner_path(file).ok()) {
            let Ok(bytes) = pack.read_beside(&file) else { continue };
            size += bytes.len() as u64;
            // Each level of a set gets its own copy.
            if size > 2 * MAX_SONG_BYTES {
                let mend = "unpack it, and open a few of its levels at a time";
                return Err(LevelError::of_file(path, "the pack is too large to edit whole", mend));
            }
            files.insert(file, bytes.into());
        }
        Ok(Unread { name, text, files })
    };
    (0..count).map(unread).collect()
}
