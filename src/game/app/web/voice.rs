//! With the Speech setting on, the browser speaks. With it off, the same lines go to a live region,
//! which is silent unless the player has a screen reader.

use crate::game::shell::Speech;
use crate::profile::Settings;
use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./voice.js")]
extern "C" {
    fn speak(text: &str, rate: f64, volume: f64);
    #[wasm_bindgen(js_name = stopSpeaking)]
    fn stop_speaking();
    #[wasm_bindgen(js_name = isSpeaking)]
    fn is_speaking() -> bool;
    fn announce(text: &str);
}

pub struct Voice;

impl Speech for Voice {
    fn speak(&mut self, text: &str, settings: &Settings) {
        let share = |percent| f64::from(percent) / 100.0;
        speak(text, share(settings.speech_rate), share(settings.speech_volume));
    }

    fn stop(&mut self) {
        stop_speaking();
    }

    fn is_speaking(&mut self) -> bool {
        is_speaking()
    }
}

/// Takes the game's transcript.
#[derive(Clone, Default)]
pub struct LiveRegion(Rc<RefCell<Vec<u8>>>);

impl LiveRegion {
    /// A frame's lines go together, or each would interrupt the one before.
    pub fn follow(&self, settings: &Settings) {
        let transcript = self.0.take();
        if !settings.speech && !transcript.is_empty() {
            let transcript = String::from_utf8_lossy(&transcript);
            let lines = transcript.lines().filter_map(|line| Some(line.split_once('\t')?.1));
            announce(&Vec::from_iter(lines).join("\n"));
        }
    }
}

impl Write for LiveRegion {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
