//! Measuring and writing text on the canvas.

use super::canvas::Canvas;
use super::lettering::{Block, Style, rasterise};
use super::sheet::{Material, pack};
use bevy::prelude::*;
use std::ops::Range;

impl Canvas<'_> {
    /// The pixels that text takes up.
    pub fn text_size(&mut self, text: &str, style: Style) -> Vec2 {
        if text.is_empty() {
            return Vec2::ZERO;
        }
        let &mut Block { size, breaks_a_word, .. } = self.lettering.block(self.world, text, style);
        self.lettering.breaks += usize::from(breaks_a_word);
        size
    }

    /// Also says whether `lay_out` measured any text with a word that is wider than its line.
    pub fn minding_words<T>(&mut self, lay_out: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let before = self.lettering.breaks;
        (lay_out(self), self.lettering.breaks != before)
    }

    pub fn line_count(&mut self, text: &str, style: Style) -> usize {
        if text.is_empty() {
            return 0;
        }
        self.lettering.block(self.world, text, style).lines
    }

    /// Writes at a pixel and returns the size written. `anchor` says which point of the text is
    /// there, from (0, 0) for its top left to (1, 1).
    pub fn text(
        &mut self,
        text: &str,
        style: Style,
        at: Vec2,
        anchor: Vec2,
        colour: Srgba,
    ) -> Vec2 {
        let size = self.text_size(text, style);
        self.lines(text, style, 0..usize::MAX, at - size * anchor, colour);
        size
    }

    /// Makes the atlas for a face and size now. That takes some milliseconds, which its first
    /// words might not have to spare.
    pub fn prepare_letters(&mut self, style: Style) {
        self.lines("0123456789", style, 0..0, Vec2::ZERO, Srgba::NONE);
    }

    /// Writes only some of a text's lines, with their top left at `corner`.
    pub fn lines(
        &mut self,
        text: &str,
        style: Style,
        lines: Range<usize>,
        corner: Vec2,
        colour: Srgba,
    ) {
        if text.is_empty() || self.is_measuring() {
            return;
        }
        let colour = self.ink_for_words(colour);
        let block = self.lettering.block(self.world, text, style);
        let (size, is_borrowed) = (block.size, block.borrowed.is_some());
        if block.breaks_a_word {
            self.lettering.broken.push(text.into());
        }
        let corner = self.reflected(Rect { min: corner, max: corner + size }).min
            - Vec2::Y * lines.start as f32 * style.line_height();
        if is_borrowed {
            return self.borrowed_lines((text, style), lines, corner, colour);
        }
        let block = self.lettering.block(self.world, text, style);
        if block.glyphs.is_none() {
            self.world
                .run_system_cached_with(rasterise, &mut *block)
                .expect("the text plugin is added");
        }
        let from_right = f32::from(u8::from(block.layout.buffer().is_rtl()));
        let indent = (style.width as f32 - size.x) * if style.centred { 0.5 } else { from_right };
        let origin = (corner - Vec2::X * indent).round();
        let glyphs = block.glyphs.iter().flat_map(|info| &info.glyphs);
        for glyph in glyphs.filter(|glyph| lines.contains(&glyph.line_index)) {
            let (source, is_mask) = (glyph.atlas_info.rect, glyph.atlas_info.is_alpha_mask);
            let corner = origin + (glyph.position - source.half_size()).round();
            let colour = pack(if is_mask { colour } else { Srgba::WHITE.with_alpha(colour.alpha) });
            self.sheet.stamp(Material::Glyphs(glyph.atlas_info.texture), source, corner, colour);
        }
    }
}
