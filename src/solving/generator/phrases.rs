//! The format of `assets/phrases.ron`.

use crate::level::{self, Feature, Level, Pattern, Room, builtin_kinds};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Book {
    pub phrases: Vec<Phrase>,
    /// The kind of enemy in the last room, for each difficulty.
    pub finales: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Phrase {
    pub name: String,
    pub difficulty: u32,
    rooms: Vec<Slot>,
}

#[derive(Deserialize)]
enum Slot {
    Empty,
    Enemy(String),
    Trap(String),
    /// A pattern and its points.
    Gem(String, u32),
    /// A pattern, and how many rooms ahead it lands.
    Spring(String, u32),
}

impl Book {
    pub fn built_in() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/phrases.ron"))
                .unwrap_or_else(|error| panic!("assets/phrases.ron: {error}"))
        });
        &BOOK
    }
}

impl Phrase {
    /// Its own rooms, and an empty one to rest in.
    pub fn rooms_taken(&self) -> u32 {
        self.rooms.len() as u32 + 1
    }

    /// Its rooms that are not empty.
    pub fn laid_from(&self, first: Room) -> impl Iterator<Item = (Room, Feature)> {
        let drawn = |marks| Pattern::drawn(marks).expect("a phrase's patterns are valid");
        (first.0..).map(Room).zip(&self.rooms).filter_map(move |(room, slot)| {
            let feature = match slot {
                Slot::Empty => return None,
                Slot::Enemy(kind) => enemy(kind),
                Slot::Trap(marks) => Feature::Trap(drawn(marks)),
                Slot::Gem(marks, points) => Feature::Gem { pattern: drawn(marks), points: *points },
                Slot::Spring(marks, ahead) => {
                    Feature::Spring { pattern: drawn(marks), to: room + *ahead }
                }
            };
            Some((room, feature))
        })
    }
}

/// One of Endless's own kinds, or else a built-in one.
pub(super) fn enemy(kind: &str) -> Feature {
    static CAST: LazyLock<Level> = LazyLock::new(|| {
        level::parse(include_str!("../../../assets/crawl/cast.ron"))
            .unwrap_or_else(|error| panic!("assets/crawl/cast.ron: {error}"))
    });
    let own = CAST.rooms.values().find(|it| matches!(it, Feature::Enemy(own) if own.name == kind));
    own.cloned().unwrap_or_else(|| Feature::Enemy(builtin_kinds()[kind].clone()))
}
