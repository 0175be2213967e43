//! Counts beats into bars.
//!
//! Music repeats after whole bars, which gives the metre. The downbeats are then the count that
//! puts the most accent on them, where a bar may be cut short or drawn out at a price.

use super::accents::{self, Accent, BeatSounds};
use super::maths::{best_of, local_means, mean, trace_back};
use super::rows::distance;
use crate::work::Progress;

/// What each accent adds to the log of the odds that a beat is a downbeat.
const WEIGHTS: [(Accent, f32); 8] = [
    (Accent::BassDrum, 1.0),
    (Accent::Cymbal, -2.5),
    (Accent::NewPart, 4.0),
    (Accent::Entry, 1.5),
    (Accent::Return, 2.0),
    (Accent::NewChord, 0.9),
    (Accent::NewBassNote, 1.1),
    (Accent::Root, 3.0),
];
/// What opening the song adds, since no change can be measured there.
const OPENING: f32 = 3.0;
/// The price of a bar that is short or long.
const ODD_BAR: f32 = 30.0;
/// Each metre, and how much more the song must repeat in it than in four.
const METRES: [(usize, f64); 4] = [(4, 0.0), (3, 0.12), (5, 0.2), (7, 0.2)];
/// Repeats are sought up to this many beats apart.
const FURTHEST: usize = 32;

/// The beats in a bar, and how much likelier the song is to repeat after whole bars than after any
/// beats: about 0 for speech, and over 1 for a loop.
pub fn metre(beats: &BeatSounds) -> (usize, f64) {
    let lags = 2..=FURTHEST.min(beats.ticks.len() / 2);
    let mut likeness = [0.0; FURTHEST + 1];
    for view in [&beats.rhythms(), &beats.notes] {
        let apart = |beat: usize, lag: usize| distance(view.row(beat), view.row(beat - lag)).into();
        let unlike = |lag: usize| mean((lag..view.len()).map(|beat| apart(beat, lag)));
        let unlike: Vec<f64> = lags.clone().map(unlike).collect();
        let usual = mean(unlike.iter().copied()).max(1e-12);
        lags.clone().zip(unlike).for_each(|(lag, unlike)| likeness[lag] += 1.0 - unlike / usual);
    }
    let scored = METRES.map(|(metre, handicap)| {
        let repeats =
            [1, 2, 4].map(|bars| bars * metre).into_iter().filter(|lag| lags.contains(lag));
        (metre, mean(repeats.map(|lag| likeness[lag])) - handicap)
    });
    best_of(scored, |(_, score)| score)
}

/// Each beat's place in its bar, from 1. At least one is a downbeat.
pub async fn places(beats: &BeatSounds<'_>, metre: usize, progress: &Progress) -> Vec<u8> {
    let mut stress =
        accents::stress(std::slice::from_ref(beats), &WEIGHTS, progress).await.remove(0);
    // Only a beat's lead over its neighbours counts, or busy passages would draw short bars.
    let nearby = local_means(&stress, 3);
    stress.iter_mut().zip(nearby).for_each(|(stress, nearby)| *stress -= nearby);
    stress[0] += OPENING;
    let places = count(&stress, metre);
    if places.contains(&1) { places } else { regular(stress.len(), metre) }
}

/// The places of beats that start on a downbeat and keep to the metre.
pub fn regular(beats: usize, metre: usize) -> Vec<u8> {
    (1..=metre as u8).cycle().take(beats).collect()
}

/// The count with the most stress on its downbeats (Viterbi). State 0 is the downbeat. A bar may
/// end after its second beat, or run to one beat more than the metre.
fn count(stress: &[f32], metre: usize) -> Vec<u8> {
    let (mut totals, mut came_from) = (vec![0.0; metre + 1], Vec::new());
    totals[metre] = -ODD_BAR;
    for stress in stress {
        let ended = |place: usize| totals[place] - if place + 1 >= metre { 0.0 } else { ODD_BAR };
        let last = best_of(1..=metre, |place| ended(place).into());
        let downbeat = ended(last) + stress;
        totals.rotate_right(1);
        totals[0] = downbeat;
        totals[metre] -= ODD_BAR;
        came_from.push(std::iter::once(last).chain(0..metre).map(|from| from as u16).collect());
    }
    trace_back(&came_from, &totals).into_iter().map(|place| place as u8 + 1).collect()
}
