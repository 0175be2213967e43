//! The corridor of Endless: stretch after stretch, each from a shrine to a boss, each in a new zone
//! and a difficulty harder than the last.

use super::phrases::{Book, Phrase, enemy};
use super::{DIFFICULTIES, FEWEST_ROOMS};
use crate::beat::{Beat, Division, TempoMap};
use crate::level::theme::Theme;
use crate::level::{Feature, Level, Music, Relic, Room, Shrine, Veil};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};
use strum::IntoEnumIterator;

const HEARTS: u32 = 3;
const DIVISION: Division = Division { steps_per_beat: 2, swing: 0.6 };
const FIRST_BPM: f64 = 70.0;
/// The tempo rises by two this many times, every 24 bars.
const RISES: i64 = 15;
/// Empty rooms before a shrine, a call, a veil or a boss, and after a shrine: time to take it in.
const BREATH: u32 = 3;
/// The first of the bosses that come round again.
const RETURNING_BOSS: usize = 2;
/// From this stretch on each has both the dark and a hush.
const BOTH_VEILS: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Parts {
    pub hoards: Vec<Phrase>,
    pub calls: Vec<Phrase>,
    pub veiled: Vec<Phrase>,
    pub bosses: Vec<String>,
    zones: Vec<String>,
}

pub(super) static PARTS: LazyLock<Parts> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/crawl/parts.ron"))
        .unwrap_or_else(|error| panic!("assets/crawl/parts.ron: {error}"))
});

/// More `stretches` only add rooms at the end.
pub fn crawl(seed: u64, stretches: usize) -> Level {
    let mut digger = Digger {
        random: ChaCha8Rng::seed_from_u64(seed),
        next: Room(FEWEST_ROOMS),
        rooms: BTreeMap::new(),
        veils: Vec::new(),
    };
    (0..stretches).for_each(|number| digger.stretch(number));
    let rises = (1..=RISES).map(|n| (Beat(96 * n), FIRST_BPM + 2.0 * n as f64));
    let music = Music::Theme(Theme::named(&PARTS.zones[0]).expect("each zone has a theme").clone());
    Level {
        division: DIVISION,
        palette: music.palette(),
        music,
        veils: Veil::joined(digger.veils),
        hearts: Some(HEARTS),
        ..Level::plain(TempoMap::new(FIRST_BPM, rises), digger.rooms)
    }
}

struct Digger {
    random: ChaCha8Rng,
    /// The first room that is not yet dug. The one before it is empty.
    next: Room,
    rooms: BTreeMap<Room, Feature>,
    veils: Vec<(Veil, RangeInclusive<Room>)>,
}

impl Digger {
    /// `number` counts from 0.
    fn stretch(&mut self, number: usize) {
        let (book, parts) = (&Book::built_in().phrases, &*PARTS);
        let difficulty = (number as u32 + 1).min(*DIFFICULTIES.end());
        let zone = &parts.zones[number % parts.zones.len()];
        let shrine = Shrine { relics: self.dealt(), zone };
        self.put(Feature::Shrine(Arc::new(shrine)));
        self.breathe();

        let theme = self.pick(book, difficulty, 1);
        self.lay(theme);
        self.lay(theme);
        let hoard = self.pick(&parts.hoards, difficulty, 2);
        self.lay(hoard);
        let answer = self.pick(book, difficulty, 3);
        self.lay(answer);
        self.breathe();
        let call = self.pick(&parts.calls, difficulty, 2);
        self.lay(call);
        for (veil, parity) in [(Veil::Dark, 1), (Veil::Hush, 0)] {
            if number >= BOTH_VEILS || number > 0 && number % 2 == parity {
                self.breathe();
                let phrase = self.pick(&parts.veiled, difficulty, 3);
                let rooms = self.lay(phrase);
                self.veils.push((veil, rooms));
            }
        }

        self.breathe();
        let returning = &parts.bosses[RETURNING_BOSS..];
        let again = || &returning[(number - RETURNING_BOSS) % returning.len()];
        self.put(enemy(parts.bosses.get(number).unwrap_or_else(again)));
        self.breathe();
    }

    /// One that is no harder than `difficulty`, and easier by no more than `slack`.
    fn pick(&mut self, among: &'static [Phrase], difficulty: u32, slack: u32) -> &'static Phrase {
        let wanted = difficulty.saturating_sub(slack)..=difficulty;
        let near = Vec::from_iter(among.iter().filter(|it| wanted.contains(&it.difficulty)));
        near[self.random.next_u32() as usize % near.len()]
    }

    fn dealt(&mut self) -> Vec<Relic> {
        let mut drawn = Vec::from_iter(Relic::iter().map(|it| (self.random.next_u32(), it)));
        drawn.sort_unstable();
        drawn.into_iter().map(|(_, relic)| relic).collect()
    }

    /// Returns its rooms.
    fn lay(&mut self, phrase: &Phrase) -> RangeInclusive<Room> {
        let first = self.next;
        self.rooms.extend(phrase.laid_from(first));
        self.next = first + phrase.rooms_taken();
        first..=Room(self.next.0 - 2)
    }

    fn put(&mut self, feature: Feature) {
        self.rooms.insert(self.next, feature);
        self.next = self.next + 2;
    }

    fn breathe(&mut self) {
        self.next = self.next + (BREATH - 1);
    }
}
