//! Joins the shell and the view to a window, its devices and the system's voice.

mod awake;
mod input;
mod music;
mod names;
mod pads;
mod speech;
mod stamps;
#[cfg(windows)]
mod sticky_keys;
mod tree;
mod window;

use super::Game;
use crate::audio::{self, Speaker};
use crate::game::shell::{Launch, Platform, Shell};
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::WindowCloseRequested;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;
use web_time::Instant;

/// Opens the window and plays until the player quits.
pub fn run(launch: Launch) -> AppExit {
    let now = Instant::now();
    let platform = Platform {
        speaker: Speaker::new(audio::device::keep_open(), now),
        speech: speech::of_system(),
        music_folder: music_folder(),
        languages: sys_locale::get_locales().collect(),
    };
    let shell = Shell::new(launch, platform, now);
    super::app(window::primary(shell.settings()))
        .insert_non_send(Game(Rc::new(shell.into())))
        .add_plugins((input::plugin, window::plugin, music::plugin, tree::plugin))
        .add_systems(Last, (quit, log_entities.run_if(on_real_timer(Duration::from_secs(10)))))
        .run()
}

/// A Linux desktop may name none, or name the home folder to say that it has none.
fn music_folder() -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    let named = folders.audio_dir().filter(|folder| *folder != folders.home_dir());
    Some(named.map_or(folders.home_dir().join("Music"), PathBuf::from))
}

/// For the benchmark that looks for leaks; shown with `RUST_LOG=beatcrawl=debug`.
fn log_entities(entities: Query<()>) {
    debug!("{} entities", entities.iter().count());
}

fn quit(
    game: NonSend<Game>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
) {
    let mut shell = game.borrow_mut();
    if closing.read().next().is_some() {
        shell.quit();
    }
    if shell.is_quitting() {
        exit.write(AppExit::Success);
    }
}
