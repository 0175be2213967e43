//! Everything that the game says: spoken one line at a time, and written to the transcript.

use crate::profile::Settings;
use std::collections::VecDeque;
use std::io::Write;

/// A speech service that hangs must not hold the menus for ever. No voice is slower than this
/// at the normal rate.
const SLOWEST_SECONDS_A_LETTER: f64 = 0.15;
const SLOWEST_START_SECONDS: f64 = 2.0;

/// The platform's voice.
pub trait Speech {
    /// Cuts short whatever it was saying, and speaks at the rate and volume of `settings`.
    fn speak(&mut self, text: &str, settings: &Settings);
    fn stop(&mut self);
    fn is_speaking(&mut self) -> bool;
}

pub struct Announcer {
    speech: Box<dyn Speech>,
    transcript: Option<Box<dyn Write>>,
    waiting: VecDeque<String>,
    /// While a line is being spoken, when to give up on it.
    speaking_until: Option<f64>,
    /// The line being spoken has been overtaken.
    stale: bool,
}

impl Announcer {
    pub fn new(speech: Box<dyn Speech>, transcript: Option<Box<dyn Write>>) -> Self {
        Self { speech, transcript, waiting: VecDeque::new(), speaking_until: None, stale: false }
    }

    /// Says `text` after whatever is being said.
    pub fn say(&mut self, text: &str, now: f64) {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        if text.is_empty() {
            return;
        }
        if let Some(transcript) = &mut self.transcript {
            // A full disk must not stop the game.
            let _ = writeln!(transcript, "{now:.3}\t{text}").and_then(|()| transcript.flush());
        }
        self.waiting.push_back(text);
    }

    /// Drops what is being said and what was to follow.
    pub fn interrupt(&mut self) {
        self.waiting.clear();
        self.stale = true;
    }

    pub fn update(&mut self, now: f64, settings: &Settings) {
        let stale = std::mem::take(&mut self.stale);
        if !settings.speech {
            self.waiting.clear();
        }
        let speaking =
            self.speaking_until.is_some_and(|until| now < until) && self.speech.is_speaking();
        if speaking && !stale {
            return;
        }
        self.speaking_until = self.waiting.pop_front().map(|text| {
            self.speech.speak(&text, settings);
            let letters = text.chars().count() as f64 * 100.0 / f64::from(settings.speech_rate);
            now + SLOWEST_START_SECONDS + letters * SLOWEST_SECONDS_A_LETTER
        });
        if speaking && self.speaking_until.is_none() {
            self.speech.stop();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.speaking_until.is_some() || !self.waiting.is_empty()
    }
}
