//! Slow work, with its progress seen and heard, and a way to cancel it.

use crate::audio::sounds::Sound;
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::text::text;
use crate::work::{Job, Progress};

/// Each such part of the work is heard as a tick, higher than the one before.
const TICKS: f32 = 8.0;

/// A job that is being watched, for any screen that has one.
pub struct Wait<T> {
    job: Job<T>,
    ticks: u8,
}

impl<T: Send + 'static> Wait<T> {
    pub fn new(job: Job<T>) -> Self {
        Self { job, ticks: 0 }
    }

    /// "Please wait" comes first, so that a stray press cancels nothing.
    pub fn menu<S>(title: &str, cancel: Entry<S>) -> Menu<S> {
        let wait = Entry::new(text!("wait"), |_, _| Transition::Stay).picture(Picture::Wait);
        Menu::new(title).entry(wait).entry(cancel.picture(Picture::No))
    }

    pub fn poll(&mut self) -> Option<T> {
        self.job.poll()
    }

    /// Call each frame while the wait is shown.
    pub fn sound(&mut self, services: &mut Services) {
        let ticks = (self.job.share_done() * TICKS) as u8;
        if std::mem::replace(&mut self.ticks, ticks) != ticks {
            services.speaker.play(Sound::ScanTick { index: ticks });
        }
    }

    pub fn illustrate(&self, page: &mut Page) {
        page.figure = Some(Figure::Progress(self.job.share_done()));
    }
}

type Sequel<T> = Box<dyn FnOnce(T, &mut Services) -> AnyScreen>;

pub struct Waiting<T> {
    title: String,
    wait: Wait<T>,
    then: Option<Sequel<T>>,
}

/// The screen that follows from `work`: at once if that is quick, and else after this one.
pub fn after<T: Send + 'static>(
    title: String,
    services: &mut Services,
    work: impl AsyncFnOnce(Progress) -> T + Send + 'static,
    then: impl FnOnce(T, &mut Services) -> AnyScreen + 'static,
) -> AnyScreen {
    let mut job = Job::start(work);
    match job.poll_patiently() {
        Some(outcome) => then(outcome, services),
        None => Waiting { title, wait: Wait::new(job), then: Some(Box::new(then)) }.into(),
    }
}

impl<T: Send + 'static> Screen for Waiting<T> {
    fn menu(&self, _: &Services) -> Menu<Self> {
        Wait::<T>::menu(&self.title, Entry::closing(text!("cancel")))
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        self.wait.sound(services);
        let Some(outcome) = self.wait.poll() else { return Transition::Stay };
        let then = self.then.take().expect("the work ends once");
        Transition::Replace(then(outcome, services))
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        self.wait.illustrate(page);
    }
}
