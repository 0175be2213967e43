//! A picture from a file, such as a song's cover.

use super::canvas::Canvas;
use super::sheet::{Material, pack};
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use std::sync::Arc;

/// The last one drawn, at the size that it was drawn. Texels are not blended, so it is scaled here.
#[derive(Resource)]
struct Print {
    of: Arc<RgbaImage>,
    size: UVec2,
    image: Handle<Image>,
}

impl Canvas<'_> {
    /// As large as fits `area`, in pixels.
    pub fn photo(&mut self, photo: &Arc<RgbaImage>, area: Rect) {
        let own = UVec2::from(photo.dimensions()).as_vec2();
        let size = (own * (area.size() / own).min_element()).as_uvec2();
        if self.is_measuring() || size.min_element() == 0 {
            return;
        }
        let is_printed = |print: &Print| Arc::ptr_eq(&print.of, photo) && print.size == size;
        if !self.world.get_resource().is_some_and(is_printed) {
            let image = self.world.add_asset(Image::new(
                Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                TextureDimension::D2,
                resize(&**photo, size.x, size.y, FilterType::Triangle).into_raw(),
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            ));
            self.world.insert_resource(Print { of: photo.clone(), size, image });
        }
        let material = Material::Glyphs(self.world.resource::<Print>().image.id());
        let source = Rect { min: Vec2::ZERO, max: size.as_vec2() };
        let corner = (area.center() - source.half_size()).round();
        self.sheet.stamp(material, source, corner, pack(Srgba::WHITE));
    }
}
