//! The player's acting: the crouch before a step, the hop, the lunge, the hurt and the trail.

use super::{Corridor, gate};
use crate::game::view::cast::{Hero, Mood};
use crate::game::view::ink::{DANGER, DARK, GOLD, HERO, SCARF, Tint};
use crate::game::view::motion::{arch, smooth};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{around, radial};
use crate::rules::{Ending, Happening, Move, Occupant};
use bevy::prelude::*;
use std::f32::consts::TAU;

/// In rooms. An enemy of size 1 is the same.
pub(super) const SIZE: f32 = 0.6;
const LUNGE_SECONDS: f32 = 0.2;
/// The streak from which the trail is gold.
const HOT_STREAK: u32 = 10;

pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor) {
    let (journey, seconds, room) = (corridor.journey, corridor.seconds, corridor.view.room);
    let place = journey.place(seconds);
    let leg = journey.legs(seconds).next();
    let (air, landing) = leg
        .as_ref()
        .map_or((0.0, 0.0), |leg| (arch(leg.progress), arch((leg.progress - 1.0) / 0.8)));
    let lunge = corridor.events().find_map(|(age, what)| {
        let stays =
            matches!(what, Happening::Struck { killed: false, .. } | Happening::Bounced { .. });
        stays.then(|| arch((age / LUNGE_SECONDS).max(0.0).sqrt()))
    });
    let lunge = lunge.unwrap_or(0.0);
    let hurt = corridor
        .after(0.6, |what| matches!(what, Happening::Bounced { .. } | Happening::Trapped { .. }));
    let missed = corridor
        .after(0.35, |what| matches!(what, Happening::Judged(press) if press.verdict.is_miss()));
    let ending = corridor.stage.run.tally().ending;
    let joy = if ending == Some(Ending::Finished) { canvas.look.hop(1.4, 0.7, 0.0) } else { 0.0 };
    let crouch = match corridor.stage.running && ending.is_none() {
        true => {
            smooth(1.0 + 2.5 * corridor.pulse.offset) * (1.0 - smooth(8.0 * corridor.pulse.offset))
        }
        false => 0.2 + 0.2 * canvas.look.sway(2.6, 0.0),
    };
    let way = leg.as_ref().map_or(1.0, |leg| leg.rooms.signum());
    let is_simple = canvas.look.focus.is_some();
    // The simple view's player is so large that only slow moves can be wide without flashing.
    let leisure = (1.0 / corridor.pulse.moves_a_second(corridor.stage) - 0.35).clamp(0.0, 0.8);
    let (vigour, leap) = match is_simple {
        true => (0.5 * leisure, (0.6 * leisure).min(0.26)),
        false => (if corridor.is_rapid { 0.2 } else { 1.0 }, 1.0),
    };
    // In the simple view the marker alone keeps time.
    let crouch = if is_simple || !corridor.pulse.is_shown { 0.0 } else { crouch };
    let (air, landing, crouch, lunge) =
        (vigour * air, vigour * landing, vigour * crouch, vigour * lunge);
    let hero = Hero {
        mood: mood(corridor, hurt, missed, air.max(lunge)),
        stretch: 0.24 * air.max(joy) - 0.16 * landing - 0.09 * crouch * (1.0 - air) - 0.1 * lunge,
        lean: 0.2 * way * air + 0.3 * lunge + 0.22 * missed * (14.0 * missed).sin(),
        wind: air.max(lunge).max(landing * 0.5),
        colour: HERO.to(DANGER, hurt),
    };
    let height = leap * (journey.height(seconds) + 0.3 * joy);
    let place = place + f64::from(0.3 * lunge * leap);
    if !is_simple {
        shadow(canvas, corridor.view.floor(place), 0.3 * room / (1.0 + height));
    }
    let foot = corridor.foot(place) - Vec2::Y * height * room;
    let flip = leg
        .filter(|leg| leg.how == Move::Spring && corridor.lively)
        .map_or(0.0, |leg| TAU * smooth(leg.progress));
    canvas.placed(foot - Vec2::Y * 0.5 * SIZE * room, SIZE * room, |canvas| {
        gate::wings(canvas, corridor);
        canvas.posed(Vec2::from_angle(-flip).rotate(Vec2::Y * -0.5), Vec2::ONE, -flip, |canvas| {
            hero.draw(canvas)
        });
        if hero.mood == Mood::Dizzy {
            stars(canvas);
        }
    });
}

pub(super) fn shadow(canvas: &mut Canvas, floor: Vec2, radius: f32) {
    canvas.oval(floor + Vec2::Y * 0.06 * radius, vec2(radius, 0.14 * radius), DARK.faded(0.75));
}

/// A ribbon through where the player has just been.
pub(super) fn trail(canvas: &mut Canvas, corridor: &Corridor) {
    let (journey, room) = (corridor.journey, corridor.view.room);
    let at = |ago: u8| {
        let seconds = corridor.seconds - 0.022 * f64::from(ago);
        corridor.view.floor(journey.place(seconds))
            - Vec2::Y * (journey.height(seconds) + 0.4 * SIZE) * room
    };
    let mut path: Vec<_> = (0..12).map(at).collect();
    path.dedup_by(|a, b| a.distance(*b) < 0.08 * room);
    let colour = if corridor.stage.run.tally().streak >= HOT_STREAK { GOLD } else { SCARF };
    canvas.taper(&path, (0.3 * room, 0.0), colour.faded(0.07));
    if !corridor.is_rapid {
        canvas.taper(&path, (0.12 * room, 0.0), colour.faded(0.6));
    }
}

fn mood(corridor: &Corridor, hurt: f32, missed: f32, action: f32) -> Mood {
    let run = corridor.stage.run;
    let player = run.player();
    let is_stunned = corridor.pulse.nearest <= player.stunned_through && run.tally().damage > 0;
    let is_open = |room| corridor.acted(room).is_some_and(|it| it.is_safe(corridor.pulse.nearest));
    let cheered = corridor.after(0.4, |what| matches!(what, Happening::GemTaken { .. }));
    match run.tally().ending {
        Some(Ending::Finished) => Mood::Glad,
        Some(Ending::OutOfHearts) => Mood::Dizzy,
        None if hurt > 0.2 => Mood::Hurt,
        None if is_stunned => Mood::Dizzy,
        None if cheered > 0.0 => Mood::Glad,
        None if missed > 0.0 || run.demand(player.room).footing().is_some() => Mood::Worried,
        None => match run.occupant(player.room + 1).and_then(Occupant::enemy) {
            Some(_) if action > 0.0 || is_open(player.room + 1) => Mood::Fierce,
            _ => Mood::Calm,
        },
    }
}

fn stars(canvas: &mut Canvas) {
    let turn = Vec2::from_angle(TAU * canvas.look.cycle(1.4, 0.0));
    for way in around(Vec2::ZERO, Vec2::ONE, 3) {
        let at = vec2(0.0, 0.72) + turn.rotate(way) * vec2(0.55, 0.14);
        canvas.bordered(&radial(at, &[0.15, 0.07], 5), GOLD, 0.03, DARK);
    }
}
