//! Measuring and writing text on the canvas.

use super::canvas::Canvas;
use super::lettering::{Style, rasterise};
use super::sheet::{Material, pack};
use bevy::prelude::*;
use std::ops::Range;

impl Canvas<'_> {
    /// The pixels that text takes up.
    pub fn text_size(&mut self, text: &str, style: Style) -> Vec2 {
        if text.is_empty() {
            Vec2::ZERO
        } else {
            self.lettering.block(self.world, text, style).size
        }
    }

    pub fn line_count(&mut self, text: &str, style: Style) -> usize {
        if text.is_empty() {
            return 0;
        }
        self.lettering.block(self.world, text, style).layout.buffer().len()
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
        if block.glyphs.is_none() {
            self.world
                .run_system_cached_with(rasterise, &mut *block)
                .expect("the text plugin is added");
        }
        let indent = if style.centred { (style.width as f32 - block.size.x) / 2.0 } else { 0.0 };
        let origin = (corner - vec2(indent, lines.start as f32 * style.line_height())).round();
        let glyphs = block.glyphs.iter().flat_map(|info| &info.glyphs);
        for glyph in glyphs.filter(|glyph| lines.contains(&glyph.line_index)) {
            let (source, is_mask) = (glyph.atlas_info.rect, glyph.atlas_info.is_alpha_mask);
            let corner = origin + (glyph.position - source.half_size()).round();
            let colour = pack(if is_mask { colour } else { Srgba::WHITE.with_alpha(colour.alpha) });
            let first = self.sheet.begin(Material::Glyphs(glyph.atlas_info.texture));
            for share in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                let texel = (source.min + source.size() * share).as_uvec2();
                self.sheet.vertex(corner + source.size() * share, colour, texel.x | texel.y << 16);
            }
            self.sheet.quad(first, first + 1, first + 2, first + 3);
        }
    }
}
