//! The canvas itself: where things go, and the three fills from which every shape is made.

use super::Lettering;
use super::sheet::{Material, Sheet, clear, pack};
use crate::art::outline::{Weave, around, is_convex};
use crate::game::view::ink::Tint;
use crate::game::view::look::Look;
use bevy::math::Affine2;
use bevy::prelude::*;

/// The outside of a corner goes no further than this many times the width of its edge.
const MITRE_LIMIT: f32 = 2.0;
/// This grey has a relative luminance of 0.095, and a flash is a change of 0.1.
const DIMMEST: f32 = 0.34;

pub struct Canvas<'a> {
    pub look: Look,
    pub(super) world: &'a mut World,
    pub(super) lettering: &'a mut Lettering,
    pub(super) sheet: Sheet,
    pub(super) transform: Affine2,
    measuring: bool,
    /// The brightest that paint may be, as an sRGB grey.
    ceiling: f32,
    /// All paint is a shade of this.
    hue: Option<Srgba>,
    /// Edges are not softened, which saves two triangles in three where contrast is low.
    rough: bool,
    corners: Vec<Vec2>,
}

/// One colour, or a blend from the top of a shape to its bottom.
#[derive(Clone, Copy)]
pub struct Paint(Srgba, Srgba);

impl From<Srgba> for Paint {
    fn from(colour: Srgba) -> Self {
        Self(colour, colour)
    }
}

impl From<(Srgba, Srgba)> for Paint {
    fn from((top, bottom): (Srgba, Srgba)) -> Self {
        Self(top, bottom)
    }
}

impl<'a> Canvas<'a> {
    pub fn new(world: &'a mut World, lettering: &'a mut Lettering, look: Look) -> Self {
        let mut sheet = std::mem::take(&mut *world.resource_mut::<Sheet>());
        sheet.clear(look.size, look.tones.shade);
        lettering.tidy(world);
        let transform = Affine2::IDENTITY;
        Self {
            look,
            world,
            lettering,
            sheet,
            transform,
            measuring: false,
            ceiling: 1.0,
            hue: None,
            rough: false,
            corners: Vec::new(),
        }
    }

    pub fn finish(self) {
        *self.world.resource_mut::<Sheet>() = self.sheet;
    }

    /// Runs `paint` for its result, and paints nothing.
    pub fn measure<T>(&mut self, paint: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.measuring, true);
        let result = paint(self);
        self.measuring = before;
        result
    }

    pub fn is_measuring(&self) -> bool {
        self.measuring
    }

    /// Paints with the origin at a pixel, `unit` pixels to 1, and y up.
    pub fn placed(&mut self, origin: Vec2, unit: f32, paint: impl FnOnce(&mut Self)) {
        self.posed(origin, vec2(unit, -unit), 0.0, paint);
    }

    /// Paints stretched, then turned, then moved.
    pub fn posed(&mut self, origin: Vec2, scale: Vec2, angle: f32, paint: impl FnOnce(&mut Self)) {
        let before = self.transform;
        self.transform *= Affine2::from_scale_angle_translation(scale, angle, origin);
        paint(self);
        self.transform = before;
    }

    /// Paints as if `area` were the whole window, and nothing outside it.
    pub fn in_pane<T>(&mut self, area: URect, paint: impl FnOnce(&mut Self) -> T) -> T {
        let (pane, size) = (self.sheet.pane, self.look.size);
        (self.sheet.pane, self.look.size) = (area, area.size().as_vec2());
        let result = paint(self);
        (self.sheet.pane, self.look.size) = (pane, size);
        result
    }

    /// Paints with hard edges or with soft ones.
    pub fn roughly(&mut self, rough: bool, paint: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.rough, rough);
        paint(self);
        self.rough = before;
    }

    /// Paints dimly. At a `share` of 1 nothing is bright enough to count as a flash.
    pub fn dimmed(&mut self, share: f32, paint: impl FnOnce(&mut Self)) {
        let before = self.ceiling;
        self.ceiling = before.min(1.0.lerp(DIMMEST, share));
        paint(self);
        self.ceiling = before;
    }

    /// Paints in shades of the focus colour, if the view has one.
    pub fn in_focus_colour<T>(&mut self, paint: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.hue, self.look.focus);
        let result = paint(self);
        self.hue = before;
        result
    }

    /// A dimmer shade of the focus colour could not be read, so words have all of it or none.
    pub(super) fn ink_for_words(&self, colour: Srgba) -> Srgba {
        let is_light = colour.red.max(colour.green).max(colour.blue) > 0.5;
        self.hue.filter(|_| is_light).map_or(colour, |hue| hue.with_alpha(colour.alpha))
    }

    /// The pixels in a length.
    pub fn pixels(&self, length: f32) -> f32 {
        length * self.transform.matrix2.determinant().abs().sqrt()
    }

    /// Fills an outline, grown all round by `grow`. Its edge fades out over one pixel, which
    /// costs far less than multisampling.
    pub fn fill(&mut self, outline: &[Vec2], weave: Weave, grow: f32, paint: impl Into<Paint>) {
        let [top, bottom] = self.inks(paint.into());
        if self.measuring || outline.len() < 3 || top.alpha.max(bottom.alpha) <= 0.0 {
            return;
        }
        let mut corners = std::mem::take(&mut self.corners);
        corners.clear();
        let (mut bounds, mut sum) = (Rect::EMPTY, Vec2::ZERO);
        for &corner in outline {
            let corner = self.transform.transform_point2(corner);
            bounds = Rect { min: bounds.min.min(corner), max: bounds.max.max(corner) };
            sum += corner;
            corners.push(corner);
        }
        let grow = self.pixels(grow);
        if self.shows(bounds, grow + 1.0) {
            let (flat, height) = ((top == bottom).then(|| pack(top)), bounds.height().max(1.0));
            let colour_at = |at: Vec2| {
                flat.unwrap_or_else(|| pack(top.to(bottom, (at.y - bounds.min.y) / height)))
            };
            let is_opaque = self.rough && top.alpha.min(bottom.alpha) >= 1.0;
            self.sheet.begin(if is_opaque { Material::Opaque } else { Material::Blended });
            let first = self.edge(&corners, grow, colour_at);
            let count = corners.len() as u32;
            let inner = |corner: u32| first + 2 * corner;
            match weave {
                _ if is_convex(&corners) => self.sheet.convex(count, inner),
                Weave::Fan => {
                    let middle = sum / count as f32;
                    self.sheet.vertex(middle, colour_at(middle), 0);
                    for n in 0..count {
                        let triangle = [inner(count), inner(n), inner((n + 1) % count)];
                        self.sheet.indices.extend_from_slice(&triangle);
                    }
                }
                Weave::Zip => (0..(count - 1) / 2).for_each(|n| {
                    let across = count - 1 - n;
                    self.sheet.quad(inner(n), inner(n + 1), inner(across - 1), inner(across));
                }),
            }
        }
        self.corners = corners;
    }

    /// An upright rectangle with hard edges: two triangles, for walls and other wide areas.
    pub fn block(&mut self, a: Vec2, b: Vec2, paint: impl Into<Paint>) {
        let [top, bottom] = self.inks(paint.into());
        let [a, b] = [a, b].map(|corner| self.transform.transform_point2(corner));
        let area = Rect::from_corners(a, b);
        if self.measuring || !self.shows(area, 0.0) {
            return;
        }
        // A change of material costs more than blending a small area does.
        let is_worth_it = self.rough || area.size().element_product() > 8000.0;
        let opaque = top.alpha.min(bottom.alpha) >= 1.0 && is_worth_it;
        let first = self.sheet.begin(if opaque { Material::Opaque } else { Material::Blended });
        self.sheet.vertex(area.min, pack(top), 0);
        self.sheet.vertex(vec2(area.max.x, area.min.y), pack(top), 0);
        self.sheet.vertex(area.max, pack(bottom), 0);
        self.sheet.vertex(vec2(area.min.x, area.max.y), pack(bottom), 0);
        self.sheet.quad(first, first + 1, first + 2, first + 3);
    }

    /// Light that fades from its centre. High contrast has none.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, colour: Srgba) {
        const SPOKES: u32 = 16;
        const RINGS: [(f32, f32); 3] = [(0.3, 0.5), (0.62, 0.14), (1.0, 0.0)];
        let middle = self.transform.transform_point2(centre);
        let reach = self.pixels(radii.max_element());
        let in_view = self.shows(Rect::from_corners(middle, middle), reach);
        if self.measuring || self.look.high_contrast || colour.alpha <= 0.0 || !in_view {
            return;
        }
        let [colour, _] = self.inks(colour.into());
        let hub = self.sheet.begin(Material::Blended);
        self.sheet.vertex(middle, pack(colour), 0);
        for (ring, (share, opacity)) in (0..).zip(RINGS) {
            let colour = pack(colour.faded(opacity));
            for (spoke, at) in (0..).zip(around(centre, radii * share, SPOKES as usize)) {
                self.sheet.vertex(self.transform.transform_point2(at), colour, 0);
                let [a, b] = [spoke, (spoke + 1) % SPOKES].map(|n| hub + 1 + ring * SPOKES + n);
                match ring {
                    0 => self.sheet.indices.extend_from_slice(&[hub, a, b]),
                    _ => self.sheet.quad(a - SPOKES, a, b, b - SPOKES),
                }
            }
        }
    }

    pub(super) fn inks(&self, Paint(top, bottom): Paint) -> [Srgba; 2] {
        [top, bottom].map(|ink| {
            let shade = |hue: Srgba| hue * ink.red.max(ink.green).max(ink.blue);
            let ink = match self.hue {
                Some(hue) if ink.with_alpha(1.0) != hue => shade(hue).with_alpha(ink.alpha),
                _ => ink,
            };
            let grey =
                (0.22 * ink.red.powi(2) + 0.72 * ink.green.powi(2) + 0.08 * ink.blue.powi(2))
                    .sqrt();
            let too_bright = self.ceiling < 1.0 && grey > self.ceiling;
            if too_bright { (ink * (self.ceiling / grey)).with_alpha(ink.alpha) } else { ink }
        })
    }

    fn shows(&self, bounds: Rect, margin: f32) -> bool {
        (bounds.max + margin).min_element() > 0.0
            && (bounds.min - margin - self.look.size).max_element() < 0.0
    }

    /// Lays the soft edge: for each corner a solid vertex and a clear one outside it.
    fn edge(&mut self, corners: &[Vec2], grow: f32, colour_at: impl Fn(Vec2) -> u32) -> u32 {
        let count = corners.len();
        let (start, last) = (corners[0], corners[count - 1]);
        let area: f32 =
            (2..count).map(|n| (corners[n - 1] - start).perp_dot(corners[n] - start)).sum();
        let outward = |from: Vec2, to: Vec2| (from - to).perp().normalize_or_zero() * area.signum();
        let first = self.sheet.vertices.len() as u32;
        let mut before = outward(last, start);
        let inset = if self.rough { 0.0 } else { 0.5 };
        for (n, &corner) in corners.iter().enumerate() {
            let next = if n + 1 == count { 0 } else { n + 1 };
            let after = outward(corner, corners[next]);
            let mitre = (before + after) / (1.0 + before.dot(after)).max(2.0 / MITRE_LIMIT.powi(2));
            let colour = colour_at(corner);
            self.sheet.vertex(corner + mitre * (grow - inset), colour, 0);
            self.sheet.vertex(corner + mitre * (grow + 0.5), clear(colour), 0);
            let (here, next) = (first + 2 * n as u32, first + 2 * next as u32);
            if !self.rough {
                self.sheet.quad(here, here + 1, next + 1, next);
            }
            before = after;
        }
        first
    }
}
