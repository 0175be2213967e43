//! The picture that stands for a person, as a number: an animal, on a colour.

use super::layout::digest;
use super::names::ready_made;

/// One for each of the [`animals`].
pub const FACES: usize = 12;
/// Each face comes on as many colours as there are faces.
pub(super) const LOOKS: usize = FACES * FACES;

pub fn animals() -> Vec<String> {
    ready_made().take(FACES).collect()
}

/// A ready-made name has its own animal, and any other name has one on another colour.
pub(super) fn of_name(name: &str) -> usize {
    ready_made().take(LOOKS).position(|it| it == name).unwrap_or_else(|| {
        let drawn = usize::from_str_radix(&digest(name.as_bytes()), 16).unwrap_or_default();
        FACES + drawn % (LOOKS - FACES)
    })
}
