//! Pressing along to the music, in a corridor with nothing in it.

use super::naming::Naming;
use crate::beat::Beat;
use crate::charting::played::{self, Performance};
use crate::game::scene::{Figure, Page, Picture, Stage};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::{Playable, Services};
use crate::game::session::Session;
use crate::game::signal::Movement;
use crate::profile::Settings;
use crate::recording::take::Take;
use crate::switch::Press;
use crate::text::text;

/// The most, where the music has no end.
const HITS: u32 = 64;
/// Every press hits the step that is nearest.
const WIDEST_WINDOW: f64 = 10.0;

pub struct Jam {
    session: Session,
    settings: Settings,
    /// Of a song.
    end: Option<Beat>,
    part: Part,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Card,
    Playing,
    /// There is nothing to choose until the player has stopped pressing.
    Ending,
    Asking,
}

impl Jam {
    /// To the music of `playable`, whatever its rooms.
    pub fn new(playable: Playable, services: &Services) -> Self {
        let own = services.settings();
        let window = if own.untimed { WIDEST_WINDOW } else { own.window };
        let settings = Settings { window, untimed: false, auto_walk: false, ..own.clone() };
        // A song's own level ends with it, at a gate.
        let level = &playable.level;
        let end = level.gates().last().map(|(_, bar)| level.bars().downbeat(bar));
        let steps =
            end.map(|end| level.grid(settings.timing()).step_from_beat(end).0.max(1) as u32);
        let level = played::corridor(level, steps.unwrap_or(HITS)).into();
        let session = Session::fresh(Playable { level, ..playable }, &settings, services.now());
        Self { session, settings, end, part: Part::Card }
    }

    fn enter(&mut self, part: Part) -> Transition {
        self.part = part;
        Transition::Refresh
    }

    fn go(&mut self, services: &mut Services) -> Transition {
        self.session.go(&self.settings, &mut services.speaker, &services.clock);
        self.enter(Part::Playing)
    }

    fn start_again(&mut self, services: &mut Services) -> Transition {
        self.session =
            Session::fresh(self.session.playable.clone(), &self.settings, services.now());
        self.go(services)
    }

    /// `how` ends the take's leg.
    fn stop(&mut self, how: fn(&mut Take), then: Part, services: &mut Services) -> Transition {
        self.session.pause(how, &mut services.speaker, services.clock.seconds);
        self.enter(then)
    }

    fn is_over(&self) -> bool {
        let run = self.session.run();
        self.session.is_over()
            || self.end.is_some_and(|end| run.now() > run.grid().sample_of_beat(end))
    }

    fn play(&mut self, services: &mut Services) -> Transition {
        let attended = services.focused && !services.announcer.is_busy();
        let upshot = self.session.update(&mut services.speaker, &services.clock, attended);
        upshot.say.iter().for_each(|line| services.say_at_once(line));
        match upshot.pause {
            _ if self.is_over() => self.stop(Take::pause, Part::Ending, services),
            Some(how) => self.stop(how, Part::Asking, services),
            None => Transition::Stay,
        }
    }

    fn question(&self) -> Menu<Self> {
        let again = Entry::new(text!("level-again"), Self::start_again).picture(Picture::Again);
        let Some(performance) = Performance::of(self.session.run()) else {
            let menu = Menu::new(text!("make-nothing")).text(text!("make-nothing.text"));
            return menu.entry(again).back();
        };
        let keep = Entry::opening(text!("make-done.yes"), Naming(performance));
        let carry_on = Entry::new(text!("level-carry-on"), Self::go).picture(Picture::CarryOn);
        Menu::new(text!("make-done"))
            .text(text!("make-done.text", count = played::hits(self.session.run()).len()))
            .entry(keep.picture(Picture::Yes))
            .entries((!self.is_over()).then_some(carry_on))
            .entry(again)
            .back()
    }
}

impl Screen for Jam {
    fn menu(&self, _: &Services) -> Menu<Self> {
        match self.part {
            Part::Card => Menu::new(text!("make"))
                .text(text!("make-how"))
                .any_press(Entry::new(text!("level-start"), Self::go)),
            Part::Playing => Menu::new(""),
            Part::Ending => Menu::new(text!("make")).text(text!("results-stop")),
            Part::Asking => self.question(),
        }
    }

    fn manner(&self) -> Manner {
        if self.part == Part::Playing { Manner::Timed } else { Manner::Quiet }
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        match self.part {
            Part::Playing => self.play(services),
            Part::Ending if self.session.has_stopped_pressing(services.now()) => {
                self.enter(Part::Asking)
            }
            _ => Transition::Stay,
        }
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        match self.part {
            Part::Playing | Part::Ending => self.stop(Take::pause, Part::Asking, services),
            Part::Card | Part::Asking => Transition::Pop,
        }
    }

    fn movement(&mut self, movement: &Movement, services: &mut Services) {
        if self.part == Part::Playing {
            self.session.movement(movement, &services.speaker);
        }
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Transition {
        if press.filtered.is_none() {
            self.session.pressed_at = services.now();
        }
        Transition::Stay
    }

    fn close(&mut self, services: &mut Services) {
        services.speaker.stop();
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        if self.part == Part::Card {
            let pictures = Figure::Pictures(vec![Picture::Music, Picture::Switch]);
            (page.figure, page.spares_hero) = (Some(pictures), true);
        }
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(self.session.stage())
    }

    fn settings(&self) -> Option<&Settings> {
        Some(&self.settings)
    }
}
