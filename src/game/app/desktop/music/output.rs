//! One stream of `bevy_kira_audio`. The plugin opens its device once, as it is added, so it gets a
//! small app of its own, which can be made again.

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;
use std::time::{Duration, Instant};

const FADE: Duration = Duration::from_millis(150);
/// A new stream may take this long to ask for its first buffer.
const WAKES_WITHIN: Duration = Duration::from_secs(5);
const DEAD_AFTER: Duration = Duration::from_secs(1);

pub struct Output {
    app: App,
    playing: Option<(Handle<AudioSource>, Handle<AudioInstance>)>,
    gain: f32,
    /// How far it had got when last seen to move, and by when it must move again.
    position: f64,
    deadline: Instant,
}

impl Output {
    pub fn open() -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default(), AudioPlugin));
        Self {
            app,
            playing: None,
            gain: 0.0,
            position: 0.0,
            deadline: Instant::now() + WAKES_WITHIN,
        }
    }

    /// Fades out what was playing. The new loop is silent until its gain is set.
    pub fn play(&mut self, sound: StaticSoundData) {
        let world = self.app.world_mut();
        // The plugin never frees these by itself.
        if let Some((source, instance)) = self.playing.take() {
            world.resource_mut::<Assets<AudioSource>>().remove(&source);
            if let Some(mut old) = world.resource_mut::<Assets<AudioInstance>>().remove(&instance) {
                old.stop(AudioTween::linear(FADE));
            }
        }
        let source = world.resource_mut::<Assets<AudioSource>>().add(AudioSource { sound });
        let audio = world.resource::<Audio>();
        let instance = audio.play(source.clone()).looped().with_volume(Decibels::SILENCE).handle();
        (self.playing, self.gain) = (Some((source, instance)), 0.0);
        self.app.update();
    }

    pub fn set_gain(&mut self, gain: f32) {
        if std::mem::replace(&mut self.gain, gain) != gain {
            let decibels = (20.0 * gain.log10()).max(Decibels::SILENCE.0);
            self.with_instance(|instance| {
                instance.set_decibels(decibels, AudioTween::linear(FADE))
            });
        }
    }

    /// A loop moves on even while it is silent, for as long as its device asks for sound.
    pub fn has_died(&mut self) -> bool {
        let position = self.with_instance(|instance| instance.state().position()).flatten();
        if let Some(position) = position.filter(|&position| position != self.position) {
            (self.position, self.deadline) = (position, Instant::now() + DEAD_AFTER);
        }
        Instant::now() > self.deadline
    }

    fn with_instance<T>(&mut self, act: impl FnOnce(&mut AudioInstance) -> T) -> Option<T> {
        let mut instances = self.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        // Tracking would queue an event each time, for an update that may never come.
        instances.get_mut_untracked(&self.playing.as_ref()?.1).map(act)
    }
}
