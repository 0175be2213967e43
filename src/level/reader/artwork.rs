//! The pictures that a level brings for its kinds of enemy.

use super::Reader;
use super::file::{Folder, Purpose};
use crate::level::diagnostic::quote;
use crate::level::picture::{self, OPAQUE, PictureError};
use crate::level::syntax::Node;
use crate::level::{Artwork, Colour, Source};
use image::{ImageFormat, RgbaImage};
use std::sync::Arc;

const PICTURE: Purpose =
    Purpose { noun: "picture", example: "\"cat.jpg\"", if_too_large: "scale it down" };
/// Each may be a large photograph to decode.
const MAX_PICTURES: usize = 32;
/// The longer side of what is kept: about a boss's height at 1080p.
const SIDE: u32 = 384;

/// Those that have been read, so that a file which kinds share is decoded once.
#[derive(Default)]
pub struct Gallery(Vec<Artwork>);

impl Gallery {
    /// `None` also when the level is to play without it, as in a replay.
    pub(super) fn read<'a>(
        &mut self,
        reader: &mut Reader<'a>,
        node: &Node<'a>,
        source: &mut Source,
        folder: &mut Folder,
    ) -> Option<Artwork> {
        let known = &mut |file: &str| match source.files.get(file) {
            Some(bytes) => Ok(Some(bytes.clone())),
            None => folder(file),
        };
        let (file, bytes) = reader.file(node, &PICTURE, known)?;
        if let Some(artwork) = self.0.iter().find(|artwork| artwork.file == file) {
            return Some(artwork.clone());
        }
        let bytes = bytes?;
        if self.0.len() == MAX_PICTURES {
            let cause = format!("a level's kinds cannot have more than {MAX_PICTURES} pictures");
            return reader.refuse(node.at, cause, "give this kind a `shape` instead");
        }
        let pixels = match trimmed(&bytes) {
            Ok(pixels) => pixels,
            Err(error) => {
                let cause = format!("the picture {} {error}", quote(&file));
                return reader.refuse(node.at, cause, error.mend());
            }
        };
        if is_dark(&pixels) {
            let cause = "poor contrast: this picture is nearly as dark as the dungeon";
            reader.warn(node.at, cause, "brighten it, or players will see little but its rim");
        }
        // Packs and the player's library get this, and so nothing that a camera noted.
        let format = picture::format_of(&bytes).unwrap_or(ImageFormat::Png);
        source.files.insert(file.clone(), picture::encoded(&pixels, format).into());
        Some(self.0.push_mut(Artwork { file, pixels: Arc::new(pixels) }).clone())
    }
}

fn trimmed(bytes: &[u8]) -> Result<RgbaImage, PictureError> {
    let whole = picture::upright(bytes, 4 * SIDE)?;
    Ok(picture::shrunk(picture::cropped(&whole)?.into(), SIDE).into_rgba8())
}

/// Whether under a tenth of it stands out from a wall.
fn is_dark(pixels: &RgbaImage) -> bool {
    let opaque = pixels.pixels().filter(|pixel| pixel[3] >= OPAQUE);
    let colours = opaque.map(|pixel| Colour([pixel[0], pixel[1], pixel[2]]));
    10 * colours.clone().filter(|colour| !colour.is_murky()).count() < colours.count()
}
