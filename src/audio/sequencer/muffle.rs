//! A song has no parts to bring in one by one. While a band would be only partly there, it is heard
//! as if through a wall: dull, and from one place.

use crate::audio::{Frame, band};
use std::f32::consts::TAU;

/// With none of the band. A small loudspeaker would give nothing of a lower one.
const LOWEST_HZ: f32 = 260.0;
/// From there to the whole of it.
const OCTAVES: f32 = 5.0;

/// Two low-pass filters in a row.
#[derive(Default)]
pub struct Muffle([Frame; 2]);

impl Muffle {
    pub fn apply(&mut self, song: &mut [Frame], layer: u8, rate: u32) {
        let Some(share) = band::share_in(layer) else { return };
        let hz = LOWEST_HZ * (OCTAVES * share).exp2();
        let pull = 1.0 - (-TAU * hz / rate as f32).exp();
        for frame in song {
            let middle = (frame[0] + frame[1]) / 2.0;
            *frame = frame.map(|side| middle + share * (side - middle));
            for held in &mut self.0 {
                *held = [0, 1].map(|side| held[side] + pull * (frame[side] - held[side]));
                *frame = *held;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    fn peak(hz: f32, layer: u8) -> f32 {
        let tone = (0..RATE / 10).map(|n| [(TAU * hz * n as f32 / RATE as f32).sin(); 2]);
        let mut song = Vec::from_iter(tone);
        Muffle::default().apply(&mut song, layer, RATE);
        song[song.len() / 2..].iter().fold(0.0, |peak, frame| frame[0].max(peak))
    }

    #[test]
    fn each_share_lets_more_of_a_song_through_and_a_level_hears_all_of_it() {
        let treble = [1, 2, 3, 4, 5, 6].map(|share| peak(4000.0, band::share_of_parts(share, 6)));
        assert!(treble.is_sorted_by(|less, more| 1.5 * less < *more), "{treble:?}");
        assert!(peak(200.0, band::share_of_parts(1, 6)) > 0.8, "the beat is there from the first");
        assert!((0..=band::TOP_LAYER).all(|layer| peak(4000.0, layer) == treble[5]));
    }
}
