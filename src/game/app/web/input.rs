//! The page's input as the shell's signals. It comes from the page's own listeners, because
//! winit's events have lost their time stamps.

use crate::game::app::keys;
use crate::game::scene::Target;
use crate::game::shell::{Actuator, Contact, ReaderAction, Role, Sighting, Signal, Stamping};
use crate::text::text;
use bevy::math::Vec2;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    pub fn listen(leave: JsValue, sight: JsValue);
    #[wasm_bindgen(js_name = takeInput)]
    fn take_input() -> String;
}

#[derive(Deserialize)]
enum Event {
    Contact(PageContact),
    Point([f32; 2]),
    Focus(bool),
    Reader { page: u32, button: usize, activates: bool, time: f64 },
}

#[derive(Default, Deserialize)]
enum Control {
    #[default]
    Key,
    /// By the page's number for it.
    Button(u16),
    /// Made by assistive software.
    Click,
    /// Its place, in shares of the window.
    Touch([f32; 2]),
    /// The pad's number, and its button's.
    Pad(usize, u32),
}

impl Control {
    fn label(&self, key: &str) -> String {
        match self {
            Self::Key => keys::label(key),
            Self::Button(0) => text!("control-left-button"),
            Self::Button(1) => text!("control-middle-button"),
            Self::Button(2) => text!("control-right-button"),
            Self::Button(_) | Self::Click => text!("control-other-button"),
            Self::Touch(_) => text!("control-touch"),
            Self::Pad(..) => text!("control-pad"),
        }
    }

    fn actuator(&self, key: &str) -> Actuator {
        match *self {
            Self::Key => Actuator::Key(key.into()),
            Self::Button(number) => Actuator::Button(number),
            Self::Click => Actuator::Button(0),
            Self::Touch(place) => Actuator::Touch(place),
            Self::Pad(pad, button) => Actuator::Pad { pad, button },
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PageContact {
    id: String,
    time: f64,
    down: bool,
    /// A key's name or character. A pad's button may stand for a key.
    key: String,
    control: Control,
    /// For clicks and touches.
    place: Option<[f32; 2]>,
    ctrl: bool,
    alt: bool,
    others: bool,
    is_mac: bool,
}

/// What the page says of a contact from within its event's handler.
pub fn sighting(id: String, is_touch: bool, down: bool, time: f64) -> Sighting {
    Sighting { id: Contact::id_of(id), is_touch, down, at: super::instant(time) }
}

pub fn signals(mut item_at: impl FnMut(Vec2) -> Option<Target>) -> Vec<Signal> {
    let events: Vec<Event> = serde_json::from_str(&take_input()).expect("the page wrote events");
    let signal = |event| match event {
        Event::Focus(focused) => Some(Signal::Focus(focused)),
        Event::Reader { page, button, activates, time } => {
            let at = super::instant(time);
            let action = if activates { ReaderAction::Activate(at) } else { ReaderAction::Focus };
            Some(Signal::Reader { page, button, action })
        }
        Event::Point(place) => item_at(place.into()).map(Signal::Point),
        Event::Contact(contact) => {
            let PageContact { id, time, down, key, control, place, ctrl, alt, others, is_mac } =
                contact;
            Some(Signal::Contact(Contact {
                id: Contact::id_of(id),
                role: place.map_or(keys::role(&key), |place| Role::Pointer(item_at(place.into()))),
                name: control.label(&key),
                actuator: control.actuator(&key),
                down,
                at: super::instant(time),
                stamping: Stamping::EventTime,
                chord: keys::Modifiers { ctrl, alt, others }.chord(is_mac),
            }))
        }
    };
    events.into_iter().filter_map(signal).collect()
}
