//! Leaves out the whole of Bevy's rendering in a frame that would look like the last.

use super::sheet::Sheet;
use bevy::ecs::message::MessageCursor;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::time::TimeReceiver;
use bevy::window::WindowEvent;
use std::time::Duration;
use web_time::Instant;

/// A window that is opening or changing size can drop a frame, so each picture has a few tries.
const TRIES: u32 = 4;
/// X11 without a compositor forgets what another window has covered, and winit's word of that
/// cannot be told from Bevy's own requests.
const REFRESH: Option<Duration> =
    if cfg!(target_os = "linux") { Some(Duration::from_secs(2)) } else { None };

/// The frames since the picture or its window last changed.
#[derive(Resource, Default)]
pub struct UnchangedFrames(pub u32);

#[derive(Resource)]
struct IsRendering(bool);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct RenderingIfWanted;

pub fn skip_unchanged_frames(app: &mut App) {
    app.init_resource::<UnchangedFrames>();
    // Bevy's time would warn of each frame that brought no word from the renderer.
    app.world_mut().remove_resource::<TimeReceiver>();
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let mut extract = renderer.take_extract().expect("a renderer extracts");
    let (mut watch, mut rendered_at) = (Watch::default(), Instant::now());
    renderer.set_extract(move |main, renderer| {
        let has_changed =
            watch.has_news(main) || renderer.get_resource() != main.get_resource::<Sheet>();
        let frames = &mut main.resource_mut::<UnchangedFrames>().0;
        *frames = if has_changed { 0 } else { frames.saturating_add(1) };
        let is_wanted = *frames < TRIES || REFRESH.is_some_and(|it| rendered_at.elapsed() > it);
        renderer.insert_resource(IsRendering(is_wanted));
        if is_wanted {
            rendered_at = Instant::now();
            extract(main, renderer);
        }
    });
    let rendering = renderer.update_schedule.replace(RenderingIfWanted.intern());
    renderer.add_systems(RenderingIfWanted, move |world: &mut World| {
        if let Some(rendering) = rendering.filter(|_| world.resource::<IsRendering>().0) {
            world.run_schedule(rendering);
        }
    });
}

/// Messages that the renderer must not miss, and that last only two frames.
#[derive(Default)]
struct Watch {
    images: MessageCursor<AssetEvent<Image>>,
    window: MessageCursor<WindowEvent>,
}

impl Watch {
    fn has_news(&mut self, world: &World) -> bool {
        use WindowEvent::*;
        let window = self.window.read(world.resource()).filter(|event| {
            matches!(
                event,
                WindowResized(_) | WindowMoved(_) | WindowOccluded(_) | WindowFocused(_)
            )
        });
        window.count() + self.images.read(world.resource()).count() > 0
    }
}
