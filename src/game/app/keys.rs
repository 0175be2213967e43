//! What each key means besides being the switch. Keys go by the web's names, which winit follows.

use crate::game::shell::{Chord, Role};
use crate::text::{Language, text};

/// The web's names for media, power and launcher keys all start with one of these.
const SYSTEM_FAMILIES: [&str; 10] = [
    "Audio",
    "Brightness",
    "Browser",
    "Eject",
    "Hibernate",
    "Launch",
    "Media",
    "Microphone",
    "Power",
    "Standby",
];

pub fn role(name: &str) -> Role {
    match name {
        "Escape" => Role::Escape,
        "ArrowLeft" if Language::current().is_right_to_left() => Role::Next,
        "ArrowRight" if Language::current().is_right_to_left() => Role::Previous,
        "ArrowUp" | "ArrowLeft" => Role::Previous,
        "ArrowDown" | "ArrowRight" | "Tab" => Role::Next,
        "Enter" | "Space" => Role::Enter,
        "Control" | "Alt" | "AltGraph" | "Super" | "Meta" | "Hyper" | "Fn" | "PrintScreen" => {
            Role::System
        }
        _ if is_screen_reader_key(name) => Role::System,
        _ if SYSTEM_FAMILIES.iter().any(|family| name.starts_with(family)) => Role::System,
        _ => Role::Plain,
    }
}

/// Orca, NVDA, JAWS and Narrator take their commands with one of these held.
pub fn is_screen_reader_key(name: &str) -> bool {
    matches!(name, "Insert" | "CapsLock")
}

/// The system keys that are down.
pub struct Modifiers {
    pub ctrl: bool,
    pub alt: bool,
    pub others: bool,
}

impl Modifiers {
    /// macOS takes Ctrl and the arrows for Mission Control, so there Option drives the menus too.
    /// The two together are VoiceOver's.
    pub fn chord(self, is_mac: bool) -> Chord {
        let option = is_mac && self.alt && !self.ctrl;
        Chord::of(self.ctrl || option, self.others || self.alt && !option)
    }
}

pub fn name_of_character(character: &str) -> String {
    text!("control-character", character = character.to_uppercase())
}

/// What the switch test calls a key.
pub fn label(name: &str) -> String {
    match name {
        "Space" => text!("control-space"),
        "Enter" => text!("control-enter"),
        "Tab" => text!("control-tab"),
        "Backspace" => text!("control-backspace"),
        "Delete" => text!("control-delete"),
        "Shift" => text!("control-shift"),
        "Control" => text!("control-control"),
        "Home" => text!("control-home"),
        "End" => text!("control-end"),
        "PageUp" => text!("control-page-up"),
        "PageDown" => text!("control-page-down"),
        "ArrowUp" => text!("control-up"),
        "ArrowDown" => text!("control-down"),
        "ArrowLeft" => text!("control-left"),
        "ArrowRight" => text!("control-right"),
        "Unidentified" | "Dead" => text!("control-unknown"),
        _ if name.chars().count() == 1 => name_of_character(name),
        _ => text!("control-named", name = name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn option_drives_the_menus_only_on_a_mac_and_never_with_voiceovers_chord() {
        let chords = |is_mac| {
            [(false, false), (true, false), (false, true), (true, true)]
                .map(|(ctrl, alt)| Modifiers { ctrl, alt, others: false }.chord(is_mac))
        };
        let [none, helper, other] = [(false, false), (true, false), (false, true)]
            .map(|(helper, other)| Chord::of(helper, other));
        assert_eq!(chords(true), [none, helper, helper, other]);
        assert_eq!(chords(false), [none, helper, other, other]);
    }

    #[test]
    fn keys_are_named_as_people_say_them() {
        let labels = ["a", "ArrowUp", "F5", "Dead"].map(label);
        assert_eq!(labels, ["Key A", "Up arrow", "F5", "A key"]);
    }
}
