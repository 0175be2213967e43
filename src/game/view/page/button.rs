//! One item. The highlighted one is a bright plate with a pointer, and a bar under its words that
//! runs out with its time.

use super::{medals, pictures};
use crate::game::scene::{Highlight, Item, Picture};
use crate::game::view::corridor::tokens::star;
use crate::game::view::ink::{DARK, QUIET, TEXT, Tint};
use crate::game::view::look::Look;
use crate::game::view::paint::outline::{points, rounded};
use crate::game::view::paint::{Canvas, Face, Style};
use bevy::prelude::*;

/// Stars and medals go under the words if they would take more of the width than this.
const PRIZES_SHARE: f32 = 0.36;
const POINTER_EMS: f32 = 0.9;
/// The most of its width that a picture takes.
const PICTURE_SHARE: f32 = 0.24;

/// The height that it needs. Its words take turns rather than go over `most_height`.
pub(super) fn height(
    canvas: &mut Canvas,
    item: &Item,
    (width, most_height): (f32, f32),
    picture: f32,
) -> f32 {
    let padding = padding(&canvas.look);
    let area = Rect { min: Vec2::ZERO, max: vec2(width, most_height - padding) };
    let words = canvas.measure(|canvas| words(canvas, item, area, picture, false));
    (words + padding).max(most_height.min(picture + frame(&canvas.look))).ceil()
}

/// The height that a picture leaves free.
fn frame(look: &Look) -> f32 {
    16.0 * look.unit
}

/// The side of each picture in items of this width. `scale` is 1 for the usual size.
pub(super) fn picture_side(look: &Look, width: f32, scale: f32) -> f32 {
    (scale * look.finger.max(52.0 * look.unit + 0.7 * look.body()))
        .min(PICTURE_SHARE * width)
        .floor()
}

fn padding(look: &Look) -> f32 {
    0.25 * look.body() + 14.0 * look.unit
}

pub(super) fn plate(canvas: &mut Canvas, area: Rect) {
    canvas.slab(area, 14.0 * canvas.look.unit, canvas.look.tones.plate);
}

/// A triangle that points right, or left if `size` is negative.
pub(super) fn pointer(canvas: &mut Canvas, centre: Vec2, size: f32, colour: Srgba) {
    let outline = rounded(&points(&[(-0.22, -0.32), (0.3, 0.0), (-0.22, 0.32)]), 0.07);
    canvas.placed(centre, size, |canvas| canvas.polygon(&outline, colour));
}

pub(super) fn draw(
    canvas: &mut Canvas,
    item: &Item,
    area: Rect,
    picture: f32,
    highlight: Option<Highlight>,
) {
    let look = canvas.look;
    let (em, radius) = (look.body(), 14.0 * look.unit);
    match highlight {
        None => plate(canvas, area),
        Some(highlight) => {
            let bright = (look.tones.accent.lit(0.2), look.tones.accent);
            canvas.slab(area.inflate(3.0 * look.unit), radius, bright);
            pointer(canvas, vec2(area.min.x + 0.45 * em, area.center().y), em, DARK);
            if let Some(elapsed) = highlight.elapsed {
                let thick = 0.1 * em + 3.0 * look.unit;
                let (left, y) = (area.min.x + indent(&look, picture), area.max.y - 0.7 * thick);
                let right = (area.max.x - radius).lerp(left, elapsed.clamp(0.0, 1.0));
                canvas.stroke(&[vec2(left, y), vec2(right, y)], thick, DARK);
            }
        }
    }
    if let Some(shown) = item.picture {
        let centre = vec2(area.min.x + POINTER_EMS * em + picture / 2.0, area.center().y);
        let side = picture.min(area.height() - frame(&look));
        let paint = |canvas: &mut Canvas| pictures::draw(canvas, shown, centre, side);
        match shown {
            // These point along the way that the menu runs. A tick or a number must not turn.
            Picture::Back | Picture::Next | Picture::Leave => paint(canvas),
            _ => canvas.mirrored(centre.x, paint),
        }
        if item.is_half_done {
            pictures::half_done(canvas, centre, side);
        }
    }
    let room = Rect { max: area.max - Vec2::Y * padding(&look), ..area };
    let spare = area.height() - canvas.measure(|canvas| words(canvas, item, room, picture, false));
    let drop = Vec2::Y * (spare / 2.0 - 0.04 * em);
    words(
        canvas,
        item,
        Rect { min: room.min + drop, max: room.max + drop },
        picture,
        highlight.is_some(),
    );
}

/// Where the words begin.
fn indent(look: &Look, picture: f32) -> f32 {
    ((POINTER_EMS + 0.4) * look.body() + picture).round()
}

/// Writes down from the top of `area`, with the detail and the prizes beside the label if there
/// is room and under it if not. Returns the height.
fn words(canvas: &mut Canvas, item: &Item, area: Rect, picture: f32, is_lit: bool) -> f32 {
    let look = canvas.look;
    let (em, pitch) = (look.body(), 0.5 * look.body() + 14.0 * look.unit);
    let indent = indent(&look, picture);
    let (left, full) = (area.min + Vec2::X * indent, area.width().round() - indent - 0.5 * em);
    let count = item.medals.len() + item.stars.map_or(0, |stars| stars.len());
    let prizes_width = if count > 0 { (count as f32 + 0.4) * pitch } else { 0.0 };
    let (width, prizes_height) = match prizes_width <= PRIZES_SHARE * full {
        true => ((full - prizes_width).floor(), 0.0),
        false => (full.floor(), 1.2 * pitch),
    };
    let (bold, regular) =
        (Style::new(Face::Bold, em, width), Style::new(Face::Regular, look.small(), width));
    let (bright, quiet) = if is_lit { (DARK, DARK) } else { (TEXT, QUIET) };
    let detail = canvas.text_size(&item.detail, regular);
    let is_beside =
        detail.x == 0.0 || canvas.text_size(&item.label, bold).x + detail.x + 0.7 * em <= width;
    let room = area.height() - prizes_height;
    let kept = if is_beside { 0.0 } else { detail.y.min(room / 2.0) };
    let label = canvas.text_in_turns(&item.label, bold, (left, Vec2::ZERO), room - kept, bright).y;
    let height = if is_beside {
        let height = label.max(detail.y);
        canvas.text(&item.detail, regular, left + vec2(width, height / 2.0), vec2(1.0, 0.5), quiet);
        height
    } else {
        let place = (left + Vec2::Y * label, Vec2::ZERO);
        label + canvas.text_in_turns(&item.detail, regular, place, room - label, quiet).y
    };
    if count > 0 && !canvas.is_measuring() {
        let first = match prizes_height > 0.0 {
            true => vec2(0.6 * pitch, height + prizes_height / 2.0),
            false => vec2(width + pitch, height / 2.0),
        };
        prizes(canvas, item, (0..count).map(|n| left + first + Vec2::X * n as f32 * pitch), pitch);
    }
    height + prizes_height
}

/// The medals come first, so that the stars of a column of items line up.
fn prizes(canvas: &mut Canvas, item: &Item, places: impl Iterator<Item = Vec2>, pitch: f32) {
    let places = Vec::from_iter(places);
    // Gold would be lost on the highlight.
    canvas.stroke(&[places[0], places[places.len() - 1]], 1.15 * pitch, canvas.look.tones.shade);
    for (&medal, &at) in item.medals.iter().zip(&places) {
        medals::draw(canvas, medal, at, 0.45 * pitch);
    }
    for (&won, &at) in item.stars.iter().flatten().zip(&places[item.medals.len()..]) {
        match canvas.look.focus.is_some() {
            true => pictures::plain_star(canvas, at, 0.42 * pitch, won),
            false => star(canvas, at, 0.42 * pitch, won),
        }
    }
}
