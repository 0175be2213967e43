//! Reads a song file into packets, each with its place in time. Nothing here decodes them.
//!
//! A file may be several recordings joined end to end. Lengths come from the packets that are
//! there, since a header may be wrong or missing.

mod container;
mod mp4;
mod mpeg;
mod source;
mod wav;

use super::codec::Codec;
use super::error::SongError;
use std::ops::Range;
use std::sync::Arc;
use symphonia::core::packet::Packet;

pub enum Piece {
    /// The packets that follow are of a new recording.
    Recording(Codec),
    /// `span` is the frames that it holds, less any padding after the recording's end. Those
    /// before 0 are the encoder's delay. A gap between spans is sound that was lost to damage.
    Packet { packet: Packet, span: Range<i64> },
}

pub type Pieces = Box<dyn Iterator<Item = Result<Piece, SongError>> + Send>;

/// Tells formats apart by content.
pub fn read(file: Arc<[u8]>) -> Result<Pieces, SongError> {
    if crate::level::is_archive(&file) {
        return Err(SongError::UnknownFormat);
    }
    let mut start = 0;
    while let Some(length) = mpeg::id3_length(&file[start..]) {
        start += length;
    }
    let content = &file[start..];
    let is_container = match content {
        [b'O', b'g', b'g', b'S', ..] | [b'f', b'L', b'a', b'C', ..] => true,
        _ => mp4::is_mp4(content) || wav::is_wav(content) && !wav::holds_mp3(content),
    };
    if !is_container && let Some(pieces) = mpeg::read(file.clone()) {
        return Ok(Box::new(pieces));
    }
    // Most large files have something in them that looks like the start of a song.
    let looks_like_a_song = is_container || matches!(content, [0xff, 0xe0..0xfe, ..]);
    match container::Container::open(source::Source::new(file, start)) {
        Ok(container) => Ok(Box::new(container)),
        Err(_) if !looks_like_a_song => Err(SongError::UnknownFormat),
        Err(error) => Err(error),
    }
}

/// The frames that an AAC encoder put before the sound, for a file that does not say. FFmpeg and
/// FAAC sign their first packet. Otherwise it is Apple's figure, which is within 64 of Android's.
fn usual_aac_delay(first_packet: &[u8]) -> i64 {
    let is_signed = first_packet.windows(4).take(32).any(|word| word == b"Lavc" || word == b"faac");
    if is_signed { 1024 } else { 2112 }
}

const AAC_PACKET_FRAMES: i64 = 1024;
