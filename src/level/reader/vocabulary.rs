//! Every word that the reader knows, from its own tables, for an editor to offer.

use super::form::Form;
use super::{FIELDS, kinds, list, music, palette, pattern, rooms, theme};
use crate::level::palette::Palette;
use crate::level::theme::Theme;
use crate::level::voice::Voice;
use crate::level::{Shape, builtin_kinds};

#[derive(Debug, serde::Serialize)]
pub struct Vocabulary {
    pub level_fields: &'static [&'static str],
    /// Of an entry of `enemies`.
    pub kind_fields: &'static [&'static str],
    pub palette_fields: Vec<&'static str>,
    pub rooms: Vec<Form>,
    /// What else may stand in a list of rooms.
    pub arrangements: Vec<Form>,
    pub music: Vec<Form>,
    /// Of a pattern that is written as a list.
    pub steps: Vec<&'static str>,
    /// The built-in ones, as with themes and palettes.
    pub kinds: Vec<&'static str>,
    pub shapes: Vec<&'static str>,
    pub voices: Vec<&'static str>,
    pub sceneries: Vec<&'static str>,
    pub instruments: Vec<&'static str>,
    pub themes: Vec<&'static str>,
    pub palettes: Vec<&'static str>,
}

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        level_fields: FIELDS,
        kind_fields: kinds::FIELDS,
        palette_fields: palette::fields(),
        rooms: keys(rooms::TYPES),
        arrangements: keys(list::ARRANGEMENTS),
        music: keys(music::SORTS),
        steps: keys(pattern::STEPS),
        kinds: builtin_kinds().keys().map(String::as_str).collect(),
        shapes: keys(Shape::ALL),
        voices: keys(Voice::ALL),
        sceneries: keys(palette::SCENERIES),
        instruments: keys(theme::INSTRUMENTS),
        themes: Theme::all().iter().map(|theme| &*theme.name).collect(),
        palettes: Palette::all().iter().map(|palette| palette.name).collect(),
    }
}

fn keys<K: Copy, V>(table: &[(K, V)]) -> Vec<K> {
    table.iter().map(|(key, _)| *key).collect()
}
