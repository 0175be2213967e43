//! Shows, and says, what the device sends and what the filters make of it.

use crate::audio::sounds::Sound;
use crate::game::scene::{Figure, Page, Picture, TRACE_SECONDS, TraceMark};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::signal::Movement;
use crate::switch::Press;
use crate::text::text;

const COUNTDOWN: f64 = 3.0;
const LINES: usize = 3;

/// As in a level, to stop pressing opens a menu. The test stays in view until it is left.
pub struct SwitchTest {
    closings: Vec<Closing>,
    quiet_since: f64,
    ticked: Option<u8>,
    paused: bool,
}

struct Closing {
    name: String,
    closed: f64,
    opened: Option<f64>,
    /// What the filters made of it, once they have decided.
    press: Option<Press>,
}

impl Closing {
    fn fate(&self) -> String {
        match self.press.map(|press| press.filtered) {
            None => text!("switch-test.waiting"),
            Some(None) => text!("switch-test.counted"),
            Some(Some(why)) => text!("switch-test.ignored", why = why.said()),
        }
    }
}

impl SwitchTest {
    pub fn new(now: f64) -> Self {
        Self { closings: Vec::new(), quiet_since: now, ticked: None, paused: false }
    }

    fn seconds_left(&self, services: &Services) -> f64 {
        self.quiet_since + f64::from(services.settings().pause_after_s) - services.now()
    }
}

impl Screen for SwitchTest {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let go_on = Entry::new(text!("switch-test.again"), |test: &mut Self, services| {
            (test.paused, test.quiet_since) = (false, services.now());
            Transition::Refresh
        });
        let menu = Menu::new(text!("switch-test"));
        if self.paused {
            menu.entry(go_on.picture(Picture::CarryOn)).back()
        } else {
            menu.text(text!("switch-test.text"))
        }
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        if self.paused {
            return Transition::Stay;
        }
        if services.announcer.is_busy() && self.closings.is_empty() {
            self.quiet_since = services.now();
        }
        let left = self.seconds_left(services);
        let tick = (left < COUNTDOWN).then_some(left.ceil() as u8);
        self.paused = left <= 0.0;
        if self.paused {
            return Transition::Refresh;
        }
        if let Some(left) = tick.filter(|_| std::mem::replace(&mut self.ticked, tick) != tick) {
            services.speaker.play(Sound::PauseTick { left });
        }
        Transition::Stay
    }

    fn movement(&mut self, movement: &Movement, _: &mut Services) {
        let at = movement.edge.at.seconds();
        if !movement.edge.closed {
            self.closings.iter_mut().for_each(|closing| _ = closing.opened.get_or_insert(at));
        } else if !self.paused {
            self.closings.push(Closing {
                name: movement.name.into(),
                closed: at,
                opened: None,
                press: None,
            });
        }
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Transition {
        // A press that acts on release is timed from then, so it is the oldest still waiting.
        let waiting = self.closings.iter_mut().filter(|closing| closing.press.is_none());
        if let Some(closing) = waiting.min_by_key(|closing| closing.closed != press.at.seconds()) {
            closing.press = Some(press);
            if press.filtered.is_none() {
                self.quiet_since = services.now();
                services.announcer.interrupt();
            }
            services.speaker.play(if press.filtered.is_none() {
                Sound::Accepted
            } else {
                Sound::Shut
            });
            services.say(&text!(
                "switch-test.spoken",
                name = &*closing.name,
                fate = closing.fate()
            ));
        }
        Transition::Stay
    }

    fn illustrate<'a>(&'a self, services: &Services, page: &mut Page<'a>) {
        let now = services.now();
        page.text.extend(self.closings.iter().rev().take(LINES).map(|closing| {
            let ms = ((closing.opened.unwrap_or(now) - closing.closed) * 1000.0).round();
            text!("switch-test.line", name = &*closing.name, ms = ms, fate = closing.fate())
        }));
        if self.paused {
            return;
        }
        let marks = self.closings.iter().map(|closing| TraceMark {
            closed_ago: (now - closing.closed) as f32,
            opened_ago: closing.opened.map_or(0.0, |opened| (now - opened) as f32),
            counted: closing.press.is_some_and(|press| press.filtered.is_none()),
        });
        page.figure =
            Some(Figure::Trace(marks.filter(|it| it.opened_ago < TRACE_SECONDS).collect()));
        page.hint = text!("switch-test.countdown", seconds = self.seconds_left(services).ceil());
    }
}
