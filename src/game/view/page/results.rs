//! Stars, figures, medals and the plot of presses.

use super::Column;
use crate::game::scene::Results;
use crate::game::view::corridor::tokens::{Token, star};
use crate::game::view::corridor::{colour_of, lateness};
use crate::game::view::ink::{DANGER, DARK, GOLD, IDLE, QUIET, TEXT, Tint};
use crate::game::view::motion::overshoot;
use crate::game::view::paint::outline::{mirrored, radial};
use crate::game::view::paint::{Canvas, Face, Style};
use crate::rules::Run;
use bevy::prelude::*;

/// In the order of `Tally::stars`.
const STARS: [&str; 3] = ["Finish", "No damage", "90% hits"];
/// A longer run is thinned out to this many.
const MOST_POINTS: usize = 240;
/// The plot goes this many times as far as the window.
const PLOT_REACH: f32 = 1.7;

/// `age` is the seconds for which they have been up. Returns the height.
pub(super) fn draw(canvas: &mut Canvas, results: &Results, column: Column, age: f32) -> f32 {
    let look = canvas.look;
    let (em, small) = (look.body(), look.small());
    // Where the words are large, the pictures make room for them.
    let unit = look.unit * (look.unit * 34.0 / em).clamp(0.55, 1.0);
    let gap = 30.0 * unit;
    let (radius, won) = (72.0 * unit, results.run.tally().stars());
    let middle = Column {
        left: column.left + (column.width - 24.0 * small).max(0.0) / 2.0,
        width: column.width.min(24.0 * small),
        ..column
    };
    // Endless cannot be finished, so it has none.
    let stars = if results.run.level().hearts.is_some() { 0 } else { STARS.len() };
    let mut height = gap
        + cells(canvas, middle, stars, 0.0, |canvas, n, cell| {
            let centre = cell.below(radius).middle();
            let growth =
                if look.lively { overshoot((age - 0.15 - 0.35 * n as f32) / 0.35) } else { 1.0 };
            star(canvas, centre, 0.85 * radius, false);
            if won[n] && growth > 0.01 {
                canvas.glow(centre, Vec2::splat(1.7 * radius), GOLD.faded(0.14 * growth));
                star(canvas, centre, radius * growth, true);
            }
            2.1 * radius
                + cell.below(2.1 * radius).write(
                    canvas,
                    STARS[n],
                    Face::Regular,
                    small,
                    if won[n] { TEXT } else { IDLE },
                )
        });
    let (name_style, value_style) =
        (Style::new(Face::Regular, small, column.width), Style::new(Face::Bold, em, column.width));
    let widths = results.figures.iter().map(|(name, value)| {
        canvas.text_size(name, name_style).x.max(canvas.text_size(value, value_style).x)
    });
    let widest = widths.fold(0.0, f32::max) + 0.6 * small;
    height += gap
        + cells(canvas, column.below(height), results.figures.len(), widest, |canvas, n, cell| {
            let (name, value) = &results.figures[n];
            let height = cell.write(canvas, value, Face::Bold, em, TEXT);
            height + cell.below(height).write(canvas, name, Face::Regular, small, QUIET)
        });
    let widths =
        results.medals.iter().map(|(name, _)| canvas.text_size(&name.label(), name_style).x);
    let widest = widths.fold(0.0, f32::max) + 2.2 * small;
    height += gap
        + cells(canvas, column.below(height), results.medals.len(), widest, |canvas, n, cell| {
            let (name, won) = results.medals[n];
            let style = Style::new(Face::Regular, small, cell.width - 1.6 * small);
            let size = canvas.text(
                &name.label(),
                style,
                cell.middle() + vec2(0.75, 0.15) * small,
                vec2(0.5, 0.0),
                if won { GOLD } else { IDLE },
            );
            medal(
                canvas,
                cell.middle() + vec2(-size.x / 2.0 - 0.1 * small, 0.85 * small),
                0.48 * small,
                won,
            );
            size.y + 0.3 * small
        });
    if results.run.is_untimed() {
        return height;
    }
    height + plot(canvas, results.run, column.below(height), 210.0 * unit)
}

/// Lays `count` cells in even rows, each at least `least` wide, and returns their height.
fn cells(
    canvas: &mut Canvas,
    column: Column,
    count: usize,
    least: f32,
    cell: impl Fn(&mut Canvas, usize, Column) -> f32,
) -> f32 {
    let rows = count.div_ceil(((column.width / least) as usize).max(1));
    let across = count.div_ceil(rows.max(1));
    let width = (column.width / across as f32).floor();
    let gap = 0.35 * canvas.look.small();
    (0..rows).fold(0.0, |height, row| {
        let height = if row > 0 { height + gap } else { height };
        let in_row = row * across..count.min((row + 1) * across);
        let left = column.left + (column.width - in_row.len() as f32 * width) / 2.0;
        let place = |n: usize| Column {
            left: left + (n % across) as f32 * width,
            top: column.top + height,
            width,
        };
        height + in_row.map(|n| cell(canvas, n, place(n))).fold(0.0, f32::max)
    })
}

/// On a ribbon, or an empty ring.
fn medal(canvas: &mut Canvas, centre: Vec2, radius: f32, won: bool) {
    canvas.placed(centre, radius, |canvas| {
        if !won {
            return canvas.ring(Vec2::ZERO, 0.85, 0.16, IDLE);
        }
        canvas.polygon(&mirrored(&[(0.3, 0.5), (0.85, 1.8)]), DANGER);
        canvas.disc(Vec2::ZERO, 1.12, DARK);
        canvas.disc(Vec2::ZERO, 1.0, (GOLD.lit(0.3), GOLD.dim(0.1)));
        canvas.polygon(&radial(Vec2::ZERO, &[0.68, 0.3], 5), GOLD.dim(0.55));
    });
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
    let label = canvas.text("soon", style, top, Vec2::ZERO, QUIET).x + 0.5 * look.small();
    canvas.text("late", style, top + Vec2::Y * height, vec2(0.0, 1.0), QUIET);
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
