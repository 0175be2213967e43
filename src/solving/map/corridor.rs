//! A section's rooms, side by side as the player sees them.

use super::Section;
use super::sheet::{Drawing, MARGIN, WIDTH, hex};
use crate::level::{Feature, Level, Room};

const ROOMS_IN_LINE: u32 = 47;
const SIDE: f32 = (WIDTH - 2.0 * MARGIN) / ROOMS_IN_LINE as f32;

pub(super) fn draw(sheet: &mut Drawing, level: &Level, section: &Section) {
    for first in (section.from.0..=section.to.0).step_by(ROOMS_IN_LINE as usize) {
        let last = section.to.0.min(first + ROOMS_IN_LINE - 1);
        let centre = |room: u32| MARGIN + ((room - first) as f32 + 0.5) * SIDE;
        let top = sheet.y + 20.0;
        for room in first..=last {
            let (x, y) = (centre(room), top + 14.0);
            sheet.add(format_args!(
                r#"<rect class="room" x="{}" y="{top}" width="{}" height="26" rx="4"/>"#,
                x - SIDE / 2.0 + 1.0,
                SIDE - 2.0
            ));
            match level.rooms.get(&Room(room)) {
                Some(feature) => icon(sheet, feature, x, y),
                None if Room(room) == level.start => {
                    sheet.add(format_args!(r##"<use href="#player" x="{x}" y="{y}"/>"##));
                }
                None => {}
            }
            if room % 5 == 0 {
                sheet.text("number", x, top + 38.0, &room.to_string());
            }
            if let Some(&Feature::Spring { to, .. }) = level.rooms.get(&Room(room)) {
                // A leap that lands on a later line leaves this one in the air.
                let (end, landing) =
                    (centre(to.0.min(last + 1)), if to.0 > last { -12 } else { 0 });
                let span = end - x;
                sheet.add(format_args!(
                    r#"<path class="leap" d="M{x} {top}q{} -24 {span} {landing}"/>"#,
                    span / 2.0
                ));
            }
        }
        sheet.y = top + 38.0;
    }
}

pub(super) fn icon(sheet: &mut Drawing, feature: &Feature, x: f32, y: f32) {
    let (name, colour) = match feature {
        Feature::Enemy(kind) => ("enemy", format!(r#" color="{}""#, hex(kind.colour))),
        Feature::Trap(_) => ("trap", String::new()),
        Feature::Gem { .. } => ("gem", String::new()),
        Feature::Spring { .. } => ("spring", String::new()),
        Feature::Sign(_) => ("sign", String::new()),
        Feature::Vault(_) => ("vault", String::new()),
        Feature::Exit => ("exit", String::new()),
    };
    sheet.add(format_args!(r##"<use href="#{name}" x="{x}" y="{y}"{colour}/>"##));
}
