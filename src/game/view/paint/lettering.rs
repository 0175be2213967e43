//! Text, shaped and wrapped by Bevy and kept from frame to frame.
//!
//! DejaVu covers accented Latin, Greek and Cyrillic; other scripts come from the system's fonts.

use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlasSet, FontCx, LayoutCx, LetterSpacing, LineHeight, ScaleCx,
    TextBounds, TextLayoutInfo, TextPipeline,
};
use std::hash::BuildHasher;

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
        if self.centred { Justify::Center } else { Justify::Left }
    }

    fn bounds(self) -> TextBounds {
        TextBounds::new_horizontal(self.width as f32)
    }
}

pub(super) struct Block {
    style: Style,
    pub layout: ComputedTextBlock,
    pub size: Vec2,
    /// Drawn into an atlas only when first shown, since much text is only measured.
    pub glyphs: Option<TextLayoutInfo>,
    used: bool,
}

#[derive(Default)]
pub struct Lettering {
    blocks: HashMap<u64, Block>,
    pub(super) readings: Readings,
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
        if atlases.len() > MOST_ATLASES {
            atlases.clear();
            self.blocks.clear();
        }
        self.readings.forget_unshown();
        let has_room = self.blocks.len() <= MOST_BLOCKS;
        self.blocks.retain(|_, block| std::mem::take(&mut block.used) || has_room);
    }

    pub(super) fn block(&mut self, world: &mut World, text: &str, style: Style) -> &mut Block {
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
}
