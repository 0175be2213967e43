//! Speaks through Windows' own synthesiser.

use crate::game::shell::Speech;
use crate::profile::Settings;

pub struct Voice(tts::Tts);

impl Voice {
    pub fn new() -> Option<Self> {
        tts::Tts::default().ok().map(Self)
    }
}

impl Speech for Voice {
    fn speak(&mut self, text: &str, settings: &Settings) {
        let tts = &mut self.0;
        let rate = tts.normal_rate() * settings.speech_rate as f32 / 100.0;
        let _ = tts.set_rate(rate.clamp(tts.min_rate(), tts.max_rate()));
        let _ = tts.set_volume(tts.max_volume() * settings.speech_volume as f32 / 100.0);
        let _ = tts.speak(text, true);
    }

    fn stop(&mut self) {
        let _ = self.0.stop();
    }

    fn is_speaking(&mut self) -> bool {
        self.0.is_speaking().unwrap_or(false)
    }
}
