//! An enemy's acting, its shield, and the strikes that it has left.

use super::{Corridor, call, player};
use crate::game::view::cast::{Creature, Mood, shield};
use crate::game::view::ink::{DARK, IDLE, TEXT, Tint, legible};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::radial;
use crate::level::{Feature, Kind, Level, Pattern, Room};
use crate::rules::{Enemy, Happening};
use bevy::prelude::*;

/// Past this many phases, a bar stands in for their beads.
const MOST_BEADS: usize = 10;
const MOST_NOTCHES: usize = 32;

pub(super) fn draw_all(canvas: &mut Canvas, corridor: &Corridor, rooms: &[Room]) {
    let run = corridor.stage.run;
    let mut enemies: Vec<_> =
        rooms.iter().filter_map(|&room| Some((room, run.occupant(room)?.enemy()?))).collect();
    // The large go behind, so that they hide no neighbour.
    enemies.sort_by(|a, b| b.1.kind.size.total_cmp(&a.1.kind.size));
    for (room, enemy) in enemies {
        draw(canvas, corridor, room, enemy);
    }
}

/// Where it stands and its size, in rooms. A large one stands back, to leave the player's room
/// free, and is no larger than the space before the next enemy.
pub(super) fn stance(level: &Level, room: Room, kind: &Kind) -> (f64, f32) {
    let next = level
        .rooms
        .range(room + 1..=room + 2)
        .find(|(_, feature)| matches!(feature, Feature::Enemy(_)));
    let space = next.map_or(f32::INFINITY, |(next, _)| 0.6 + 0.7 * (next.0 - room.0) as f32);
    let size = player::SIZE * kind.size.min(space);
    (f64::from(room.0) + f64::from((0.55 * size - 0.3).max(0.0)), size)
}

fn draw(canvas: &mut Canvas, corridor: &Corridor, room: Room, enemy: &Enemy) {
    let (kind, acted, pulse) = (&*enemy.kind, corridor.acted(room), corridor.pulse);
    let pattern = acted.unwrap_or(Pattern::ALWAYS_SAFE);
    let (place, size) = stance(corridor.stage.run.level(), room, kind);
    let size = size.min(size.lerp(corridor.crowd.tallest, corridor.crowd.share));
    let cues = corridor.scale_of_cues(room);
    let (raised, warning) = (1.0 - pulse.safety(pattern), pulse.warning(pattern));
    let (creature, gloating) = (acting(corridor, canvas, room, enemy), gloating(corridor, room));
    player::shadow(canvas, corridor.view.floor(place), 0.55 * size * corridor.view.room);
    canvas.placed(corridor.foot(place), corridor.view.room, |canvas| {
        let colour = legible(kind.colour, false);
        if canvas.look.full && !corridor.is_rapid && acted.is_some() {
            canvas.glow(Vec2::Y * 0.55 * size, Vec2::splat(1.1 * size), colour.faded(0.1));
        }
        let mut head = 0.0;
        canvas.posed(Vec2::X * 0.04, Vec2::splat(size), 0.0, |canvas| {
            // Only a plain shape is known to keep high contrast, and not to flash at speed.
            let is_plain = canvas.look.high_contrast || corridor.is_rapid;
            let top = match &kind.picture {
                _ if acted.is_none() => creature.draw_unlit(canvas),
                Some(picture) if !is_plain => creature.draw_as(canvas, picture),
                _ => creature.draw(canvas),
            };
            call::note(canvas, corridor, enemy, top + 0.25);
            head = size * top;
        });
        if kind.phases.len() > 1 {
            let middle = vec2(0.04, head + 0.17 * cues);
            canvas.posed(middle, Vec2::splat(cues), 0.0, |canvas| beads(canvas, enemy, colour));
        }
        if pattern.next_unsafe(pulse.nearest).is_some() {
            let tall = 0.34 * cues + 0.24 * size;
            let up = vec2(-0.5 * size - 0.02 - 0.1 * gloating, 0.6 * tall);
            // It stirs before it rises, and droops before it falls.
            let lift = raised + (0.14 - 0.26 * raised) * warning * (1.0 - pulse.turn.abs());
            let at = vec2(-0.5 * size, 0.035).lerp(up, lift);
            canvas.posed(
                at,
                tall * vec2(0.2, 0.62).lerp(Vec2::ONE, lift),
                1.57 * (1.0 - lift),
                |canvas| {
                    shield(canvas, raised, corridor.is_rapid);
                },
            );
        }
    });
}

pub(super) fn acting(corridor: &Corridor, canvas: &Canvas, room: Room, enemy: &Enemy) -> Creature {
    let (kind, acted, pulse) = (&*enemy.kind, corridor.acted(room), corridor.pulse);
    let pattern = acted.unwrap_or(Pattern::ALWAYS_SAFE);
    let warning = pulse.warning(pattern);
    let struck = corridor.after(0.35, |what| what == Happening::Struck { room, killed: false });
    let is_faced = corridor.stage.run.player().room + 1 == room;
    let mood = match pattern.is_safe(pulse.nearest) {
        _ if struck > 0.0 => Mood::Hurt,
        _ if gloating(corridor, room) > 0.0 => Mood::Glad,
        _ if corridor.is_rapid || acted.is_none() => Mood::Fierce,
        true if warning > 0.6 => Mood::Fierce,
        true if is_faced => Mood::Worried,
        true => Mood::Calm,
        false if warning > 0.6 => Mood::Calm,
        false => Mood::Fierce,
    };
    let thump = match corridor.stage.running {
        true if corridor.is_rapid || !corridor.lively => 0.0,
        true => pulse.thump(),
        false => 0.3 + 0.3 * canvas.look.sway(2.4, 0.3 * (room.0 % 10) as f32),
    };
    let recoil = if corridor.is_rapid { 0.0 } else { struck };
    Creature {
        shape: kind.shape,
        colour: kind.colour,
        mood,
        stretch: (0.03 - 0.12 * thump - 0.15 * recoil) / kind.size.max(1.0),
        lean: 0.3 * recoil,
        seed: room.0.into(),
    }
}

fn gloating(corridor: &Corridor, room: Room) -> f32 {
    corridor.after(0.7, |what| {
        what == Happening::Bounced { room } || what == Happening::ChainBroken { room }
    })
}

/// One for each phase, hollow once it is struck. Those of a chain are linked.
pub(super) fn beads(canvas: &mut Canvas, enemy: &Enemy, colour: Srgba) {
    let count = enemy.kind.phases.len();
    let gap = if count > 4 { 0.15 } else { 0.2 };
    let half = Vec2::X * gap * (count.min(MOST_BEADS) - 1) as f32 / 2.0;
    let (first, last) = (-half, half);
    if enemy.kind.chain {
        canvas.stroke(&[first, last], 0.2, TEXT);
        canvas.stroke(&[first, last], 0.165, DARK);
        canvas.line(first, last, 0.03, TEXT);
    }
    if count > MOST_BEADS {
        let at = |phase: usize| first.lerp(last, phase as f32 / count as f32);
        canvas.stroke(&[first, last], 0.16, DARK);
        canvas.line(first, last, 0.1, IDLE.dim(0.65));
        canvas.line(at(enemy.phase), last, 0.1, colour.lit(0.25));
        for notch in (1..count).filter(|_| count <= MOST_NOTCHES).map(at) {
            canvas.line(notch - Vec2::Y * 0.06, notch + Vec2::Y * 0.06, 0.018, DARK);
        }
        return;
    }
    for phase in 0..count {
        let bead = radial(first + Vec2::X * gap * phase as f32, &[0.062], 4);
        match phase < enemy.phase {
            true => canvas.bordered(&bead, DARK, 0.008, IDLE),
            false => canvas.bordered(&bead, colour.lit(0.25), 0.016, DARK),
        }
    }
}
