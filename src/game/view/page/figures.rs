//! The figures that move: those of fitting, the switch test, slow work and songs.

use super::flow::Column;
use super::pictures;
use crate::game::scene::{Figure, Picture, TRACE_SECONDS, TraceMark};
use crate::game::view::corridor::tokens::Token;
use crate::game::view::corridor::{marker, target};
use crate::game::view::ink::{DANGER, DARK, GOLD, IDLE, QUIET, SAFE, TEXT, Tint};
use crate::game::view::paint::outline::around;
use crate::game::view::paint::{Canvas, Face, Style};
use crate::text::text;
use bevy::prelude::*;
use image::RgbaImage;
use std::sync::Arc;

/// Returns its height, which is 0 for a figure of any other kind.
pub(super) fn draw(canvas: &mut Canvas, figure: Option<&Figure>, column: Column) -> f32 {
    let Some(figure) = figure else { return 0.0 };
    let (height, progress) = match *figure {
        Figure::Logo | Figure::Fireworks { .. } | Figure::Results(_) => return 0.0,
        Figure::Progress(done) => return progress_bar(canvas, done, column),
        Figure::Cover(picture) => return cover(canvas, picture, column),
        Figure::Pictures(ref pictures) => return row(canvas, pictures, column),
        Figure::Trace(ref contacts) => return trace(canvas, contacts, column),
        Figure::Marker { phase, progress, pressed } => {
            (travelling(canvas, phase, pressed, column), progress)
        }
        Figure::Lamp { lit, progress, pressed } => (lamp(canvas, lit, pressed, column), progress),
    };
    let (tones, thick) = (canvas.look.tones, 12.0 * canvas.look.unit);
    let left = vec2(column.left + 0.2 * column.width, column.top + height + 2.0 * thick);
    let along = |share: f32| left + Vec2::X * 0.6 * column.width * share.clamp(0.0, 1.0);
    canvas.stroke(&[left, along(1.0)], thick, tones.stone);
    canvas.stroke(&[left, along(progress)], thick, tones.accent);
    height + 3.0 * thick
}

fn row(canvas: &mut Canvas, shown: &[Picture], column: Column) -> f32 {
    let (look, count) = (canvas.look, shown.len() as f32);
    // Where the words are large, the pictures make room for them.
    let side = (0.17 * look.size.min_element() * (34.0 * look.unit / look.body()).clamp(0.6, 1.0))
        .min(0.8 * column.width / count);
    for (place, &picture) in (0u8..).zip(shown) {
        let across = 1.2 * side * (f32::from(place) - (count - 1.0) / 2.0);
        pictures::draw(canvas, picture, column.below(side / 2.0).middle() + Vec2::X * across, side);
    }
    side
}

/// A record, which a cover hides. Its place is kept, so that nothing moves as songs are scanned.
fn cover(canvas: &mut Canvas, picture: Option<&Arc<RgbaImage>>, column: Column) -> f32 {
    let look = canvas.look;
    let side = (0.2 * look.size.y).min(column.width);
    let centre = column.below(side / 2.0).middle();
    match picture {
        Some(picture) => canvas.photo(picture, Rect::from_center_size(centre, Vec2::splat(side))),
        None => {
            let rings =
                [(0.5, look.tones.stone), (0.47, DARK), (0.17, look.tones.accent), (0.03, DARK)];
            rings
                .into_iter()
                .for_each(|(radius, colour)| canvas.disc(centre, radius * side, colour));
        }
    }
    side
}

/// A bar that fills, and the same in numbers.
fn progress_bar(canvas: &mut Canvas, done: f32, column: Column) -> f32 {
    let (look, done) = (canvas.look, done.clamp(0.0, 1.0));
    let (em, edge) = (look.body(), (3.0 * look.unit).max(1.5));
    let bar = Rect::from_center_size(column.below(em / 2.0).middle(), vec2(0.8 * column.width, em));
    canvas.slab(bar, 0.3 * em, IDLE);
    canvas.slab(bar.inflate(-edge), 0.3 * em - edge, look.tones.shade);
    let inside = bar.inflate(-2.0 * edge);
    let filled = Rect { max: vec2(inside.min.x.lerp(inside.max.x, done), inside.max.y), ..inside };
    canvas.mirrored(bar.center().x, |canvas| canvas.slab(filled, 0.15 * em, look.tones.accent));
    let words = text!("figure-progress", percent = (100.0 * done) as u32);
    1.2 * em + column.below(1.2 * em).write(canvas, &words, Face::Bold, em, TEXT)
}

fn travelling(canvas: &mut Canvas, phase: f32, pressed: bool, column: Column) -> f32 {
    let look = canvas.look;
    let radius = (56.0 * look.unit * look.marker_scale).min(column.width / 9.0);
    let lane =
        Rect::new(column.left, column.top, column.left + column.width, column.top + 3.0 * radius);
    let (centre, stride) = (
        vec2(lane.min.x + 0.25 * column.width, lane.center().y),
        0.75 * column.width - 1.5 * radius,
    );
    canvas.slab(lane, radius, look.tones.plate);
    marker(canvas, Token::Safe, centre + Vec2::X * stride * (1.0 - phase), radius, 12.0 * phase);
    // The one before passes through the target, as in a level.
    marker(canvas, Token::Safe, centre - Vec2::X * stride * phase, radius, 1.0 - 10.0 * phase);
    target(canvas, centre, radius, f32::from(u8::from(pressed)));
    lane.height()
}

fn lamp(canvas: &mut Canvas, lit: bool, pressed: bool, column: Column) -> f32 {
    let look = canvas.look;
    let radius = 70.0 * look.unit * look.marker_scale.sqrt();
    canvas.placed(column.below(1.8 * radius).middle(), radius, |canvas| {
        if lit {
            for ray in around(Vec2::ZERO, Vec2::ONE, 12) {
                canvas.stroke(&[ray * 1.4, ray * 1.68], 0.12, GOLD);
            }
        }
        canvas.disc(
            Vec2::ZERO,
            if pressed { 1.22 } else { 1.08 },
            if pressed { TEXT } else { IDLE },
        );
        canvas.disc(Vec2::ZERO, 1.02, DARK);
        canvas.disc(
            Vec2::ZERO,
            0.94,
            if lit { (GOLD.lit(0.6), GOLD) } else { (look.tones.plate, look.tones.plate) },
        );
    });
    3.6 * radius
}

/// Time runs leftwards from now. A closing that counted is tall, and one that was filtered short.
fn trace(canvas: &mut Canvas, contacts: &[TraceMark], column: Column) -> f32 {
    let look = canvas.look;
    let (unit, small) = (look.unit, look.small());
    let area =
        Rect::new(column.left, column.top, column.left + column.width, column.top + 170.0 * unit);
    canvas.slab(area, 14.0 * unit, look.tones.plate);
    let plot = area.inflate(-20.0 * unit);
    let x = |ago: f32| plot.max.x - plot.width() * (ago / TRACE_SECONDS).clamp(0.0, 1.0);
    for second in 0..=TRACE_SECONDS as u8 {
        let top = vec2(x(second.into()), plot.min.y);
        canvas.line(top, top + Vec2::Y * plot.height(), 2.0 * unit, look.tones.stone);
    }
    canvas.line(vec2(plot.min.x, plot.max.y), plot.max, 3.0 * unit, IDLE);
    let kinds = [(text!("figure-filtered"), DANGER, 0.35), (text!("figure-counted"), SAFE, 1.0)];
    for contact in contacts.iter().filter(|contact| contact.opened_ago < TRACE_SECONDS) {
        let (_, colour, tall) = kinds[usize::from(contact.counted)];
        let (right, top) = (x(contact.opened_ago), plot.max.y - tall * plot.height());
        canvas.slab(
            Rect::new(x(contact.closed_ago).min(right - 5.0 * unit), top, right, plot.max.y),
            2.0 * unit,
            colour,
        );
    }
    let style = Style::new(Face::Regular, small, column.width / 2.0 - small);
    let mut height: f32 = 0.0;
    for (place, (name, colour, tall)) in [0.75, 0.25].into_iter().zip(kinds) {
        let at = vec2(column.left + place * column.width + 0.4 * small, area.max.y + 0.3 * small);
        let size = canvas.text(&name, style, at, vec2(0.5, 0.0), QUIET);
        let foot = at + vec2(-size.x / 2.0 - 0.4 * small, 1.05 * small);
        canvas.block(foot, foot - vec2(0.4, 0.9 * tall) * small, colour);
        height = height.max(size.y);
    }
    area.height() + 0.3 * small + height
}
