//! What is on the screen in one frame, said without any word of how it is drawn.

pub mod activity;
mod company;
mod picture;

pub use company::{Companion, Company};
pub use picture::{Picture, Portrait};

use crate::beat::Sample;
use crate::profile::Settings;
use crate::rules::{Medal, Run};
use image::RgbaImage;
use std::sync::Arc;

pub struct Scene<'a> {
    pub settings: &'a Settings,
    /// Seconds since launch, for motion that is not tied to the beat.
    pub seconds: f64,
    /// The corridor; without one, the title's backdrop.
    pub stage: Option<Stage<'a>>,
    /// Words and choices, in front of the stage.
    pub page: Option<Page<'a>>,
    /// A line over everything else: "No sound device", or a broken save's error.
    pub notice: Option<&'a str>,
}

pub struct Stage<'a> {
    pub run: &'a Run,
    /// Run time as it is heard now. It stands still in a pause, goes back for a count-in, and
    /// runs on after the level's end. An event's time can be the player's offset behind it.
    pub time: Sample,
    /// The run's latest events (at most a few seconds' worth), each with the [`Scene::seconds`]
    /// at which it became known. Animate from these, so that a late verdict is shown whole.
    pub recent: &'a [(f64, crate::rules::Event)],
    /// False on the start card and in a pause.
    pub running: bool,
    /// [`Scene::seconds`] when the level was opened.
    pub opened_at: f64,
    /// Bit `n` is set when a harmless way on starts `n` steps after `openings_from`, unless the
    /// guide holds that back.
    pub openings: u128,
    pub openings_from: crate::beat::Step,
    pub guidance: crate::rules::Guidance,
    /// When the flights of a vault are shown.
    pub playback: &'a crate::rules::vault::Playback,
    /// Beats left of the count-in; 1 is the last.
    pub count_in: Option<i64>,
    /// Seconds left until the pause menu opens by itself.
    pub pause_in: Option<u32>,
    /// The text of the sign that was last reached, while it is to be shown.
    pub sign: Option<&'a str>,
    /// The bot is showing an idea, so its switch is shown too.
    pub demonstrating: bool,
    /// Where two play together, both of their corridors, which are drawn in place of this one.
    pub company: Option<Box<Company<'a>>>,
}

#[derive(Default)]
pub struct Page<'a> {
    pub title: String,
    /// Paragraphs under the title.
    pub text: Vec<String>,
    /// Text that does not fit is shown a part at a time, and this is which, from 0.
    pub part: usize,
    pub figure: Option<Figure<'a>>,
    /// Paragraphs that follow the text and a run's results, so that those stay on the first part.
    pub appendix: Vec<String>,
    /// It fills the window, in place of the words. The items are its pictures.
    pub activity: Option<&'a activity::ActivityShow>,
    pub items: Vec<Item>,
    /// `None` while the scan rests, and on a page with no items.
    pub highlight: Option<Highlight>,
    /// A line at the foot: what the highlighted item does, or what a press will do.
    pub hint: String,
    /// It gives up room, if it must, so that the hero behind it can be seen.
    pub spares_hero: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub label: String,
    /// A setting's value, a best score.
    pub detail: String,
    /// Stars won, for a level.
    pub stars: Option<[bool; 3]>,
    /// Medals won, for a level.
    pub medals: Vec<Medal>,
    pub picture: Option<Picture>,
    /// A level that was left part of the way through.
    pub is_half_done: bool,
}

/// What a pointer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Item(usize),
    /// An arrow that turns to the items that are out of view, by lighting this one of them.
    Turn(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight {
    pub index: usize,
    /// How much of its time has gone, 0 to 1; `None` where nothing is timed.
    pub elapsed: Option<f32>,
}

pub enum Figure<'a> {
    /// The game's name, large, in place of the page's title.
    Logo,
    /// A wall under fireworks, one of which the player lit at some [`Scene::seconds`].
    Fireworks {
        wall: &'a crate::level::Bricks,
        lit_at: Option<f64>,
    },
    Results(Results<'a>),
    /// A marker that travels to a target, as in a level. `phase` reaches 1 on each step.
    Marker {
        phase: f32,
        progress: f32,
        pressed: bool,
    },
    /// A lamp that lights when it is time to press.
    Lamp {
        lit: bool,
        progress: f32,
        pressed: bool,
    },
    /// The switch's closings over the last [`TRACE_SECONDS`].
    Trace(Vec<TraceMark>),
    /// How much of some slow work is done, from 0 to 1.
    Progress(f32),
    /// What a page with no items is about, and asks for, to someone who does not read.
    Pictures(Vec<Picture>),
    /// The place for a song's cover, and the cover if it has one.
    Cover(Option<&'a Arc<RgbaImage>>),
}

pub struct Results<'a> {
    /// Its tally gives the stars, and its judgements the plot of presses.
    pub run: &'a Run,
    /// Names and values, as "Steps" and "43".
    pub figures: Vec<(String, String)>,
    /// The medals that the level offers, and whether each was won.
    pub medals: Vec<(Medal, bool)>,
    /// The plot of presses is shown, in place of the stars.
    pub plot: bool,
}

/// "Shave and a haircut, two bits": when each knock comes, in its shortest notes. The logo shows it.
pub const KNOCK: [u8; 7] = [0, 2, 3, 4, 6, 10, 12];

pub const TRACE_SECONDS: f32 = 8.0;

/// One closing, in seconds before now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TraceMark {
    pub closed_ago: f32,
    /// 0 while it is still closed.
    pub opened_ago: f32,
    pub counted: bool,
}
