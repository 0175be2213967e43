//! A level, from its start card to its results.

mod cards;
pub(super) mod figures;
mod lined_up;
mod options;
mod practice;
pub(super) mod results;
pub(super) mod visit;

pub use lined_up::LinedUp;
pub use options::PlayOptions;

use super::dialogs::Note;
use super::waiting::{self, Wait};
use super::{demonstration, headlines};
use crate::game::scene::{Figure, Page, Picture, Portrait, Stage};
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::services::library::{Listing, folder};
use crate::game::services::{Playable, Services};
use crate::game::signal::Movement;
use crate::level::campaign;
use crate::recording::take::Take;
use crate::switch::Press;
use crate::text::text;
use results::Outcome;
use strum::IntoStaticStr;
use visit::Visit;

/// The end is celebrated for at least this long, and for longer while the player goes on pressing.
const FINALE_SECONDS: std::ops::Range<f64> = 1.8..6.0;

pub fn open(listing: &Listing, services: &mut Services) -> AnyScreen {
    load(listing, services, introduce)
}

/// A level of a set, whose results lead on to those `following`.
pub fn open_before(
    listing: &Listing,
    following: Vec<Listing>,
    services: &mut Services,
) -> AnyScreen {
    let options = PlayOptions { following, ..PlayOptions::default() };
    load(listing, services, |playable, services| introduce_with(playable, options, services))
}

/// Reads a level and decodes its song, and gives it to `then`.
pub fn load(
    listing: &Listing,
    services: &mut Services,
    then: impl FnOnce(Playable, &mut Services) -> AnyScreen + 'static,
) -> AnyScreen {
    let (store, kept, name) = (services.store.clone(), listing.kept.clone(), listing.name.clone());
    let load = async move |progress| {
        let level = folder::load(&*store, &kept)?;
        Playable::prepare(level, &progress).await.map_err(|error| error.to_string())
    };
    let title = text!("level-opening", name = &*name);
    waiting::after(title, services, load, |loaded, services| match loaded {
        Ok(playable) => then(playable, services),
        Err(error) => Note(name, error).into(),
    })
}

/// A new player's first level.
pub fn open_warm_up(services: &mut Services) -> AnyScreen {
    open(&campaign::warm_up().level.clone().into(), services)
}

/// The start card, after a demonstration of whatever in the level is new to the player.
pub fn introduce(playable: Playable, services: &mut Services) -> AnyScreen {
    introduce_with(playable, PlayOptions::default(), services)
}

/// Nothing is demonstrated to an author, a watcher or a tester who keeps a log.
pub fn introduce_with(
    playable: Playable,
    options: PlayOptions,
    services: &mut Services,
) -> AnyScreen {
    let (level, is_played) = (playable.level.clone(), options.counts() && options.log.is_none());
    let card = |services: &mut Services| LevelScreen::new(playable, options, services).into();
    if is_played { demonstration::before(&level, services, card) } else { card(services) }
}

pub struct LevelScreen {
    visit: Visit,
    phase: Phase,
    /// Of a run that is over.
    outcome: Option<Outcome>,
    portrait: Portrait,
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
enum Phase {
    Start,
    Playing,
    Pause,
    /// Asks before a saved place is given up, and goes back to the pause or the start card.
    StartAgain {
        paused: bool,
    },
    /// The results wait for the solver.
    Solving,
    /// The results, with nothing to choose until the player has stopped pressing.
    StillPressing,
    Results,
    /// What the score is made of, and the plot of presses.
    Figures,
}

impl LevelScreen {
    /// On the start card, where the level was left if it was left unfinished.
    pub fn new(playable: Playable, options: PlayOptions, services: &mut Services) -> Self {
        let (portrait, visit) =
            (Portrait::of(&playable.level), Visit::new(playable, options, services));
        Self { visit, phase: Phase::Start, outcome: None, portrait }
    }

    /// Straight into the count-in. Leaving it comes back to the results.
    fn practise(&mut self, services: &mut Services) -> Transition {
        let session = &self.visit.session;
        let Some((playable, options)) = practice::of(session.run(), &session.playable) else {
            return Transition::Stay;
        };
        let mut practice = Self::new(playable, options, services);
        let _ = practice.go(services);
        services.notify(text!("results-practice"));
        Transition::push(practice)
    }

    fn enter(&mut self, phase: Phase) -> Transition {
        self.phase = phase;
        Transition::Refresh
    }

    /// Counts in, from the start card or a pause.
    fn go(&mut self, services: &mut Services) -> Transition {
        self.outcome = None;
        self.visit.go(services);
        self.enter(Phase::Playing)
    }

    fn restart(&mut self, services: &mut Services) -> Transition {
        self.visit.restart(services);
        self.go(services)
    }

    /// `how` ends the take's leg.
    fn pause(&mut self, how: fn(&mut Take), services: &mut Services) -> Transition {
        self.visit.pause(how, services);
        if !self.visit.session.is_over() {
            return self.enter(Phase::Pause);
        }
        let outcome = self.outcome.get_or_insert_with(|| Outcome::reach(&mut self.visit, services));
        let is_solved = outcome.is_complete(&self.visit, services);
        let phase = match self.visit.session.has_stopped_pressing(services.now()) {
            _ if !is_solved => Phase::Solving,
            true => Phase::Results,
            false => Phase::StillPressing,
        };
        self.enter(phase)
    }

    fn play(&mut self, services: &mut Services) -> Transition {
        let wants_pause = self.visit.play(services);
        let (session, now) = (&self.visit.session, services.now());
        if !session.is_over() {
            return wants_pause.map_or(Transition::Stay, |how| self.pause(how, services));
        }
        let (shown, stopped) =
            (session.ended_at.map(|at| now - at), session.has_stopped_pressing(now));
        // The result is saved as soon as the run ends, ahead of its finale.
        let outcome = self.outcome.get_or_insert_with(|| Outcome::reach(&mut self.visit, services));
        outcome.is_complete(&self.visit, services);
        match shown {
            Some(shown)
                if shown < FINALE_SECONDS.start || shown < FINALE_SECONDS.end && !stopped =>
            {
                Transition::Stay
            }
            _ => self.pause(Take::pause, services),
        }
    }

    /// Takes up the latest save of a watched level.
    fn reload(&mut self, services: &mut Services) -> Option<Transition> {
        let at_start = self.phase == Phase::Start;
        self.visit.reload(at_start, services).then(|| match self.phase {
            Phase::Start | Phase::Pause | Phase::StartAgain { .. } => Transition::Refresh,
            _ => self.go(services),
        })
    }
}

impl Screen for LevelScreen {
    fn menu(&self, services: &Services) -> Menu<Self> {
        if let Some(locked) = self.visit.options.lined_up.and_then(|it| it.locked_menu(self)) {
            return locked;
        }
        match (self.phase, &self.outcome) {
            (Phase::Start, _) => cards::start(&self.visit),
            (Phase::Pause, _) => cards::pause(&self.visit, services),
            (Phase::StartAgain { .. }, _) => cards::start_again(&self.visit),
            (Phase::Solving, _) => {
                let skip =
                    Entry::new(text!("cancel"), |level: &mut Self, _| level.enter(Phase::Results))
                        .picture(Picture::No);
                Wait::<()>::menu(&text!("results-solving"), skip)
            }
            (Phase::StillPressing, Some(outcome)) => {
                outcome.page(&self.visit).text(text!("results-stop"))
            }
            (Phase::Results, Some(outcome)) => outcome.menu(&self.visit, services),
            (Phase::Figures, _) => figures::menu(text!("figures"), &self.visit),
            _ => Menu::new(""),
        }
    }

    fn manner(&self) -> Manner {
        match self.phase {
            Phase::Playing => Manner::Timed,
            Phase::StillPressing | Phase::Results | Phase::Figures => Manner::Plain,
            _ => Manner::Quiet,
        }
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        if let Some(reloaded) = self.reload(services) {
            return reloaded;
        }
        if self.visit.options.lined_up.is_some_and(|it| it.is_over(self, services)) {
            return Transition::Pop;
        }
        match (self.phase, &mut self.outcome) {
            (Phase::Playing, _) => self.play(services),
            (Phase::Solving, Some(outcome)) => match outcome.is_complete(&self.visit, services) {
                true => self.pause(Take::pause, services),
                false => {
                    outcome.sound_solving(services);
                    Transition::Stay
                }
            },
            (Phase::StillPressing, _)
                if self.visit.session.has_stopped_pressing(services.now()) =>
            {
                self.enter(Phase::Results)
            }
            // Whoever would not wait for the solver still gets its medal.
            (_, Some(outcome)) => {
                outcome.is_complete(&self.visit, services);
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        match self.phase {
            Phase::Playing => self.pause(Take::pause, services),
            _ if self.is_locked() => Transition::Reset(None),
            Phase::Pause => self.go(services),
            Phase::StartAgain { paused } => {
                self.enter(if paused { Phase::Pause } else { Phase::Start })
            }
            Phase::Solving | Phase::StillPressing | Phase::Figures => self.enter(Phase::Results),
            Phase::Start | Phase::Results => Transition::Pop,
        }
    }

    fn movement(&mut self, movement: &Movement, services: &mut Services) {
        match self.phase {
            Phase::Playing => self.visit.session.movement(movement, &services.speaker),
            // The menu gets these presses, and they may still be meant for the level.
            Phase::Solving if movement.edge.closed => {
                self.visit.session.pressed_at = services.now()
            }
            _ => {}
        }
    }

    /// The run has its own filter, so this matters only to someone who is watching or is done.
    fn press(&mut self, press: Press, services: &mut Services) -> Transition {
        let (session, now) = (&mut self.visit.session, services.now());
        if press.filtered.is_none() {
            session.pressed_at = now;
            if !session.is_over() {
                services.notices.go_on(now);
                if session.script.is_some() {
                    return self.pause(Take::pause, services);
                }
            }
        }
        Transition::Stay
    }

    fn close(&mut self, services: &mut Services) {
        if self.phase == Phase::Playing {
            let _ = self.pause(Take::pause, services);
        }
        self.visit.leave(services);
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        match (self.phase, &self.outcome) {
            (Phase::Start | Phase::Pause, _) if self.phase == Phase::Start || self.is_locked() => {
                let press = page.items.is_empty().then_some(Picture::Switch);
                let pictures = [Picture::Level(self.portrait)].into_iter().chain(press);
                (page.figure, page.spares_hero) =
                    (Some(Figure::Pictures(pictures.collect())), true);
            }
            (Phase::Pause, _) => page.appendix = headlines::listed(self.visit.session.run()),
            (Phase::Solving, Some(outcome)) => outcome.illustrate_solving(page),
            // With no items a long page turns by itself, which would hide the call to stop.
            (Phase::StillPressing, Some(outcome)) => {
                page.figure = Some(outcome.figure(self.visit.session.run()));
            }
            (Phase::Results, Some(outcome)) => {
                page.figure = Some(outcome.figure(self.visit.session.run()));
                page.appendix = headlines::listed(self.visit.session.run());
            }
            (Phase::Figures, _) => page.figure = Some(figures::figure(self.visit.session.run())),
            _ => {}
        }
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(self.visit.session.stage())
    }

    fn is_locked(&self) -> bool {
        self.visit.options.lined_up.is_some_and(|it| it.is_locked)
    }

    fn gives_way(&self) -> bool {
        matches!(self.phase, Phase::Start | Phase::Results) && self.visit.options.may_lead_on()
    }

    /// An author who is watching a file has the editor in front.
    fn goes_on_unwatched(&self) -> bool {
        self.visit.options.reloads.is_some()
    }

    fn name(&self) -> &'static str {
        self.phase.into()
    }
}
