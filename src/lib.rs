//! Beatcrawl, a one-button rhythm dungeon. Each module uses only those listed after it in
//! `docs/contributors/architecture.md`.

pub mod art;
pub mod audio;
pub mod beat;
pub mod charting;
pub mod checking;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod game;
pub mod level;
pub mod profile;
pub mod recording;
pub mod rules;
pub mod solving;
pub mod statistics;
pub mod study;
pub mod switch;
pub mod text;
pub mod work;
pub mod workshop;
pub mod world;
