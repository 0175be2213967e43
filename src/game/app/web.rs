//! Joins the shell and the view to a web page. The page's half is in `web/game/`, a module there
//! for each one here.

mod files;
mod input;
mod sound;
mod store;
mod twin;
mod voice;

use crate::audio::Speaker;
use crate::game::scene::Target;
use crate::game::shell::{Launch, Opening, Platform, Shell};
use crate::game::view;
use crate::profile::settings::Setting;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use sound::Sound;
use std::cell::RefCell;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use voice::LiveRegion;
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

thread_local! {
    /// Outside Bevy's world, because a hidden tab gets no frames and must still pause and save.
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
}

struct Game {
    shell: Shell,
    sound: Sound,
    live_region: LiveRegion,
    full_screen: bool,
}

pub fn run() {
    let window = Window {
        title: "Beatcrawl".into(),
        canvas: Some("#canvas".into()),
        // The page decides which keys the browser may have.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugin = WindowPlugin { primary_window: Some(window), ..default() };
    App::new().add_plugins((super::engine(plugin), view::plugin)).add_systems(Update, frame).run();
}

fn frame(world: &mut World) {
    GAME.with_borrow_mut(|game| {
        let game = game.get_or_insert_with(Game::start);
        game.update(|place| view::item_at(world, place));
        view::draw(world, &game.shell.scene());
        let update = match game.shell.settings().max_fps {
            DISPLAY_FPS.. => UpdateMode::Continuous,
            cap => UpdateMode::reactive_low_power(Duration::from_secs(1) / cap),
        };
        world.insert_resource(WinitSettings { focused_mode: update, unfocused_mode: update });
    });
}

/// The page has lost the focus, or is hidden or closing.
fn leave() {
    GAME.with(|game| {
        // In the middle of a frame, the next one will do.
        if let Ok(Some(game)) = game.try_borrow_mut().as_deref_mut() {
            game.update(|_| None);
        }
    });
}

impl Game {
    fn start() -> Self {
        let (now, live_region) = (Instant::now(), LiveRegion::default());
        let (sound, offers) = Sound::new();
        let (overrides, refusal) = match overrides() {
            Ok(overrides) => (overrides, None),
            Err(why) => {
                (Vec::new(), Some(format!("The settings in the link are not used: {why}.")))
            }
        };
        let launch = Launch {
            store: Arc::new(store::BrowserStore),
            profile: None,
            overrides,
            transcript: Some(Box::new(live_region.clone())),
            opening: Opening::Menus,
        };
        let speaker = Speaker::new(offers, now);
        let mut shell =
            Shell::new(launch, Platform { speaker, speech: Box::new(voice::Voice) }, now);
        // Restoring a profile opens another screen, which would cut a notice short.
        files::deliver(&mut shell);
        if let Some(refusal) = refusal {
            shell.tell(&refusal);
        }
        hide();
        focus_canvas();
        input::listen(Closure::<dyn Fn()>::new(leave).into_js_value());
        Self { shell, sound, live_region, full_screen: false }
    }

    fn update(&mut self, item_at: impl FnMut(Vec2) -> Option<Target>) {
        self.sound.listen();
        self.shell.update(Instant::now(), input::signals(item_at));
        files::deliver(&mut self.shell);
        self.sound.follow(&self.shell);
        let settings = self.shell.settings();
        self.live_region.follow(settings);
        if self.full_screen != settings.fullscreen {
            self.full_screen = settings.fullscreen;
            set_full_screen(self.full_screen);
        }
    }
}

fn overrides() -> Result<Vec<(&'static Setting, f64)>, String> {
    let preset = preset()
        .map(|name| name.parse().map_err(|why| format!("`{name}` is no preset; {why}")))
        .transpose()?;
    Launch::overrides(preset, &assignments()).map_err(|error| error.to_string())
}

/// The instant of a time on the page's clock, such as an event's `timeStamp`. Presses and the
/// sound share one origin, so an error in reading it cancels out.
fn instant(ms: f64) -> Instant {
    let duration = |ms: f64| Duration::from_secs_f64(ms.max(0.0) / 1000.0);
    static ORIGIN: LazyLock<(f64, Instant)> = LazyLock::new(|| (page_ms(), Instant::now()));
    let (origin_ms, origin) = *ORIGIN;
    (origin + duration(ms)).checked_sub(duration(origin_ms)).unwrap_or(origin)
}
