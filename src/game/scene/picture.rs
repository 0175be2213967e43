//! What an item shows to someone who does not read.

use crate::beat::Step;
use crate::level::campaign::{self, Zone};
use crate::level::palette::Palette;
use crate::level::{Colour, Feature, Kind, Level, Relic, Shape};
use std::collections::BTreeMap;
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
    Pause,
    Add,
    Remove,
    More,
    Less,
    ReadOn,
    Show,
    Hide,
    Lock,

    Levels,
    Night,
    Trophy,
    Endless,
    Daily,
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
    Fast,
    Window,
    Marker,
    Keyboard,
    Speech,
    Language,
    Headphones,
    Text,
    Contrast,
    Colours,
    FullScreen,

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
    Relic(Relic),
}

impl Picture {
    /// For the one with this index among `count`, from the least to the most.
    pub fn amount(index: usize, count: usize) -> Self {
        Self::Amount(index as f32 / count.saturating_sub(1).max(1) as f32)
    }
}

/// A level or a zone: where it is, and who is met there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Portrait {
    pub palette: Palette,
    pub chief: Option<(Shape, Colour)>,
    /// Its place in its zone, from 1, since levels may share a chief. 0 if it is in none.
    pub number: usize,
    pub is_night: bool,
}

impl Portrait {
    /// Its chief enemy is its boss, or else the commonest, of those with a shield if any has one.
    pub fn of(level: &Level) -> Self {
        let mut kinds = BTreeMap::new();
        for feature in level.rooms.values() {
            if let Feature::Enemy(kind) = feature {
                kinds.entry(&kind.name).or_insert((kind, 0)).1 += 1;
            }
        }
        let has_shield =
            |kind: &Kind| kind.phases.iter().any(|it| it.next_unsafe(Step(0)).is_some());
        let chief = kinds
            .into_values()
            .max_by_key(|&(kind, count)| (kind.is_boss(), has_shield(kind), count));
        let place = |zone: &Zone| zone.levels.iter().position(|it| std::ptr::eq(&*it.level, level));
        let (by_day, by_night) =
            (campaign::zones().iter().find_map(place), campaign::nights().iter().find_map(place));
        Self {
            palette: level.palette,
            number: by_day.or(by_night).map_or(0, |index| index + 1),
            is_night: by_night.is_some(),
            chief: chief.map(|(kind, _)| (kind.shape, kind.colour)),
        }
    }
}
