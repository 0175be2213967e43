//! The backdrops of dark and hushed stretches. Each belongs to its rooms and scrolls with them,
//! and both are too dim to flash, so no press changes the whole window at once.

use super::Corridor;
use super::tokens::Token;
use crate::game::view::dungeon::SLAB;
use crate::game::view::ink::{DANGER, DARK, GOLD, IDLE, MIST, NIGHT, SPRING, TEXT, Tint};
use crate::game::view::motion::{arch, noise, smooth};
use crate::game::view::paint::Canvas;
use crate::level::{Room, Veil};
use crate::rules::Occupant;
use bevy::prelude::*;
use std::ops::RangeInclusive;

/// Rooms over which a backdrop fades in, before its first room and after its last.
const FRINGE: f32 = 0.7;
const FRINGE_BANDS: u8 = 14;
/// Rooms from one sign of a hush to the next.
const SIGN_SPACING: i64 = 5;

pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor) {
    let in_view = corridor.view.rooms(canvas.look.size.x, 2.0);
    // The dark comes first in a level's list, and covers a hush.
    for (veil, rooms) in corridor.stage.run.level().veils.iter().rev() {
        let first = i64::from(rooms.start().0).max(*in_view.start());
        let shown = first..=i64::from(rooms.end().0).min(*in_view.end());
        match veil {
            _ if shown.is_empty() || !corridor.stage.run.is_veiled(*veil, *rooms.start()) => {}
            Veil::Dark => dark(canvas, corridor, shown),
            Veil::Hush => hush(canvas, corridor, shown, rooms.start().0.into()),
        }
    }
}

/// From the top of the window down to `foot`.
fn backdrop(
    canvas: &mut Canvas,
    corridor: &Corridor,
    rooms: &RangeInclusive<i64>,
    foot: f32,
    (top, bottom): (Srgba, Srgba),
) {
    let view = corridor.view;
    let [left, right] = [*rooms.start() as f64 - 0.4, *rooms.end() as f64 + 0.4]
        .map(|room| view.floor(room).x.round());
    canvas.block(vec2(left, 0.0), vec2(right, foot), (top, bottom));
    for (edge, way) in [(left, -1.0), (right, 1.0)] {
        if canvas.look.high_contrast {
            // There is no scenery to hide, so a dotted line says where it begins.
            let dots = (0..(view.origin.y / view.room * 5.0) as u8).map(f32::from);
            for y in dots.map(|n| view.origin.y - 0.2 * n * view.room) {
                canvas.disc(vec2(edge + way * 0.1 * view.room, y), 0.02 * view.room, IDLE);
            }
            continue;
        }
        for band in 0..FRINGE_BANDS {
            let share = |band: u8| f32::from(band) / f32::from(FRINGE_BANDS);
            let x = |band| (edge + way * FRINGE * share(band) * view.room).round();
            // The eye sees light that is let through as more than its share.
            let opacity = 1.0 - share(band).powi(2);
            let paint = (top.faded(opacity), bottom.faded(opacity));
            canvas.block(vec2(x(band), 0.0), vec2(x(band + 1), foot), paint);
        }
    }
}

/// Black but for the player's lantern, whatever is still lit, and eyes that watch from above.
fn dark(canvas: &mut Canvas, corridor: &Corridor, rooms: RangeInclusive<i64>) {
    let (look, run, view) = (canvas.look, corridor.stage.run, corridor.view);
    let night = if look.high_contrast { Srgba::BLACK } else { NIGHT };
    backdrop(canvas, corridor, &rooms, corridor.layout.lane_top(), (night, night));
    let place = corridor.journey.place(corridor.seconds);
    let reach = if corridor.stage.guidance.is_dark { 1.7 } else { 4.0 };
    let outside = (*rooms.start() as f64 - place).max(place - *rooms.end() as f64) as f32;
    canvas.placed(view.floor(place), view.room, |canvas| {
        let light = GOLD.faded(0.06 * smooth(1.0 - outside));
        canvas.glow(Vec2::Y * 0.4, vec2(reach, 0.6 * reach + 0.5), light);
    });
    for room in rooms {
        let is_lit = run.occupant(Room(room as u32)).is_some_and(Occupant::needs_reading)
            && !corridor.stage.guidance.hides(run, Room(room as u32));
        let lantern = smooth(1.0 - (room as f64 - place).abs() as f32 / (reach + 0.5));
        let slab = look.tones.stone.to(night, 0.7 * (1.0 - if is_lit { 1.0 } else { lantern }));
        canvas.placed(view.floor(room as f64), view.room, |canvas| {
            canvas.slab(Rect::new(-0.482, -SLAB, 0.482, 0.0), 0.035, (slab, slab.dim(0.4)));
            if is_lit && !look.high_contrast {
                let beam = [vec2(-0.08, 3.2), vec2(0.08, 3.2), vec2(0.5, 0.0), vec2(-0.5, 0.0)];
                canvas.polygon(&beam, (GOLD.faded(0.0), GOLD.faded(0.035)));
            }
            if !look.high_contrast && noise(room, 21) < 0.6 {
                eyes(canvas, room);
            }
        });
    }
}

/// They open and shut in their own time, which is not the beat's.
fn eyes(canvas: &mut Canvas, room: i64) {
    let luck = |salt| noise(room, salt);
    let open = match canvas.look.lively {
        true => smooth(3.0 * arch(1.3 * canvas.look.cycle(5.0 + 3.0 * luck(22), luck(23)))),
        false => 1.0,
    };
    let (between, size) = (vec2(0.6 * luck(24) - 0.3, 1.5 + 1.4 * luck(25)), 0.6 + 0.6 * luck(26));
    for side in [-1.0, 1.0] {
        let centre = between + Vec2::X * side * 0.09 * size;
        canvas.posed(centre, Vec2::splat(size), 0.35 * side, |canvas| {
            canvas.oval(Vec2::ZERO, vec2(0.06, 0.03 * open), DANGER.dim(0.55));
            canvas.oval(Vec2::ZERO, vec2(0.012, 0.028 * open), DARK);
        });
    }
}

/// A still field of snow, under notes that are struck out, from its `first` room on.
fn hush(canvas: &mut Canvas, corridor: &Corridor, rooms: RangeInclusive<i64>, first: i64) {
    let (look, view) = (canvas.look, corridor.view);
    let sky = if look.high_contrast { (Srgba::BLACK, Srgba::BLACK) } else { (MIST.dim(0.6), MIST) };
    backdrop(canvas, corridor, &rooms, view.origin.y, sky);
    let ceiling = view.origin.y / view.room;
    for room in rooms {
        canvas.placed(view.floor(room as f64), view.room, |canvas| {
            if (room - first) % SIGN_SPACING == 0 {
                let (at, ink) = (Vec2::Y * 2.0, SPRING.dim(0.62));
                canvas.posed(at, vec2(1.0, -1.0), 0.0, |canvas| {
                    Token::Note.paint(canvas, Vec2::ZERO, 0.26, ink)
                });
                canvas.ring(at, 0.44, 0.05, ink);
                canvas.line(at + vec2(-0.31, 0.31), at + vec2(0.31, -0.31), 0.05, ink);
            }
            if look.high_contrast {
                return;
            }
            canvas.slab(Rect::new(-0.5, -0.05, 0.5, 0.02), 0.035, SPRING.lit(0.6).dim(0.35));
            for flake in 0..9 {
                let luck = |salt| noise(9 * room + flake, salt);
                let fallen = look.cycle(14.0 + 9.0 * luck(31), luck(32));
                let x = luck(33) - 0.5 + 0.08 * look.sway(5.0 + luck(34), luck(35));
                let (at, ink) =
                    (vec2(x, ceiling.lerp(0.9, fallen)), TEXT.faded(0.4 * arch(fallen)));
                canvas.disc(at, 0.01 + 0.016 * luck(36), ink);
            }
        });
    }
}
