//! One frame's triangles, as they go to the graphics card.

use bevy::prelude::*;
use std::ops::Range;

/// Position in clip space (two floats), sRGB colour (four bytes) and texel (two `u16`s).
pub type Vertex = [u32; 4];

#[derive(Resource, Default, PartialEq)]
pub struct Sheet {
    pub background: Srgba,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
    /// The pixels that are being painted. Positions count from its top left.
    pub(super) pane: URect,
    /// From pixels to clip space.
    scale: Vec2,
}

/// A run of one material in one pane.
#[derive(Clone, Copy, PartialEq)]
pub struct Batch {
    pub material: Material,
    pub pane: URect,
    /// In the sheet's `indices`.
    start: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Material {
    /// Hides what is behind it, which in software is much quicker than blending.
    Opaque,
    Blended,
    Glyphs(AssetId<Image>),
}

impl Sheet {
    pub fn clear(&mut self, size: Vec2, background: Srgba) {
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        self.background = background;
        self.pane = URect::from_corners(UVec2::ZERO, size.as_uvec2());
        self.scale = vec2(2.0, -2.0) / size;
    }

    /// Keeps its own memory. A new copy of another size in every frame would fragment the heap.
    pub fn copy(&mut self, other: &Self) {
        self.vertices.clone_from(&other.vertices);
        self.indices.clone_from(&other.indices);
        self.batches.clone_from(&other.batches);
        (self.background, self.pane, self.scale) = (other.background, other.pane, other.scale);
    }

    /// Starts a shape, and returns the index that its first vertex will have.
    pub fn begin(&mut self, material: Material) -> u32 {
        let pane = self.pane;
        if self.batches.last().is_none_or(|last| (last.material, last.pane) != (material, pane)) {
            self.batches.push(Batch { material, pane, start: self.indices.len() as u32 });
        }
        self.vertices.len() as u32
    }

    /// Fills a convex outline by cutting off every other corner, round after round. Software pays
    /// for the length of each triangle's sides, and this makes them far shorter than a fan's.
    pub fn convex(&mut self, count: u32, corner: impl Fn(u32) -> u32) {
        let mut stride = 1;
        while 2 * stride < count {
            for from in (0..count - stride).step_by(2 * stride as usize) {
                let to = (from + 2 * stride).min(count) % count;
                self.indices.extend([from, from + stride, to].map(&corner));
            }
            stride *= 2;
        }
    }

    /// Each batch, and its range of `indices`.
    pub fn runs(&self) -> impl Iterator<Item = (&Batch, Range<u32>)> {
        let ends = self.batches.iter().skip(1).map(|batch| batch.start);
        let batches = self.batches.iter().zip(ends.chain([self.indices.len() as u32]));
        batches.map(|(batch, end)| (batch, batch.start..end))
    }

    /// The place of each letter, in pixels.
    pub fn letters(&self) -> Vec<Rect> {
        let pixel = |index: u32| {
            let [x, y, ..] = self.vertices[index as usize].map(f32::from_bits);
            vec2(x + 1.0, y - 1.0) / self.scale
        };
        self.runs()
            .filter(|(batch, _)| matches!(batch.material, Material::Glyphs(_)))
            .flat_map(|(_, run)| self.indices[run.start as usize..run.end as usize].chunks(6))
            .map(|quad| Rect::from_corners(pixel(quad[0]), pixel(quad[2])))
            .filter(|place| !place.is_empty())
            .collect()
    }

    /// Copies the texels of `source`, one to a pixel, with their top left at `corner`.
    pub fn stamp(&mut self, material: Material, source: Rect, corner: Vec2, colour: u32) {
        let first = self.begin(material);
        for share in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            let texel = (source.min + source.size() * share).as_uvec2();
            self.vertex(corner + source.size() * share, colour, texel.x | texel.y << 16);
        }
        self.quad(first, first + 1, first + 2, first + 3);
    }

    #[inline]
    pub fn vertex(&mut self, at: Vec2, colour: u32, texel: u32) {
        let at = at + self.pane.min.as_vec2();
        let (x, y) = (at.x * self.scale.x - 1.0, at.y * self.scale.y + 1.0);
        self.vertices.push([x.to_bits(), y.to_bits(), colour, texel]);
    }

    #[inline]
    pub fn quad(&mut self, a: u32, b: u32, c: u32, d: u32) {
        self.indices.extend_from_slice(&[a, b, c, a, c, d]);
    }
}

#[inline]
pub fn pack(colour: Srgba) -> u32 {
    let byte = |share: f32| (share * 255.0 + 0.5) as u8;
    u32::from_le_bytes([
        byte(colour.red),
        byte(colour.green),
        byte(colour.blue),
        byte(colour.alpha),
    ])
}

/// A packed colour with no opacity, for the outside of a soft edge.
#[inline]
pub fn clear(colour: u32) -> u32 {
    colour & 0x00ff_ffff
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::outline::around;

    #[test]
    fn the_triangles_of_a_convex_outline_cover_it_once() {
        for count in 3..70 {
            let corners = Vec::from_iter(around(Vec2::ZERO, Vec2::ONE, count));
            let mut sheet = Sheet::default();
            sheet.convex(count as u32, |corner| corner);
            let areas = Vec::from_iter(sheet.indices.chunks(3).map(|triangle| {
                let [a, b, c] = [0, 1, 2].map(|n| corners[triangle[n] as usize]);
                (b - a).perp_dot(c - a)
            }));
            let whole = count as f32 * corners[0].perp_dot(corners[1]);
            assert!(areas.len() == count - 2 && areas.iter().all(|&area| area > 0.0), "{count}");
            assert!((areas.iter().sum::<f32>() - whole).abs() < 1e-3, "{count}");
        }
    }
}
