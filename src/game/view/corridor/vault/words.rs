//! The words of a wall from the world: days and titles on a calendar, and the headline.

use super::{Chamber, place};
use crate::game::view::ink::{DARK, TEXT, Tint};
use crate::game::view::paint::{Canvas, Face, Style};
use crate::level::Timetable;
use bevy::prelude::*;

/// Smaller letters than this are only a smudge.
const LEAST_PIXELS: f32 = 8.0;
/// A brick narrower than this many letters' heights shows no title.
const LEAST_WIDTH: f32 = 2.5;

/// `pixel` gives the place on the screen of a place in the chamber.
pub(super) fn draw(canvas: &mut Canvas, chamber: &Chamber, pixel: impl Fn(Vec2) -> Vec2) {
    let (look, rules) = (canvas.look, &chamber.rally.chamber);
    let ink = look.focus.unwrap_or(TEXT);
    let width =
        (pixel(chamber.size).x - pixel(Vec2::ZERO).x).max(0.9 * look.size.y.min(look.size.x));
    let style = Style::new(Face::Bold, look.body(), 0.85 * width).centred();
    if let Some(timetable) = rules.wall().calendar.as_ref().filter(|_| chamber.arrival() >= 1.0) {
        if look.focus.is_none() {
            titles(canvas, chamber, timetable, &pixel);
        }
        // A title on a brick may be too small to read, so the last to break is shown large.
        let blows =
            chamber.turns().filter(|&(age, _)| age >= 0.0).flat_map(|(_, it)| it.touch.blows());
        if let Some(meeting) = blows.last().and_then(|blow| timetable.meeting(blow.cell)) {
            let middle = pixel(vec2(0.5 * chamber.size.x, 0.75 * rules.open_air() as f32));
            canvas.text_in_turns(&meeting.name(), style, (middle, Vec2::splat(0.5)), 0.0, ink);
        }
    }
    if let Some(headline) = chamber
        .rally
        .headlines()
        .last()
        .filter(|_| chamber.rally.is_holding() && chamber.corridor.stage.running)
    {
        let band = pixel(Vec2::Y * chamber.size.y).y..pixel(Vec2::Y * chamber.em).y;
        let pad = vec2(26.0, 14.0) * look.unit;
        canvas.placard(&headline.title, style, band, pad, look.tones.accent);
    }
}

fn titles(
    canvas: &mut Canvas,
    chamber: &Chamber,
    timetable: &Timetable,
    pixel: &impl Fn(Vec2) -> Vec2,
) {
    let (rules, hits) = (&chamber.rally.chamber, chamber.hits());
    let unit = pixel(Vec2::X).x - pixel(Vec2::ZERO).x;
    let [small, large] = [0.8, 1.1].map(|share| (share * unit).max(LEAST_PIXELS));
    let (low, high) = rules.bounds(0);
    for day in 0..timetable.days {
        let columns = timetable.columns_of(day);
        let across = low.x as f32 + (columns.start + columns.end) as f32 / 2.0;
        let style = Style::new(Face::Bold, large, 2.0 * columns.len() as f32 * unit);
        let at = pixel(vec2(across, high.y as f32 + 0.15));
        canvas.text(&timetable.week.day_name(day), style, at, vec2(0.5, 1.0), TEXT.faded(0.9));
    }
    for &cell in timetable.slots.keys().filter(|&&cell| hits[cell] > 0) {
        let (low, high) = rules.bounds(cell);
        let face = Rect::from_corners(pixel(place(low)), pixel(place(high)));
        let size =
            if face.height() >= 1.5 * unit && face.width() >= 5.0 * unit { large } else { small };
        let (title, inset) =
            (timetable.meeting(cell).map(|it| it.name()).unwrap_or_default(), 0.3 * unit);
        let style = Style::new(Face::Bold, size, face.width() - 2.0 * inset);
        let lines = ((face.height() + 1.0) / style.line_height()) as usize;
        let lines = lines.min(canvas.line_count(&title, style));
        if face.width() >= LEAST_WIDTH * size {
            let top = face.center().y - lines as f32 * style.line_height() / 2.0;
            canvas.lines(&title, style, 0..lines, vec2(face.min.x + inset, top), DARK);
        }
    }
}
