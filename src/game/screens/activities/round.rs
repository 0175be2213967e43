//! A round of an activity, and the offer of another.

use super::jukebox::Jukebox;
use super::preview::Preview;
use super::programme::{Piece, Programme};
use crate::audio::sounds::Sound;
use crate::audio::{Command, band};
use crate::game::scene::activity::{ActivityShow, WALL_PRESSES};
use crate::game::scene::{Page, Picture};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::Settings;
use crate::recording::activity::{Activity, ActivityRecord, Occurrence, Period, Pick};
use crate::recording::date::milliseconds_now;
use crate::switch::Press;
use crate::text::{self, text};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// An answer can take half a minute, and a prompt before then starts the effort over.
const PROMPT_SECONDS: f64 = 45.0;
/// A round ends with the first reward to end after this long, if not before.
const ROUND_SECONDS: f64 = 180.0;
const WAIT_SECONDS: std::ops::Range<f64> = 3.0..8.0;
const BLANK_SECONDS: f64 = 3.0;
/// A part of the wall has this long to fall before the next, so that a tremor is one blow.
const FALL_SECONDS: f64 = 0.7;
const SHORTEST_PHRASE_SECONDS: f64 = 2.0;

pub struct ActivityScreen {
    programme: Programme,
    turn: Piece,
    choices: Vec<Piece>,
    /// Rewards, or walls, that are over.
    turns: u32,
    show: ActivityShow,
    jukebox: Option<Jukebox>,
    preview: Preview,
    /// When the creature comes, or the next prompt is given.
    due: f64,
    record: ActivityRecord,
    began: f64,
    /// The player's, but with a scan that never rests.
    settings: Settings,
    is_introduced: bool,
    was_focused: bool,
}

impl ActivityScreen {
    pub fn new(programme: Programme, services: &Services) -> Self {
        let (now, activity, turn) = (services.now(), programme.activity, programme.turn(0));
        let settings = Settings { scan_loops: 0, ..services.settings().clone() };
        let name = &services.person.profile().name;
        let mut screen = Self {
            show: ActivityShow::new(activity, turn.act.clone()),
            record: ActivityRecord::new(activity, name, milliseconds_now(), settings.reward_s),
            programme,
            turn,
            choices: Vec::new(),
            turns: 0,
            jukebox: None,
            preview: Preview::default(),
            due: now,
            began: now,
            settings,
            is_introduced: false,
            was_focused: services.focused,
        };
        screen.begin_turn(now);
        screen
    }

    fn note(&mut self, now: f64, occurrence: Occurrence) {
        self.record.note(now - self.began, occurrence);
    }

    fn enter(&mut self, period: Period, now: f64) {
        (self.show.period, self.show.since, self.due) = (period, now, now + PROMPT_SECONDS);
        self.note(now, Occurrence::Began(period));
    }

    fn begin_turn(&mut self, now: f64) {
        let activity = self.programme.activity;
        self.turn = self.programme.turn(self.turns);
        if activity == Activity::Choose {
            self.choices = self.programme.choices(self.turns, &self.settings);
            self.show.choices = self.choices.iter().map(|it| it.act.clone()).collect();
        }
        (self.show.act, self.show.blows) = (self.turn.act.clone(), 0);
        self.show.seed = 16 * self.programme.seed + self.turns;
        if activity == Activity::Wait {
            self.enter(Period::Wait, now);
            let mut chance = ChaCha8Rng::seed_from_u64(self.show.seed.into());
            self.due = now + chance.random_range(WAIT_SECONDS);
        } else {
            self.enter(Period::Ready, now);
        }
    }

    fn reward(&mut self, seconds: f64, layer: u8, services: &mut Services) {
        self.is_introduced = true;
        self.highlight(None, services);
        services.announcer.interrupt();
        services.notices.go_on(services.now());
        services.speaker.send(Command::Layer(layer));
        if let Some(jukebox) = &mut self.jukebox {
            return jukebox.go_on_for(seconds);
        }
        self.jukebox = Some(Jukebox::start(self.programme.score(&self.turn), seconds, services));
        (self.show.danced, self.show.left) = (0.0, 1.0);
        self.enter(Period::Reward, services.now());
    }

    /// Each blow earns more of the band, or a clearer song, for longer.
    fn strike_wall(&mut self, services: &mut Services) {
        (self.show.blows, self.show.struck_at) = (self.show.blows + 1, services.now());
        let (row, whole) = (self.show.blows - 1, f64::from(self.settings.reward_s));
        services.speaker.play(Sound::Brick { pan: 0.0, row, broken: true });
        if self.show.blows == WALL_PRESSES {
            services.speaker.play(Sound::Finish);
        }
        let seconds = SHORTEST_PHRASE_SECONDS
            + (whole - SHORTEST_PHRASE_SECONDS) * f64::from(row) / f64::from(WALL_PRESSES - 1);
        self.reward(seconds, band::share_of_parts(self.show.blows, WALL_PRESSES), services);
    }

    fn pick(&mut self, place: usize, services: &mut Services) -> Transition {
        self.turn = self.choices[place].clone();
        self.show.act = self.turn.act.clone();
        let (name, of) =
            (text::for_keeping(|| self.programme.name(&self.turn)), self.choices.len());
        let seconds = if name.is_some() { self.settings.reward_s.into() } else { BLANK_SECONDS };
        let pick = Pick { name, place, of, blank_offered: self.settings.blank_choice };
        self.note(services.now(), Occurrence::Press);
        self.note(services.now(), Occurrence::Chose(pick));
        self.reward(seconds, band::TOP_LAYER, services);
        Transition::Refresh
    }

    fn fall_silent(&mut self, services: &mut Services) {
        let stopped_at = self.jukebox.take().map(|jukebox| jukebox.stop(services));
        if let (Some(place), Some(beat)) = (self.programme.place(&self.turn), stopped_at) {
            *place = beat;
        }
    }

    fn end_reward(&mut self, services: &mut Services) -> Transition {
        self.fall_silent(services);
        let (now, activity) = (services.now(), self.programme.activity);
        if activity == Activity::Build && self.show.blows < WALL_PRESSES {
            self.enter(Period::Ready, now);
            return Transition::Stay;
        }
        self.turns += 1;
        let most = match activity {
            Activity::Music => 12,
            Activity::Build => 3,
            Activity::Wait | Activity::Choose => 6,
        };
        if self.turns < most && now - self.began < ROUND_SECONDS || self.is_out_of_time(now) {
            self.begin_turn(now);
            self.keep_record(services);
            return if self.choices.is_empty() { Transition::Stay } else { Transition::Refresh };
        }
        let next = self.programme.next_round();
        match self.settings.helper_lock {
            true => Transition::replace(Self { is_introduced: true, ..Self::new(next, services) }),
            false => Transition::replace(Interval(next)),
        }
    }

    fn is_out_of_time(&self, now: f64) -> bool {
        self.programme.until.is_some_and(|until| now >= until)
    }

    /// A round that nobody pressed in counts too, unless it was only looked into.
    fn keep_record(&mut self, services: &mut Services) {
        self.record.run_to(services.now() - self.began);
        let is_telling = |(_, it): &(_, _)| matches!(it, Occurrence::Press | Occurrence::Prompt);
        if self.settings.keep_replays && self.record.occurrences.iter().any(is_telling) {
            let (shelf, record) = (services.person.shelf(), self.record.clone());
            services.keep(record.began.to_string(), move || shelf.keep_activity(&record));
        }
    }
}

impl Screen for ActivityScreen {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let name: &str = self.programme.activity.into();
        let entries = self.choices.iter().enumerate().map(|(place, turn)| {
            let label = self.programme.name(turn).unwrap_or(text!("activity-blank"));
            let mut entry = Entry::new(label, move |it: &mut Self, with| it.pick(place, with));
            entry.choice.sound = if turn.act.zone.is_some() { Sound::Select } else { Sound::Rest };
            entry.picture(Picture::Music)
        });
        let intro = (!self.is_introduced).then(|| text!("activity-{name}.start"));
        Menu::new("")
            .spoken(intro.unwrap_or_default())
            .entries(entries.filter(|_| self.show.period == Period::Ready))
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        let now = services.now();
        // A hidden page gets no more frames, so nothing would stop its music.
        let is_left =
            std::mem::replace(&mut self.was_focused, services.focused) & !services.focused;
        if let Some(jukebox) = &mut self.jukebox {
            if !jukebox.listen(services) || is_left {
                return self.end_reward(services);
            }
            (self.show.danced, self.show.left) = (jukebox.danced(), jukebox.share_left());
        } else if self.is_out_of_time(now) {
            return Transition::Pop;
        } else if now >= self.due && self.show.period == Period::Wait {
            services.speaker.play(Sound::Spring);
            services.speaker.play(Sound::VaultOpen);
            self.enter(Period::Ready, now);
        } else if now >= self.due {
            (self.show.prompted_at, self.due) = (now, now + PROMPT_SECONDS);
            self.note(now, Occurrence::Prompt);
            services.speaker.play(Sound::Sign);
            services.say(&text!("activity-prompt"));
        }
        Transition::Stay
    }

    /// It ends a sitting too.
    fn escape(&mut self, _: &mut Services) -> Transition {
        if self.programme.until.is_some() { Transition::Reset(None) } else { Transition::Pop }
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Transition {
        let now = services.now();
        if press.filtered.is_none() {
            self.note(now, Occurrence::Press);
            let can_fall =
                self.show.blows < WALL_PRESSES && now > self.show.struck_at + FALL_SECONDS;
            match (self.programme.activity, self.show.period) {
                (Activity::Build, _) if can_fall => self.strike_wall(services),
                (Activity::Music | Activity::Wait, Period::Ready) => {
                    self.reward(self.settings.reward_s.into(), band::TOP_LAYER, services);
                }
                _ => {}
            }
        }
        Transition::Stay
    }

    fn highlight(&mut self, lit: Option<usize>, services: &mut Services) {
        let lit = lit.and_then(|place| Some((place, self.choices.get(place)?)));
        self.preview.follow(lit, &mut self.programme, services);
    }

    fn close(&mut self, services: &mut Services) {
        self.highlight(None, services);
        // Or a song that follows would be muffled until its level first asked for a layer.
        services.speaker.send(Command::Layer(0));
        self.fall_silent(services);
        self.keep_record(services);
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        (page.title, page.activity) = (self.programme.activity.label(), Some(&self.show));
    }

    fn settings(&self) -> Option<&Settings> {
        Some(&self.settings)
    }

    fn is_locked(&self) -> bool {
        self.settings.helper_lock
    }
}

struct Interval(Programme);

impl Screen for Interval {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let again = Entry::new(text!("activity-again"), |interval: &mut Self, services| {
            Transition::replace(ActivityScreen::new(interval.0.clone(), services))
        });
        Menu::new(text!("activity-more"))
            .entry(again.picture(Picture::Again))
            .entry(Entry::closing(text!("activity-else")).picture(Picture::SomethingElse))
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }
}
