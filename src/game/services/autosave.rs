//! Keeps the open run while it is played, so that a crash or a power cut costs only moments of it.

use crate::recording::replay::{Replay, Shelf};
use std::io;
use std::thread::{self, JoinHandle};

const EVERY_SECONDS: f64 = 5.0;

#[derive(Default)]
pub struct Autosave {
    begun_at: f64,
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Autosave {
    pub fn is_due(&self, now: f64) -> bool {
        now - self.begun_at >= EVERY_SECONDS
            && self.writing.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// A slow disk must not hold up a frame. A failure is left for the save at the run's next
    /// pause or its end to report, when a notice is in nobody's way.
    pub fn begin(&mut self, shelf: Shelf, replay: Replay, now: f64) {
        self.begun_at = now;
        let write = move || shelf.set_unfinished(&replay);
        if cfg!(target_arch = "wasm32") {
            // A page has no threads, and its store does not wait for the disk.
            let _ = write();
        } else {
            self.writing = Some(thread::spawn(write));
        }
    }

    /// Call before any other save of the run, which this one must not overtake.
    pub fn finish(&mut self) {
        if let Some(writing) = self.writing.take() {
            let _ = writing.join();
        }
    }
}
