//! Lays pieces down a column, and starts a new part whenever the next would not fit.

use crate::game::view::paint::{Canvas, Face, Style};
use bevy::prelude::*;

/// Where a piece of a page goes: down from a top edge.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub left: f32,
    pub top: f32,
    pub width: f32,
}

impl Column {
    pub fn below(self, by: f32) -> Self {
        Self { top: self.top + by, ..self }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { left: self.left + by.x, ..self.below(by.y) }
    }

    /// The middle of its top edge.
    pub fn middle(self) -> Vec2 {
        vec2(self.left + self.width / 2.0, self.top)
    }

    /// Writes centred text, and returns its height.
    pub fn write(self, canvas: &mut Canvas, text: &str, face: Face, size: f32, ink: Srgba) -> f32 {
        let style = Style::new(face, size, self.width).centred();
        canvas.text(text, style, self.middle(), vec2(0.5, 0.0), ink).y
    }
}

pub(super) struct Flow {
    pub column: Column,
    /// The height of the tallest part so far.
    pub tallest: f32,
    most_height: f32,
    /// Only this part is painted.
    shown: usize,
    part: usize,
    used: f32,
}

impl Flow {
    pub fn new(column: Column, most_height: f32, shown: usize) -> Self {
        Self { column, tallest: 0.0, most_height, shown, part: 0, used: 0.0 }
    }

    pub fn parts(&self) -> usize {
        self.part + 1
    }

    /// Leaves a space before the next piece, unless that starts a part.
    pub fn skip(&mut self, gap: f32) {
        self.used += if self.used > 0.0 { gap } else { 0.0 };
    }

    /// Adds something that cannot be split. `paint` returns its height.
    pub fn piece(&mut self, canvas: &mut Canvas, paint: impl Fn(&mut Canvas, Column) -> f32) {
        let height = canvas.measure(|canvas| paint(canvas, self.column));
        self.make_room(height);
        if let Some(place) = self.take(height) {
            paint(canvas, place);
        }
    }

    /// Adds centred text, which is split between lines only if it is too long for any part.
    pub fn write(&mut self, canvas: &mut Canvas, text: &str, face: Face, size: f32, ink: Srgba) {
        let style = Style::new(face, size, self.column.width).centred();
        let (size, line) = (canvas.text_size(text, style), style.line_height());
        let mut left = 0..canvas.line_count(text, style);
        // A title is not left alone on its part for the sake of that.
        if size.y <= self.most_height && self.used > self.most_height / 2.0 {
            self.make_room(size.y);
        }
        while !left.is_empty() {
            self.make_room(line);
            let count = (((self.most_height - self.used) / line) as usize).clamp(1, left.len());
            if let Some(place) = self.take(count as f32 * line) {
                let corner = place.middle() - Vec2::X * size.x / 2.0;
                canvas.lines(text, style, left.start..left.start + count, corner, ink);
            }
            left.start += count;
        }
    }

    fn make_room(&mut self, height: f32) {
        if self.used > 0.0 && height > 0.0 && self.used + height > self.most_height {
            (self.part, self.used) = (self.part + 1, 0.0);
        }
    }

    /// The place of the next piece, if its part is the one shown.
    fn take(&mut self, height: f32) -> Option<Column> {
        let place = self.column.below(self.used);
        self.used += height;
        self.tallest = self.tallest.max(self.used);
        (self.part == self.shown).then_some(place)
    }
}
