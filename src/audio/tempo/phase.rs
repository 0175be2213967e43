//! Tells the beat from the off-beats.
//!
//! With every beat of the song laid over the others, onsets pile up at the beat and at its
//! halves, thirds or quarters. The tallest pile is often an off-beat, such as an open hi-hat, so
//! each is scored by its accents, and by where the others fall after it.

use super::accents::{self, Accent, BeatSounds};
use super::maths::{bell, leader, local_means, mean, median, off_grid, trace_back};
use super::onsets::{Onsets, at};
use super::ticks::{Pile, Ticks};
use crate::work::Progress;

/// What each accent adds to the log of the odds that a place is the beat.
const WEIGHTS: [(Accent, f32); 7] = [
    (Accent::Onset, 0.8),
    (Accent::BassDrum, 1.1),
    (Accent::Crack, 3.0),
    (Accent::NewSound, 2.3),
    (Accent::NewBar, 11.0),
    (Accent::Entry, 12.0),
    (Accent::NewChord, 2.0),
];
/// How near the first sound an onset must be to count as the one that opens the song.
const OPENING_SECONDS: f64 = 0.025;
/// The evidence that it takes to believe in a slip while the band plays on. In a pause it is less.
const SLIP: f32 = 400.0;

/// A place among the ticks that may be the beat.
pub struct Placing {
    /// How far after the tick it is, in beats.
    pub share: f64,
    /// The evidence for it at each beat.
    evidence: Vec<f32>,
}

impl Placing {
    /// The log of its odds, but for a constant that all share.
    pub fn score(&self) -> f64 {
        mean(self.evidence.iter().copied().map(f64::from))
    }
}

/// The places at which onsets pile up. There is at least one.
pub async fn placings(
    onsets: &Onsets,
    salient: &[f32],
    ticks: &Ticks,
    progress: &Progress,
) -> Vec<Placing> {
    let mut piles = ticks.piles(salient);
    piles.retain(|pile| pile.height > 0.15);
    let mut rivals = Vec::new();
    for pile in &piles {
        rivals.push(BeatSounds::of(onsets, ticks.shifted(pile.share)));
        progress.reach(0.5 * rivals.len() as f32 / piles.len() as f32).await;
    }
    let stresses = accents::stress(&rivals, &WEIGHTS, &progress.part(0.5..1.0)).await;
    let placing = |(&Pile { share, .. }, stress): (&Pile, Vec<f32>)| {
        let tallest_after = |gaps: std::ops::Range<f64>| {
            let is_there = |pile: &&Pile| gaps.contains(&(pile.share - share).rem_euclid(1.0));
            piles.iter().filter(is_there).fold(0.0, |tallest, pile| pile.height.max(tallest))
        };
        // An off-beat, straight or swung, comes a half to two thirds of a beat after the beat.
        let order = tallest_after(0.46..0.71) - tallest_after(0.29..0.44);
        let late = off_grid(ticks.count(onsets.sound.start) - share, 1.0) * ticks.period();
        let whole = (1.5 * order + bell(late / OPENING_SECONDS)) as f32;
        Placing { share, evidence: local_means(&stress, 4).iter().map(|at| at + whole).collect() }
    };
    piles.iter().zip(stresses).map(placing).collect()
}

/// The beats among ticks that may have slipped from one place to another (Viterbi), and how much
/// more evidence they have than any one place.
pub fn beats(
    onsets: &Onsets,
    salient: &[f32],
    ticks: &Ticks,
    placings: &[Placing],
) -> (Ticks, f32) {
    let played = |beat: usize| {
        let onsets =
            placings.iter().map(|place| at(salient, ticks.time(beat as f64 + place.share)));
        onsets.sum::<f64>() as f32
    };
    let played = local_means(&Vec::from_iter((0..ticks.len()).map(played)), 1);
    let usual = median(played.iter().copied().map(f64::from)).max(1e-6) as f32;
    let (mut totals, mut came_from) = (vec![0.0; placings.len()], Vec::new());
    for (beat, played) in played.iter().enumerate() {
        let leader = leader(&totals);
        let slipped = totals[leader] - SLIP * (played / usual).clamp(0.15, 1.0);
        let step = |(index, (total, placing)): (usize, (&mut f32, &Placing))| {
            let from = if *total < slipped { leader } else { index };
            *total = total.max(slipped) + placing.evidence[beat];
            from as u16
        };
        came_from.push(totals.iter_mut().zip(placings).enumerate().map(step).collect());
    }
    let path = trace_back(&came_from, &totals).into_iter().enumerate();
    let mut counts: Vec<f64> = path.map(|(beat, at)| beat as f64 + placings[at].share).collect();
    // A slip makes one beat longer, or a little shorter.
    counts.dedup_by(|later, earlier| *later - *earlier < 0.7);
    counts.push(counts[counts.len() - 1] + 1.0);
    let unslipped =
        placings.iter().map(|place| place.evidence.iter().sum()).fold(f32::MIN, f32::max);
    let times = counts.into_iter().map(|count| ticks.time(count)).collect();
    (Ticks::covering(onsets, times), totals[leader(&totals)] - unslipped)
}
