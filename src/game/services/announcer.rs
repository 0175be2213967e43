//! Everything that the game says: spoken one line at a time, and written to the transcript.

use crate::profile::Settings;
use crate::text::{self, Language, Phrase, is_same_language, text};
use std::collections::VecDeque;
use std::io::Write;

/// A speech service that hangs must not hold the menus for ever. No voice is slower than this
/// at the normal rate.
const SLOWEST_SECONDS_A_LETTER: f64 = 0.15;
const SLOWEST_START_SECONDS: f64 = 2.0;
/// After launch, the first line waits this long for the list of voices.
const SLOWEST_LIST_SECONDS: f64 = 5.0;

/// The platform's voice.
pub trait Speech {
    /// The tags of its voices' languages, once it has found them.
    fn languages(&mut self) -> Option<Vec<String>>;
    /// Cuts short whatever it was saying, and speaks at the rate and volume of `settings`. It is
    /// given only languages that it has.
    fn speak(&mut self, phrase: &Phrase, settings: &Settings);
    fn stop(&mut self);
    fn is_speaking(&mut self) -> bool;
}

pub struct Announcer {
    speech: Box<dyn Speech>,
    transcript: Option<Box<dyn Write>>,
    waiting: VecDeque<Phrase>,
    /// What the last update left to a screen reader, with Speech off or for want of a voice.
    unspoken: Vec<Phrase>,
    /// While a line is being spoken, when to give up on it.
    speaking_until: Option<f64>,
    /// The line being spoken has been overtaken.
    stale: bool,
    /// Each notice of a missing voice that has been given.
    apologies: Vec<String>,
}

impl Announcer {
    pub fn new(speech: Box<dyn Speech>, transcript: Option<Box<dyn Write>>) -> Self {
        let (waiting, unspoken, apologies) = Default::default();
        Self {
            speech,
            transcript,
            waiting,
            unspoken,
            speaking_until: None,
            stale: false,
            apologies,
        }
    }

    /// Says `text` after whatever is being said.
    pub fn say(&mut self, text: &str, now: f64) {
        self.transcribe(text, now);
        self.waiting.extend(text::phrases(&on_one_line(text)));
    }

    /// Only writes it down, since a screen reader says it.
    pub fn transcribe(&mut self, text: &str, now: f64) {
        let text = on_one_line(text);
        if let Some(transcript) = self.transcript.as_mut().filter(|_| !text.is_empty()) {
            // A full disk must not stop the game.
            let _ = writeln!(transcript, "{now:.3}\t{}", text::unmarked(&text))
                .and_then(|()| transcript.flush());
        }
    }

    /// Drops what is being said and what was to follow.
    pub fn interrupt(&mut self) {
        self.waiting.clear();
        self.stale = true;
    }

    /// Returns a notice, the first time that words go unspoken for want of a voice.
    pub fn update(&mut self, now: f64, settings: &Settings) -> Option<String> {
        self.unspoken.clear();
        let stale = std::mem::take(&mut self.stale);
        if !settings.speech && !self.waiting.is_empty() {
            // A frame's lines go together, or each would interrupt the one before.
            self.unspoken.extend(self.waiting.drain(..));
        }
        let speaking =
            self.speaking_until.is_some_and(|until| now < until) && self.speech.is_speaking();
        if speaking && !stale {
            return None;
        }
        self.speaking_until = None;
        let apology = self.say_next(now, settings).filter(|it| !self.apologies.contains(it));
        if speaking && self.speaking_until.is_none() {
            self.speech.stop();
        }
        self.apologies.extend(apology.clone());
        apology
    }

    /// No language is ever read in another's voice.
    fn say_next(&mut self, now: f64, settings: &Settings) -> Option<String> {
        self.waiting.front()?;
        let voices = self.speech.languages();
        let phrase =
            self.waiting.pop_front_if(|_| voices.is_some() || now > SLOWEST_LIST_SECONDS)?;
        let has_voice = |tag: &str| voices.iter().flatten().any(|it| is_same_language(it, tag));
        if has_voice(&phrase.language) {
            self.speech.speak(&phrase, settings);
            let letters =
                phrase.words.chars().count() as f64 * 100.0 / f64::from(settings.speech_rate);
            self.speaking_until =
                Some(now + SLOWEST_START_SECONDS + letters * SLOWEST_SECONDS_A_LETTER);
            return None;
        }
        self.unspoken.push(phrase);
        let own = Language::current();
        // A device that cannot speak at all has lost nothing until another language is asked for.
        if voices.as_ref()?.is_empty() && own == Language::english() {
            return None;
        }
        Some(if has_voice(own.code()) {
            text!("voice-lacks-other")
        } else {
            text!("voice-lacks-own")
        })
    }

    pub fn unspoken(&self) -> &[Phrase] {
        &self.unspoken
    }

    pub fn is_busy(&self) -> bool {
        self.speaking_until.is_some() || !self.waiting.is_empty()
    }
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
