//! Draws text that a [`Typesetter`] has set.

use super::canvas::Canvas;
use super::lettering::{Face, Style, Typesetter};
use super::sheet::{Material, pack};
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use std::ops::Range;

impl Canvas<'_> {
    /// `corner` is the top left of the text's first line, whether or not that is among `shown`.
    pub(super) fn borrowed_lines(
        &mut self,
        (text, style): (&str, Style),
        shown: Range<usize>,
        corner: Vec2,
        colour: Srgba,
    ) {
        let Typesetter { draw, .. } = *self.world.resource();
        let side = if style.centred { 0.5 } else { f32::from(u8::from(self.is_right_to_left())) };
        let block = self.lettering.block(self.world, text, style);
        let lines = block.borrowed.iter_mut().flatten().enumerate();
        for (index, line) in lines.filter(|(index, _)| shown.contains(index)) {
            let size = vec2(line.width, style.line_height()).as_uvec2();
            let image = line.image.get_or_insert_with(|| {
                self.world.add_asset(Image::new(
                    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                    TextureDimension::D2,
                    draw(&line.words, style.size, style.face == Face::Bold, size.x, size.y),
                    TextureFormat::Rgba8UnormSrgb,
                    RenderAssetUsages::RENDER_WORLD,
                ))
            });
            let offset =
                vec2(side * (block.size.x - line.width), index as f32 * style.line_height());
            let material = Material::Glyphs(image.id());
            let source = Rect { min: Vec2::ZERO, max: size.as_vec2() };
            self.sheet.stamp(material, source, (corner + offset).round(), pack(colour));
        }
    }
}
