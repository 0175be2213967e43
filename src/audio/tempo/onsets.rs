//! Measures where a song's notes and drums start.
//!
//! The song is brought to one loudness, so that its volume does not change the result. Times
//! here, and in the stages that follow, count from [`ORIGIN`].

use std::ops::Range;

use super::listener::{FRAME_MS, FRAME_RATE, Heard, MARGIN_MS, band_hz};
use super::maths::{best_of, interpolate, local_means, mean, round_to};
use super::rows::Rows;
use super::{MIN_SECONDS, TempoError};
use crate::work::Progress;

/// The time in the song at which these measurements start.
pub const ORIGIN: f64 = MARGIN_MS as f64 / -1000.0;
/// The frequencies at which the bass ends, and each register above it but the last.
const REGISTER_HZ: [usize; 5] = [150, 400, 1000, 2500, 6000];
pub const REGISTERS: usize = REGISTER_HZ.len() + 1;
/// How far from an onset's frame its peak may be.
const NEAR_SECONDS: f64 = 0.02;

pub struct Onsets {
    /// From the first sound to the last.
    pub sound: Range<f64>,
    /// For each frame, how much the whole spectrum rises, in ratios.
    pub strength: Vec<f32>,
    /// For each register and frame, how much its loudness rises. Loud drums count most here.
    pub rises: [Vec<f32>; REGISTERS],
    /// For each frame, how much the bass rises.
    pub bass: Vec<f32>,
    /// For each frame, the loudness of each band.
    pub loudness: Rows,
    pub notes: Rows,
    /// For each frame, its power as a multiple of the song's mean.
    power: Vec<f32>,
    edges: Vec<f32>,
}

impl Onsets {
    pub async fn of(heard: Heard, progress: &Progress) -> Result<Self, TempoError> {
        let Heard { bands: mut loudness, notes, peaks, edges } = heard;
        let sound = sound(&peaks)?;
        let frames = loudness.len();
        let mut power: Vec<f32> =
            (0..frames).map(|frame| loudness.row(frame).iter().map(|l| l * l).sum()).collect();
        let total: f64 = power.iter().copied().map(f64::from).sum();
        let usual = (total / ((sound.end - sound.start) * FRAME_RATE)).max(1e-20) as f32;
        power.iter_mut().for_each(|power| *power /= usual);
        // A Hann window's bins hold three times the power of the wave.
        let gain = (3.0 / usual).sqrt();

        let registers: Vec<usize> =
            band_hz().map(|hz| REGISTER_HZ.partition_point(|&top| top <= hz)).collect();
        let (mut strength, mut bass) = (vec![0.0; frames], vec![0.0; frames]);
        let mut rises = [(); REGISTERS].map(|()| vec![0.0; frames]);
        // A rise is from the frame before to the frame after.
        let mut earlier = vec![[0.0f32; 2]; registers.len()];
        for frame in 0..frames {
            let middle = frame.saturating_sub(1);
            let bands = loudness.row_mut(frame).iter_mut().zip(&registers);
            for ((slot, &register), earlier) in bands.zip(&mut earlier) {
                let ([before, last], level) = (*earlier, *slot * gain);
                (*slot, *earlier) = (level.sqrt(), [last, level]);
                if level > before {
                    // Loudness is heard in ratios, down to a floor some 30 dB below the music.
                    strength[middle] += ((1.0 + 30.0 * level) / (1.0 + 30.0 * before)).ln();
                    rises[register][middle] += *slot - before.sqrt();
                    if register == 0 {
                        bass[middle] += level - before;
                    }
                }
            }
            if frame % 1000 == 0 {
                progress.reach(frame as f32 / frames as f32).await;
            }
        }
        Ok(Self { sound, strength, rises, bass, loudness, power, notes, edges })
    }

    /// The onsets to follow, levelled: those of the whole spectrum, and of its loud parts.
    pub fn salient(&self) -> Vec<f32> {
        let loud = |frame: usize| self.rises.iter().map(|rises| rises[frame]).sum();
        let loud = levelled(&Vec::from_iter((0..self.strength.len()).map(loud)));
        levelled(&self.strength).iter().zip(loud).map(|(all, loud)| (all + loud) / 2.0).collect()
    }

    /// Decibels above the song's mean, down to -60.
    pub fn decibels(&self, during: Range<f64>) -> f32 {
        let frames = (during.start * FRAME_RATE) as usize..(during.end * FRAME_RATE) as usize;
        let power = mean(frames.map_while(|frame| self.power.get(frame)).map(|&p| p.into()));
        round_to(10.0 * power.max(1e-6).log10(), 1) as f32
    }

    /// How long after `beats` the sound rises fastest, over all of them, to the millisecond.
    /// A spectrum is 43 ms wide, and notices a sharp attack before it comes.
    pub fn attack_delay(&self, beats: &[f64]) -> f64 {
        const REACH_MS: usize = 30;
        const SIDE_MS: usize = 5;
        let mut edges = [0.0; 2 * REACH_MS];
        for beat in beats {
            for (ms, sum) in edges.iter_mut().enumerate() {
                *sum += interpolate(&self.edges, beat * 1000.0 + ms as f64 - REACH_MS as f64);
            }
        }
        let attack_ms = best_of(REACH_MS - FRAME_MS..=2 * REACH_MS - SIDE_MS, |ms| {
            let (before, after) = edges[ms - SIDE_MS..][..2 * SIDE_MS].split_at(SIDE_MS);
            after.iter().sum::<f64>() - before.iter().sum::<f64>()
        });
        (attack_ms as f64 - REACH_MS as f64) / 1000.0
    }
}

/// A series' value at a time.
pub fn at(series: &[f32], time: f64) -> f64 {
    interpolate(series, time * FRAME_RATE)
}

/// The height of the onset that starts at `time`, or up to `lag` after.
pub fn peak(series: &[f32], time: f64, lag: f64) -> f32 {
    let frame = |time: f64| ((time * FRAME_RATE).round() as usize).min(series.len());
    let frames = frame(time - NEAR_SECONDS)..frame(time + NEAR_SECONDS + lag + 1.0 / FRAME_RATE);
    series[frames].iter().copied().fold(0.0, f32::max)
}

/// Takes from each value the mean of the second around it, so that only onsets stand out.
pub fn without_trend(series: &[f32]) -> Vec<f32> {
    let trend = local_means(series, FRAME_RATE as usize / 2);
    series.iter().zip(trend).map(|(value, trend)| value - trend).collect()
}

/// The same, with loud and quiet parts brought to one level. Silence and drones stay flat.
pub fn levelled(series: &[f32]) -> Vec<f32> {
    let series = without_trend(series);
    let squares: Vec<f32> = series.iter().map(|value| value * value).collect();
    let floor = (0.05 * squares.iter().sum::<f32>() / squares.len() as f32).max(1e-3);
    let spread = local_means(&squares, 2 * FRAME_RATE as usize);
    series.iter().zip(spread).map(|(value, spread)| value / (spread + floor).sqrt()).collect()
}

fn sound(peaks: &[f32]) -> Result<Range<f64>, TempoError> {
    // Sound is within 50 dB of the peak, and above the dither of a 16-bit file.
    let floor = (peaks.iter().copied().fold(0.0, f32::max) * 0.003).max(1e-4);
    let sounds = |peak: &f32| *peak > floor;
    let ends = peaks.iter().position(sounds).zip(peaks.iter().rposition(sounds));
    let (first, last) = ends.ok_or(TempoError::Silent)?;
    let sound = first as f64 / 1000.0..last as f64 / 1000.0;
    if sound.end - sound.start < MIN_SECONDS { Err(TempoError::TooShort) } else { Ok(sound) }
}
