//! The files that a level names. Levels come from strangers, so none may reach outside its folder.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

pub const MIB: u64 = 1 << 20;
pub const MAX_FILE_BYTES: u64 = 8 * MIB;
/// Room for 20 minutes of 24-bit stereo WAV at 48 kHz.
pub const MAX_SONG_BYTES: u64 = 350 * MIB;
/// Of a set's levels and files together, so that its pack opens wherever a song does.
pub const MAX_SET_BYTES: u64 = MAX_SONG_BYTES;
/// How many times its packed size a large file in a pack may be. No recording comes near it.
pub const MAX_GROWTH: u64 = 100;
pub const COMPRESS: &str = "use Ogg, MP3 or FLAC, which are smaller than WAV";

/// Reads on from "the song `a.ogg`".
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("is not in the level's folder")]
    Missing,
    #[error("did not come with the level")]
    LeftBehind,
    #[error("is outside the level's folder")]
    Outside,
    #[error("has a backslash in its name, as a Windows path does")]
    Backslash,
    #[error("could be {0} or {1}, which differ only in capitals or in how an accent is stored")]
    TwoMatch(String, String),
    #[error("cannot be told among names that were saved in an old encoding")]
    Garbled,
    #[error("cannot be told from a file of the same name in another folder")]
    Namesake,
    #[error("is cut short or damaged")]
    Damaged,
    #[error("is locked with a password")]
    Locked,
    #[error("is compressed in a way that the game cannot unpack")]
    OddlyPacked,
    #[error("is larger than {} MiB", .0 / MIB)]
    TooLarge(u64),
    #[error("takes the set past {} MiB", MAX_SET_BYTES / MIB)]
    SetTooLarge,
    #[error("unpacks to more than {MAX_GROWTH} times its size")]
    Inflated,
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound {
            Self::Missing
        } else {
            Self::Unreadable(error)
        }
    }
}

impl FileError {
    pub fn mend(&self) -> &'static str {
        match self {
            Self::LeftBehind => "choose both files together, or open a pack of the level",
            Self::Missing => "put it beside the level, and check how its name is spelt",
            Self::Outside => "copy it into the level's folder, and give only its name",
            Self::Backslash => "keep it inside the level's folder, and separate folders with /",
            Self::TwoMatch(..) => "rename or delete one of them",
            Self::Garbled => "rename it with the letters a to z, or share it with `beatcrawl pack`",
            Self::Namesake => "open a pack of the level instead",
            Self::Damaged => "download or copy the pack again, or ask its author for another",
            Self::Locked | Self::OddlyPacked => "unpack it, and zip it again with no options",
            Self::TooLarge(_) => COMPRESS,
            Self::SetTooLarge => "split the set, or use Ogg or MP3 for its songs",
            Self::Inflated => "make the pack with `beatcrawl pack`, which stores songs as they are",
            Self::Unreadable(_) => "check that it is whole, and that you may open it",
        }
    }
}

/// `named` as a plain path inside the level's folder, judged alike on every system.
pub fn inner_path(named: &str) -> Result<String, FileError> {
    let parts: Vec<_> = named.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = |part: &&str| part.as_bytes().get(1) == Some(&b':');
    if named.starts_with('/') || parts.contains(&"..") || parts.iter().any(has_drive) {
        Err(FileError::Outside)
    } else if named.contains('\\') {
        Err(FileError::Backslash)
    } else {
        Ok(parts.join("/"))
    }
}

/// A song's file, refused unread if it is larger than a level may have.
pub fn read_song(path: &Path) -> Result<Arc<[u8]>, FileError> {
    // Opening a pipe would wait for ever.
    let metadata = path.metadata().map_err(FileError::Unreadable)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file").into());
    }
    if metadata.len() > MAX_SONG_BYTES {
        return Err(FileError::TooLarge(MAX_SONG_BYTES));
    }
    // Read into its final place, since a copy would double a long song's memory.
    let mut bytes: Arc<[u8]> = std::iter::repeat_n(0, metadata.len() as usize).collect();
    File::open(path)?.read_exact(Arc::get_mut(&mut bytes).expect("it is not shared yet"))?;
    Ok(bytes)
}

/// Reads a file that says it has `size` bytes, and never more than it says.
pub fn read_at_most(limit: u64, size: u64, file: impl Read) -> Result<Vec<u8>, FileError> {
    if size > limit {
        return Err(FileError::TooLarge(limit));
    }
    let mut bytes = Vec::new();
    file.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(io::Error::other("it is longer than its stated size").into());
    }
    Ok(bytes)
}
