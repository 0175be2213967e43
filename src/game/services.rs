//! What the shell lends to screens. None of it knows which screen is open.

mod announcer;
pub mod attempt;
mod autosave;
mod backlog;
mod clock;
mod inheritance;
pub mod library;
mod locale;
pub mod music;
mod notices;
mod person;
mod playable;
pub mod reflex;
pub mod takeaway;

pub use announcer::{Announcer, Speech};
pub use autosave::Autosave;
pub use clock::BeatClock;
pub use locale::Locale;
pub use playable::Playable;

use crate::audio::Speaker;
use crate::profile::store::Store;
use crate::profile::{Change, SaveError, Settings};
use crate::text::text;
use backlog::Backlog;
use library::Library;
use notices::Notices;
pub use person::Person;
use reflex::Reflex;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Services {
    pub clock: BeatClock,
    pub speaker: Speaker,
    pub reflex: Reflex,
    pub announcer: Announcer,
    pub notices: Notices,
    pub person: Person,
    pub library: Library,
    pub locale: Locale,
    pub store: Arc<dyn Store>,
    /// Where the system keeps the person's songs.
    pub music_folder: Option<PathBuf>,
    /// A page cannot close itself, and its files cannot be got at from outside.
    pub in_browser: bool,
    pub focused: bool,
    /// A level or song that was linked or dropped has yet to be opened.
    pub has_arrival: bool,
    /// Whoever is playing together with the person.
    partner: Option<Person>,
    backlog: Backlog,
    /// The player has been told that saving fails.
    is_behind: bool,
}

impl Services {
    pub fn new(
        clock: BeatClock,
        speaker: Speaker,
        announcer: Announcer,
        person: Person,
        store: Arc<dyn Store>,
    ) -> Self {
        Self {
            clock,
            speaker,
            reflex: Reflex::default(),
            announcer,
            notices: Notices::default(),
            person,
            library: Library::default(),
            locale: Locale::default(),
            store,
            music_folder: None,
            in_browser: cfg!(target_arch = "wasm32"),
            focused: true,
            has_arrival: false,
            partner: None,
            backlog: Backlog::default(),
            is_behind: false,
        }
    }

    /// Seconds since launch, as this frame began.
    pub fn now(&self) -> f64 {
        self.clock.seconds
    }

    pub fn settings(&self) -> &Settings {
        self.person.settings()
    }

    /// Says a line after whatever is being said.
    pub fn say(&mut self, text: &str) {
        self.announcer.say(text, self.now());
    }

    /// Says a line in place of whatever is being said.
    pub fn say_at_once(&mut self, text: &str) {
        self.announcer.interrupt();
        self.say(text);
    }

    /// Shows and says a line, whatever screen is open.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notices.post(text.into(), self.now());
    }

    /// Changes the player's profile. The change holds even while it cannot be saved.
    pub fn change(&mut self, change: Change) {
        self.person.change(change);
        self.save();
    }

    /// Writes to the store, now or as soon as it can, after earlier writes on the same `subject`.
    pub fn keep(&mut self, subject: String, write: impl Fn() -> io::Result<()> + 'static) {
        self.backlog.push(subject, write);
        self.save();
    }

    /// Opens a second profile beside the person's, and stores it if it is new.
    pub fn invite(&mut self, name: &str) {
        let mut partner = self.person.companion(name);
        partner.take_news().into_iter().for_each(|news| self.notify(news));
        self.partner = Some(partner);
        self.save();
    }

    pub fn partner(&self) -> &Person {
        self.partner.as_ref().expect("someone has been invited")
    }

    /// Closes the partner's profile. What could not be saved of it is still tried again.
    pub fn part(&mut self) {
        if let Some(partner) = self.partner.take() {
            self.person.part_from(partner);
        }
    }

    /// Makes the partner the person, and the person the partner.
    pub fn change_places(&mut self) {
        if let Some(partner) = &mut self.partner {
            std::mem::swap(partner, &mut self.person);
        }
    }

    /// For the length of `act`, the person is whichever of the two has this name, with `settings`.
    pub fn playing_as<T>(
        &mut self,
        name: &str,
        settings: &Settings,
        act: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let is_partner = self.person.profile().name != name;
        let change_places = |services: &mut Self| {
            if is_partner {
                services.change_places();
            }
        };
        change_places(self);
        let before = self.settings().clone();
        self.person.impose(Some(settings.clone()));
        self.person.beside = Some(self.partner().profile().name.clone());
        let result = act(self);
        self.person.impose(Some(before));
        self.person.beside = None;
        change_places(self);
        result
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.is_behind
    }

    /// Tries all that is unsaved. The player hears once that it fails, and once that it has worked.
    pub fn save(&mut self) {
        let written = self.backlog.write().map_err(|cause| SaveError::new(&*self.store, cause));
        let partners = self.partner.as_mut().map_or(Ok(()), Person::save);
        let saved = self.person.save().and(partners).and(written);
        match (std::mem::replace(&mut self.is_behind, saved.is_err()), saved) {
            (false, Err(error)) => self.notify(text!("save-later", error = error.to_string())),
            (true, Ok(())) => self.notify(text!("save-caught-up")),
            _ => {}
        }
    }
}
