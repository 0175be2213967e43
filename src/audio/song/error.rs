use crate::text::text;
use std::fmt;

/// The longest song that can be played.
pub const MAX_MINUTES: u32 = 20;

/// Why a file cannot be played as a song.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SongError {
    UnknownFormat,
    UnknownEncoding,
    Protected,
    Channels(usize),
    TooLong,
    Empty,
    /// It ends at this many milliseconds.
    EndsBeforeFirstBeat(f64),
    Damaged,
}

impl fmt::Display for SongError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match *self {
            Self::UnknownFormat => text!("song-unknown-format"),
            Self::UnknownEncoding => text!("song-unknown-encoding"),
            Self::Protected => text!("song-protected"),
            Self::Channels(count) => text!("song-channels", count = count),
            Self::TooLong => text!("song-too-long", minutes = MAX_MINUTES),
            Self::Empty => text!("song-empty"),
            Self::EndsBeforeFirstBeat(ms) => {
                text!("song-ends-before-first-beat", ms = ms.round().to_string())
            }
            Self::Damaged => text!("song-damaged"),
        })
    }
}

impl std::error::Error for SongError {}
