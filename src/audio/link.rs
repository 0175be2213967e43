//! The two ends of an open sound stream, joined by lock-free rings.

#[cfg(any(target_arch = "wasm32", test))]
pub mod distant;

use super::{Backing, Command, Frame, Mix, Score, Sequencer};
use rtrb::{Consumer, Producer, RingBuffer};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use web_time::Instant;

/// Reports of ten seconds, should the game stall that long.
const REPORTS: usize = 4096;
const COMMANDS: usize = 512;

/// What the audio thread says of one buffer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    /// When its first frame will be heard.
    pub heard: Instant,
    /// How much sound the stream had been given before it, and with it.
    pub from_seconds: f64,
    pub to_seconds: f64,
    /// [`Sequencer::position`] at its first frame.
    pub position: Option<(u32, f64)>,
}

/// What the audio thread is done with, and must not free.
#[expect(dead_code, reason = "it is only carried away and dropped")]
pub(super) enum Finished {
    Score(Box<Score>),
    Song(Backing),
}

/// The game's end.
pub struct Link {
    pub(super) commands: Producer<Command>,
    pub(super) reports: Consumer<Report>,
    pub(super) finished: Consumer<Finished>,
    /// Set by the game, and cleared by the device's keeper, who learns from it too that the game
    /// still holds this link.
    pub(super) has_slipped: Arc<AtomicBool>,
}

/// The device's end.
pub struct Feed {
    sequencer: Sequencer,
    rate: u32,
    frames: u64,
    commands: Consumer<Command>,
    reports: Producer<Report>,
    finished: Producer<Finished>,
}

pub fn pair(rate: u32) -> (Link, Feed) {
    let (link, commands, reports, finished) = Link::new();
    let sequencer = Sequencer::new(rate, Mix::of(&Default::default()));
    (link, Feed { sequencer, rate, frames: 0, commands, reports, finished })
}

impl Link {
    /// A link, and the other end of each of its rings.
    fn new() -> (Self, Consumer<Command>, Producer<Report>, Producer<Finished>) {
        let (commands, commands_out) = RingBuffer::new(COMMANDS);
        let (reports_in, reports) = RingBuffer::new(REPORTS);
        // Each command can finish a score and a song, so there is always room.
        let (finished_in, finished) = RingBuffer::new(2 * COMMANDS);
        let link = Self { commands, reports, finished, has_slipped: Arc::default() };
        (link, commands_out, reports_in, finished_in)
    }
}

impl Feed {
    /// Fills a buffer whose first frame will be heard at `heard`.
    pub fn fill(&mut self, out: &mut [Frame], heard: Instant) {
        while let Ok(command) = self.commands.pop() {
            if let Some(score) = self.sequencer.apply(command) {
                let _ = self.finished.push(Finished::Score(score));
            }
        }
        if let Some(song) = self.sequencer.release_song() {
            let _ = self.finished.push(Finished::Song(song));
        }
        let from_seconds = self.seconds();
        self.frames += out.len() as u64;
        let position = self.sequencer.position();
        // A full ring means a stalled game, which catches up from later reports.
        let _ =
            self.reports.push(Report { heard, from_seconds, to_seconds: self.seconds(), position });
        self.sequencer.fill(out);
    }

    fn seconds(&self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }
}
