//! The chamber: a grid of squares, with the wall near its top and open air beneath.

use super::Point;
use crate::level::{Brick, Make, Power, Wall};
use std::sync::Arc;

/// Small enough to pass through a gap of one brick.
pub const BALL_RADIUS: f64 = 0.42;
/// A chamber is about this many times as wide as it is high.
const ASPECT: usize = 2;
const LEAST_HEIGHT: usize = 14;

/// A place for a brick, counted from the chamber's lower left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    pub column: usize,
    pub row: usize,
}

/// One hit on one brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// Its index in the wall's cells.
    pub cell: usize,
    pub breaks: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Touch {
    /// The path only begins, ends, or is steered here.
    Nothing,
    /// A side or the ceiling.
    Side,
    Unbreakable(usize),
    /// The first blow is to the brick that the ball touched.
    Bricks(Vec<Blow>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chamber {
    wall: Arc<Wall>,
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// The wall's lower left square.
    corner: Square,
    wall_rows: usize,
    brick_width: f64,
    /// For each cell of the wall, the cell of the brick that covers it.
    covers: Arc<[usize]>,
    /// For each cell of the wall; 0 where there is nothing to break.
    hits: Vec<u8>,
    hits_left: u32,
}

impl Chamber {
    pub fn new(wall: Arc<Wall>) -> Self {
        let (bricks, width) = (&wall.bricks, wall.brick_width());
        let wall_rows = bricks.rows();
        let wide_enough = ((bricks.columns + 2) * width).div_ceil(ASPECT);
        // Titles have to be read, so a calendar leaves less open air.
        let high_enough = wall_rows * if wall.calendar.is_some() { 5 } else { 7 } / 4 + 4;
        let rows = high_enough.max(wide_enough).max(LEAST_HEIGHT);
        let margin = (rows * ASPECT / width - bricks.columns).div_ceil(2);
        let headroom = (rows / 12).max(2);
        let hits = bricks.cells.iter().map(|cell| cell.map_or(0, |brick| brick.make.hits()));
        let mut covers = Vec::from_iter(0..bricks.cells.len());
        for (&cell, slot) in wall.calendar.iter().flat_map(|it| &it.slots) {
            for row in slot.rows.clone() {
                covers[row * bricks.columns..][slot.columns.clone()].fill(cell);
            }
        }
        Self {
            covers: covers.into(),
            columns: bricks.columns + 2 * margin,
            rows,
            corner: Square { column: margin, row: rows - headroom - wall_rows },
            wall_rows,
            brick_width: width as f64,
            hits: hits.collect(),
            hits_left: bricks.hits(),
            wall,
        }
    }

    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    /// The upper right corner. The paddle's top is at y = 0.
    pub fn size(&self) -> Point {
        Point::new(self.columns as f64 * self.brick_width, self.rows as f64)
    }

    /// The hits that each cell of the wall has yet to take.
    pub fn hits(&self) -> &[u8] {
        &self.hits
    }

    pub fn hits_left(&self) -> u32 {
        self.hits_left
    }

    /// The lower left and upper right corners of the brick in a cell of the wall.
    pub fn bounds(&self, cell: usize) -> (Point, Point) {
        let columns = self.wall.bricks.columns;
        let column = self.corner.column + cell % columns;
        let (across, down) = self.wall.extent(cell);
        let row = self.corner.row + self.wall_rows - down - cell / columns;
        let low = Point::new(column as f64 * self.brick_width, row as f64);
        (low, low + Point::new(across as f64 * self.brick_width, down as f64))
    }

    pub fn middle(&self, cell: usize) -> Point {
        let (low, high) = self.bounds(cell);
        (low + high) * 0.5
    }

    /// From −1 at the left side to 1 at the right.
    pub fn across(&self, point: Point) -> f32 {
        (2.0 * point.x / self.size().x - 1.0) as f32
    }

    /// The power-ups that a touch wins.
    pub fn powers_in(&self, touch: &Touch) -> impl Iterator<Item = Power> {
        touch.blows().iter().filter_map(|blow| match self.wall.bricks.cells[blow.cell]?.make {
            Make::Power(power) => Some(power),
            _ => None,
        })
    }

    /// A ball at or below this height is clear of every brick.
    pub fn open_air(&self) -> f64 {
        self.corner.row as f64 - 0.5
    }

    pub(super) fn square_at(&self, point: Point) -> Square {
        let column = ((point.x / self.brick_width) as usize).min(self.columns - 1);
        Square { column, row: (point.y as usize).min(self.rows - 1) }
    }

    pub(super) fn centre(&self, Square { column, row }: Square) -> Point {
        Point::new((column as f64 + 0.5) * self.brick_width, row as f64 + 0.5)
    }

    /// The cell of the brick that stands in `square`.
    pub(super) fn standing(&self, square: Square) -> Option<usize> {
        let columns = self.wall.bricks.columns;
        let column = square.column.checked_sub(self.corner.column).filter(|&it| it < columns)?;
        let row = square.row.checked_sub(self.corner.row).filter(|&it| it < self.wall_rows)?;
        let cell = self.covers[(self.wall_rows - 1 - row) * columns + column];
        let is_unbreakable =
            matches!(self.wall.bricks.cells[cell], Some(Brick { make: Make::Unbreakable, .. }));
        (is_unbreakable || self.hits[cell] > 0).then_some(cell)
    }

    /// Deals `force` hits, or all that are left: one to `cell`, and one to each brick nearest it.
    pub(super) fn strike(&mut self, cell: usize, force: u32) -> Vec<Blow> {
        let force = force.min(self.hits_left) as usize;
        let mut blows = Vec::with_capacity(force);
        while blows.len() < force {
            for cell in self.nearest(cell, force - blows.len()) {
                self.hits[cell] -= 1;
                self.hits_left -= 1;
                blows.push(Blow { cell, breaks: self.hits[cell] == 0 });
            }
        }
        blows
    }

    /// Up to `count` cells with something to break, nearest first.
    fn nearest(&self, to: usize, count: usize) -> Vec<usize> {
        if count == 1 && self.hits[to] > 0 {
            return vec![to];
        }
        let (columns, width) = (self.wall.bricks.columns, self.wall.brick_width());
        let mut cells = Vec::with_capacity(self.hits.len());
        for (row, hits) in self.hits.chunks(columns).enumerate() {
            let down = row.abs_diff(to / columns);
            for column in (0..columns).filter(|&column| hits[column] > 0) {
                let across = width * column.abs_diff(to % columns);
                cells.push((across * across + down * down, row * columns + column));
            }
        }
        if count < cells.len() {
            cells.select_nth_unstable(count);
            cells.truncate(count);
        }
        cells.sort_unstable();
        cells.into_iter().map(|(_, cell)| cell).collect()
    }
}
