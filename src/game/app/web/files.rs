//! Files, bookmarks and messages that the page has been given, and those that leave it.

use crate::game::app::{FrameSet, Game, Signals};
use crate::game::shell::{Arrival, Given, Signal};
use bevy::prelude::*;
use std::iter::from_fn;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    type File;
    #[wasm_bindgen(method, getter)]
    fn name(this: &File) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &File) -> Vec<u8>;

    #[wasm_bindgen(js_name = takeArrival)]
    fn take_arrival() -> Option<File>;
    #[wasm_bindgen(js_name = takeBookmark)]
    fn take_bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = takeMessage)]
    fn take_message() -> Option<String>;

    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = showBookmark)]
    fn show_bookmark(code: &str, title: &str);
    #[wasm_bindgen(js_name = hideBookmark)]
    fn hide_bookmark();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (receive.in_set(FrameSet::Input), offer.in_set(FrameSet::Picture)));
}

fn receive(mut signals: ResMut<Signals>) {
    signals.extend(take_bookmark().map(Arrival::Bookmark).map(Signal::Arrived));
    let files = from_fn(take_arrival).map(|file| Given::Bytes(file.name(), file.bytes().into()));
    let files = Vec::from_iter(files);
    signals.extend((!files.is_empty()).then_some(Signal::Arrived(Arrival::Files(files))));
    signals.extend(from_fn(take_message).map(Signal::Notice));
}

fn offer(game: NonSend<Game>, mut is_shown: Local<bool>) {
    let shell = game.borrow();
    match (std::mem::replace(&mut *is_shown, shell.bookmark().is_some()), shell.bookmark()) {
        (false, Some((title, code))) => show_bookmark(code, title),
        (true, None) => hide_bookmark(),
        _ => {}
    }
}
