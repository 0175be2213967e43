//! A room's coming pattern: a column of steps that rises to a socket under its floor.
//!
//! Neighbouring columns share their rows, so a way over a run of traps is a diagonal of discs.
//! Only the rooms of the next crossing have columns. The rest show just the step that is in force.

use super::Corridor;
use super::tokens::Token;
use crate::game::view::ink::Tint;
use crate::game::view::paint::Canvas;
use crate::level::Room;
use crate::rules::{ChainDeadline, Occupant};
use bevy::prelude::*;

/// Rooms below the floor.
const SOCKET: f32 = 0.39;
const SOCKET_RADIUS: f32 = 0.18;
const ROW: f32 = 0.215;
/// The first row is this much further, to clear the socket.
const CLEARANCE: f32 = 0.1;
/// The size of the one token under a room that can wait.
const FAR_SIZE: f32 = 0.62;

pub(super) fn draw_all(canvas: &mut Canvas, corridor: &Corridor, rooms: &[Room]) {
    let run = corridor.stage.run;
    let here = run.player().room;
    let patterned = rooms.iter().filter(|&&room| room >= here).filter_map(|&room| {
        Some((room, run.occupant(room).filter(|it| !it.demand().patterns().is_empty())?))
    });
    let mut rest = None;
    for (room, occupant) in patterned {
        let is_near =
            room == here || room <= *rest.get_or_insert_with(|| run.next_rest(Room(room.0 - 1)));
        draw(canvas, corridor, (room, occupant), is_near);
    }
}

fn draw(
    canvas: &mut Canvas,
    corridor: &Corridor,
    (room, occupant): (Room, &Occupant),
    is_near: bool,
) {
    let run = corridor.stage.run;
    let scale = corridor.view.room;
    let drop = (1.0 - corridor.entrance(0.3)) * canvas.look.size.y;
    let socket = corridor.view.floor(room.0.into()) + Vec2::Y * (SOCKET * scale + drop);
    let column = Column {
        socket,
        occupant,
        size: corridor.scale_of_cues(room).min(if corridor.is_rapid { 0.6 } else { 1.0 }),
    };
    let radius = 0.125 * column.size.min(if is_near { 1.0 } else { FAR_SIZE }) * scale;
    if corridor.stage.guidance.hides(run, room) && occupant.needs_reading() {
        return Token::Hidden.draw(canvas, socket, radius, 1.0);
    } else if occupant.call().is_some() {
        // It has a board of its own, and a column would be the answer.
        return;
    } else if !is_near || !corridor.pulse.is_shown {
        return column.token(corridor, 0).draw(canvas, socket, radius, 1.0);
    }
    let tones = canvas.look.tones;
    let length = (corridor.layout.forecast_depth - SOCKET) * scale;
    let track = (tones.plate, tones.plate.to(tones.shade, 0.7));
    canvas.block(socket - Vec2::X * 0.125 * scale, socket + vec2(0.125 * scale, length), track);

    // The phase after this one, so that a boss springs no surprise.
    if let Some(occupant) = &occupant.wounded() {
        Column { socket: socket + Vec2::X * 0.33 * scale, occupant, size: 0.6 * column.size }
            .draw(canvas, corridor);
    }
    let rim = column.token(corridor, 0).colour().dim(0.68);
    canvas.disc(socket, SOCKET_RADIUS * scale, rim);
    canvas.disc(socket, (SOCKET_RADIUS - 0.026) * scale, tones.shade);
    column.draw(canvas, corridor);

    // The opening that a chain must not miss.
    let due = run
        .get::<ChainDeadline>(room)
        .map(|phrase| (phrase.due.0 - corridor.pulse.nearest.0) as f32);
    if let Some(depth) =
        due.map(|due| depth(due - corridor.pulse.turn)).filter(|depth| depth * scale < length)
    {
        canvas.ring(
            socket + Vec2::Y * depth.max(0.0) * scale,
            0.14 * scale,
            0.03 * scale,
            tones.accent,
        );
    }
}

#[derive(Clone, Copy)]
struct Column<'a> {
    socket: Vec2,
    occupant: &'a Occupant,
    size: f32,
}

impl Column<'_> {
    fn token(&self, corridor: &Corridor, ahead: i64) -> Token {
        self.occupant.effect(corridor.pulse.nearest + ahead).into()
    }

    fn draw(&self, canvas: &mut Canvas, corridor: &Corridor) {
        let scale = corridor.view.room;
        let rows = ((corridor.layout.forecast_depth - SOCKET - CLEARANCE - 0.08) / ROW).floor();
        for ahead in -1..=rows as i64 + 1 {
            let row = ahead as f32 - corridor.pulse.turn;
            let opacity = (row + 1.0).min(rows + 1.0 - row).min(1.0);
            let radius = match row {
                ..0.0 => 0.125 * (1.0 + row),
                _ => 0.125.lerp(0.066, row.min(1.0)),
            };
            if opacity > 0.0 {
                let centre = self.socket + Vec2::Y * depth(row.max(0.0)) * scale;
                self.token(corridor, ahead).draw(
                    canvas,
                    centre,
                    radius * self.size * scale,
                    opacity,
                );
            }
        }
    }
}

/// Rooms from the socket down to a row.
fn depth(row: f32) -> f32 {
    ROW * row + CLEARANCE * row.min(1.0)
}
