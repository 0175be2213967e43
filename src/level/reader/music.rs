//! What a level sounds and looks like: its music and its palette.

use super::Reader;
use super::file::{Folder, Purpose};
use crate::level::files::COMPRESS;
use crate::level::named::named;
use crate::level::palette::Palette;
use crate::level::syntax::Node;
use crate::level::theme::Theme;
use crate::level::{Music, Source};

const MAX_FIRST_BEAT_MS: f64 = 20.0 * 60_000.0;
const SONG: Purpose = Purpose { noun: "song", example: "\"song.ogg\"", if_too_large: COMPRESS };

#[derive(Clone, Copy, strum::VariantArray, strum::VariantNames)]
enum Sort {
    Click,
    Theme,
    Song,
}

impl<'a> Reader<'a> {
    pub(super) fn music(
        &mut self,
        node: &Node<'a>,
        source: &mut Source,
        folder: &mut Folder,
    ) -> Option<Music> {
        source.music = Some(source.span_of(node.at));
        let example = r#"Click, Theme("cellar") or Song(file: "song.ogg")"#;
        match self.tagged(node, "type of music", &named::<Sort, 3>(), example)? {
            Sort::Click => self.fields(node, "the click", &[]).map(|_| Music::Click),
            Sort::Theme => {
                let name = self.argument(node, r#"Theme("cellar")"#)?;
                let themes: Vec<_> =
                    Theme::all().iter().map(|theme| (&*theme.name, theme)).collect();
                self.choice(name, "theme", &themes).map(Music::Theme)
            }
            Sort::Song => self.song(node, source, folder),
        }
    }

    fn song(&mut self, node: &Node<'a>, source: &mut Source, folder: &mut Folder) -> Option<Music> {
        let fields = self.fields(node, "a song", &["file", "first_beat_ms"])?;
        let first_beat_ms = fields
            .get("first_beat_ms")
            .and_then(|node| self.number(node, "first_beat_ms", 0.0..=MAX_FIRST_BEAT_MS));
        let node = self.required(&fields, "file", SONG.example)?;
        let (file, Some(bytes)) = self.file(node, &SONG, folder)? else {
            return Some(Music::Click);
        };
        source.files.insert(file.clone(), bytes.clone());
        Some(Music::Song { file, bytes, first_beat_ms: first_beat_ms.unwrap_or(0.0) })
    }

    pub(super) fn palette(&mut self, node: &Node<'a>) -> Option<&'static str> {
        let names = Palette::all().iter().map(|palette| (&*palette.name, &*palette.name));
        self.choice(node, "palette", &names.collect::<Vec<_>>())
    }
}
