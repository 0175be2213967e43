//! Gives a slow voice a thread of its own.

use crate::game::shell::Speech;
use crate::profile::Settings;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;

const LISTEN_EVERY: Duration = Duration::from_millis(20);

type Line = (String, Settings);

pub struct Background {
    /// `None` stops the voice.
    lines: Sender<Option<Arc<Line>>>,
    /// The thread lets go of a line once it has been said.
    latest: Weak<Line>,
}

impl Background {
    pub fn new<Voice: Speech>(make: impl FnOnce() -> Option<Voice> + Send + 'static) -> Self {
        let (lines, receiver) = mpsc::channel::<Option<Arc<Line>>>();
        std::thread::spawn(move || {
            let Some(mut voice) = make() else { return };
            let mut saying = None;
            loop {
                match receiver.recv_timeout(LISTEN_EVERY) {
                    Ok(line) => {
                        // Lines that were overtaken while they waited are never made.
                        saying = receiver.try_iter().last().unwrap_or(line);
                        match saying.as_deref() {
                            Some((text, settings)) => voice.speak(text, settings),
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
        Self { lines, latest: Weak::new() }
    }
}

impl Speech for Background {
    fn speak(&mut self, text: &str, settings: &Settings) {
        let line = Arc::new((text.to_owned(), settings.clone()));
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
        fn speak(&mut self, text: &str, _: &Settings) {
            self.0.send(text.into()).unwrap();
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
        voice.speak("Play", &Settings::default());
        assert!(voice.is_speaking());
        assert_eq!(heard.recv().unwrap(), "Play");
        assert!(falls_silent(&mut voice));
    }

    #[test]
    fn a_missing_voice_holds_nothing_up() {
        let mut voice = Background::new(|| None::<Slow>);
        voice.speak("Play", &Settings::default());
        assert!(falls_silent(&mut voice));
    }
}
