//! The wall of arches just behind the corridor.

use super::{Viewpoint, Zone};
use crate::game::view::ink::{Tint, Tones};
use crate::game::view::motion::noise;
use crate::game::view::paint::outline::points;
use crate::game::view::paint::{Canvas, Weave};
use bevy::prelude::*;

const NEARNESS: f64 = 0.72;
const BAY: f32 = 3.3;
/// Half the width of an opening.
const SPAN: f32 = 1.42;
/// From where an arch springs to its apex.
const RISE: f32 = 1.15;

pub(super) fn draw(canvas: &mut Canvas, view: &Viewpoint, zone: &Zone) {
    let Tones { wall, light, shade, .. } = canvas.look.tones;
    let (apex, look) = (view.apex(), canvas.look);
    let above = view.origin.y - apex * view.room;
    canvas.block(Vec2::ZERO, vec2(look.size.x, above + 1.0), (wall.to(shade, 0.75), wall));
    view.layer(canvas, NEARNESS, BAY, |canvas, bay| {
        canvas.posed(vec2(0.0, apex), Vec2::ONE, 0.0, |canvas| (zone.pendant)(canvas, bay));
    });
    canvas.roughly(!look.full, |canvas| {
        view.layer(canvas, NEARNESS, BAY, |canvas, bay| spandrels(canvas, zone, bay, apex));
        view.layer(canvas, NEARNESS, BAY, |canvas, bay| {
            if zone.masonry {
                bricks(canvas, bay, apex, view.ceiling());
            }
            rim(canvas, zone, bay, apex);
        });
    });
    view.layer(canvas, NEARNESS, BAY, |canvas, bay| {
        canvas.posed(vec2(BAY / 2.0, 0.0), Vec2::ONE, 0.0, |canvas| {
            let support = if zone.masonry { pillar } else { column };
            canvas.roughly(!look.full, |canvas| support(canvas, bay, apex - RISE));
            let at = vec2(0.0, (apex - RISE + 0.3).clamp(1.75, 2.6));
            let flicker = 1.0 + 0.04 * look.sway(1.3, noise(bay, 3));
            let reach = if look.full { 1.4 } else { 0.7 };
            canvas.glow(at + Vec2::Y * 0.15, Vec2::splat(reach * flicker), light.faded(0.13));
            canvas.posed(at, Vec2::ONE, 0.0, |canvas| (zone.lamp)(canvas, bay));
        });
    });
}

/// One side of an arch, in rooms.
fn curve(zone: &Zone, bay: i64, side: f32, apex: f32) -> Vec<Vec2> {
    let half = (zone.arch)(2 * bay + side as i64);
    half.iter().map(|at| vec2(side * at.x * SPAN, apex - RISE * (1.0 - at.y))).collect()
}

/// The wall between the arch and its corners.
fn spandrels(canvas: &mut Canvas, zone: &Zone, bay: i64, apex: f32) {
    let wall = canvas.look.tones.wall;
    for side in [-1.0, 1.0] {
        let mut edge = curve(zone, bay, side, apex);
        edge.insert(0, vec2(side * (BAY / 2.0 + 0.02), apex - RISE));
        let top: Vec<_> = edge.iter().rev().map(|at| vec2(at.x, apex + 0.02)).collect();
        edge.extend(top);
        canvas.fill(&edge, Weave::Zip, 0.0, wall);
    }
}

fn rim(canvas: &mut Canvas, zone: &Zone, bay: i64, apex: f32) {
    let Tones { stone, wall, .. } = canvas.look.tones;
    let hub = vec2(0.0, apex - RISE - 0.15);
    let out = |at: Vec2, by: f32| at + (at - hub).normalize() * by;
    for side in [-1.0, 1.0] {
        let edge = curve(zone, bay, side, apex);
        if !zone.masonry {
            canvas.stroke(&edge, 0.05, wall.to(stone, 0.6));
            continue;
        }
        for (n, pair) in (0..).zip(edge.windows(2)) {
            let (from, to) = (pair[0].lerp(pair[1], 0.04), pair[1].lerp(pair[0], 0.04));
            let luck = noise(bay * 40 + n, side as i64);
            let depth = if n % 2 == 0 { 0.2 } else { 0.16 };
            let block = [out(from, -0.02), out(to, -0.02), out(to, depth), out(from, depth)];
            canvas.polygon(&block, wall.to(stone, 0.5 + 0.35 * luck));
        }
    }
    if zone.masonry {
        let keystone = points(&[(-0.09, -0.07), (0.09, -0.07), (0.14, 0.24), (-0.14, 0.24)]);
        canvas.posed(vec2(0.0, apex), Vec2::ONE, 0.0, |canvas| {
            canvas.polygon(&keystone, (stone.dim(0.15), stone))
        });
    }
}

/// A few bricks stand for the whole wall.
fn bricks(canvas: &mut Canvas, bay: i64, apex: f32, ceiling: f32) {
    let Tones { stone, wall, shade, .. } = canvas.look.tones;
    for course in -2..((ceiling - apex) / 0.2).min(40.0) as i64 + 1 {
        let y = apex + 0.2 * course as f32;
        let ground =
            wall.to(shade, 0.75 * ((y - apex) / (ceiling - apex).max(0.1)).clamp(0.0, 1.0));
        for n in 0..7 {
            let x = BAY * ((n as f32 + 0.5 * (course & 1) as f32) / 7.0 - 0.5);
            let luck = noise(bay * 7 + n, course);
            let clear_of_arch = course >= 0 || x.abs().min((x + 0.43).abs()) > 1.1;
            if luck > 0.55 && clear_of_arch {
                canvas.block(
                    vec2(x, y),
                    vec2(x + 0.43, y + 0.165),
                    ground.to(stone, 0.3 * luck - 0.07),
                );
            }
        }
    }
}

fn pillar(canvas: &mut Canvas, bay: i64, height: f32) {
    let Tones { stone, wall, .. } = canvas.look.tones;
    let (half, face) = (BAY / 2.0 - SPAN, wall.to(stone, 0.5));
    canvas.block(vec2(-half, 0.0), vec2(half, height), (face, face.dim(0.3)));
    canvas.block(vec2(half * 0.45, 0.0), vec2(half, height), (face.dim(0.25), face.dim(0.45)));
    for course in 1..(height / 0.34) as i64 + 1 {
        let (y, joint) = (0.34 * course as f32, half * (noise(bay, course) - 0.7));
        canvas.block(vec2(-half, y), vec2(half, y - 0.018), face.dim(0.5));
        canvas.block(vec2(joint, y), vec2(joint + 0.016, y - 0.34), face.dim(0.42));
    }
    for (y, thickness, jut, shade) in [
        (height - 0.05, 0.1, 0.08, 0.1),
        (height - 0.12, 0.06, 0.04, 0.35),
        (0.0, 0.16, 0.06, 0.45),
    ] {
        canvas.block(vec2(-half - jut, y), vec2(half + jut, y + thickness), stone.dim(shade));
    }
}

/// Where a stalactite has met its stalagmite.
fn column(canvas: &mut Canvas, bay: i64, height: f32) {
    let Tones { stone, wall, .. } = canvas.look.tones;
    let side = |sign: f32| {
        (0..=6).map(move |n| {
            let up = n as f32 / 6.0;
            let waist = 0.1 + 0.75 * (up - 0.56).powi(2) + 0.05 * noise(bay * 9 + n, sign as i64);
            vec2(sign * waist, up * (height + 0.1))
        })
    };
    let whole: Vec<_> = side(-1.0).chain(side(1.0).rev()).collect();
    canvas.fill(&whole, Weave::Zip, 0.0, wall);
    canvas.stroke(
        &side(-1.0).collect::<Vec<_>>(),
        0.045,
        (wall.to(stone, 0.6), wall.to(stone, 0.2)),
    );
}
