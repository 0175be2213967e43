use super::palette::{Palette, ZONES};
use super::theme::Theme;
use super::{Kind, Pattern, Room, Shrine, Source, Veil, Wall, write_beats};
use crate::beat::{Bars, BeatList, Division, Grid, TempoMap, Timing};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

pub const DEFAULT_BAR: u32 = 4;
const BUDGET_PER_ROOM: i64 = 4;

/// What a room holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Enemy(Arc<Kind>),
    /// Its pattern has an unsafe step.
    Trap(Pattern),
    Gem {
        pattern: Pattern,
        points: u32,
    },
    /// `to` is a later room that is empty, a sign or the exit.
    Spring {
        pattern: Pattern,
        to: Room,
    },
    Sign(String),
    Vault(Arc<Wall>),
    /// `bar` is counted from 1, and is later than that of any gate before. No vault comes before
    /// a gate, and no spring leads to or past one.
    Gate {
        bar: u32,
        /// It takes over as it opens.
        palette: Option<Palette>,
    },
    /// Only Endless has them, and no file can give one.
    Shrine(Arc<Shrine>),
    Exit,
}

#[derive(Clone)]
pub enum Music {
    Click,
    Theme(Arc<Theme>),
    Song {
        /// As the level names it.
        file: String,
        /// The song's file, not yet decoded.
        bytes: Arc<[u8]>,
        first_beat_ms: f64,
        /// The click sounds over it, as a song with no clear beat needs.
        click: bool,
    },
}

impl Default for Music {
    fn default() -> Self {
        Self::Theme(Theme::named(ZONES[0]).expect("the default is built in").clone())
    }
}

impl Music {
    /// The palette of a level that names none.
    pub fn palette(&self) -> Palette {
        match self {
            Self::Theme(theme) => Palette::named(&theme.name).copied().unwrap_or_default(),
            _ => Palette::default(),
        }
    }
}

/// A level that has been validated, and so cannot be wrong.
#[derive(Clone)]
pub struct Level {
    pub name: String,
    pub author: String,
    pub description: String,
    /// Of its name, description and signs, if it says.
    pub language: Option<LanguageIdentifier>,
    pub tempo: TempoMap,
    pub division: Division,
    /// 2 to 12. With listed beats it is their commonest bar; [`Self::bars`] knows each.
    pub beats_per_bar: u32,
    pub start: Room,
    pub budget: i64,
    pub damage_cost: i64,
    pub music: Music,
    pub palette: Palette,
    /// All after `start`, but for a sign, which may be in it. The last is an exit or an enemy,
    /// and no other is an exit.
    pub rooms: BTreeMap<Room, Feature>,
    /// After `start`, and as [`Veil::joined`] leaves them.
    pub veils: Vec<(Veil, RangeInclusive<Room>)>,
    /// The damage that ends a run. Only Endless has it: nobody dies in a level file.
    pub hearts: Option<u32>,
    pub source: Source,
}

impl Level {
    /// The level of a file that gives nothing else. `rooms` must be as [`Self::rooms`] says.
    pub fn plain(tempo: TempoMap, rooms: BTreeMap<Room, Feature>) -> Self {
        let last = rooms.last_key_value().map_or(0, |(room, _)| room.0);
        Self {
            name: String::new(),
            author: String::new(),
            description: String::new(),
            beats_per_bar: tempo.bars(DEFAULT_BAR).usual(),
            language: None,
            tempo,
            division: Division::default(),
            start: Room(0),
            budget: BUDGET_PER_ROOM * i64::from(last),
            damage_cost: 1,
            music: Music::default(),
            palette: Palette::default(),
            rooms,
            veils: Vec::new(),
            hearts: None,
            source: Source::default(),
        }
    }

    /// As [`Self::plain`], to a song whose beats are listed. The song and the beats file, under the
    /// names given, are in [`Source::files`].
    pub fn on_beats(
        (file, bytes): (String, Arc<[u8]>),
        (beats_file, list): (String, BeatList),
        rooms: BTreeMap<Room, Feature>,
    ) -> Self {
        let beats = write_beats(&list).into_bytes().into();
        let files = [(file.clone(), bytes.clone()), (beats_file.clone(), beats)].into();
        Self {
            music: Music::Song { file, bytes, first_beat_ms: list.first_beat_ms(), click: false },
            source: Source { files, beats_file: Some(beats_file), ..Source::default() },
            ..Self::plain(TempoMap::listed(list), rooms)
        }
    }

    /// The `id` in its file, which its records follow through any edit: any text on one line.
    pub fn id(&self) -> Option<&str> {
        self.source.id.as_deref()
    }

    pub fn last_room(&self) -> Room {
        self.rooms.last_key_value().map_or(self.start, |(&room, _)| room)
    }

    pub fn is_veiled(&self, veil: Veil, room: Room) -> bool {
        self.veil_over(veil, room).is_some()
    }

    /// The whole stretch of `veil` that `room` is in.
    pub fn veil_over(&self, veil: Veil, room: Room) -> Option<&RangeInclusive<Room>> {
        let next = self.veils.partition_point(|(it, rooms)| (*it, *rooms.end()) < (veil, room));
        let (it, rooms) = self.veils.get(next)?;
        (*it == veil && rooms.contains(&room)).then_some(rooms)
    }

    pub fn gems(&self) -> u32 {
        self.rooms.values().filter(|feature| matches!(feature, Feature::Gem { .. })).count() as u32
    }

    pub fn has_shrines(&self) -> bool {
        self.rooms.values().any(|feature| matches!(feature, Feature::Shrine(_)))
    }

    pub fn walls(&self) -> impl Iterator<Item = &Wall> {
        self.rooms.values().filter_map(|feature| match feature {
            Feature::Vault(wall) => Some(&**wall),
            _ => None,
        })
    }

    /// Each gate's room and bar, in order.
    pub fn gates(&self) -> impl Iterator<Item = (Room, u32)> {
        self.rooms.iter().filter_map(|(&room, feature)| match *feature {
            Feature::Gate { bar, .. } => Some((room, bar)),
            _ => None,
        })
    }

    /// The palette once the gates before `room` have opened.
    pub fn palette_before(&self, room: Room) -> Palette {
        self.palette_after(self.rooms.range(..room).map(|(&room, _)| room))
    }

    /// The palette once any gates in these rooms have opened, in order.
    pub fn palette_after(&self, rooms: impl DoubleEndedIterator<Item = Room>) -> Palette {
        let given = rooms.rev().find_map(|room| match *self.rooms.get(&room)? {
            Feature::Gate { palette, .. } => palette,
            _ => None,
        });
        given.unwrap_or(self.palette)
    }

    pub fn bars(&self) -> Bars {
        self.tempo.bars(self.beats_per_bar)
    }

    pub fn grid(&self, timing: Timing) -> Grid {
        Grid::divided(&self.tempo, self.beats_per_bar, self.division, timing)
    }
}
