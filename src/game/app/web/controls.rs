//! The menus as elements of the page.

use crate::game::app::controls::Controls;
use crate::game::app::{FrameSet, painting};
use crate::game::shell::{Description, ReaderFocus};
use crate::text::{self, Phrase};
use bevy::prelude::*;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./controls.js")]
extern "C" {
    #[wasm_bindgen(js_name = showControls)]
    fn show_controls(json: &str);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, publish.in_set(FrameSet::Picture).after(painting::paint));
}

fn publish(world: &mut World, mut shown: Local<Option<Controls>>) {
    if Controls::update(&mut shown, world) {
        shown.iter().for_each(show);
    }
}

pub fn show(Controls { description, places }: &Controls) {
    let Description { page, title, text, buttons, focus } = description;
    let buttons = buttons.iter().zip(places).map(|(button, place)| {
        let place = [place.min.x, place.min.y, place.width(), place.height()];
        json!({"name": phrases(&button.name), "hint": text::unmarked(&button.hint), "place": place})
    });
    let controls = json!({
        "page": page,
        "title": phrases(title),
        "text": Value::from_iter(text.iter().map(|paragraph| phrases(paragraph))),
        "buttons": Value::from_iter(buttons),
        "focus": match focus {
            ReaderFocus::Window => json!("window"),
            ReaderFocus::Page => json!("page"),
            ReaderFocus::Button(index) => json!(index),
        },
    });
    show_controls(&controls.to_string());
}

fn phrases(line: &str) -> Value {
    let pair = |Phrase { words, language }| json!([words, language]);
    text::phrases(line).into_iter().map(pair).collect()
}
