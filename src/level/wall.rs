//! A vault's wall: a grid of bricks, written as rows of text or taken from a picture.

pub(super) mod picture;
mod timetable;

pub use timetable::{Slot, Timetable};

use super::Colour;
use crate::text::text;
use crate::world::{Feed, Headline};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    EnumCount,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Power {
    /// A wider window.
    Wide,
    /// More steps between landings.
    Slow,
    /// Another ball.
    Multi,
}

impl Power {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> String {
        text!("power-{self}")
    }
}

/// What a brick is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Make {
    /// Breaks after 1 to 3 hits.
    Plain(u8),
    /// Breaks at one hit, and gives its power.
    Power(Power),
    Unbreakable,
}

impl Make {
    /// How a level draws it. Fingerprints hold these marks.
    fn mark(self) -> char {
        match self {
            Self::Plain(hits) => (b'0' + hits).into(),
            Self::Power(Power::Wide) => 'W',
            Self::Power(Power::Slow) => 'S',
            Self::Power(Power::Multi) => 'M',
            Self::Unbreakable => '#',
        }
    }

    pub(super) fn marked(mark: char) -> Option<Self> {
        let breakable = (1..=3).map(Self::Plain).chain(Power::ALL.map(Self::Power));
        breakable.chain([Self::Unbreakable]).find(|make| make.mark() == mark)
    }

    /// The hits that break it; 0 if none do.
    pub fn hits(self) -> u8 {
        match self {
            Self::Plain(hits) => hits,
            Self::Power(_) => 1,
            Self::Unbreakable => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub make: Make,
    pub colour: Colour,
}

/// Cells in reading order: left to right, from the top row down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bricks {
    pub columns: usize,
    pub cells: Vec<Option<Brick>>,
}

impl Bricks {
    pub const MAX_COLUMNS: usize = 80;
    pub const MAX_ROWS: usize = 40;

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The rows as a level draws them.
    pub(super) fn drawn_rows(&self) -> impl Iterator<Item = String> {
        let mark = |cell: &Option<Brick>| cell.map_or('.', |brick| brick.make.mark());
        self.cells.chunks(self.columns).map(move |row| row.iter().map(mark).collect())
    }

    /// The hits that it takes to break them all.
    pub fn hits(&self) -> u32 {
        self.cells.iter().flatten().map(|brick| u32::from(brick.make.hits())).sum()
    }

    /// The first cell whose brick must be broken but cannot be reached. There is room for the
    /// ball all round a wall, and it cannot slip between two corners that touch.
    pub fn sealed_in(&self) -> Option<usize> {
        let (columns, count) = (self.columns, self.cells.len());
        let is_on_edge = |cell: &usize| {
            *cell < columns
                || cell + columns >= count
                || [0, columns - 1].contains(&(cell % columns))
        };
        let is_unbreakable =
            |cell: usize| self.cells[cell].is_some_and(|brick| brick.make == Make::Unbreakable);
        let mut reached = vec![false; count];
        let mut frontier: Vec<_> = (0..count).filter(is_on_edge).collect();
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut reached[cell], true) && !is_unbreakable(cell) {
                // A step off one end of a row lands on the edge, which is reached anyway.
                let around =
                    [cell + 1, cell + columns, cell.wrapping_sub(1), cell.wrapping_sub(columns)];
                frontier.extend(around.into_iter().filter(|&next| next < count));
            }
        }
        (0..count)
            .find(|&cell| !reached[cell] && self.cells[cell].is_some() && !is_unbreakable(cell))
    }
}

/// What a vault holds. It has a brick to break, and none that is sealed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    pub bricks: Bricks,
    /// The bonus for clearing it with no ball lost.
    pub points: u32,
    /// The most returns that it may take.
    pub returns: u32,
    /// The file that it was taken from.
    pub picture: Option<String>,
    /// The week that it was laid out from. Its bricks cover several cells each.
    pub calendar: Option<Timetable>,
    /// The feed that it tells, and that feed's file.
    pub feed: Option<(String, Feed)>,
}

impl Wall {
    /// The hits that a return deals where it first strikes. It is what bounds the returns.
    pub fn force(&self) -> u32 {
        self.bricks.hits().div_ceil(self.returns)
    }

    pub fn has_words(&self) -> bool {
        self.calendar.is_some() || self.feed.is_some()
    }

    pub fn headlines(&self) -> &[Headline] {
        self.feed.as_ref().map_or(&[], |(_, feed)| &feed.headlines)
    }

    /// The columns and rows that the brick in a cell covers, to the right and down.
    pub fn extent(&self, cell: usize) -> (usize, usize) {
        let slot = self.calendar.as_ref().and_then(|it| it.slots.get(&cell));
        slot.map_or((1, 1), |slot| (slot.columns.len(), slot.rows.len()))
    }

    /// For each file that it names, one that plays the same and gives nothing else away.
    pub fn stand_ins(&self) -> impl Iterator<Item = (&String, Vec<u8>)> {
        let picture = self.picture.iter().map(|file| (file, self.bricks.to_png()));
        let calendar = self.calendar.iter().map(|it| (&it.file, it.week.wordless().into()));
        let feed = self.feed.iter().map(|(file, feed)| (file, feed.wordless().into()));
        picture.chain(calendar).chain(feed)
    }

    /// A brick's width, if its height is 1. A picture or a wide wall has square ones.
    pub fn brick_width(&self) -> usize {
        if self.picture.is_none() && self.bricks.columns <= 20 { 2 } else { 1 }
    }
}
