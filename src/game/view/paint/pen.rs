//! Draws in a square from −1 to 1, with y up. The simple view has one ink, and holes in it.

use super::Canvas;
use super::outline::{points, rounded, sweep};
use bevy::prelude::*;

pub type Point = (f32, f32);

pub struct Pen<'c, 'w> {
    pub canvas: &'c mut Canvas<'w>,
    /// Drawing in this colour cuts a hole.
    pub ground: Srgba,
}

impl Pen<'_, '_> {
    fn ink(&self, colour: Srgba) -> Srgba {
        self.canvas.look.focus.filter(|_| colour != self.ground).unwrap_or(colour)
    }

    /// Draws moved, and at another size. A negative size mirrors it.
    pub fn at(&mut self, place: Point, size: f32, draw: impl FnOnce(&mut Pen)) {
        let (ground, scale) = (self.ground, vec2(size, size.abs()));
        self.canvas.posed(place.into(), scale, 0.0, |canvas| draw(&mut Pen { canvas, ground }));
    }

    /// Draws on the right, and again on the left.
    pub fn both(&mut self, draw: impl Fn(&mut Pen)) {
        [1.0, -1.0].into_iter().for_each(|side| self.at((0.0, 0.0), side, &draw));
    }

    /// With soft corners, which must all be in sight of its middle.
    pub fn shape(&mut self, corners: &[Point], colour: Srgba) {
        self.outline(&points(corners), colour);
    }

    pub fn outline(&mut self, corners: &[Vec2], colour: Srgba) {
        self.canvas.polygon(&rounded(corners, 0.1), self.ink(colour));
    }

    pub fn line(&mut self, path: &[Point], width: f32, colour: Srgba) {
        for piece in points(path).windows(2) {
            self.canvas.stroke(piece, width, self.ink(colour));
        }
    }

    pub fn slab(&mut self, (left, foot): Point, (right, top): Point, colour: Srgba) {
        self.canvas.slab(Rect::new(left, foot, right, top), 0.13, self.ink(colour));
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Srgba) {
        self.oval(centre, (radius, radius), colour);
    }

    pub fn hole(&mut self, centre: Point, radius: f32) {
        self.disc(centre, radius, self.ground);
    }

    pub fn oval(&mut self, centre: Point, radii: Point, colour: Srgba) {
        self.canvas.oval(centre.into(), radii.into(), self.ink(colour));
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Srgba) {
        self.canvas.ring(centre.into(), radius, width, self.ink(colour));
    }

    /// Between two angles, with round ends.
    pub fn arc(&mut self, centre: Point, radius: f32, width: f32, angles: Point, colour: Srgba) {
        self.canvas.stroke(&curve(centre, radius, angles), width, self.ink(colour));
    }

    /// The part of a disc that a line between two angles cuts off.
    pub fn wedge(&mut self, centre: Point, radius: f32, angles: Point, colour: Srgba) {
        self.canvas.polygon(&curve(centre, radius, angles), self.ink(colour));
    }

    pub fn arrow(&mut self, from: Point, to: Point, width: f32, colour: Srgba) {
        let (from, tip) = (Vec2::from(from), Vec2::from(to));
        let along = (tip - from).normalize() * 2.0 * width;
        let neck = tip - along;
        self.line(&[from.into(), neck.into()], width, colour);
        self.outline(&[tip, neck + 0.85 * along.perp(), neck - 0.85 * along.perp()], colour);
    }
}

fn curve(centre: Point, radius: f32, (from, to): Point) -> Vec<Vec2> {
    sweep(centre.into(), Vec2::splat(radius), from, to, 16).collect()
}
