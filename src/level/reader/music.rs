//! A level's music.

use super::Reader;
use super::file::{Folder, Purpose};
use super::form::{Form, by_name};
use super::tempo::Beats;
use super::theme::THEME;
use crate::beat::BeatList;
use crate::level::files::COMPRESS;
use crate::level::syntax::Node;
use crate::level::{Music, Source};

const MAX_FIRST_BEAT_MS: f64 = 1000.0 * BeatList::LATEST_SECONDS;
const SONG: Purpose = Purpose { noun: "song", example: "\"song.ogg\"", if_too_large: COMPRESS };
const SONG_FIELDS: &[&str] = &["file", "first_beat_ms", "beats", "click"];

pub const SORTS: &[(Form, Sort)] = &[
    (Form { name: "Click", fields: &[], example: "Click" }, Sort::Click),
    (THEME, Sort::Theme),
    (Form { name: "Song", fields: SONG_FIELDS, example: r#"Song(file: "song.ogg")"# }, Sort::Song),
];

#[derive(Clone, Copy)]
pub enum Sort {
    Click,
    Theme,
    Song,
}

impl<'a> Reader<'a> {
    pub(super) fn music(
        &mut self,
        node: &Node<'a>,
        beats_per_bar: u32,
        source: &mut Source,
        folder: &mut Folder,
    ) -> (Option<Music>, Beats) {
        source.music = Some(source.span_of(node.at));
        let example = r#"Click, Theme("cellar") or Song(file: "song.ogg")"#;
        let sorts = Vec::from_iter(by_name(SORTS));
        let music = match self.tagged(node, "type of music", &sorts, example) {
            Some(Sort::Click) => self.fields(node, "the click", &[]).map(|_| Music::Click),
            Some(Sort::Theme) => self.theme(node).map(Music::Theme),
            Some(Sort::Song) => return self.song(node, beats_per_bar, source, folder),
            None => None,
        };
        (music, Beats::Unlisted)
    }

    fn song(
        &mut self,
        node: &Node<'a>,
        beats_per_bar: u32,
        source: &mut Source,
        folder: &mut Folder,
    ) -> (Option<Music>, Beats) {
        let Some(fields) = self.fields(node, "a song", SONG_FIELDS) else {
            return (None, Beats::Unlisted);
        };
        let beats = match fields.get("beats") {
            Some(node) => {
                self.refuse_beside_beats(&fields, "first_beat_ms");
                let list = self.beat_list(node, beats_per_bar, source, folder);
                list.map_or(Beats::Refused, Beats::Listed)
            }
            None if fields.is_misspelt("beats") => Beats::Refused,
            None => Beats::Unlisted,
        };
        let first_beat_ms = match (&beats, fields.get("first_beat_ms")) {
            (Beats::Listed(list), _) => Some(list.first_beat_ms()),
            (_, Some(node)) => self.number(node, "first_beat_ms", 0.0..=MAX_FIRST_BEAT_MS),
            (_, None) => None,
        };
        let click = fields.get("click").and_then(|node| self.flag(node)).unwrap_or(false);
        let named = self.required(&fields, "file", SONG.example);
        let music = named.and_then(|node| self.file(node, &SONG, folder)).map(|(file, bytes)| {
            let Some(bytes) = bytes else { return Music::Click };
            source.files.insert(file.clone(), bytes.clone());
            Music::Song { file, bytes, first_beat_ms: first_beat_ms.unwrap_or(0.0), click }
        });
        (music, beats)
    }
}
