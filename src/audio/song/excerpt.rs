//! A few seconds by which to know a song.

use super::{SongError, Stream};
use crate::audio::Frame;
use crate::work::Progress;
use std::sync::Arc;

/// By this share of a song, its introduction is usually over.
const START_SHARE: f64 = 0.3;
/// Time for a decoder that starts in the middle to settle.
const SETTLE_SECONDS: f64 = 0.3;
const FADE_SECONDS: f32 = 0.2;

pub struct Excerpt {
    pub rate: u32,
    pub frames: Vec<Frame>,
}

impl Excerpt {
    /// Decodes only `seconds` of the song, faded in and out.
    pub async fn of(file: Arc<[u8]>, seconds: f64, progress: &Progress) -> Result<Self, SongError> {
        let mut stream = Stream::open(file)?;
        let start = (stream.seconds() * START_SHARE).min(stream.seconds() - seconds);
        stream.skip_to(start - SETTLE_SECONDS);
        let rate = stream.rate();
        let count = |seconds: f64| (seconds * f64::from(rate)) as usize;
        let unsettled = count(start.min(SETTLE_SECONDS));
        let (mut frames, wanted) = (Vec::new(), unsettled + count(seconds));
        while frames.len() < wanted
            && let Some(block) = stream.next_block()
        {
            frames.extend_from_slice(block);
            progress.reach(frames.len() as f32 / wanted as f32).await;
        }
        frames.truncate(wanted);
        frames.drain(..unsettled.min(frames.len()));
        let length = frames.len();
        for (index, frame) in frames.iter_mut().enumerate() {
            let gain = index.min(length - 1 - index) as f32 / (FADE_SECONDS * rate as f32);
            *frame = frame.map(|sample| sample * gain.min(1.0));
        }
        Ok(Self { rate, frames })
    }
}
