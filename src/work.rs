//! Slow work that must not hold up a frame.
//!
//! The work is an `async` function that tells a [`Progress`] how far it has got. Wherever it does
//! so, it can be put down or cancelled. A desktop runs it on a thread. A page has no threads, so it
//! does a slice of it in each frame.

use crate::text::Language;
use std::future::poll_fn;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;
use web_time::Instant;

/// Short enough that a press is still answered promptly.
const SLICE: Duration = Duration::from_millis(40);

/// How far some work has got. The default is one that nobody watches.
#[derive(Clone)]
pub struct Progress {
    /// The bits of an `f32`, from 0 to 1.
    done: Arc<AtomicU32>,
    /// The part of the whole that this handle reports on.
    part: Range<f32>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { done: Arc::default(), part: 0.0..1.0 }
    }
}

impl Progress {
    /// Says that `share` (0 to 1) is done. Call it every few milliseconds of work.
    pub async fn reach(&self, share: f32) {
        self.done.fetch_max(self.of_whole(share).to_bits(), Ordering::Relaxed);
        let mut has_paused = false;
        let pause = |_: &mut Context| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        };
        poll_fn(pause).await;
    }

    /// For a stage of the work, which then counts from 0 to 1 itself.
    pub fn part(&self, part: Range<f32>) -> Self {
        Self { done: self.done.clone(), part: self.of_whole(part.start)..self.of_whole(part.end) }
    }

    fn of_whole(&self, share: f32) -> f32 {
        let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
        self.part.start + share * (self.part.end - self.part.start)
    }
}

/// Does the work here and now, as commands do: `finish(Song::decode(bytes, &Progress::default()))`.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    run_while(pin!(work), || true).expect("it is never stopped")
}

/// Work under way. Dropping it cancels the work.
pub struct Job<T> {
    done: Arc<AtomicU32>,
    worker: Worker<T>,
}

enum Worker<T> {
    Thread {
        result: Receiver<T>,
        /// The thread goes on for as long as this is held.
        _wanted: Arc<()>,
    },
    Frames(Pin<Box<dyn Future<Output = T>>>),
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl AsyncFnOnce(Progress) -> T + Send + 'static) -> Self {
        let progress = Progress::default();
        let done = progress.done.clone();
        let worker = if cfg!(target_arch = "wasm32") {
            Worker::Frames(Box::pin(async move { work(progress).await }))
        } else {
            let ((sender, result), wanted) = (mpsc::channel(), Arc::new(()));
            let watched = Arc::downgrade(&wanted);
            let language = Language::current();
            std::thread::spawn(move || {
                language.adopt();
                let outcome = run_while(pin!(work(progress)), || watched.strong_count() > 0);
                outcome.map(|outcome| sender.send(outcome));
            });
            Worker::Thread { result, _wanted: wanted }
        };
        Self { done, worker }
    }

    /// Call once a frame, until it gives the result.
    pub fn poll(&mut self) -> Option<T> {
        match &mut self.worker {
            Worker::Thread { result, .. } => match result.try_recv() {
                Err(TryRecvError::Disconnected) => panic!("a job's thread panicked"),
                outcome => outcome.ok(),
            },
            Worker::Frames(work) => {
                let began = Instant::now();
                run_while(work.as_mut(), || began.elapsed() < SLICE)
            }
        }
    }

    /// As [`Self::poll`], but it waits a moment, so that quick work needs no page of progress.
    pub fn poll_patiently(&mut self) -> Option<T> {
        match &self.worker {
            Worker::Thread { result, .. } => result.recv_timeout(SLICE).ok(),
            Worker::Frames(_) => self.poll(),
        }
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        f32::from_bits(self.done.load(Ordering::Relaxed))
    }
}

fn run_while<T>(
    mut work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
    go_on: impl Fn() -> bool,
) -> Option<T> {
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => return Some(outcome),
            Poll::Pending if go_on() => {}
            Poll::Pending => return None,
        }
    }
}
