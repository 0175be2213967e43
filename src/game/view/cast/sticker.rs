//! An author's picture as a figure: cut out, with a rim in its kind's colour. The rim is what
//! stands out from the dungeon, whatever is inside it.

use super::creature::Creature;
use crate::game::view::ink::{DARK, Tint, legible};
use crate::game::view::paint::Canvas;
use crate::level::Artwork;
use bevy::color::{ColorToPacked, Srgba};
use bevy::math::{UVec2, Vec2, uvec2, vec2};
use image::imageops::{FilterType, resize};
use image::{Rgba, RgbaImage};

/// These are shares of a sticker's longer side.
const RIM: f32 = 0.045;
const OUTLINE: f32 = 0.035;
const CORNER: f32 = 0.16;

impl Creature {
    /// As [`Self::draw`], with a picture in place of its body.
    pub fn draw_as(&self, canvas: &mut Canvas, Artwork { pixels, .. }: &Artwork) -> f32 {
        const SIDE: f32 = 1.2;
        let (shape, rim) = (proportions(pixels), legible(self.colour, false));
        // Few sizes, so that one which shrinks in a crowd is not printed anew for each frame.
        let texels = (canvas.pixels(SIDE).log2() * 4.0).round() / 4.0;
        let (size, tall) = ((shape * texels.exp2()).as_uvec2(), 1.0 + self.stretch);
        canvas.posed(Vec2::ZERO, vec2(1.0 / tall, tall), -self.lean, |canvas| {
            let place = |share: Vec2| SIDE * shape * vec2(share.x - 0.5, 1.0 - share.y);
            canvas.print((pixels, size, Some(rim)), || sticker(pixels, rim, size), place);
        });
        SIDE * shape.y
    }
}

/// The width and height of the sticker of `picture`, the longer of which is 1.
fn proportions(picture: &RgbaImage) -> Vec2 {
    let (own, margins) = (UVec2::from(picture.dimensions()).as_vec2(), 2.0 * (RIM + OUTLINE));
    own / own.max_element() * (1.0 - margins) + margins
}

/// `size` has its [`proportions`].
fn sticker(picture: &RgbaImage, rim: Srgba, size: UVec2) -> RgbaImage {
    let side = size.max_element() as f32;
    let margin = (side * (RIM + OUTLINE)).ceil() as u32;
    let inner = size.saturating_sub(UVec2::splat(2 * margin)).max(UVec2::ONE);
    // Pixel art keeps its squares.
    let filter =
        if inner.x > 3 * picture.width() { FilterType::Nearest } else { FilterType::Triangle };
    let picture = resize(picture, inner.x, inner.y, filter);
    let is_photograph = picture.pixels().all(|pixel| pixel[3] > 250);
    let radius =
        if is_photograph { (side * CORNER).min(inner.min_element() as f32 / 2.0) } else { 0.0 };
    let paint_at = |x: u32, y: u32| {
        let at = uvec2(x, y).wrapping_sub(UVec2::splat(margin));
        let pixel = picture.get_pixel_checked(at.x, at.y).map_or([0; 4], |pixel| pixel.0);
        let half = inner.as_vec2() / 2.0;
        let beyond = ((at.as_vec2() + 0.5 - half).abs() - half + radius).max(Vec2::ZERO).length();
        Srgba::from_u8_array(pixel).faded(if is_photograph { radius + 0.5 - beyond } else { 1.0 })
    };
    let distances = distances(size, |x, y| paint_at(x, y).alpha >= 0.5);
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let within = |reach: f32| {
            (reach * side + 0.5 - distances[(y * size.x + x) as usize]).clamp(0.0, 1.0)
        };
        let paint = paint_at(x, y);
        let colour = DARK.to(rim, within(RIM)).to(Srgba { alpha: 1.0, ..paint }, paint.alpha);
        Rgba(colour.faded(within(RIM + OUTLINE)).to_u8_array())
    })
}

/// How far each pixel is from the nearest that is solid, by straight, slanted and knight's steps.
fn distances(size: UVec2, is_solid: impl Fn(u32, u32) -> bool) -> Vec<f32> {
    const STEPS: [(i32, i32); 8] =
        [(-1, 0), (-2, -1), (-1, -1), (0, -1), (1, -1), (2, -1), (-1, -2), (1, -2)];
    let steps = STEPS.map(|(x, y)| (x, y, ((x * x + y * y) as f32).sqrt()));
    let first = |index| if is_solid(index % size.x, index / size.x) { 0.0 } else { f32::INFINITY };
    let mut distances = Vec::from_iter((0..size.element_product()).map(first));
    let width = size.x as i32;
    // Each pass looks back the way it came, and then turns the picture round.
    for _ in 0..2 {
        for index in 0..distances.len() as i32 {
            for (x, y, length) in steps {
                let (x, y) = (index % width + x, index / width + y);
                if (0..width).contains(&x) && y >= 0 {
                    let by_way = distances[(y * width + x) as usize] + length;
                    distances[index as usize] = distances[index as usize].min(by_way);
                }
            }
        }
        distances.reverse();
    }
    distances
}
