//! The game's own fonts. DejaVu covers accented Latin, Greek, Cyrillic, Hebrew and Arabic.

use bevy::prelude::*;
use bevy::text::FontCx;
use std::sync::LazyLock;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<FontCx>();
    for bytes in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
        fonts.collection.register_fonts(Font::from_bytes(bytes.to_vec()).data, None);
    }
}

/// Whether both faces of the menus have it, or it is nothing to be seen.
pub fn has_letter(letter: char) -> bool {
    static IS_MAPPED: LazyLock<Box<dyn Fn(char) -> bool + Send + Sync>> = LazyLock::new(|| {
        let mut fonts = FontCx::default();
        let maps = [dejavu::sans::regular(), dejavu::sans::bold()].map(|bytes| {
            let added =
                fonts.collection.register_fonts(Font::from_bytes(bytes.to_vec()).data, None);
            added[0].1[0].charmap_index().charmap(bytes).expect("a font has a map of its letters")
        });
        Box::new(move |letter| maps.iter().all(|it| it.map(letter).is_some_and(|glyph| glyph != 0)))
    });
    let sets_direction = matches!(letter, '\u{61c}' | '\u{2066}'..='\u{2069}');
    letter.is_ascii() || letter.is_control() || sets_direction || IS_MAPPED(letter)
}

#[cfg(test)]
mod tests {
    use super::has_letter;

    #[test]
    fn the_font_has_the_scripts_that_it_is_said_to_and_no_japanese() {
        assert!("Łźß Ґїє Ωά שלום مرحبا\u{200f}\u{202f}".chars().all(has_letter));
        assert!(!"さ桜한ไ".chars().any(has_letter));
    }
}
