//! MP3 and bare AAC (ADTS), which are packets one after another with nothing around them.
//!
//! Symphonia's readers stop at a length that they guessed, take a picture in a tag for sound, and
//! close up the hole that damage leaves, which puts the rest of the song off its beat.

mod header;

use super::{Piece, usual_aac_delay};
use crate::audio::song::codec::Codec;
use crate::audio::song::error::SongError;
use header::{Header, Summary};
use std::ops::Range;
use std::sync::Arc;
use symphonia::core::packet::Packet;

/// The frames by which LAME (576) and then any decoder (529) delay an MP3.
const USUAL_MP3_DELAY: i64 = 576 + 529;
/// A file with no packet in this many bytes is of another format.
const SEARCH_BYTES: usize = 1 << 20;
/// This many headers in a row are no accident.
const CONVINCING: usize = 4;

/// `None` if the file has no such packets.
pub fn read(file: Arc<[u8]>) -> Option<impl Iterator<Item = Result<Piece, SongError>>> {
    let recordings = Some(recordings(&file)).filter(|found| !found.is_empty())?;
    Some(recordings.into_iter().flat_map(move |recording| recording.pieces(file.clone())))
}

/// The length of the ID3v2 tag that `bytes` start with.
pub fn id3_length(bytes: &[u8]) -> Option<usize> {
    let &[b'I', b'D', b'3', 2..=4, _, _, a, b, c, d, ..] = bytes else { return None };
    let body = [a, b, c, d].iter().fold(0, |sum, &bits| sum << 7 | usize::from(bits & 0x7f));
    Some(bytes.len().min(10 + body))
}

struct Recording {
    first: Header,
    summary: Summary,
    /// Where each packet is in the file, and how many were lost just before it.
    packets: Vec<(Range<usize>, usize)>,
    bytes: usize,
}

fn recordings(file: &[u8]) -> Vec<Recording> {
    let mut found: Vec<Recording> = Vec::new();
    let (mut at, mut unread, mut is_tag) = (0, 0, false);
    while at < file.len() && !(found.is_empty() && unread > SEARCH_BYTES) {
        let rest = &file[at..];
        let goes_on = |header: &Header| found.last().is_some_and(|it| it.first.is_like(header));
        let header = Header::of(rest);
        let Some(header) = header.filter(|it| unread == 0 && goes_on(it) || is_convincing(rest))
        else {
            let id3 = id3_length(rest);
            let other_tags: [&[u8]; 3] = [b"TAG", b"APETAGEX", b"LYRICSBEGIN"];
            is_tag |=
                id3.is_some() || unread == 0 && other_tags.iter().any(|t| rest.starts_with(t));
            at += id3.unwrap_or(1);
            unread += 1;
            continue;
        };
        let summary = header.summary(&rest[..header.length]);
        if summary.is_some() || !goes_on(&header) {
            let summary = summary.unwrap_or_default();
            found.push(Recording { first: header, summary, packets: Vec::new(), bytes: 0 });
        }
        if let Some(recording) = found.last_mut().filter(|_| summary.is_none()) {
            let damaged = if is_tag { 0 } else { unread };
            recording.add(at + header.body..at + header.length, damaged);
        }
        (at, unread, is_tag) = (at + header.length, 0, false);
    }
    found
}

fn is_convincing(mut bytes: &[u8]) -> bool {
    let Some(first) = Header::of(bytes) else { return false };
    (0..CONVINCING).all(|index| match Header::of(bytes) {
        Some(next) if next.is_like(&first) => {
            bytes = &bytes[next.length..];
            true
        }
        _ => index > 1 && bytes.is_empty(),
    })
}

impl Recording {
    /// Adds a packet that follows `damaged` bytes which could not be read.
    fn add(&mut self, packet: Range<usize>, damaged: usize) {
        let lost = damaged as f64 * self.packets.len() as f64 / self.bytes.max(1) as f64;
        // The damage most likely began inside the packet before, which would then be a loud noise.
        if let Some((before, _)) = self.packets.last_mut().filter(|_| lost >= 0.5) {
            before.end = before.start;
        }
        self.bytes += self.first.body + packet.len();
        self.packets.push((packet, lost.round() as usize));
    }

    /// Packets differ in size, so the number lost is a guess, which a stated total may correct.
    fn count_packets(&mut self) -> usize {
        let mut count = self.packets.iter().map(|(_, lost)| 1 + lost).sum();
        if let Some(stated) = self.summary.packets
            && let Some((_, lost)) = self.packets.iter_mut().max_by_key(|(_, lost)| *lost)
            && *lost > 0
            && stated.abs_diff(count) <= *lost
        {
            (*lost, count) = (*lost + stated - count, stated);
        }
        count
    }

    fn pieces(mut self, file: Arc<[u8]>) -> impl Iterator<Item = Result<Piece, SongError>> {
        let (count, frames) = (self.count_packets(), self.first.frames);
        let delay = match self.packets.first() {
            Some((first, _)) if self.first.is_aac() => usual_aac_delay(&file[first.clone()]),
            _ => self.summary.delay.unwrap_or(USUAL_MP3_DELAY),
        };
        let padding = if self.summary.packets == Some(count) { self.summary.padding } else { 0 };
        let end = count as i64 * frames - delay - padding;
        let mut next = -delay;
        let packets = self.packets.into_iter().map(move |(bytes, lost)| {
            let start = next + lost as i64 * frames;
            next = start + frames;
            let packet = Packet::new(0, 0.into(), (frames as u64).into(), &file[bytes]);
            Ok(Piece::Packet { packet, span: start.min(end)..next.min(end) })
        });
        let codec = std::iter::once_with(move || Codec::new(self.first.sound()));
        codec.map(|codec| codec.map(Piece::Recording)).chain(packets)
    }
}
