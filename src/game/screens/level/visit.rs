//! A stay in one level: the runs that are begun in it, and what is kept of each.
//!
//! It knows the player only as `services.person`, so whoever is put there for a call is who plays.

use super::options::PlayOptions;
use crate::game::services::{Autosave, Playable, Services, attempt};
use crate::game::session::{Log, Session, StartPoint};
use crate::profile::{Change, Identity, Profile, Settings};
use crate::recording::replay::{Replay, Shelf};
use crate::recording::take::Take;
use crate::text::{self, text};
use std::io;

pub struct Visit {
    pub session: Session,
    pub options: PlayOptions,
    identity: Identity,
    /// Of the level's record and replays.
    key: String,
    /// The record as it stood before this run.
    before: Profile,
    /// What starting again plays, while a song is carried on in rooms made for earlier settings.
    recharted: Option<Playable>,
    autosave: Autosave,
}

impl Visit {
    pub fn new(mut playable: Playable, options: PlayOptions, services: &mut Services) -> Self {
        let (identity, before) = (Identity::of(&playable.level), services.person.profile().clone());
        let key = before.key_of(&identity);
        // A log holds a run from its beginning.
        let may_carry_on = options.counts() && options.log.is_none();
        let earlier = may_carry_on.then(|| earlier_chart(&playable, &key, services)).flatten();
        let recharted = earlier.map(|earlier| std::mem::replace(&mut playable, earlier));
        let left = may_carry_on.then(|| left_run(&playable, &identity, &key, services)).flatten();
        let mut session = match &left {
            Some(replay) => Session::continuing(playable, &replay.legs, services.now()),
            None => begin(playable, &options, None, services),
        };
        session.set_log(options.log.clone().map(Log::create));
        let mut visit = Self {
            session,
            options,
            identity,
            key,
            before,
            recharted,
            autosave: Autosave::default(),
        };
        if left.is_some() && !visit.has_a_place() {
            visit.restart(services);
        }
        visit
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether starting again would give up anything.
    pub fn has_a_place(&self) -> bool {
        self.options.counts() && self.session.has_got_anywhere() && !self.session.is_over()
    }

    /// For a run that scores before it ends, as Endless does.
    pub fn score_so_far(&self) -> Option<i64> {
        Some(self.session.run().score()).filter(|&score| score > 0 && self.has_a_place())
    }

    pub fn go(&mut self, services: &mut Services) {
        self.session.go(services.person.settings(), &mut services.speaker, &services.clock);
    }

    /// Plays a frame. If the player has asked for a pause, gives the way to end the leg.
    pub fn play(&mut self, services: &mut Services) -> Option<fn(&mut Take)> {
        let attended = services.focused && !services.announcer.is_busy();
        let upshot = self.session.update(&mut services.speaker, &services.clock, attended);
        self.session.stand_by(&services.reflex, &services.speaker);
        upshot.say.iter().for_each(|line| services.say_at_once(line));
        upshot.say_after.iter().for_each(|line| services.say(line));
        // A hold that pauses is taken back out of the run, and no save may overtake one that failed.
        let is_steady = !self.session.is_held() && !services.has_unsaved_work();
        if self.autosave.is_due(services.now())
            && is_steady
            && !self.session.is_over()
            && let Some(replay) = self.replay(services)
        {
            self.autosave.begin(services.person.shelf(), replay, services.now());
        }
        upshot.pause
    }

    pub fn pause(&mut self, how: fn(&mut Take), services: &mut Services) {
        self.session.pause(how, &mut services.speaker, services.clock.seconds);
        if !self.session.is_over() {
            self.shelve(services, Shelf::set_unfinished);
            self.record(None, services);
        }
    }

    /// Keeps a run that is over or given up, which is then no longer offered.
    pub fn finish(&mut self, services: &mut Services) {
        self.record(None, services);
        self.shelve(services, Shelf::keep);
        if self.options.counts() {
            let (shelf, key) = (services.person.shelf(), self.key.clone());
            services.keep(key.clone(), move || shelf.clear_unfinished(&key));
        }
        if let Some(trouble) = self.session.log_trouble() {
            services.notify(trouble);
        }
    }

    /// Adds what the run has won so far to the profile. `par` is the solver's fewest steps.
    pub fn record(&self, par: Option<i64>, services: &mut Services) {
        if self.options.counts() && self.session.has_got_anywhere() {
            if let Identity::Own(marks) = &self.identity {
                services.person.change(Change::Owner(self.key.clone(), marks.clone()));
            }
            services.change(Change::Attempt(attempt::of(&self.session.take, &self.key, par)));
        }
    }

    /// How the score compares with the best before it, if either is worth a word.
    pub fn comparison(&self) -> Option<String> {
        let attempt = attempt::of(&self.session.take, &self.key, None);
        let best = self.before.best_score(&self.key, &attempt.settings);
        match best.filter(|_| self.options.counts())? {
            best if attempt.score > best => Some(text!("results-new-best")),
            0 => None,
            best => Some(text!("results-best", score = best)),
        }
    }

    /// The settings that the run's score counts for, if it counts.
    pub fn scored_under(&self) -> Option<Settings> {
        self.options.counts().then(|| attempt::of(&self.session.take, &self.key, None).settings)
    }

    pub fn restart(&mut self, services: &mut Services) {
        if !self.session.is_over() {
            self.finish(services);
        }
        let old = self.recharted.take().unwrap_or_else(|| self.session.playable.clone());
        let playable = old.dungeon.map_or(old, |dungeon| Playable::of(dungeon.next()));
        self.start_over(playable, None, services);
    }

    /// Takes up the latest save of a watched level, in the same room and on the same step.
    pub fn reload(&mut self, at_start: bool, services: &mut Services) -> bool {
        let saves = self.options.reloads.as_ref();
        let Some(saved) = saves.and_then(|saves| saves.try_iter().last()) else { return false };
        services.notices.set_diagnostic(saved.as_ref().err().cloned());
        let Ok(playable) = saved else { return false };
        let run = self.session.run();
        let here =
            StartPoint { room: run.player().room, step: Some(run.grid().place(run.now()).step) };
        let under_way = !at_start && run.tally().ending.is_none();
        self.start_over(playable, under_way.then_some(here), services);
        services.notify(text!("level-reloaded"));
        true
    }

    pub fn leave(&mut self, services: &mut Services) {
        self.autosave.finish();
        services.notices.set_diagnostic(None);
    }

    fn start_over(&mut self, playable: Playable, at: Option<StartPoint>, services: &mut Services) {
        services.speaker.stop();
        self.before = services.person.profile().clone();
        self.session = begin(playable, &self.options, at, services);
        let log = self.options.log.as_deref().map(|first| Log::create(Log::successor(first, "")));
        self.session.set_log(log);
    }

    fn shelve(&mut self, services: &mut Services, how: fn(&Shelf, &Replay) -> io::Result<()>) {
        self.autosave.finish();
        if let Some(replay) = self.replay(services) {
            let shelf = services.person.shelf();
            services.keep(self.key.clone(), move || how(&shelf, &replay));
        }
    }

    /// The run, if it is one to keep.
    fn replay(&self, services: &Services) -> Option<Replay> {
        let Session { take, playable, stamping, .. } = &self.session;
        let (played, name) = (take.run().judgements().next().is_some(), &self.before.name);
        (played && self.options.counts() && services.settings().keep_replays)
            .then(|| Replay::of(take, &self.key, playable.dungeon, name, stamping.into()))
    }
}

/// A change of pace must not cost the place in a song, so its unfinished run keeps its own rooms.
fn earlier_chart(playable: &Playable, key: &str, services: &Services) -> Option<Playable> {
    let mut left = playable.is_charted.then(|| services.person.shelf().left(key))??;
    left.borrow_song(&playable.level);
    Some(Playable { level: left.level().ok()?.into(), ..playable.clone() })
}

/// A run that was left under the key of profile format 1 is moved to the level's own.
fn left_run(
    playable: &Playable,
    identity: &Identity,
    key: &str,
    services: &mut Services,
) -> Option<Replay> {
    let shelf = services.person.shelf();
    shelf.unfinished(key, &playable.level).or_else(|| {
        let Identity::Own(marks) = identity else { return None };
        let replay = shelf.unfinished(&marks.old_key, &playable.level)?;
        let (moved, key) = (replay.clone(), key.to_owned());
        services.keep(key.clone(), move || shelf.hand_on(moved.clone(), &key));
        Some(replay)
    })
}

fn begin(
    playable: Playable,
    options: &PlayOptions,
    at: Option<StartPoint>,
    services: &mut Services,
) -> Session {
    let (settings, now) = (&services.settings().clone(), services.now());
    let at = at.or(options.from.map(|room| StartPoint { room, step: None }));
    let room = playable.level.start;
    let at = at.or(options.practice.map(|step| StartPoint { room, step: Some(step) }));
    if let Some(legs) = &options.replay {
        return Session::showing(playable, legs.clone(), now);
    }
    if options.bot {
        match Session::with_bot(playable.clone(), settings, at.map(|at| at.room), now) {
            Ok(session) => return session,
            Err(why) => services.notify(text!("level-no-bot", why = text::in_english(&why))),
        }
    }
    match at {
        Some(at) => Session::at(playable, settings, at, now),
        None => Session::fresh(playable, settings, now),
    }
}
