//! Speaks through the system's command: linking to Speech Dispatcher would keep the game from
//! starting wherever that is missing, and the bindings for macOS build only with Apple's own tools.

use crate::game::shell::Speech;
use crate::profile::Settings;
use std::process::{Child, Command, Stdio};

#[derive(Default)]
pub struct Voice(Option<Child>);

impl Speech for Voice {
    fn speak(&mut self, text: &str, settings: &Settings) {
        if let Some(mut overtaken) = self.0.take() {
            let _ = overtaken.kill().and_then(|()| overtaken.wait());
        }
        let command = if cfg!(target_os = "macos") { say } else { spd_say };
        self.0 = command(text, settings)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok();
    }

    /// `spd-say --stop` would silence the player's screen reader too.
    fn stop(&mut self) {
        self.speak(" ", &Settings::default());
    }

    fn is_speaking(&mut self) -> bool {
        self.0.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None)))
    }
}

/// Its rate and volume run from -100 to 100. A message of priority "text" ends the one before.
fn spd_say(text: &str, settings: &Settings) -> Command {
    let rate = (100.0 * (f64::from(settings.speech_rate) / 100.0).log2()).round();
    let volume = 2 * i64::from(settings.speech_volume) - 100;
    let mut command = Command::new("spd-say");
    command
        .args(["--wait", "--priority=text", "--application-name=beatcrawl", "--language=en"])
        .args([&format!("--volume={volume}"), &format!("--rate={rate}"), "--", text]);
    command
}

/// It would take a leading dash for an option, and `[[` for the start of a command. Such a command
/// is its only way to set the volume.
fn say(text: &str, settings: &Settings) -> Command {
    const WORDS_A_MINUTE: u32 = 175;
    let volume = match settings.speech_volume {
        100.. => String::new(),
        percent => format!("[[volm 0.{percent:02}]]"),
    };
    let mut command = Command::new("say");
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
            let command = spd_say(line, &settings);
            assert_eq!(Vec::from_iter(command.get_args().skip(4)), [linux, "--rate=0", "--", line]);
            assert_eq!(Vec::from_iter(say(line, &settings).get_args()), ["--rate=175", macos]);
        }
    }
}
