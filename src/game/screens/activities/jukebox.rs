//! Plays music for a set time, and ends it on a beat.

use crate::audio::Score;
use crate::beat::{Beat, TempoMap};
use crate::game::services::Services;

/// The sound device is about this far ahead of the ear, so music is stopped that much before its
/// end, or the attack of one more beat would be heard.
const DEVICE_LEAD: f64 = 0.07;
/// The dance takes every second or fourth beat of faster music, to stay within the limit on flashes.
const FASTEST_DANCE_BPM: f64 = 75.0;

pub struct Jukebox {
    tempo: TempoMap,
    from: Beat,
    to: Beat,
    /// In the music's seconds.
    heard: f64,
}

impl Jukebox {
    pub fn start(score: Score, seconds: f64, services: &mut Services) -> Self {
        let (tempo, from, heard) = (score.tempo.clone(), score.from, score.start_seconds());
        services.speaker.start(score, services.clock.instant);
        let mut jukebox = Self { tempo, from, to: from, heard };
        jukebox.go_on_for(seconds);
        jukebox
    }

    /// To the beat that is nearest that long from now.
    pub fn go_on_for(&mut self, seconds: f64) {
        self.to = Beat(self.tempo.beats_at(self.heard + seconds).round() as i64);
    }

    /// Says whether it is still to be heard.
    pub fn listen(&mut self, services: &Services) -> bool {
        let Some(heard) = services.speaker.heard_at(services.clock.instant) else { return false };
        self.heard = self.heard.max(heard);
        let lead = DEVICE_LEAD + f64::from(services.settings().device_delay_ms) / 1000.0;
        self.heard + lead < self.seconds_at(self.to)
    }

    /// Gives the beat to carry on from.
    pub fn stop(self, services: &mut Services) -> Beat {
        services.speaker.stop();
        Beat(self.tempo.beats_at(self.heard).ceil() as i64).min(self.to)
    }

    pub fn danced(&self) -> f64 {
        let stride =
            (self.tempo.bpm_at(self.from) / FASTEST_DANCE_BPM).log2().ceil().max(0.0).exp2();
        (self.tempo.beats_at(self.heard) - self.from.0 as f64) / stride
    }

    pub fn share_left(&self) -> f32 {
        let end = self.seconds_at(self.to);
        ((end - self.heard) / (end - self.seconds_at(self.from))) as f32
    }

    fn seconds_at(&self, beat: Beat) -> f64 {
        self.tempo.seconds_at(beat.0 as f64)
    }
}
