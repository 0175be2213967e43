//! Plays sound slower or faster at its own pitch, as it is asked for.
//!
//! Only [`Stretcher::new`] allocates, so the rest may run on the audio thread.

use super::Frame;
use super::song::between;
use timestretch::{
    Parameters, PreparedSession, ProcessStatus, RatioConstraint, SessionConfig, StreamSession,
    TempoRate,
};

/// The library's first sound is not yet steady, so it starts this much before it is heard.
const LEAD_SECONDS: f64 = 0.1;
/// At half speed the library's attacks are from 0 to 7 ms late, and less so nearer full speed.
/// Reading ahead by half of that keeps them within 4 ms either way.
const ATTACK_LAG_SECONDS: f64 = 0.0035;
/// Frames are taken from the library this many at a time.
const BATCH: usize = 64;
/// Until this many frames are ready, each batch does one step of the work, which spreads it
/// evenly over the device's buffers.
const AHEAD: usize = 4096;

pub struct Stretcher {
    session: StreamSession,
    speed: f64,
    rate: f64,
    /// The source's time at the session's first frame.
    origin: f64,
    batch: [Frame; BATCH],
    /// How many stretched frames have passed into `recent`.
    taken: usize,
    recent: [Frame; 4],
}

impl Stretcher {
    /// Gets ready to play `source`, a frame for any time in seconds, from the time `from`.
    /// `None` for a speed that is out of the library's range.
    pub fn new(speed: f64, rate: u32, from: f64, source: impl Fn(f64) -> Frame) -> Option<Self> {
        // The library works at these rates.
        let rate = if rate == 44_100 { rate } else { 48_000 };
        let config = SessionConfig {
            source_sample_rate: rate,
            output_sample_rate: rate,
            parameters: Parameters {
                // Or the speed is rounded, and the song drifts. The pitch moves by up to 3 cents.
                constraint: RatioConstraint::PreserveDuration,
                ..Parameters::keylock(TempoRate::new(speed).ok()?)
            },
            ..SessionConfig::default()
        };
        let mut stretcher = Self {
            session: PreparedSession::new(config).ok()?.activate(),
            speed,
            rate: rate.into(),
            origin: from - LEAD_SECONDS,
            batch: [[0.0; 2]; BATCH],
            taken: 0,
            recent: [[0.0; 2]; 4],
        };
        stretcher.frame_at(from, source);
        Some(stretcher)
    }

    /// The stretched sound at the moment when it plays the source's time `seconds`, which must
    /// not go back.
    pub fn frame_at(&mut self, seconds: f64, source: impl Fn(f64) -> Frame) -> Frame {
        let lag = ATTACK_LAG_SECONDS * (1.0 / self.speed - 1.0);
        let position = (((seconds - self.origin) / self.speed + lag) * self.rate).max(0.0);
        while self.taken < position as usize + 3 {
            if self.taken.is_multiple_of(BATCH) && self.fill_batch(&source).is_none() {
                return [0.0; 2];
            }
            let [_, a, b, c] = self.recent;
            self.recent = [a, b, c, self.batch[self.taken % BATCH]];
            self.taken += 1;
        }
        between(self.recent, position.fract() as f32)
    }

    fn fill_batch(&mut self, source: &impl Fn(f64) -> Frame) -> Option<()> {
        if self.session.output_ready() < AHEAD {
            self.step(source)?;
        }
        while self.session.output_ready() < BATCH {
            self.step(source)?;
        }
        let stamp = self.session.read_output(self.batch.as_flattened_mut()).ok()?;
        self.session.acknowledge(stamp.consumed(stamp.frames).ok()?).ok().map(drop)
    }

    fn step(&mut self, source: &impl Fn(f64) -> Frame) -> Option<()> {
        loop {
            match self.session.advance(1).status {
                ProcessStatus::Priming | ProcessStatus::Progress => return Some(()),
                ProcessStatus::NeedSource => {}
                _ => return None,
            }
            let request = self.session.source_request()?;
            let frames: [Frame; BATCH] = std::array::from_fn(|index| {
                source(self.origin + (request.start_frame + index as u64) as f64 / self.rate)
            });
            let frames = &frames[..request.frames.min(BATCH)];
            self.session.supply(request, frames.as_flattened()).ok()?;
        }
    }
}
