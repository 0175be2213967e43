//! Asks whether a song keeps to one grid from start to end.
//!
//! The song is cut into stretches. If the grid is true, each stretch's onsets fall at the same
//! places in the beat as the others'. In noise they fall anywhere, and when the tempo drifts
//! they fall early in one stretch and late in another.

use super::listener::FRAME_RATE;
use super::maths::mean;
use super::ticks::{Fold, Ticks};

const STRETCH_SECONDS: f64 = 4.0;
/// Following gains up to this much correlation on noise, or on a band that plays loosely to a click.
const SLACK: f64 = 0.45;
/// The share of the song's fit that a grid may lose, as to a last chord that is held back.
const MOST_LOST: f64 = 0.025;
/// A wrong tempo that meets the beat now and then folds alike everywhere, but nearly flat.
const LEAST_CONTRAST: f64 = 0.35;

/// Whether `grid` fits each part of the song about as well as the ticks that `followed` it.
/// A part with no beat fits neither, and does not count.
pub fn keeps_to(salient: &[f32], grid: &Ticks, followed: &Ticks) -> bool {
    let (mut all, mut lost) = (0.0, 0.0);
    for (grid, followed) in fits(salient, grid).into_iter().zip(fits(salient, followed)) {
        all += followed.max(0.0);
        lost += (followed - grid - SLACK).max(0.0);
    }
    let contrast = |ticks: &Ticks| length(centred(ticks.fold(salient, 0..ticks.len())));
    lost < MOST_LOST * all && contrast(grid) > LEAST_CONTRAST * contrast(followed)
}

/// For each stretch of the song, its correlation with the rest when both are folded on `ticks`.
fn fits(salient: &[f32], ticks: &Ticks) -> Vec<f64> {
    let seconds = salient.len() as f64 / FRAME_RATE;
    let count = ((seconds / STRETCH_SECONDS) as usize).max(2);
    let edge = |index: usize| {
        ticks.times().partition_point(|&tick| tick < seconds * index as f64 / count as f64)
    };
    let folds: Vec<Fold> =
        (0..count).map(|at| ticks.fold(salient, edge(at)..edge(at + 1))).collect();
    let all: Fold = std::array::from_fn(|point| folds.iter().map(|fold| fold[point]).sum());
    let fit = |fold: &Fold| {
        let rest = standardised(std::array::from_fn(|point| all[point] - fold[point]));
        standardised(*fold).iter().zip(rest).map(|(own, rest)| own * rest).sum()
    };
    folds.iter().map(fit).collect()
}

/// Shifts and scales a fold to a mean of 0 and a length of 1.
fn standardised(fold: Fold) -> Fold {
    let fold = centred(fold);
    let length = length(fold).max(1e-9);
    fold.map(|value| value / length)
}

fn centred(fold: Fold) -> Fold {
    let mean = mean(fold);
    fold.map(|value| value - mean)
}

fn length(fold: Fold) -> f64 {
    fold.iter().map(|value| value * value).sum::<f64>().sqrt()
}
