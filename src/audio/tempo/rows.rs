//! Rows of measurements.

use std::ops::Range;

/// One row for each moment, all of one width.
pub struct Rows {
    width: usize,
    values: Vec<f32>,
}

impl Rows {
    pub fn new(width: usize) -> Self {
        Self { width, values: Vec::new() }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = f32>) {
        self.values.extend(row);
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn len(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn row(&self, index: usize) -> &[f32] {
        &self.values[index * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, index: usize) -> &mut [f32] {
        &mut self.values[index * self.width..][..self.width]
    }

    /// A row made from each of these.
    pub fn map(&self, make: impl Fn(&[f32]) -> Vec<f32>) -> Self {
        let rows: Vec<Vec<f32>> = self.values.chunks(self.width).map(make).collect();
        Self { width: rows.first().map_or(1, Vec::len), values: rows.concat() }
    }

    /// The mean of those of `rows` that exist, or zeros.
    pub fn mean(&self, rows: Range<usize>) -> Vec<f32> {
        let rows = rows.start..rows.end.min(self.len());
        let mut sums = vec![0.0; self.width];
        for index in rows.clone() {
            sums.iter_mut().zip(self.row(index)).for_each(|(sum, value)| *sum += value);
        }
        sums.iter_mut().for_each(|sum| *sum /= rows.len().max(1) as f32);
        sums
    }

    /// A row for each gap between `edges`, which count rows: the mean of those in it.
    pub fn between(&self, edges: impl IntoIterator<Item = f64>) -> Self {
        let edges: Vec<usize> = edges.into_iter().map(|edge| edge.round() as usize).collect();
        let mut means = Self::new(self.width);
        edges.windows(2).for_each(|gap| means.push(self.mean(gap[0]..gap[1])));
        means
    }
}

/// The square of the distance between two rows.
pub fn distance(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum()
}
