//! The colours and scenery of a dungeon. Each file of `assets/palettes/` is a built-in one.
//!
//! A palette colours only the dungeon. Whatever means something (the player, shields, verdicts)
//! has the same colour everywhere, so every tone that lies behind those must be dark.

use super::Colour;

/// Each has a palette and a theme of its name.
pub const ZONES: [&str; 5] = ["cellar", "grotto", "forge", "belfry", "throne"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// Empty for a level's own.
    pub name: &'static str,
    pub scenery: Scenery,
    /// The distance, high up.
    pub sky: Colour,
    /// The distance, low down.
    pub haze: Colour,
    pub wall: Colour,
    /// Arches, pillars and the floor's slabs.
    pub stone: Colour,
    /// Under the floor, and behind text.
    pub shade: Colour,
    /// Torches and whatever else glows.
    pub light: Colour,
    /// Titles and the highlight.
    pub accent: Colour,
}

/// What is seen through the arches.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumCount,
    strum::VariantArray,
    strum::VariantNames,
)]
pub enum Scenery {
    Barrels,
    Crystals,
    Furnaces,
    Bells,
    Banners,
    /// Nothing but the floor.
    Bare,
}

/// Gives the nearest colour that keeps the game readable.
type Tamer = fn(Colour) -> Colour;

impl Palette {
    /// Stands in for every palette under the `high_contrast` setting.
    pub fn high_contrast() -> &'static Self {
        const BLACK: Colour = Colour([0; 3]);
        &Self {
            name: "high-contrast",
            scenery: Scenery::Bare,
            sky: BLACK,
            haze: BLACK,
            wall: BLACK,
            stone: Colour([0x1e; 3]),
            shade: BLACK,
            light: Colour([0xff; 3]),
            accent: Colour([0xff, 0xff, 0]),
        }
    }

    /// Each colour under its field's name. Within the limits that go with them, text stands 4.5 to
    /// 1 above its ground and shapes 3 to 1, and passing arches make no flash.
    pub(super) fn tones(&mut self) -> [(&'static str, &mut Colour, Tamer); 7] {
        let ground: Tamer = |it| it.darkened_to(0.05);
        [
            ("sky", &mut self.sky, ground),
            ("haze", &mut self.haze, ground),
            ("wall", &mut self.wall, ground),
            ("stone", &mut self.stone, |it| it.darkened_to(0.07)),
            ("shade", &mut self.shade, |it| it.darkened_to(0.015)),
            ("light", &mut self.light, |it| it.lightened_to(Colour::LEGIBLE)),
            ("accent", &mut self.accent, |it| it.lightened_to(0.34)),
        ]
    }
}
