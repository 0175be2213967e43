//! The bot shows an idea, and only then is it put into words. Any press skips it.

mod idea;

use crate::audio::sounds::Sound;
use crate::game::scene::Stage;
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::session::Session;
use crate::level::Level;
use crate::profile::Change;
use crate::switch::Press;
use crate::text::{reading_seconds, text};
use idea::Idea;
use strum::IntoEnumIterator;

/// A press this soon is the tail of the one that came before.
const GUARD_SECONDS: f64 = 1.0;
/// What the last press did is seen for this long before the words come.
const SINKING_IN_SECONDS: f64 = 0.6;

/// More would not be remembered, so the rest wait for the next visit.
const MOST_IN_A_ROW: usize = 3;

type Onward = Box<dyn FnOnce(&mut Services) -> AnyScreen>;

/// The screen that `then` opens, after each idea in `level` that the player has not been shown.
pub fn before(
    level: &Level,
    services: &mut Services,
    then: impl FnOnce(&mut Services) -> AnyScreen + 'static,
) -> AnyScreen {
    let shown = &services.person.profile().learning().shown;
    let is_new = |it: &Idea| !shown.contains(it.name()) && it.is_needed(level, services.settings());
    let ideas = Vec::from_iter(Idea::iter().filter(is_new).take(MOST_IN_A_ROW));
    let chain = ideas.into_iter().rfold(Box::new(then) as Onward, |then, idea| {
        Box::new(move |services| Demonstration::new(idea, Some(then), services).into())
    });
    chain(services)
}

struct Demonstration {
    idea: Idea,
    session: Session,
    words: String,
    /// `None` goes back.
    then: Option<Onward>,
    /// It starts on its first frame, when the screen before has let go of the sound.
    started_at: Option<f64>,
    presses: usize,
    /// When the words are due, once the idea has been shown.
    words_at: Option<f64>,
    is_telling: bool,
}

impl Demonstration {
    fn new(idea: Idea, then: Option<Onward>, services: &Services) -> Self {
        Self {
            idea,
            session: idea.session(services.now()),
            words: idea.words(),
            then,
            started_at: None,
            presses: 0,
            words_at: None,
            is_telling: false,
        }
    }

    fn play(&mut self, services: &mut Services) {
        self.session.update(&mut services.speaker, &services.clock, false);
        let presses = self.session.run().judgements().count();
        if std::mem::replace(&mut self.presses, presses) < presses {
            // The bot's switch, for someone who cannot see it go down.
            services.speaker.play(Sound::Accepted);
        }
        if presses >= self.idea.presses() {
            self.words_at.get_or_insert(services.now() + SINKING_IN_SECONDS);
        }
    }

    /// It has been seen, or was not wanted.
    fn finish(&mut self, services: &mut Services) -> Transition {
        let mut learning = services.person.profile().learning().clone();
        learning.shown.insert(self.idea.name().into());
        services.change(Change::Learning(learning));
        self.escape(services)
    }
}

impl Screen for Demonstration {
    fn menu(&self, _: &Services) -> Menu<Self> {
        Menu::new("").spoken(text!("demonstration.spoken"))
    }

    fn manner(&self) -> Manner {
        Manner::Timed
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        let now = services.now();
        if self.started_at.is_none() {
            self.started_at = Some(now);
            self.session.go(services.person.settings(), &mut services.speaker, &services.clock);
            return Transition::Stay;
        }
        self.play(services);
        let Some(words_at) = self.words_at.filter(|&at| at <= now) else { return Transition::Stay };
        if !std::mem::replace(&mut self.is_telling, true) {
            services.say(&self.words);
        }
        let is_told =
            now > words_at + reading_seconds(&self.words) && !services.announcer.is_busy();
        if is_told { self.finish(services) } else { Transition::Stay }
    }

    /// Trouble ends it this way too, so it does not count as shown.
    fn escape(&mut self, services: &mut Services) -> Transition {
        self.then.take().map_or(Transition::Pop, |then| Transition::Replace(then(services)))
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Transition {
        let is_meant = self.started_at.is_some_and(|at| press.at.seconds() > at + GUARD_SECONDS);
        if is_meant && press.filtered.is_none() { self.finish(services) } else { Transition::Stay }
    }

    fn close(&mut self, services: &mut Services) {
        services.speaker.stop();
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let sign = self.is_telling.then_some(&*self.words);
        Some(Stage { sign, demonstrating: true, ..self.session.stage() })
    }
}

/// Every demonstration, to be seen again.
#[derive(Clone)]
pub struct Demonstrations;

impl Screen for Demonstrations {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let entries = Idea::iter().map(|idea| {
            Entry::new(idea.label(), move |_, services| {
                Transition::push(Demonstration::new(idea, None, services))
            })
            .picture(idea.picture())
        });
        Menu::new(text!("demonstrations")).entries(entries).back()
    }
}
