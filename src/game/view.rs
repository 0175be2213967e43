//! Draws a [`Scene`].
//!
//! Every frame is painted afresh, back to front, on a `paint::Canvas`, so the picture is a
//! function of the scene and its cost depends only on what is in view. Animation is worked out
//! from the scene's clocks and recent events; nothing is spawned, tweened or cleaned up.
//!
//! | Module | Draws |
//! | --- | --- |
//! | `paint` | Shapes and text, and the render pass that shows them |
//! | `dungeon` | Each zone's walls, lights and distance |
//! | `cast` | The player and the enemies |
//! | `brick` | A brick of a vault or an activity |
//! | `corridor` | A run: its rooms, cues, effects and gauges |
//! | `activity` | The activities of First steps |
//! | `together` | Two corridors, and the cheers between them |
//! | `page` | Menus, results and notices |

mod activity;
mod brick;
mod cast;
mod corridor;
mod demonstration;
mod dungeon;
mod fireworks;
mod idling;
pub mod ink;
mod look;
mod motion;
#[cfg(not(target_arch = "wasm32"))]
pub mod offscreen;
mod page;
mod paint;
mod parade;
mod software;
mod together;

pub use paint::{Typesetter, UnchangedFrames, has_letter, skip_unchanged_frames};
pub use software::ready_for_software;

use super::scene::{Figure, Page, Scene, Stage, Target};
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use idling::Idling;
use look::Look;
use page::Drawn;
use paint::{Canvas, Face, Lettering, Sheet, Style};

/// What one frame leaves for the next, and for the pointer.
#[derive(Resource, Default)]
struct Easel {
    lettering: Lettering,
    page: Drawn,
    idling: Idling,
    /// The window, in physical pixels.
    size: Vec2,
    /// The physical pixels in a logical one.
    scale: f32,
    /// [`Scene::seconds`] when the results came up.
    results_since: Option<f64>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Easel>().add_plugins(paint::plugin);
}

/// Paints the next frame. Call it once a frame, in `Update`.
pub fn draw(world: &mut World, scene: &Scene) {
    let Ok(camera) = world.query::<&Camera>().single(world) else { return };
    let (Some(size), Some(scale)) = (camera.physical_target_size(), camera.target_scaling_factor())
    else {
        return;
    };
    if size.min_element() == 0 {
        return;
    }
    let mut look = Look::new(scene, size.as_vec2(), scale, has_graphics_card(world));
    world.resource_scope(|world, mut easel: Mut<Easel>| {
        easel.idling.follow(scene.seconds);
        (look.idle_seconds, look.vigour) = (easel.idling.seconds, easel.idling.vigour);
        let figure = scene.page.as_ref().and_then(|page| page.figure.as_ref());
        easel.results_since = matches!(figure, Some(Figure::Results(_)))
            .then(|| easel.results_since.unwrap_or(scene.seconds));
        let results_age = easel.results_since.map_or(0.0, |since| look.since(since));
        let mut canvas = Canvas::new(world, &mut easel.lettering, look);
        let page = compose(&mut canvas, scene, results_age);
        canvas.finish();
        (easel.page, easel.size, easel.scale) = (page, look.size, scale);
    });
}

/// While it rests, decoration comes to a stop.
pub fn set_resting(world: &mut World, is_resting: bool) {
    world.resource_mut::<Easel>().idling.is_resting = is_resting;
}

/// Where an item of the last page drawn is, in shares of the window, if it is in view.
pub fn place_of_item(world: &World, index: usize) -> Option<Rect> {
    let Easel { page, size, .. } = world.resource();
    let (_, place) = page.targets.iter().find(|(target, _)| *target == Target::Item(index))?;
    Some(Rect { min: place.min / size, max: place.max / size })
}

/// The item or arrow of the last page drawn that lies under a pointer, given in logical window pixels.
pub fn item_at(world: &mut World, position: Vec2) -> Option<Target> {
    let Easel { page, scale, .. } = world.resource();
    let found = page.targets.iter().find(|(_, place)| place.contains(position * scale));
    found.map(|&(target, _)| target)
}

/// How many parts the last page drawn needed for its text and figure: 1 if they fitted.
pub fn text_parts(world: &World) -> usize {
    world.resource::<Easel>().page.text_parts.max(1)
}

/// The place of each letter in the last frame drawn, in physical pixels.
pub fn letters(world: &World) -> Vec<Rect> {
    world.resource::<Sheet>().letters()
}

/// Each text in the last frame drawn that has a word too wide for its line.
pub fn broken_words(world: &World) -> &[String] {
    &world.resource::<Easel>().lettering.broken
}

/// The triangles in the last frame drawn.
pub fn triangles(world: &World) -> usize {
    world.resource::<Sheet>().indices.len() / 3
}

fn compose(canvas: &mut Canvas, scene: &Scene, results_age: f32) -> Drawn {
    if let Some(Page { activity: Some(show), highlight, .. }) = &scene.page {
        return canvas.in_focus_colour(|canvas| {
            let drawn = activity::draw(canvas, show, *highlight);
            if let Some(text) = scene.notice {
                page::notice(canvas, text);
            }
            drawn
        });
    }
    if scene.stage.is_some() {
        // On a level's start card, and not as its first vault, gate or verdict appears.
        let look = canvas.look;
        for (face, size) in
            [(Face::Bold, look.small()), (Face::Bold, look.body()), (Face::Regular, look.small())]
        {
            canvas.prepare_letters(Style::new(face, size, look.size.x));
        }
    }
    let top = scene.notice.map_or(0.0, |text| canvas.measure(|canvas| page::notice(canvas, text)));
    let figure = scene.page.as_ref().and_then(|page| page.figure.as_ref());
    let headroom = match &scene.stage {
        // While the player's timing is being measured, there is nothing else to look at.
        _ if matches!(figure, Some(Figure::Marker { .. } | Figure::Lamp { .. })) => f32::MAX,
        Some(Stage { company: Some(company), .. }) => {
            together::draw(canvas, company, top, scene.page.is_none())
        }
        Some(stage) => corridor::draw(canvas, stage, top, scene.page.is_none()),
        None => parade::draw(canvas),
    };
    canvas.in_focus_colour(|canvas| {
        if let Some(stage) = scene.stage.as_ref().filter(|stage| stage.demonstrating) {
            demonstration::draw(canvas, stage);
        }
        let drawn =
            scene.page.as_ref().map(|shown| page::draw(canvas, shown, top, headroom, results_age));
        if let Some(text) = scene.notice {
            page::notice(canvas, text);
        }
        drawn.unwrap_or_default()
    })
}

fn has_graphics_card(world: &World) -> bool {
    // Bevy does not export the type of `device_type`. A browser reports its software renderer
    // as `Cpu` too.
    let adapter = world.get_resource::<RenderAdapterInfo>();
    adapter.is_some_and(|adapter| format!("{:?}", adapter.device_type) != "Cpu")
}
