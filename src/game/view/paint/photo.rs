//! Pictures from files, such as a song's cover. Texels are not blended, so each is printed at the
//! size that it is drawn.

use super::canvas::Canvas;
use super::sheet::{Material, pack};
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use std::collections::VecDeque;
use std::sync::Arc;

/// Those of a whole screen at 4K.
const MOST_TEXELS: u32 = 8 << 20;

/// The most recently drawn first.
#[derive(Resource, Default)]
struct Prints(VecDeque<Print>);

/// A picture, its size in texels, and the colour of any trim.
type PrintOrder<'p> = (&'p Arc<RgbaImage>, UVec2, Option<Srgba>);

struct Print {
    of: Arc<RgbaImage>,
    size: UVec2,
    trim: Option<Srgba>,
    image: Handle<Image>,
}

impl Canvas<'_> {
    /// As large as fits `area`, in pixels.
    pub fn photo(&mut self, photo: &Arc<RgbaImage>, area: Rect) {
        let own = UVec2::from(photo.dimensions()).as_vec2();
        let size = (own * (area.size() / own).min_element()).as_uvec2();
        let corner = (area.center() - size.as_vec2() / 2.0).round();
        let develop = || resize(&**photo, size.x, size.y, FilterType::Triangle);
        if let Some(material) = self.printed((photo, size, None), develop) {
            let source = Rect { min: Vec2::ZERO, max: size.as_vec2() };
            self.sheet.stamp(material, source, corner, pack(Srgba::WHITE));
        }
    }

    /// Draws what `develop` makes of a picture as a figure, which moves and dims as shapes do.
    /// `place` puts each corner, which is from 0 at the top left to 1.
    pub fn print(
        &mut self,
        order @ (_, size, _): PrintOrder,
        develop: impl FnOnce() -> RgbaImage,
        place: impl Fn(Vec2) -> Vec2,
    ) {
        let Some(material) = self.printed(order, develop) else { return };
        let (first, [light, _]) = (self.sheet.begin(material), self.inks(Srgba::WHITE.into()));
        for share in [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y] {
            let (at, texel) =
                (self.transform.transform_point2(place(share.as_vec2())), share * size);
            self.sheet.vertex(at, pack(light), texel.x | texel.y << 16);
        }
        self.sheet.quad(first, first + 1, first + 2, first + 3);
    }

    /// `develop` is called only for a new order. `None` if there is nothing to draw.
    fn printed(
        &mut self,
        (of, size, trim): PrintOrder,
        develop: impl FnOnce() -> RgbaImage,
    ) -> Option<Material> {
        if self.is_measuring() || size.min_element() == 0 {
            return None;
        }
        let mut prints = std::mem::take(&mut self.world.get_resource_or_init::<Prints>().0);
        let is_it = |it: &Print| Arc::ptr_eq(&it.of, of) && (it.size, it.trim) == (size, trim);
        let print = prints.iter().position(is_it).and_then(|index| prints.remove(index));
        let print = print.unwrap_or_else(|| {
            let image = self.world.add_asset(Image::new(
                Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                TextureDimension::D2,
                develop().into_raw(),
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            ));
            Print { of: of.clone(), size, trim, image }
        });
        let material = Material::Glyphs(print.image.id());
        let mut texels = 0;
        prints.retain(|older| {
            texels += older.size.element_product();
            texels <= MOST_TEXELS
        });
        prints.push_front(print);
        self.world.resource_mut::<Prints>().0 = prints;
        Some(material)
    }
}
