//! The time, read once as a frame begins.

use crate::audio::{News, Speaker};
use web_time::Instant;

#[derive(Clone, Copy)]
pub struct BeatClock {
    launched: Instant,
    pub instant: Instant,
    /// Since launch.
    pub seconds: f64,
    /// The time of the music that is being heard, in seconds from its beat 0.
    pub heard: Option<f64>,
    /// What has become of the sound since the last frame.
    pub news: Option<News>,
}

impl BeatClock {
    pub fn start(now: Instant) -> Self {
        Self { launched: now, instant: now, seconds: 0.0, heard: None, news: None }
    }

    pub fn read(&self, speaker: &mut Speaker, instant: Instant) -> Self {
        let (news, seconds) = (speaker.poll(instant), self.seconds_at(instant));
        Self { instant, seconds, heard: speaker.now(instant), news, ..*self }
    }

    pub fn seconds_at(&self, instant: Instant) -> f64 {
        instant.saturating_duration_since(self.launched).as_secs_f64()
    }
}
