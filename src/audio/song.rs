//! Song files: AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV and FLAC, told apart by content.
//!
//! Time in a song is seconds from the first frame that went into its encoder, so `first_beat_ms`
//! means the same in every format. A [`Stream`] decodes a song, and a [`Song`] holds one to play.

mod codec;
mod digest;
mod error;
mod excerpt;
mod packets;
mod resampler;
pub mod shipment;
mod stream;
mod tags;
#[cfg(test)]
pub(crate) mod tests;
mod waveform;

pub use digest::digest;
pub use error::SongError;
pub use excerpt::Excerpt;
pub use stream::Stream;
pub use tags::Tags;
pub use waveform::Waveform;

use super::Frame;
use crate::work::{self, Progress};
use shipment::{Parcel, Shipment};
use std::sync::Arc;

/// A song is held at the first of these rates at which it has no more than [`MOST_FRAMES`].
const RATES: [u32; 4] = [48_000, 44_100, 32_000, 24_000];
/// 120 MB, which a tablet can spare.
const MOST_FRAMES: f64 = 30e6;
const FULL_SCALE: f32 = 32768.0;

/// A song that is ready to play.
pub struct Song {
    rate: u32,
    length: usize,
    /// Empty if they were shipped.
    frames: Vec<[i16; 2]>,
    shipment: Option<Shipment>,
}

impl Song {
    /// Decodes a song for the sequencer. In a browser its frames go to the sound's own thread, so
    /// read a song through a [`Stream`].
    pub async fn prepare(stream: Stream, progress: &Progress) -> Self {
        Self::fill(stream, cfg!(target_arch = "wasm32"), progress).await
    }

    /// Decodes a song here and now.
    pub fn decode(file: Arc<[u8]>) -> Result<Self, SongError> {
        Ok(work::finish(Self::fill(Stream::open(file)?, false, &Progress::default())))
    }

    pub(super) async fn fill(stream: Stream, is_shipped: bool, progress: &Progress) -> Self {
        let (seconds, own_rate) = (stream.seconds(), stream.rate());
        let rate = held_rate(own_rate, seconds);
        let mut stream = stream.at_rate(rate);
        let length = (seconds * f64::from(rate)).round() as usize;
        let mut song = match is_shipped.then(|| Shipment::begin(rate, length)) {
            None => Self::empty(rate, length),
            shipment => Self { rate, length, frames: Vec::new(), shipment },
        };
        while let Some(block) = stream.next_block() {
            let round = |sample: f32| (sample * FULL_SCALE + 0.5f32.copysign(sample)) as i16;
            let frames = block.iter().map(|&[left, right]| [round(left), round(right)]);
            match &song.shipment {
                Some(shipment) => shipment.send(Parcel::Frames(frames.collect())),
                None => song.extend(frames),
            }
            progress.reach(stream.share_done()).await;
        }
        song
    }

    /// A song of `length` frames, which are yet to be added.
    pub(super) fn empty(rate: u32, length: usize) -> Self {
        Self { rate, length, frames: Vec::with_capacity(length), shipment: None }
    }

    pub(super) fn extend(&mut self, frames: impl Iterator<Item = [i16; 2]>) {
        // Rounding may give a frame too many, for which the whole song would be moved.
        self.frames.extend(frames.take(self.length - self.frames.len()));
    }

    pub(super) fn shipment(&self) -> Option<&Shipment> {
        self.shipment.as_ref()
    }

    pub(super) fn rate(&self) -> u32 {
        self.rate
    }

    pub fn seconds(&self) -> f64 {
        self.length as f64 / f64::from(self.rate)
    }

    /// The left and right samples at any time, which are silent outside the song.
    pub fn frame_at(&self, seconds: f64) -> Frame {
        let position = seconds * f64::from(self.rate);
        if !(0.0..self.frames.len() as f64).contains(&position) {
            return [0.0; 2];
        }
        let index = position as usize;
        let at = |index: usize| {
            let [left, right] = self.frames.get(index).copied().unwrap_or_default();
            [f32::from(left) / FULL_SCALE, f32::from(right) / FULL_SCALE]
        };
        let around = [at(index.wrapping_sub(1)), at(index), at(index + 1), at(index + 2)];
        between(around, (position - index as f64) as f32)
    }
}

fn held_rate(own_rate: u32, seconds: f64) -> u32 {
    let rates = RATES.map(|rate| rate.min(own_rate));
    let fits = |&rate: &u32| seconds * f64::from(rate) <= MOST_FRAMES;
    rates.into_iter().find(fits).expect("the longest song fits at the lowest rate")
}

/// The Catmull-Rom curve through four frames, `t` of the way from the second to the third.
pub(super) fn between([a, b, c, d]: [Frame; 4], t: f32) -> Frame {
    let curve = |a: f32, b: f32, c: f32, d: f32| {
        let cubic = 3.0 * (b - c) + d - a;
        let square = 2.0 * a - 5.0 * b + 4.0 * c - d;
        b + 0.5 * t * (c - a + t * (square + t * cubic))
    };
    [curve(a[0], b[0], c[0], d[0]), curve(a[1], b[1], c[1], d[1])]
}
