//! Synthesises music whose every beat is known.

use std::f64::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::super::listener::Listener;
use super::super::{Analysis, Hearing, TempoError, taps};
use crate::work::{Progress, finish};

pub const RATE: f64 = 16_000.0;

/// A mono recording that sounds are added to.
pub struct Tape {
    pub samples: Vec<f32>,
    pub random: ChaCha8Rng,
}

impl Tape {
    pub fn blank(seconds: f64) -> Self {
        Self { samples: vec![0.0; (seconds * RATE) as usize], random: ChaCha8Rng::seed_from_u64(1) }
    }

    /// Adds a decaying tone, or noise if it has no pitch.
    pub fn play(&mut self, at: f64, hz: Option<f64>, level: f64, decay: f64) {
        let from = self.samples.iter_mut().skip((at * RATE) as usize);
        for (index, sample) in from.take((6.0 * decay * RATE) as usize).enumerate() {
            let time = index as f64 / RATE;
            let wave = hz
                .map_or_else(|| self.random.random_range(-1.0..1.0), |hz| (TAU * hz * time).sin());
            *sample += (level * wave * (-time / decay).exp()) as f32;
        }
    }

    /// Drums, and a chord with its bass at each place 1. `time_of` places any beat, and `hats` are
    /// parts of a beat.
    pub fn bars(
        seconds: f64,
        places: impl IntoIterator<Item = u8>,
        hats: &[f64],
        hat_level: f64,
        time_of: impl Fn(f64) -> f64,
    ) -> Self {
        let mut tape = Self::blank(seconds);
        let mut roots = [220.0, 175.0, 262.0, 196.0].into_iter().cycle();
        let beats = (0..).map(f64::from).take_while(|&beat| time_of(beat) < seconds);
        for (beat, place) in beats.zip(places) {
            let at = time_of(beat);
            tape.play(at, Some(70.0), 0.3, 0.05);
            tape.play(at, None, 0.1, 0.01);
            for part in hats {
                tape.play(time_of(beat + part), None, hat_level, 0.01);
            }
            if place == 1 {
                let root = roots.next().unwrap();
                for ratio in [0.5, 1.0, 1.5, 2.5] {
                    tape.play(at, Some(root * ratio), 0.08, 0.5);
                }
            }
        }
        tape
    }

    /// The same in four.
    pub fn band(seconds: f64, hats: &[f64], hat_level: f64, time_of: impl Fn(f64) -> f64) -> Self {
        Self::bars(seconds, (1..=4).cycle(), hats, hat_level, time_of)
    }

    pub fn steady(bpm: f64, start: f64) -> Self {
        Self::band(start + 20.0, &[0.5], 0.05, |beat| start + beat * 60.0 / bpm)
    }

    pub fn noise(seconds: f64) -> Self {
        let mut tape = Self::blank(seconds);
        tape.play(0.0, None, 0.3, 1000.0);
        tape
    }

    pub fn silence(&mut self, from: f64, to: f64) {
        self.samples[(from * RATE) as usize..(to * RATE) as usize].fill(0.0);
    }

    pub fn analysed(&self) -> Analysis {
        self.heard_with(None).unwrap()
    }

    pub fn tapped(&self, taps: &[f64]) -> Analysis {
        self.heard_with(Some(&taps::fit(taps).unwrap())).unwrap()
    }

    pub fn heard_with(&self, taps: Option<&taps::Tapped>) -> Result<Analysis, TempoError> {
        let mut listener = Listener::new(RATE as u32);
        listener.push(self.samples.iter().map(|&sample| [sample; 2]));
        let seconds = self.samples.len() as f64 / RATE;
        let hearing = finish(Hearing::new(listener.finish(), seconds, &Progress::default()))?;
        Ok(finish(hearing.track(taps, &Progress::default())))
    }
}
