//! Small screens that others open: a message, a question, and settings on trial.

use crate::game::scene::{Page, Picture};
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::{Settings, Switches};
use crate::text::text;
use std::rc::Rc;

/// Time to hear a trial's page.
const HEARING_SECONDS: f64 = 12.0;

/// A title and a message.
#[derive(Clone)]
pub struct Note(pub String, pub String);

impl Screen for Note {
    fn menu(&self, _: &Services) -> Menu<Self> {
        Menu::new(&self.0).text(&self.1).entry(Entry::closing(text!("ok")).picture(Picture::Yes))
    }
}

/// "No" comes first, so that a slip of the switch does nothing, and so that reaching "Yes" shows
/// that the menus can be worked.
#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub text: String,
    pub no: String,
    pub yes: String,
    pub action: Rc<dyn Fn(&mut Services) -> Transition>,
}

/// The question with this id in the catalogue, what "Yes" does, and the messages' arguments.
macro_rules! question {
    ($id:literal, $action:expr $(, $name:ident = $value:expr)*) => {{
        let id = $id;
        $crate::game::screens::dialogs::Question {
            title: text!("{id}" $(, $name = $value)*),
            text: text!("{id}.text" $(, $name = $value)*),
            no: text!("{id}.no"),
            yes: text!("{id}.yes"),
            action: std::rc::Rc::new($action),
        }
    }};
}
pub(super) use question;

impl Question {
    pub fn menu_for<S>(&self) -> Menu<S> {
        let action = self.action.clone();
        Menu::new(&self.title)
            .text(&self.text)
            .entry(Entry::closing(&self.no).picture(Picture::No))
            .entry(Entry::new(&self.yes, move |_, services| action(services)).picture(Picture::Yes))
    }
}

impl Screen for Question {
    fn menu(&self, _: &Services) -> Menu<Self> {
        self.menu_for()
    }
}

/// A question that is asked under settings which could shut the player out. Doing nothing is a
/// way back.
pub struct Trial {
    question: Question,
    settings: Settings,
    switches: Option<Switches>,
    deadline: f64,
    /// Said if time runs out.
    lapse: String,
}

impl Trial {
    pub fn new(question: Question, settings: Settings, lapse: String, now: f64) -> Self {
        // Long enough to see "Yes" come round twice.
        let scanning = 4 * settings.scan_ms + settings.first_item_ms + 2 * settings.cooldown_ms;
        let hearing = HEARING_SECONDS * 100.0 / f64::from(settings.speech_rate.min(100));
        Self {
            question,
            settings,
            switches: None,
            deadline: now + hearing + f64::from(scanning) / 1000.0,
            lapse,
        }
    }

    pub fn with(self, switches: Switches) -> Self {
        Self { switches: Some(switches), ..self }
    }
}

impl Screen for Trial {
    fn menu(&self, _: &Services) -> Menu<Self> {
        self.question.menu_for()
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        if services.now() < self.deadline {
            return Transition::Stay;
        }
        services.notify(&self.lapse);
        Transition::Pop
    }

    fn illustrate<'a>(&'a self, services: &Services, page: &mut Page<'a>) {
        page.hint = text!("trial-countdown", seconds = (self.deadline - services.now()).ceil());
    }

    fn settings(&self) -> Option<&Settings> {
        Some(&self.settings)
    }

    fn switches(&self) -> Option<&Switches> {
        self.switches.as_ref()
    }
}

/// `None` in a browser, since a page cannot close itself.
pub fn quitting(services: &Services) -> Option<Question> {
    let unsaved = usize::from(services.has_unsaved_work());
    let question =
        question!("quit-question", |_: &mut Services| Transition::Quit, unsaved = unsaved);
    (!services.in_browser).then_some(question)
}

pub fn quit_entry<S>(services: &Services) -> Option<Entry<S>> {
    quitting(services).map(|question| {
        Entry::opening(text!("quit"), question).picture(Picture::Quit).known_as("quit")
    })
}
