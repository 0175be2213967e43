use crate::audio::simulated::Device;
use crate::beat::Step;
use crate::game::screen::Transition;
use crate::game::shell::*;
use crate::level;
use crate::profile::settings::Menus;
use crate::profile::store::{MemoryStore, Store};
use crate::profile::{Profile, Settings};
use crate::recording::replay::Shelf;
use crate::rules::Run;
use crate::text::{Language, Phrase};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub const OPEN_CORRIDOR: &str = r#"(name: "Corridor", bpm: 120, music: Click, rooms: {500: Exit})"#;
pub const SHORT: &str =
    r#"(name: "Short", bpm: 120, music: Click, rooms: {2: Enemy("blue"), 3: Exit})"#;

/// A voice that takes `seconds_a_line` over every line, and `seconds_a_letter` more.
#[derive(Default)]
pub struct Voice {
    pub seconds_a_line: f64,
    pub seconds_a_letter: f64,
    pub spoken: Vec<String>,
    /// The language of each of those.
    pub spoken_in: Vec<String>,
    /// It has every other language of the game's.
    pub lacks: Vec<&'static str>,
    pub also_has: Vec<&'static str>,
    pub cut_short: usize,
    now: f64,
    until: f64,
}

impl Speech for Rc<RefCell<Voice>> {
    fn languages(&mut self) -> Option<Vec<String>> {
        let Voice { lacks, also_has, .. } = &*self.borrow();
        let all = Language::all().map(Language::code).chain(also_has.iter().copied());
        Some(all.filter(|code| !lacks.contains(code)).map(String::from).collect())
    }

    fn speak(&mut self, Phrase { words: text, language }: &Phrase, _: &Settings) {
        self.stop();
        let voice = &mut *self.borrow_mut();
        voice.spoken.push(text.into());
        voice.spoken_in.push(language.into());
        voice.until = voice.now + voice.seconds_a_line + voice.seconds_a_letter * text.len() as f64;
    }

    fn stop(&mut self) {
        let voice = &mut *self.borrow_mut();
        voice.cut_short += usize::from(voice.now < voice.until);
        voice.until = voice.now;
    }

    fn is_speaking(&mut self) -> bool {
        self.borrow().now < self.borrow().until
    }
}

pub struct Bench {
    pub shell: Shell,
    pub device: Device,
    pub voice: Rc<RefCell<Voice>>,
    pub now: f64,
    pub frame_seconds: f64,
    /// How long a signal waits before a frame can take it.
    pub input_wait: f64,
    /// Whether the clock stands still until slow work is done.
    pub waits_for_work: bool,
    pub skips_demonstrations: bool,
    pub skipped_at_launch: usize,
    /// Signals to come, with their times.
    queue: Vec<(f64, Signal)>,
}

pub fn empty_store() -> Arc<dyn Store> {
    Arc::new(MemoryStore::default())
}

pub fn key(name: &str) -> Actuator {
    Actuator::Key(name.into())
}

pub fn playable(text: &str) -> Playable {
    Playable::new(level::parse(text).unwrap_or_else(|error| panic!("{error}"))).unwrap()
}

impl Bench {
    /// The game, with no sound device until one is plugged in.
    pub fn launch(store: Arc<dyn Store>, assignments: &[&str], opening: Opening) -> Self {
        let assignments = Vec::from_iter(assignments.iter().map(|it| it.to_string()));
        let overrides = Launch::overrides(None, &assignments).unwrap();
        let launch = Launch { store, profile: None, overrides, transcript: None, opening };
        let (device, speaker) = Device::new(16_000);
        let voice = Rc::<RefCell<Voice>>::default();
        let mut shell = Shell::new(
            launch,
            Platform {
                speaker,
                speech: Box::new(voice.clone()),
                music_folder: None,
                languages: Vec::new(),
            },
            device.instant(0.0),
        );
        let mut skipped_at_launch = 0;
        while shell.stack.top().name() == "Demonstration" {
            shell.escape();
            shell.board.drop_guard();
            skipped_at_launch += 1;
        }
        let frame_seconds = 1.0 / 60.0;
        Self {
            shell,
            device,
            voice,
            now: 0.0,
            frame_seconds,
            input_wait: 0.0,
            waits_for_work: true,
            skips_demonstrations: true,
            skipped_at_launch,
            queue: Vec::new(),
        }
    }

    /// On the title screen.
    pub fn menus(assignments: &[&str]) -> Self {
        let mut bench = Self::launch(empty_store(), assignments, Opening::Menus);
        bench.shell.follow(Transition::Pop);
        bench
    }

    /// On a level's start card, with sound.
    pub fn card(level: &str, assignments: &[&str], options: PlayOptions) -> Self {
        let mut bench =
            Self::launch(empty_store(), assignments, Opening::Level(playable(level), options));
        bench.settle_with_sound();
        bench
    }

    /// In a level's count-in.
    pub fn playing(level: &str, assignments: &[&str]) -> Self {
        let mut bench = Self::card(level, assignments, PlayOptions::default());
        bench.start_level();
        bench
    }

    pub fn settle_with_sound(&mut self) {
        self.device.plug_in(0.0);
        self.wait(1.0);
    }

    /// From a start card into the count-in.
    pub fn start_level(&mut self) {
        self.pulse();
        self.wait(0.2);
    }

    pub fn frame(&mut self) {
        self.now += self.frame_seconds;
        self.device.run_until(self.now);
        self.voice.borrow_mut().now = self.now;
        self.queue.sort_by(|a, b| a.0.total_cmp(&b.0));
        let due = self.queue.partition_point(|(at, _)| at + self.input_wait <= self.now);
        let mut signals = Vec::from_iter(self.queue.drain(..due).map(|(_, signal)| signal));
        loop {
            let clock = self.shell.read_clock(self.device.instant(self.now));
            self.shell.update(clock, signals.drain(..));
            while self.skips_demonstrations && self.screen() == "Demonstration" {
                self.shell.escape();
            }
            self.shell.speak();
            let is_reading =
                self.shell.inbox.is_busy() && !matches!(self.screen(), "Playing" | "Demonstration");
            if !(self.waits_for_work
                && (is_reading || matches!(self.screen(), "Waiting" | "Solving")))
            {
                return;
            }
            std::thread::yield_now();
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        let end = self.now + seconds;
        while self.now < end {
            self.frame();
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = self.now + 300.0;
        while !done(self) {
            assert!(self.now < deadline, "still on {:?}", self.screen());
            self.frame();
        }
    }

    pub fn send(&mut self, signal: Signal) {
        self.queue.push((self.now, signal));
        self.frame();
    }

    pub fn contact(&mut self, at: f64, id: u64, role: Role, chord: Chord, down: bool) {
        let contact = Contact { id, role, chord, ..self.contact_of(at, key("Space"), down) };
        self.queue.push((at, Signal::Contact(contact)));
    }

    fn contact_of(&self, at: f64, actuator: Actuator, down: bool) -> Contact {
        let (id, name) = (Contact::id_of(format!("{actuator:?}")), "Test".into());
        let (at, stamping) = (self.device.instant(at), Stamping::EventTime);
        Contact { id, name, actuator, role: Role::Plain, down, at, stamping, chord: Chord::None }
    }

    /// Holds one key, button or finger.
    pub fn hold_with(&mut self, actuator: Actuator, at: f64, seconds: f64) {
        for (at, down) in [(at, true), (at + seconds, false)] {
            self.queue.push((at, Signal::Contact(self.contact_of(at, actuator.clone(), down))));
        }
    }

    /// Holds the usual key of one of two switches.
    pub fn hold_side(&mut self, side: Side, at: f64, seconds: f64) {
        self.hold_with(key(if side == Side::One { "Space" } else { "Enter" }), at, seconds);
    }

    pub fn hold_at(&mut self, at: f64, seconds: f64) {
        self.contact(at, 0, Role::Plain, Chord::None, true);
        self.contact(at + seconds, 0, Role::Plain, Chord::None, false);
    }

    pub fn key(&mut self, role: Role, chord: Chord) {
        self.contact(self.now, 1, role, chord, true);
        self.contact(self.now + 0.01, 1, role, chord, false);
        self.wait(0.1);
    }

    /// The shortest thing that a switch sends.
    pub fn pulse(&mut self) {
        self.hold_at(self.now, 0.01);
        self.wait(0.06);
    }

    pub fn screen(&self) -> &'static str {
        self.shell.stack.top().name()
    }

    pub fn profile(&self) -> &Profile {
        self.shell.services.person.profile()
    }

    pub fn shelf(&self) -> Shelf {
        self.shell.services.person.shelf()
    }

    pub fn notice(&self) -> &str {
        self.shell.scene().notice.unwrap_or_default()
    }

    /// Opens files together, as a browser does.
    pub fn open(&mut self, files: &[(&str, &[u8])]) {
        let files = files.iter().map(|&(name, bytes)| Given::Bytes(name.into(), bytes.into()));
        self.send(Signal::Arrived(Arrival::Files(files.collect())));
    }

    pub fn labels(&self) -> Vec<String> {
        self.shell
            .scene()
            .page
            .into_iter()
            .flat_map(|page| page.items)
            .map(|item| item.label)
            .collect()
    }

    pub fn lit(&self) -> Option<String> {
        let mut page = self.shell.scene().page?;
        Some(page.items.swap_remove(page.highlight?.index).label)
    }

    /// Waits for each item to be lit, takes 1.2 s to react, and presses.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            assert!(
                self.labels().iter().any(|offered| offered == label),
                "no {label} in {:?}",
                self.labels()
            );
            if self.shell.settings().menus == Menus::TwoSwitch {
                self.choose_with([key("Space"), key("Enter")], label);
                continue;
            }
            self.wait_for(|bench| bench.lit().as_deref() == Some(label));
            self.wait(1.2);
            self.pulse();
        }
    }

    /// Moves to an item with one switch, and selects it with the other.
    #[track_caller]
    pub fn choose_with(&mut self, [moves, selects]: [Actuator; 2], label: &str) {
        self.wait(0.6);
        for _ in 0..self.labels().len() {
            if self.lit().as_deref() != Some(label) {
                self.hold_with(moves.clone(), self.now, 0.01);
                self.wait(0.3);
            }
        }
        assert_eq!(self.lit().as_deref(), Some(label));
        self.hold_with(selects, self.now, 0.01);
        self.wait(0.06);
    }

    pub fn run(&self) -> &Run {
        self.shell.scene().stage.expect("a level is open").run
    }

    /// When `step` will be shown and heard.
    pub fn time_of(&self, step: Step) -> f64 {
        self.now
            + (self.run().grid().sample_of(step) - self.shell.scene().stage.unwrap().time).seconds()
    }

    pub fn press_on(&mut self, steps: impl IntoIterator<Item = i64>) {
        for step in steps {
            self.wait(self.time_of(Step(step)) - self.now - 0.1);
            let at = self.time_of(Step(step));
            self.hold_at(at, 0.01);
            self.wait(at + 0.1 - self.now);
        }
    }

    pub fn verdicts(&self) -> String {
        Vec::from_iter(self.run().judgements().map(|judgement| judgement.verdict.name())).join(" ")
    }

    pub fn has_said(&self, words: &str) -> bool {
        self.voice.borrow().spoken.iter().any(|line| line.contains(words))
    }
}
