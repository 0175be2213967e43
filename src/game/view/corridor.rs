//! A run, from top to bottom: gauges, the dungeon and its rooms, each room's coming pattern
//! under its floor, and the lane along which a marker travels to each step.
//!
//! Effects are painted before the rooms and cues, so they cannot hide one. `simple` is the other
//! view of the same run. Both fill `Look::size`, which may be only a part of the window.

mod banners;
mod call;
mod crowd;
mod effects;
mod enemy;
mod fixtures;
mod forecast;
mod gate;
mod gauges;
mod journey;
mod lane;
mod layout;
mod player;
mod pulse;
mod recital;
mod satchel;
mod shrine;
mod simple;
mod strip;
pub mod tokens;
mod vault;
mod veils;

pub use lane::{colour_of, lateness, marker, target};

use super::dungeon::{self, Viewpoint};
use super::motion::{fall, overshoot, smooth};
use super::paint::Canvas;
use crate::game::scene::Stage;
use crate::level::{Pattern, Room};
use crate::rules::{Demand, Happening};
use bevy::prelude::*;
use crowd::Crowd;
use journey::Journey;
use layout::Layout;
use pulse::Pulse;

/// How far outside the window the middle of a room may be while something in it shows.
const MARGIN_ROOMS: f32 = 1.6;
/// In a second, by WCAG 2.3.1.
const MOST_FLASHES: f32 = 3.0;
/// The simple view's shapes are so large that uneven presses would carry them over that limit.
const MOST_LARGE_MOVES: f32 = 2.5;

/// What every part of the picture needs to know.
struct Corridor<'a> {
    stage: &'a Stage<'a>,
    seconds: f64,
    layout: Layout,
    view: Viewpoint,
    journey: Journey<'a>,
    pulse: Pulse,
    /// There are too many steps in a second, so whatever changes on each is drawn small or
    /// as an outline, to stay within the flash limit.
    is_rapid: bool,
    crowd: Crowd,
    lively: bool,
    /// How far the view has risen into a vault, 0 to 1.
    lift: f32,
}

/// `top` is the first pixel that is free for gauges. Without `playing`, a page is in front and
/// only the dungeon is drawn. Returns the lowest pixel that is above the player.
pub fn draw(canvas: &mut Canvas, stage: &Stage, top: f32, playing: bool) -> f32 {
    let look = canvas.look;
    let (layout, pulse) = (Layout::new(&look), Pulse::new(stage));
    let rate = pulse.moves_a_second(stage);
    let is_rapid = rate > if look.focus.is_some() { MOST_LARGE_MOVES } else { MOST_FLASHES };
    let journey = Journey::new(stage, rate, is_rapid, look.lively);
    let view = Viewpoint {
        // In the simple view the player keeps their place.
        camera: match look.focus {
            Some(_) => journey.place(look.seconds),
            None => journey.camera(look.seconds),
        },
        origin: layout.player,
        room: layout.room,
    };
    let crowd = Crowd::new(stage.run.level(), &journey, look.seconds, rate);
    let (seconds, lively) = (look.seconds, look.lively);
    let lift = vault::lift(stage, seconds, lively);
    let mut corridor =
        Corridor { stage, seconds, layout, view, journey, pulse, is_rapid, crowd, lively, lift };
    match look.focus {
        Some(_) if !playing => return look.size.y,
        Some(focus) => simple::draw(canvas, &corridor, top, focus),
        None => {
            corridor.view.origin += effects::shake(&corridor);
            full(canvas, &corridor, top, playing);
        }
    }
    layout.player.y - layout.room
}

fn full(canvas: &mut Canvas, corridor: &Corridor, top: f32, playing: bool) {
    let &Corridor { stage, seconds, layout, journey, pulse, lift, .. } = corridor;
    if lift < 1.0 {
        let lowered = Vec2::Y * lift * layout.lane_top();
        canvas.posed(lowered, Vec2::ONE, 0.0, |canvas| {
            let haste = smooth(pulse.moves_a_second(stage) - 4.0);
            let blur = (journey.moving(seconds) * haste).max(journey.flown(seconds));
            canvas.dimmed(blur, |canvas| {
                dungeon::draw(canvas, &corridor.view);
                veils::draw(canvas, corridor);
            });
            rooms(canvas, corridor);
        });
    }
    if lift > 0.0 {
        let below = canvas.measure(|canvas| gauges::draw(canvas, corridor, top));
        vault::draw(canvas, corridor, below);
    }
    if playing {
        if stage.run.offer().is_none() {
            lane::draw(canvas, corridor);
            recital::draw(canvas, corridor);
        }
        let below = gauges::draw(canvas, corridor, top);
        let below = satchel::row(canvas, corridor, vec2(24.0 * canvas.look.unit, below));
        if let Some(offer) = stage.run.offer() {
            shrine::choice(canvas, corridor, offer, below);
        }
        banners::draw(canvas, corridor, below);
    }
}

fn rooms(canvas: &mut Canvas, corridor: &Corridor) {
    canvas.dimmed(corridor.crowd.share, |canvas| effects::draw(canvas, corridor));
    let rooms = corridor.rooms(canvas.look.size.x);
    // Rooms that are flown past ask nothing of the player, so they need not stand out.
    canvas.dimmed(corridor.journey.flown(corridor.seconds), |canvas| {
        rooms.iter().for_each(|&room| fixtures::draw(canvas, corridor, room));
        forecast::draw_all(canvas, corridor, &rooms);
        enemy::draw_all(canvas, corridor, &rooms);
    });
    gate::dial(canvas, corridor);
    player::draw(canvas, corridor);
    satchel::about_the_player(canvas, corridor);
}

impl Corridor<'_> {
    /// The rooms in view that hold something.
    fn rooms(&self, width: f32) -> Vec<Room> {
        let in_view = self.view.rooms(width, MARGIN_ROOMS);
        let occupied = self.stage.run.occupied_from(Room((*in_view.start()).max(0) as u32));
        let mut rooms =
            Vec::from_iter(occupied.take_while(|room| in_view.contains(&i64::from(room.0))));
        // What lies beyond a shrine depends on the relic that is taken there.
        let shrine = rooms.iter().position(|&room| self.stage.run.demand(room) == Demand::Choice);
        rooms.truncate(shrine.map_or(rooms.len(), |index| index + 1));
        rooms
    }

    /// The pattern that the thing in `room` acts out, unless the dark hides it.
    fn acted(&self, room: Room) -> Option<Pattern> {
        self.stage.guidance.acted(self.stage.run, room)
    }

    /// The size of a room's cues. Those of the next room are never made small.
    fn scale_of_cues(&self, room: Room) -> f32 {
        let is_next = room == self.stage.run.player().room + 1;
        if is_next { 1.0 } else { 1.0.lerp(self.crowd.cues, self.crowd.share) }
    }

    /// Recent events with their ages in seconds, newest first.
    fn events(&self) -> impl Iterator<Item = (f32, Happening)> {
        self.stage
            .recent
            .iter()
            .rev()
            .map(|(known, event)| ((self.seconds - known) as f32, event.what))
    }

    /// Falls from 1 to 0 in the `seconds` after the latest event of some kind.
    fn after(&self, seconds: f32, wanted: impl Fn(Happening) -> bool) -> f32 {
        self.events().find(|&(_, what)| wanted(what)).map_or(0.0, |(age, _)| fall(age / seconds))
    }

    /// The pixel on which something in `room` stands. As the level opens it drops into place.
    fn foot(&self, room: f64) -> Vec2 {
        let floor = self.view.floor(room);
        let delay = 0.05 * floor.x / self.view.room;
        floor - Vec2::Y * (1.0 - self.entrance(delay)).abs() * floor.y * 1.2
    }

    /// From 0 as the level opens to 1 half a second after `delay`.
    fn entrance(&self, delay: f32) -> f32 {
        let age = (self.seconds - self.stage.opened_at) as f32;
        if self.lively { overshoot((age - delay.min(0.7)) / 0.5) } else { 1.0 }
    }
}
