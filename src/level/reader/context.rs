use super::file::Folder;
use super::kinds::Kinds;
use crate::level::Source;
use crate::level::palette::Palette;

/// What a room may draw on, beyond its own text.
pub(super) struct Context<'c, 'f> {
    pub kinds: Kinds,
    /// The level's.
    pub palette: Palette,
    pub source: &'c mut Source,
    pub folder: &'c mut Folder<'f>,
    /// How many have been read so far.
    pub vaults: usize,
}
