//! A gate: a portcullis between two towers, the dial that counts down to its bar, and the wings
//! that bring a late player to it.

use super::Corridor;
use crate::beat::Step;
use crate::game::scene::Stage;
use crate::game::view::dungeon::opening;
use crate::game::view::ink::{DARK, GOLD, IDLE, SPRING, TEXT, Tint};
use crate::game::view::motion::{ease_out, smooth};
use crate::game::view::paint::outline::{mirrored, points, rounded};
use crate::game::view::paint::{Canvas, Face, Style};
use crate::level::Room;
use crate::rules::{Happening, Move, Run};
use crate::text::text;
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

/// The doorway, in rooms.
const DOORWAY: Vec2 = vec2(0.8, 1.25);
/// Rooms from the floor to the middle of the dial, clear of the words over the player's head.
const DIAL_HEIGHT: f32 = 1.86;
const RISE_SECONDS: f32 = 0.35;
const WING_SECONDS: f32 = 0.8;
/// From here on the dial is gold and thick.
const SOON_SECONDS: f64 = 3.0;

/// In rooms, about the middle of its floor.
pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, room: Room) {
    let tones = canvas.look.tones;
    let stone = (tones.stone.to(tones.light, 0.3), tones.stone);
    let opened = corridor.events().find(|&(_, what)| what == Happening::GateOpened { room });
    let raised = match opened {
        _ if corridor.stage.run.gate_opens(room).is_some() => 0.0,
        Some((age, _)) if corridor.lively => ease_out(age / RISE_SECONDS),
        _ => 1.0,
    };
    let wall = mirrored(&[(0.5, 0.0), (0.5, 1.5), (0.0, 1.66)]);
    canvas.bordered(&wall, (stone.0.dim(0.25), stone.1.dim(0.25)), 0.024, DARK);
    opening(canvas, Vec2::ZERO, DOORWAY + vec2(0.16, 0.08), stone);
    opening(canvas, Vec2::ZERO, DOORWAY, (DARK, DARK.to(SPRING, 0.22 * raised)));
    portcullis(
        canvas,
        raised,
        if corridor.is_rapid { IDLE.dim(0.5) } else { IDLE.to(SPRING, 0.4) },
    );
    for side in [-1.0, 1.0] {
        canvas.posed(Vec2::X * 0.52 * side, Vec2::ONE, 0.0, |canvas| {
            canvas.bordered(&mirrored(&[(0.095, 0.0), (0.075, 1.5)]), stone, 0.02, DARK);
            for y in [0.0, 0.72, 1.46] {
                canvas.slab(Rect::new(-0.115, y, 0.115, y + 0.07), 0.02, stone.0);
            }
            let lamp = mirrored(&[(0.0, 1.52), (0.075, 1.64), (0.0, 1.82)]);
            canvas.glow(Vec2::Y * 1.65, Vec2::splat(0.3), SPRING.faded(0.2 * raised));
            canvas.bordered(&lamp, tones.shade.to(SPRING, 0.25 + 0.75 * raised), 0.018, DARK);
        });
    }
}

/// It draws up into the head of the doorway, where its teeth still show.
fn portcullis(canvas: &mut Canvas, raised: f32, iron: Srgba) {
    let (half, foot) = (DOORWAY.x / 2.0, 0.98 * raised);
    let spring = DOORWAY.y - half;
    let across = |along: f32| (half * half - along * along).max(0.0).sqrt();
    for y in [0.26, 0.58, 0.9].map(|y| y + foot).into_iter().filter(|&y| y < DOORWAY.y - 0.05) {
        let reach = across((y - spring).max(0.0));
        canvas.block(vec2(-reach, y - 0.018), vec2(reach, y + 0.018), iron.dim(0.35));
    }
    for x in [-0.3, -0.15, 0.0, 0.15, 0.3] {
        let (top, tooth) = (spring + across(x), foot + 0.11);
        canvas.block(vec2(x - 0.018, tooth.min(top)), vec2(x + 0.018, top), iron);
        canvas.polygon(&points(&[(x - 0.04, tooth), (x, foot), (x + 0.04, tooth)]), iron);
    }
}

/// The seconds until the next gate opens, over the gate or else at the window's edge.
pub(super) fn dial(canvas: &mut Canvas, corridor: &Corridor) {
    let (stage, look) = (corridor.stage, canvas.look);
    let Some((room, left, share)) = time_left(stage) else { return };
    let (words, style) = (
        text!("gate-seconds", seconds = left.ceil()),
        Style::new(Face::Bold, look.small(), look.size.x),
    );
    let radius =
        (0.22 * corridor.view.room).max(0.62 * canvas.text_size(&words, style).max_element());
    let over_gate = corridor.foot(room.0.into()) - Vec2::Y * DIAL_HEIGHT * corridor.view.room;
    let centre = vec2(over_gate.x.min(look.size.x - 1.9 * radius), over_gate.y);
    // Nothing comes of the time running out for one who is untimed and still far off.
    if centre.x < over_gate.x && stage.run.is_untimed() {
        return;
    }
    let (colour, width) = if left < SOON_SECONDS { (GOLD, 0.3) } else { (SPRING, 0.17) };
    if centre.x < over_gate.x {
        let pointer = points(&[(1.0, -0.5), (1.7, 0.0), (1.0, 0.5)]);
        canvas.placed(centre, radius, |canvas| canvas.bordered(&pointer, colour, 0.08, DARK));
    }
    canvas.disc(centre, 1.24 * radius, DARK);
    canvas.disc(centre, 1.16 * radius, look.tones.shade);
    canvas.ring(centre, radius, 0.06 * radius, IDLE.dim(0.5));
    let turn = TAU * share;
    canvas.arc(centre, radius, width * radius, (-FRAC_PI_2 - turn, -FRAC_PI_2), colour);
    canvas.text(&words, style, centre, Vec2::splat(0.5), TEXT);
}

/// The next gate, the seconds until it opens, and their share of its stretch.
pub(super) fn time_left(stage: &Stage) -> Option<(Room, f64, f32)> {
    let ((room, opens), grid) = (stage.run.next_gate()?, stage.run.grid());
    let left = (grid.sample_of(opens) - stage.time).seconds().max(0.0);
    let whole = (grid.sample_of(opens) - grid.sample_of(stretch_begins(stage.run, room))).seconds();
    Some((room, left, (left / whole.max(left).max(1e-3)) as f32))
}

/// The step on which the gate before this one opened.
fn stretch_begins(run: &Run, gate: Room) -> Step {
    let before = run.gates(..gate).next_back().map(|(_, downbeat)| downbeat);
    run.grid().step_from_beat(before.unwrap_or_else(|| run.grid().bars().downbeat(1)))
}

/// About the player's middle, in their sizes. They beat once, and fold as the player lands.
pub(super) fn wings(canvas: &mut Canvas, corridor: &Corridor) {
    let flown = corridor.journey.legs(corridor.seconds).find(|leg| leg.how == Move::Flown);
    let Some(life) = flown.map(|leg| leg.age / WING_SECONDS).filter(|&life| life < 1.0) else {
        return;
    };
    let (spread, beat) = match corridor.lively {
        true => (smooth(8.0 * life) * smooth(4.0 * (1.0 - life)), 0.45 * (TAU * life).cos()),
        false => (1.0, 0.2),
    };
    let feather = rounded(&points(&[(0.0, -0.1), (0.7, -0.14), (1.0, 0.08), (0.1, 0.14)]), 0.1);
    for side in [-1.0, 1.0] {
        canvas.posed(vec2(0.3 * side, 0.05), vec2(side, 1.0), 0.0, |canvas| {
            for (turn, length) in [(-0.35, 0.65), (0.05, 0.85), (0.45, 1.05)] {
                let size = Vec2::splat((length * spread).max(0.01));
                canvas.posed(Vec2::ZERO, size, turn + beat, |canvas| {
                    canvas.bordered(&feather, (TEXT, SPRING), 0.035, DARK)
                });
            }
        });
    }
}
