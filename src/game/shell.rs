//! The whole game as a state machine: time and signals go in; sound, speech and a scene come
//! out. It knows nothing of windows, so the tests drive the very code that players use.

mod announcer;
mod autosave;
mod launch;
mod library;
mod menu;
mod navigation;
mod person;
mod scanner;
mod screens;
mod session;
mod signal;
mod staging;
mod switchboard;
#[cfg(test)]
mod tests;

pub use announcer::Speech;
pub use launch::{Launch, Opening, Platform, PlayOptions};
pub use library::Playable;
pub use session::Log;
pub use signal::{Chord, Contact, Role, Signal, Stamping};

use crate::audio::sounds::Sound;
use crate::audio::{News, Speaker};
use crate::beat::Sample;
use crate::game::scene::Target;
use crate::profile::Settings;
use crate::profile::settings::Menus;
use crate::profile::store::Store;
use crate::switch::{Edge, Filter, Press};
use announcer::Announcer;
use autosave::Autosave;
use library::Library;
use menu::Menu;
use person::Person;
use scanner::{Scan, Scanner};
use screens::{Fit, Screen, Standing, SwitchTest};
use session::Session;
use std::sync::Arc;
use switchboard::{Intent, Switchboard};
use web_time::Instant;

pub struct Shell {
    launched: Instant,
    /// When this frame began, as an instant and in seconds since launch.
    instant: Instant,
    now: f64,
    speaker: Speaker,
    announcer: Announcer,
    store: Arc<dyn Store>,
    person: Person,
    library: Library,
    switchboard: Switchboard,
    /// Makes presses for the menus, in time since launch. A run has a filter of its own.
    filter: Filter,
    /// Never empty; the last is open.
    stack: Vec<Screen>,
    menu: Menu,
    scanner: Scanner,
    guarded_until: f64,
    /// A line over every screen, and when it goes.
    notice: Option<(String, f64)>,
    session: Option<Session>,
    autosave: Autosave,
    /// What `play` was asked for, while its level is the one being played.
    options: PlayOptions,
    /// Of the last run that ended.
    standing: Standing,
    fit: Fit,
    switch_test: SwitchTest,
    focused: bool,
    quitting: bool,
}

impl Shell {
    /// Runs one frame. `signals` are all that came since the last, in order.
    pub fn update(&mut self, instant: Instant, signals: impl IntoIterator<Item = Signal>) {
        self.instant = instant;
        self.now = self.seconds(instant);
        if let Some(news) = self.speaker.poll(instant) {
            self.hear(news);
        }
        for signal in signals {
            self.take(signal);
        }
        let time = Sample::from_seconds(self.now);
        if let Some(press) = self.filter.wait_until(time) {
            self.press(press);
        }
        self.reload_watched_level();
        self.screen().clone().update(self);
        self.announcer.update(self.now, self.person.settings());
        // The highlight waits for a closing that may yet become a press.
        let settled = self.filter.settled(time).seconds();
        let held = self.announcer.is_busy() || self.switchboard.is_helper_driving(self.settings());
        if let Some(scan) = self.scanner.tick(settled, held, self.person.settings()) {
            self.follow(scan);
        }
        self.notice.take_if(|(_, until)| *until < self.now);
    }

    pub fn settings(&self) -> &Settings {
        self.person.settings()
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Keeps an unfinished level for the next visit, and falls silent.
    pub fn quit(&mut self) {
        self.close_level();
        self.stack = vec![Screen::Title];
        self.announcer.interrupt();
        self.announcer.update(self.now, self.person.settings());
        self.quitting = true;
    }

    /// Menu music would get in the way of a level, and of anything that is listened to or timed.
    pub fn wants_menu_music(&self) -> bool {
        self.speaker.has_sound()
            && !self.stack.iter().any(Screen::needs_quiet)
            && self.session.as_ref().is_none_or(|_| self.stack.contains(&Screen::Results))
    }

    fn hear(&mut self, news: News) {
        let interrupted = news != News::NoDevice && self.interrupt();
        match news {
            News::NoDevice => self.notify("No sound device: playing on silently."),
            News::Lost => {
                self.notify("The sound device has gone. You can wait for it, or play on silently.")
            }
            News::Returned => self.notify("The sound is back."),
            News::Stalled if interrupted => {
                self.notify("The computer stalled, so the game paused.")
            }
            News::Stalled => {}
        }
    }

    /// Stops whatever is being timed, and says whether anything was.
    fn interrupt(&mut self) -> bool {
        let timed = matches!(self.screen(), Screen::Playing | Screen::FitTask);
        if timed {
            self.screen().clone().escape(self);
        }
        timed
    }

    fn take(&mut self, signal: Signal) {
        match signal {
            Signal::Contact(contact) => {
                let in_menu = !self.menu.entries.is_empty();
                if let Some(intent) =
                    self.switchboard.route(&contact, in_menu, self.person.settings())
                {
                    self.act(intent, &contact);
                }
            }
            Signal::TextParts(_) | Signal::Point(Target::Turn(_)) => {}
            Signal::Notice(text) => self.tell(&text),
            Signal::Point(Target::Item(index)) => {
                let settings = self.person.settings();
                let direct =
                    settings.menus == Menus::Direct || self.switchboard.is_helper_driving(settings);
                if direct && index < self.menu.entries.len() && self.scanner.index() != Some(index)
                {
                    let scan = self.scanner.light(index, self.now, settings);
                    self.follow(scan);
                }
            }
            Signal::Focus(focused) => {
                self.focused = focused;
                if !focused {
                    self.lose_focus();
                }
            }
            Signal::Dropped(level) => self.adopt_level(*level),
        }
    }

    fn lose_focus(&mut self) {
        // An author who is watching a file has the editor in front.
        if self.options.reloads.is_none() {
            self.interrupt();
        }
        if self.switchboard.lose_focus().is_some() {
            self.switch(false, self.instant, "", Stamping::Frame);
        }
    }

    fn act(&mut self, intent: Intent, contact: &Contact) {
        match intent {
            Intent::Switch { closed } => {
                self.switch(closed, contact.at, &contact.name, contact.stamping)
            }
            Intent::Back => {
                self.speaker.play(Sound::Back);
                self.screen().clone().escape(self);
            }
            Intent::Move(by) => {
                let scan = self.scanner.step(by, self.now, self.person.settings());
                self.follow(scan);
            }
            Intent::Choose(item) => {
                if let Some(index) =
                    item.or(self.scanner.index()).filter(|&index| index < self.menu.entries.len())
                {
                    self.follow(Scan::Chose(index));
                }
            }
        }
    }

    fn switch(&mut self, closed: bool, at: Instant, name: &str, stamping: Stamping) {
        let edge = Edge { at: Sample::from_seconds(self.seconds(at)), closed, excused: false };
        match (self.stack.last(), &mut self.session) {
            (Some(Screen::Playing), Some(session)) => {
                session.edge(closed, at, stamping, &self.speaker)
            }
            (Some(Screen::FitTask), _) => self.fit.edge(closed, at, &mut self.speaker),
            (Some(Screen::SwitchTest), _) => self.switch_test.edge(edge, name),
            _ => {}
        }
        for press in self.filter.edge(edge) {
            self.press(press);
        }
    }

    fn press(&mut self, press: Press) {
        match self.screen() {
            Screen::SwitchTest => self.test_press(press),
            _ if press.filtered.is_some() => {}
            Screen::Playing => self.press_in_level(),
            _ => self.press_in_menu(press.at.seconds()),
        }
    }

    /// Call after the settings in force have changed.
    fn settle_settings(&mut self) {
        self.speaker.configure(self.person.settings());
        self.filter = Filter::new(self.person.settings());
    }

    fn seconds(&self, at: Instant) -> f64 {
        at.saturating_duration_since(self.launched).as_secs_f64()
    }
}
