//! Each medal has an emblem of its own, so that it is known without its name.

use crate::game::view::corridor::tokens::jewel;
use crate::game::view::ink::{DANGER, DARK, GOLD, IDLE, Tint};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{mirrored, points};
use crate::rules::Medal;
use bevy::prelude::*;

/// On a ribbon, or an empty ring.
pub(super) fn with_ribbon(canvas: &mut Canvas, medal: Medal, centre: Vec2, radius: f32, won: bool) {
    if !won {
        return canvas.ring(centre, 0.85 * radius, 0.16 * radius, IDLE);
    }
    canvas.placed(centre, radius, |canvas| {
        canvas.polygon(&mirrored(&[(0.3, 0.5), (0.85, 1.8)]), DANGER);
    });
    draw(canvas, medal, centre, radius);
}

pub(super) fn draw(canvas: &mut Canvas, medal: Medal, centre: Vec2, radius: f32) {
    canvas.placed(centre, radius, |canvas| {
        canvas.disc(Vec2::ZERO, 1.12, DARK);
        let gold = [GOLD.lit(0.3), GOLD.dim(0.1)];
        canvas.disc(Vec2::ZERO, 1.0, (gold[0], gold[1]));
        match medal {
            Medal::Par => {
                canvas.polygon(&points(&[(-0.3, -0.1), (0.7, 0.28), (-0.3, 0.68)]), DARK);
                canvas.line(vec2(-0.3, -0.72), vec2(-0.3, 0.68), 0.24, DARK);
            }
            Medal::Gems => canvas.posed(Vec2::ZERO, Vec2::splat(0.68), 0.0, |canvas| {
                canvas.polygon(&jewel(), DARK);
            }),
            Medal::Perfect => {
                canvas.ring(Vec2::ZERO, 0.62, 0.2, DARK);
                canvas.disc(Vec2::ZERO, 0.24, DARK);
            }
            // A shut eye.
            Medal::Unguided => {
                let middle = Vec2::Y * 0.55;
                canvas.arc(middle, 0.72, 0.2, (-2.7, -0.44), DARK);
                for way in [-2.25, -1.57, -0.89].map(Vec2::from_angle) {
                    canvas.line(middle + way * 0.72, middle + way * 1.15, 0.17, DARK);
                }
            }
        }
    });
}
