//! A level that the workshop asks for, from one of its rooms. It is not kept, and earns nothing.

use crate::game::shell::{Opening, PlayOptions, Playable};
use crate::level::{self, Room};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./trial.js")]
extern "C" {
    type Trial;
    #[wasm_bindgen(method, getter)]
    fn pack(this: &Trial) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn room(this: &Trial) -> u32;

    fn trial() -> Option<Trial>;
}

pub fn opening() -> Result<Opening, String> {
    let Some(trial) = trial() else { return Ok(Opening::Menus) };
    let level = level::from_bytes("", &trial.pack()).map_err(|error| error.summary().to_owned())?;
    let playable = Playable::new(level).map_err(|error| error.to_string())?;
    let options = PlayOptions { from: Some(Room(trial.room())), ..PlayOptions::default() };
    Ok(Opening::Level(playable, options))
}
