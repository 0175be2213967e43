//! Pointed arches high over a town, at night.

use super::props::flame;
use super::{Viewpoint, Zone};
use crate::game::view::ink::{Tint, Tones, hex};
use crate::game::view::motion::noise;
use crate::game::view::paint::outline::{bend, mirrored};
use crate::game::view::paint::{Canvas, Weave};
use bevy::prelude::*;

pub(super) const ZONE: Zone = Zone {
    distance,
    arch: |_| bend(Vec2::X, vec2(0.9, 0.68), Vec2::Y, 7).collect(),
    masonry: true,
    pendant,
    lamp,
    updraught: -0.6,
};

const BRONZE: Srgba = hex(0xb08a48);

fn distance(canvas: &mut Canvas, view: &Viewpoint) {
    let (look, apex) = (canvas.look, view.apex());
    let Tones { sky, haze, light, accent, wall, .. } = look.tones;
    view.layer(canvas, 0.03, 1.0, |canvas, tile| {
        for n in 0..5 {
            let luck = |salt| noise(tile * 5 + n, salt);
            let at = vec2(luck(1) - 0.5, apex * (0.42 + 0.58 * luck(2)));
            let shine = 0.55 + 0.3 * look.sway(3.0 + 3.0 * luck(3), luck(4));
            canvas.disc(at, 0.007 + 0.009 * luck(5), sky.to(light, shine));
        }
    });
    canvas.placed(vec2(look.size.x * 0.7, view.origin.y), view.room, |canvas| {
        let moon = vec2(0.0, (apex * 0.7).max(1.95));
        canvas.glow(moon, Vec2::splat(if look.full { 1.6 } else { 0.9 }), light.faded(0.14));
        canvas.roughly(false, |canvas| canvas.disc(moon, 0.42, (light.dim(0.1), light.dim(0.25))));
        for (at, radius) in
            [(vec2(-0.12, 0.1), 0.08), (vec2(0.14, -0.04), 0.055), (vec2(-0.03, -0.19), 0.045)]
        {
            canvas.disc(moon + at, radius, light.dim(0.3));
        }
    });
    view.layer(canvas, 0.12, 2.7, |canvas, tile| {
        let at =
            vec2(0.15 * look.sway(40.0, noise(tile, 1)), apex * (0.42 + 0.25 * noise(tile, 2)));
        let cloud = sky.to(haze, 0.9);
        canvas.slab(Rect::from_center_size(at, vec2(1.3, 0.14)), 0.07, cloud);
        canvas.slab(Rect::from_center_size(at + vec2(0.18, 0.1), vec2(0.7, 0.16)), 0.08, cloud);
    });
    for (nearness, period, colour) in [(0.2, 0.45, sky.to(haze, 0.55)), (0.38, 0.72, wall)] {
        view.layer(canvas, nearness, period, |canvas, tile| {
            let luck = |salt| noise(tile, salt + (100.0 * period) as i64);
            let spire = luck(1) > 0.78;
            let (half, roof) = if spire { (0.24 * period, 0.6) } else { (0.5 * period, 0.2) };
            let eaves = 0.85 - 0.9 * period + 0.35 * luck(2) + if spire { 0.35 } else { 0.0 };
            canvas.polygon(&mirrored(&[(half, 0.0), (half, eaves), (0.0, eaves + roof)]), colour);
            if luck(3) > 0.4 {
                let window = vec2(half * (luck(4) - 0.6), eaves - 0.08);
                canvas.block(window, window + vec2(0.06, 0.1) * period, colour.to(accent, 0.4));
            }
        });
    }
}

/// A lantern.
fn lamp(canvas: &mut Canvas, seed: i64) {
    let Tones { shade, light, stone, .. } = canvas.look.tones;
    let glass = mirrored(&[(0.07, -0.06), (0.12, 0.24)]);
    canvas.bordered(&glass, stone.to(light, 0.4), 0.02, shade);
    flame(canvas, vec2(0.0, -0.04), 0.23, seed);
    canvas.polygon(&mirrored(&[(0.17, 0.24), (0.0, 0.38)]), shade);
    canvas.polygon(&mirrored(&[(0.09, -0.06), (0.0, -0.2)]), shade);
}

/// A bell, in two arches of three.
fn pendant(canvas: &mut Canvas, bay: i64) {
    let look = canvas.look;
    let Tones { shade, wall, .. } = look.tones;
    if bay % 3 == 2 {
        return;
    }
    let (swing, size) = (look.sway(3.6, noise(bay, 1)), 0.5 + 0.14 * noise(bay, 2));
    canvas.block(vec2(-0.9, -0.24), vec2(0.9, -0.32), wall.dim(0.3));
    canvas.posed(vec2(0.0, -0.28), Vec2::splat(size), 0.2 * swing, |canvas| {
        let bronze = wall.to(BRONZE, 0.62);
        canvas.disc(vec2(-0.16 * swing, -1.02), 0.1, bronze.dim(0.4));
        let half = [
            (0.08, -0.08),
            (0.22, -0.15),
            (0.3, -0.32),
            (0.33, -0.62),
            (0.4, -0.82),
            (0.52, -0.95),
        ];
        canvas.fill(&mirrored(&half), Weave::Zip, 0.0, (bronze, bronze.dim(0.35)));
        canvas.stroke(&[vec2(-0.5, -0.95), vec2(0.5, -0.95)], 0.09, bronze);
        canvas.stroke(
            &[vec2(-0.15, -0.27), vec2(-0.2, -0.42), vec2(-0.22, -0.66)],
            0.05,
            bronze.lit(0.2),
        );
        canvas.disc(Vec2::ZERO, 0.12, shade);
    });
}
