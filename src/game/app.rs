//! The Bevy app: a frame's system sets in their order, and the systems that every platform shares.
//! A platform's plugins add its devices, in a window on a desktop or on a web page.

mod controls;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod keys;
mod menu_music;
mod painting;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use super::shell::{BeatClock, Shell, Signal};
use super::view;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use web_time::Instant;

/// A press is judged and answered before anything is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FrameSet {
    /// Devices add to the [`Signals`].
    Input,
    Clock,
    Rules,
    Sound,
    Picture,
}

/// Shared, because a hidden page gets no frames and must still pause and save.
#[derive(Clone, Deref)]
struct Game(Rc<RefCell<Shell>>);

/// All that has come in since the last frame, in order.
#[derive(Resource, Default, Deref, DerefMut)]
struct Signals(Vec<Signal>);

#[derive(Resource, Deref)]
struct Clock(BeatClock);

/// The platform adds a [`Game`] before the first `Update`.
fn app(window: WindowPlugin) -> App {
    use FrameSet::*;
    // The decoders log a file that is no song as an error. The player is told in our own words.
    let log = LogPlugin { level: Level::ERROR, filter: "symphonia=off".into(), ..default() };
    let engine = DefaultPlugins.set(window).set(log);
    // It would put the picture a frame behind the sound.
    #[cfg(not(target_arch = "wasm32"))]
    let engine = engine.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins((engine, view::plugin, view::skip_unchanged_frames))
        .init_resource::<painting::Painter>()
        .init_resource::<Signals>()
        .insert_resource(self::Clock(BeatClock::start(Instant::now())))
        .configure_sets(Update, (Input, Clock, Rules, Sound, Picture).chain())
        .add_systems(
            Update,
            (
                read_beat_clock.in_set(Clock),
                play.in_set(Rules),
                speak.in_set(Sound),
                painting::paint.in_set(Picture),
            ),
        );
    // These systems are few and brief, so waking other threads for them costs more than it saves.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    app
}

fn read_beat_clock(game: NonSend<Game>, mut clock: ResMut<Clock>) {
    clock.0 = game.borrow_mut().read_clock(Instant::now());
}

fn play(game: NonSend<Game>, clock: Res<Clock>, mut signals: ResMut<Signals>) {
    game.borrow_mut().update(**clock, signals.drain(..));
    game.borrow().language().spread();
}

fn speak(game: NonSend<Game>) {
    game.borrow_mut().speak();
}
