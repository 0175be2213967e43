//! A second way to the sequencer, for a thread that cannot wait for the frame.

use super::Command;
use super::clock::{SLIP_SECONDS, Stretch};
use rtrb::Producer;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use web_time::Instant;

/// What both ends of a link share with such threads. The device's end takes no lock.
pub(super) struct Wire {
    commands: Mutex<Producer<Command>>,
    epoch: Instant,
    /// Of the latest buffer, as the bits of seconds: its lag from `epoch`, and where it ends.
    lag: AtomicU64,
    written: AtomicU64,
}

impl Wire {
    pub fn new(commands: Producer<Command>) -> Self {
        let (lag, written) = Default::default();
        Self { commands: commands.into(), epoch: Instant::now(), lag, written }
    }

    /// Notes that the stream from `from` to `to` starts to be heard at `heard`.
    pub fn observe(&self, from: f64, to: f64, heard: Instant) {
        self.lag.store((seconds_between(self.epoch, heard) - from).to_bits(), Relaxed);
        self.written.store(to.to_bits(), Relaxed);
    }
}

/// The [`super::Speaker`]'s clock as it stood at one frame, and a way to sound something at once.
#[derive(Clone)]
pub struct Hotline {
    pub(super) wire: Arc<Wire>,
    /// Its lag is from `epoch`.
    pub(super) stretch: Stretch,
    pub(super) epoch: Instant,
    pub(super) delay: f64,
    /// The time of the music less that of the stream.
    pub(super) anchor: f64,
    pub(super) excuses_until: Option<Instant>,
}

impl Hotline {
    /// As [`super::Speaker::heard_at`], but `None` if the sound may have slipped since that frame.
    pub fn heard_at(&self, at: Instant) -> Option<f64> {
        let read = |bits: &AtomicU64| f64::from_bits(bits.load(Relaxed));
        let lag = read(&self.wire.lag) + seconds_between(self.epoch, self.wire.epoch);
        let played = seconds_between(self.epoch, at) - self.stretch.lag;
        let is_steady = (lag - self.stretch.lag).abs() < SLIP_SECONDS
            && (self.stretch.from + self.delay..=read(&self.wire.written)).contains(&played);
        is_steady.then_some(played - self.delay + self.anchor)
    }

    pub fn excuses(&self, at: Instant) -> bool {
        self.excuses_until.is_some_and(|until| at < until)
    }

    /// It is dropped if the device has stopped listening.
    pub fn send(&self, command: Command) {
        let _ = self.wire.commands.lock().expect("a push does not panic").push(command);
    }
}

fn seconds_between(from: Instant, to: Instant) -> f64 {
    to.saturating_duration_since(from).as_secs_f64()
        - from.saturating_duration_since(to).as_secs_f64()
}
