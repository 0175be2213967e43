//! Text is never made smaller. Where it has too little room, its lines take turns.

use super::{Canvas, Style};
use crate::game::view::ink::{IDLE, TEXT};
use crate::text::reading_seconds;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use std::hash::BuildHasher;
use std::ops::Range;

/// More dots than this could not be told apart, so each then stands for several.
const MOST_DOTS: usize = 30;

impl Canvas<'_> {
    /// Which of `count` equal shares of a text a slow reader has got to. At its end they begin again.
    pub fn turn(&mut self, text: &str, count: usize) -> usize {
        let (readings, now) = (&mut self.lettering.readings.0, self.look.seconds);
        let (since, shown) = readings.entry(FixedHasher.hash_one(text)).or_insert((now, true));
        *shown = true;
        ((now - *since) / reading_seconds(text) * count as f64) as usize % count
    }

    /// Writes as [`Self::text`] does, in no more than `most_height` or else one line. Returns
    /// the size, which is the same at every turn.
    pub fn text_in_turns(
        &mut self,
        text: &str,
        style: Style,
        (at, anchor): (Vec2, Vec2),
        most_height: f32,
        colour: Srgba,
    ) -> Vec2 {
        let (whole, lines) = (self.text_size(text, style), self.line_count(text, style));
        if whole.y <= most_height.ceil() || lines <= 1 {
            return self.text(text, style, at, anchor, colour);
        }
        let at_once = (((most_height - self.dots_height()) / style.line_height()) as usize).max(1);
        let size = vec2(whole.x, at_once as f32 * style.line_height() + self.dots_height());
        if !self.is_measuring() {
            let (turn, corner) = (self.turn(text, lines) / at_once, at - size * anchor);
            self.lines(text, style, turn * at_once..(turn + 1) * at_once, corner, colour);
            let middle = corner + vec2(size.x / 2.0, size.y - self.dots_height() / 2.0);
            self.dots(middle, size.x, (turn, lines.div_ceil(at_once)), colour);
        }
        size
    }

    /// Text on a panel in the middle of the window, from the top of `band` and no lower than its
    /// end. Returns the first free pixel below it.
    pub fn placard(
        &mut self,
        text: &str,
        style: Style,
        band: Range<f32>,
        pad: Vec2,
        border: Srgba,
    ) -> f32 {
        let place = (vec2(self.look.size.x / 2.0, band.start + 2.0 * pad.y), vec2(0.5, 0.0));
        let most_height = band.end - band.start - 3.0 * pad.y;
        let write = |canvas: &mut Self| canvas.text_in_turns(text, style, place, most_height, TEXT);
        let size = self.measure(write);
        let area = Rect::from_center_size(place.0 + Vec2::Y * size.y / 2.0, size + 2.0 * pad);
        self.panel(area, pad.y, border);
        write(self);
        area.max.y
    }

    pub fn dots_height(&self) -> f32 {
        0.6 * self.look.small()
    }

    /// Shows that there is more: a dot for each of `count`, with the one in view large.
    pub fn dots(&mut self, middle: Vec2, width: f32, (shown, count): (usize, usize), lit: Srgba) {
        let (small, dots) = (self.look.small(), count.min(MOST_DOTS));
        let gap = (0.8 * small).min(width / dots as f32);
        let place = |n: usize| middle + Vec2::X * gap * (n as f32 - (dots - 1) as f32 / 2.0);
        (0..dots).for_each(|n| self.disc(place(n), (0.13 * small).min(0.35 * gap), IDLE));
        self.disc(place(shown * dots / count), 0.24 * small, lit);
    }
}
