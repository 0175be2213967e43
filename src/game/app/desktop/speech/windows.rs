//! Speaks through Windows' own synthesiser.

use crate::game::shell::Speech;
use crate::profile::Settings;
use crate::text::{Phrase, is_same_language};

pub struct Voice {
    tts: tts::Tts,
    /// The one that its owner has chosen comes first.
    installed: Vec<tts::Voice>,
}

impl Voice {
    pub fn new() -> Option<Self> {
        let tts = tts::Tts::default().ok()?;
        let chosen = tts.voice().ok().flatten();
        let installed = chosen.into_iter().chain(tts.voices().unwrap_or_default()).collect();
        Some(Self { tts, installed })
    }
}

impl Speech for Voice {
    fn languages(&mut self) -> Option<Vec<String>> {
        Some(self.installed.iter().map(|voice| voice.language().as_str().into()).collect())
    }

    fn speak(&mut self, Phrase { words, language }: &Phrase, settings: &Settings) {
        let tts = &mut self.tts;
        let voice =
            self.installed.iter().find(|it| is_same_language(it.language().as_str(), language));
        if voice.is_none_or(|voice| tts.set_voice(voice).is_err()) {
            return;
        }
        let rate = tts.normal_rate() * settings.speech_rate as f32 / 100.0;
        let _ = tts.set_rate(rate.clamp(tts.min_rate(), tts.max_rate()));
        let _ = tts.set_volume(tts.max_volume() * settings.speech_volume as f32 / 100.0);
        let _ = tts.speak(words, true);
    }

    fn stop(&mut self) {
        let _ = self.tts.stop();
    }

    fn is_speaking(&mut self) -> bool {
        self.tts.is_speaking().unwrap_or(false)
    }
}
