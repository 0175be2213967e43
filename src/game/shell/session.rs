//! A level that is open: its run, and the clock, sound and log that go with it.

mod idle;
mod log;
mod script;
mod start;

pub use log::Log;
pub use script::Script;
pub use start::Place;

use super::library::Playable;
use super::signal::Stamping;
use crate::audio::sounds::Sound;
use crate::audio::{Conductor, Score, Speaker};
use crate::beat::Sample;
use crate::game::scene::{HOW_TO_AIM, Stage};
use crate::profile::Settings;
use crate::recording::log::SCRIPTED;
use crate::recording::take::Take;
use crate::rules::{Event, Happening, Run, Sign};
use crate::switch::Edge;
use idle::Idle;
use web_time::Instant;

/// An edge may take this long to get from its device to the queue of events.
const DELIVERY: Sample = Sample(crate::beat::SAMPLE_RATE / 100);
/// Longer than any animation lasts.
const RECENT_SECONDS: f64 = 6.0;

pub struct Session {
    pub playable: Playable,
    pub take: Take,
    /// Presses the switch in the player's stead.
    pub script: Option<Script>,
    pub log: Option<Log>,
    pub stamping: Stamping,
    /// The take is between legs, so it needs a `resume` to go on.
    paused: bool,
    running: bool,
    time: Sample,
    conductor: Conductor,
    /// How much of the run's history has been shown.
    shown: usize,
    recent: Vec<(f64, Event)>,
    sign: Option<(String, f64)>,
    idle: Idle,
    opened_at: f64,
    /// When the run's end became known.
    pub ended_at: Option<f64>,
    pub pressed_at: f64,
}

/// What a frame of play asks of the shell.
#[derive(Default)]
pub struct Upshot {
    pub say: Vec<String>,
    /// The player has stopped pressing, and the countdown has run out.
    pub idle: bool,
}

impl Session {
    /// `paused` is for a take that has been played up to some point already.
    fn with(playable: Playable, take: Take, paused: bool, now: f64) -> Self {
        let run = take.run();
        Self {
            time: run.now(),
            shown: run.history().len(),
            playable,
            take,
            script: None,
            log: None,
            stamping: Stamping::Frame,
            paused,
            running: false,
            conductor: Conductor::default(),
            recent: Vec::new(),
            sign: None,
            idle: Idle::default(),
            opened_at: now,
            ended_at: None,
            pressed_at: now,
        }
    }

    pub fn run(&self) -> &Run {
        self.take.run()
    }

    /// Whether the run has anything in it that is worth carrying on.
    pub fn has_got_anywhere(&self) -> bool {
        self.run().tally().hits > 0 || self.run().player().room != self.run().level().start
    }

    /// Starts a count-in.
    pub fn go(&mut self, settings: &Settings, speaker: &mut Speaker, now: Instant) {
        let first = match &self.script {
            Some(_) => self.run().first_step().max(self.run().grid().step_at(self.run().now()) + 1),
            None if self.paused || settings != self.take.settings() => {
                self.take.resume(settings);
                self.run().first_step()
            }
            None => self.run().first_step(),
        };
        let (level, backing) = (&self.playable.level, self.playable.backing.clone());
        let score = Score::leading_to(first, self.run().grid(), level.beats_per_bar, backing);
        self.time = self.run().grid().run_time(score.start_seconds());
        speaker.start(score, now);
        self.conductor.restart();
        self.idle = Idle::default();
        (self.paused, self.running) = (false, true);
    }

    /// `how` ends the take's leg. A script is only held, since its legs are already written.
    pub fn pause(&mut self, how: fn(&mut Take), speaker: &mut Speaker, now: f64) {
        speaker.stop();
        if !std::mem::take(&mut self.running) || self.script.is_some() {
            return;
        }
        how(&mut self.take);
        self.paused = true;
        if self.run().history().len() < self.shown {
            self.shown = self.run().history().len();
            self.recent.clear();
            if let Some(log) = &mut self.log {
                log.keep(self.take.run().judgements().count());
            }
        }
        self.time = self.time.min(self.run().now() + self.take.offset());
        self.note_events(now);
    }

    pub fn edge(&mut self, closed: bool, at: Instant, stamping: Stamping, speaker: &Speaker) {
        let Some(heard) = speaker.heard_at(at).filter(|_| self.script.is_none()) else { return };
        if self.run().tally().ending.is_none() {
            if closed {
                self.stamping = stamping;
            }
            self.take.edge(Edge {
                at: self.run().grid().run_time(heard),
                closed,
                excused: speaker.excuses(at),
            });
        }
    }

    /// `attended` is false while nobody could be expected to press.
    pub fn update(
        &mut self,
        speaker: &mut Speaker,
        instant: Instant,
        now: f64,
        attended: bool,
    ) -> Upshot {
        let Some(heard) = speaker.now(instant) else { return Upshot::default() };
        // Input queues behind whatever held this frame up, and is only sure to be here by the next.
        let delivered = self.time - DELIVERY;
        self.time = self.run().grid().run_time(heard);
        match &mut self.script {
            Some(script) => {
                let new_leg = script.play(&mut self.take, self.time);
                self.shown = self.shown.min(self.run().history().len());
                if new_leg {
                    self.go(&self.take.settings().clone(), speaker, instant);
                }
            }
            None if self.ended_at.is_none() => self.take.advance(delivered),
            None => {}
        }
        let events = self.note_events(now);
        let run = self.take.run();
        self.conductor.follow(run, &events, self.time, &mut |command| speaker.send(command));

        let mut upshot = Upshot::default();
        let at_start = (self.idle.is_fresh() && run.player().room == run.level().start)
            .then(|| run.level().start);
        let reached = events.iter().filter_map(|event| match event.what {
            Happening::SignReached { room } => Some(room),
            _ => None,
        });
        for Sign(text) in at_start.into_iter().chain(reached).filter_map(|room| run.get(room)) {
            self.sign = Some((text.clone(), now + reading_seconds(text)));
            upshot.say.push(text.clone());
        }
        upshot.say.extend(events.iter().filter_map(|event| news(run, event.what)));
        upshot.say.extend(self.conductor.powers_won().iter().map(|power| power.name().into()));
        if run.get::<Sign>(run.player().room).is_none() {
            self.sign.take_if(|(_, until)| *until < now);
        }

        let waiting = attended && self.script.is_none() && self.ended_at.is_none();
        let before = self.idle.seconds_left();
        self.idle.update(&self.take, &events, self.conductor.cues(), self.time, waiting);
        match self.idle.seconds_left() {
            Some(0) => upshot.idle = true,
            Some(left) if before != Some(left) => {
                speaker.play(Sound::PauseTick { left: left as u8 });
                upshot.say.extend(before.is_none().then(|| "Pausing".into()));
            }
            _ => {}
        }
        upshot
    }

    pub fn stage(&self) -> Stage<'_> {
        let (run, cues) = (self.run(), self.conductor.cues());
        let beats_left = run.grid().beat_of(run.first_step()).0 - run.grid().beat_at(self.time).0;
        Stage {
            run,
            time: self.time,
            recent: &self.recent,
            running: self.running,
            opened_at: self.opened_at,
            openings: cues.openings,
            openings_from: cues.step,
            playback: self.conductor.playback(),
            count_in: (self.running && beats_left > 0).then(|| {
                beats_left.min(
                    run.grid().beat_of(run.first_step()).0
                        - run.grid().count_in(run.first_step()).0,
                )
            }),
            pause_in: self.idle.seconds_left().filter(|_| self.running),
            sign: self.sign.as_ref().filter(|_| self.running).map(|(text, _)| text.as_str()),
        }
    }

    /// Logs and returns what has happened since the last call.
    fn note_events(&mut self, now: f64) -> Vec<Event> {
        let events = self.run().history()[self.shown..].to_vec();
        self.shown += events.len();
        self.recent.retain(|&(known, _)| now - known < RECENT_SECONDS);
        self.recent.extend(events.iter().map(|&event| (now, event)));
        let stamped = if self.script.is_some() { SCRIPTED } else { self.stamping.name() };
        for event in &events {
            if let (Happening::Judged(judgement), Some(log)) = (event.what, &mut self.log) {
                log.write(judgement, stamped, self.time - self.take.offset());
            }
        }
        if self.run().tally().ending.is_some() {
            self.ended_at.get_or_insert(now);
        }
        events
    }
}

/// What the picture tells and no sound does.
fn news(run: &Run, what: Happening) -> Option<String> {
    Some(match what {
        Happening::Bounced { .. } | Happening::Trapped { .. } => {
            match run.level().hearts?.saturating_sub(run.tally().damage) {
                0 => return None,
                1 => "Last heart".into(),
                left => format!("{left} hearts left"),
            }
        }
        Happening::VaultOpened { .. } if run.is_untimed() => "Vault. Press to serve".into(),
        Happening::VaultOpened { .. } => format!("Vault. {HOW_TO_AIM}. Press to serve"),
        Happening::BallLost { .. } if run.rally().is_some_and(|it| it.serve().is_some()) => {
            "Ball lost. Press to serve".into()
        }
        Happening::BallLost { .. } => "Ball lost".into(),
        Happening::VaultCleared { points } => format!("The way is open. Bonus {points}"),
        Happening::VaultSkipped => "Vault skipped".into(),
        _ => return None,
    })
}

/// Slow readers manage about ten letters a second.
fn reading_seconds(text: &str) -> f64 {
    2.0 + text.chars().count() as f64 / 10.0
}
