//! A level from its start card to its end: starting, pausing and leaving.

use super::{Screen, home};
use crate::game::shell::Shell;
use crate::game::shell::launch::PlayOptions;
use crate::game::shell::library::Playable;
use crate::game::shell::menu::{Entry, Menu};
use crate::game::shell::session::{Log, Place, Session};
use crate::recording::take::Take;
use std::rc::Rc;

/// The end is celebrated for this long, and until the player has stopped pressing, so that no
/// press meant for the level lands on its results.
const FINALE_SECONDS: std::ops::Range<f64> = 1.8..6.0;
const STOPPED_SECONDS: f64 = 1.2;

pub fn start_card(shell: &Shell) -> Menu {
    let session = shell.session();
    let level = &session.playable.level;
    let author =
        if level.author.is_empty() { String::new() } else { format!("By {}", level.author) };
    let card = Menu::new(&level.name).text(&level.description).text(author);
    if shell.options.counts() && session.has_got_anywhere() {
        card.entry(
            Entry::new("Carry on", Shell::go)
                .detail(format!("room {}", session.run().player().room)),
        )
        .entry(Entry::new("Start again", Shell::restart_level))
        .entry(Entry::new("Back", Shell::leave_level))
    } else {
        let words = if session.script.is_some() { "Press to watch" } else { "Press to start" };
        Menu { any_press: Some((words, Rc::new(Shell::go))), ..card }
    }
}

pub fn pause(shell: &Shell) -> Menu {
    let playing = shell.session().script.is_none();
    let in_vault = playing && shell.session().run().can_skip_vault();
    Menu::new("Paused")
        .entry(Entry::new("Carry on", Shell::go))
        .entries(in_vault.then(|| {
            Entry::new("Skip the vault", Shell::skip_vault).hint("You lose only its bonus.")
        }))
        .entries(playing.then(|| Entry::opening("Settings", Screen::Settings)))
        .entry(Entry::new("Start again", Shell::restart_level))
        .entry(Entry::new("Leave the level", Shell::leave_level))
        .entry(Entry::opening("Help", Screen::Help))
        .entries(home::quit_entry())
}

impl Shell {
    /// For the screens that are only open while a level is.
    pub(in crate::game::shell) fn session(&self) -> &Session {
        self.session.as_ref().expect("a level is open")
    }

    /// Opens the start card, where the level was left if it was left unfinished.
    pub(in crate::game::shell) fn open_level(&mut self, playable: Playable, options: PlayOptions) {
        self.close_level();
        self.options = options;
        // A log holds a run from its beginning.
        let may_carry_on =
            self.options.counts() && self.options.log.is_none() && playable.endless_seed.is_none();
        let left =
            may_carry_on.then(|| self.shelf().unfinished(&playable.id, &playable.level)).flatten();
        let mut session = match &left {
            Some(replay) => Session::continuing(playable, &replay.legs, self.now),
            None => self.begin(playable, self.options.from.map(|room| Place { room, step: None })),
        };
        session.log = self.options.log.clone().map(Log::create);
        self.session = Some(session);
        if left.is_some() && !self.session().has_got_anywhere() {
            self.forget_unfinished_run();
            self.start_over(self.session().playable.clone(), None);
        }
        self.open(Screen::Start);
    }

    pub(in crate::game::shell) fn restart_level(&mut self) {
        let old = self.session().playable.clone();
        let playable = old.endless_seed.map_or(old, |seed| Playable::endless(seed + 1));
        self.forget_unfinished_run();
        self.start_over(playable, self.options.from.map(|room| Place { room, step: None }));
        self.go();
    }

    /// Counts in, from the start card or a pause.
    pub(in crate::game::shell) fn go(&mut self) {
        if *self.screen() == Screen::Pause {
            // It told why the game had paused. A broken save's error has no end, and stays.
            self.notice.take_if(|(_, until)| until.is_finite());
        }
        if let Some(session) = &mut self.session {
            session.go(self.person.settings(), &mut self.speaker, self.instant);
        }
        self.replace(Screen::Playing);
    }

    fn skip_vault(&mut self) {
        if let Some(session) = &mut self.session {
            session.take.skip_vault();
        }
        self.go();
    }

    pub(in crate::game::shell) fn pause_level(&mut self, how: fn(&mut Take)) {
        let Some(session) = &mut self.session else { return };
        session.pause(how, &mut self.speaker, self.now);
        if session.ended_at.is_some() {
            return self.show_results();
        }
        self.replace(Screen::Pause);
        self.keep_unfinished_run();
    }

    pub(in crate::game::shell) fn leave_level(&mut self) {
        self.close_level();
        self.reopen();
    }

    /// Ends the session and takes its screens off the stack.
    pub(in crate::game::shell) fn close_level(&mut self) {
        if self.stack.last() == Some(&Screen::Playing) {
            self.pause_level(Take::pause);
        }
        let is_of_level =
            |screen: &Screen| matches!(screen, Screen::Start | Screen::Pause | Screen::Results);
        self.stack.truncate(self.stack.iter().position(is_of_level).unwrap_or(self.stack.len()));
        self.session = None;
        self.options = PlayOptions::default();
    }

    /// The run has its own filter, so this only matters to someone who is watching or is done.
    pub(in crate::game::shell) fn press_in_level(&mut self) {
        let Some(session) = &mut self.session else { return };
        session.pressed_at = self.now;
        if session.script.is_some() && session.ended_at.is_none() {
            self.pause_level(Take::pause);
        }
    }

    pub(in crate::game::shell) fn update_level(&mut self) {
        let Some(session) = &mut self.session else { return };
        let was_over = session.ended_at.is_some();
        let attended = self.focused && !self.announcer.is_busy();
        let upshot = session.update(&mut self.speaker, self.instant, self.now, attended);
        for line in upshot.say {
            self.announcer.interrupt();
            self.announcer.say(&line, self.now);
        }
        let hold_ms = u128::from(self.person.settings().hold_to_pause_ms);
        let held = self.switchboard.closed_since().filter(|_| hold_ms > 0).is_some_and(|since| {
            self.instant.saturating_duration_since(since).as_millis() >= hold_ms
                // The press that began the count-in may still be held.
                && self.seconds(since) > self.guarded_until
        });
        let session = self.session();
        if let Some(ended_at) = session.ended_at {
            let (shown, stopped) =
                (self.now - ended_at, self.now - session.pressed_at > STOPPED_SECONDS);
            if !was_over {
                self.record_run();
            } else if shown > FINALE_SECONDS.end || shown > FINALE_SECONDS.start && stopped {
                self.pause_level(Take::pause);
            }
        } else if session.script.as_ref().is_some_and(|script| script.is_over()) {
            self.speaker.stop();
            self.show_results();
        } else if upshot.idle {
            self.pause_level(Take::rewind);
        } else if held {
            self.pause_level(Take::retract);
        } else {
            self.autosave_run();
        }
    }

    /// Takes up the latest save of a watched level, in the same room and on the same step.
    pub(in crate::game::shell) fn reload_watched_level(&mut self) {
        let Some(saved) =
            self.options.reloads.as_ref().and_then(|reloads| reloads.try_iter().last())
        else {
            return;
        };
        let playable = match saved {
            Ok(playable) => playable,
            Err(error) => {
                self.announcer.say(error.lines().next().unwrap_or_default(), self.now);
                self.notice = Some((error, f64::INFINITY));
                return;
            }
        };
        let run = self.session().run();
        let under_way = *self.screen() != Screen::Start && run.tally().ending.is_none();
        let here = Place { room: run.player().room, step: Some(run.grid().place(run.now()).step) };
        let place = if under_way {
            Some(here)
        } else {
            self.options.from.map(|room| Place { room, step: None })
        };
        let screen = self.screen().clone();
        self.start_over(playable, place);
        match screen {
            Screen::Start => self.reopen(),
            Screen::Playing | Screen::Results => self.go(),
            _ => self
                .stack
                .iter_mut()
                .filter(|screen| **screen == Screen::Results)
                .for_each(|screen| *screen = Screen::Start),
        }
        self.notify("Reloaded.");
    }

    fn start_over(&mut self, playable: Playable, place: Option<Place>) {
        self.speaker.stop();
        let mut session = self.begin(playable, place);
        session.log =
            self.options.log.as_deref().map(|first| Log::create(Log::successor(first, "")));
        self.session = Some(session);
    }

    fn begin(&mut self, playable: Playable, place: Option<Place>) -> Session {
        let (settings, now) = (&self.settings().clone(), self.now);
        if let Some(legs) = &self.options.replay {
            return Session::showing(playable, legs.clone(), now);
        }
        if self.options.bot {
            match Session::with_bot(playable.clone(), settings, place.map(|place| place.room), now)
            {
                Ok(session) => return session,
                Err(why) => self.notify(format!("The bot cannot play this: {why}")),
            }
        }
        match place {
            Some(place) => Session::at(playable, settings, place, now),
            None => Session::fresh(playable, settings, now),
        }
    }
}
