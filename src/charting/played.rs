//! Makes a level of what someone played.
//!
//! They press along an empty [`corridor`], under the ordinary rules. Each hit becomes an enemy
//! whose pattern is the phrase that the hit was in. No room is left empty, so the same presses
//! meet the same enemies, with auto-walk or without.

use super::{DAMAGE_COST, POINTS_PER_ENCOUNTER, as_name};
use crate::beat::Step;
use crate::level::{self, Feature, Kind, Level, LevelError, Pattern, Room, builtin_kinds};
use crate::rules::Run;
use crate::text::Language;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A phrase is whole bars, and has at least this many steps.
const SHORTEST_PHRASE: u64 = 4;
const ID_PREFIX: &str = "played-";

/// What its maker gives a level besides the presses.
pub struct Signature {
    pub name: String,
    pub author: String,
    /// The built-in kind whose look the commonest phrase has.
    pub chief: &'static str,
    /// Tells it from another that was played alike.
    pub made_at_ms: i64,
}

/// To the music of `level`, and over after so many hits.
pub fn corridor(level: &Level, hits: u32) -> Level {
    let rooms = [(Room(hits), Feature::Exit)].into();
    Level { start: Room(0), rooms, veils: Vec::new(), ..level.clone() }
}

/// The steps that were hit.
pub fn hits(run: &Run) -> Vec<Step> {
    run.judgements().filter(|it| it.verdict.is_hit()).map(|it| it.placement.step).collect()
}

pub fn was_played(level: &Level) -> bool {
    level.id().is_some_and(|id| id.starts_with(ID_PREFIX))
}

/// A run in a [`corridor`], with at least one hit.
#[derive(Clone)]
pub struct Performance {
    corridor: Arc<Level>,
    hits: Vec<Step>,
    phrase_steps: i64,
}

impl Performance {
    pub fn of(run: &Run) -> Option<Self> {
        let (hits, bar) = (hits(run), run.grid().steps_per_bar() as u64);
        let phrase_steps = SHORTEST_PHRASE.next_multiple_of(bar) as i64;
        (!hits.is_empty()).then(|| Self { corridor: run.level().clone(), hits, phrase_steps })
    }

    /// With its text and its files in [`Level::source`]. The name is in the current language.
    pub fn level(&self, signature: &Signature) -> Result<Level, LevelError> {
        let phrases = self.phrase_of_each_hit();
        let kinds = cast(&phrases, &builtin_kinds()[signature.chief]);
        let enemies = phrases.iter().map(|it| Feature::Enemy(kinds[&it.to_string()].clone()));
        let steps = self.hits[self.hits.len() - 1].0 + 1;
        let mut level = Level {
            name: as_name(&signature.name),
            author: as_name(&signature.author),
            description: String::new(),
            language: Language::current().code().parse().ok(),
            budget: steps + POINTS_PER_ENCOUNTER * phrases.len() as i64,
            damage_cost: DAMAGE_COST,
            rooms: (1..).map(Room).zip(enemies).collect(),
            ..(*self.corridor).clone()
        };
        let whence = format!("{} {}", level.fingerprint(), signature.made_at_ms);
        level.source.id =
            Some(format!("{ID_PREFIX}{:.16}", blake3::hash(whence.as_bytes()).to_hex()));
        level::from_source(
            "played.ron",
            &level::write(&level, &BTreeMap::new()),
            &level.source.files,
        )
    }

    fn phrase_of_each_hit(&self) -> Vec<Pattern> {
        let steps = self.phrase_steps;
        let phrases = self.hits.chunk_by(|one, next| one.0 / steps == next.0 / steps);
        let patterns = phrases.flat_map(|hits| {
            let is_hit = |step| hits.iter().any(|hit| hit.0 % steps == step);
            let pattern = Pattern::new(&Vec::from_iter((0..steps).map(is_hit)));
            vec![pattern.expect("a phrase has a hit, and no bar is too long"); hits.len()]
        });
        patterns.collect()
    }
}

/// A kind for each phrase, by how it is drawn. None stuns or throws back.
fn cast(phrases: &[Pattern], chief: &Arc<Kind>) -> BTreeMap<String, Arc<Kind>> {
    let mut counts = BTreeMap::new();
    phrases.iter().for_each(|&it| counts.entry(it.to_string()).or_insert((it, 0)).1 += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, (_, count))| Reverse(count));
    let others = builtin_kinds().values().filter(|it| !it.is_boss() && it.name != chief.name);
    let looks = [chief].into_iter().chain(others.cycle());
    let kinds = counts.into_iter().zip(looks).map(|((drawn, (phrase, _)), look)| {
        let (name, phases) = (format!("{} {drawn}", look.name), vec![phrase]);
        let plain = Kind { chain: false, call: None, stun: 0, knockback: 0, ..(**look).clone() };
        (drawn, Kind { name, phases, ..plain }.into())
    });
    kinds.collect()
}
