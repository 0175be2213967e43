//! Traps, gems, springs, signs and the exit, each drawn in rooms about the middle of its floor.

use super::tokens::{Token, jewel};
use super::{Corridor, gate, shrine, vault};
use crate::game::view::dungeon::opening;
use crate::game::view::ink::{DANGER, DARK, GOLD, IDLE, SPRING, TEXT, Tint, hex};
use crate::game::view::motion::{arch, noise};
use crate::game::view::paint::outline::{mirrored, points, radial, rounded};
use crate::game::view::paint::{Canvas, Face, Style};
use crate::level::{Pattern, Room};
use crate::rules::{Happening, Occupant, Recital};
use crate::text::text;
use bevy::prelude::*;

const WOOD: Srgba = hex(0xd9a566);

pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, room: Room) {
    let run = corridor.stage.run;
    let Some(occupant) = run.occupant(room) else { return };
    let acted = corridor.acted(room);
    let ready = acted.map_or(0.0, |pattern| corridor.pulse.safety(pattern));
    if let Occupant::Spring { to, .. } = *occupant
        && room > run.player().room
    {
        flight(canvas, corridor, room, ready, to);
    }
    let scale = corridor.view.room * corridor.scale_of_cues(room);
    canvas.placed(corridor.foot(room.0.into()), scale, |canvas| match *occupant {
        Occupant::Trap(_) if acted.is_none() => {
            let rung = Recital::rung(run, room);
            canvas.posed(Vec2::ZERO, vec2(0.85, 0.45), 0.0, |it| tally_of_spikes(it, rung));
        }
        Occupant::Trap(pattern) => trap(canvas, corridor, room, pattern),
        Occupant::Gem { .. } => gem(canvas, corridor, room, ready),
        Occupant::Spring { .. } => spring(canvas, ready),
        Occupant::Sign => sign(canvas),
        Occupant::Vault { is_shut } => vault::door(canvas, is_shut, corridor.is_rapid),
        Occupant::Gate { .. } => gate::draw(canvas, corridor, room),
        Occupant::Shrine => shrine::altar(canvas, corridor, room),
        Occupant::Exit => exit(canvas),
        // They go in front of every fixture.
        Occupant::Enemy(_) => {}
    });
}

/// Spikes, whose tips show before they rise.
fn trap(canvas: &mut Canvas, corridor: &Corridor, room: Room, pattern: Pattern) {
    let fired = corridor.after(0.3, |what| what == Happening::Trapped { room });
    let raised = (1.0 - corridor.pulse.safety(pattern)).max(fired);
    let height = 0.05 + (0.4 * raised).max(0.09 * corridor.pulse.warning(pattern)) + 0.1 * fired;
    let colour = IDLE.to(DANGER, raised);
    for (x, share) in [(-0.3, 0.8), (0.3, 0.8), (-0.1, 1.0), (0.1, 1.0)] {
        let half = 0.04 + 0.05 * raised;
        let spike = points(&[(x - half, 0.0), (x + half, 0.0), (x, height * share)]);
        match corridor.is_rapid {
            true => canvas.bordered(&spike, DARK, 0.012, colour),
            false => canvas.bordered(&spike, (colour.lit(0.8 * raised), colour), 0.02, DARK),
        }
    }
    canvas.slab(Rect::new(-0.47, -0.13, 0.47, 0.012), 0.03, DARK);
    for n in 0..6 {
        let x = 0.145 * n as f32 - 0.43;
        let stripe = points(&[(x, -0.1), (x + 0.07, -0.1), (x + 0.13, -0.02), (x + 0.06, -0.02)]);
        canvas.polygon(&stripe, DANGER.dim(if corridor.is_rapid { 0.65 } else { 0.1 }));
    }
}

/// A trap that does not show its step, about 1 wide and 1 tall. It has a spike more for each
/// `rung`, as its note is a step higher.
pub(super) fn tally_of_spikes(canvas: &mut Canvas, rung: u8) {
    let (colour, width) = (canvas.look.focus.unwrap_or(DANGER), 1.0 / f32::from(rung + 2));
    for spike in 0..rung + 2 {
        let left = f32::from(spike) * width - 0.5;
        let outline =
            points(&[(left + 0.04, 0.1), (left + width - 0.04, 0.1), (left + width / 2.0, 0.75)]);
        canvas.bordered(&outline, DARK, 0.04, colour);
    }
    canvas.line(vec2(-0.55, 0.04), vec2(0.55, 0.04), 0.1, colour);
}

/// Solid while it can be taken, and an outline while it cannot.
fn gem(canvas: &mut Canvas, corridor: &Corridor, room: Room, ripe: f32) {
    let look = canvas.look;
    let centre = vec2(0.0, 0.45 + 0.035 * look.sway(2.0, noise(room.0.into(), 1)));
    let size = if corridor.is_rapid { 0.13 } else { 0.17 + 0.05 * ripe };
    canvas.glow(centre, Vec2::splat(2.6 * size), GOLD.faded(0.16 * ripe));
    canvas.posed(centre, Vec2::splat(size), 0.0, |canvas| {
        canvas.bordered(
            &jewel(),
            look.tones.shade.to(GOLD.dim(0.08), ripe),
            0.11,
            IDLE.to(DARK, ripe),
        );
        canvas.polygon(&mirrored(&[(0.0, -1.0), (0.45, 0.3)]), GOLD.lit(0.3).faded(ripe));
        canvas.polygon(&mirrored(&[(1.05, 0.3), (0.55, 0.85)]), GOLD.lit(0.6).faded(ripe));
        let glint = 0.45 + 0.15 * look.sway(1.1, 0.0);
        canvas.polygon(&radial(vec2(0.7, 0.8), &[glint, 0.12], 4), TEXT.faded(ripe));
    });
}

/// It stands tall while it would throw the player.
fn spring(canvas: &mut Canvas, ready: f32) {
    let (top, colour) = (0.17 + 0.2 * ready, IDLE.to(SPRING, ready));
    let coil: Vec<_> =
        (0..5).map(|n| vec2(if n % 2 == 0 { -0.15 } else { 0.15 }, top * n as f32 / 4.0)).collect();
    for (width, colour) in [(0.075, DARK), (0.03, IDLE)] {
        coil.windows(2).for_each(|turn| canvas.line(turn[0], turn[1], width, colour));
    }
    let pad = rounded(&mirrored(&[(0.3, top - 0.02), (0.28, top + 0.075)]), 0.04);
    canvas.bordered(&pad, (colour.lit(0.3), colour), 0.024, DARK);
    canvas.posed(vec2(0.0, top + 0.26), vec2(1.0, -1.0), 0.0, |canvas| {
        Token::Spring.draw(canvas, Vec2::ZERO, 0.11, ready)
    });
}

/// A dotted arc to where a spring lands, or the rooms to there if that is out of view.
fn flight(canvas: &mut Canvas, corridor: &Corridor, room: Room, ready: f32, landing: Room) {
    let (look, scale) = (canvas.look, corridor.view.room);
    let (from, to) = (corridor.foot(room.0.into()), corridor.foot(landing.0.into()));
    let rooms = landing.0 - room.0;
    let colour = SPRING.faded(0.45 + 0.55 * ready);
    let dots = 4 * rooms + 6;
    let shown = (0..dots).map(|dot| (dot as f32 + look.cycle(0.7, 0.0)) / dots as f32);
    let rise = |t: f32| (0.7 * (1.0 - t) + 1.45 * arch(t)) * scale;
    for at in
        shown.map(|t| from.lerp(to, t) - Vec2::Y * rise(t)).take_while(|at| at.x < look.size.x)
    {
        canvas.disc(at, 0.022 * scale, colour);
    }
    canvas.placed(to, scale, |canvas| {
        canvas.slab(Rect::new(-0.3, -0.07, 0.3, 0.015), 0.03, SPRING);
        canvas.polygon(&points(&[(-0.1, 0.22), (0.1, 0.22), (0.0, 0.08)]), SPRING);
    });
    if to.x > look.size.x {
        let style = Style::new(Face::Bold, look.small(), look.size.x);
        canvas.text(
            &text!("room-spring-leap", rooms = rooms),
            style,
            from - Vec2::Y * scale,
            vec2(1.0, 1.0),
            SPRING,
        );
    }
}

fn sign(canvas: &mut Canvas) {
    canvas.bordered(&mirrored(&[(0.035, 0.0), (0.035, 0.7)]), WOOD.dim(0.45), 0.018, DARK);
    canvas.posed(vec2(0.0, 0.82), Vec2::ONE, 0.05, |canvas| {
        let board =
            points(&[(-0.26, -0.15), (0.19, -0.15), (0.31, 0.0), (0.19, 0.15), (-0.26, 0.15)]);
        canvas.bordered(&rounded(&board, 0.03), (WOOD, WOOD.dim(0.2)), 0.024, DARK);
        for (y, end) in [(0.05, 0.15), (-0.05, 0.05)] {
            canvas.stroke(&[vec2(-0.17, y), vec2(end, y)], 0.035, WOOD.dim(0.65));
        }
    });
}

fn exit(canvas: &mut Canvas) {
    let tones = canvas.look.tones;
    canvas.glow(vec2(0.0, 0.6), Vec2::splat(1.3), tones.accent.faded(0.2));
    opening(canvas, Vec2::ZERO, vec2(1.12, 1.42), DARK);
    opening(
        canvas,
        Vec2::ZERO,
        vec2(1.06, 1.39),
        (tones.stone.to(tones.accent, 0.45), tones.stone.to(tones.accent, 0.2)),
    );
    opening(canvas, Vec2::ZERO, vec2(0.82, 1.26), DARK);
    opening(canvas, Vec2::ZERO, vec2(0.76, 1.23), (tones.accent.lit(0.7), tones.accent.dim(0.1)));
    for stair in 0..5 {
        let (y, half) = (0.11 * stair as f32, 0.38 - 0.045 * stair as f32);
        canvas.block(
            vec2(-half, y),
            vec2(half, y + 0.085),
            tones.accent.dim(0.62 - 0.1 * stair as f32),
        );
    }
    canvas.bordered(&radial(vec2(0.0, 1.36), &[0.14, 0.065], 5), GOLD, 0.024, DARK);
}
