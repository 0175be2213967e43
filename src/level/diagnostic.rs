//! Messages for authors, in the manner of a compiler: the cause, the line, and how to mend it.

use super::Room;
use annotate_snippets::{AnnotationKind, Group, Origin, Renderer, Snippet};
use std::fmt;
use std::ops::Range;
use std::path::Path;

/// The most problems that one error shows.
pub const MAX_SHOWN: usize = 100;
/// Bytes of a long line that are shown on each side of a problem.
const CONTEXT: usize = 100;
const MAX_QUOTED: usize = 40;

/// One error or warning: whole for a terminal, and in its parts for an editor.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub cause: String,
    pub mend: String,
    /// The file, as messages name it.
    pub path: String,
    /// From 1.
    pub line: Option<usize>,
    /// In bytes of the file's text.
    pub span: Option<Range<usize>>,
    pub message: String,
}

impl Diagnostic {
    /// One that points at no line.
    pub(super) fn about_file(severity: Severity, path: &str, cause: &str, mend: &str) -> Self {
        let message = render(titled(severity, cause).element(Origin::path(path)), mend);
        let (cause, mend, path) = (cause.into(), mend.into(), path.into());
        Self { severity, cause, mend, path, line: None, span: None, message }
    }

    /// The file's name, and the line if it has one.
    pub fn place(&self) -> String {
        let line = self.line.map(|line| format!(", line {line}"));
        file_name(&self.path) + &line.unwrap_or_default()
    }
}

/// Why a level was refused: its first syntax error, or else every problem of meaning.
#[derive(Clone, Debug, thiserror::Error)]
pub struct LevelError {
    /// At least one.
    pub diagnostics: Vec<Diagnostic>,
    has_more: bool,
    summary: String,
}

impl LevelError {
    /// The file, and the cause and mend of its first problem, on one line for a player.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// A problem with a file as a whole.
    pub(super) fn of_file(path: &str, cause: &str, mend: &str) -> Self {
        Self::of(vec![Diagnostic::about_file(Severity::Error, path, cause, mend)], false)
    }

    /// For a problem with the level in the pack at `path`.
    pub(super) fn in_pack(self, path: &str) -> Self {
        Self { summary: format!("{}: {}", file_name(path), self.summary), ..self }
    }

    /// With the problems of another file after its own.
    pub(super) fn and(mut self, other: Self) -> Self {
        self.diagnostics.extend(other.diagnostics);
        self
    }

    /// `problems` has at least one.
    pub(super) fn new(path: &str, text: &str, mut problems: Vec<Problem>) -> Self {
        let shown = Page::new(path, text).render_all(Severity::Error, &mut problems);
        Self::of(shown, problems.len() > MAX_SHOWN)
    }

    fn of(diagnostics: Vec<Diagnostic>, has_more: bool) -> Self {
        let summary = diagnostics.first().map(|it| summarise(&it.place(), &it.cause, &it.mend));
        Self { summary: summary.unwrap_or_default(), diagnostics, has_more }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(
            &Vec::from_iter(self.diagnostics.iter().map(|it| &*it.message)).join("\n\n"),
        )?;
        if self.has_more {
            write!(out, "\n\nerror: there are more problems; mend these {MAX_SHOWN} first")?;
        }
        Ok(())
    }
}

fn file_name(path: &str) -> String {
    let name = Path::new(path).file_name().map_or(path.into(), |name| name.to_string_lossy());
    name.replace(char::is_control, " ")
}

/// Two sentences, with quotes where a terminal has backticks, which a voice would read out.
fn summarise(place: &str, cause: &str, mend: &str) -> String {
    let (first, rest) = mend.split_at(mend.ceil_char_boundary(1));
    let stop = if mend.ends_with('?') { "" } else { "." };
    format!("{place}: {cause}. {}{rest}{stop}", first.to_uppercase()).replace('`', "\"")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

pub struct Problem<'a> {
    /// The part of the file to point at.
    at: &'a str,
    cause: String,
    mend: String,
}

impl<'a> Problem<'a> {
    pub fn new(at: &'a str, cause: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { at, cause: cause.into(), mend: mend.into() }
    }

    /// A list of rooms does not show their numbers, so the message must.
    pub fn set_room(&mut self, room: Room) {
        self.cause += &format!(" (room {room})");
    }
}

/// Where `part`, a slice of `text`, starts.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The author's own words in a message: short, and with nothing that a terminal would obey.
pub fn quote(words: &str) -> String {
    let shown: String = words.chars().take(MAX_QUOTED).collect();
    let more = if shown.len() < words.len() { "…" } else { "" };
    format!("`{}{more}`", shown.replace(char::is_control, " "))
}

/// A file's text, with a place in it that only moves on, so that many problems cost one pass.
pub struct Page<'a> {
    path: &'a str,
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Page<'a> {
    pub fn new(path: &'a str, text: &'a str) -> Self {
        Self { path, text, offset: 0, line: 1, column: 1 }
    }

    /// The first [`MAX_SHOWN`] in the text.
    pub fn render_all(mut self, severity: Severity, problems: &mut [Problem]) -> Vec<Diagnostic> {
        problems.sort_by_key(|problem| offset_in(self.text, problem.at));
        problems.iter().take(MAX_SHOWN).map(|it| self.render(severity, it)).collect()
    }

    pub fn render(&mut self, severity: Severity, problem: &Problem) -> Diagnostic {
        let text = self.text;
        let start = offset_in(text, problem.at);
        self.move_to(start);
        let before = &text[text.floor_char_boundary(start.saturating_sub(CONTEXT))..start];
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = &text[start..text.floor_char_boundary(start + CONTEXT)];
        let after = after.split('\n').next().unwrap_or_default();
        let marked = before.len()..before.len() + problem.at.len().min(after.len());
        let snippet = Snippet::source([before, after].concat())
            .path(self.path)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(marked));
        let message = render(titled(severity, &problem.cause).element(snippet), &problem.mend);
        // The renderer counts columns from where a long line was cut.
        let place = |column: usize| format!(":{}:{column}\n", self.line);
        Diagnostic {
            severity,
            cause: problem.cause.clone(),
            mend: problem.mend.clone(),
            path: self.path.into(),
            line: Some(self.line),
            span: Some(start..start + problem.at.len()),
            message: message.replacen(&place(1 + before.chars().count()), &place(self.column), 1),
        }
    }

    fn move_to(&mut self, offset: usize) {
        let passed = &self.text[self.offset..offset];
        self.offset = offset;
        self.line += passed.matches('\n').count();
        self.column = match passed.rsplit_once('\n') {
            Some((_, this_line)) => 1 + this_line.chars().count(),
            None => self.column + passed.chars().count(),
        };
    }
}

fn titled(severity: Severity, cause: &str) -> Group<'_> {
    let level = match severity {
        Severity::Error => annotate_snippets::Level::ERROR,
        Severity::Warning => annotate_snippets::Level::WARNING,
    };
    Group::with_title(level.primary_title(cause))
}

fn render<'a>(group: Group<'a>, mend: &'a str) -> String {
    Renderer::plain().render(&[group.element(annotate_snippets::Level::HELP.message(mend))])
}
