//! What `check` would say of a draft, in stages, so that the next keystroke can cut it short.

use super::places::Places;
use super::timeline::Timeline;
use super::{Draft, Files};
use crate::checking::{self, Review};
use crate::level::{self, Diagnostic, FileError, Level, LevelError, Music, Severity};
use crate::profile::Settings;
use crate::solving::solver::Solution;
use crate::work::Progress;
use serde::Serialize;
use std::sync::Arc;

/// A diagnostic as the editor shows it.
#[derive(Debug, Serialize)]
pub struct Remark {
    pub is_error: bool,
    pub cause: String,
    pub mend: String,
    /// `None` if it is about the whole level, or another file.
    pub span: Option<[usize; 2]>,
}

pub struct Report {
    pub remarks: Vec<Remark>,
    /// Of a level that reads. The remarks need not wait until it is laid out.
    solved: Option<(Readable, Settings, Option<Solution>)>,
}

impl Report {
    pub fn timeline(self) -> Option<Timeline> {
        let (Readable { level, song_seconds }, settings, solution) = self.solved?;
        Some(Timeline::of(&level, &settings, solution, song_seconds))
    }
}

/// A level that reads, and whose song can be played.
pub struct Readable {
    level: Arc<Level>,
    song_seconds: Option<f64>,
}

#[derive(Default)]
pub struct Checker {
    /// The last song that served, its first beat and its length, which takes a pass over it.
    measured: Option<(Arc<[u8]>, f64, Option<f64>)>,
    /// The draft's files, and those that its level was last read to. A photograph takes long to
    /// shrink, and the small one reads the same.
    files: (Files, Files),
}

impl Checker {
    pub fn read(&mut self, draft: &Draft) -> Result<Readable, Box<Report>> {
        let refuse = |diagnostics| {
            let remarks = remarks(&draft.name, &draft.text, diagnostics);
            Report { remarks, solved: None }
        };
        let level = self.level(draft).map_err(|error| refuse(error.diagnostics))?;
        let song_seconds = self.song_seconds(&level).map_err(|error| refuse(vec![*error]))?;
        Ok(Readable { level: level.into(), song_seconds })
    }

    fn level(&mut self, draft: &Draft) -> Result<Level, LevelError> {
        let places = |files: &Files| {
            Vec::from_iter(files.iter().map(|(name, bytes)| (name.clone(), bytes.as_ptr())))
        };
        if places(&self.files.0) != places(&draft.files) {
            self.files = (draft.files.clone(), draft.files.clone());
        }
        let level = level::from_files(&draft.name, draft.text.as_bytes(), &self.files.1)?;
        for (name, bytes) in &level.source.files {
            // A copy of a copy would fade.
            if self.files.1.get(name).map(Arc::as_ptr) == self.files.0.get(name).map(Arc::as_ptr) {
                self.files.1.insert(name.clone(), bytes.clone());
            }
        }
        Ok(level)
    }

    fn song_seconds(&mut self, level: &Level) -> Result<Option<f64>, Box<Diagnostic>> {
        let Music::Song { ref bytes, first_beat_ms, .. } = level.music else { return Ok(None) };
        if let Some((song, first_beat, seconds)) = &self.measured
            && Arc::ptr_eq(song, bytes)
            && *first_beat == first_beat_ms
        {
            return Ok(*seconds);
        }
        let seconds = checking::song::seconds(level)?;
        self.measured = Some((bytes.clone(), first_beat_ms, seconds));
        Ok(seconds)
    }
}

impl Readable {
    pub async fn report(self, settings: Settings, progress: &Progress) -> Report {
        let Review { solved, mut diagnostics, .. } =
            Review::of(&self.level, &settings, progress).await;
        let past_the_end = |seconds| checking::song::gate_past_the_end(&self.level, seconds);
        diagnostics.extend(self.song_seconds.and_then(past_the_end));
        let source = &self.level.source;
        let remarks = remarks(&source.name, &source.text, diagnostics);
        Report { remarks, solved: Some((self, settings, solved.ok())) }
    }
}

fn remarks(own_path: &str, text: &str, diagnostics: Vec<Diagnostic>) -> Vec<Remark> {
    let places = Places::new(text);
    let remark = |it: Diagnostic| {
        let is_own = it.path == own_path;
        Remark {
            is_error: it.severity == Severity::Error,
            span: it.span.as_ref().filter(|_| is_own).map(|span| places.span(span)),
            cause: if is_own { it.cause } else { format!("{}: {}", it.place(), it.cause) },
            mend: match it.mend == FileError::LeftBehind.mend() {
                true => "choose Add files, or check how its name is spelt".into(),
                false => it.mend,
            },
        }
    };
    diagnostics.into_iter().map(remark).collect()
}
