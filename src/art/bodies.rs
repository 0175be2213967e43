//! The outline of each [`Shape`]. A kind must be known by this alone, without its colour.

use super::outline::{Weave, around, bend, mirrored, points, radial, rounded, sweep};
use crate::level::Shape;
use bevy::math::{Vec2, vec2};
use std::f32::consts::PI;

pub struct Part {
    pub outline: Vec<Vec2>,
    pub weave: Weave,
    /// Towards white above 0, towards black below.
    pub tone: f32,
}

/// Where a pair of eyes is.
#[derive(Clone, Copy)]
pub struct Eyes {
    pub between: Vec2,
    /// From `between` to each.
    pub apart: f32,
    pub radius: f32,
}

pub struct Body {
    /// Back to front. Together they make the silhouette.
    pub parts: Vec<Part>,
    /// Painted on top, with no border.
    pub marks: Vec<Part>,
    pub eyes: Eyes,
    pub floats: bool,
}

impl Part {
    fn toned(self, tone: f32) -> Self {
        Self { tone, ..self }
    }

    /// This and its reflection.
    fn pair(self) -> [Self; 2] {
        let outline = self.outline.iter().map(|at| vec2(-at.x, at.y)).collect();
        [Self { outline, ..self }, self]
    }
}

fn fan(outline: Vec<Vec2>) -> Part {
    Part { outline, weave: Weave::Fan, tone: 0.0 }
}

fn even(half: &[(f32, f32)], reach: f32) -> Part {
    fan(rounded(&mirrored(half), reach))
}

fn lump(corners: &[(f32, f32)], reach: f32) -> Part {
    fan(rounded(&points(corners), reach))
}

fn oval(x: f32, y: f32, wide: f32, tall: f32) -> Part {
    fan(around(vec2(x, y), vec2(wide, tall), if wide > 0.2 { 28 } else { 14 }).collect())
}

fn bar(left: f32, foot: f32, right: f32, top: f32) -> Part {
    fan(points(&[(left, foot), (right, foot), (right, top), (left, top)]))
}

/// The band between two curves that have as many corners.
fn ribbon(out: impl Iterator<Item = Vec2>, back: impl Iterator<Item = Vec2>) -> Part {
    Part { outline: out.chain(back).collect(), weave: Weave::Zip, tone: 0.0 }
}

impl Body {
    fn new(
        parts: impl IntoIterator<Item = Part>,
        (x, y): (f32, f32),
        apart: f32,
        radius: f32,
    ) -> Self {
        let eyes = Eyes { between: vec2(x, y), apart, radius };
        Self { parts: parts.into_iter().collect(), marks: Vec::new(), eyes, floats: false }
    }

    fn marked(mut self, marks: impl IntoIterator<Item = Part>, tone: f32) -> Self {
        self.marks.extend(marks.into_iter().map(|mark| mark.toned(tone)));
        self
    }

    fn floating(self) -> Self {
        Self { floats: true, ..self }
    }

    pub fn top(&self) -> f32 {
        self.parts.iter().flat_map(|part| &part.outline).fold(0.0, |top, at| top.max(at.y))
    }

    pub fn of(shape: Shape) -> Self {
        let feet = || oval(0.22, 0.06, 0.14, 0.07).toned(-0.25).pair().into_iter();
        let mouth = |y: f32| [lump(&[(-0.1, y), (-0.03, y - 0.08), (0.04, y)], 0.03)];
        match shape {
            Shape::Slime => {
                let blob = even(&[(0.62, 0.0), (0.48, 0.36), (0.36, 0.8)], 0.3);
                Self::new([oval(0.5, 0.06, 0.12, 0.06), blob], (-0.03, 0.42), 0.17, 0.115)
                    .marked([oval(0.2, 0.67, 0.06, 0.04)], 0.6)
                    .marked(mouth(0.22), -0.8)
            }
            Shape::Square => Self::new(
                feet().chain([even(&[(0.45, 0.1), (0.45, 0.98)], 0.08)]),
                (-0.03, 0.62),
                0.19,
                0.125,
            )
            .marked([bar(-0.17, 0.28, 0.11, 0.33)], -0.8),
            Shape::Triangle => {
                Self::new([even(&[(0.6, 0.0), (0.0, 1.12)], 0.09)], (0.0, 0.38), 0.14, 0.105)
                    .marked(mouth(0.18), -0.8)
            }
            Shape::Diamond => Self::new(
                [even(&[(0.0, -0.05), (0.47, 0.53), (0.0, 1.11)], 0.06)],
                (0.0, 0.55),
                0.15,
                0.11,
            )
            .marked([fan(points(&[(0.0, 1.02), (0.16, 0.82), (0.0, 0.86)]))], 0.55)
            .floating(),
            Shape::Hexagon => {
                let nut = even(&[(0.28, 0.08), (0.55, 0.54), (0.28, 1.0)], 0.05);
                Self::new(feet().chain([nut]), (-0.02, 0.58), 0.18, 0.12)
                    .marked([bar(-0.3, 0.23, 0.3, 0.29)], -0.35)
            }
            Shape::Star => {
                let star = fan(rounded(&radial(vec2(0.0, 0.5), &[0.65, 0.33], 5), 0.06));
                Self::new([star], (0.0, 0.53), 0.135, 0.1).marked(mouth(0.35), -0.8).floating()
            }
            Shape::Ghost => {
                let hem = [(0.0, 0.0), (0.2, 0.17), (0.44, -0.03), (0.43, 0.62)];
                let arms = oval(0.47, 0.42, 0.11, 0.07).pair();
                Self::new(
                    arms.into_iter().chain([even(&hem, 0.06), oval(0.0, 0.6, 0.43, 0.42)]),
                    (-0.03, 0.62),
                    0.17,
                    0.12,
                )
                .marked([oval(-0.03, 0.33, 0.06, 0.075)], -0.8)
                .floating()
            }
            Shape::Bat => {
                let wing = [
                    (0.18, 0.62),
                    (0.5, 0.95),
                    (0.76, 0.4),
                    (0.58, 0.5),
                    (0.47, 0.28),
                    (0.36, 0.42),
                    (0.18, 0.3),
                ];
                let ear = lump(&[(0.04, 0.72), (0.24, 1.04), (0.28, 0.62)], 0.02);
                let parts = fan(points(&wing)).toned(-0.2).pair().into_iter().chain(ear.pair());
                Self::new(parts.chain([oval(0.0, 0.48, 0.31, 0.33)]), (0.0, 0.54), 0.13, 0.1)
                    .marked(fan(points(&[(0.04, 0.35), (0.08, 0.24), (0.12, 0.35)])).pair(), 1.0)
                    .floating()
            }
            Shape::Mushroom => {
                let stalk = even(&[(0.33, 0.0), (0.26, 0.66)], 0.12).toned(0.55);
                let cap = even(&[(0.66, 0.58), (0.36, 1.08)], 0.3);
                let spots = [
                    oval(-0.26, 0.8, 0.09, 0.07),
                    oval(0.04, 0.94, 0.08, 0.06),
                    oval(0.3, 0.76, 0.07, 0.06),
                ];
                Self::new([stalk, cap], (0.0, 0.32), 0.13, 0.095).marked(spots, 0.75)
            }
            Shape::Crab => {
                let claw = [
                    (0.4, 0.5),
                    (0.62, 0.52),
                    (0.7, 0.76),
                    (0.59, 0.95),
                    (0.52, 0.7),
                    (0.4, 0.9),
                    (0.33, 0.68),
                ];
                let limbs = [
                    fan(points(&[(0.3, 0.34), (0.38, 0.26), (0.55, 0.56), (0.46, 0.6)]))
                        .toned(-0.2),
                    fan(points(&[(0.3, 0.18), (0.58, 0.0), (0.42, 0.28)])).toned(-0.2),
                    fan(points(&[(0.12, 0.14), (0.3, 0.0), (0.3, 0.18)])).toned(-0.2),
                    fan(points(&claw)),
                ];
                let parts =
                    limbs.into_iter().flat_map(Part::pair).chain([oval(0.0, 0.34, 0.44, 0.26)]);
                Self::new(parts, (0.0, 0.52), 0.14, 0.105).marked(mouth(0.28), -0.8)
            }
            Shape::Flame => {
                let tongues = [
                    lump(&[(-0.42, 0.3), (-0.46, 0.92), (0.0, 0.45)], 0.03),
                    lump(&[(0.42, 0.3), (0.44, 0.86), (0.0, 0.45)], 0.03),
                    lump(
                        &[(-0.3, 0.45), (-0.19, 0.9), (0.12, 1.25), (0.13, 0.92), (0.33, 0.45)],
                        0.06,
                    ),
                    oval(0.0, 0.38, 0.43, 0.38),
                ];
                Self::new(tongues, (-0.02, 0.44), 0.16, 0.11)
                    .marked([even(&[(0.24, 0.05), (0.0, 0.36)], 0.12)], 0.5)
            }
            Shape::Gear => {
                let wheel = fan(radial(vec2(0.0, 0.54), &[0.56, 0.41, 0.41, 0.41, 0.56, 0.56], 8));
                Self::new([wheel], (0.0, 0.57), 0.145, 0.105)
                    .marked([oval(0.0, 0.54, 0.33, 0.33)], 0.3)
            }
            Shape::Bell => {
                let waist = even(&[(0.52, 0.16), (0.34, 0.42), (0.32, 0.98)], 0.24);
                let lip = even(&[(0.55, 0.13), (0.52, 0.26)], 0.05).toned(0.25);
                let ends = [
                    oval(0.0, 0.1, 0.11, 0.1).toned(-0.25),
                    oval(0.0, 1.03, 0.09, 0.09).toned(-0.15),
                ];
                Self::new(ends.into_iter().chain([waist, lip]), (0.0, 0.6), 0.145, 0.105)
            }
            Shape::Moon => {
                let back = sweep(vec2(0.0, 0.54), Vec2::splat(0.54), 0.29 * PI, 1.71 * PI, 16);
                let hollow = sweep(vec2(0.4, 0.54), vec2(0.33, 0.41), 1.44 * PI, 0.56 * PI, 16);
                Self::new([ribbon(back, hollow)], (-0.235, 0.58), 0.115, 0.09)
                    .marked([oval(-0.16, 0.2, 0.06, 0.05), oval(-0.04, 0.92, 0.04, 0.035)], -0.25)
                    .floating()
            }
            Shape::Tower => {
                let merlons = [-0.42, -0.1, 0.22].map(|x| bar(x, 1.0, x + 0.2, 1.24));
                let walls = [
                    even(&[(0.38, 0.0), (0.3, 0.95)], 0.02),
                    even(&[(0.32, 0.84), (0.42, 0.93), (0.42, 1.08)], 0.01),
                ];
                Self::new(merlons.into_iter().chain(walls), (0.0, 0.6), 0.145, 0.105)
                    .marked([even(&[(0.11, 0.0), (0.11, 0.2), (0.0, 0.32)], 0.04)], -0.75)
            }
            Shape::Skull => {
                let head = [
                    even(&[(0.27, 0.0), (0.29, 0.4)], 0.09),
                    even(&[(0.5, 0.24), (0.52, 1.03)], 0.38),
                ];
                let teeth = [-0.15, -0.02, 0.11].map(|x| bar(x, 0.0, x + 0.04, 0.16));
                let hollows = oval(0.2, 0.58, 0.17, 0.18)
                    .pair()
                    .into_iter()
                    .chain([fan(mirrored(&[(0.06, 0.27), (0.0, 0.4)]))]);
                Self::new(head, (0.0, 0.58), 0.2, 0.1).marked(hollows.chain(teeth), -0.7)
            }
            Shape::Horned => {
                let outer = bend(vec2(0.3, 0.56), vec2(0.76, 0.72), vec2(0.5, 1.2), 9);
                let horn =
                    ribbon(outer, bend(vec2(0.48, 1.19), vec2(0.5, 0.84), vec2(0.16, 0.76), 9))
                        .toned(0.65);
                let head = even(&[(0.36, 0.07), (0.5, 0.86)], 0.26);
                Self::new(feet().chain(horn.pair()).chain([head]), (-0.02, 0.54), 0.17, 0.11)
                    .marked([bar(-0.19, 0.22, 0.17, 0.26)], -0.8)
                    .marked(fan(points(&[(0.1, 0.24), (0.15, 0.37), (0.19, 0.24)])).pair(), 1.0)
            }
            Shape::Crown => {
                let crown = even(&[(0.42, 0.0), (0.56, 0.92), (0.24, 0.66), (0.0, 1.06)], 0.03);
                let pearls = [(-0.54, 0.93), (0.0, 1.07), (0.54, 0.93)]
                    .map(|(x, y)| oval(x, y, 0.08, 0.08).toned(0.6));
                Self::new([crown].into_iter().chain(pearls), (0.0, 0.44), 0.17, 0.11)
                    .marked([fan(mirrored(&[(0.41, 0.03), (0.44, 0.19)]))], -0.3)
                    .marked([-0.25, 0.0, 0.25].map(|x| oval(x, 0.11, 0.045, 0.045)), 0.8)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn silhouette(shape: Shape) -> Vec<bool> {
        let body = Body::of(shape);
        let covers = |part: &Part, at: Vec2| {
            let sides = part.outline.iter().zip(part.outline.iter().cycle().skip(1));
            let crosses = |(a, b): &(&Vec2, &Vec2)| {
                (a.y > at.y) != (b.y > at.y)
                    && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)
            };
            sides.filter(crosses).count() % 2 == 1
        };
        let grid = (0..1600).map(|n| vec2((n % 40) as f32 - 19.5, (n / 40) as f32) / 26.0);
        grid.map(|at| body.parts.iter().any(|part| covers(part, at))).collect()
    }

    #[test]
    fn no_two_shapes_have_nearly_the_same_silhouette() {
        let all: Vec<_> =
            Shape::ALL.iter().map(|&(name, shape)| (name, silhouette(shape))).collect();
        for (n, (name, one)) in all.iter().enumerate() {
            for (other_name, other) in &all[..n] {
                let count = |test: fn(bool, bool) -> bool| {
                    one.iter().zip(other).filter(|(a, b)| test(**a, **b)).count()
                };
                assert!(
                    10 * count(|a, b| a != b) >= count(|a, b| a || b),
                    "{name} and {other_name}"
                );
            }
        }
    }
}
