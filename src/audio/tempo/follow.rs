//! Follows a band from beat to beat.
//!
//! This is dynamic programming after Ellis (2007): the best chain of times that lie on onsets and
//! are a beat apart. Ours takes the beat's length from the tempo curve, and rewards the onsets of
//! the whole beat, not only its start, so that a syncopated passage does not pull it off.

use super::curve::Curve;
use super::listener::FRAME_RATE;
use super::maths::{best_of, off_grid};
use super::onsets::{Onsets, at};
use super::ticks::Ticks;
use crate::work::Progress;

/// The price of a gap that strays from the curve by a whole beat. It goes by the square.
const TIGHTNESS: f32 = 400.0;

pub async fn follow(onsets: &Onsets, salient: &[f32], curve: &Curve, progress: &Progress) -> Ticks {
    let rough = Ticks::covering(onsets, chain(salient, curve, &progress.part(0.0..0.3)).await);
    // Tall and low piles weigh nearly alike, so little is gained by sliding from one to another.
    let piles = rough.piles(salient);
    let total: f64 = piles.iter().map(|pile| pile.height.sqrt()).sum();
    let shape: Vec<(f64, f64)> =
        piles.iter().map(|pile| (off_grid(pile.share, 1.0), pile.height.sqrt() / total)).collect();
    let reward = |frame: usize| {
        let time = frame as f64 / FRAME_RATE;
        let period = curve.period_at(time);
        let heard = shape.iter().map(|(share, weight)| weight * at(salient, time + share * period));
        heard.sum::<f64>() as f32
    };
    let rewards: Vec<f32> = (0..salient.len()).map(reward).collect();
    Ticks::covering(onsets, smoothed(&chain(&rewards, curve, &progress.part(0.5..1.0)).await))
}

/// The times with the most reward, less a price for each gap that is not the curve's.
async fn chain(rewards: &[f32], curve: &Curve, progress: &Progress) -> Vec<f64> {
    let mut totals: Vec<f32> = Vec::with_capacity(rewards.len());
    let mut previous: Vec<Option<usize>> = Vec::with_capacity(rewards.len());
    let period_at = |frame: f64| curve.period_at(frame / FRAME_RATE) * FRAME_RATE;
    for (frame, reward) in rewards.iter().enumerate() {
        let period = period_at(frame as f64 - period_at(frame as f64) / 2.0) as f32;
        let mut best = (if (frame as f32) < period { 0.0 } else { f32::MIN }, None);
        for gap in (0.8 * period) as usize..=frame.min((1.25 * period) as usize) {
            let total = totals[frame - gap] - TIGHTNESS * ((gap as f32 - period) / period).powi(2);
            if total > best.0 {
                best = (total, Some(frame - gap));
            }
        }
        totals.push(best.0 + reward);
        previous.push(best.1);
        if frame % 4000 == 0 {
            progress.reach(frame as f32 / rewards.len() as f32).await;
        }
    }
    let end = rewards.len();
    let last_period = period_at(end as f64) as usize;
    let last = best_of(end.saturating_sub(last_period)..end, |frame| totals[frame].into());
    let frames = std::iter::successors(Some(last), |&frame| previous[frame]);
    // One more, so that even the shortest song has two.
    let frames = std::iter::once(last + last_period).chain(frames);
    let mut times: Vec<f64> = frames.map(|frame| frame as f64 / FRAME_RATE).collect();
    times.reverse();
    times
}

/// Evens out the frames' rounding and the players' scatter. The weights are Savitzky and Golay's
/// for a parabola, so a band that is speeding up is not lagged.
fn smoothed(times: &[f64]) -> Vec<f64> {
    let mut smoothed = times.to_vec();
    for (index, around) in times.windows(5).enumerate() {
        let weighted = around.iter().zip([-3.0, 12.0, 17.0, 12.0, -3.0]).map(|(t, w)| t * w);
        smoothed[index + 2] = weighted.sum::<f64>() / 35.0;
    }
    smoothed
}
