//! The file behind `play --log`.

use crate::beat::Sample;
use crate::recording::log::{LogWriter, written_ms};
use crate::rules::Judgement;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

pub struct Log {
    path: PathBuf,
    /// The first error stops the writing, and stays for the shell to tell.
    writer: io::Result<LogWriter<File>>,
    rows: Vec<(Judgement, &'static str, Sample)>,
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

    /// `frame` is when the frame that judged the press began.
    pub fn write(&mut self, judgement: Judgement, stamped: &'static str, frame: Sample) {
        self.rows.push((judgement, stamped, frame));
        if let Ok(writer) = &mut self.writer
            && let Err(error) = writer.write(&judgement, stamped, Some(written_ms(frame)))
        {
            self.writer = Err(error);
        }
    }

    /// Takes back all but the first `rows`.
    pub fn keep(&mut self, rows: usize) {
        if rows < self.rows.len() {
            let old = std::mem::replace(self, Self::create(self.path.clone()));
            for &(judgement, stamped, frame) in &old.rows[..rows] {
                self.write(judgement, stamped, frame);
            }
        }
    }

    pub fn trouble(&self) -> Option<String> {
        let error = self.writer.as_ref().err()?;
        Some(format!("The log {} could not be written: {error}", self.path.display()))
    }
}

fn open(path: &Path) -> io::Result<LogWriter<File>> {
    LogWriter::new(File::create(path)?)
}
