//! Lays rooms so that a player who never slips gets to each encounter just before its step, and
//! finds it shut until then. Gems and springs fill the longer walks.

use super::Difficulty;
use super::cast::Cast;
use super::difficulty::Challenge;
use super::encounters::{Encounter, Foe};
use super::outline::Outline;
use super::walker::Walker;
use crate::beat::{Sample, Step};
use crate::level::palette::Palette;
use crate::level::{Feature, Pattern, Room};
use std::collections::BTreeMap;

/// A window that reaches less far than this is often missed.
const TIGHT_WINDOW_MS: f64 = 100.0;
/// The fewest steps from one treat to the next, and in a quiet part.
const TREATS: (i64, i64) = (10, 4);
/// One treat in this many is a spring, which leaps this many rooms.
const SPRINGS: (usize, u32) = (3, 4);
const GEM_POINTS: u32 = 5;

pub struct Dungeon {
    pub rooms: BTreeMap<Room, Feature>,
    /// Where each section starts.
    pub comments: BTreeMap<Room, String>,
    /// That of the first stretch.
    pub palette: Palette,
}

struct Builder<'a> {
    outline: &'a Outline<'a>,
    challenge: Challenge,
    /// The steps of every encounter, in order.
    accents: Vec<Step>,
    /// How many steps early the player is brought to a hazard, which makes up for a missed hop.
    lead: i64,
    walker: Walker<'a>,
    cast: Cast,
    treats: Vec<Step>,
    rooms: BTreeMap<Room, Feature>,
}

pub fn lay(
    outline: &Outline,
    gates: &[Step],
    encounters: &[Encounter],
    difficulty: Difficulty,
) -> Dungeon {
    let reach = outline.grid.closes(Step(0)) - outline.grid.sample_of(Step(0));
    let mut builder = Builder {
        outline,
        challenge: difficulty.challenge(),
        accents: encounters.iter().flat_map(|it| it.steps).copied().collect(),
        lead: if outline.auto_walk || reach < Sample::from_ms(TIGHT_WINDOW_MS) { 2 } else { 1 },
        walker: Walker::new(outline),
        cast: Cast::new(outline.salt),
        treats: Vec::new(),
        rooms: BTreeMap::new(),
    };
    // At a slow pace a stretch may span sections, and is then that of its middle.
    let section_of = |from: Step, to: Step| outline.section_at(Step(from.0.midpoint(to.0)));
    let mut section = section_of(Step(0), gates[0]);
    let palette = builder.cast.palette(outline.sections[section].label);
    let mut comments = BTreeMap::from([(Room(0), heading(outline, section))]);
    let mut encounters = encounters.iter().peekable();
    for (index, &gate) in gates.iter().enumerate() {
        while let Some(encounter) = encounters.next_if(|it| it.steps[0] < gate) {
            builder.meet(encounter, gate);
        }
        let next = gates.get(index + 1).map_or(section, |&next| section_of(gate, next));
        let is_new = next != std::mem::replace(&mut section, next);
        builder.gate(gate, is_new.then(|| builder.cast.palette(outline.sections[section].label)));
        if is_new {
            comments.insert(builder.walker.room, heading(outline, section));
        }
    }
    builder.put(Feature::Exit);
    Dungeon { rooms: builder.rooms, comments, palette }
}

fn heading(outline: &Outline, section: usize) -> String {
    let letter = char::from(b'A' + (outline.sections[section].label % 26) as u8);
    format!("Section {letter}, from bar {}", outline.bar_at(outline.starts[section]))
}

impl Builder<'_> {
    fn put(&mut self, feature: Feature) {
        self.rooms.insert(self.walker.room + 1, feature);
    }

    /// The player gets there with time in hand for a slip, if the last hazard leaves it. With
    /// auto-walk there are fewer presses to get wrong.
    fn gate(&mut self, step: Step, palette: Option<Palette>) {
        let spare = if self.outline.auto_walk { 2 } else { self.outline.cycle };
        self.pass_time_until(step - spare - self.outline.gap);
        self.put(Feature::Gate { bar: self.outline.bar_at(step), palette });
        self.walker.wait_at_gate(step);
    }

    fn meet(&mut self, &Encounter { foe, steps }: &Encounter, gate: Step) {
        let (first, last, cycle) = (steps[0], steps[steps.len() - 1], self.outline.cycle);
        // Near a gate, a short pattern gives a second chance before it opens.
        let lengths = [self.challenge.cycles * cycle, cycle].into_iter();
        let length = lengths.filter(|&it| it <= 12).find(|&it| last + it < gate).unwrap_or(2);
        let length = if foe == Foe::Minion { length } else { cycle };
        let is_held = foe != Foe::Minion || self.challenge.is_forgiving && length > 2;
        self.pass_time_until(first - self.lead.min(length - 1 - i64::from(is_held)));

        let mut phases = Vec::new();
        for &step in steps {
            phases.push(self.opening_on(step, length, is_held));
            self.walker.press(step, 0);
        }
        let section = self.outline.section_at(first);
        let (label, start) = (self.outline.sections[section].label, self.outline.starts[section]);
        let feature = match foe {
            Foe::Trap => Feature::Trap(phases[0]),
            Foe::Boss => Feature::Enemy(self.cast.boss(self.challenge.boss.0, phases)),
            Foe::Minion => {
                let from_start = |it: &Pattern| pattern(it.steps(), |n| it.is_safe(start + n.0));
                let rhythm = phases.iter().map(from_start).collect();
                Feature::Enemy(self.cast.minion(label, rhythm, phases))
            }
        };
        self.put(feature);
        self.walker.press(last, 1);
        if foe == Foe::Trap {
            self.walker.press(last + 1, 1);
        }
    }

    /// Shut from when the player is ready until `step`. It opens then, and on the other accents of
    /// the same `length` steps of the music. One that `is_held` stays open for the next step, as
    /// does one that a player who has just been flown would miss.
    fn opening_on(&self, step: Step, length: i64, is_held: bool) -> Pattern {
        let wait = step.0 - self.walker.ready().0;
        let length = length * (1 + (wait + i64::from(is_held)) / length);
        let start = self.outline.starts[self.outline.section_at(step)];
        let first = step - (step.0 - start.0).rem_euclid(length);
        let is_accent = |n: Step| {
            self.accents.binary_search(&(first + (n.0 - first.0).rem_euclid(length))).is_ok()
        };
        pattern(length, |n| match (n.0 - step.0).rem_euclid(length) {
            0 => true,
            later if later >= length - wait.max(1) => false,
            1 if is_held || wait == 0 => true,
            _ => !is_held && is_accent(n),
        })
    }

    /// Leaves the player ready on `until`, or as near before it as their cool-down allows.
    fn pass_time_until(&mut self, until: Step) {
        while let Some(step) = self.treat_before(until) {
            self.walker.stroll_until(step);
            // With a long cool-down, the player cannot be ready for every step.
            let step = self.walker.ready();
            let is_spring = (self.treats.len() + 1).is_multiple_of(SPRINGS.0);
            let rooms = if is_spring { 1 + SPRINGS.1 } else { 1 };
            let is_timed = !is_spring && !self.challenge.is_forgiving;
            let pattern = pattern(2, |n| !is_timed || (n.0 - step.0) % 2 == 0);
            self.put(match is_spring {
                true => Feature::Spring { pattern, to: self.walker.room + rooms },
                false => Feature::Gem { pattern, points: GEM_POINTS },
            });
            self.walker.press(step, rooms);
            self.treats.push(step);
        }
        self.walker.stroll_until(until);
    }

    /// The strongest step that is due a treat, and leaves the player free again by `until`.
    fn treat_before(&self, until: Step) -> Option<Step> {
        let outline = self.outline;
        let is_due = |&step: &Step| {
            let every = if outline.accent(step).is_some() { TREATS.0 } else { TREATS.1 };
            self.treats.last().is_none_or(|&last| last + every <= step)
        };
        let steps = (self.walker.ready().0.max(2)..=until.0 - outline.gap).map(Step);
        let strength = |step: Step| (outline.accent(step), outline.is_downbeat(step));
        let due = steps.filter(is_due).take(outline.cycle as usize);
        due.reduce(|best, step| if strength(step) > strength(best) { step } else { best })
    }
}

/// The shortest pattern that repeats as these `length` steps do. One of them must be safe.
fn pattern(length: i64, is_safe: impl Fn(Step) -> bool) -> Pattern {
    let safe = Vec::from_iter((0..length).map(Step).map(is_safe));
    let repeats = |steps: &usize| safe.chunks(*steps).all(|chunk| *chunk == safe[..*steps]);
    let steps = (1..safe.len()).find(repeats).unwrap_or(safe.len());
    Pattern::new(&safe[..steps]).expect("it is short, and has a safe step")
}
