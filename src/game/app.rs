//! Runs the shell and the view on a platform: in a window on a desktop, or on a web page.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod keys;
mod menu_music;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

fn engine(window: WindowPlugin) -> PluginGroupBuilder {
    let plugins = DefaultPlugins.set(window).set(LogPlugin { level: Level::ERROR, ..default() });
    // It would put the picture a frame behind the sound.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}
