//! Levels made from a seed, out of the phrases in `assets/phrases.ron`.
//!
//! A phrase starts and ends in a room where the player can wait, so any row of phrases that can
//! each be played unharmed can be too. They are laid out as music is: a phrase, the same again,
//! then another that answers it. The result is the text of an ordinary level file.
//!
//! Only ChaCha's raw output and whole numbers decide anything, so a seed gives the same level on
//! every platform.

mod phrases;
#[cfg(test)]
mod tests;

use super::solver;
use crate::beat::Sample;
use crate::level::{self, Level};
use crate::profile::Settings;
use phrases::{Book, Phrase};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub const DIFFICULTIES: RangeInclusive<u32> = 1..=10;
/// The first phrase starts here, which gives the player a bar to find the beat.
pub const FEWEST_ROOMS: u32 = 4;
/// A zone for every two difficulties.
const THEMES: [&str; 5] = ["cellar", "grotto", "forge", "belfry", "throne"];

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
    pub song: Option<Backing>,
}

/// A song that lies beside the level.
#[derive(Clone, Debug)]
pub struct Backing {
    pub file: String,
    pub bpm: f64,
    pub first_beat_ms: f64,
}

impl Recipe {
    /// The level's file. It starts up to two difficulties easier, and ends in a harder enemy.
    pub fn text(&self) -> String {
        let Self { seed, rooms, difficulty, .. } = *self;
        let (bpm, music) = match &self.song {
            Some(Backing { file, bpm, first_beat_ms }) => {
                (*bpm, format!("Song(file: {}, first_beat_ms: {first_beat_ms})", quoted(file)))
            }
            None => {
                let theme = THEMES[(difficulty as usize - 1) / 2];
                (f64::from(94 + 5 * difficulty), format!("Theme({})", quoted(theme)))
            }
        };
        let easiest = difficulty.saturating_sub(2).max(1);
        let rising = |room: u32| (easiest + 4 * room / rooms).min(difficulty);
        format!(
            "// Made by `beatcrawl new --seed {seed} --rooms {rooms} --difficulty {difficulty}`.\n\
             (\n    name: {},\n    bpm: {bpm},\n    music: {music},\n    damage_cost: 5,\n{})\n",
            quoted(&self.name),
            corridor(seed, rooms, rising),
        )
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
        let level = level::from_source("", &self.text(), &Default::default()).ok()?;
        Some(solver::solve(&Arc::new(level), &Settings::default()).ok()?.par.end)
    }
}

/// The level of one run of Endless. Its phrases get harder and its tempo rises.
pub fn endless(seed: u64) -> Level {
    let theme = THEMES[(seed % THEMES.len() as u64) as usize];
    let tempo: String = (1..=14).map(|n| format!("{}: {}, ", 96 * n, 104 + 4 * n)).collect();
    let rising = |room: u32| (1 + room / ENDLESS_ROOMS_A_DIFFICULTY).min(*DIFFICULTIES.end());
    let text = format!(
        "(\n    name: \"Endless\",\n    description: \"Three hearts. How far can you go?\",\n    \
         bpm: 104,\n    tempo_changes: {{{tempo}}},\n    music: Theme({}),\n{})\n",
        quoted(theme),
        corridor(seed, ENDLESS_ROOMS, rising),
    );
    Level { hearts: Some(3), ..level::parse(&text).expect("phrases make a valid level") }
}

/// The `rooms` field of a level whose last room is `last`.
fn corridor(seed: u64, last: u32, difficulty_at: impl Fn(u32) -> u32) -> String {
    let book = Book::built_in();
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut pick = |among: Vec<&'static Phrase>| {
        (!among.is_empty()).then(|| among[random.next_u32() as usize % among.len()])
    };
    let mut text = String::from("    rooms: {\n");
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
        phrase.write(room, &mut text);
        room += phrase.rooms_taken();
        played.push(phrase);
    }
    let finale = &book.finales[difficulty_at(last) as usize - 1];
    let _ = writeln!(text, "        {last}: Enemy({}),\n    }},", quoted(finale));
    text
}

fn quoted(text: &str) -> String {
    ron::to_string(text).expect("any text can be written as RON")
}
