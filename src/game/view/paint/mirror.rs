//! Menus run from the right in a language that does.

use super::canvas::Canvas;
use bevy::math::Affine2;
use bevy::prelude::*;

impl Canvas<'_> {
    pub fn is_right_to_left(&self) -> bool {
        self.lettering.is_right_to_left
    }

    /// In such a language, paints reflected in the upright line at the pixel `axis`. Text changes
    /// places, and stays readable.
    pub fn mirrored<T>(&mut self, axis: f32, paint: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.transform, self.lettering.reflection);
        if self.is_right_to_left() {
            let mirror = Affine2::from_cols(-Vec2::X, Vec2::Y, Vec2::X * 2.0 * axis);
            (self.transform, self.lettering.reflection) = (before.0 * mirror, before.1 * mirror);
        }
        let result = paint(self);
        (self.transform, self.lettering.reflection) = before;
        result
    }

    /// Where `area` is seen.
    pub fn reflected(&self, area: Rect) -> Rect {
        let [a, b] = [area.min, area.max].map(|it| self.lettering.reflection.transform_point2(it));
        Rect::from_corners(a, b)
    }
}
