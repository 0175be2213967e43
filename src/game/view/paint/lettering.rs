//! Text, shaped and wrapped by Bevy and kept from frame to frame.
//!
//! Scripts that our fonts lack come from the system's, or else from a [`Typesetter`].

mod typesetter;

pub use typesetter::Typesetter;

use super::fonts::has_letter;
use crate::text::{Language, unmarked};
use bevy::math::Affine2;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlasSet, FontCx, LayoutCx, LetterSpacing, LineHeight, PositionedGlyph,
    ScaleCx, TextBounds, TextLayoutInfo, TextPipeline,
};
use std::hash::BuildHasher;
use typesetter::BorrowedLine;

const LINE_HEIGHT: f32 = 1.25;
/// More than any window can show legibly. The rest is left off, and an ellipsis says so.
const MOST_BYTES: usize = 6000;
/// Past this many, text that the last frame did not use is forgotten.
const MOST_BLOCKS: usize = 400;
/// Each size of each face has an atlas of a megabyte.
const MOST_ATLASES: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

/// How text is set. It wraps at `width`, within a word if it must.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    pub(super) face: Face,
    pub(super) size: u32,
    pub(super) width: u32,
    pub(super) centred: bool,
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
        if self.centred { Justify::Center } else { Justify::Start }
    }

    fn bounds(self) -> TextBounds {
        TextBounds::new_horizontal(self.width as f32)
    }
}

pub(super) struct Block {
    style: Style,
    pub layout: ComputedTextBlock,
    pub size: Vec2,
    pub lines: usize,
    /// A word is wider than a line.
    pub breaks_a_word: bool,
    /// In place of the layout.
    pub borrowed: Option<Vec<BorrowedLine>>,
    /// Drawn into an atlas only when first shown, since much text is only measured.
    pub glyphs: Option<TextLayoutInfo>,
    used: bool,
}

#[derive(Default)]
pub struct Lettering {
    blocks: HashMap<u64, Block>,
    pub(super) readings: Readings,
    pub(super) is_right_to_left: bool,
    /// What the mirrors that are up do to a pixel.
    pub(super) reflection: Affine2,
    /// How many texts have been measured that break a word.
    pub(super) breaks: usize,
    /// Those that this frame shows.
    pub broken: Vec<String>,
}

/// When each text that is taking turns came up, and whether this frame still shows it.
#[derive(Default)]
pub(super) struct Readings(pub HashMap<u64, (f64, bool)>);

impl Readings {
    /// A text that comes up again starts from its first line.
    pub fn forget_unshown(&mut self) {
        self.0.retain(|_, (_, shown)| std::mem::take(shown));
    }
}

impl Lettering {
    /// Keeps changing numbers, and a window being resized, from filling memory.
    pub(super) fn tidy(&mut self, world: &mut World) {
        let mut atlases = world.resource_mut::<FontAtlasSet>();
        let is_right_to_left = Language::current().is_right_to_left();
        if atlases.len() > MOST_ATLASES || is_right_to_left != self.is_right_to_left {
            atlases.clear();
            self.blocks.clear();
        }
        self.is_right_to_left = is_right_to_left;
        self.broken.clear();
        self.readings.forget_unshown();
        let has_room = self.blocks.len() <= MOST_BLOCKS;
        self.blocks.retain(|_, block| std::mem::take(&mut block.used) || has_room);
    }

    pub(super) fn block(&mut self, world: &mut World, text: &str, style: Style) -> &mut Block {
        let kept = &text[..text.floor_char_boundary(MOST_BYTES)];
        let block = self.blocks.entry(FixedHasher.hash_one((kept, style))).or_insert_with(|| {
            // Text runs as its first letter does, which may be that of a name.
            let leans = self.is_right_to_left && kept.contains(runs_right_to_left);
            let text = String::from(if leans { "\u{200f}" } else { "" })
                + &unmarked(kept).replace('\t', "    ")
                + if kept.len() < text.len() { "…" } else { "" };
            let block = world.run_system_cached_with(shape, (text, style));
            block.expect("the text plugin is added")
        });
        block.used = true;
        block
    }
}

/// The Unicode blocks from Hebrew to Arabic's extensions.
fn runs_right_to_left(letter: char) -> bool {
    ('\u{590}'..='\u{8ff}').contains(&letter)
}

fn shape(
    In((text, style)): In<(String, Style)>,
    fonts: Res<Assets<Font>>,
    mut pipeline: ResMut<TextPipeline>,
    mut font_cx: ResMut<FontCx>,
    mut layout_cx: ResMut<LayoutCx>,
    typesetter: Option<Res<Typesetter>>,
) -> Block {
    let mut block = Block {
        style,
        layout: default(),
        size: Vec2::ZERO,
        lines: 0,
        breaks_a_word: false,
        borrowed: None,
        glyphs: None,
        used: true,
    };
    if let Some(typesetter) = typesetter.filter(|_| !text.chars().all(has_letter)) {
        let lines = typesetter.set(&text, style);
        let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        let size = vec2(width, lines.len() as f32 * style.line_height()).ceil();
        return Block { size, lines: lines.len(), borrowed: Some(lines), ..block };
    }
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
            &mut block.layout,
            &mut font_cx,
            &mut layout_cx,
            Vec2::ZERO,
            0.0,
        )
        .expect("a font that is named by its family needs no loading");
    let layout = block.layout.buffer();
    // Right to left, a space between two runs can be taken for one that ends the line.
    let widest = layout.full_width().min(style.width as f32);
    let width = if layout.is_rtl() { widest.max(layout.width()) } else { layout.width() };
    let (size, lines) = (vec2(width, layout.height()).ceil(), layout.len());
    // Bevy does not export the type of the reason.
    let breaks_a_word = layout.lines().any(|it| format!("{:?}", it.break_reason()) == "Emergency");
    Block { size, lines, breaks_a_word, ..block }
}

pub(super) fn rasterise(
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
    if layout.buffer().is_rtl() {
        glyphs
            .glyphs
            .chunk_by_mut(|a, b| a.line_index == b.line_index)
            .for_each(|line| realign(line, *style));
    }
}

/// Goes by the letters alone, since the space that ends a right-to-left line pushes it aside.
fn realign(line: &mut [PositionedGlyph], style: Style) {
    let places =
        line.iter().map(|it| Rect::from_center_size(it.position, it.atlas_info.rect.size()));
    let Some(ink) = places.filter(|it| !it.is_empty()).reduce(|a, b| a.union(b)) else { return };
    let width = style.width as f32;
    let shift = if style.centred { width / 2.0 - ink.center().x } else { width - ink.max.x };
    line.iter_mut().for_each(|glyph| glyph.position.x += shift.round());
}
