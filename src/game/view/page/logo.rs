//! The game's name, in letters of its own that hop in turn.

use crate::game::scene::KNOCK;
use crate::game::view::ink::{DARK, HERO, Tint};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::{points, sweep};
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

/// In heights of a letter, as are the others.
const PEN: f32 = 0.27;
const SPACE: f32 = 0.33;
const WIDTH: f32 = 9.4;

/// Draws at the top of `area`, and returns the height used.
pub(super) fn draw(canvas: &mut Canvas, area: Rect) -> f32 {
    let look = canvas.look;
    let size = (area.width() / (WIDTH + 0.6)).min(area.height() * 0.125);
    let letters = "BEATCRAWL".chars().map(letter).collect::<Vec<_>>();
    let width: f32 = letters.iter().map(|(width, _)| width + SPACE).sum::<f32>() - SPACE;
    let origin = vec2(area.center().x - width * size / 2.0, area.min.y + 1.5 * size);
    for layer in 0..3 {
        let mut x = 0.0;
        for (n, (width, strokes)) in letters.iter().enumerate() {
            let colour = if n < 4 { look.tones.accent } else { HERO };
            let hop = look.hop(7.0, 3.3, -0.04 * n as f32);
            let (drop, pen, colour) =
                [(0.05, PEN + 0.22, DARK), (0.1, PEN, colour.dim(0.5)), (0.0, PEN, colour)][layer];
            canvas.placed(origin + vec2(x, drop - 0.16 * hop) * size, size, |canvas| {
                strokes.iter().for_each(|stroke| canvas.stroke(stroke, pen, colour));
            });
            x += width + SPACE;
        }
    }
    knock(canvas, vec2(area.center().x, origin.y + 0.36 * size), 0.2 * size);
    2.05 * size
}

/// The way into the secret: a stud for each knock, spaced as they are in time.
fn knock(canvas: &mut Canvas, middle: Vec2, note: f32) {
    let (look, length) = (canvas.look, f32::from(KNOCK[KNOCK.len() - 1]));
    for at in KNOCK.map(f32::from) {
        let place = middle + Vec2::X * note * (at - length / 2.0);
        canvas.disc(place, 0.36 * note, DARK);
        canvas.disc(place, 0.24 * note, look.tones.accent);
    }
}

/// Its width and its strokes.
fn letter(letter: char) -> (f32, Vec<Vec<Vec2>>) {
    let lines =
        |corners: &[(f32, f32)]| points(corners).windows(2).map(<[_]>::to_vec).collect::<Vec<_>>();
    let bowl = |foot: f32, top: f32, reach: f32| {
        let radius = (top - foot) / 2.0;
        let curve = sweep(
            vec2(reach - radius, foot + radius),
            Vec2::splat(radius),
            FRAC_PI_2,
            -FRAC_PI_2,
            9,
        );
        vec![[vec2(0.0, top)].into_iter().chain(curve).chain([vec2(0.0, foot)]).collect()]
    };
    let stem = || lines(&[(0.0, 0.0), (0.0, 1.0)]);
    match letter {
        'B' => (0.62, [stem(), bowl(0.52, 1.0, 0.55), bowl(0.0, 0.52, 0.62)].concat()),
        'E' => (
            0.52,
            [
                lines(&[(0.52, 1.0), (0.0, 1.0), (0.0, 0.0), (0.52, 0.0)]),
                lines(&[(0.0, 0.51), (0.4, 0.51)]),
            ]
            .concat(),
        ),
        'A' => (
            0.76,
            [lines(&[(0.0, 0.0), (0.38, 1.0), (0.76, 0.0)]), lines(&[(0.12, 0.22), (0.64, 0.22)])]
                .concat(),
        ),
        'T' => (
            0.66,
            [lines(&[(-0.12, 1.0), (0.66, 1.0)]), lines(&[(0.27, 1.0), (0.27, 0.0)])].concat(),
        ),
        'C' => {
            (0.72, vec![sweep(vec2(0.44, 0.5), vec2(0.46, 0.51), 0.3 * PI, 1.7 * PI, 16).collect()])
        }
        'R' => (0.62, [stem(), bowl(0.44, 1.0, 0.58), lines(&[(0.28, 0.44), (0.6, 0.0)])].concat()),
        'W' => (1.0, lines(&[(-0.12, 1.0), (0.14, 0.0), (0.44, 0.72), (0.74, 0.0), (1.0, 1.0)])),
        _ => (0.5, lines(&[(0.0, 1.0), (0.0, 0.0), (0.5, 0.0)])),
    }
}
