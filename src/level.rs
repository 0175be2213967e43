//! Levels: the validated types that the rest of the game uses, and the files they come from.
//!
//! A file goes through `open` (bytes to text), `syntax` (text to a tree) and `reader` (the tree to
//! a [`Level`]). Each can refuse it, with a message made by `diagnostic`. `writer` goes the other way.

mod beats;
pub mod campaign;
mod colour;
mod completion;
mod diagnostic;
mod editing;
mod files;
mod fingerprint;
mod folder;
mod foreign;
mod kind;
mod model;
mod named;
mod names;
mod open;
mod pack;
pub mod palette;
mod pattern;
pub mod picture;
mod reader;
mod relic;
mod room;
mod set;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
pub mod theme;
mod unread;
mod veil;
pub mod voice;
mod wall;
pub mod words;
mod worldly;
mod writer;

pub use crate::beat::TEMPO_RANGE;
pub use beats::{read as read_beats, write_beats};
pub use colour::Colour;
pub use completion::{Suggestion, suggestions};
pub use diagnostic::{Diagnostic, LevelError, Severity};
pub use editing::{field, with_field};
pub use files::{FileError, MAX_FILE_BYTES, MAX_SONG_BYTES, read_song};
pub use foreign::is_archive;
pub use kind::{Artwork, Kind, Shape};
pub use model::{DEFAULT_BAR, Feature, Level, Music};
pub use names::{is_level, order_in_set};
pub use open::{NotText, decode_text, from_bytes, from_files, from_source, load, parse};
pub use pattern::Pattern;
pub use reader::{Form, Vocabulary, builtin_kinds, vocabulary};
pub use relic::{Relic, Shrine};
pub use room::{MAX_ROOM, Room};
pub use set::{Set, SetReader};
pub use source::Source;
pub use unread::{Unread, unread};
pub use veil::Veil;
pub use wall::{Brick, Bricks, Make, Power, Slot, Timetable, Wall};
pub use worldly::from_world;
pub use writer::{quoted, write};
