//! A level that is open: its run, and the clock, sound and log that go with it.

mod duet;
mod idle;
mod log;
mod narrator;
mod news;
mod script;
mod start;

pub use duet::Duet;
pub use log::Log;
pub use script::Script;
pub use start::StartPoint;

use super::services::reflex::{Reflex, Understudy};
use super::services::{BeatClock, Playable};
use super::signal::{Movement, Stamping};
use crate::audio::band::TOP_LAYER;
use crate::audio::sounds::{Seat, Sound};
use crate::audio::{Backing, Command, Conductor, Score, Seated, Speaker};
use crate::beat::{Sample, Step};
use crate::game::scene::Stage;
use crate::profile::Settings;
use crate::recording::log::SCRIPTED;
use crate::recording::take::Take;
use crate::rules::{Event, Happening, Run, Sign};
use crate::switch::Edge;
use crate::text::{reading_seconds, text};
use idle::Idle;
use narrator::Narrator;
use news::news;

/// An edge may take this long to get from its device to the queue of events.
const DELIVERY: Sample = Sample(crate::beat::SAMPLE_RATE / 100);
/// Longer than any animation lasts.
const RECENT_SECONDS: f64 = 6.0;
/// The press that began a count-in may close the switch again this soon, with a second key.
const TAIL_SECONDS: f64 = 0.5;
/// A player has stopped pressing after this many of their steps, and no sooner than the seconds.
const STOPPED_STEPS: f64 = 1.6;
const STOPPED_SECONDS: f64 = 1.2;

pub struct Session {
    pub playable: Playable,
    pub take: Take,
    /// Presses the switch in the player's stead.
    pub script: Option<Script>,
    log: Option<Log>,
    /// While a [`Duet`] has it.
    seat: Option<Seat>,
    pub stamping: Stamping,
    /// The take is between legs, so it needs a `resume` to go on.
    paused: bool,
    running: bool,
    time: Sample,
    conductor: Conductor,
    /// While a leg is being played. Every change to `take` must reach it too.
    understudy: Option<Understudy>,
    narrator: Narrator,
    /// How much of the run's history has been shown.
    shown: usize,
    recent: Vec<(f64, Event)>,
    sign: Option<(String, f64)>,
    idle: Idle,
    opened_at: f64,
    counted_in_at: f64,
    /// While the switch is closed, since when.
    closed_at: Option<f64>,
    /// When the run's end became known.
    pub ended_at: Option<f64>,
    pub pressed_at: f64,
}

/// What a frame of play asks of the shell.
#[derive(Default)]
pub struct Upshot {
    pub say: Vec<String>,
    /// Lines that wait for whatever is being said.
    pub say_after: Vec<String>,
    /// The player has asked for a pause, and this is how the leg is to end.
    pub pause: Option<fn(&mut Take)>,
}

impl Upshot {
    /// Sounds the idle countdown as its seconds go from `before` to `left`, and pauses at its end.
    fn count_down(&mut self, before: Option<u32>, left: Option<u32>, speaker: &mut Speaker) {
        match left {
            Some(0) => self.pause = Some(Take::rewind),
            Some(left) if before != Some(left) => {
                speaker.play(Sound::PauseTick { left: left as u8 });
                self.say.extend(before.is_none().then(|| text!("level-pausing")));
            }
            _ => {}
        }
    }
}

impl Session {
    /// `paused` is for a take that has been played up to some point already.
    fn with(playable: Playable, take: Take, paused: bool, now: f64) -> Self {
        let run = take.run();
        Self {
            time: run.now(),
            shown: run.history().len(),
            narrator: Narrator::new(run),
            playable,
            take,
            script: None,
            log: None,
            seat: None,
            stamping: Stamping::Frame,
            paused,
            running: false,
            conductor: Conductor::default(),
            understudy: None,
            recent: Vec::new(),
            sign: None,
            idle: Idle::default(),
            opened_at: now,
            counted_in_at: now,
            closed_at: None,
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

    /// Whether the run has ended, or its script has.
    pub fn is_over(&self) -> bool {
        self.ended_at.is_some() || self.script.as_ref().is_some_and(Script::is_over)
    }

    pub fn is_held(&self) -> bool {
        self.closed_at.is_some()
    }

    /// Whether a press is no longer to be taken for one more in the level, at this player's pace.
    pub fn has_stopped_pressing(&self, now: f64) -> bool {
        let (grid, step) = (self.run().grid(), self.run().grid().step_at(self.time));
        let step_seconds = (grid.sample_of(step + 1) - grid.sample_of(step)).seconds();
        let scan_seconds = f64::from(self.take.settings().scan_ms) / 1000.0;
        let pace = if self.run().is_untimed() { scan_seconds } else { step_seconds };
        now - self.pressed_at > STOPPED_SECONDS.max(STOPPED_STEPS * pace)
    }

    pub fn set_log(&mut self, log: Option<Log>) {
        self.log = log;
    }

    pub fn log_trouble(&self) -> Option<String> {
        self.log.as_ref()?.trouble()
    }

    /// Only in a pause.
    pub fn skip_vault(&mut self) {
        self.take.skip_vault();
    }

    /// Starts a count-in.
    pub fn go(&mut self, settings: &Settings, speaker: &mut Speaker, clock: &BeatClock) {
        let first = self.next_leg(settings);
        let score = self.score(first, self.playable.backing.clone());
        self.count_in(&score, clock);
        speaker.start(score, clock.instant);
    }

    /// Returns its first step.
    fn next_leg(&mut self, settings: &Settings) -> Step {
        self.dismiss_understudy();
        if self.script.is_some() {
            return self.run().first_step().max(self.run().grid().step_at(self.run().now()) + 1);
        }
        if self.paused || settings != self.take.settings() {
            self.take.resume(settings);
        }
        self.run().first_step()
    }

    fn score(&self, first: Step, backing: Backing) -> Score {
        Score::leading_to(first, self.run().grid(), self.playable.level.beats_per_bar, backing)
    }

    fn count_in(&mut self, music: &Score, clock: &BeatClock) {
        self.time = self.run().grid().run_time(music.start_seconds());
        (self.counted_in_at, self.closed_at) = (clock.seconds, None);
        self.conductor.restart();
        self.idle = Idle::default();
        (self.paused, self.running) = (false, true);
    }

    /// In a pause: lets the run's time pass with no press, in a leg of its own.
    fn wait_until(&mut self, time: Sample) {
        self.next_leg(&self.take.settings().clone());
        self.take.advance(time + self.take.offset());
        self.take.pause();
        (self.paused, self.shown) = (true, self.run().history().len());
    }

    /// A vault would take one of two players away from the music, so it is skipped as it opens,
    /// just as a pause could have done.
    fn pass_any_vault(&mut self) {
        if self.seat.is_some() && self.run().rally().is_some() {
            self.dismiss_understudy();
            self.take.pause();
            self.take.skip_vault();
            self.take.resume(&self.take.settings().clone());
        }
    }

    /// `how` ends the take's leg. A script is only held, since its legs are already written.
    pub fn pause(&mut self, how: fn(&mut Take), speaker: &mut Speaker, now: f64) {
        self.dismiss_understudy();
        speaker.stop();
        if !std::mem::take(&mut self.running) || self.script.is_some() {
            return;
        }
        how(&mut self.take);
        self.paused = true;
        if self.run().history().len() < self.shown {
            self.shown = self.run().history().len();
            self.recent.clear();
        }
        self.time = self.time.min(self.run().now() + self.take.offset());
        self.note_events(now);
    }

    /// Call after each frame of play, so that a press before the next is answered at once.
    pub fn stand_by(&mut self, reflex: &Reflex, speaker: &Speaker) {
        if !self.running || self.script.is_some() || self.ended_at.is_some() {
            return;
        }
        let understudy = self.understudy.get_or_insert_with(|| {
            let understudy = Understudy::of(&self.take, self.seat);
            reflex.engage(&understudy, self.seat);
            understudy
        });
        understudy.connect(speaker.hotline());
    }

    fn change_take(&mut self, change: impl Fn(&mut Take)) {
        match &self.understudy {
            Some(it) => self.conductor.leave_out(it.keep_step(&mut self.take, change)),
            None => change(&mut self.take),
        }
    }

    fn dismiss_understudy(&mut self) {
        if let Some(understudy) = self.understudy.take() {
            self.conductor.leave_out(understudy.dismiss(&mut self.take));
        }
    }

    pub fn movement(&mut self, movement: &Movement, speaker: &Speaker) {
        let &Movement { edge: Edge { closed, .. }, at, stamping, .. } = movement;
        self.closed_at = closed.then_some(movement.edge.at.seconds());
        let Some(heard) = speaker.heard_at(at).filter(|_| self.script.is_none()) else { return };
        if self.run().tally().ending.is_none() {
            if closed {
                self.stamping = stamping;
            }
            let edge = Edge {
                at: self.run().grid().run_time(heard),
                closed,
                excused: speaker.excuses(at),
            };
            if !movement.is_taken {
                self.change_take(|take| take.edge(edge));
            }
        }
    }

    /// `attended` is false while nobody could be expected to press.
    pub fn update(&mut self, speaker: &mut Speaker, clock: &BeatClock, attended: bool) -> Upshot {
        let (Some(heard), now) = (clock.heard, clock.seconds) else { return Upshot::default() };
        // Input queues behind whatever held this frame up, and is only sure to be here by the next.
        let delivered = self.time - DELIVERY;
        self.time = self.run().grid().run_time(heard);
        match &mut self.script {
            Some(script) => {
                let new_leg = script.play(&mut self.take, self.time);
                self.shown = self.shown.min(self.run().history().len());
                if new_leg {
                    self.go(&self.take.settings().clone(), speaker, clock);
                }
            }
            None if self.ended_at.is_none() => self.change_take(|take| take.advance(delivered)),
            None => {}
        }
        self.pass_any_vault();
        let events = self.note_events(now);
        let (run, seat, is_over) = (self.take.run(), self.seat, self.is_over());
        let narration =
            self.narrator.follow(run, self.conductor.playback(), self.time, now, !attended);
        self.conductor.follow(run, &events, self.time, &mut |command| {
            speaker.send(match (seat, command) {
                (None, Command::Cues(_)) if narration.is_telling => {
                    Command::Cues(Default::default())
                }
                (None, command) => command,
                (Some(seat), Command::Cues(_)) if is_over => Command::For(seat, Seated::Finished),
                (Some(seat), Command::Layer(_)) if is_over => {
                    Command::Layer(TOP_LAYER).for_seat(seat)
                }
                (Some(seat), command) => command.for_seat(seat),
            })
        });

        let mut upshot = Upshot::default();
        let at_start = (self.idle.is_fresh() && run.player().room == run.level().start)
            .then(|| run.level().start);
        let reached = events.iter().filter_map(|event| match event.what {
            Happening::SignReached { room } => Some(room),
            _ => None,
        });
        for Sign(text) in at_start.into_iter().chain(reached).filter_map(|room| run.get(room)) {
            let text = run.level().shown(text);
            self.sign = Some((text.clone(), now + reading_seconds(&text)));
            upshot.say.push(text);
        }
        let is_news = |event: &&Event| {
            let what = event.what;
            seat.is_none()
                || !matches!(what, Happening::VaultOpened { .. } | Happening::VaultSkipped)
        };
        upshot.say.extend(events.iter().filter(is_news).filter_map(|event| news(run, event)));
        upshot.say.extend(self.conductor.powers_won().iter().map(|power| power.name()));
        upshot.say.extend(self.conductor.relic_lit().map(|relic| relic.introduction()));
        narration.add_to(&mut upshot);
        if run.get::<Sign>(run.player().room).is_none() {
            self.sign.take_if(|(_, until)| *until < now);
        }

        let waiting =
            attended && !narration.is_telling && self.script.is_none() && self.ended_at.is_none();
        let before = self.idle.seconds_left();
        self.idle.update(&self.take, &events, self.conductor.cues(), self.time, waiting);
        if self.seat.is_none() {
            upshot.count_down(before, self.idle.seconds_left(), speaker);
        }
        let hold = f64::from(self.take.settings().hold_to_pause_ms) / 1000.0;
        let since =
            self.closed_at.filter(|&at| hold > 0.0 && at > self.counted_in_at + TAIL_SECONDS);
        if since.is_some_and(|at| now - at >= hold) {
            upshot.pause = Some(Take::retract);
        }
        upshot
    }

    pub fn stage(&self) -> Stage<'_> {
        let (run, cues) = (self.run(), self.conductor.cues());
        let beats_left = run.grid().beat_of(run.first_step()).0 - run.grid().beat_at(self.time).0;
        Stage {
            company: None,
            run,
            time: self.time,
            recent: &self.recent,
            running: self.running,
            opened_at: self.opened_at,
            openings: if cues.guidance.is_withheld { 0 } else { cues.openings },
            guidance: cues.guidance,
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
            demonstrating: false,
        }
    }

    /// Logs and returns what has happened since the last call.
    fn note_events(&mut self, now: f64) -> Vec<Event> {
        let events = self.run().history()[self.shown..].to_vec();
        self.shown += events.len();
        self.recent.retain(|&(known, _)| now - known < RECENT_SECONDS);
        self.recent.extend(events.iter().map(|&event| (now, event)));
        let stamped = if self.script.is_some() { SCRIPTED } else { self.stamping.into() };
        if let Some(log) = &mut self.log {
            log.follow(&self.take, stamped, self.time - self.take.offset());
        }
        if self.run().tally().ending.is_some() {
            self.ended_at.get_or_insert(now);
        }
        events
    }
}
