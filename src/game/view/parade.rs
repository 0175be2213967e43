//! The backdrop of the menus: the player hops through the cellar, with the dungeon in pursuit.

use super::cast::{Creature, Hero, Mood};
use super::dungeon::{self, Viewpoint};
use super::paint::Canvas;
use crate::level::{Colour, Shape};
use bevy::prelude::*;

const ROOMS_A_SECOND: f64 = 0.55;
const PURSUERS: [(Shape, [u8; 3], f32); 6] = [
    (Shape::Slime, [0x5c, 0xb8, 0xff], 0.5),
    (Shape::Bat, [0xc7, 0x9b, 0xff], 0.5),
    (Shape::Mushroom, [0xff, 0x8f, 0x7a], 0.52),
    (Shape::Ghost, [0xa8, 0xf0, 0xe0], 0.52),
    (Shape::Flame, [0xff, 0xa8, 0x3c], 0.52),
    (Shape::Crown, [0xff, 0xd7, 0x5e], 0.72),
];

/// Returns the lowest pixel that is above the characters.
pub fn draw(canvas: &mut Canvas) -> f32 {
    let look = canvas.look;
    if look.focus.is_some() {
        canvas.block(Vec2::ZERO, look.size, Srgba::BLACK);
        return look.size.y;
    }
    let room = (look.size.y / 5.5).min(look.size.x / 6.0);
    let camera = if look.lively { look.idle_seconds * ROOMS_A_SECOND } else { 0.0 };
    let view =
        Viewpoint { camera, origin: vec2(look.size.x / 2.0, look.size.y - 0.36 * room), room };
    dungeon::draw(canvas, &view);
    let hop = |place: usize| look.hop(1.6, 1.1, -0.13 * place as f32);
    let foot = |x: f32, place: usize| view.origin + vec2(x, -0.2 * hop(place)) * room;
    for (n, (shape, rgb, size)) in PURSUERS.into_iter().enumerate() {
        let creature = Creature {
            shape,
            colour: Colour(rgb),
            mood: if n % 3 == 2 { Mood::Fierce } else { Mood::Calm },
            stretch: 0.12 * hop(n + 1) - 0.04,
            lean: 0.0,

            seed: n as i64,
        };
        canvas.posed(
            foot(1.3 - 0.76 * n as f32, n + 1),
            Vec2::splat(-size * room),
            0.0,
            |canvas| {
                creature.draw(canvas);
            },
        );
    }
    let hero =
        Hero { stretch: 0.16 * hop(0) - 0.05, lean: 0.1 * hop(0), wind: hop(0), ..default() };
    canvas.placed(foot(2.45, 0), 0.56 * room, |canvas| hero.draw(canvas));
    view.origin.y - 1.1 * room
}
