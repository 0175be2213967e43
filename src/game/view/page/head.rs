//! A page's title, paragraphs and figure, a part at a time if need be. A figure that moves stays
//! in view under every part, since the player is timing or watching it.

use super::flow::{Column, Flow};
use super::{figures, results};
use crate::game::scene::{Figure, Page};
use crate::game::view::ink::TEXT;
use crate::game::view::paint::{Canvas, Face};
use bevy::prelude::*;

pub(super) struct Head {
    pub parts: usize,
    pub height: f32,
    column: Column,
    /// What each part may take, and what the tallest does.
    most_height: f32,
    tallest: f32,
}

impl Head {
    pub fn new(canvas: &mut Canvas, page: &Page, column: Column, most_height: f32) -> Self {
        canvas.measure(|canvas| {
            let gap = gap(canvas);
            let spaced = |height: f32| if height > 0.0 { height + gap } else { 0.0 };
            let figure = spaced(figures::draw(canvas, page.figure.as_ref(), column));
            let fit = |canvas: &mut Canvas, dots: f32| {
                let most_height = most_height - figure - dots - gap;
                let flow = pour(canvas, page, Flow::new(column, most_height, 0), 0.0);
                let (parts, tallest) = (flow.parts(), flow.tallest);
                Self {
                    parts,
                    height: spaced(tallest) + dots + figure,
                    column,
                    most_height,
                    tallest,
                }
            };
            let (whole, dots) = (fit(canvas, 0.0), canvas.dots_height());
            if whole.parts == 1 { whole } else { fit(canvas, dots) }
        })
    }

    /// `origin` is the card's top left.
    pub fn draw(&self, canvas: &mut Canvas, page: &Page, origin: Vec2, results_age: f32) {
        // With no item to choose, nobody could read on.
        let by_itself = page.items.is_empty() && self.parts > 1;
        let words = || page.title.clone() + &page.text.concat();
        let turn = if by_itself { canvas.turn(&words(), self.parts) } else { 0 };
        let (column, part) = (self.column.moved(origin), (page.part + turn) % self.parts);
        pour(canvas, page, Flow::new(column, self.most_height, part), results_age);
        let mut next = column.below(self.tallest);
        if self.parts > 1 {
            next = next.below(canvas.dots_height());
            let middle = next.middle() - Vec2::Y * 0.3 * canvas.dots_height();
            canvas.mirrored(middle.x, |canvas| {
                canvas.dots(middle, column.width, (part, self.parts), canvas.look.tones.accent);
            });
        }
        let gap = if self.tallest > 0.0 { gap(canvas) } else { 0.0 };
        figures::draw(canvas, page.figure.as_ref(), next.below(gap));
    }
}

fn gap(canvas: &Canvas) -> f32 {
    0.2 * canvas.look.body() + 14.0 * canvas.look.unit
}

fn pour(canvas: &mut Canvas, page: &Page, mut flow: Flow, results_age: f32) -> Flow {
    let look = canvas.look;
    if !matches!(page.figure, Some(Figure::Logo)) {
        let size = look.body() + 22.0 * look.unit;
        flow.write(canvas, &page.title, Face::Bold, size, look.tones.accent);
    }
    paragraphs(canvas, &page.text, look.body(), &mut flow);
    if let Some(Figure::Results(shown)) = &page.figure {
        flow.skip(gap(canvas));
        results::draw(canvas, shown, &mut flow, results_age);
    }
    paragraphs(canvas, &page.appendix, look.small(), &mut flow);
    flow
}

fn paragraphs(canvas: &mut Canvas, paragraphs: &[String], size: f32, flow: &mut Flow) {
    for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.is_empty()) {
        flow.skip(gap(canvas));
        flow.write(canvas, paragraph, Face::Regular, size, TEXT);
    }
}
