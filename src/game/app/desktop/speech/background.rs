//! Gives a slow voice a thread of its own.

use crate::game::shell::Speech;
use crate::profile::Settings;
use crate::text::Phrase;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

const LISTEN_EVERY: Duration = Duration::from_millis(20);

type Line = (Phrase, Settings);

pub struct Background {
    /// `None` stops the voice.
    lines: Sender<Option<Arc<Line>>>,
    /// The thread lets go of a line once it has been said.
    latest: Weak<Line>,
    languages: Arc<OnceLock<Vec<String>>>,
}

impl Background {
    pub fn new<Voice: Speech>(make: impl FnOnce() -> Option<Voice> + Send + 'static) -> Self {
        let (lines, receiver) = mpsc::channel::<Option<Arc<Line>>>();
        let languages = Arc::<OnceLock<_>>::default();
        let found = languages.clone();
        std::thread::spawn(move || {
            let mut voice = make();
            found.get_or_init(|| voice.as_mut().and_then(Voice::languages).unwrap_or_default());
            let Some(mut voice) = voice else { return };
            let mut saying = None;
            loop {
                match receiver.recv_timeout(LISTEN_EVERY) {
                    Ok(line) => {
                        // Lines that were overtaken while they waited are never made.
                        saying = receiver.try_iter().last().unwrap_or(line);
                        match saying.as_deref() {
                            Some((phrase, settings)) => voice.speak(phrase, settings),
                            None => voice.stop(),
                        }
                    }
                    Err(RecvTimeoutError::Timeout) => {
                        drop(saying.take_if(|_| !voice.is_speaking()))
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self { lines, latest: Weak::new(), languages }
    }
}

impl Speech for Background {
    fn languages(&mut self) -> Option<Vec<String>> {
        self.languages.get().cloned()
    }

    fn speak(&mut self, phrase: &Phrase, settings: &Settings) {
        let line = Arc::new((phrase.clone(), settings.clone()));
        self.latest = Arc::downgrade(&line);
        let _ = self.lines.send(Some(line));
    }

    fn stop(&mut self) {
        self.latest = Weak::new();
        let _ = self.lines.send(None);
    }

    fn is_speaking(&mut self) -> bool {
        self.latest.strong_count() > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::SyncSender;

    /// Is stuck on each line until the test has heard it.
    struct Slow(SyncSender<String>);

    impl Speech for Slow {
        fn languages(&mut self) -> Option<Vec<String>> {
            Some(vec!["en-GB".into()])
        }
        fn speak(&mut self, phrase: &Phrase, _: &Settings) {
            self.0.send(phrase.words.clone()).unwrap();
        }
        fn stop(&mut self) {}
        fn is_speaking(&mut self) -> bool {
            false
        }
    }

    fn falls_silent(voice: &mut Background) -> bool {
        (0..3000).any(|_| {
            std::thread::sleep(LISTEN_EVERY);
            !voice.is_speaking()
        })
    }

    #[test]
    fn a_line_is_being_said_from_when_it_is_given_until_the_voice_is_done() {
        let (said, heard) = mpsc::sync_channel(0);
        let mut voice = Background::new(|| Some(Slow(said)));
        voice.speak(&crate::text::phrases("Play")[0], &Settings::default());
        assert!(voice.is_speaking());
        assert_eq!(heard.recv().unwrap(), "Play");
        assert_eq!(voice.languages().unwrap(), ["en-GB"]);
        assert!(falls_silent(&mut voice));
    }

    #[test]
    fn a_missing_voice_holds_nothing_up() {
        let mut voice = Background::new(|| None::<Slow>);
        voice.speak(&crate::text::phrases("Play")[0], &Settings::default());
        assert!(falls_silent(&mut voice));
    }
}
