//! Decodes a song a block at a time, so that it is never all in memory.

use super::codec::Codec;
use super::error::{MAX_MINUTES, SongError};
use super::packets::{self, Piece, Pieces};
use super::resampler::Resampler;
use crate::audio::Frame;
use std::iter::Peekable;
use std::sync::Arc;

/// Few enough to decode in a millisecond or two.
const BLOCK_FRAMES: usize = 8192;
/// A file is damaged if none of its first packets, this many, can be decoded.
const TRIAL_PACKETS: usize = 500;

/// A song's frames from first to last, with the encoder's delay and padding taken off. Damage in
/// the middle becomes silence, so that what follows keeps to the beat.
pub struct Stream {
    pieces: Peekable<Pieces>,
    recording: Option<Recording>,
    rate: u32,
    seconds: f64,
    given: usize,
    block: Vec<Frame>,
}

impl Stream {
    /// Reads the file through without decoding it, and refuses it if it cannot be played.
    pub fn open(file: Arc<[u8]>) -> Result<Self, SongError> {
        let (seconds, rate) = measure(packets::read(file.clone())?)?;
        let pieces = packets::read(file)?.peekable();
        Ok(Self { pieces, recording: None, rate, seconds, given: 0, block: Vec::new() })
    }

    /// Has the frames resampled to `rate`. Call it before the first block is taken.
    pub fn at_rate(self, rate: u32) -> Self {
        Self { rate, ..self }
    }

    /// Frames in a second: the file's own rate, or its highest.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// The whole song's length.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        (self.seconds_given() / self.seconds).min(1.0) as f32
    }

    /// The next frames, of which there are usually a few thousand. Mono is in both channels.
    pub fn next_block(&mut self) -> Option<&[Frame]> {
        self.fill_block(true);
        Some(&self.block[..]).filter(|block| !block.is_empty())
    }

    /// Goes on to about `seconds` without decoding. The next few packets may not sound right.
    pub fn skip_to(&mut self, seconds: f64) {
        while self.seconds_given() < seconds && self.pieces.peek().is_some() {
            self.fill_block(false);
        }
    }

    fn seconds_given(&self) -> f64 {
        self.given as f64 / f64::from(self.rate)
    }

    fn fill_block(&mut self, is_heard: bool) {
        self.block.clear();
        while self.block.len() < BLOCK_FRAMES {
            let packet = self.pieces.next_if(|piece| matches!(piece, Ok(Piece::Packet { .. })));
            if let (Some(Ok(Piece::Packet { packet, span })), Some(recording)) =
                (packet, &mut self.recording)
            {
                recording.decoded.clear();
                if span.start > recording.next {
                    recording.codec.forget();
                }
                if is_heard {
                    recording.codec.decode(&packet, &mut recording.decoded);
                }
                recording.place(span.start, span.end, &mut self.block);
                continue;
            }
            if let Some(resampler) = self.recording.take().and_then(|ended| ended.resampler) {
                resampler.finish(&mut self.block);
            }
            let Some(Ok(Piece::Recording(codec))) = self.pieces.next() else { break };
            let resampler =
                (codec.rate != self.rate).then(|| Resampler::new(codec.rate, self.rate));
            self.recording = Some(Recording { codec, resampler, decoded: Vec::new(), next: 0 });
        }
        self.given += self.block.len();
    }
}

struct Recording {
    codec: Codec,
    resampler: Option<Resampler>,
    /// The last packet's frames.
    decoded: Vec<Frame>,
    /// The first frame that has not been given.
    next: i64,
}

impl Recording {
    /// Adds to `out` all frames up to `end`. Those of the last packet begin at `start`.
    fn place(&mut self, start: i64, end: i64, out: &mut Vec<Frame>) {
        if end <= self.next {
            return;
        }
        self.decoded.resize((end - start) as usize, [0.0; 2]);
        if start > self.next {
            self.decoded.splice(..0, (self.next..start).map(|_| [0.0; 2]));
        }
        let frames = &self.decoded[(self.next - start).max(0) as usize..];
        match &mut self.resampler {
            Some(resampler) => resampler.take(frames, out),
            None => out.extend_from_slice(frames),
        }
        self.next = end;
    }
}

/// The song's seconds, and its highest rate.
fn measure(pieces: Pieces) -> Result<(f64, u32), SongError> {
    let (mut seconds, mut earlier_seconds, mut rate) = (0.0, 0.0, 0);
    let (mut codec, mut decoded, mut tried) = (None, Vec::new(), 0);
    for piece in pieces {
        match (piece?, &mut codec) {
            (Piece::Recording(next), _) => {
                (earlier_seconds, rate) = (seconds, next.rate.max(rate));
                codec = Some(next);
            }
            (Piece::Packet { packet, span }, Some(codec)) => {
                seconds =
                    f64::max(seconds, earlier_seconds + span.end as f64 / f64::from(codec.rate));
                if seconds > f64::from(MAX_MINUTES * 60) {
                    return Err(SongError::TooLong);
                }
                if decoded.is_empty() && tried < TRIAL_PACKETS {
                    codec.decode(&packet, &mut decoded);
                    tried += 1;
                }
            }
            (Piece::Packet { .. }, None) => unreachable!("a recording comes before its packets"),
        }
    }
    match (seconds > 0.0, decoded.is_empty()) {
        (false, _) => Err(SongError::Empty),
        (true, true) => Err(SongError::Damaged),
        (true, false) => Ok((seconds, rate)),
    }
}
