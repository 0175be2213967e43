//! The colours that mean something. They are the same in every zone, and each goes with a shape
//! or a word, so none has to be told from another by hue.

use crate::level::Colour;
use crate::level::palette::{Palette, Scenery};
use crate::profile::settings::FocusColour;
use bevy::color::{Mix, Srgba};

pub const TEXT: Srgba = hex(0xfffaf0);
/// Captions and hints.
pub const QUIET: Srgba = hex(0xd4cfe0);
/// A step on which to go.
pub const SAFE: Srgba = hex(0x8cf7c9);
/// A step that hurts.
pub const DANGER: Srgba = hex(0xff8a78);
/// Gems, stars and perfect hits.
pub const GOLD: Srgba = hex(0xffd75e);
pub const SPRING: Srgba = hex(0x86d4ff);
pub const HERO: Srgba = hex(0xfff4dc);
pub const SCARF: Srgba = hex(0x38d6c4);
/// A step on which a press does nothing, and a prize not won.
pub const IDLE: Srgba = hex(0xa5a1b8);
/// The ground of a dark stretch.
pub const NIGHT: Srgba = hex(0x030208);
/// The ground of a hush, where it is lightest.
pub const MIST: Srgba = hex(0x1f2d48);
/// Outlines, pupils, and text on a bright ground.
pub const DARK: Srgba = hex(0x0a0812);

pub const fn hex(rgb: u32) -> Srgba {
    let [_, red, green, blue] = rgb.to_be_bytes();
    of(Colour([red, green, blue]))
}

pub const fn of(Colour([red, green, blue]): Colour) -> Srgba {
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

/// An enemy's colour, lightened as far as it takes to stand out from any zone, since an author
/// may choose any colour at all.
pub fn legible(colour: Colour, high_contrast: bool) -> Srgba {
    of(colour.lightened_to(if high_contrast { 0.33 } else { Colour::LEGIBLE }))
}

/// What matters in the simple view. Each is as pure as it can be and still be read on black with
/// any colour vision.
pub fn focus(colour: FocusColour, high_contrast: bool) -> Srgba {
    let colour = Colour(match colour {
        FocusColour::Yellow => [0xff, 0xe6, 0x00],
        FocusColour::Red => [0xff, 0x56, 0x4e],
        FocusColour::Green => [0x30, 0xf0, 0x50],
        FocusColour::Blue => [0x40, 0xa0, 0xff],
        FocusColour::Pink => [0xff, 0x68, 0xd0],
        FocusColour::White => [0xff, 0xff, 0xff],
    });
    if high_contrast { legible(colour, true) } else { of(colour) }
}

/// A palette, ready to paint with.
#[derive(Clone, Copy)]
pub struct Tones {
    pub sky: Srgba,
    pub haze: Srgba,
    pub wall: Srgba,
    pub stone: Srgba,
    pub shade: Srgba,
    pub light: Srgba,
    pub accent: Srgba,
    /// Behind an item, a gauge or a plot.
    pub plate: Srgba,
    /// Behind a marker that is within its window.
    pub window: Srgba,
}

impl Tones {
    /// Every ground is black.
    pub fn simple(focus: Srgba) -> Self {
        let (plate, window) = (Srgba::BLACK, Srgba::BLACK);
        Self { light: focus, accent: focus, plate, window, ..Palette::high_contrast().into() }
    }
}

impl From<&Palette> for Tones {
    fn from(palette: &Palette) -> Self {
        let plate = of(palette.shade).to(of(palette.stone), 0.38);
        Self {
            sky: of(palette.sky),
            haze: of(palette.haze),
            wall: of(palette.wall),
            stone: of(palette.stone),
            shade: of(palette.shade),
            light: of(palette.light),
            accent: of(palette.accent),
            plate,
            window: if palette.scenery == Scenery::Bare { plate } else { of(palette.stone) },
        }
    }
}

/// Short ways to mix paint.
pub trait Tint: Sized {
    fn to(self, other: Srgba, share: f32) -> Srgba;

    fn lit(self, share: f32) -> Srgba {
        self.to(Srgba::WHITE, share)
    }

    fn dim(self, share: f32) -> Srgba {
        self.to(DARK, share)
    }

    /// Multiplies its opacity.
    fn faded(self, opacity: f32) -> Srgba;
}

impl Tint for Srgba {
    fn to(self, other: Srgba, share: f32) -> Srgba {
        self.mix(&other, share)
    }

    fn faded(self, opacity: f32) -> Srgba {
        Srgba { alpha: self.alpha * opacity.clamp(0.0, 1.0), ..self }
    }
}
