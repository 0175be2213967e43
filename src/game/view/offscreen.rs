//! Renders scenes to pictures with no window, through the same code as the game. The flash test,
//! the benchmark and the pictures in the docs use it.

use crate::game::scene::Scene;
use bevy::camera::RenderTarget;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PollType, TextureFormat, TextureUsages};
use bevy::render::renderer::RenderDevice;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use image::RgbaImage;
use std::sync::mpsc;

pub struct Offscreen {
    app: App,
    size: UVec2,
    target: Handle<Image>,
}

impl Offscreen {
    pub fn new(width: u32, height: u32) -> Self {
        let windows = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let plugins = DefaultPlugins.set(windows).disable::<WinitPlugin>();
        let plugins = plugins.disable::<PipelinedRenderingPlugin>().disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, super::plugin));
        app.finish();
        app.cleanup();
        let mut offscreen = Self { app, size: UVec2::ZERO, target: default() };
        offscreen.resize(width, height);
        offscreen
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let mut image =
            Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let world = self.app.world_mut();
        self.size = uvec2(width, height);
        self.target = world.resource_mut::<Assets<Image>>().add(image);
        let camera = world.query_filtered::<Entity, With<Camera>>().single(world);
        let target = RenderTarget::from(self.target.clone());
        world.entity_mut(camera.expect("the view has one camera")).insert(target);
        // One frame announces the image, and the next tells the camera its size.
        self.render();
        self.render();
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Renders what was last drawn, and waits until that is done.
    pub fn render(&mut self) {
        self.app.update();
        let device = self.app.world().resource::<RenderDevice>();
        device.poll(PollType::wait_indefinitely()).expect("the device finishes a frame");
    }

    pub fn picture(&mut self, scene: &Scene) -> RgbaImage {
        super::draw(self.world(), scene);
        let (sender, receiver) = mpsc::channel();
        let request = Readback::texture(self.target.clone());
        let keep = move |done: On<ReadbackComplete>| drop(sender.send(done.data.clone()));
        let reader = self.world().spawn(request).observe(keep).id();
        self.render();
        // The pixels arrive a frame later, and that frame need not be rendered.
        self.world().entity_mut(reader).remove::<Readback>();
        self.set_active(false);
        let padded = (0..100).find_map(|_| {
            self.render();
            receiver.try_recv().ok()
        });
        self.set_active(true);
        self.world().despawn(reader);
        let (padded, row) = (padded.expect("the frame is read back"), 4 * self.size.x as usize);
        let rows = padded.chunks(RenderDevice::align_copy_bytes_per_row(row));
        let pixels = rows.map(|padded| &padded[..row]).collect::<Vec<_>>().concat();
        RgbaImage::from_raw(self.size.x, self.size.y, pixels).expect("every row is there")
    }

    fn set_active(&mut self, active: bool) {
        let world = self.world();
        world
            .query::<&mut Camera>()
            .iter_mut(world)
            .for_each(|mut camera| camera.is_active = active);
    }
}
