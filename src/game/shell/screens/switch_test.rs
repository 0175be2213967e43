//! Shows, and says, what the device sends and what the filters make of it.

use super::Screen;
use crate::audio::sounds::Sound;
use crate::game::scene::{Figure, Page, TRACE_SECONDS, TraceMark};
use crate::game::shell::Shell;
use crate::game::shell::menu::Menu;
use crate::switch::{Edge, Press};

/// The way out is to stop pressing for this long.
const LEAVES_AFTER: f64 = 10.0;
const COUNTDOWN: f64 = 3.0;
const LINES: usize = 3;

#[derive(Default)]
pub struct SwitchTest {
    closings: Vec<Closing>,
    quiet_since: f64,
    ticked: Option<u8>,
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
            None => "waiting".into(),
            Some(None) => "counted".into(),
            Some(Some(why)) => format!("ignored, {}", why.reason()),
        }
    }
}

pub fn menu() -> Menu {
    Menu::new("Switch test").text("Press as you like. To leave, stop pressing.")
}

impl SwitchTest {
    pub fn edge(&mut self, edge: Edge, name: &str) {
        let at = edge.at.seconds();
        if edge.closed {
            self.closings.push(Closing {
                name: name.into(),
                closed: at,
                opened: None,
                press: None,
            });
        } else {
            for closing in &mut self.closings {
                closing.opened.get_or_insert(at);
            }
        }
    }

    pub fn illustrate(&self, now: f64, page: &mut Page) {
        let contacts = self.closings.iter().map(|closing| TraceMark {
            closed_ago: (now - closing.closed) as f32,
            opened_ago: closing.opened.map_or(0.0, |opened| (now - opened) as f32),
            counted: closing.press.is_some_and(|press| press.filtered.is_none()),
        });
        page.figure = Some(Figure::Trace(
            contacts.filter(|contact| contact.opened_ago < TRACE_SECONDS).collect(),
        ));
        page.text.extend(self.closings.iter().rev().take(LINES).map(|closing| {
            let ms = (closing.opened.unwrap_or(now) - closing.closed) * 1000.0;
            format!("{}, {ms:.0} ms: {}", closing.name, closing.fate())
        }));
        page.hint = format!("Leaving in {} s", self.seconds_left(now).ceil());
    }

    fn seconds_left(&self, now: f64) -> f64 {
        self.quiet_since + LEAVES_AFTER - now
    }
}

impl Shell {
    pub(in crate::game::shell) fn begin_switch_test(&mut self) {
        self.switch_test = SwitchTest { quiet_since: self.now, ..SwitchTest::default() };
        self.open(Screen::SwitchTest);
    }

    pub(in crate::game::shell) fn test_press(&mut self, press: Press) {
        let test = &mut self.switch_test;
        // A press that acts on release is timed from then, so it is the oldest still waiting.
        let waiting = |closing: &Closing| closing.press.is_none();
        let exact = test
            .closings
            .iter()
            .position(|closing| waiting(closing) && closing.closed == press.at.seconds());
        let Some(index) = exact.or_else(|| test.closings.iter().position(waiting)) else { return };
        let closing = &mut test.closings[index];
        closing.press = Some(press);
        if press.filtered.is_none() {
            test.quiet_since = self.now;
            self.announcer.interrupt();
        }
        self.speaker.play(if press.filtered.is_none() { Sound::Accepted } else { Sound::Shut });
        self.announcer.say(&format!("{}: {}", closing.name, closing.fate()), self.now);
    }

    pub(in crate::game::shell) fn update_switch_test(&mut self) {
        let left = self.switch_test.seconds_left(self.now);
        let tick = (left < COUNTDOWN).then_some(left.ceil() as u8);
        if left <= 0.0 {
            self.back();
        } else if std::mem::replace(&mut self.switch_test.ticked, tick) != tick
            && let Some(left) = tick
        {
            self.speaker.play(Sound::PauseTick { left });
        }
    }
}
