//! What comes in from outside, on any platform.

use crate::beat::Sample;
use crate::game::scene::Target;
use crate::level::{self, FileError};
use crate::profile::{Switches, TaughtSwitch};
use crate::switch::Edge;
use crate::text::text;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::PathBuf;
use std::sync::Arc;
use strum::IntoStaticStr;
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
    Arrived(Arrival),
    /// Assistive software has worked a button of the page that has this number.
    Reader {
        page: u32,
        button: usize,
        action: ReaderAction,
    },
}

impl Signal {
    /// Half of a press that assistive software has made.
    pub fn of_reader(down: bool, at: Instant) -> Self {
        Self::Contact(Contact {
            id: Contact::id_of("reader"),
            name: text!("control-other-button"),
            actuator: Actuator::Button(0),
            role: Role::Plain,
            down,
            at,
            stamping: Stamping::Frame,
            chord: Chord::None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum ReaderAction {
    Focus,
    Activate(Instant),
}

/// Something that the game has been given to open.
pub enum Arrival {
    /// Those that came together, as a level and its song do.
    Files(Vec<Given>),
    /// The code of a profile, from the page's address.
    Bookmark(String),
}

pub enum Given {
    Path(PathBuf),
    /// With its name.
    Bytes(String, Arc<[u8]>),
}

impl Given {
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Self::Bytes(name, _) => name.clone(),
        }
    }

    pub fn bytes(&self) -> Result<Arc<[u8]>, FileError> {
        match self {
            Self::Path(path) => level::read_song(path),
            Self::Bytes(_, bytes) => Ok(bytes.clone()),
        }
    }
}

/// The switch closing or opening, as a screen gets it.
pub struct Movement<'a> {
    /// In time since launch.
    pub edge: Edge,
    pub at: Instant,
    pub name: &'a str,
    pub stamping: Stamping,
    pub side: Side,
    /// Of a closing, unless it is the second of two keys that one press sends.
    pub begun_by: Option<&'a Actuator>,
    /// The run that is being played has had this edge, ahead of the frame.
    pub is_taken: bool,
}

impl Movement<'_> {
    /// An opening that no contact made. `seconds` is `at` in time since launch.
    pub fn release(side: Side, at: Instant, seconds: f64) -> Self {
        let (edge, stamping) = (Edge::opening(Sample::from_seconds(seconds)), Stamping::Frame);
        Self { edge, at, name: "", stamping, side, begun_by: None, is_taken: false }
    }
}

/// Which of two switches. Whatever is not the second is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    One,
    Two,
}

/// What a contact came from, in terms that are the same at every launch.
#[derive(Clone, Debug, PartialEq)]
pub enum Actuator {
    /// By the web's name for it.
    Key(String),
    /// By the web's number for it: 0 is the left button and 2 the right.
    Button(u16),
    Pad {
        pad: usize,
        button: u32,
    },
    /// Its place, in shares of the window's width and height from the top left.
    Touch([f32; 2]),
}

impl Actuator {
    pub fn side(&self, switches: &Switches) -> Side {
        match switches.is_second(&self.as_taught()) {
            Some(false) => Side::One,
            Some(true) => Side::Two,
            None => self.usual_side(),
        }
    }

    /// A touch screen is two switches, its left half and its right.
    pub fn as_taught(&self) -> TaughtSwitch {
        let (control, device) = match self {
            Self::Key(name) => (format!("key:{}", name.to_lowercase()), 0),
            Self::Button(number) => (format!("button:{number}"), 0),
            Self::Pad { pad, button } => (format!("pad:{button}"), *pad),
            Self::Touch(_) => (format!("touch:{}", self.usual_side() as u8), 0),
        };
        TaughtSwitch { control, device }
    }

    fn usual_side(&self) -> Side {
        match self {
            Self::Key(name) if name.eq_ignore_ascii_case("enter") || name == "2" => Side::Two,
            Self::Button(2) => Side::Two,
            Self::Touch([across, _]) if *across >= 0.5 => Side::Two,
            _ => Side::One,
        }
    }
}

/// A key, button or finger going down or up.
#[derive(Clone, Debug)]
pub struct Contact {
    /// Tells it from the others that may be down at the same time.
    pub id: u64,
    /// For the switch test: "Space", "Left button".
    pub name: String,
    pub actuator: Actuator,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stamping {
    /// By a thread that waits on the X server.
    X11Thread,
    /// By a thread that waits on the compositor.
    WaylandThread,
    /// By a thread that waits for Windows' raw input.
    RawInput,
    /// By the driver, the system or the browser, as the event happened.
    EventTime,
    /// By the frame that its arrival woke.
    Wake,
    /// By the next frame.
    Frame,
}
