//! The format of `assets/phrases.ron`.

use super::quoted;
use serde::Deserialize;
use std::fmt::Write;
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

    /// Adds its lines to a level's `rooms`.
    pub fn write(&self, first_room: u32, text: &mut String) {
        let _ = writeln!(text, "        // {}", self.name);
        for (room, slot) in (first_room..).zip(&self.rooms) {
            let feature = match slot {
                Slot::Empty => continue,
                Slot::Enemy(kind) => format!("Enemy({})", quoted(kind)),
                Slot::Trap(pattern) => format!("Trap(pattern: \"{pattern}\")"),
                Slot::Gem(pattern, points) => {
                    format!("Gem(pattern: \"{pattern}\", points: {points})")
                }
                Slot::Spring(pattern, ahead) => {
                    format!("Spring(pattern: \"{pattern}\", to: {})", room + ahead)
                }
            };
            let _ = writeln!(text, "        {room}: {feature},");
        }
    }
}
