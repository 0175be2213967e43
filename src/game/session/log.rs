//! The file behind `play --log`.

use crate::beat::Sample;
use crate::recording::log::{LogWriter, noted, written_ms};
use crate::recording::take::Take;
use crate::rules::Judgement;
use crate::text::{self, text};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

pub struct Log {
    path: PathBuf,
    /// The first error stops the writing, and stays for the shell to tell.
    writer: io::Result<LogWriter<File>>,
    rows: Vec<(Judgement, &'static str, Sample, String)>,
}

impl Log {
    pub fn create(path: PathBuf) -> Self {
        Self { writer: open(&path), path, rows: Vec::new() }
    }

    /// A free name beside `first`, for another log: one log holds one run.
    pub fn successor(first: &Path, mark: &str) -> PathBuf {
        let stem = first.file_stem().unwrap_or_default().to_string_lossy();
        let extension = first
            .extension()
            .map(|text| format!(".{}", text.to_string_lossy()))
            .unwrap_or_default();
        let mut names =
            (2..).map(|attempt| first.with_file_name(format!("{stem}-{mark}{attempt}{extension}")));
        names.find(|path| !path.exists()).expect("there is no end of names")
    }

    /// Brings the log up to `take`, which may have been rewound. `frame` is when this frame began.
    pub fn follow(&mut self, take: &Take, stamped: &'static str, frame: Sample) {
        let judged = take.run().judgements().count();
        self.keep(judged);
        if judged > self.rows.len() {
            for (&judgement, notes) in noted(take).skip(self.rows.len()) {
                self.add(judgement, stamped, frame, notes);
            }
        }
    }

    fn add(&mut self, judgement: Judgement, stamped: &'static str, frame: Sample, notes: String) {
        if let Ok(writer) = &mut self.writer
            && let Err(error) = writer.write(&judgement, stamped, Some(written_ms(frame)), &notes)
        {
            self.writer = Err(error);
        }
        self.rows.push((judgement, stamped, frame, notes));
    }

    /// Takes back all but the first `rows`.
    fn keep(&mut self, rows: usize) {
        if rows < self.rows.len() {
            let old = std::mem::replace(self, Self::create(self.path.clone()));
            for (judgement, stamped, frame, notes) in old.rows.into_iter().take(rows) {
                self.add(judgement, stamped, frame, notes);
            }
        }
    }

    pub fn trouble(&self) -> Option<String> {
        let error = self.writer.as_ref().err()?;
        let path = self.path.display().to_string();
        Some(text!("log-unwritten", path = path, cause = text::in_english(&error)))
    }
}

fn open(path: &Path) -> io::Result<LogWriter<File>> {
    LogWriter::new(File::create(path)?)
}
