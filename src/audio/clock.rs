//! Which moment of the stream is heard at which moment of the system's clock.
//!
//! Every buffer gives one noisy reading of the *lag* between the two. A median of the latest
//! readings steadies it and follows a device that runs fast or slow. An underrun changes the
//! lag at a stroke, and a median would be slow to believe that, so a few readings that
//! agree on a new lag start a new stretch at once.

use crate::statistics::median;
use std::collections::VecDeque;

const MEDIAN_SECONDS: f64 = 0.7;
/// Readings in a row that must be off to the same side, and by how much, to be a slip.
const SLIP_READINGS: usize = 3;
pub(super) const SLIP_SECONDS: f64 = 0.004;
/// Presses are placed within a frame or two, so older stretches are not needed.
const STRETCHES: usize = 16;

/// Sound that played without a slip.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// Where in the stream it starts.
    pub from: f64,
    pub lag: f64,
}

/// All times are seconds: the stream's from its first frame, the system's from any fixed moment.
#[derive(Default)]
pub(super) struct Clock {
    stretches: VecDeque<Stretch>,
    /// Place in the stream and lag, in the latest stretch.
    readings: VecDeque<(f64, f64)>,
    /// Readings that disagree with it, too few as yet to be a slip.
    strays: Vec<(f64, f64)>,
    written: f64,
}

impl Clock {
    /// Notes that the stream from `from` to `to` starts to be heard at `heard`. Returns the size
    /// of the slip that this shows, if it shows one.
    pub fn observe(&mut self, from: f64, to: f64, heard: f64) -> Option<f64> {
        let lag = heard - from;
        let Some(current) = self.stretches.back().copied() else {
            self.stretches.push_back(Stretch { from, lag });
            self.accept([(from, lag)], to);
            return None;
        };
        let off = lag - current.lag;
        if off.abs() < SLIP_SECONDS {
            self.strays.clear();
            self.accept([(from, lag)], to);
            return None;
        }
        self.strays.retain(|&(_, stray)| (stray > current.lag) == (off > 0.0));
        self.strays.push((from, lag));
        if self.strays.len() < SLIP_READINGS {
            return None;
        }
        if self.stretches.len() == STRETCHES {
            self.stretches.pop_front();
        }
        self.stretches.push_back(Stretch { from: self.strays[0].0, lag });
        self.readings.clear();
        let strays = std::mem::take(&mut self.strays);
        self.accept(strays, to);
        Some(off.abs())
    }

    /// The place in the stream that is heard at `at`. It waits where the sound ran out.
    pub fn position(&self, at: f64) -> Option<f64> {
        let begun = self.stretches.iter().rposition(|stretch| stretch.from + stretch.lag <= at);
        let index = begun.unwrap_or(0);
        let end = self.stretches.get(index + 1).map_or(self.written, |next| next.from);
        Some((at - self.stretches.get(index)?.lag).min(end))
    }

    pub fn latest_stretch(&self) -> Option<Stretch> {
        self.stretches.back().copied()
    }

    /// Whether the sound had run out by `at`, in a slip that is yet to be confirmed.
    pub fn is_starved(&self, at: f64) -> bool {
        self.stretches.back().is_some_and(|stretch| at - stretch.lag > self.written)
    }

    fn accept(&mut self, readings: impl IntoIterator<Item = (f64, f64)>, written: f64) {
        self.written = written;
        self.readings.extend(readings);
        while self.readings.len() > 1 && self.readings[0].0 < written - MEDIAN_SECONDS {
            self.readings.pop_front();
        }
        let lags = Vec::from_iter(self.readings.iter().map(|&(_, lag)| lag));
        if let (Some(stretch), Some(lag)) = (self.stretches.back_mut(), median(&lags)) {
            stretch.lag = lag;
        }
    }
}
