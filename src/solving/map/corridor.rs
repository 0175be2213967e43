//! A section's rooms, side by side as the player sees them.

use super::sheet::{Drawing, MARGIN, WIDTH};
use super::{Section, legend};
use crate::level::{Feature, Level, Room, Veil};
use maud::html;
use strum::VariantArray;

const ROOMS_IN_LINE: u32 = 47;
const SIDE: f32 = (WIDTH - 2.0 * MARGIN) / ROOMS_IN_LINE as f32;

pub(super) fn draw(sheet: &mut Drawing, level: &Level, section: &Section) {
    for first in (section.from.0..=section.to.0).step_by(ROOMS_IN_LINE as usize) {
        let last = section.to.0.min(first + ROOMS_IN_LINE - 1);
        let centre = |room: u32| MARGIN + ((room - first) as f32 + 0.5) * SIDE;
        let top = sheet.y + 20.0;
        for room in first..=last {
            let (x, y) = (centre(room), top + 14.0);
            let feature = level.rooms.get(&Room(room));
            sheet.add(html! {
                rect x=(x - SIDE / 2.0 + 1.0) y=(top) width=(SIDE - 2.0) height="26" rx="4"
                    fill=(sheet.palette.stone) fill-opacity="0.55" {}
                @if let Some(feature) = feature { (legend::icon(feature, x, y)) }
                @else if Room(room) == level.start { (legend::player(x, y)) }
            });
            for &veil in Veil::VARIANTS.iter().filter(|&&it| level.is_veiled(it, Room(room))) {
                let (class, out) = legend::veil_line(veil);
                let line = format!("M{} {}h{SIDE}", x - SIDE / 2.0, top - out);
                sheet.add(html! { path class=(class) d=(line) {} });
            }
            if room % 5 == 0 {
                sheet.text("number", x, top + 38.0, &room.to_string());
            }
            if let Some(&Feature::Spring { to, .. }) = feature {
                // A leap that lands on a later line leaves this one in the air.
                let (end, landing) =
                    (centre(to.0.min(last + 1)), if to.0 > last { -12 } else { 0 });
                let span = end - x;
                let path = format!("M{x} {top}q{} -24 {span} {landing}", span / 2.0);
                sheet.add(html! { path.leap d=(path) {} });
            }
        }
        sheet.y = top + 38.0;
    }
}
