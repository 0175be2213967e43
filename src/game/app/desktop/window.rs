//! The window, and how often it is drawn.

use super::input::Devices;
use crate::game::app::painting::{self, Painter};
use crate::game::app::{FrameSet, Game};
use crate::profile::Settings;
use crate::text::text;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PresentMode, WindowCreated, WindowMode};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};
use std::time::Duration;

/// A resting menu only watches for input. The window's wakes it at once, and a pad's within this.
const DOZING_FPS: u32 = 15;

pub fn plugin(app: &mut App) {
    let systems = (follow_settings.after(painting::paint), set_icon);
    app.add_systems(Update, systems.in_set(FrameSet::Picture));
}

pub fn primary(settings: &Settings) -> WindowPlugin {
    let window = Window {
        title: text!("title"),
        name: Some("beatcrawl".into()),
        mode: mode(settings),
        // Waiting for the display would block the loop that input wakes.
        present_mode: PresentMode::Mailbox,
        ..default()
    };
    // The shell saves an unfinished level before the window goes.
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn follow_settings(
    game: NonSend<Game>,
    devices: NonSend<Devices>,
    painter: Res<Painter>,
    mut window: Single<&mut Window>,
    mut winit: ResMut<WinitSettings>,
) {
    let shell = game.borrow();
    let settings = shell.settings();
    if window.mode != mode(settings) {
        window.mode = mode(settings);
    }
    let fps = if painter.is_dozing { settings.max_fps.min(DOZING_FPS) } else { settings.max_fps };
    let update = UpdateMode::Reactive {
        wait: Duration::from_secs_f64(1.0 / f64::from(fps)),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: painter.is_dozing || devices.needs_waking(),
    };
    *winit = WinitSettings { focused_mode: update, unfocused_mode: update };
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let png = include_bytes!("../../../../assets/icon.png");
        let image = image::load_from_memory(png).expect("the icon is a PNG").into_rgba8();
        let icon = winit::window::Icon::from_rgba(image.to_vec(), image.width(), image.height());
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(*window) {
                window.set_window_icon(icon.ok());
            }
        });
    }
}
