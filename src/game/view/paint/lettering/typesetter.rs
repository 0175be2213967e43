//! Sets text with a letter that our fonts lack. A page cannot read the system's fonts, so the
//! browser does it, and each line comes back as a picture.

use super::{Face, Style};
use bevy::prelude::*;

/// Sizes are in pixels.
#[derive(Resource, Clone, Copy)]
pub struct Typesetter {
    pub wrap: fn(text: &str, size: u32, is_bold: bool, width: u32) -> Vec<String>,
    pub measure: fn(line: &str, size: u32, is_bold: bool) -> f32,
    /// RGBA, with white letters in the middle of a clear ground.
    pub draw: fn(line: &str, size: u32, is_bold: bool, width: u32, height: u32) -> Vec<u8>,
}

pub struct BorrowedLine {
    pub words: String,
    pub width: f32,
    /// Made when it is first shown.
    pub image: Option<Handle<Image>>,
}

impl Typesetter {
    pub(super) fn set(&self, text: &str, style: Style) -> Vec<BorrowedLine> {
        let is_bold = style.face == Face::Bold;
        let lines = (self.wrap)(text, style.size, is_bold, style.width).into_iter();
        let line = |words: String| {
            let width = (self.measure)(&words, style.size, is_bold).ceil().max(1.0);
            BorrowedLine { words, width, image: None }
        };
        lines.map(line).collect()
    }
}
