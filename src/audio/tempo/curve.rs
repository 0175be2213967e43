//! Finds how the tempo changes through a song.
//!
//! Any few seconds of music resemble themselves one to four beats later, however syncopated they
//! are. The curve is the path through those resemblances that is strong and seldom moves.

use std::f32::consts::PI;

use realfft::RealFftPlanner;

use super::listener::FRAME_RATE;
use super::maths::{interpolate, leader, local_means, mean, median, trace_back};
use super::onsets::{Onsets, levelled};
use super::period::{FASTEST_BPM, SLOWEST_BPM, usualness};
use super::rows::Rows;
use crate::work::Progress;

/// In frames. A band keeps nearly one tempo for this long.
const WINDOW: usize = 800;
const HOP: usize = 50;
/// Room for a window and four of the slowest beats.
const FFT_LENGTH: usize = 1280;
/// The tempos tried are this ratio apart.
const STEP: f64 = 1.005;
/// In likeness: the price of drifting, for each step squared, and of a sudden new tempo.
const DRIFT: f32 = 0.006;
const JUMP: f32 = 2.0;
/// The most steps drifted in one hop.
const REACH: usize = 6;

pub struct Curve {
    /// The length of a beat in seconds, every [`HOP`] frames.
    periods: Vec<f32>,
    /// How like itself the song is after whole beats: 0 for noise, and 1 for a metronome.
    pub clarity: f64,
}

impl Curve {
    pub async fn of(onsets: &Onsets, progress: &Progress) -> Self {
        let periods: Vec<f64> = std::iter::successors(Some(60.0 / FASTEST_BPM), |p| Some(p * STEP))
            .take_while(|&period| period <= 60.0 / SLOWEST_BPM)
            .collect();
        let likeness = likeness(onsets, &periods, &progress.part(0.0..0.6)).await;
        let mut weights: Vec<f32> =
            periods.iter().map(|p| usualness(60.0 / p).sqrt() as f32).collect();
        // A half-time passage is no change of tempo, so the song keeps to one octave.
        let free = best_path(&likeness, &weights, &progress.part(0.6..0.8)).await;
        let sounding = |row: &usize| onsets.sound.contains(&((row * HOP) as f64 / FRAME_RATE));
        let sounding = (0..likeness.len()).filter(sounding);
        let usual = median(sounding.clone().map(|row| periods[free[row]]));
        for (weight, period) in weights.iter_mut().zip(&periods) {
            *weight = f32::from((period / usual).log2().abs() < 0.5);
        }
        let path = best_path(&likeness, &weights, &progress.part(0.8..1.0)).await;
        let clarity = mean(sounding.map(|row| likeness.row(row)[path[row]].into()));
        let periods: Vec<f32> = path.into_iter().map(|index| periods[index] as f32).collect();
        Self { periods: local_means(&periods, 1), clarity }
    }

    /// The length of a beat at this time.
    pub fn period_at(&self, time: f64) -> f64 {
        let last = self.periods.len() as f64 - 1.001;
        interpolate(&self.periods, (time * FRAME_RATE / HOP as f64).clamp(0.0, last))
    }

    /// Counts in beats `ratio` times as long.
    pub fn stretch(&mut self, ratio: f64) {
        self.periods.iter_mut().for_each(|period| *period *= ratio as f32);
    }
}

/// For each window and period, the mean correlation of the onsets one to four periods apart.
async fn likeness(onsets: &Onsets, periods: &[f64], progress: &Progress) -> Rows {
    let series: Vec<Vec<f32>> =
        onsets.rises.iter().chain([&onsets.strength]).map(|s| levelled(s)).collect();
    let mut planner = RealFftPlanner::<f32>::new();
    let (forward, inverse) =
        (planner.plan_fft_forward(FFT_LENGTH), planner.plan_fft_inverse(FFT_LENGTH));
    let (mut input, mut spectrum) = (forward.make_input_vec(), forward.make_output_vec());
    let taper: Vec<f32> = (0..WINDOW).map(|at| (PI * at as f32 / WINDOW as f32).sin()).collect();
    // Levelled onsets have a power of 1, so a silent window counts for nothing.
    let full = (series.len() * FFT_LENGTH * WINDOW / 2) as f64;
    let (mut likeness, frames) = (Rows::new(periods.len()), onsets.strength.len());
    for middle in (0..frames).step_by(HOP) {
        let mut power = forward.make_output_vec();
        for series in &series {
            input.fill(0.0);
            let missing = (WINDOW / 2).saturating_sub(middle);
            let heard = series[middle + missing - WINDOW / 2..].iter().zip(&taper[missing..]);
            input.iter_mut().zip(heard).for_each(|(slot, (value, weight))| *slot = value * weight);
            forward.process(&mut input, &mut spectrum).expect("the buffers fit the plan");
            power.iter_mut().zip(&spectrum).for_each(|(sum, bin)| sum.re += bin.norm_sqr());
        }
        inverse.process(&mut power, &mut input).expect("a real spectrum fits the plan");
        likeness.push(periods.iter().map(|period| {
            let after = |beats: f64| interpolate(&input, beats * period * FRAME_RATE);
            (mean([1.0, 2.0, 3.0, 4.0].map(after)) / full) as f32
        }));
        if likeness.len().is_multiple_of(16) {
            progress.reach(middle as f32 / frames as f32).await;
        }
    }
    likeness
}

/// A column for each row, with the most weighted likeness less the price of moving (Viterbi).
/// Columns that have no weight are shunned.
async fn best_path(likeness: &Rows, weights: &[f32], progress: &Progress) -> Vec<usize> {
    let (mut totals, mut came_from) = (vec![0.0f32; weights.len()], Vec::new());
    for row in 0..likeness.len() {
        let leader = leader(&totals);
        let arrive = |(to, (&weight, likeness)): (usize, (&f32, &f32))| {
            let mut best = (totals[leader] - JUMP, leader);
            let near = to.saturating_sub(REACH)..(to + REACH + 1).min(weights.len());
            for (from, total) in near.clone().zip(&totals[near]) {
                let total = total - DRIFT * from.abs_diff(to).pow(2) as f32;
                if total > best.0 {
                    best = (total, from);
                }
            }
            (best.0 + if weight > 0.0 { weight * likeness } else { -JUMP }, best.1 as u16)
        };
        let (next, from) = weights.iter().zip(likeness.row(row)).enumerate().map(arrive).unzip();
        totals = next;
        came_from.push(from);
        if row % 128 == 0 {
            progress.reach(row as f32 / likeness.len() as f32).await;
        }
    }
    trace_back(&came_from, &totals)
}
