//! Gives Symphonia a file with its header corrected, without copying it.

use super::wav;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;
use symphonia::core::io::MediaSource;

/// A file from after its ID3 tags.
#[derive(Clone)]
struct Untagged(Arc<[u8]>, usize);

impl AsRef<[u8]> for Untagged {
    fn as_ref(&self) -> &[u8] {
        &self.0[self.1..]
    }
}

#[derive(Clone)]
pub struct Source {
    cursor: io::Cursor<Untagged>,
    corrections: Vec<wav::Correction>,
}

impl Source {
    /// The container starts `start` bytes in.
    pub fn new(file: Arc<[u8]>, start: usize) -> Self {
        let corrections = wav::corrections(&file[start..]);
        Self { cursor: io::Cursor::new(Untagged(file, start)), corrections }
    }

    /// As they are in the file.
    pub fn bytes(&self) -> &[u8] {
        self.cursor.get_ref().as_ref()
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let from = self.cursor.position() as usize;
        let length = self.cursor.read(buffer)?;
        for (at, byte) in self.corrections.iter().flat_map(|&(at, bytes)| (at..).zip(bytes)) {
            if let Some(slot) = buffer[..length].get_mut(at.wrapping_sub(from)) {
                *slot = byte;
            }
        }
        Ok(length)
    }
}

impl Seek for Source {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.cursor.seek(to)
    }
}

impl MediaSource for Source {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        self.cursor.byte_len()
    }
}
