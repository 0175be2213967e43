//! Keeps the open run while it is played, so that a crash or a power cut costs only moments of it.

use crate::recording::replay::{Replay, Shelf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

const EVERY_SECONDS: f64 = 5.0;

#[derive(Default)]
pub struct Autosave {
    begun_at: f64,
    writer: Option<Writer>,
}

impl Autosave {
    pub fn is_due(&self, now: f64) -> bool {
        now - self.begun_at >= EVERY_SECONDS
    }

    /// A slow disk must not hold up a frame.
    pub fn begin(&mut self, shelf: Shelf, replay: Replay, now: f64) {
        self.begun_at = now;
        if cfg!(target_arch = "wasm32") {
            // A page has no threads, and its store does not wait for the disk.
            write((shelf, replay));
        } else {
            let _ = self.writer.get_or_insert_with(Writer::start).saves.send((shelf, replay));
        }
    }

    /// Call before any other save of the run, which this one must not overtake.
    pub fn finish(&mut self) {
        if let Some(Writer { saves, thread }) = self.writer.take() {
            drop(saves);
            let _ = thread.join();
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}

/// One thread makes every save. With a new one for each, glibc would hand them its arenas in turn,
/// and every arena would keep the memory of a save that grows with the run.
struct Writer {
    saves: Sender<(Shelf, Replay)>,
    thread: JoinHandle<()>,
}

impl Writer {
    fn start() -> Self {
        let (saves, waiting) = mpsc::channel();
        let thread = thread::spawn(move || {
            for save in &waiting {
                // Of those that waited for the disk, only the latest matters.
                write(waiting.try_iter().last().unwrap_or(save));
            }
        });
        Self { saves, thread }
    }
}

/// A failure is left for the save at the run's next pause or its end to report, when a notice is
/// in nobody's way.
fn write((shelf, replay): (Shelf, Replay)) {
    let _ = shelf.set_unfinished(&replay);
}
