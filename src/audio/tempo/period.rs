//! Finds the tempo at which a song's onsets repeat.
//!
//! Onsets resemble themselves a beat later, but also three beats later, or one and a half.
//! Their spectrum has a line at the tempo, but also at three times it. The beat is strong in
//! both. Over a whole song those lines are very narrow, which gives the exact figure.

use realfft::RealFftPlanner;

use super::listener::FRAME_RATE;
use super::maths::{bell, best_of, interpolate, off_grid, round_to};
use super::onsets::without_trend;

pub const SLOWEST_BPM: f64 = 50.0;
pub const FASTEST_BPM: f64 = 220.0;
/// Between a tempo and its half or double, listeners lean to the one nearer this.
const USUAL_BPM: f64 = 130.0;
/// Onsets that repeat faster than this, a minute, are blurred by the analysis.
const FASTEST_LINE: f64 = 1800.0;

pub struct Periodicity {
    /// The power spectrum of the onsets, up to half the frame rate.
    power: Vec<f32>,
    /// How like themselves the onsets are after each number of frames.
    likeness: Vec<f32>,
    seconds: f64,
}

impl Periodicity {
    pub fn of(strength: &[f32], bass: &[f32]) -> Self {
        let frames = strength.len();
        // The padding sets the spectrum's points close enough to read between them.
        let length = (8 * frames).next_power_of_two();
        let mut planner = RealFftPlanner::<f32>::new();
        let forward = planner.plan_fft_forward(length);
        let (mut series, mut spectrum) = (forward.make_input_vec(), forward.make_output_vec());
        let mut power = vec![0.0; spectrum.len()];
        // The bass is counted apart, or cymbals, which fill the spectrum, would drown it.
        for (rises, weight) in [(strength, 1.0), (bass, 0.5)] {
            series = without_trend(rises);
            let scale = weight / series.iter().map(|value| value * value).sum::<f32>().max(1e-6);
            series.resize(length, 0.0);
            forward.process(&mut series, &mut spectrum).expect("the buffers fit the plan");
            power.iter_mut().zip(&spectrum).for_each(|(sum, bin)| *sum += scale * bin.norm_sqr());
        }
        for (bin, &power) in spectrum.iter_mut().zip(&power) {
            *bin = power.into();
        }
        planner
            .plan_fft_inverse(length)
            .process(&mut spectrum, &mut series)
            .expect("a real spectrum fits the plan");
        Self { power, likeness: series[..frames].to_vec(), seconds: frames as f64 / FRAME_RATE }
    }

    /// The tempo to within 1%, and whether it is well ahead of any but its half and double.
    pub fn likeliest_bpm(&self) -> (f64, bool) {
        let scored: Vec<_> = std::iter::successors(Some(SLOWEST_BPM), |bpm| Some(bpm * 1.001))
            .take_while(|&bpm| bpm <= FASTEST_BPM)
            .map(|bpm| (bpm, self.salience(bpm) * usualness(bpm)))
            .collect();
        let (best, top) = best_of(scored.iter().copied(), |(_, score)| score);
        let is_rival = |other: f64| off_grid((other / best).log2(), 1.0).abs() > 0.04;
        (best, scored.iter().all(|&(bpm, score)| !is_rival(bpm) || 1.25 * score < top))
    }

    /// The tempo, within a share `tolerance` of `rough`, whose grid best fits the whole song.
    pub fn exact_bpm(&self, rough: f64, tolerance: f64) -> f64 {
        let steps = (rough * tolerance * 1000.0) as i32;
        let lines = (FASTEST_LINE / rough) as u32;
        let bpm = best_of((-steps..=steps).map(|step| rough + f64::from(step) / 1000.0), |bpm| {
            (1..=lines).map(|line| interpolate(&self.power, self.bin(bpm * f64::from(line)))).sum()
        });
        // Most music is made at a whole tempo: take that if it moves no beat by over 3 ms.
        let unnoticed = (bpm * 0.003 / (self.seconds / 2.0)).min(0.01);
        round_to(bpm, if off_grid(bpm, 1.0).abs() <= unnoticed { 0 } else { 3 })
    }

    /// How much the song sounds as if it has this tempo.
    fn salience(&self, bpm: f64) -> f64 {
        let frames = 60.0 / bpm * FRAME_RATE;
        let repeats: f64 = [1.0, 2.0, 3.0, 4.0, 8.0]
            .iter()
            .map(|beats| interpolate(&self.likeness, beats * frames))
            .sum();
        let [whole, halves, thirds, quarters] =
            [1.0, 2.0, 3.0, 4.0].map(|parts| self.amplitude_near(bpm * parts));
        // Beats are split in three less often than in two and four.
        let pulses = whole + (halves + quarters).max(0.6 * thirds);
        repeats.max(0.0).powi(2) * pulses.sqrt()
    }

    fn amplitude_near(&self, bpm: f64) -> f64 {
        let bins = self.bin(bpm * 0.995) as usize..=self.bin(bpm * 1.005) as usize;
        f64::from(self.power[bins].iter().fold(0.0f32, |most, &power| most.max(power)).sqrt())
    }

    fn bin(&self, bpm: f64) -> f64 {
        bpm / 60.0 / (FRAME_RATE / 2.0) * (self.power.len() - 1) as f64
    }
}

/// How readily a listener feels this tempo, up to 1.
pub fn usualness(bpm: f64) -> f64 {
    bell((bpm / USUAL_BPM).log2() / 0.8)
}
