//! Stars, figures, medals and the plot of presses.

use super::flow::{Column, Flow};
use super::medals;
use crate::game::scene::Results;
use crate::game::view::corridor::tokens::{Token, star};
use crate::game::view::corridor::{colour_of, lateness};
use crate::game::view::ink::{GOLD, IDLE, QUIET, TEXT, Tint};
use crate::game::view::motion::overshoot;
use crate::game::view::paint::{Canvas, Face, Style};
use crate::rules::Run;
use crate::text::text;
use bevy::prelude::*;

/// A longer run is thinned out to this many.
const MOST_POINTS: usize = 240;
/// The plot goes this many times as far as the window.
const PLOT_REACH: f32 = 1.7;

/// `age` is the seconds for which they have been up.
pub(super) fn draw(canvas: &mut Canvas, results: &Results, flow: &mut Flow, age: f32) {
    let (look, width) = (canvas.look, flow.column.width);
    let (em, small) = (look.body(), look.small());
    // Where the words are large, the pictures make room for them.
    let unit = look.unit * (look.unit * 34.0 / em).clamp(0.55, 1.0);
    let gap = 30.0 * unit;
    // Endless cannot be finished, so it has none.
    if !results.plot && results.run.level().hearts.is_none() {
        stars(canvas, flow, results.run.tally().stars(), 96.0 * unit, age);
        flow.skip(gap);
    }
    let (name_style, value_style) =
        (Style::new(Face::Regular, small, width), Style::new(Face::Bold, em, width));
    let widths = results.figures.iter().map(|(name, value)| {
        canvas.text_size(name, name_style).x.max(canvas.text_size(value, value_style).x)
    });
    let widest = widths.fold(0.0, f32::max) + 0.6 * small;
    cells(canvas, flow, results.figures.len(), widest..width, |canvas, n, cell| {
        let (name, value) = &results.figures[n];
        let height = cell.write(canvas, value, Face::Bold, em, TEXT);
        height + cell.below(height).write(canvas, name, Face::Regular, small, QUIET)
    });
    flow.skip(gap);
    let widths =
        results.medals.iter().map(|(name, _)| canvas.text_size(&name.label(), name_style).x);
    let widest = widths.fold(0.0, f32::max) + 2.2 * small;
    cells(canvas, flow, results.medals.len(), widest..width, |canvas, n, cell| {
        let (medal, won) = results.medals[n];
        let style = Style::new(Face::Regular, small, cell.width - 1.6 * small);
        let (at, ink) = (cell.middle() + vec2(0.75, 0.15) * small, if won { GOLD } else { IDLE });
        let size = canvas.text(&medal.label(), style, at, vec2(0.5, 0.0), ink);
        let centre = cell.middle() + vec2(-size.x / 2.0 - 0.1 * small, 0.85 * small);
        medals::with_ribbon(canvas, medal, centre, 0.48 * small, won);
        size.y + 0.3 * small
    });
    if results.plot && !results.run.is_untimed() {
        flow.skip(gap);
        flow.piece(canvas, |canvas, column| plot(canvas, results.run, column, 210.0 * unit));
    }
}

fn stars(canvas: &mut Canvas, flow: &mut Flow, won: [bool; 3], radius: f32, age: f32) {
    let look = canvas.look;
    // In the order of `Tally::stars`.
    let names =
        [text!("figure-star-finish"), text!("figure-star-unhurt"), text!("figure-star-hits")];
    let style = Style::new(Face::Regular, look.small(), flow.column.width);
    let words = names.iter().flat_map(|name| name.split(' '));
    let widest = words.map(|word| canvas.text_size(word, style).x).fold(0.0, f32::max);
    let least = widest + 0.6 * look.small();
    cells(canvas, flow, names.len(), least..least.max(8.0 * look.small()), |canvas, n, cell| {
        let centre = cell.below(radius).middle();
        let growth =
            if look.lively { overshoot((age - 0.15 - 0.35 * n as f32) / 0.35) } else { 1.0 };
        star(canvas, centre, 0.85 * radius, false);
        if won[n] && growth > 0.01 {
            canvas.glow(centre, Vec2::splat(1.7 * radius), GOLD.faded(0.14 * growth));
            star(canvas, centre, radius * growth, true);
        }
        let (under, ink) = (cell.below(2.1 * radius), if won[n] { TEXT } else { IDLE });
        2.1 * radius + under.write(canvas, &names[n], Face::Regular, look.small(), ink)
    });
}

/// Lays `count` cells in even rows. Each has a width within `widths`, and returns its height.
fn cells(
    canvas: &mut Canvas,
    flow: &mut Flow,
    count: usize,
    widths: std::ops::Range<f32>,
    cell: impl Fn(&mut Canvas, usize, Column) -> f32,
) {
    let rows = count.div_ceil(((flow.column.width / widths.start) as usize).max(1));
    let across = count.div_ceil(rows.max(1));
    let width = (flow.column.width / across as f32).min(widths.end).floor();
    for row in 0..rows {
        flow.skip(if row > 0 { 0.35 * canvas.look.small() } else { 0.0 });
        flow.piece(canvas, |canvas, column| {
            let in_row = row * across..count.min((row + 1) * across);
            let left = column.left + (column.width - in_row.len() as f32 * width) / 2.0;
            let (last, is_reversed) = (in_row.len() - 1, canvas.is_right_to_left());
            let slot = |n: usize| if is_reversed { last - n % across } else { n % across };
            let place = |n| Column { left: left + slot(n) as f32 * width, width, ..column };
            in_row.map(|n| cell(canvas, n, place(n))).fold(0.0, f32::max)
        });
    }
}

/// Each press from first to last, with the window as a band: hits are dots and misses crosses.
fn plot(canvas: &mut Canvas, run: &Run, column: Column, height: f32) -> f32 {
    let look = canvas.look;
    let style = Style::new(Face::Regular, look.small(), look.size.x);
    let height = height.max(2.1 * style.line_height());
    if canvas.is_measuring() {
        return height;
    }
    let top = vec2(column.left, column.top);
    let soon = canvas.text(&text!("figure-soon"), style, top, Vec2::ZERO, QUIET);
    let late = canvas.text(&text!("figure-late"), style, top + Vec2::Y * height, Vec2::Y, QUIET);
    let label = soon.x.max(late.x) + 0.5 * look.small();
    let area = Rect::from_corners(top + Vec2::X * label, top + vec2(column.width, height));
    let inside = area.inflate(-12.0 * look.unit);
    let y = |lateness: f32| inside.center().y + lateness / PLOT_REACH * inside.height() / 2.0;
    canvas.slab(area, 12.0 * look.unit, look.tones.plate.dim(0.3));
    for (reach, colour) in [(1.0, look.tones.plate.lit(0.02)), (1.0 / 3.0, look.tones.stone)] {
        canvas.block(vec2(area.min.x, y(-reach)), vec2(area.max.x, y(reach)), colour);
    }
    let presses: Vec<_> = run
        .judgements()
        .filter(|press| press.verdict.is_hit() || press.verdict.is_miss())
        .collect();
    let span = presses.last().map_or(1, |press| press.at.0.max(1)) as f32;
    for press in presses.iter().step_by(presses.len().div_ceil(MOST_POINTS).max(1)) {
        let at = vec2(
            inside.min.x + inside.width() * (press.at.0 as f32 / span).max(0.0),
            y(lateness(press, PLOT_REACH)),
        );
        match press.verdict.is_hit() {
            true => canvas.disc(at, 6.5 * look.unit, colour_of(press)),
            false => Token::Unsafe.draw(canvas, at, 9.0 * look.unit, 1.0),
        }
    }
    height
}
