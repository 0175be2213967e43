//! From a tree of values to a [`Level`], finding every problem of meaning on the way.
//!
//! Each function reads one thing, and gives `None` only after it has reported why. Its caller
//! reads everything else before it gives up, so one mistake neither hides another nor causes one.

mod artwork;
mod built_in;
mod context;
mod corridor;
mod fields;
mod file;
mod form;
mod kinds;
mod list;
mod music;
mod palette;
mod pattern;
mod placing;
mod rooms;
mod tempo;
mod theme;
mod values;
mod vault;
mod veils;
mod vocabulary;
mod world;

use super::diagnostic::{LevelError, MAX_SHOWN, Page, Problem};
use super::model::DEFAULT_BAR;
use super::syntax::{self, Node};
use super::{Level, MAX_ROOM, Music, Room, Severity, Source};
use crate::beat::BAR_RANGE;
use artwork::Gallery;
pub use built_in::builtin_kinds;
use context::Context;
pub use file::Folder;
pub use form::Form;
use tempo::Beats;
use unic_langid::LanguageIdentifier;
pub use vocabulary::{Vocabulary, vocabulary};

const FIELDS: &[&str] = &[
    "id",
    "name",
    "author",
    "description",
    "language",
    "bpm",
    "tempo_changes",
    "beats_per_bar",
    "steps_per_beat",
    "swing",
    "start",
    "budget",
    "damage_cost",
    "music",
    "palette",
    "enemies",
    "phrases",
    "sign",
    "rooms",
    "dark",
    "hush",
];
const MAX_NAME: usize = 100;
const MAX_DESCRIPTION: usize = 1_000;
const MAX_BUDGET: u32 = 10_000_000;
const MAX_DAMAGE_COST: u32 = 10_000;

/// Reads the text of `source`, and fills in the rest of it.
pub fn read(source: Source, folder: &mut Folder) -> Result<Level, LevelError> {
    let (path, text) = (source.shown_path.clone(), source.text.clone());
    read_with(&path, &text, |reader, root| reader.level(root, source, folder))
}

fn read_with<'a, T>(
    path: &str,
    text: &'a str,
    read: impl FnOnce(&mut Reader<'a>, &Node<'a>) -> Option<T>,
) -> Result<T, LevelError> {
    let root = syntax::parse(text).map_err(|slip| LevelError::new(path, text, vec![slip]))?;
    let mut reader = Reader::default();
    match (read(&mut reader, &root), reader.in_beats_file) {
        (Some(value), None) if reader.problems.is_empty() => Ok(value),
        (_, None) => Err(LevelError::new(path, text, reader.problems)),
        (_, Some(beats)) if reader.problems.is_empty() => Err(beats),
        (_, Some(beats)) => Err(LevelError::new(path, text, reader.problems).and(beats)),
    }
}

#[derive(Default)]
struct Reader<'a> {
    problems: Vec<Problem<'a>>,
    warnings: Vec<Problem<'a>>,
    in_beats_file: Option<LevelError>,
}

impl<'a> Reader<'a> {
    fn report(&mut self, at: &'a str, cause: impl Into<String>, mend: impl Into<String>) {
        if self.keep_reading().is_some() {
            self.problems.push(Problem::new(at, cause, mend));
        }
    }

    /// Notes what is worth an author's knowing, in a level that plays all the same.
    fn warn(&mut self, at: &'a str, cause: impl Into<String>, mend: impl Into<String>) {
        if self.warnings.len() < MAX_SHOWN {
            self.warnings.push(Problem::new(at, cause, mend));
        }
    }

    /// Reports a problem that leaves nothing to give.
    fn refuse<T>(
        &mut self,
        at: &'a str,
        cause: impl Into<String>,
        mend: impl Into<String>,
    ) -> Option<T> {
        self.report(at, cause, mend);
        None
    }

    /// `None` once there are more problems than will be shown.
    fn keep_reading(&self) -> Option<()> {
        (self.problems.len() <= MAX_SHOWN).then_some(())
    }

    fn level(&mut self, root: &Node<'a>, mut source: Source, folder: &mut Folder) -> Option<Level> {
        let fields = self.fields(root, "a level", FIELDS)?;
        let mut text = |name, limit| self.text(fields.get(name)?, name, limit);
        source.id = text("id", MAX_NAME).filter(|id| !id.is_empty());
        let name = text("name", MAX_NAME).filter(|name| !name.is_empty());
        let author = text("author", MAX_NAME);
        let description = text("description", MAX_DESCRIPTION);
        let language = fields.get("language").and_then(|node| self.language(node));
        let division = self.division(&fields);
        let beats_per_bar =
            self.optional_whole(&fields, "beats_per_bar", BAR_RANGE).unwrap_or(DEFAULT_BAR);
        let start = Room(self.optional_whole(&fields, "start", 0..=MAX_ROOM.0 - 1).unwrap_or(0));
        let budget = self.optional_whole(&fields, "budget", 0..=MAX_BUDGET);
        let damage_cost = self.optional_whole(&fields, "damage_cost", 0..=MAX_DAMAGE_COST);
        let (music, beats) = match fields.get("music") {
            Some(node) => self.music(node, beats_per_bar, &mut source, folder),
            None => (Some(Music::default()), Beats::Unlisted),
        };
        let tempo = self.tempo(&fields, beats);
        let usual = music.as_ref().map(Music::palette).unwrap_or_default();
        let palette = fields.get("palette").and_then(|it| self.palette(it, usual)).unwrap_or(usual);
        let mut gallery = Gallery::default();
        let picture =
            &mut |it: &mut Self, node: &Node<'a>| gallery.read(it, node, &mut source, folder);
        let kinds =
            fields.get("enemies").and_then(|node| self.kinds(node, picture)).unwrap_or_default();
        let mut context = Context { kinds, palette, source: &mut source, folder, vaults: 0 };
        let (rooms, veils) = self.corridor(&fields, start, &mut context)?;
        let (plain, music) = (Level::plain(tempo?, rooms), music?);
        let (page, warnings) = (Page::new(&source.shown_path, &source.text), &mut self.warnings);
        source.warnings = page.render_all(Severity::Warning, warnings);
        Some(Level {
            name: name.unwrap_or_else(|| source.title()),
            author: author.unwrap_or_default(),
            description: description.unwrap_or_default(),
            beats_per_bar: plain.tempo.bars(beats_per_bar).usual(),
            language,
            division: division?,
            veils,
            start,
            budget: budget.map_or(plain.budget, i64::from),
            damage_cost: damage_cost.map_or(plain.damage_cost, i64::from),
            palette,
            music,
            source,
            ..plain
        })
    }

    fn language(&mut self, node: &Node<'a>) -> Option<LanguageIdentifier> {
        const EXAMPLE: &str = r#""pl" or "pt-BR""#;
        let code = self.name(node, EXAMPLE)?.parse::<LanguageIdentifier>().ok();
        // The standard keeps longer codes in reserve, so a name such as `Polish` would pass.
        let code = code.filter(|code| code.language.as_str().len() <= 3);
        code.or_else(|| self.expected(node, "a language's code", EXAMPLE))
    }
}
