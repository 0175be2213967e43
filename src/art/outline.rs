//! Lists of corners, from which shapes are filled.

use bevy::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// How an outline is cut into triangles.
#[derive(Clone, Copy)]
pub enum Weave {
    /// From the mean of its corners, which must be in sight of them all: a star, a gear.
    Fan,
    /// First corner to last, second to last but one, and so on: anything convex, or a ribbon.
    Zip,
}

pub fn points(pairs: &[(f32, f32)]) -> Vec<Vec2> {
    pairs.iter().map(|&(x, y)| vec2(x, y)).collect()
}

/// Whether it turns the same way at every corner.
pub fn is_convex(corners: &[Vec2]) -> bool {
    let corner = |n: usize| corners[n % corners.len()];
    let turn = |n| (corner(n + 1) - corner(n)).perp_dot(corner(n + 2) - corner(n + 1));
    let mut turns = (0..corners.len()).map(turn).filter(|&turn| turn != 0.0);
    turns.next().is_none_or(|first| turns.all(|turn| turn * first > 0.0))
}

/// A right half, followed by its reflection in the y axis.
pub fn mirrored(half: &[(f32, f32)]) -> Vec<Vec2> {
    let left = half.iter().rev().filter(|(x, _)| *x != 0.0).map(|&(x, y)| vec2(-x, y));
    points(half).into_iter().chain(left).collect()
}

/// `count` corners of an ellipse.
pub fn around(centre: Vec2, radii: Vec2, count: usize) -> impl Iterator<Item = Vec2> {
    sweep(centre, radii, 0.0, TAU, count).take(count)
}

/// Part of an ellipse in `pieces` straight pieces, both ends included.
pub fn sweep(
    centre: Vec2,
    radii: Vec2,
    from: f32,
    to: f32,
    pieces: usize,
) -> impl Iterator<Item = Vec2> {
    let turn = Vec2::from_angle((to - from) / pieces as f32);
    let mut direction = Vec2::from_angle(from);
    (0..=pieces).map(move |_| {
        let corner = centre + direction * radii;
        direction = turn.rotate(direction);
        corner
    })
}

/// Corners at each of `radii` in turn, `times` times round, starting at the top.
pub fn radial(centre: Vec2, radii: &[f32], times: usize) -> Vec<Vec2> {
    let directions = sweep(Vec2::ZERO, Vec2::ONE, FRAC_PI_2, FRAC_PI_2 + TAU, radii.len() * times);
    let reach = radii.iter().cycle().take(radii.len() * times);
    directions.zip(reach).map(|(direction, radius)| centre + direction * *radius).collect()
}

/// A quadratic curve in `pieces` straight pieces, both ends included.
pub fn bend(from: Vec2, pull: Vec2, to: Vec2, pieces: usize) -> impl Iterator<Item = Vec2> {
    (0..=pieces).map(move |n| {
        let t = n as f32 / pieces as f32;
        from.lerp(pull, t).lerp(pull.lerp(to, t), t)
    })
}

/// The same outline with every corner rounded off, for up to `reach` along its sides.
pub fn rounded(corners: &[Vec2], reach: f32) -> Vec<Vec2> {
    let pieces = if reach > 0.2 {
        7
    } else if reach > 0.1 {
        4
    } else {
        2
    };
    let count = corners.len();
    let cut =
        |corner: Vec2, other: Vec2| corner + ((other - corner) * 0.48).clamp_length_max(reach);
    let round = |n: usize| {
        let (before, after) = (corners[(n + count - 1) % count], corners[(n + 1) % count]);
        bend(cut(corners[n], before), corners[n], cut(corners[n], after), pieces)
    };
    (0..count).flat_map(round).collect()
}
