//! What the band plays. Each is drawn in front of a player who stands on the origin and is about
//! 1 tall, low enough to leave their eyes in view.

use crate::game::view::ink::{DARK, GOLD, IDLE, TEXT, Tint, hex};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{around, points};
use bevy::prelude::*;

const OUTLINE: f32 = 0.03;
const LACQUER: Srgba = hex(0xd8344a);
const WOOD: Srgba = hex(0xe0b070);

#[derive(Clone, Copy, PartialEq)]
pub enum Instrument {
    Drum,
    Guitar,
    Keys,
    Trumpet,
    Maracas,
    Microphone,
}

impl Instrument {
    /// In the order in which they join.
    pub const BAND: [Self; 6] =
        [Self::Microphone, Self::Drum, Self::Guitar, Self::Keys, Self::Trumpet, Self::Maracas];

    /// `stroke` swings from −1 to 1 as it is played. The hands are of the colour `skin`.
    pub fn draw(self, canvas: &mut Canvas, stroke: f32, skin: Srgba) {
        let hands = match self {
            Self::Drum => drum(canvas, stroke),
            Self::Guitar => guitar(canvas, stroke),
            Self::Keys => keys(canvas, stroke),
            Self::Trumpet => trumpet(canvas, stroke),
            Self::Maracas => maracas(canvas, stroke),
            Self::Microphone => microphone(canvas, stroke),
        };
        hands.into_iter().for_each(|hand| ball(canvas, hand, Vec2::splat(0.075), skin));
    }
}

fn ball(canvas: &mut Canvas, centre: Vec2, radii: Vec2, colour: Srgba) {
    canvas.oval(centre, radii + OUTLINE, DARK);
    canvas.oval(centre, radii, (colour.lit(0.2), colour));
}

fn rod(canvas: &mut Canvas, ends: [Vec2; 2], width: f32, colour: Srgba) {
    canvas.stroke(&ends, width + 2.0 * OUTLINE, DARK);
    canvas.stroke(&ends, width, colour);
}

fn case(canvas: &mut Canvas, area: Rect, colour: Srgba) {
    canvas.slab(area.inflate(OUTLINE), 0.06, DARK);
    canvas.slab(area, 0.04, (colour, colour.dim(0.25)));
}

fn drum(canvas: &mut Canvas, stroke: f32) -> [Vec2; 2] {
    case(canvas, Rect::new(-0.4, -0.1, 0.4, 0.2), LACQUER);
    for cord in 0..6u8 {
        let [from, to] = [cord, cord + 1]
            .map(|n| vec2(0.12 * f32::from(n) - 0.36, [-0.07, 0.14][usize::from(n % 2)]));
        canvas.line(from, to, 0.025, GOLD);
    }
    ball(canvas, vec2(0.0, 0.2), vec2(0.4, 0.07), TEXT);
    [-1.0, 1.0].map(|side: f32| {
        let raised = (side * stroke).max(0.0);
        let hand = vec2(0.6 * side, 0.34 + 0.14 * raised);
        let tip = hand + 0.4 * Vec2::from_angle(1.7 * raised - 0.25) * vec2(-side, 1.0);
        rod(canvas, [hand, tip], 0.04, WOOD);
        hand
    })
}

fn guitar(canvas: &mut Canvas, stroke: f32) -> [Vec2; 2] {
    let (bridge, turn) = (vec2(-0.22, 0.1), 0.24 + 0.05 * stroke);
    canvas.posed(bridge, Vec2::ONE, turn, |canvas| {
        rod(canvas, [Vec2::ZERO, Vec2::X * 0.9], 0.07, WOOD);
        case(canvas, Rect::new(0.86, -0.06, 1.04, 0.07), LACQUER);
        for (grow, colour) in [(OUTLINE, DARK), (0.0, LACQUER)] {
            canvas.oval(vec2(-0.08, 0.0), vec2(0.2, 0.21) + grow, colour);
            for side in [-1.0, 1.0] {
                let horn = [vec2(0.02, 0.06 * side), vec2(0.3, 0.13 * side)];
                canvas.taper(&horn, (0.22 + 2.0 * grow, 0.06 + 2.0 * grow), colour);
            }
        }
        canvas.oval(vec2(0.02, -0.02), vec2(0.15, 0.1), TEXT);
        for y in [-0.018, 0.018] {
            canvas.line(vec2(-0.14, y), vec2(0.86, y), 0.01, DARK);
        }
    });
    let fret = bridge + Vec2::from_angle(turn) * (0.68 + 0.07 * stroke);
    [bridge + vec2(-0.04, 0.07 + 0.09 * stroke), fret - Vec2::Y * 0.04]
}

fn keys(canvas: &mut Canvas, stroke: f32) -> [Vec2; 2] {
    for side in [-1.0, 1.0] {
        rod(canvas, [vec2(0.3 * side, -0.1), vec2(-0.3 * side, 0.1)], 0.035, IDLE);
    }
    case(canvas, Rect::new(-0.62, 0.03, 0.62, 0.27), hex(0x5a48b8));
    canvas.slab(Rect::new(-0.55, 0.06, 0.55, 0.22), 0.01, TEXT);
    for key in 1..10u8 {
        let x = 0.11 * f32::from(key) - 0.55;
        canvas.line(vec2(x, 0.06), vec2(x, 0.22), 0.012, DARK);
        if ![3, 7].contains(&key) {
            canvas.line(vec2(x, 0.13), vec2(x, 0.225), 0.055, DARK);
        }
    }
    [-1.0, 1.0]
        .map(|side: f32| vec2(0.38 * side + 0.06 * stroke, 0.26 + 0.12 * (side * stroke).max(0.0)))
}

fn trumpet(canvas: &mut Canvas, stroke: f32) -> [Vec2; 2] {
    let (lips, turn) = (vec2(-0.02, 0.24), 0.12 + 0.14 * stroke);
    canvas.posed(lips, Vec2::ONE, turn, |canvas| {
        let mut crook = Vec::from_iter(around(vec2(0.32, -0.07), vec2(0.19, 0.08), 12));
        crook.push(crook[0]);
        canvas.stroke(&crook, 0.04 + 2.0 * OUTLINE, DARK);
        canvas.stroke(&crook, 0.04, GOLD.dim(0.15));
        rod(canvas, [Vec2::ZERO, Vec2::X * 0.62], 0.055, GOLD);
        let bell = points(&[(0.56, -0.03), (0.8, -0.17), (0.8, 0.17), (0.56, 0.03)]);
        canvas.bordered(&bell, (GOLD.lit(0.4), GOLD), OUTLINE, DARK);
        ball(canvas, Vec2::X * 0.81, vec2(0.04, 0.17), GOLD.dim(0.3));
    });
    [vec2(0.36, 0.08), vec2(0.22, -0.14)].map(|along| lips + Vec2::from_angle(turn).rotate(along))
}

fn maracas(canvas: &mut Canvas, stroke: f32) -> [Vec2; 2] {
    [(-1.0, LACQUER), (1.0, hex(0x38b6a4))].map(|(side, colour): (f32, _)| {
        let hand = vec2(0.55 * side, 0.28 + 0.08 * side * stroke);
        canvas.posed(hand, Vec2::ONE, -0.3 * side - 0.3 * stroke, |canvas| {
            rod(canvas, [-Vec2::Y * 0.1, Vec2::Y * 0.2], 0.045, WOOD);
            ball(canvas, Vec2::Y * 0.3, vec2(0.125, 0.15), colour);
            canvas.line(vec2(-0.122, 0.3), vec2(0.122, 0.3), 0.06, GOLD);
        });
        hand
    })
}

fn microphone(canvas: &mut Canvas, stroke: f32) -> [Vec2; 2] {
    let (grip, head) = (vec2(0.56, 0.2), vec2(0.42, 0.38));
    rod(canvas, [grip + 0.5 * (grip - head), head], 0.07, IDLE.dim(0.45));
    ball(canvas, head, Vec2::splat(0.1), IDLE.lit(0.4));
    for way in [vec2(0.07, 0.07), vec2(0.07, -0.07)] {
        canvas.line(head - way, head + way, 0.015, IDLE.dim(0.4));
    }
    [grip, vec2(-0.6, 0.5 + 0.16 * stroke)]
}
