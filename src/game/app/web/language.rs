//! The browser's languages and fonts, and the page's own language, which follows the game's.

use crate::game::app::{FrameSet, Game};
use crate::game::view::Typesetter;
use crate::text::Language;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./text.js")]
extern "C" {
    #[wasm_bindgen(js_name = preferredLanguages)]
    pub fn preferred() -> Vec<String>;
    #[wasm_bindgen(js_name = followGame)]
    fn follow_game(code: &str, is_chosen: bool);
}

#[wasm_bindgen(raw_module = "./lettering.js")]
extern "C" {
    #[wasm_bindgen(js_name = wrapText)]
    fn wrap(text: &str, size: u32, is_bold: bool, width: u32) -> Vec<String>;
    #[wasm_bindgen(js_name = measureLine)]
    fn measure(line: &str, size: u32, is_bold: bool) -> f32;
    #[wasm_bindgen(js_name = drawLine)]
    fn draw(line: &str, size: u32, is_bold: bool, width: u32, height: u32) -> Vec<u8>;
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Typesetter { wrap, measure, draw })
        .add_systems(Update, follow.in_set(FrameSet::Picture));
}

fn follow(game: NonSend<Game>, mut shown: Local<Option<(Language, bool)>>) {
    let shell = game.borrow();
    let (language, is_chosen) = (shell.language(), shell.settings().language.0.is_some());
    if shown.replace((language, is_chosen)) != *shown {
        follow_game(language.code(), is_chosen);
    }
}
