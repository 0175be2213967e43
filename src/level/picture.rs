//! Pictures from people's files: PNG or JPEG, as a phone or a paint program saves them.

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use image::{Limits, RgbaImage, imageops};
use std::io::Cursor;

/// A camera of 108 megapixels gives this.
const MAX_SIDE: u32 = 12_000;
/// A pixel is opaque from this alpha up.
pub const OPAQUE: u8 = 128;

/// Reads on from "the picture `a.png`".
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("is more than {0} pixels wide or high")]
    TooLarge(u32),
    #[error("needs too much memory")]
    TooDeep,
    #[error("is not a {0} file, or is damaged")]
    Unreadable(&'static str),
    #[error("has no opaque part")]
    Clear,
}

impl PictureError {
    pub fn mend(&self) -> &'static str {
        match self {
            Self::TooLarge(_) | Self::TooDeep => "scale it down; a few hundred pixels are plenty",
            Self::Unreadable(_) => "export it as PNG; renaming a file does not convert it",
            Self::Clear => "paint what should show, and leave the rest transparent",
        }
    }
}

/// `None` for anything but PNG and JPEG, whatever the file is called.
pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|it| matches!(it, ImageFormat::Png | ImageFormat::Jpeg))
}

/// The pixels as they are stored, and how the camera was held.
pub(super) fn decode(
    bytes: &[u8],
    format: ImageFormat,
    max_side: u32,
) -> Result<(DynamicImage, Orientation), PictureError> {
    let unreadable = |error| match (error, format) {
        (ImageError::Limits(_), _) => PictureError::TooDeep,
        (_, ImageFormat::Png) => PictureError::Unreadable("PNG"),
        _ => PictureError::Unreadable("JPEG"),
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > max_side {
        return Err(PictureError::TooLarge(max_side));
    }
    Limits::default().reserve(decoder.total_bytes()).map_err(unreadable)?;
    let orientation = decoder.orientation().map_err(unreadable)?;
    Ok((DynamicImage::from_decoder(decoder).map_err(unreadable)?, orientation))
}

/// The right way up, and shrunk to at most `side` pixels each way.
pub fn upright(bytes: &[u8], side: u32) -> Result<RgbaImage, PictureError> {
    let format = format_of(bytes).ok_or(PictureError::Unreadable("PNG or JPEG"))?;
    let (picture, orientation) = decode(bytes, format, MAX_SIDE)?;
    let mut picture = shrunk(picture, side);
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

pub(super) fn shrunk(picture: DynamicImage, side: u32) -> DynamicImage {
    let fits = picture.width().max(picture.height()) <= side;
    if fits { picture } else { picture.thumbnail(side, side) }
}

/// Without its transparent margins.
pub(super) fn cropped(picture: &RgbaImage) -> Result<RgbaImage, PictureError> {
    let opaque = picture.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] >= OPAQUE);
    let bounds = opaque
        .map(|(x, y, _)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = bounds.ok_or(PictureError::Clear)?;
    Ok(imageops::crop_imm(picture, left, top, right - left + 1, bottom - top + 1).to_image())
}

/// A file of its pixels alone, which does not say where or when it was taken.
pub fn encoded(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let written = match format {
        ImageFormat::Jpeg => JpegEncoder::new_with_quality(&mut bytes, 92).encode_image(picture),
        _ => picture.write_to(&mut bytes, ImageFormat::Png),
    };
    written.expect("memory takes every write");
    bytes.into_inner()
}
