//! The activities of First steps. Between rewards the hall is dark and nothing moves; a reward
//! lights it, and the band plays. The simple view has only the one thing that matters.

mod cards;
mod dancers;
mod instruments;
mod lights;
mod podium;
mod shows;
mod wall;

use super::dungeon::{self, Viewpoint};
use super::ink::{DARK, GOLD, Tint};
use super::motion::{ease_out, overshoot};
use super::page::Drawn;
use super::paint::Canvas;
use crate::game::scene::Highlight;
use crate::game::scene::activity::{Act, ActivityShow, WALL_PRESSES, ZONES};
use crate::level::palette::Palette;
use crate::recording::activity::{Activity, Period};
use bevy::prelude::*;
use dancers::Dance;
use podium::Podium;

/// How much of the hall is hidden between rewards.
const GLOOM: f32 = 0.62;
const ARRIVAL_SECONDS: f32 = 0.45;

pub fn draw(canvas: &mut Canvas, show: &ActivityShow, highlight: Option<Highlight>) -> Drawn {
    let look = canvas.look;
    let (podium, dance) = (Podium::new(look.size, look.focus.is_some()), Dance::of(show, &look));
    let is_choosing = show.activity == Activity::Choose && show.period == Period::Ready;
    let mut drawn = Drawn::default();
    canvas.block(Vec2::ZERO, look.size, Srgba::BLACK);
    if is_choosing {
        drawn.targets = cards::draw(canvas, show, highlight);
    } else if let Some(zone) = show.act.zone {
        if look.focus.is_some() {
            alone(canvas, show, &podium, &dance);
        } else {
            let arrived = arrival(canvas, show);
            hall(canvas, show, zone, &podium, &dance);
            company(canvas, show, &podium, &dance, arrived);
            lights::foreground(canvas, show, &podium);
        }
    }
    canvas.look = look;
    drawn
}

fn palette(zone: usize) -> &'static Palette {
    Palette::named(ZONES[zone]).expect("zones have palettes")
}

fn hall(canvas: &mut Canvas, show: &ActivityShow, zone: usize, podium: &Podium, dance: &Dance) {
    if !canvas.look.high_contrast {
        (canvas.look.tones, canvas.look.scenery) = (palette(zone).into(), palette(zone).scenery);
    }
    let (look, camera) = (canvas.look, f64::from(show.seed / 16 % 50));
    canvas.block(Vec2::ZERO, look.size, look.tones.shade);
    canvas.look.lively &= dance.is_on;
    dungeon::draw(canvas, &Viewpoint { camera, origin: podium.origin, room: 0.3 * podium.unit });
    if dance.is_on {
        lights::background(canvas, show, podium);
    }
    podium.draw(canvas, dance.thump());
    if !dance.is_on {
        canvas.block(Vec2::ZERO, look.size, DARK.faded(GLOOM));
    }
    if show.period == Period::Ready && show.activity != Activity::Build {
        lights::spotlight(canvas, podium);
    }
}

/// How far the creature has come in, from 0 to about 1.
fn arrival(canvas: &Canvas, show: &ActivityShow) -> f32 {
    match show.period {
        Period::Wait => 0.0,
        Period::Ready if canvas.look.lively => {
            overshoot(0.1 + canvas.look.since(show.since) / ARRIVAL_SECONDS)
        }
        _ => 1.0,
    }
}

fn company(canvas: &mut Canvas, show: &ActivityShow, podium: &Podium, dance: &Dance, arrived: f32) {
    let (unit, age) = (podium.unit, canvas.look.since(show.since));
    let is_framed = show.act.picture.is_some() && dance.is_on || show.activity == Activity::Build;
    let friends = match show.activity {
        Activity::Build => usize::from(show.blows).min(5),
        _ if dance.is_on => 5,
        _ => 0,
    };
    if is_framed {
        canvas.panel(podium.frame.inflate(0.025 * unit), 0.03 * unit, GOLD);
        portrait(canvas, show, podium.frame, dance);
    }
    for place in (1..=friends).rev() {
        let (foot, size) = podium.wing(place);
        let is_popping = canvas.look.lively && show.activity != Activity::Build;
        let grown = if is_popping { ease_out(3.0 * age - 0.3 * place as f32) } else { 1.0 };
        dance.friend(canvas, show.seed, place, foot, grown * size);
    }
    let (wing, size) = podium.wing(0);
    match show.activity {
        Activity::Music if !is_framed => {
            if dance.is_on {
                dance.friend(canvas, show.seed, 0, wing, size);
            }
            dance.hero(canvas, podium.origin, 0.56 * unit);
        }
        _ => {
            // It grows, drops in, or comes from one side.
            let from = [Vec2::ZERO, -Vec2::Y, Vec2::X, -Vec2::X][show.seed as usize % 4];
            let foot = podium.origin + 0.7 * unit * from * (1.0 - arrived);
            if !is_framed {
                dance.star(canvas, &show.act, foot, 0.66 * unit * arrived);
            }
            dance.hero(canvas, wing, 0.9 * size);
        }
    }
}

/// What the frame holds, and what is left of the wall before it.
fn portrait(canvas: &mut Canvas, show: &ActivityShow, frame: Rect, dance: &Dance) {
    let is_whole = show.activity != Activity::Build || show.blows == WALL_PRESSES;
    if show.act.picture.is_none() && !canvas.look.high_contrast {
        lights::sunburst(canvas, frame, if is_whole { show.danced } else { 0.0 });
    }
    // In the simple view it would be lost in a wall of its own colour.
    let dimness = if is_whole || canvas.look.focus.is_none() { 0.0 } else { 0.8 };
    let dance = if is_whole { *dance } else { Dance::STILL };
    canvas.dimmed(dimness, |canvas| figure(canvas, &show.act, frame, &dance));
    if show.activity == Activity::Build {
        wall::draw(canvas, show, frame);
    }
}

/// The person's picture, or else the zone's creature, as large as fits.
fn figure(canvas: &mut Canvas, act: &Act, frame: Rect, dance: &Dance) {
    let side = frame.size().min_element();
    match &act.picture {
        Some(picture) => canvas.photo(picture, frame),
        None => dance.star(canvas, act, frame.center() + Vec2::Y * 0.4 * side, 0.64 * side),
    }
}

fn alone(canvas: &mut Canvas, show: &ActivityShow, podium: &Podium, dance: &Dance) {
    let (frame, has_picture) = (podium.frame, show.act.picture.is_some() && dance.is_on);
    let foot = frame.center() + Vec2::Y * 0.5 * frame.height();
    match show.activity {
        _ if show.period == Period::Wait => {}
        Activity::Build => portrait(canvas, show, frame, dance),
        _ if has_picture => figure(canvas, &show.act, frame, dance),
        Activity::Music => dance.hero(canvas, foot, 0.75 * frame.height()),
        _ => dance.star(canvas, &show.act, foot, 0.85 * frame.height()),
    }
}
