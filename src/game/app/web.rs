//! Joins the shell and the view to a web page. The page's half is in `web/game/`, a module there
//! for each one here.

mod controls;
mod files;
mod input;
mod language;
mod sound;
mod store;
mod trial;
mod twin;
mod voice;

use super::controls::Controls;
use super::{FrameSet, Game, Signals};
use crate::audio::Speaker;
use crate::game::shell::{Launch, Opening, Platform, Shell, Signal};
use crate::game::view;
use crate::profile::settings::Assignments;
use crate::text::{LanguagePreference, text};
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use sound::Sound;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// From this frame cap up, the display sets the pace.
const DISPLAY_FPS: u32 = 60;

#[wasm_bindgen(raw_module = "./door.js")]
extern "C" {
    fn hide();
    fn preset() -> Option<String>;
    fn assignments() -> Vec<String>;
}

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = focusCanvas)]
    fn focus_canvas();
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(wanted: bool);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn page_ms() -> f64;
}

/// Shared with the page's handlers, as the [`Game`] is.
#[derive(Clone, Deref)]
struct SharedSound(Rc<RefCell<Sound>>);

pub fn run() {
    let window = Window {
        title: text!("title"),
        canvas: Some("#canvas".into()),
        // The page decides which keys the browser may have.
        prevent_default_event_handling: false,
        ..default()
    };
    super::app(WindowPlugin { primary_window: Some(window), ..default() })
        .add_plugins((controls::plugin, files::plugin, language::plugin))
        .add_systems(Startup, start)
        .add_systems(
            Update,
            (
                listen.in_set(FrameSet::Input),
                answer.in_set(FrameSet::Sound).after(super::speak),
                follow_settings.in_set(FrameSet::Picture),
            ),
        )
        .run();
}

fn start(world: &mut World) {
    let (now, (sound, offers)) = (Instant::now(), Sound::new());
    let languages = language::preferred();
    LanguagePreference(None).on(&languages).adopt();
    let overrides = overrides().unwrap_or_else(|why| {
        world.resource_mut::<Signals>().push(Signal::Notice(text!("link-bad-settings", why = why)));
        Vec::new()
    });
    let opening = trial::opening().unwrap_or_else(|why| {
        world.resource_mut::<Signals>().push(Signal::Notice(why));
        Opening::Menus
    });
    let launch = Launch {
        store: Arc::new(store::BrowserStore),
        profile: None,
        overrides,
        transcript: None,
        opening,
    };
    let platform = Platform {
        speaker: Speaker::new(offers, now),
        speech: Box::new(voice::Voice),
        music_folder: None,
        languages,
    };
    let game = Game(Rc::new(Shell::new(launch, platform, now).into()));
    let sound = SharedSound(Rc::new(sound.into()));
    world.insert_non_send(game.clone());
    world.insert_non_send(sound.clone());
    hide();
    focus_canvas();
    let (reflex, answers) = (game.borrow().reflex(), sound.clone());
    let sight = Closure::<dyn Fn(String, bool, bool, f64)>::new(move |id, is_touch, down, time| {
        // Held throughout, so that `leave` can tell if this was cut short.
        let mut answers = answers.borrow_mut();
        reflex.sight(input::sighting(id, is_touch, down, time));
        answers.forward();
    });
    let leave = Closure::<dyn Fn()>::new(move || leave(&game, &sound));
    input::listen(leave.into_js_value(), sight.into_js_value());
}

/// The page has lost the focus, or is hidden or closing, and may get no other frame.
fn leave(game: &Game, sound: &SharedSound) {
    // In the middle of a frame, the next one will do. If Firefox has cut a frame short there
    // (`cut.js`), the game is half changed and must not be saved.
    let (Ok(mut shell), Ok(mut sound)) = (game.try_borrow_mut(), sound.try_borrow_mut()) else {
        return;
    };
    sound.listen();
    let clock = shell.read_clock(Instant::now());
    shell.update(clock, input::signals(|_| None));
    shell.speak();
    play(&shell, &mut sound);
    controls::show(&Controls::new(shell.description(), |_| None));
}

fn listen(world: &mut World) {
    world.non_send::<SharedSound>().borrow_mut().listen();
    let signals = input::signals(|place| view::item_at(world, place));
    world.resource_mut::<Signals>().extend(signals);
}

fn answer(game: NonSend<Game>, sound: NonSend<SharedSound>) {
    play(&game.borrow(), &mut sound.borrow_mut());
}

fn play(shell: &Shell, sound: &mut Sound) {
    sound.follow(shell);
    voice::pass_over(shell.unspoken());
}

fn follow_settings(game: NonSend<Game>, mut winit: ResMut<WinitSettings>, mut full: Local<bool>) {
    let shell = game.borrow();
    let update = match shell.settings().max_fps {
        DISPLAY_FPS.. => UpdateMode::Continuous,
        cap => UpdateMode::reactive_low_power(Duration::from_secs(1) / cap),
    };
    *winit = WinitSettings { focused_mode: update, unfocused_mode: update };
    if std::mem::replace(&mut *full, shell.settings().fullscreen) != *full {
        set_full_screen(*full);
    }
}

fn overrides() -> Result<Assignments, String> {
    let preset =
        preset().map(|name| name.parse().map_err(|_| text!("link-bad-preset", name = name)));
    Launch::overrides(preset.transpose()?, &assignments()).map_err(|error| error.to_string())
}

/// The instant of a time on the page's clock, such as an event's `timeStamp`. Presses and the
/// sound share one origin, so an error in reading it cancels out.
fn instant(ms: f64) -> Instant {
    let duration = |ms: f64| Duration::from_secs_f64(ms.max(0.0) / 1000.0);
    static ORIGIN: LazyLock<(f64, Instant)> = LazyLock::new(|| (page_ms(), Instant::now()));
    let (origin_ms, origin) = *ORIGIN;
    (origin + duration(ms)).checked_sub(duration(origin_ms)).unwrap_or(origin)
}
