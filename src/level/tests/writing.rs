//! The writer is the inverse of the reader.

use super::*;
use crate::beat::{Beat, Division, TempoMap};
use crate::level::voice::Voice;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use std::sync::Arc;

const HOSTILE: &[&str] = &[
    "\"", "\\", "\\n", "\\u{41}", "'", "r#\"", "\"#", "//", "/*", "*/", "),", "}", ": ", "{id}",
    "é", "e\u{301}", "歌", "\u{202e}", "\u{feff}", "😀", "İ", "“", "<b>", "Exit", "blue", "a b",
];

struct Dice(ChaCha8Rng);

impl Dice {
    fn one<T: Copy>(&mut self, among: &[T]) -> T {
        *among.choose(&mut self.0).unwrap()
    }

    /// As often the default or a limit as anything else.
    fn number(&mut self, least: u32, default: u32, most: u32) -> u32 {
        let any = self.0.random_range(least..=most);
        self.one(&[least, default, most, any])
    }

    fn text(&mut self) -> String {
        let text: String = (0..self.0.random_range(1..5)).map(|_| self.one(HOSTILE)).collect();
        text.trim().into()
    }

    fn maybe_text(&mut self) -> Option<String> {
        self.0.random::<bool>().then(|| self.text())
    }

    fn pattern(&mut self) -> Pattern {
        let more = (0..self.number(0, 2, 62)).map(|_| self.0.random());
        Pattern::new(&Vec::from_iter([false, true].into_iter().chain(more))).unwrap()
    }

    fn kind(&mut self, name: String) -> Arc<Kind> {
        let kind = Kind {
            name,
            phases: (0..self.number(1, 1, 32)).map(|_| self.pattern()).collect(),
            chain: self.0.random(),
            call: None,
            stun: self.number(0, 0, 64),
            knockback: self.number(0, 0, 100),
            shape: self.one(Shape::ALL).1,
            colour: Colour(self.0.random()),
            picture: None,
            size: self.0.random_range(0.5..=2.5),
            voice: self.one(Voice::ALL).1,
        };
        let calling = kind.clone().calling(self.pattern()).filter(|_| self.0.random());
        Arc::new(calling.unwrap_or(kind))
    }

    /// Two rows, so that nothing is sealed in, with a brick at either end.
    fn wall(&mut self, source: &mut Source) -> Wall {
        let picture = self.0.random::<bool>().then(|| format!("'\"é {}.png", source.files.len()));
        let marks: &[char] =
            if picture.is_some() { &['.', '1'] } else { &['.', '1', '2', '3', '#', 'W', 'S', 'M'] };
        let columns = self.number(1, 5, 80) as usize;
        let colours = [Colour(self.0.random()), Colour(self.0.random())];
        let cells = (0..2 * columns).map(|cell| {
            let mark = if [0, 2 * columns - 1].contains(&cell) { '1' } else { self.one(marks) };
            Some(Brick { make: Make::marked(mark)?, colour: colours[cell / columns] })
        });
        let bricks = Bricks { columns, cells: cells.collect() };
        source.files.extend(picture.clone().map(|file| (file, bricks.to_png().into())));
        let (points, returns) = (self.number(0, 10, 10_000), self.number(1, 20, 1_000));
        Wall { bricks, points, returns, picture, calendar: None, feed: None }
    }

    fn palette(&mut self) -> palette::Palette {
        let mut palette = self.one(palette::Palette::all());
        if self.0.random() {
            palette.name = "";
            for (_, tone, tame) in palette.tones() {
                *tone = tame(Colour(self.0.random()));
            }
        }
        palette
    }

    fn music(&mut self, source: &mut Source) -> Music {
        match self.0.random_range(0..3) {
            0 => Music::Click,
            1 => Music::Theme(theme::Theme::all().choose(&mut self.0).unwrap().clone()),
            _ => {
                let (file, bytes) = ("my/\"o'\t歌\".ogg".to_owned(), Arc::<[u8]>::from(*b"song"));
                source.files.insert(file.clone(), bytes.clone());
                Music::Song {
                    file,
                    bytes,
                    first_beat_ms: self.0.random_range(0.0..9000.0),
                    click: self.0.random(),
                }
            }
        }
    }

    /// It has every type of room.
    fn level(&mut self) -> Level {
        let mut source = Source::new("mine.ron", "");
        source.id = self.maybe_text();
        let start = Room(self.number(0, 0, 99_000));
        let name = self.text();
        let mut features = [
            Feature::Sign(self.text()),
            Feature::Enemy(self.kind(name)),
            Feature::Enemy(self.kind("Purple".into())),
            Feature::Enemy(builtin_kinds()["king"].clone()),
            Feature::Trap(self.pattern()),
            Feature::Gem { pattern: self.pattern(), points: self.number(0, 5, 10_000) },
            Feature::Spring { pattern: self.pattern(), to: start + 13 },
            Feature::Vault(Arc::new(self.wall(&mut source))),
            Feature::Vault(Arc::new(self.wall(&mut source))),
            Feature::Exit,
        ];
        // No vault may stand before a gate.
        if self.0.random() {
            features[7] =
                Feature::Gate { bar: self.number(1, 2, 100), palette: Some(self.palette()) };
        }
        let steps_per_beat = self.number(1, 2, 4);
        let swing = if steps_per_beat == 2 { self.0.random_range(Division::SWINGS) } else { 0.5 };
        let veils = (0..self.0.random_range(0..6)).map(|_| {
            let from = self.0.random_range(1..=18);
            let to = self.0.random_range(from..=18.min(from + 6));
            (self.one(&[Veil::Dark, Veil::Hush]), start + from..=start + to)
        });
        let veils = Veil::joined(veils.collect());
        let beats = 1..self.0.random_range(1..4);
        let mut bpm = || self.0.random_range(TEMPO_RANGE);
        Level {
            tempo: TempoMap::new(bpm(), beats.map(|n| (Beat(n * 7), bpm()))),
            name: self.maybe_text().unwrap_or("mine".into()),
            author: self.maybe_text().unwrap_or_default(),
            description: self.maybe_text().unwrap_or_default(),
            beats_per_bar: self.number(2, 4, 12),
            language: self.one(&[None, Some("pt-BR")]).map(|code| code.parse().unwrap()),
            division: Division { steps_per_beat, swing },
            veils,
            start,
            budget: self.number(0, 4 * (start.0 + 18), 10_000_000).into(),
            damage_cost: self.number(0, 1, 10_000).into(),
            music: self.music(&mut source),
            palette: self.palette(),
            rooms: (0..).map(|n| start + 2 * n).zip(features).collect(),
            hearts: None,
            source,
        }
    }
}

#[track_caller]
fn assert_reads_back(level: &Level) {
    let comments = BTreeMap::from([(level.start + 1, "one\n2: Exit, /*")]);
    let text = write(level, &comments);
    let read = from_source(&level.source.name, &text, &level.source.files);
    let read = read.unwrap_or_else(|error| panic!("{error}\n{text}"));
    let facts = |level: &Level| {
        let it = level.clone();
        let music = match it.music {
            Music::Click => None,
            Music::Theme(theme) => Some((theme.name.clone(), 0.0, false)),
            Music::Song { file, first_beat_ms, click, .. } => Some((file, first_beat_ms, click)),
        };
        let words = (it.source.id, it.name, it.author, it.description, it.palette);
        let words = (words, it.language, it.division, it.veils);
        (words, music, it.tempo, it.beats_per_bar, it.start, it.budget, it.damage_cost, it.rooms)
    };
    assert_eq!(facts(&read), facts(level), "{text}");
    assert!(text.contains("rooms: [") && read.fingerprint() == level.fingerprint());
}

#[test]
fn reading_what_was_written_gives_the_same_level() {
    for seed in 0..300 {
        assert_reads_back(&Dice(ChaCha8Rng::seed_from_u64(seed)).level());
    }
}

#[test]
fn every_built_in_level_is_the_same_when_it_is_rewritten_as_a_list() {
    for built_in in campaign::all() {
        assert_reads_back(&built_in.level);
    }
}
