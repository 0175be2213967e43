//! The system's voice. Where there is none, the game carries on without.

use crate::game::shell::Speech;

pub fn of_system() -> Box<dyn Speech> {
    Box::new(system::Voice::default())
}

/// Through the system's command: linking to Speech Dispatcher would keep the game from starting
/// wherever that is missing, and the bindings for macOS build only with Apple's own tools.
#[cfg(not(windows))]
mod system {
    use std::process::{Child, Command, Stdio};

    #[derive(Default)]
    pub struct Voice(Option<Child>);

    impl super::Speech for Voice {
        fn speak(&mut self, text: &str, settings: &crate::profile::Settings) {
            if let Some(mut overtaken) = self.0.take() {
                let _ = overtaken.kill().and_then(|()| overtaken.wait());
            }
            self.0 = command(text, f64::from(settings.speech_rate) / 100.0)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .ok();
        }

        /// `spd-say --stop` would silence the player's screen reader too.
        fn stop(&mut self) {
            self.speak(" ", &Default::default());
        }

        fn is_speaking(&mut self) -> bool {
            self.0.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None)))
        }
    }

    /// Its rate runs from -100 to 100. A message of priority "text" ends the one before.
    #[cfg(not(target_os = "macos"))]
    fn command(text: &str, speed: f64) -> Command {
        let rate = (100.0 * speed.log2()).round();
        let mut command = Command::new("spd-say");
        command
            .args(["--wait", "--priority=text", "--application-name=beatcrawl", "--language=en"])
            .args([&format!("--rate={rate}"), "--", text]);
        command
    }

    /// It would take a leading dash for an option, and `[[` for the start of a command.
    #[cfg(target_os = "macos")]
    fn command(text: &str, speed: f64) -> Command {
        const WORDS_A_MINUTE: f64 = 175.0;
        let mut command = Command::new("say");
        command.arg(format!("--rate={:.0}", WORDS_A_MINUTE * speed));
        command.arg(format!(" {}", text.replace('[', "(")));
        command
    }
}

#[cfg(windows)]
mod system {
    pub struct Voice(Option<tts::Tts>);

    impl Default for Voice {
        fn default() -> Self {
            Self(tts::Tts::default().ok())
        }
    }

    impl super::Speech for Voice {
        fn speak(&mut self, text: &str, settings: &crate::profile::Settings) {
            if let Some(tts) = &mut self.0 {
                let rate = tts.normal_rate() * settings.speech_rate as f32 / 100.0;
                let _ = tts.set_rate(rate.clamp(tts.min_rate(), tts.max_rate()));
                let _ = tts.speak(text, true);
            }
        }

        fn stop(&mut self) {
            if let Some(tts) = &mut self.0 {
                let _ = tts.stop();
            }
        }

        fn is_speaking(&mut self) -> bool {
            self.0.as_ref().is_some_and(|tts| tts.is_speaking().unwrap_or(false))
        }
    }
}
