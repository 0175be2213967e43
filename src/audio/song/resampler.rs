//! Changes a recording's sample rate, and leaves every sound at its time.

use crate::audio::Frame;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler as _, WindowFunction};

const CHUNK_FRAMES: usize = 2048;

pub struct Resampler {
    filter: Fft<f32>,
    /// Frames that do not yet fill a chunk.
    waiting: Vec<Frame>,
    chunk: Vec<Frame>,
    /// Frames of the filter's own delay that are still to be dropped.
    delay: usize,
    taken: u64,
    given: u64,
}

impl Resampler {
    pub fn new(from: u32, to: u32) -> Self {
        let window = WindowFunction::BlackmanHarris2;
        let filter = Fft::new_custom(
            from as usize,
            to as usize,
            CHUNK_FRAMES,
            1,
            2,
            window,
            FixedSync::Both,
        )
        .expect("neither rate is 0");
        let (chunk, delay) = (vec![[0.0; 2]; filter.output_frames_max()], filter.output_delay());
        Self { filter, waiting: Vec::new(), chunk, delay, taken: 0, given: 0 }
    }

    /// Adds to `out` as much as is ready.
    pub fn take(&mut self, frames: &[Frame], out: &mut Vec<Frame>) {
        self.taken += frames.len() as u64;
        self.waiting.extend_from_slice(frames);
        let (length, room) = (self.filter.input_frames_next(), self.chunk.len());
        for frames in self.waiting.chunks_exact(length) {
            let from = InterleavedSlice::new(frames.as_flattened(), 2, length);
            let to = InterleavedSlice::new_mut(self.chunk.as_flattened_mut(), 2, room);
            let (from, mut to) = from.ok().zip(to.ok()).expect("they are as long as they say");
            let done = self.filter.process_into_buffer(&from, &mut to, None);
            let (_, made) = done.expect("the filter chose the lengths");
            let dropped = self.delay.min(made);
            self.delay -= dropped;
            self.given += (made - dropped) as u64;
            out.extend_from_slice(&self.chunk[dropped..made]);
        }
        self.waiting.drain(..self.waiting.len() / length * length);
    }

    /// Adds the rest to `out`.
    pub fn finish(mut self, out: &mut Vec<Frame>) {
        let whole = (self.taken as f64 * self.filter.resample_ratio()).round() as u64;
        let end = out.len() + whole.saturating_sub(self.given) as usize;
        while out.len() < end {
            self.take(&[[0.0; 2]; CHUNK_FRAMES], out);
        }
        out.truncate(end);
    }
}
