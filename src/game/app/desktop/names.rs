//! The names of the window's keys and buttons.

use crate::game::shell::Actuator;
use crate::text::text;
use winit::event::MouseButton;
use winit::keyboard::Key;

/// The web's name for it.
pub fn of_key(key: &Key) -> String {
    match key {
        Key::Named(named) => format!("{named:?}"),
        Key::Character(character) => character.to_string(),
        Key::Unidentified(_) | Key::Dead(_) => "Unidentified".into(),
    }
}

/// What the switch test calls it.
pub fn of_button(button: MouseButton) -> String {
    match button {
        MouseButton::Left => text!("control-left-button"),
        MouseButton::Right => text!("control-right-button"),
        MouseButton::Middle => text!("control-middle-button"),
        _ => text!("control-other-button"),
    }
}

pub fn actuator(button: MouseButton) -> Actuator {
    Actuator::Button(match button {
        MouseButton::Left => 0,
        MouseButton::Middle => 1,
        MouseButton::Right => 2,
        MouseButton::Back => 3,
        MouseButton::Forward => 4,
        MouseButton::Other(number) => number.saturating_add(5),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::app::keys::role;
    use crate::game::shell::Role;
    use winit::keyboard::NamedKey;

    #[test]
    fn what_switch_boxes_send_is_the_switch_and_the_systems_keys_are_not() {
        use NamedKey::*;
        for key in [Space, Enter, Tab, ArrowUp, F1, F5, F8, Shift]
            .map(Key::Named)
            .into_iter()
            .chain([Key::Character("1".into())])
        {
            assert!(!matches!(role(&of_key(&key)), Role::System | Role::Escape), "{key:?}");
        }
        for key in
            [Control, Alt, Super, PrintScreen, Insert, CapsLock, AudioVolumeUp, MediaPlayPause]
        {
            assert_eq!(role(&of_key(&Key::Named(key))), Role::System, "{key:?}");
        }
    }
}
