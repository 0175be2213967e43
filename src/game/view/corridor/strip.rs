//! A pattern written out from left to right, with a line that sweeps it in time.

use super::Corridor;
use super::tokens::Token;
use crate::game::view::ink::{TEXT, Tint};
use crate::game::view::paint::Canvas;
use bevy::prelude::*;

/// Of a cell's width.
const TOKEN_RADIUS: f32 = 0.36;

/// Where strips go: under the floor from `rooms` ahead of the player, or along the simple view's
/// lane.
pub(super) fn space(canvas: &Canvas, corridor: &Corridor, rooms: f32) -> Rect {
    let (size, layout) = (canvas.look.size, corridor.layout);
    if canvas.look.focus.is_some() {
        let (left, half) = (layout.target.x + 1.6 * layout.marker, 0.3 * layout.room);
        let middle = layout.target.y - 0.1 * layout.room;
        return Rect::new(left, middle - half, size.x - 0.05 * layout.room, middle + 1.3 * half);
    }
    let left = (layout.player.x + rooms * layout.room).min(0.55 * size.x);
    let (top, margin) = (layout.player.y + 0.2 * layout.room, 0.06 * layout.room);
    Rect::new(left, top, size.x - margin, layout.lane_top() - margin)
}

/// `cells` begin at `left`, each `cell` pixels square, and repeat from step 0. In a hush nothing
/// sweeps them.
pub(super) fn draw(
    canvas: &mut Canvas,
    corridor: &Corridor,
    cells: &[Token],
    left: Vec2,
    cell: f32,
) {
    let centre = |place: f32| left + Vec2::X * (place + 0.5) * cell;
    if corridor.stage.guidance.keeps_time() {
        let now = corridor.pulse.nearest.0.rem_euclid(cells.len() as i64) as f32;
        let (at, half) = (centre(now + corridor.pulse.offset), Vec2::Y * 0.46 * cell);
        let width = if corridor.is_rapid { 0.05 } else { 0.09 } * cell;
        canvas.stroke(&[at - half, at + half], width.max(1.0), TEXT.dim(0.1));
    }
    for (place, token) in (0u8..).zip(cells) {
        let size = if *token == Token::Unsafe { 0.6 } else { 1.0 };
        token.draw(canvas, centre(place.into()), size * TOKEN_RADIUS * cell, 1.0);
    }
}
