//! Text, shaped and wrapped by Bevy and kept from frame to frame.
//!
//! DejaVu covers accented Latin, Greek and Cyrillic; other scripts come from the system's fonts.

use super::Canvas;
use super::sheet::{Material, pack};
use super::turns::Readings;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlasSet, FontCx, LayoutCx, LetterSpacing, LineHeight, ScaleCx,
    TextBounds, TextLayoutInfo, TextPipeline,
};
use std::hash::BuildHasher;
use std::ops::Range;

const LINE_HEIGHT: f32 = 1.25;
/// More than any window can show legibly. The rest is left off, and an ellipsis says so.
const MOST_BYTES: usize = 6000;
/// Past this many, text that the last frame did not use is forgotten.
const MOST_BLOCKS: usize = 400;
/// Each size of each face has an atlas of a megabyte.
const MOST_ATLASES: usize = 14;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<FontCx>();
    for bytes in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
        fonts.collection.register_fonts(Font::from_bytes(bytes.to_vec()).data, None);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

/// How text is set. It wraps at `width`, within a word if it must.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    face: Face,
    size: u32,
    width: u32,
    centred: bool,
}

impl Style {
    pub fn new(face: Face, size: f32, width: f32) -> Self {
        Self {
            face,
            size: size.round().max(4.0) as u32,
            width: width.max(1.0) as u32,
            centred: false,
        }
    }

    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size as f32 * LINE_HEIGHT
    }

    fn justify(self) -> Justify {
        if self.centred { Justify::Center } else { Justify::Left }
    }

    fn bounds(self) -> TextBounds {
        TextBounds::new_horizontal(self.width as f32)
    }
}

struct Block {
    style: Style,
    layout: ComputedTextBlock,
    size: Vec2,
    /// Drawn into an atlas only when first shown, since much text is only measured.
    glyphs: Option<TextLayoutInfo>,
    used: bool,
}

#[derive(Default)]
pub struct Lettering {
    blocks: HashMap<u64, Block>,
    pub(super) readings: Readings,
}

impl Lettering {
    /// Keeps changing numbers, and a window being resized, from filling memory.
    pub(super) fn tidy(&mut self, world: &mut World) {
        let mut atlases = world.resource_mut::<FontAtlasSet>();
        if atlases.len() > MOST_ATLASES {
            atlases.clear();
            self.blocks.clear();
        }
        self.readings.forget_unshown();
        let has_room = self.blocks.len() <= MOST_BLOCKS;
        self.blocks.retain(|_, block| std::mem::take(&mut block.used) || has_room);
    }

    fn block(&mut self, world: &mut World, text: &str, style: Style) -> &mut Block {
        let kept = &text[..text.floor_char_boundary(MOST_BYTES)];
        let block = self.blocks.entry(FixedHasher.hash_one((kept, style))).or_insert_with(|| {
            let text =
                kept.replace('\t', "    ") + if kept.len() < text.len() { "…" } else { "" };
            let block = world.run_system_cached_with(shape, (text, style));
            block.expect("the text plugin is added")
        });
        block.used = true;
        block
    }
}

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

    /// The largest style up to this one in which text is no taller than `height`.
    pub fn fitting(&mut self, text: &str, mut style: Style, height: f32) -> Style {
        while style.size > 4 && self.text_size(text, style).y > height {
            style.size = style.size * 7 / 8;
        }
        style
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

fn shape(
    In((text, style)): In<(String, Style)>,
    fonts: Res<Assets<Font>>,
    mut pipeline: ResMut<TextPipeline>,
    mut font_cx: ResMut<FontCx>,
    mut layout_cx: ResMut<LayoutCx>,
) -> Block {
    let family = if style.face == Face::Mono { "DejaVu Sans Mono" } else { "DejaVu Sans" };
    let font = TextFont {
        font: FontSource::Family(family.into()),
        font_size: FontSize::Px(style.size as f32),
        weight: if style.face == Face::Bold { FontWeight::BOLD } else { FontWeight::NORMAL },
        ..default()
    };
    let height = LineHeight::RelativeToFont(LINE_HEIGHT);
    let span =
        (Entity::PLACEHOLDER, 0, &*text, &font, Color::WHITE, height, LetterSpacing::default());
    let mut layout = ComputedTextBlock::default();
    let (spans, wrap) = (std::iter::once(span), LineBreak::WordOrCharacter);
    let (justify, bounds) = (style.justify(), style.bounds());
    pipeline
        .update_buffer(
            &fonts,
            spans,
            wrap,
            justify,
            bounds,
            1.0,
            &mut layout,
            &mut font_cx,
            &mut layout_cx,
            Vec2::ZERO,
            0.0,
        )
        .expect("a font that is named by its family needs no loading");
    let size = vec2(layout.buffer().width(), layout.buffer().height()).ceil();
    Block { style, layout, size, glyphs: None, used: true }
}

fn rasterise(
    InMut(block): InMut<Block>,
    mut pipeline: ResMut<TextPipeline>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
    mut scale_cx: ResMut<ScaleCx>,
) {
    let Block { style, layout, glyphs, .. } = block;
    let (bounds, justify, hinting) = (style.bounds(), style.justify(), FontHinting::Disabled);
    let glyphs = glyphs.insert(default());
    if let Err(error) = pipeline.update_text_layout_info(
        glyphs,
        &mut atlases,
        &mut images,
        layout,
        &mut scale_cx,
        bounds,
        justify,
        hinting,
    ) {
        warn!("some text cannot be drawn: {error}");
    }
}
