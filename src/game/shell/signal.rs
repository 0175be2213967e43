//! What comes in from outside, on any platform.

use crate::game::scene::Target;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use web_time::Instant;

pub enum Signal {
    Contact(Contact),
    /// The pointer moved onto something.
    Point(Target),
    /// The view needs this many parts to show the page's text.
    TextParts(usize),
    /// A line from the platform, to be shown and said.
    Notice(String),
    Focus(bool),
    /// A file was dropped on the window.
    Dropped(Box<Result<crate::level::Level, crate::level::LevelError>>),
}

/// A key, button or finger going down or up.
#[derive(Clone, Debug)]
pub struct Contact {
    /// Tells it from the others that may be down at the same time.
    pub id: u64,
    /// For the switch test: "Space", "Left button".
    pub name: String,
    pub role: Role,
    pub down: bool,
    pub at: Instant,
    pub stamping: Stamping,
    pub chord: Chord,
}

impl Contact {
    pub fn id_of(control: impl Hash) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(control)
    }
}

/// What it means besides being the switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Escape,
    Previous,
    Next,
    Enter,
    /// A click or touch, and what it is on.
    Pointer(Option<Target>),
    /// It belongs to the system or a screen reader.
    System,
}

/// The system keys that are held with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chord {
    #[default]
    None,
    /// A helper is driving the menus.
    Ctrl,
    Other,
}

impl Chord {
    pub fn of(ctrl: bool, others: bool) -> Self {
        match (ctrl, others) {
            (_, true) => Self::Other,
            (true, false) => Self::Ctrl,
            (false, false) => Self::None,
        }
    }
}

/// How a contact got its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamping {
    /// By a thread that waits on the X server.
    X11Thread,
    /// By the driver or the browser, as the event happened.
    EventTime,
    /// By the frame that its arrival woke.
    Wake,
    /// By the next frame.
    Frame,
}

impl Stamping {
    pub fn name(self) -> &'static str {
        match self {
            Self::X11Thread => "x11-thread",
            Self::EventTime => "event-time",
            Self::Wake => "wake",
            Self::Frame => "frame",
        }
    }
}
