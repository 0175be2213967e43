//! The two ends of an open sound stream, joined by lock-free rings.

#[cfg(any(target_arch = "wasm32", test))]
pub mod distant;

use super::hotline::Wire;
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
    pub(super) wire: Arc<Wire>,
}

/// The other end of each ring of a [`Link`].
struct Socket {
    commands: Consumer<Command>,
    /// Those from a hotline.
    urgent: Consumer<Command>,
    reports: Producer<Report>,
    finished: Producer<Finished>,
    wire: Arc<Wire>,
}

impl Socket {
    fn next_command(&mut self) -> Option<Command> {
        self.commands.pop().or_else(|_| self.urgent.pop()).ok()
    }

    fn report(&mut self, report: Report) {
        self.wire.observe(report.from_seconds, report.to_seconds, report.heard);
        // A full ring means a stalled game, which catches up from later reports.
        let _ = self.reports.push(report);
    }
}

/// The device's end.
pub struct Feed {
    sequencer: Sequencer,
    rate: u32,
    frames: u64,
    socket: Socket,
}

pub fn pair(rate: u32) -> (Link, Feed) {
    let (link, socket) = Link::new();
    let sequencer = Sequencer::new(rate, Mix::of(&Default::default()));
    (link, Feed { sequencer, rate, frames: 0, socket })
}

impl Link {
    fn new() -> (Self, Socket) {
        let (urgent_in, urgent) = RingBuffer::new(COMMANDS);
        let (commands, commands_out) = RingBuffer::new(COMMANDS);
        let (reports_in, reports) = RingBuffer::new(REPORTS);
        // Each command can finish a score and a song, so there is always room.
        let (finished_in, finished) = RingBuffer::new(2 * COMMANDS);
        let wire = Arc::new(Wire::new(urgent_in));
        let link =
            Self { commands, reports, finished, wire: wire.clone(), has_slipped: Arc::default() };
        (
            link,
            Socket {
                commands: commands_out,
                urgent,
                reports: reports_in,
                finished: finished_in,
                wire,
            },
        )
    }
}

impl Feed {
    pub(super) fn next_command(&mut self) -> Option<Command> {
        self.socket.next_command()
    }

    pub(super) fn obey(&mut self, command: Command) {
        if let Some(score) = self.sequencer.apply(command) {
            let _ = self.socket.finished.push(Finished::Score(score));
        }
    }

    /// Fills a buffer whose first frame will be heard at `heard`.
    pub fn fill(&mut self, out: &mut [Frame], heard: Instant) {
        while let Some(command) = self.next_command() {
            self.obey(command);
        }
        if let Some(song) = self.sequencer.release_song() {
            let _ = self.socket.finished.push(Finished::Song(song));
        }
        let from_seconds = self.seconds();
        self.frames += out.len() as u64;
        let position = self.sequencer.position();
        self.socket.report(Report { heard, from_seconds, to_seconds: self.seconds(), position });
        self.sequencer.fill(out);
    }

    fn seconds(&self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }
}
