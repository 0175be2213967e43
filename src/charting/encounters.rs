//! What the player meets on the chosen steps.

use super::outline::Outline;
use super::{Difficulty, gates};
use crate::beat::Step;
use std::ops::Range;

/// A section is a big one if it is within this many decibels of the loudest.
const BIG: f32 = 1.5;
/// An armoured enemy takes strikes that are at most this many steps apart, and a boss these.
const FLURRY: i64 = 2;
const BOSS_PAUSE: i64 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Foe {
    Minion,
    Boss,
    Trap,
}

pub struct Encounter<'a> {
    pub foe: Foe,
    /// Those of its strikes, or the one on which to step on it.
    pub steps: &'a [Step],
}

pub fn plan<'a>(
    outline: &Outline,
    gates: &[Step],
    steps: &'a [Step],
    difficulty: Difficulty,
) -> Vec<Encounter<'a>> {
    let challenge = difficulty.challenge();
    let boss = boss(outline, gates, steps, challenge.boss.1);
    let traps = traps(outline, gates, steps, &boss, challenge.traps);
    let (mut encounters, mut index) = (Vec::new(), 0);
    while index < steps.len() {
        let joins = |&next: &usize| {
            steps[next] <= steps[next - 1] + FLURRY
                && steps[next] < gates::after(gates, steps[index])
                && next != boss.start
                && !traps.contains(&next)
        };
        let flurry = (index + 1..steps.len()).take_while(joins).count() + 1;
        let (foe, count) = match index {
            _ if boss.contains(&index) => (Foe::Boss, boss.len()),
            _ if traps.contains(&index) => (Foe::Trap, 1),
            _ => (Foe::Minion, flurry.min(challenge.armour)),
        };
        encounters.push(Encounter { foe, steps: &steps[index..index + count] });
        index += count;
    }
    encounters
}

/// The indices of the boss's strikes: the first of the busiest stretch of the last big section.
/// What follows it in the stretch is time in hand for a player who slips.
fn boss(outline: &Outline, gates: &[Step], steps: &[Step], most: usize) -> Range<usize> {
    let loudness = |&step: &Step| outline.sections[outline.section_at(step)].decibels;
    let loudest = steps.iter().map(loudness).fold(f32::MIN, f32::max);
    let Some(&last) = steps.iter().rfind(|step| loudness(step) >= loudest - BIG) else {
        return 0..0;
    };
    let start = outline.starts[outline.section_at(last)].min(last);
    let within =
        &steps[steps.partition_point(|&it| it < start)..=steps.partition_point(|&it| it < last)];
    let fights = within.chunk_by(|&a, &b| b < gates::after(gates, a) && b <= a + BOSS_PAUSE);
    let fight = fights.max_by_key(|fight| fight.len().min(most + 1)).expect("it has a step");
    let first = steps.partition_point(|&it| it < fight[0]);
    first..first + fight.len().min(most).min(2.max(steps.len() / 3))
}

/// The indices of the weakest accents, which are better stepped over than struck.
fn traps(
    outline: &Outline,
    gates: &[Step],
    steps: &[Step],
    boss: &Range<usize>,
    share: f64,
) -> Vec<usize> {
    // It takes a press on the next step to leave a trap, and then a room to wait in.
    let is_possible = |&index: &usize| {
        outline.gap == 1
            && !boss.contains(&index)
            && !outline.is_opening(steps[index])
            && gates::after(gates, steps[index]) > steps[index] + 2
            && steps.get(index + 1).is_none_or(|&next| next > steps[index] + 2)
    };
    let accent = |index: usize| outline.accent(steps[index]).unwrap_or_default();
    let mut weakest = Vec::from_iter((1..steps.len()).filter(is_possible));
    weakest.sort_by(|&a, &b| accent(a).total_cmp(&accent(b)));
    weakest.truncate((share * steps.len() as f64) as usize);
    weakest
}
