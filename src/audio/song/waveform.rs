//! How loud a song is from moment to moment, for drawing it.

use super::Stream;
use crate::work::Progress;

/// Fine enough to see a beat that is 10 ms out.
const PER_SECOND: u32 = 200;

/// Each list has a value for every moment, up to 255 for the song's highest sample.
#[derive(Debug, serde::Serialize)]
pub struct Waveform {
    pub per_second: u32,
    pub peaks: Vec<u8>,
    /// The root of the mean square, which shows the beat in a song that is loud throughout.
    pub levels: Vec<u8>,
}

impl Waveform {
    pub async fn of(mut stream: Stream, progress: &Progress) -> Self {
        let rate = u64::from(stream.rate());
        let (mut peaks, mut powers, mut frame) = (Vec::new(), Vec::new(), 0);
        while let Some(block) = stream.next_block() {
            for &[left, right] in block {
                let moment = (frame * u64::from(PER_SECOND) / rate) as usize;
                if moment >= peaks.len() {
                    peaks.resize(moment + 1, 0.0f32);
                    powers.resize(moment + 1, 0.0f32);
                }
                peaks[moment] = peaks[moment].max(left.abs()).max(right.abs());
                powers[moment] += left * left + right * right;
                frame += 1;
            }
            progress.reach(stream.share_done()).await;
        }
        let highest = peaks.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let scaled = |size: f32| (255.0 * (size / highest)).round() as u8;
        let samples = 2.0 * rate as f32 / PER_SECOND as f32;
        Self {
            per_second: PER_SECOND,
            levels: powers.into_iter().map(|power| scaled((power / samples).sqrt())).collect(),
            peaks: peaks.into_iter().map(scaled).collect(),
        }
    }
}
