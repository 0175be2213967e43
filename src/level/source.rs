//! What a level was read from, kept for replays, for packs, and to point at its lines.

use super::Room;
use super::diagnostic::{Diagnostic, Page, Problem, Severity, offset_in};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A level made in code has the default: no text and no files.
#[derive(Clone, Default)]
pub struct Source {
    /// The file's name without its folders, which a shared replay or pack must not give away.
    pub name: String,
    pub text: Arc<str>,
    /// Which level this is a revision of.
    pub id: Option<String>,
    /// The files that the level names.
    pub files: BTreeMap<String, Arc<[u8]>>,
    /// The one among them that lists its beats.
    pub beats_file: Option<String>,
    /// Where those files were found on disk, which may not be how the level spells them.
    pub found_at: Vec<PathBuf>,
    /// For a level of a set: the set's name, a slash, and its own path within the set.
    pub in_set: Option<String>,
    /// What the reader had to say of a level that it accepted.
    pub warnings: Vec<Diagnostic>,
    /// The file as messages name it.
    pub(super) shown_path: String,
    pub(super) pack_path: Option<String>,
    pub(super) rooms: Arc<BTreeMap<Room, Range<usize>>>,
    pub(super) music: Option<Range<usize>>,
}

impl Source {
    pub(super) fn new(path: &str, text: &str) -> Self {
        let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
        Self { name: name.into(), text: text.into(), shown_path: path.into(), ..Self::default() }
    }

    /// The path that it was opened by. A level in a pack has the pack's.
    pub fn path(&self) -> &str {
        self.pack_path.as_deref().unwrap_or(&self.shown_path)
    }

    /// How messages name one of its files.
    pub(super) fn shown_beside(&self, file: &str) -> String {
        Path::new(&self.shown_path).with_file_name(file).display().to_string()
    }

    /// The name of a level that gives none.
    pub(super) fn title(&self) -> String {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default();
        stem.to_string_lossy().replace(char::is_control, " ")
    }

    /// Where `part`, a slice of the text, lies in it.
    pub(super) fn span_of(&self, part: &str) -> Range<usize> {
        let start = offset_in(&self.text, part);
        start..start + part.len()
    }

    /// The bytes of the text that filled `room`. Every use of a phrase leads to the same ones.
    pub fn room_span(&self, room: Room) -> Option<Range<usize>> {
        self.rooms.get(&room).cloned()
    }

    /// A message that shows the line of `room`, or names only the file if that room is not listed.
    pub fn message(
        &self,
        severity: Severity,
        room: Option<Room>,
        cause: &str,
        mend: &str,
    ) -> Diagnostic {
        self.message_at(severity, room.and_then(|room| self.rooms.get(&room)), cause, mend)
    }

    /// A message that shows the line of `music`.
    pub fn music_message(&self, severity: Severity, cause: &str, mend: &str) -> Diagnostic {
        self.message_at(severity, self.music.as_ref(), cause, mend)
    }

    fn message_at(
        &self,
        severity: Severity,
        span: Option<&Range<usize>>,
        cause: &str,
        mend: &str,
    ) -> Diagnostic {
        match span.and_then(|span| self.text.get(span.clone())) {
            Some(at) => Page::new(&self.shown_path, &self.text)
                .render(severity, &Problem::new(at, cause, mend)),
            None => Diagnostic::about_file(severity, &self.shown_path, cause, mend),
        }
    }
}
