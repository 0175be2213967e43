//! From a PNG to bricks and back, in whole numbers, so that a wall is the same everywhere.

use super::{Brick, Bricks, Make};
use crate::level::Colour;
use crate::level::picture::{self, OPAQUE, PictureError, cropped};
use image::{ImageFormat, Rgba, RgbaImage};

const MAX_SIDE: u32 = 4096;

impl Bricks {
    /// The opaque parts of a picture: a brick for each pixel, or for each square of pixels if
    /// there would be too many.
    pub(in crate::level) fn from_png(bytes: &[u8]) -> Result<Self, PictureError> {
        let (picture, _) = picture::decode(bytes, ImageFormat::Png, MAX_SIDE)?;
        let picture = cropped(&shrunk(&cropped(&picture.into_rgba8())?))?;
        let brick = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| {
            (alpha >= OPAQUE)
                .then_some(Brick { make: Make::Plain(1), colour: Colour([red, green, blue]) })
        };
        Ok(Self { columns: picture.width() as usize, cells: picture.pixels().map(brick).collect() })
    }

    /// A picture with a pixel for each cell. For bricks that came from a picture, it gives the
    /// same bricks again, and holds nothing else of the original.
    pub fn to_png(&self) -> Vec<u8> {
        let picture =
            RgbaImage::from_fn(self.columns as u32, self.rows() as u32, |x, y| {
                match self.cells[y as usize * self.columns + x as usize] {
                    Some(Brick { colour: Colour([red, green, blue]), .. }) => {
                        Rgba([red, green, blue, 255])
                    }
                    None => Rgba([0; 4]),
                }
            });
        picture::encoded(&picture, ImageFormat::Png)
    }
}

/// A square becomes the mean of its opaque pixels, if it has a third as many as the fullest
/// square. So a drawing in thin lines keeps them, and a solid one keeps its outline.
fn shrunk(picture: &RgbaImage) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let side =
        width.div_ceil(Bricks::MAX_COLUMNS as u32).max(height.div_ceil(Bricks::MAX_ROWS as u32));
    let (columns, rows) = (width.div_ceil(side), height.div_ceil(side));
    let mut sums = vec![[0u32; 4]; (columns * rows) as usize];
    for (x, y, &Rgba([red, green, blue, alpha])) in picture.enumerate_pixels() {
        if alpha >= OPAQUE {
            let sum = &mut sums[(y / side * columns + x / side) as usize];
            sum.iter_mut()
                .zip([red, green, blue, 1])
                .for_each(|(sum, part)| *sum += u32::from(part));
        }
    }
    let fullest = sums.iter().map(|sum| sum[3]).max().unwrap_or(0);
    RgbaImage::from_fn(columns, rows, |x, y| match sums[(y * columns + x) as usize] {
        [red, green, blue, count] if 3 * count >= fullest => {
            Rgba([red / count, green / count, blue / count, 255].map(|part| part as u8))
        }
        _ => Rgba([0; 4]),
    })
}
