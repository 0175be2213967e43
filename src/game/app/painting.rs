//! Has the scene painted, and less often once it has come to rest. Input is still read and answered
//! in every frame, and ends the rest in that frame.

use super::{Clock, Game, Signals};
use crate::beat::Sample;
use crate::game::shell::Signal;
use crate::game::view::{self, UnchangedFrames};
use bevy::prelude::*;

/// A resting picture that has not changed for this many frames is painted only now and then, to
/// see whether it has.
const STILL_FRAMES: u32 = 30;
const GLANCE_SECONDS: f64 = 0.5;

#[derive(Resource, Default)]
pub struct Painter {
    /// When a still picture is next to be painted.
    glance_at: f64,
    /// Nothing was painted in this frame.
    pub is_dozing: bool,
    /// Behind its results a level's beat runs on, so it is held here during a rest.
    held_time: Option<Sample>,
}

pub fn paint(world: &mut World) {
    let game = world.non_send::<Game>().clone();
    let shell = game.borrow();
    let now = world.resource::<Clock>().seconds;
    let is_still = shell.is_unattended() && world.resource::<UnchangedFrames>().0 >= STILL_FRAMES;
    let mut painter = world.resource_mut::<Painter>();
    painter.is_dozing = is_still && now < painter.glance_at;
    if painter.is_dozing {
        return;
    }
    let mut scene = shell.scene();
    let has_show = scene.page.as_ref().is_some_and(|page| page.activity.is_some())
        || scene.stage.as_ref().is_some_and(|stage| stage.demonstrating);
    let is_resting = shell.is_unattended() && !has_show;
    painter.glance_at = if is_resting { now + GLANCE_SECONDS } else { now };
    match scene.stage.as_mut().filter(|_| is_resting) {
        Some(stage) => stage.time = *painter.held_time.get_or_insert(stage.time),
        None => painter.held_time = None,
    }
    view::set_resting(world, is_resting);
    view::draw(world, &scene);
    let parts = view::text_parts(world);
    world.resource_mut::<Signals>().push(Signal::TextParts(parts));
}
