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
        let first = self.sheet.begin(Material::Glyphs(self.world.resource::<Print>().image.id()));
        let corner = (area.center() - size.as_vec2() / 2.0).round();
        for texel in [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(|share| share * size) {
            self.sheet.vertex(
                corner + texel.as_vec2(),
                pack(Srgba::WHITE),
                texel.x | texel.y << 16,
            );
        }
        self.sheet.quad(first, first + 1, first + 2, first + 3);
    }
}
