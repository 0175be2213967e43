//! Levels made from a seed, out of the phrases in `assets/phrases.ron`.
//!
//! A phrase starts and ends in a room where the player can wait, so any row of phrases that can
//! each be played unharmed can be too. They are laid out as music is: a phrase, the same again,
//! then another that answers it. The result is an ordinary level.
//!
//! Only ChaCha's raw output and whole numbers decide anything, so a seed gives the same level on
//! every platform.

mod crawl;
mod dungeon;
mod phrases;
#[cfg(test)]
mod tests;

pub use crawl::crawl;
pub use dungeon::Dungeon;

use super::solver;
use crate::beat::{Beat, Sample, TempoMap};
use crate::level::palette::ZONES;
use crate::level::theme::Theme;
use crate::level::{self, Level, Music, Room};
use crate::profile::Settings;
use phrases::{Book, Phrase, enemy};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub const DIFFICULTIES: RangeInclusive<u32> = 1..=10;
/// The first phrase starts here, which gives the player a bar to find the beat.
pub const FEWEST_ROOMS: u32 = 4;

/// Hours of play at its top tempo, with three hearts.
const ENDLESS_ROOMS: u32 = 20_000;
const ENDLESS_ROOMS_A_DIFFICULTY: u32 = 45;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub name: String,
    pub seed: u64,
    /// The number of the last room; at least [`FEWEST_ROOMS`].
    pub rooms: u32,
    /// One of [`DIFFICULTIES`].
    pub difficulty: u32,
    pub song: Option<Accompaniment>,
}

/// A song that lies beside the level.
#[derive(Clone, Debug)]
pub struct Accompaniment {
    pub file: String,
    pub bytes: Arc<[u8]>,
    pub bpm: f64,
    pub first_beat_ms: f64,
}

/// The name of the phrase that starts in each room.
type Headings = BTreeMap<Room, &'static str>;

impl Recipe {
    /// The level's file.
    pub fn text(&self) -> String {
        let Self { seed, rooms, difficulty, .. } = self;
        let (mut level, headings) = self.level();
        level.source.id = Some(self.id());
        format!(
            "// Made by `beatcrawl new --seed {seed} --rooms {rooms} --difficulty {difficulty}`.\n{}",
            level::write(&level, &headings)
        )
    }

    /// The same options make the same level, so they share its records.
    fn id(&self) -> String {
        let song =
            self.song.iter().map(|song| format!("-{:.12}", blake3::hash(&song.bytes).to_hex()));
        let Self { seed, rooms, difficulty, .. } = self;
        format!("generated-{seed}-{rooms}-{difficulty}{}", String::from_iter(song))
    }

    /// It starts up to two difficulties easier, and ends in a harder enemy.
    fn level(&self) -> (Level, Headings) {
        let Self { seed, rooms, difficulty, .. } = *self;
        let (bpm, music) = match self.song.clone() {
            Some(Accompaniment { file, bytes, bpm, first_beat_ms }) => {
                (bpm, Music::Song { file, bytes, first_beat_ms, click: false })
            }
            None => (f64::from(94 + 5 * difficulty), theme(u64::from(difficulty - 1) / 2)),
        };
        let easiest = difficulty.saturating_sub(2).max(1);
        let rising = |room: u32| (easiest + 4 * room / rooms).min(difficulty);
        let (level, headings) = corridor(seed, rooms, rising, TempoMap::steady(bpm), music);
        (Level { name: self.name.clone(), damage_cost: 5, ..level }, headings)
    }

    /// This recipe, with as many rooms as can be played at par within `seconds` of beat 0.
    pub fn fitted_to(mut self, seconds: f64) -> Self {
        let bpm = self.song.as_ref().map_or(*level::TEMPO_RANGE.end(), |song| song.bpm);
        // Even with its springs, no level lets a player cover two rooms a beat.
        let (mut fits, mut too_many) = (FEWEST_ROOMS, (seconds * bpm / 30.0) as u32 + 1);
        while fits + 1 < too_many {
            self.rooms = fits.midpoint(too_many);
            if self.time_at_par().is_some_and(|time| time.seconds() <= seconds) {
                fits = self.rooms;
            } else {
                too_many = self.rooms;
            }
        }
        Self { rooms: fits, ..self }
    }

    fn time_at_par(&self) -> Option<Sample> {
        Some(solver::solve(&Arc::new(self.level().0), &Settings::default()).ok()?.par.end)
    }
}

/// The level of one run of the original Endless. Its phrases get harder and its tempo rises.
fn original(seed: u64) -> Level {
    let changes = (1..=14).map(|n| (Beat(96 * n), (104 + 4 * n) as f64));
    let rising = |room: u32| (1 + room / ENDLESS_ROOMS_A_DIFFICULTY).min(*DIFFICULTIES.end());
    let (level, _) =
        corridor(seed, ENDLESS_ROOMS, rising, TempoMap::new(104.0, changes), theme(seed));
    Level { hearts: Some(3), ..level }
}

fn theme(zone: u64) -> Music {
    let name = ZONES[(zone % ZONES.len() as u64) as usize];
    Music::Theme(Theme::named(name).expect("each zone has a theme").clone())
}

/// A level whose last room is `last`.
fn corridor(
    seed: u64,
    last: u32,
    difficulty_at: impl Fn(u32) -> u32,
    tempo: TempoMap,
    music: Music,
) -> (Level, Headings) {
    let book = Book::built_in();
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut pick = |among: Vec<&'static Phrase>| {
        (!among.is_empty()).then(|| among[random.next_u32() as usize % among.len()])
    };
    let (mut rooms, mut headings) = (BTreeMap::new(), Headings::new());
    let mut room = FEWEST_ROOMS;
    let mut played: Vec<&Phrase> = Vec::new();
    loop {
        let difficulty = difficulty_at(room);
        let fits = |phrase: &&Phrase| room + phrase.rooms_taken() <= last;
        let near = |easier_by| {
            let is_near = move |phrase: &&Phrase| {
                phrase.difficulty <= difficulty && phrase.difficulty + easier_by >= difficulty
            };
            let is_fresh = |phrase: &&Phrase| {
                !played.iter().rev().take(4).any(|recent| recent.name == phrase.name)
            };
            book.phrases.iter().filter(is_near).filter(is_fresh).filter(fits).collect()
        };
        let next = match played.len() % 3 {
            0 => pick(near(1)),
            1 => played.last().copied().filter(fits),
            _ => pick(near(3)),
        };
        let Some(phrase) = next.or_else(|| pick(near(difficulty))) else { break };
        rooms.extend(phrase.laid_from(Room(room)));
        headings.insert(Room(room), &phrase.name);
        room += phrase.rooms_taken();
        played.push(phrase);
    }
    let finale = &book.finales[difficulty_at(last) as usize - 1];
    rooms.insert(Room(last), enemy(finale));
    (Level { palette: music.palette(), music, ..Level::plain(tempo, rooms) }, headings)
}
