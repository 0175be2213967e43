//! The stack of screens. Time and signals go in; sound, speech and a scene come out. It knows
//! nothing of windows, so the tests drive the very code that players use.

mod board;
mod corners;
mod doorbell;
mod inbox;
mod launch;
mod lock;
mod reader;
mod scanner;
mod stack;
mod switchboard;
#[cfg(test)]
mod tests;

pub use super::screens::level::PlayOptions;
pub use super::services::music::Taste;
pub use super::services::reflex::{Reflex, Sighting};
pub use super::services::takeaway::FOLDERS as TO_TAKE_AWAY;
pub use super::services::{BeatClock, Playable, Speech};
pub use super::session::Log;
pub use super::signal::ReaderAction;
pub use super::signal::{Actuator, Arrival, Chord, Contact, Given, Role, Side, Signal, Stamping};
pub use launch::{Launch, Opening, Platform};
pub use reader::{DescribedButton, Description, ReaderFocus};

use super::scene::{Figure, Scene, Target};
use super::screen::{Manner, Transition};
use super::screens::Secret;
use super::services::Services;
use super::services::music::Audition;
use super::signal::Movement;
use crate::audio::News;
use crate::audio::sounds::Sound;
use crate::beat::Sample;
use crate::profile::settings::Menus;
use crate::profile::{Settings, Switches};
use crate::switch::{Edge, Filter, Press};
use crate::text::{Language, Phrase, text};
use board::Board;
use corners::Corners;
use doorbell::Doorbell;
use inbox::Inbox;
use lock::LockTrial;
use stack::Stack;
use std::sync::Arc;
use switchboard::{Intent, Switchboard};
use web_time::Instant;

/// How often what could not be saved is tried again.
const RETRY_SECONDS: f64 = 5.0;
/// A line from the platform may quote a link, so it is kept short.
const LONGEST_NOTICE: usize = 300;

pub struct Shell {
    services: Services,
    stack: Stack,
    board: Board,
    inbox: Inbox,
    audition: Audition,
    switchboard: Switchboard,
    corners: Corners,
    doorbell: Doorbell,
    lock: LockTrial,
    /// Makes presses for the menus, in time since launch. A run has a filter of its own.
    filter: Filter,
    /// What the filter and the speaker have been given.
    configured: Settings,
    retried_at: f64,
    quitting: bool,
}

impl Shell {
    pub fn new(launch: Launch, platform: Platform, now: Instant) -> Self {
        let (services, first) = launch.open(platform, now);
        let configured = services.settings().clone();
        let mut shell = Self {
            filter: Filter::new(&configured),
            configured,
            services,
            stack: Stack::default(),
            board: Board::default(),
            inbox: Inbox::default(),
            audition: Audition::default(),
            switchboard: Switchboard::default(),
            corners: Corners::default(),
            doorbell: Doorbell::default(),
            lock: LockTrial::default(),
            retried_at: 0.0,
            quitting: false,
        };
        shell.services.speaker.configure(&shell.configured);
        shell.follow(Transition::Reset(first));
        shell.board.drop_guard();
        shell.services.save();
        shell
    }

    /// Reads the time from the sound device, as a frame begins.
    pub fn read_clock(&mut self, now: Instant) -> BeatClock {
        self.services.clock.read(&mut self.services.speaker, now)
    }

    /// For whatever sees presses ahead of the frame.
    pub fn reflex(&self) -> Reflex {
        self.services.reflex.clone()
    }

    /// Plays one frame. `signals` are all that came since the last, in order.
    pub fn update(&mut self, clock: BeatClock, signals: impl IntoIterator<Item = Signal>) {
        self.language().adopt();
        self.services.clock = clock;
        self.board.begin_frame();
        if let Some(news) = clock.news {
            self.hear(news);
        }
        for signal in signals {
            self.take(signal);
        }
        if self.corners.take_hold(clock.seconds) && self.stack.is_locked() {
            self.go_back();
        }
        let lapse = self.lock.update(self.stack.is_locked(), &mut self.services);
        self.follow(lapse);
        let time = Sample::from_seconds(clock.seconds);
        if let Some(press) = self.filter.wait_until(time) {
            self.press(press);
        }
        // A screen that has only just opened may have started music that the clock has not heard.
        if !self.board.is_fresh() {
            let transition = self.stack.top_mut().update(&mut self.services);
            self.follow(transition);
        }
        if self.stack.top().manner() != Manner::Timed {
            self.do_chores();
        }
        // The highlight waits for a closing that may yet become a press.
        let helped = self.switchboard.is_helper_driving(self.settings());
        let chosen =
            self.board.tick(self.filter.settled(time).seconds(), helped, &mut self.services);
        self.choose(chosen);
        self.stack.top_mut().highlight(self.board.lit(), &mut self.services);
        self.audition.follow(self.board.lit_tune(), &self.services.store);
        self.services.reflex.end_frame(clock.instant, switches(&self.stack, &self.services));
    }

    /// Gives the voice what the frame has left to be said.
    pub fn speak(&mut self) {
        let services = &mut self.services;
        services.person.take_news().into_iter().for_each(|news| services.notify(news));
        services.notices.take_unsaid().iter().for_each(|notice| services.say(notice));
        let apology = services.announcer.update(services.clock.seconds, services.person.settings());
        apology.into_iter().for_each(|it| services.notify(it));
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut page = self.board.page(&self.services);
        if self.board.is_about_songs() {
            page.figure = Some(Figure::Cover(self.taste().and_then(|taste| taste.cover.as_ref())));
        }
        self.stack.top().illustrate(&self.services, &mut page);
        Scene {
            settings: self.settings(),
            seconds: self.services.now(),
            stage: self.stack.screens().find_map(|screen| screen.stage()),
            page: Some(page).filter(|page| !page.title.is_empty()),
            notice: self.services.notices.shown(),
        }
    }

    /// The open page, for assistive software.
    pub fn description(&self) -> Description {
        self.board.description(&self.services)
    }

    /// What [`Self::speak`] last left for a screen reader to announce.
    pub fn unspoken(&self) -> &[Phrase] {
        self.services.announcer.unspoken()
    }

    /// A menu is waiting, and its scan has rested or nothing has come for a while.
    pub fn is_unattended(&self) -> bool {
        self.stack.top().manner() != Manner::Timed && self.board.is_unattended(self.services.now())
    }

    pub fn settings(&self) -> &Settings {
        self.services.settings()
    }

    pub fn language(&self) -> Language {
        self.services.locale.under(self.settings())
    }

    /// A profile for a browser to hold in the page's address: the page's title, and the code.
    pub fn bookmark(&self) -> Option<(&str, &str)> {
        self.stack.top().bookmark()
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Keeps an unfinished level for the next visit, and falls silent.
    pub fn quit(&mut self) {
        self.stack.apply(Transition::Reset(None), &mut self.services);
        self.services.save();
        self.board = Board::default();
        self.services.notices.take_unsaid();
        self.services.announcer.interrupt();
        self.speak();
        self.quitting = true;
    }

    /// Menu music would get in the way of a level, and of anything that is listened to or timed.
    pub fn wants_menu_music(&self) -> bool {
        let is_quiet = |manner| matches!(manner, Manner::Quiet | Manner::Timed);
        self.services.speaker.has_sound()
            && !self.board.is_about_songs()
            && !self.stack.screens().any(|it| is_quiet(it.manner()))
    }

    /// Of the song that is lit.
    pub fn taste(&self) -> Option<&Arc<Taste>> {
        self.audition.taste()
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => return,
            Transition::Quit => return self.quit(),
            transition => self.stack.apply(transition, &mut self.services),
        }
        self.language().adopt();
        if self.configured != *self.settings() {
            self.configured = self.settings().clone();
            self.services.speaker.configure(&self.configured);
            self.filter = Filter::new(&self.configured);
        }
        let wording = self.stack.open_menu(&self.services);
        self.board.show(wording, &mut self.services);
    }

    fn choose(&mut self, index: Option<usize>) {
        let Some(index) = index else { return };
        self.services.notices.go_on(self.services.now());
        match self.stack.choose(index, &mut self.services) {
            Transition::Stay => self.board.stay(&self.services),
            transition => self.follow(transition),
        }
    }

    fn do_chores(&mut self) {
        let now = self.services.now();
        if self.services.has_unsaved_work() && now > self.retried_at + RETRY_SECONDS {
            self.retried_at = now;
            self.services.save();
        }
        let transition = self.inbox.update(&self.stack, &mut self.services);
        self.follow(transition);
    }

    fn hear(&mut self, news: News) {
        let interrupted = news != News::NoDevice && self.interrupt();
        self.services.notify(match news {
            News::NoDevice => text!("device-none"),
            News::Lost => text!("device-lost"),
            News::Returned => text!("device-back"),
            News::Stalled if interrupted => text!("device-stalled"),
            News::Stalled => return,
        });
    }

    /// Stops whatever is being timed, and says whether anything was.
    fn interrupt(&mut self) -> bool {
        let timed = self.stack.top().manner() == Manner::Timed;
        if timed {
            self.escape();
        }
        timed
    }

    fn go_back(&mut self) {
        self.lock.pass(&mut self.services);
        self.services.speaker.play(Sound::Back);
        self.services.notices.go_on(self.services.now());
        self.escape();
    }

    fn escape(&mut self) {
        let transition = self.stack.top_mut().escape(&mut self.services);
        self.follow(transition);
    }

    fn take(&mut self, signal: Signal) {
        if !matches!(signal, Signal::TextParts(_)) {
            self.board.attend(self.services.now());
        }
        let settings = self.services.settings();
        match signal {
            Signal::Contact(contact) => {
                self.corners.follow(&contact, self.services.now());
                let is_at_the_door = self.is_at_the_door();
                let is_taken = self.services.reflex.has_taken(&contact);
                let switches = switches(&self.stack, &self.services);
                if let Some(intent) =
                    self.switchboard.route(&contact, self.board.has_choices(), settings, switches)
                {
                    self.act(intent, &contact, is_taken);
                }
                if let (Actuator::Key(key), true) = (&contact.actuator, contact.down)
                    && self.doorbell.hears_code(key, is_at_the_door)
                {
                    self.open_secret();
                }
            }
            Signal::Point(Target::Item(index)) => {
                if settings.menus == Menus::Direct || self.switchboard.is_helper_driving(settings) {
                    self.board.light(index, &mut self.services);
                }
            }
            Signal::Point(Target::Turn(_)) => {}
            Signal::TextParts(parts) => self.board.set_parts(parts),
            Signal::Notice(text) => self.services.notify(format!("{text:.LONGEST_NOTICE$}")),
            Signal::Focus(true) => {
                self.services.focused = true;
                self.services.person.catch_up();
            }
            Signal::Focus(false) => self.lose_focus(),
            Signal::Arrived(arrival) => self.inbox.receive(arrival),
            Signal::Reader { page, button, action } => self.obey_reader(page, button, action),
        }
    }

    fn obey_reader(&mut self, page: u32, button: usize, action: ReaderAction) {
        if !self.description().takes(page, button, action) {
            return;
        }
        self.board.yield_to_reader(&mut self.services);
        match action {
            ReaderAction::Focus => self.board.light(button, &mut self.services),
            ReaderAction::Activate(_) if self.board.has_choices() => {
                let chosen = self.board.choose(Some(button), &mut self.services);
                self.choose(chosen);
            }
            ReaderAction::Activate(at) => {
                [true, false].into_iter().for_each(|down| self.take(Signal::of_reader(down, at)));
            }
        }
    }

    fn lose_focus(&mut self) {
        self.services.focused = false;
        if !self.stack.top().goes_on_unwatched() {
            self.interrupt();
        }
        self.corners = Corners::default();
        self.services.reflex.lose_focus();
        for side in self.switchboard.lose_focus() {
            let clock = self.services.clock;
            self.switch(&Movement::release(side, clock.instant, clock.seconds));
        }
        // A page that is being closed gets no other chance.
        self.services.save();
    }

    fn act(&mut self, intent: Intent, contact: &Contact, is_taken: bool) {
        match intent {
            Intent::Switch { side, closed, begins } => {
                let Contact { at, stamping, ref name, ref actuator, .. } = *contact;
                let time = Sample::from_seconds(self.services.clock.seconds_at(at));
                let edge = Edge { at: time, closed, excused: false };
                if closed {
                    self.services.reflex.learn(contact);
                }
                let begun_by = begins.then_some(actuator);
                self.switch(&Movement { edge, at, name, stamping, side, begun_by, is_taken });
            }
            Intent::Back => self.go_back(),
            Intent::Move(by) => self.board.step(by, &mut self.services),
            Intent::Light(index) => self.board.light(index, &mut self.services),
            Intent::Choose(index) => {
                let chosen = self.board.choose(index, &mut self.services);
                self.choose(chosen);
            }
        }
    }

    fn switch(&mut self, movement: &Movement) {
        // For one person the two are one switch, which opens when both have.
        let moves_both = movement.edge.closed || !self.switchboard.is_closed();
        if moves_both || self.stack.top().hears_sides() {
            self.stack.top_mut().movement(movement, &mut self.services);
        }
        if !moves_both {
            return;
        }
        for press in self.filter.edge(movement.edge) {
            self.press(press);
        }
    }

    /// Whether only the title is open. A helper who has hidden anything has hidden the secret too.
    fn is_at_the_door(&self) -> bool {
        self.stack.screens().count() == 1 && self.services.person.shown().is_everything()
    }

    fn open_secret(&mut self) {
        self.services.speaker.play(Sound::VaultOpen);
        self.follow(Transition::Reset(Some(Secret::default().into())));
    }

    fn press(&mut self, press: Press) {
        let is_at_the_door = self.is_at_the_door();
        if press.filtered.is_none() && self.doorbell.hears_knock(press.at.seconds(), is_at_the_door)
        {
            return self.open_secret();
        }
        self.lock.hear_press(self.services.now());
        if !self.board.takes_presses() {
            let transition = self.stack.top_mut().press(press, &mut self.services);
            self.follow(transition);
        } else if press.filtered.is_none() {
            let chosen = self.board.press(
                press.at.seconds(),
                self.switchboard.last_pressed(),
                &mut self.services,
            );
            self.choose(chosen);
        }
    }
}

fn switches<'a>(stack: &'a Stack, services: &'a Services) -> &'a Switches {
    let own = stack.screens().find_map(|screen| screen.switches());
    own.unwrap_or(&services.person.profile().setup().switches)
}
