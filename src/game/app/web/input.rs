//! The page's input as the shell's signals. It comes from the page's own listeners, because
//! winit's events have lost their time stamps.

use crate::game::app::keys;
use crate::game::scene::Target;
use crate::game::shell::{Chord, Contact, Role, Signal, Stamping};
use bevy::math::Vec2;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    pub fn listen(leave: JsValue);
    #[wasm_bindgen(js_name = takeInput)]
    fn take_input() -> String;
}

#[derive(Deserialize)]
enum Event {
    Contact(PageContact),
    Point([f32; 2]),
    Focus(bool),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PageContact {
    id: String,
    time: f64,
    down: bool,
    /// A key's name or character. A pad's button may stand for a key.
    key: String,
    /// For all but keys.
    name: Option<String>,
    /// For clicks and touches.
    place: Option<[f32; 2]>,
    ctrl: bool,
    other: bool,
}

pub fn signals(mut item_at: impl FnMut(Vec2) -> Option<Target>) -> Vec<Signal> {
    let events: Vec<Event> = serde_json::from_str(&take_input()).expect("the page wrote events");
    let signal = |event| match event {
        Event::Focus(focused) => Some(Signal::Focus(focused)),
        Event::Point(place) => item_at(place.into()).map(Signal::Point),
        Event::Contact(PageContact { id, time, down, key, name, place, ctrl, other }) => {
            let is_character = key.chars().count() == 1;
            let key = if is_character { keys::name_of_character(&key) } else { key };
            Some(Signal::Contact(Contact {
                id: Contact::id_of(id),
                role: place.map_or(keys::role(&key), |place| Role::Pointer(item_at(place.into()))),
                name: name.unwrap_or(key),
                down,
                at: super::instant(time),
                stamping: Stamping::EventTime,
                chord: Chord::of(ctrl, other),
            }))
        }
    };
    events.into_iter().filter_map(signal).collect()
}
