//! Whether a file is one that a command wrote, and that nobody has changed since.
//!
//! A spreadsheet or a list of beats has no room for a signature, so each result leaves a receipt
//! instead: an empty file in the user's cache folder, named by the digest of what was written.

use crate::study::report::Report;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Enough of a file's start to tell its kind.
const HEAD_BYTES: u64 = 1024;
/// What a map and a report's page have near their start.
const MARKS: [&str; 2] = [r#"font-family="DejaVu Sans, Verdana"#, "<title>Beatcrawl"];

#[derive(PartialEq)]
pub struct Receipt(blake3::Hash);

impl Receipt {
    pub fn of(mut contents: impl Read) -> io::Result<Self> {
        let mut digest = blake3::Hasher::new();
        let mut block = vec![0; 1 << 16];
        loop {
            match contents.read(&mut block)? {
                0 => return Ok(Self(digest.finalize())),
                length => digest.update(&block[..length]),
            };
        }
    }

    /// A receipt that cannot be kept only makes the next command more careful.
    pub fn keep(&self) {
        if let Some(folder) = Self::folder() {
            let _ =
                fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(self.name())));
        }
    }

    fn is_kept(&self) -> bool {
        Self::folder().is_some_and(|folder| folder.join(self.name()).exists())
    }

    fn name(&self) -> String {
        self.0.to_hex().to_string()
    }

    fn folder() -> Option<PathBuf> {
        Some(directories::BaseDirs::new()?.cache_dir().join("beatcrawl").join("written"))
    }
}

pub enum Authorship {
    /// Replacing it loses nothing.
    Ours,
    /// It looks like a result, but was edited, or written on another machine or by release 0.1.0.
    Doubtful,
    Foreign,
}

impl Authorship {
    /// Of whatever is at `path`, where the result with the receipt `next` is to go.
    pub fn of(path: &Path, next: &Receipt) -> io::Result<Self> {
        let mut file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::Ours),
            other => other?,
        };
        let mut head = Vec::new();
        Read::take(&mut file, HEAD_BYTES).read_to_end(&mut head)?;
        let receipt = Receipt::of(head.as_slice().chain(file))?;
        Ok(if head.is_empty() || receipt == *next || receipt.is_kept() {
            Self::Ours
        } else if looks_like_a_result(&head) {
            Self::Doubtful
        } else {
            Self::Foreign
        })
    }
}

/// A render cannot be told from a song's master, so only its receipt speaks for it.
fn looks_like_a_result(head: &[u8]) -> bool {
    let has_at = |at: usize, bytes: &[u8]| head.get(at..).is_some_and(|it| it.starts_with(bytes));
    // A pack's first entry is dated 1 January 1980.
    let is_pack = has_at(0, b"PK") && has_at(10, b"\0\0\x21\0");
    let text = String::from_utf8_lossy(head);
    let is_map_or_page = text.starts_with('<') && MARKS.iter().any(|mark| text.contains(mark));
    is_pack || is_map_or_page || Report::is_sheet(head)
}
