//! Which run of Endless it is: all that a replay has to hold of its level.

use super::{crawl, original};
use crate::level::Level;
use crate::profile::Identity;
use crate::text::text;
use jiff::civil::Date;

/// Hours of play at any pace.
const STRETCHES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dungeon {
    /// Endless as release 0.1.0 made it, with no relics.
    Original {
        seed: u64,
    },
    Crawl {
        seed: u64,
    },
    /// `day` is the date's digits, as 20270131, and is the seed.
    Daily {
        day: u32,
    },
}

impl Dungeon {
    /// The key of a crawl's record and replays.
    pub const CRAWL: &str = "endless-relics";

    pub fn daily(date: Date) -> Self {
        let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
        Self::Daily { day: 10_000 * year.max(0) as u32 + 100 * month as u32 + day as u32 }
    }

    /// Of its record and replays. Each day has its own.
    pub fn key(self) -> String {
        match self {
            Self::Original { .. } => Identity::ENDLESS.into(),
            Self::Crawl { .. } => Self::CRAWL.into(),
            Self::Daily { day } => format!("daily-{day}"),
        }
    }

    /// Its name and description.
    pub fn words(self) -> (String, String) {
        match self {
            Self::Original { .. } => {
                (text!("level-first-endless"), text!("level-first-endless.description"))
            }
            Self::Crawl { .. } => (text!("level-endless"), text!("level-endless.description")),
            Self::Daily { .. } => (text!("level-daily"), text!("level-daily.description")),
        }
    }

    /// What playing again plays.
    pub fn next(self) -> Self {
        match self {
            Self::Original { seed } => Self::Original { seed: seed.wrapping_add(1) },
            Self::Crawl { seed } => Self::Crawl { seed: seed.wrapping_add(1) },
            Self::Daily { .. } => self,
        }
    }

    pub fn level(self) -> Level {
        let mut level = match self {
            Self::Original { seed } => original(seed),
            Self::Crawl { seed } => crawl(seed, STRETCHES),
            Self::Daily { day } => crawl(day.into(), STRETCHES),
        };
        (level.name, level.description) = self.words();
        level.source.id = Some(self.key());
        level
    }
}
