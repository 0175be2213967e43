//! Fits an even grid to a person's taps, of which some are missed, doubled or stray.

use std::f64::consts::TAU;

use super::maths::{best_of, off_grid};
use super::{MIN_TAPS, TempoError};

/// The gaps that can be one beat: 400 to 20 BPM.
const BEAT_SECONDS: std::ops::RangeInclusive<f64> = 0.15..=3.0;

pub struct Tapped {
    pub period: f64,
    /// A beat amid the taps, where the grid is best known.
    pub middle_beat: f64,
    /// The share by which the true tempo may differ.
    pub tolerance: f64,
}

pub fn fit(tap_seconds: &[f64]) -> Result<Tapped, TempoError> {
    let mut taps: Vec<f64> = tap_seconds.iter().copied().filter(|tap| tap.is_finite()).collect();
    taps.sort_by(f64::total_cmp);
    // Of a doubled tap, the first is the one that was aimed.
    taps.dedup_by(|second, first| *second - *first < *BEAT_SECONDS.start());
    if taps.len() < MIN_TAPS {
        return Err(TempoError::TooFewTaps);
    }
    let (period, phase) = rough_grid(&taps).ok_or(TempoError::UnevenTaps)?;
    let on_grid: Vec<(f64, f64)> = taps
        .iter()
        .filter(|&tap| off_grid(tap - phase, period).abs() < period / 5.0)
        .map(|&tap| (((tap - phase) / period).round(), tap))
        .collect();
    if on_grid.len() < MIN_TAPS.max(taps.len() * 3 / 4) {
        return Err(TempoError::UnevenTaps);
    }
    Ok(least_squares(&on_grid))
}

/// The period, near the median gap, that gathers the taps most tightly, and their phase in it.
fn rough_grid(taps: &[f64]) -> Option<(f64, f64)> {
    let mut gaps: Vec<f64> = taps
        .windows(2)
        .map(|pair| pair[1] - pair[0])
        .filter(|gap| BEAT_SECONDS.contains(gap))
        .collect();
    gaps.sort_by(f64::total_cmp);
    let median = gaps.get(gaps.len() / 2)?;
    let gathered = |period: f64| {
        taps.iter()
            .map(|tap| (TAU * tap / period).sin_cos())
            .fold((0.0, 0.0), |sum, tap| (sum.0 + tap.0, sum.1 + tap.1))
    };
    let period =
        best_of((-2000..=1500).map(|step| median * (1.0 + f64::from(step) / 10_000.0)), |period| {
            let (sin, cos) = gathered(period);
            f64::hypot(sin, cos)
        });
    let (sin, cos) = gathered(period);
    Some((period, f64::atan2(sin, cos) / TAU * period))
}

/// The straight line through `(beat, time)` pairs.
fn least_squares(taps: &[(f64, f64)]) -> Tapped {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        taps.iter().map(|&(beat, time)| of(beat, time)).sum::<f64>() / taps.len() as f64
    };
    let (mean_beat, mean_time) = (mean(&|beat, _| beat), mean(&|_, time| time));
    let spread = mean(&|beat, _| (beat - mean_beat).powi(2));
    let period = mean(&|beat, time| (beat - mean_beat) * (time - mean_time)) / spread;
    let scatter = mean(&|beat, time| (time - mean_time - (beat - mean_beat) * period).powi(2));
    let standard_error = (scatter / spread / (taps.len() - 2) as f64).sqrt();
    Tapped {
        period,
        middle_beat: mean_time + (mean_beat.round() - mean_beat) * period,
        // People also rush and drag, which the scatter about the line does not show.
        tolerance: (0.01 + 4.0 * standard_error / period).min(0.1),
    }
}
