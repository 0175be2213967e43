//! Gamepads, which may come and go at any time. Each event carries its own time, so nothing is
//! lost by reading them once a frame.

mod event;
#[cfg(target_os = "linux")]
mod survey;
#[cfg(target_os = "linux")]
mod switch_boxes;

use super::stamps::{Control, Stamp};
use crate::game::shell::{Role, Stamping};
use event::PadEvent;
use gilrs::{Button, EventType, Gilrs};
use std::collections::HashSet;
use web_time::{Instant, SystemTime};

pub struct Pads {
    gilrs: Option<Gilrs>,
    #[cfg(target_os = "linux")]
    boxes: switch_boxes::SwitchBoxes,
    held: Held,
}

impl Default for Pads {
    fn default() -> Self {
        Self {
            gilrs: gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok(),
            #[cfg(target_os = "linux")]
            boxes: switch_boxes::SwitchBoxes::watch(),
            held: Held::default(),
        }
    }
}

impl Pads {
    /// What the player should be told of a device that will not work.
    pub fn notice(&self) -> Option<String> {
        #[cfg(target_os = "linux")]
        return self
            .boxes
            .unreadable()
            .map(|name| crate::text::text!("device-unreadable", name = name));
        #[cfg(not(target_os = "linux"))]
        None
    }

    pub fn read(&mut self) -> Vec<(Stamp, Role)> {
        let events = std::iter::from_fn(|| self.gilrs.as_mut()?.next_event()).filter_map(|event| {
            let pad = event.id.into();
            let button = |button, code: gilrs::ev::Code, down| PadEvent::Button {
                pad,
                code: code.into_u32(),
                role: role(button),
                down,
            };
            let what = match event.event {
                EventType::ButtonPressed(name, code) => button(name, code, true),
                EventType::ButtonReleased(name, code) => button(name, code, false),
                EventType::Disconnected => PadEvent::Unplugged { pad },
                _ => return None,
            };
            Some((what, event.time))
        });
        #[cfg(target_os = "linux")]
        let events = events.chain(self.boxes.read());
        let (now, wall) = (Instant::now(), SystemTime::now());
        let instant = |time: std::time::SystemTime| {
            let since_epoch = time.duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
            let age = wall.duration_since(SystemTime::UNIX_EPOCH + since_epoch).unwrap_or_default();
            now.checked_sub(age).unwrap_or(now)
        };
        events.flat_map(|(event, time)| self.held.follow(event, instant(time))).collect()
    }
}

fn role(button: Button) -> Role {
    match button {
        Button::DPadUp | Button::DPadLeft => Role::Previous,
        Button::DPadDown | Button::DPadRight => Role::Next,
        Button::South => Role::Enter,
        _ => Role::Plain,
    }
}

/// The buttons that are down, so that unplugging a pad releases them.
#[derive(Default)]
struct Held(HashSet<(usize, u32)>);

impl Held {
    fn follow(&mut self, event: PadEvent, at: Instant) -> Vec<(Stamp, Role)> {
        let stamping = Stamping::EventTime;
        let stamp =
            |(pad, code), down| Stamp { control: Control::Pad(pad, code), down, at, stamping };
        match event {
            PadEvent::Button { pad, code, role, down } => {
                if down {
                    self.0.insert((pad, code))
                } else {
                    self.0.remove(&(pad, code))
                };
                vec![(stamp((pad, code), down), role)]
            }
            PadEvent::Unplugged { pad } => {
                let released = self.0.extract_if(|&(held_on, _)| held_on == pad);
                released.map(|button| (stamp(button, false), Role::Plain)).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unnamed_button_counts_again_after_its_pad_is_pulled_out_and_plugged_in() {
        let press =
            PadEvent::Button { pad: 0, code: 0x2c0, role: role(Button::Unknown), down: true };
        let mut held = Held::default();
        let sent = [press, PadEvent::Unplugged { pad: 0 }, press]
            .map(|event| held.follow(event, Instant::now()));
        let sent = Vec::from_iter(sent.iter().flatten().map(|(stamp, role)| (stamp.down, *role)));
        assert_eq!(sent, [(true, Role::Plain), (false, Role::Plain), (true, Role::Plain)]);
    }
}
