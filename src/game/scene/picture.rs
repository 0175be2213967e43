//! What an item shows to someone who does not read.

use crate::level::palette::Palette;
use crate::level::{Colour, Shape};
use strum::EnumIter;

#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum Picture {
    Play,
    CarryOn,
    Again,
    Next,
    Back,
    /// Out of a level or an activity.
    Leave,
    Quit,
    Yes,
    No,
    Wait,
    Add,
    Remove,
    More,
    Less,
    ReadOn,
    Show,
    Hide,
    Lock,

    Levels,
    Endless,
    Vault,
    Hazard,
    Star,
    Music,
    Folder,
    Photo,
    Figures,
    Save,
    Idea,
    Help,
    Helper,

    Settings,
    Presets,
    Fitting,
    Timing,
    Switch,
    TwoSwitches,
    Menus,
    Sound,
    Sight,

    FirstSteps,
    MusicActivity,
    BuildActivity,
    WaitActivity,
    ChooseActivity,
    SomethingElse,
    Sitting,
    Together,
    NewToASwitch,
    CanChoose,
    ReadyForRhythm,

    /// A place among others, from 0 for the least to 1 for the most.
    Amount(f32),
    /// A person's face and colour, by their number.
    Face(usize),
    Level(Portrait),
}

/// A level or a zone: where it is, and who is met there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Portrait {
    /// An index of [`Palette::all`].
    pub zone: usize,
    pub chief: Option<(Shape, Colour)>,
}

impl Portrait {
    pub fn palette(&self) -> &'static Palette {
        &Palette::all()[self.zone]
    }
}
