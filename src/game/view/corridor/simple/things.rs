//! The next thing, as one bold shape in the focus colour. Each is drawn standing on the origin,
//! about 1 wide and 1 tall.

use crate::game::view::cast::shield;
use crate::game::view::corridor::tokens::{Token, jewel};
use crate::game::view::corridor::{Corridor, call, enemy, fixtures, gate, player, shrine};
use crate::game::view::dungeon::opening;
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{mirrored, points, radial};
use crate::level::{Pattern, Room};
use crate::rules::{Enemy, Occupant, Recital};
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Rooms from the player to a thing that they face.
const NEAREST: f32 = 1.25;
/// With more moves than this in a second, a thing is cut to its new place and does not glide.
const MOST_GLIDES: f32 = 1.5;

pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, focus: Srgba) {
    let (run, layout) = (corridor.stage.run, corridor.layout);
    let here = run.player().room;
    let scale = layout.room * player::SIZE * if corridor.is_rapid { 0.6 } else { 1.0 };
    let Some((room, occupant)) = next_thing(corridor) else { return };
    let glides = corridor.pulse.moves_a_second(corridor.stage) <= MOST_GLIDES;
    let place = if glides { corridor.journey.place(corridor.seconds) } else { here.0.into() };
    // However far off it is, it is in view, and each hop brings it nearer.
    let beyond = ((f64::from(room.0) - place) as f32 - 1.0).max(0.0);
    let near = layout.player.x + NEAREST * layout.room;
    let far = (canvas.look.size.x - 0.4 * layout.room).max(near);
    let foot = vec2(near.lerp(far, beyond / (beyond + 3.0)), layout.player.y);
    let is_safe = |pattern: Pattern| pattern.is_safe(corridor.pulse.nearest);
    canvas.placed(foot, scale, |canvas| match *occupant {
        Occupant::Enemy(ref it) => foe(canvas, corridor, (room, it), focus),
        _ if occupant.needs_reading() && corridor.acted(room).is_none() => {
            match occupant {
                Occupant::Gem { .. } => gem(canvas, false, focus),
                Occupant::Spring { .. } => spring(canvas, false, focus),
                _ => fixtures::tally_of_spikes(canvas, Recital::rung(run, room)),
            }
            let (above, flipped) = (vec2(-0.6, 1.0), vec2(1.0, -1.0));
            canvas.posed(above, flipped, 0.0, |it| Token::Hidden.paint(it, Vec2::ZERO, 0.2, focus));
        }
        Occupant::Trap(pattern) => spikes(canvas, 1.0 - corridor.pulse.safety(pattern), focus),
        Occupant::Gem { pattern, .. } => gem(canvas, is_safe(pattern), focus),
        Occupant::Spring { pattern, .. } => spring(canvas, is_safe(pattern), focus),
        Occupant::Sign => {}
        Occupant::Vault { .. } => bricks(canvas, focus),
        Occupant::Gate { .. } => bars(canvas, corridor, room, focus),
        Occupant::Shrine => shrine::plain_altar(canvas, focus),
        Occupant::Exit => exit(canvas, focus),
    });
}

/// A player who waits in a gate faces its bars.
fn next_thing<'a>(corridor: &Corridor<'a>) -> Option<(Room, &'a Occupant)> {
    let run = corridor.stage.run;
    let here = run.player().room;
    let mut ahead = run.occupied_from(here + u32::from(run.gate_opens(here).is_none()));
    let thing = ahead.find_map(|room| match run.occupant(room)? {
        Occupant::Sign | Occupant::Vault { is_shut: false } => None,
        Occupant::Gate { .. } if run.gate_opens(room).is_none() => None,
        occupant => Some((room, occupant)),
    });
    thing.filter(|_| run.tally().ending.is_none())
}

fn foe(canvas: &mut Canvas, corridor: &Corridor, (room, it): (Room, &Enemy), focus: Srgba) {
    let creature = enemy::acting(corridor, canvas, room, it);
    let Some(pattern) = corridor.acted(room) else {
        creature.draw_unlit(canvas);
        return;
    };
    let head = creature.draw(canvas);
    call::note(canvas, corridor, it, head - 0.1);
    if it.kind.phases.len() > 1 {
        let size = Vec2::splat(if it.kind.phases.len() > 4 { 0.8 } else { 1.6 });
        canvas.posed(Vec2::Y * (head + 0.14), size, 0.0, |canvas| enemy::beads(canvas, it, focus));
    }
    if !pattern.is_safe(corridor.pulse.nearest) {
        canvas.posed(vec2(-0.72, 0.48), Vec2::splat(0.85), 0.0, |canvas| shield(canvas, 1.0, true));
    }
}

fn spikes(canvas: &mut Canvas, raised: f32, colour: Srgba) {
    canvas.slab(Rect::new(-0.6, -0.02, 0.6, 0.08), 0.04, colour);
    for x in [-0.38, 0.0, 0.38] {
        let tip = (x, 0.17 + 0.75 * raised);
        canvas.polygon(&points(&[(x - 0.17, 0.05), (x + 0.17, 0.05), tip]), colour);
    }
}

fn gem(canvas: &mut Canvas, is_ripe: bool, colour: Srgba) {
    canvas.posed(Vec2::Y * 0.55, Vec2::splat(0.42), 0.0, |canvas| {
        canvas.bordered(&jewel(), if is_ripe { colour } else { Srgba::BLACK }, 0.16, colour)
    });
}

fn spring(canvas: &mut Canvas, is_ready: bool, colour: Srgba) {
    let top = if is_ready { 0.5 } else { 0.24 };
    let turn = |n: u8| vec2([-0.28, 0.28][usize::from(n % 2)], top * f32::from(n) / 4.0);
    (0..4).for_each(|n| canvas.stroke(&[turn(n), turn(n + 1)], 0.08, colour));
    canvas.slab(Rect::new(-0.5, top, 0.5, top + 0.14), 0.07, colour);
    if is_ready {
        canvas.posed(Vec2::Y * 0.95, vec2(1.0, -1.0), 0.0, |canvas| {
            Token::Spring.paint(canvas, Vec2::ZERO, 0.27, colour)
        });
    }
}

fn bricks(canvas: &mut Canvas, colour: Srgba) {
    let courses: [&[f32]; 2] = [&[-0.55, 0.0, 0.55], &[-0.55, -0.27, 0.27, 0.55]];
    for (course, joints) in (0u8..4).zip(courses.iter().cycle()) {
        let y = 0.28 * f32::from(course);
        for ends in joints.windows(2) {
            canvas.slab(Rect::new(ends[0] + 0.03, y, ends[1] - 0.03, y + 0.22), 0.04, colour);
        }
    }
}

/// A dial over them runs down while the player waits there.
fn bars(canvas: &mut Canvas, corridor: &Corridor, room: Room, colour: Srgba) {
    for x in [-0.42, -0.14, 0.14, 0.42] {
        canvas.posed(Vec2::X * x, Vec2::ONE, 0.0, |canvas| {
            canvas.polygon(&mirrored(&[(0.0, 0.0), (0.06, 0.14), (0.06, 1.0)]), colour)
        });
    }
    canvas.block(vec2(-0.54, 0.76), vec2(0.54, 0.86), colour);
    let waits = corridor.stage.run.player().room == room;
    if let Some((.., share)) = gate::time_left(corridor.stage).filter(|_| waits) {
        canvas.ring(Vec2::Y * 1.24, 0.24, 0.05, colour);
        canvas.arc(Vec2::Y * 1.24, 0.12, 0.22, (FRAC_PI_2, FRAC_PI_2 + TAU * share), colour);
    }
}

fn exit(canvas: &mut Canvas, colour: Srgba) {
    opening(canvas, Vec2::ZERO, vec2(0.95, 1.25), colour);
    canvas.polygon(&radial(Vec2::Y * 0.68, &[0.32, 0.15], 5), Srgba::BLACK);
}
