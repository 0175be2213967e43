//! The one widget that scans and announces whatever menu is open. Where a method returns an index,
//! that action of the menu has been chosen.

use super::reader::{DescribedButton, Description, ReaderFocus, ScreenReader};
use super::scanner::{Scan, Scanner};
use crate::audio::sounds::Sound;
use crate::game::scene::{Highlight, Page, Picture};
use crate::game::screen::{Choice, Wording};
use crate::game::services::Services;
use crate::game::services::music::Tune;
use crate::game::signal::Side;
use crate::profile::settings::Menus;
use crate::text::text;

/// Presses this soon after a page opens are the tail of the one that opened it.
const GUARD_SECONDS: f64 = 0.5;
/// So is each press that follows one of those this closely.
const TREMOR_SECONDS: f64 = 0.25;
/// With no input for this long, nobody may be there.
const ATTENTION_SECONDS: f64 = 20.0;

#[derive(Default)]
pub struct Board {
    wording: Wording,
    scanner: Scanner,
    reader: ScreenReader,
    guarded_until: f64,
    attended_until: f64,
    /// The part of the text that is shown, and how many the view needs.
    part: usize,
    parts: usize,
    /// Where the board has added the choice that shows the next part.
    read_on: Option<usize>,
    /// The menu was opened in this frame, and has not been drawn.
    is_fresh: bool,
}

impl Board {
    pub fn show(&mut self, wording: Wording, services: &mut Services) {
        let (now, Wording { title, spoken, text, choices, first, .. }) = (services.now(), &wording);
        services.announcer.interrupt();
        [title, spoken].into_iter().chain(text).for_each(|line| self.reader.say(line, services));
        let mut scanner = Scanner::default();
        scanner.open(choices.len(), *first, now, services.settings());
        *self = Self {
            reader: ScreenReader {
                page: self.reader.page + 1,
                item: scanner.index(),
                ..self.reader
            },
            wording,
            scanner,
            attended_until: now + ATTENTION_SECONDS,
            guarded_until: now + GUARD_SECONDS,
            is_fresh: true,
            ..Self::default()
        };
        match self.scanner.index() {
            Some(index) => self.reader.say(&self.wording.choices[index].spoken(), services),
            None if self.has_choices() => services.say(&self.hint(services)),
            None => self.reader.say(&self.hint(services), services),
        }
    }

    /// No press opened the first page.
    pub fn drop_guard(&mut self) {
        self.guarded_until = 0.0;
    }

    pub fn begin_frame(&mut self) {
        self.is_fresh = false;
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    pub fn attend(&mut self, now: f64) {
        self.attended_until = now + ATTENTION_SECONDS;
    }

    pub fn is_unattended(&self, now: f64) -> bool {
        self.takes_presses() && now >= self.attended_until
    }

    pub fn has_choices(&self) -> bool {
        !self.wording.choices.is_empty()
    }

    pub fn is_about_songs(&self) -> bool {
        self.wording.tune.is_some() || self.wording.choices.iter().any(|it| it.tune.is_some())
    }

    pub fn lit(&self) -> Option<usize> {
        self.scanner.index()
    }

    pub fn lit_tune(&self) -> Option<&Tune> {
        let lit = self.scanner.index().and_then(|index| self.wording.choices[index].tune.as_ref());
        lit.or(self.wording.tune.as_ref())
    }

    pub fn takes_presses(&self) -> bool {
        self.has_choices() || self.wording.any_press.is_some()
    }

    pub fn set_parts(&mut self, parts: usize) {
        if self.is_fresh {
            return;
        }
        self.parts = parts;
        if parts > 1 && self.has_choices() && self.read_on.is_none() {
            self.read_on = Some(self.wording.choices.len());
            let mut choice = Choice::new(text!("read-on"));
            choice.item.picture = Some(Picture::ReadOn);
            self.wording.choices.push(choice);
            self.scanner.add_item();
        }
    }

    /// Keeps the page as it is, and gives the highlighted item its time again.
    pub fn stay(&mut self, services: &Services) {
        self.guarded_until = services.now() + GUARD_SECONDS;
        self.scanner.renew(services.now(), services.settings());
        self.reader.item = self.scanner.index();
    }

    /// A press of a switch, at `at` seconds.
    pub fn press(&mut self, at: f64, side: Side, services: &mut Services) -> Option<usize> {
        let quick_hands = services.settings().menus == Menus::Direct && self.has_choices();
        if at < self.guarded_until && !quick_hands {
            self.guarded_until = self.guarded_until.max(at + TREMOR_SECONDS);
            return None;
        }
        if !self.has_choices() {
            return if self.has_more_to_read() { self.turn(services) } else { Some(0) };
        }
        self.reader.is_driving = false;
        if self.scanner.index().is_none() {
            self.guarded_until = at + TREMOR_SECONDS;
        }
        let scan = self.scanner.press(side, services.now(), services.settings());
        self.follow(scan, services)
    }

    /// Lets time pass until `now`. Speech holds the highlight, and so does a helper or a reader.
    pub fn tick(&mut self, now: f64, helped: bool, services: &mut Services) -> Option<usize> {
        let held = helped || self.reader.is_driving || services.announcer.is_busy();
        let scan = self.scanner.tick(now, held, services.settings())?;
        self.follow(scan, services)
    }

    pub fn step(&mut self, by: isize, services: &mut Services) {
        let scan = self.scanner.step(by, services.now(), services.settings());
        self.follow(scan, services);
    }

    pub fn light(&mut self, index: usize, services: &mut Services) {
        if index < self.wording.choices.len() && self.scanner.index() != Some(index) {
            let scan = self.scanner.light(index, services.now(), services.settings());
            self.follow(scan, services);
        }
    }

    /// This item, or else the highlighted one.
    pub fn choose(&mut self, index: Option<usize>, services: &mut Services) -> Option<usize> {
        let index = index.or(self.scanner.index()).filter(|&it| it < self.wording.choices.len())?;
        self.follow(Scan::Chose(index), services)
    }

    /// The scan and the voice leave the menus to assistive software.
    pub fn yield_to_reader(&mut self, services: &mut Services) {
        if !std::mem::replace(&mut self.reader.is_driving, true) {
            services.announcer.interrupt();
        }
    }

    pub fn description(&self, services: &Services) -> Description {
        let Wording { title, spoken, text, choices, any_press, .. } = &self.wording;
        let button = |name, hint: &str| DescribedButton { name, hint: hint.into() };
        let buttons = match any_press {
            _ if self.has_choices() => {
                choices.iter().map(|it| button(it.spoken(), &it.hint)).collect()
            }
            Some(_) => vec![button(self.hint(services), "")],
            None => vec![button(text!("settings-group-switch"), "")],
        };
        let focus = match self.scanner.index() {
            _ if !self.reader.speaks(services.settings()) => ReaderFocus::Window,
            None if self.has_choices() => ReaderFocus::Page,
            index => ReaderFocus::Button(index.unwrap_or(0)),
        };
        let text = [spoken].into_iter().chain(text).filter(|it| !it.is_empty()).cloned().collect();
        Description { page: self.reader.page, title: title.clone(), text, buttons, focus }
    }

    pub fn page(&self, services: &Services) -> Page<'static> {
        let highlight = self.scanner.highlight(services.now(), services.settings());
        let is_timed = |_: &f32| !self.reader.is_driving;
        Page {
            title: self.wording.title.clone(),
            text: self.wording.text.clone(),
            part: self.part,
            items: self.wording.choices.iter().map(|choice| choice.item.clone()).collect(),
            highlight: highlight.map(|it| Highlight { elapsed: it.elapsed.filter(is_timed), ..it }),
            hint: self.hint(services),
            ..Page::default()
        }
    }

    fn follow(&mut self, scan: Scan, services: &mut Services) -> Option<usize> {
        let (sound, words) = match scan {
            Scan::Moved(index) => {
                (Sound::ScanTick { index: index as u8 }, self.wording.choices[index].spoken())
            }
            Scan::Rested => {
                self.attended_until = services.now();
                (Sound::Rest, self.hint(services))
            }
            Scan::Chose(index) => {
                services.speaker.play(self.wording.choices[index].sound);
                return if self.read_on == Some(index) { self.turn(services) } else { Some(index) };
            }
        };
        services.speaker.play(sound);
        self.reader.say_item(self.scanner.index(), &words, services);
        None
    }

    fn has_more_to_read(&self) -> bool {
        self.part + 1 < self.parts
    }

    fn turn(&mut self, services: &mut Services) -> Option<usize> {
        self.part = if self.has_more_to_read() { self.part + 1 } else { 0 };
        self.stay(services);
        if !self.has_choices() {
            services.announcer.interrupt();
            self.reader.say(&self.hint(services), services);
        }
        None
    }

    /// What the highlighted item does, or else what a press will do.
    fn hint(&self, services: &Services) -> String {
        match (self.scanner.index(), &self.wording.any_press) {
            (Some(index), _) => match &*self.wording.choices[index].hint {
                "" if services.settings().menus == Menus::TwoSwitch => text!("scan-two-switches"),
                hint => hint.into(),
            },
            (None, Some(_)) if self.has_more_to_read() => text!("read-on.press"),
            (None, Some(words)) => words.clone(),
            (None, None) if !self.has_choices() => String::new(),
            (None, None) if services.settings().menus == Menus::Step => text!("scan-step"),
            (None, None) => text!("scan-resting"),
        }
    }
}
