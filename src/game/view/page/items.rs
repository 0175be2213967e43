//! A page's items, down each column in the order of the scan. If they do not all fit they turn
//! over a leaf at a time, so that none moves while it is being read or pointed at.

use super::button;
use super::flow::Column;
use crate::game::scene::{Item, Page, Target};
use crate::game::view::ink::TEXT;
use crate::game::view::paint::Canvas;
use bevy::prelude::*;

/// Fewer rows than this at a time hide what the scan is coming to.
pub(super) const ENOUGH_ROWS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub rows: usize,
    /// An item is too tall for the window, so its words take turns.
    pub is_squeezed: bool,
    columns: usize,
    count: usize,
    cell: Vec2,
    /// The side of each picture.
    picture: f32,
    gap: f32,
    arrow_height: f32,
}

impl Grid {
    /// Has every item in view. One row and the arrows are no taller than `most_height`.
    pub fn new(
        canvas: &mut Canvas,
        items: &[Item],
        width: f32,
        (columns, picture_scale): (usize, f32),
        most_height: f32,
    ) -> Self {
        let look = canvas.look;
        let (gap, arrow_height) = (9.0 * look.unit, look.finger.max(1.6 * look.body()));
        let width = ((width + gap) / columns as f32 - gap).floor();
        let has_pictures = items.iter().any(|item| item.picture.is_some());
        let picture =
            if has_pictures { button::picture_side(&look, width, picture_scale) } else { 0.0 };
        let mut tallest = |most: f32| {
            items
                .iter()
                .map(|item| button::height(canvas, item, (width, most), picture))
                .fold(0.0, f32::max)
        };
        let (whole, most) = (tallest(f32::INFINITY), most_height - arrow_height - 2.0 * gap);
        let height = if whole > most { tallest(most).max(most.floor()) } else { whole };
        let (count, cell) = (items.len(), vec2(width, height));
        let (rows, is_squeezed) = (count.div_ceil(columns), height < whole);
        Self { rows, is_squeezed, columns, count, cell, picture, gap, arrow_height }
    }

    /// With only as many rows as fit, and at least one.
    pub fn within(self, height: f32) -> Self {
        if self.height() <= height {
            return self;
        }
        let rows = (height + 0.5 - self.arrow_height - self.gap) / (self.cell.y + self.gap);
        let fewer = Self { rows: (rows as usize).max(1), ..self };
        if self.height() <= fewer.height() { self } else { fewer }
    }

    pub fn height(&self) -> f32 {
        self.height_of(self.rows)
    }

    /// What it would take with `rows` in view.
    pub fn height_of(&self, rows: usize) -> f32 {
        let arrows =
            if rows * self.columns < self.count { self.arrow_height + self.gap } else { 0.0 };
        rows.min(self.count.div_ceil(self.columns)) as f32 * (self.cell.y + self.gap) + arrows
    }

    /// Returns the place of everything that a pointer can choose.
    pub fn draw(&self, canvas: &mut Canvas, page: &Page, column: Column) -> Vec<(Target, Rect)> {
        let in_view = (self.rows * self.columns).max(1);
        let leaf = page.highlight.map_or(0, |highlight| highlight.index / in_view);
        let shown = page.items.iter().enumerate().skip(leaf * in_view).take(in_view);
        let mut places = Vec::from_iter(shown.map(|(index, item)| {
            let cell = vec2((index % in_view / self.rows) as f32, (index % self.rows) as f32);
            let corner = vec2(column.left, column.top) + cell * (self.cell + self.gap);
            let area = Rect::from_corners(corner, corner + self.cell);
            button::draw(
                canvas,
                item,
                area,
                self.picture,
                page.highlight.filter(|lit| lit.index == index),
            );
            (Target::Item(index), canvas.reflected(area))
        }));
        let leaves = self.count.div_ceil(in_view);
        if leaves > 1 {
            let middle = column.below(self.height() - self.gap - self.arrow_height / 2.0).middle();
            let size = vec2((0.3 * column.width).min(4.0 * self.arrow_height), self.arrow_height);
            // They go round, as the scan does, so the last item is one turn from the first.
            for (side, to) in [(-1.0, leaf + leaves - 1), (1.0, leaf + 1)] {
                let centre = middle + Vec2::X * side * (column.width - size.x) / 2.0;
                let area = Rect::from_center_size(centre, size);
                button::plate(canvas, area);
                button::pointer(canvas, centre, side * size.y, TEXT);
                places.push((Target::Turn(to % leaves * in_view), canvas.reflected(area)));
            }
            let between = 0.9 * (column.width - 2.0 * size.x);
            canvas.dots(middle, between, (leaf, leaves), canvas.look.tones.accent);
        }
        places
    }
}
