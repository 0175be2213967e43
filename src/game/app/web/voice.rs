//! The browser speaks. What it does not, with the Speech setting off or for want of a voice, goes
//! to a live region, which is silent unless the player has a screen reader.

use crate::game::shell::Speech;
use crate::profile::Settings;
use crate::text::Phrase;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./voice.js")]
extern "C" {
    #[wasm_bindgen(js_name = voiceLanguages)]
    fn voice_languages() -> Vec<String>;
    fn speak(text: &str, rate: f64, volume: f64, language: &str);
    #[wasm_bindgen(js_name = stopSpeaking)]
    fn stop_speaking();
    #[wasm_bindgen(js_name = isSpeaking)]
    fn is_speaking() -> bool;
    fn announce(lines: Vec<String>, languages: Vec<String>);
}

pub fn pass_over(phrases: &[Phrase]) {
    if !phrases.is_empty() {
        let (lines, languages) = phrases.iter().cloned().map(|it| (it.words, it.language)).unzip();
        announce(lines, languages);
    }
}

pub struct Voice;

impl Speech for Voice {
    fn languages(&mut self) -> Option<Vec<String>> {
        Some(voice_languages())
    }

    fn speak(&mut self, Phrase { words, language }: &Phrase, settings: &Settings) {
        let share = |percent| f64::from(percent) / 100.0;
        speak(words, share(settings.speech_rate), share(settings.speech_volume), language);
    }

    fn stop(&mut self) {
        stop_speaking();
    }

    fn is_speaking(&mut self) -> bool {
        is_speaking()
    }
}
