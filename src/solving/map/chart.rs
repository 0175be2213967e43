//! A section's patterns over time, and the route through them.

use super::legend::{GATE, icon, label};
use super::sheet::{CELL, Drawing, MARGIN, WIDTH};
use super::{Mark, STEPS_IN_SECTION, Section};
use crate::beat::{Grid, Step};
use crate::level::{Feature, Level, Pattern, Room};
use crate::solving::solver::patterns_of;
use maud::html;
use std::collections::BTreeMap;

const RIGHT: f32 = WIDTH - MARGIN;
const LEFT: f32 = RIGHT - STEPS_IN_SECTION as f32 * CELL;
const ROW: f32 = 20.0;
const EMPTY_ROOM: f32 = 6.0;

pub(super) fn key(sheet: &mut Drawing) {
    sheet.y += 28.0;
    let (y, baseline) = (sheet.y, sheet.y + 4.0);
    let sample = Pattern::new(&[true, false]).expect("it has a safe step");
    sheet.row(sample, Step(0), 1, MARGIN, y);
    sheet.text("note", MARGIN + 24.0, baseline, "safe step");
    sheet.row(sample, Step(1), 1, MARGIN + 110.0, y);
    sheet.text("note", MARGIN + 132.0, baseline, "unsafe step");
    sheet.add(html! { path.route d={ "M" (MARGIN + 236.0) " " (y) "h34" } {} });
    sheet.press(MARGIN + 253.0, y, 5.0);
    let route = "the best route, with a dot for each hop or strike. Time runs to the right.";
    sheet.text("note", MARGIN + 280.0, baseline, route);
}

pub(super) fn draw(sheet: &mut Drawing, level: &Level, grid: &Grid, section: &Section) {
    sheet.y += 26.0;
    let top = sheet.y;
    // The height of each room's last row.
    let mut heights = BTreeMap::new();
    for room in (section.from.0..=section.to.0).map(Room) {
        match level.rooms.get(&room) {
            Some(feature) => {
                if let Feature::Gate { bar, .. } = *feature {
                    shut_steps(sheet, grid.step_from_beat(grid.bars().downbeat(bar)), section);
                }
                rows(sheet, room, feature, section.first_step);
            }
            None => sheet.y += EMPTY_ROOM,
        }
        let row = if level.rooms.contains_key(&room) { ROW } else { EMPTY_ROOM };
        heights.insert(room, sheet.y - row / 2.0);
    }

    let x_of = |step: Step| LEFT + ((step.0 - section.first_step.0) as f32 + 0.5) * CELL;
    let is_downbeat =
        |step| grid.bars().downbeat_from(grid.beat_of(step)).tick() == grid.tick_of(step);
    let steps = (0..STEPS_IN_SECTION).map(|step| section.first_step + step);
    // At a slow pace every step starts a bar, and their numbers would collide.
    let spacing = if grid.steps_per_bar() == 1 { 4 } else { 1 };
    for step in steps.filter(|&step| is_downbeat(step) && step.0 % spacing == 0) {
        let (x, bottom) = (x_of(step), sheet.y);
        sheet.add(html! { path.bar d={ "M" (x - CELL / 2.0) " " (top) "V" (bottom) } {} });
        sheet.text("number", x, top - 5.0, &step.0.to_string());
    }

    let y_of = |mark: &Mark| {
        let phases = || patterns_of(&level.rooms[&mark.room]).len();
        heights[&mark.room] - mark.phase.map_or(0.0, |phase| (phases() - 1 - phase) as f32 * ROW)
    };
    let start = section.before.as_ref().map_or(heights[&section.from], y_of);
    let (mut x, mut path) = (LEFT, format!("M{LEFT} {start}"));
    for mark in section.marks {
        path += &format!("H{}L{} {}", x.max(x_of(mark.step) - CELL), x_of(mark.step), y_of(mark));
        x = x_of(mark.step);
    }
    if section
        .marks
        .last()
        .is_some_and(|mark| mark.phase.is_some() || mark.room < level.last_room())
    {
        path += &format!("H{RIGHT}");
    }
    sheet.add(html! { path.route d=(path) {} });
    for mark in section.marks.iter().filter(|mark| mark.is_press) {
        let radius = if level.rooms.contains_key(&mark.room) { 5.0 } else { 3.5 };
        sheet.press(x_of(mark.step), y_of(mark), radius);
    }
}

/// A gate's row is barred up to the step on which it opens.
fn shut_steps(sheet: &mut Drawing, opens: Step, section: &Section) {
    let shut = (opens.0 - section.first_step.0).clamp(0, STEPS_IN_SECTION);
    let top = sheet.y + 3.0;
    let bars = (0..2 * shut).map(|n| format!("M{} {top}v14", LEFT + (n as f32 + 0.5) * CELL / 2.0));
    sheet.add(html! {
        path d=(String::from_iter(bars)) stroke=(GATE) stroke-width="2" stroke-opacity="0.6" {}
    });
}

/// One row for each of the room's patterns, or one for its text.
fn rows(sheet: &mut Drawing, room: Room, feature: &Feature, first_step: Step) {
    let y = sheet.y + ROW / 2.0;
    sheet.text("number", MARGIN + 14.0, y + 4.0, &room.to_string());
    sheet.add(icon(feature, MARGIN + 44.0, y));
    sheet.text("name", MARGIN + 62.0, y + 4.0, &label(feature));
    let patterns = patterns_of(feature);
    for (phase, &pattern) in patterns.iter().enumerate() {
        let y = y + phase as f32 * ROW;
        sheet.row(pattern, first_step, STEPS_IN_SECTION, LEFT, y);
        if phase > 0 {
            sheet.text("note", MARGIN + 62.0, y + 4.0, &format!("phase {}", phase + 1));
        }
    }
    sheet.y += ROW * patterns.len().max(1) as f32;
}
