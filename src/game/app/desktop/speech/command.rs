//! Speaks through the system's command: linking to Speech Dispatcher would keep the game from
//! starting wherever that is missing, and the bindings for macOS build only with Apple's own tools.

use super::installed::{self, Installed};
use crate::game::shell::Speech;
use crate::profile::Settings;
use crate::text::{Phrase, is_same_language};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, OnceLock};

const IS_MAC: bool = cfg!(target_os = "macos");

pub struct Voice {
    saying: Option<Child>,
    /// Listing them may have to start the service, so it has a thread.
    installed: Arc<OnceLock<Vec<Installed>>>,
}

impl Voice {
    pub fn new() -> Self {
        let installed = Arc::<OnceLock<_>>::default();
        let found = installed.clone();
        std::thread::spawn(move || found.set(list().unwrap_or_default()));
        Self { saying: None, installed }
    }

    fn run(&mut self, mut command: Command) {
        if let Some(mut overtaken) = self.saying.take() {
            let _ = overtaken.kill().and_then(|()| overtaken.wait());
        }
        let quiet = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        self.saying = quiet.spawn().ok();
    }
}

impl Speech for Voice {
    fn languages(&mut self) -> Option<Vec<String>> {
        let mut tags = Vec::from_iter(self.installed.get()?.iter().map(|it| &*it.language));
        tags.dedup();
        Some(tags.into_iter().map(String::from).collect())
    }

    fn speak(&mut self, Phrase { words, language }: &Phrase, settings: &Settings) {
        let voices = self.installed.get().map_or(&[][..], Vec::as_slice);
        let Some(voice) = installed::best(voices, language) else { return };
        let command = if IS_MAC {
            // The voice that its owner has chosen speaks the system's language.
            let is_systems =
                sys_locale::get_locale().is_some_and(|it| is_same_language(&it, language));
            say(words, Some(&*voice.name).filter(|_| !is_systems), settings)
        } else {
            // Given no region, the service picks its own favourite.
            let is_exact = voice.language.eq_ignore_ascii_case(language);
            let bare = language.split('-').next().unwrap_or_default();
            spd_say(words, if is_exact { language } else { bare }, settings)
        };
        self.run(command);
    }

    /// `spd-say --stop` would silence the player's screen reader too.
    fn stop(&mut self) {
        let settings = Settings::default();
        self.run(if IS_MAC { say(" ", None, &settings) } else { spd_say(" ", "en", &settings) });
    }

    fn is_speaking(&mut self) -> bool {
        self.saying.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None)))
    }
}

fn list() -> Option<Vec<Installed>> {
    let printed = |program, option| {
        let output = Command::new(program).arg(option).stdin(Stdio::null()).output().ok()?;
        Some(String::from_utf8_lossy(&output.stdout).into_owned())
    };
    Some(match IS_MAC {
        true => installed::of_macos(&printed("say", "--voice=?")?),
        false => installed::of_speech_dispatcher(&printed("spd-say", "--list-synthesis-voices")?),
    })
}

/// Its rate and volume run from -100 to 100. A message of priority "text" ends the one before.
fn spd_say(text: &str, language: &str, settings: &Settings) -> Command {
    let rate = (100.0 * (f64::from(settings.speech_rate) / 100.0).log2()).round();
    let volume = 2 * i64::from(settings.speech_volume) - 100;
    let mut command = Command::new("spd-say");
    command
        .args(["--wait", "--priority=text", "--application-name=beatcrawl"])
        .arg(format!("--language={language}"))
        .args([&format!("--volume={volume}"), &format!("--rate={rate}"), "--", text]);
    command
}

/// It would take a leading dash for an option, and `[[` for the start of a command. Such a command
/// is its only way to set the volume.
fn say(text: &str, voice: Option<&str>, settings: &Settings) -> Command {
    const WORDS_A_MINUTE: u32 = 175;
    let volume = match settings.speech_volume {
        100.. => String::new(),
        percent => format!("[[volm 0.{percent:02}]]"),
    };
    let mut command = Command::new("say");
    command.args(voice.map(|name| format!("--voice={name}")));
    command.arg(format!("--rate={}", WORDS_A_MINUTE * settings.speech_rate / 100));
    command.arg(format!("{volume} {}", text.replace('[', "(")));
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_command_gets_the_volume_and_a_line_stays_text() {
        for (speech_volume, linux, macos) in [
            (0, "--volume=-100", "[[volm 0.00]] -v ((rate 1]]"),
            (40, "--volume=-20", "[[volm 0.40]] -v ((rate 1]]"),
            (100, "--volume=100", " -v ((rate 1]]"),
        ] {
            let (line, settings) =
                ("-v [[rate 1]]", Settings { speech_volume, ..Settings::default() });
            let command = spd_say(line, "pl", &settings);
            assert_eq!(
                Vec::from_iter(command.get_args().skip(3)),
                ["--language=pl", linux, "--rate=0", "--", line]
            );
            let command = say(line, Some("Zosia"), &settings);
            assert_eq!(Vec::from_iter(command.get_args()), ["--voice=Zosia", "--rate=175", macos]);
        }
    }
}
