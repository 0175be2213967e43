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
mod window;
#[cfg(target_os = "linux")]
mod x11;

use crate::audio::{self, Speaker};
use crate::game::shell::{Launch, Platform, Shell};
use crate::game::view;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::WindowCloseRequested;
use std::time::Duration;
use web_time::Instant;

/// Opens the window and plays until the player quits.
pub fn run(launch: Launch) -> AppExit {
    let now = Instant::now();
    let platform = Platform {
        speaker: Speaker::new(audio::device::keep_open(), now),
        speech: speech::of_system(),
    };
    let shell = Shell::new(launch, platform, now);
    let engine = super::engine(window::primary(shell.settings()));
    App::new()
        .add_plugins((engine, view::plugin, input::plugin, window::plugin, music::plugin))
        .insert_non_send(shell)
        .add_systems(First, play_frame)
        .add_systems(Update, (draw_frame, quit))
        .add_systems(Last, log_entities.run_if(on_real_timer(Duration::from_secs(10))))
        .run()
}

/// For the benchmark that looks for leaks; shown with `RUST_LOG=beatcrawl=debug`.
fn log_entities(entities: Query<()>) {
    debug!("{} entities", entities.iter().count());
}

/// Runs first in the frame, so that a press is answered before anything is drawn.
fn play_frame(world: &mut World) {
    let now = Instant::now();
    let signals = input::gather(world, now);
    world.non_send_mut::<Shell>().update(now, signals);
}

fn draw_frame(world: &mut World) {
    let shell = world.remove_non_send::<Shell>().expect("the app has its shell");
    view::draw(world, &shell.scene());
    world.insert_non_send(shell);
}

fn quit(
    mut shell: NonSendMut<Shell>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
) {
    if closing.read().next().is_some() {
        shell.quit();
    }
    if shell.is_quitting() {
        exit.write(AppExit::Success);
    }
}
