//! A vault as the corridor shows it: a bricked-up doorway with a ladder to the chamber above.

use crate::game::view::dungeon::opening;
use crate::game::view::ink::{DANGER, DARK, GOLD, SAFE, SPRING, Tint};
use crate::game::view::paint::Canvas;
use bevy::prelude::*;

/// In rooms, about the middle of its floor.
pub(in crate::game::view::corridor) fn draw(canvas: &mut Canvas, is_shut: bool, is_rapid: bool) {
    let tones = canvas.look.tones;
    let rung = tones.stone.to(tones.light, 0.3);
    for x in [-0.14, 0.14] {
        canvas.block(vec2(x - 0.022, 1.3), vec2(x + 0.022, 6.0), rung);
    }
    for y in (0..22).map(|n| 1.5 + 0.2 * n as f32) {
        canvas.block(vec2(-0.14, y), vec2(0.14, y + 0.035), rung);
    }
    opening(canvas, Vec2::ZERO, vec2(1.04, 1.42), DARK);
    opening(canvas, Vec2::ZERO, vec2(0.98, 1.39), (tones.stone.to(tones.light, 0.35), tones.stone));
    opening(canvas, Vec2::ZERO, vec2(0.78, 1.27), DARK);
    if !is_shut {
        return;
    }
    for (course, colour) in [SPRING, SAFE, GOLD, DANGER].into_iter().cycle().take(6).enumerate() {
        let joints: &[f32] =
            if course % 2 == 0 { &[-0.36, 0.0, 0.36] } else { &[-0.36, -0.18, 0.18, 0.36] };
        let (y, colour) =
            (0.02 + 0.15 * course as f32, colour.dim(if is_rapid { 0.7 } else { 0.25 }));
        for ends in joints.windows(2) {
            let brick = Rect::new(ends[0] + 0.012, y, ends[1] - 0.012, y + 0.126);
            canvas.slab(brick, 0.025, (colour, colour.dim(0.2)));
        }
    }
    canvas.disc(vec2(0.0, 1.06), 0.085, (GOLD.lit(0.7), GOLD));
}
