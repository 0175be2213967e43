//! Vaults as a player meets them, through a [`Run`].

mod playing;
mod properties;

use super::*;
use crate::beat::tests::wandering;
use crate::beat::{Sample, Step, TempoMap};
use crate::level::{self, Level};
use crate::profile::Settings;
use crate::rules::Run;
use crate::switch::Press;
use std::sync::Arc;

/// A vault in room 1, with an enemy soon after it.
fn level(head: &str, vault: &str) -> Arc<Level> {
    let text = format!(r#"({head}, rooms: {{1: Vault({vault}), 3: Enemy("purple"), 5: Exit}})"#);
    Arc::new(level::parse(&text).unwrap_or_else(|error| panic!("{error}")))
}

fn on_listed_beats(level: &Level, seed: u64) -> Arc<Level> {
    Arc::new(Level::plain(TempoMap::listed(wandering(seed)), level.rooms.clone()))
}

/// A run at 120 BPM that has just entered a vault.
fn entered(vault: &str, settings: &Settings) -> Run {
    let mut run = Run::new(level("bpm: 120", vault), settings);
    run.play_through(&[Press::at(Sample(0))]);
    run
}

fn rally(run: &Run) -> &Rally {
    run.last_rally().unwrap()
}

fn next_press(run: &Run) -> Sample {
    run.grid().sample_of(rally(run).next_press().unwrap())
}

fn press(run: &mut Run, at: Sample) {
    run.advance(at, &[Press::at(at)]);
}

/// Presses so many milliseconds after the step that the vault asks for.
fn press_off_by(run: &mut Run, ms: f64) {
    press(run, next_press(run) + Sample::from_ms(ms));
}
