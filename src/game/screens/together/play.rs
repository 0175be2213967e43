//! One level for two, from its start card to their shared finale and results.

use super::entrant::Entrant;
use super::pair::{Pair, seat_of};
use super::whose::WhoseSettings;
use crate::audio::sounds::{Seat, Sound};
use crate::game::scene::{Companion, Company, Figure, Page, Picture, Portrait, Stage};
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition, spoken_stars};
use crate::game::screens::dialogs::quit_entry;
use crate::game::screens::level::visit::Visit;
use crate::game::screens::level::{self, figures};
use crate::game::services::library::{Library, Listing};
use crate::game::services::{Playable, Services};
use crate::game::session::Duet;
use crate::game::signal::Movement;
use crate::profile::Settings;
use crate::recording::take::Take;
use crate::text::text;

/// The finale lasts this long, and then until both have stopped pressing.
const FINALE_SECONDS: f64 = 5.0;

pub struct Together {
    pair: Pair,
    portrait: Portrait,
    /// By [`Seat`].
    entrants: [Entrant; 2],
    duet: Duet,
    phase: SharedPhase,
    /// The finale is waiting for the solver to count medals.
    is_solving: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum SharedPhase {
    Start,
    Playing,
    Pause,
    /// Asks before their places are given up.
    StartAgain,
    Finale {
        since: f64,
        has_asked_to_stop: bool,
    },
    Results,
    Figures(Seat),
}

impl Together {
    pub fn open(listing: &Listing, pair: Pair, services: &mut Services) -> AnyScreen {
        level::load(listing, services, |playable, services| {
            Self::new(playable, pair, services).into()
        })
    }

    /// On the start card, where these two left the level if they left it unfinished.
    pub fn new(playable: Playable, pair: Pair, services: &mut Services) -> Self {
        let mut entrants =
            pair.members.clone().map(|it| Entrant::new(it, playable.clone(), services));
        if !entrants.iter().all(Entrant::can_carry_on) {
            entrants.iter_mut().for_each(|entrant| entrant.restart(services));
        }
        let duet = Duet::new(pair.members.each_ref().map(|member| &member.settings));
        let portrait = Portrait::of(&playable.level);
        Self { pair, portrait, entrants, duet, phase: SharedPhase::Start, is_solving: false }
    }

    /// Takes up a change of either one's settings.
    fn renew(&mut self, pair: Pair, services: &mut Services) -> Transition {
        for (entrant, member) in self.entrants.iter_mut().zip(&pair.members) {
            entrant.member = member.clone();
        }
        self.duet = Duet::new(pair.members.each_ref().map(|member| &member.settings));
        self.pair = pair;
        if self.is_over() || self.entrants.iter().all(Entrant::keeps_time) {
            return Transition::Refresh;
        }
        self.entrants.iter_mut().for_each(|entrant| entrant.restart(services));
        self.enter(SharedPhase::Start)
    }

    fn results(&self, services: &Services) -> Menu<Self> {
        let stars = self.entrants.iter().map(|Entrant { member, visit, .. }| {
            let stars = spoken_stars(visit.session.run().tally().stars());
            text!("together-stars", name = &*member.name, stars = stars)
        });
        let next = Library::after(self.entrants[0].visit.key(), services.person.profile());
        let next = next.map(|listing| {
            let name = listing.name.clone();
            let open = move |play: &mut Self, services: &mut Services| {
                Transition::Replace(Self::open(&listing, play.pair.clone(), services))
            };
            Entry::new(text!("results-next"), open).picture(Picture::Next).detail(name)
        });
        let figures = Seat::BOTH.map(|seat| {
            let open =
                move |play: &mut Self, _: &mut Services| play.enter(SharedPhase::Figures(seat));
            Entry::new(self.figures_title(seat), open).picture(Picture::Figures)
        });
        stars
            .fold(Menu::new(text!("together-finale")), Menu::text)
            .entries(next)
            .entry(Entry::closing(text!("together-another")).picture(Picture::Levels))
            .entry(Entry::new(text!("results-play"), Self::restart).picture(Picture::Again))
            .entries(figures)
            .entries(quit_entry(services))
    }

    fn figures_title(&self, seat: Seat) -> String {
        text!("together-figures", name = &*self.entrants[seat as usize].member.name)
    }

    fn enter(&mut self, phase: SharedPhase) -> Transition {
        (self.phase, self.is_solving) = (phase, false);
        Transition::Refresh
    }

    fn go(&mut self, services: &mut Services) -> Transition {
        let sessions =
            self.entrants.each_mut().map(|it| (&mut it.visit.session, &it.member.settings));
        self.duet.go(sessions, &mut services.speaker, &services.clock);
        self.enter(SharedPhase::Playing)
    }

    fn restart(&mut self, services: &mut Services) -> Transition {
        self.entrants.iter_mut().for_each(|entrant| entrant.restart(services));
        self.go(services)
    }

    /// `how` ends each one's leg, or else it ends where it is.
    fn pause(&mut self, how: [Option<fn(&mut Take)>; 2], services: &mut Services) -> Transition {
        for (entrant, how) in self.entrants.iter_mut().zip(how) {
            let how = how.filter(|_| !entrant.visit.session.is_over()).unwrap_or(Take::pause);
            entrant.act(services, |visit, services| visit.pause(how, services));
            entrant.settle(services);
        }
        self.enter(if self.is_over() { SharedPhase::Results } else { SharedPhase::Pause })
    }

    fn is_over(&self) -> bool {
        self.entrants.iter().all(|entrant| entrant.visit.session.is_over())
    }

    fn has_a_place(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.visit.has_a_place())
    }

    fn play(&mut self, services: &mut Services) -> Transition {
        let now = services.now();
        let held = self.entrants.each_mut().map(|entrant| entrant.act(services, Visit::play));
        let sessions = self.entrants.each_mut().map(|entrant| &mut entrant.visit.session);
        let upshot = self.duet.update(sessions, &mut services.speaker, now);
        upshot.say.iter().for_each(|line| services.say_at_once(line));
        let had_finished = self.entrants.each_ref().map(|entrant| entrant.outcome.is_some());
        let is_settled = self.entrants.each_mut().map(|it| it.settle(services)) == [true; 2];
        self.is_solving = self.is_over() && !is_settled;
        match self.phase {
            SharedPhase::Finale { since, has_asked_to_stop } if now - since >= FINALE_SECONDS => {
                let mut sessions = self.entrants.iter().map(|entrant| &entrant.visit.session);
                let have_stopped = sessions.all(|session| session.has_stopped_pressing(now));
                if have_stopped && !self.is_solving {
                    return self.pause([None; 2], services);
                } else if !have_stopped && !has_asked_to_stop {
                    services.say(&text!("results-stop"));
                    self.phase = SharedPhase::Finale { since, has_asked_to_stop: true };
                }
            }
            SharedPhase::Finale { .. } => {}
            _ if self.is_over() => {
                services.speaker.play(Sound::Finale);
                services.say_at_once(&text!("together-finale"));
                self.phase = SharedPhase::Finale { since: now, has_asked_to_stop: false };
            }
            _ if upshot.pause.is_some() || held.iter().any(Option::is_some) => {
                return self.pause(held.map(|how| how.or(upshot.pause)), services);
            }
            _ => {
                let finished = self.entrants.iter().zip(had_finished);
                for (entrant, _) in finished.filter(|(it, had)| it.outcome.is_some() && !had) {
                    services.say(&text!("together-finished", name = &*entrant.member.name));
                }
            }
        }
        Transition::Stay
    }

    fn companion(&self, seat: Seat) -> Companion<'_> {
        let Entrant { member, visit, .. } = &self.entrants[seat as usize];
        let stage = visit.session.stage();
        Companion {
            name: &member.name,
            stage: Stage { pause_in: self.duet.pause_in.filter(|_| stage.running), ..stage },
            cheered_at: self.duet.cheered_at[seat as usize],
        }
    }
}

impl Screen for Together {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let level = self.entrants[0].visit.session.run().level();
        let carry_on = Entry::new(text!("level-carry-on"), Self::go).picture(Picture::CarryOn);
        let again = Entry::new(text!("level-again"), |play: &mut Self, _| {
            play.enter(SharedPhase::StartAgain)
        })
        .picture(Picture::Again);
        let leave = Entry::closing(text!("level-leave")).picture(Picture::Leave);
        match self.phase {
            SharedPhase::Playing | SharedPhase::Finale { .. } => Menu::new(""),
            SharedPhase::Start if self.has_a_place() => {
                Menu::new(level.shown_name()).entries([carry_on, again]).back()
            }
            SharedPhase::Start => Menu::new(level.shown_name())
                .text(level.shown_description())
                .any_press(Entry::new(text!("level-start"), Self::go)),
            SharedPhase::Pause => Menu::new(text!("pause"))
                .entry(carry_on)
                .entry(
                    Entry::opening(text!("settings"), WhoseSettings::default())
                        .picture(Picture::Settings)
                        .known_as("settings"),
                )
                .entries([again, leave])
                .entries(quit_entry(services))
                .without_hidden(services),
            SharedPhase::StartAgain => Menu::new(text!("level-again-question"))
                .text(text!("together-again"))
                .entry(
                    Entry::new(text!("level-again-question.no"), Self::escape).picture(Picture::No),
                )
                .entry(Entry::new(text!("level-again"), Self::restart).picture(Picture::Again)),
            SharedPhase::Results => self.results(services),
            SharedPhase::Figures(seat) => {
                figures::menu(self.figures_title(seat), &self.entrants[seat as usize].visit)
            }
        }
    }

    fn manner(&self) -> Manner {
        match self.phase {
            SharedPhase::Playing | SharedPhase::Finale { .. } => Manner::Timed,
            SharedPhase::Results | SharedPhase::Figures(_) => Manner::Plain,
            _ => Manner::Quiet,
        }
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        if self.manner() == Manner::Timed {
            return self.play(services);
        }
        // The solver may still be counting someone's medals.
        self.entrants.iter_mut().for_each(|entrant| _ = entrant.settle(services));
        self.pair.renewed(services).map_or(Transition::Stay, |pair| self.renew(pair, services))
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        match self.phase {
            SharedPhase::Playing | SharedPhase::Finale { .. } => self.pause([None; 2], services),
            SharedPhase::Pause => self.go(services),
            SharedPhase::StartAgain => self.enter(SharedPhase::Pause),
            SharedPhase::Figures(_) => self.enter(SharedPhase::Results),
            SharedPhase::Start | SharedPhase::Results => Transition::Pop,
        }
    }

    fn hears_sides(&self) -> bool {
        true
    }

    fn movement(&mut self, movement: &Movement, services: &mut Services) {
        if self.manner() == Manner::Timed {
            let (seat, now) = (seat_of(movement.side), services.now());
            let session = &mut self.entrants[seat as usize].visit.session;
            self.duet.movement((seat, session), movement, &mut services.speaker);
            services.notices.go_on(now);
        }
    }

    fn close(&mut self, services: &mut Services) {
        if self.manner() == Manner::Timed {
            let _ = self.pause([None; 2], services);
        }
        self.entrants.iter_mut().for_each(|entrant| entrant.act(services, Visit::leave));
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        page.figure = match self.phase {
            SharedPhase::Start if page.items.is_empty() => {
                Some(Figure::Pictures(vec![Picture::Level(self.portrait), Picture::Switch]))
            }
            SharedPhase::Figures(seat) => {
                Some(figures::figure(self.entrants[seat as usize].visit.session.run()))
            }
            _ => None,
        };
    }

    fn settings(&self) -> Option<&Settings> {
        Some(&self.pair.shared)
    }

    fn name(&self) -> &'static str {
        #[derive(strum::IntoStaticStr)]
        enum Name {
            Together,
            Solving,
        }
        if self.is_solving { Name::Solving.into() } else { Name::Together.into() }
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let (finale_at, asks_to_stop) = match self.phase {
            SharedPhase::Finale { since, has_asked_to_stop } => (Some(since), has_asked_to_stop),
            _ => (None, false),
        };
        let companions = Seat::BOTH.map(|seat| self.companion(seat));
        let company = Some(Box::new(Company { companions, finale_at, asks_to_stop }));
        Some(Stage { company, ..self.entrants[0].visit.session.stage() })
    }
}
