//! A section's patterns over time, and the route through them.

use super::legend::{GATE, icon, label, veil_line};
use super::sheet::{CELL, Drawing, LEFT, MARGIN, RIGHT};
use super::{Mark, STEPS_IN_SECTION, Section};
use crate::beat::{Grid, Step};
use crate::level::{Feature, Level, Pattern, Room, Veil};
use crate::solving::solver::patterns_of;
use maud::{Markup, html};
use std::collections::BTreeMap;
use strum::VariantArray;

const ROW: f32 = 20.0;
const EMPTY_ROOM: f32 = 6.0;

pub(super) fn key(sheet: &mut Drawing, level: &Level) {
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

    let (mut x, y) = (MARGIN, y + 24.0);
    let mut explain = |sample, words: &str| {
        sheet.add(html! { g transform={ "translate(" (x) " " (y) ")" } { (sample) } });
        sheet.text("note", x + 24.0, y + 4.0, words);
        (x, sheet.y) = (x + 236.0, y);
    };
    if level.rooms.values().any(|feature| call_of(feature).is_some()) {
        explain(sung(CELL / 2.0, 0.0), "a call is sung here");
    }
    for &veil in Veil::VARIANTS.iter().filter(|&veil| level.veils.iter().any(|it| it.0 == *veil)) {
        let words = match veil {
            Veil::Dark => "dark: no patterns are shown",
            Veil::Hush => "hush: the music drops out",
        };
        explain(html! { path class=(veil_line(veil).0) d="M0 0h18" {} }, words);
    }
}

pub(super) fn draw(sheet: &mut Drawing, level: &Level, grid: &Grid, section: &Section) {
    sheet.y += 26.0;
    let top = sheet.y;
    // The height of each room's last row.
    let mut heights = BTreeMap::new();
    for room in (section.from.0..=section.to.0).map(Room) {
        let from = sheet.y;
        match level.rooms.get(&room) {
            Some(feature) => {
                if let Feature::Gate { bar, .. } = *feature {
                    shut_steps(sheet, grid.step_from_beat(grid.bars().downbeat(bar)), section);
                }
                rows(sheet, room, feature, section.first_step);
            }
            None => sheet.y += EMPTY_ROOM,
        }
        for &veil in Veil::VARIANTS.iter().filter(|&&veil| level.is_veiled(veil, room)) {
            let ((class, out), to) = (veil_line(veil), sheet.y);
            let line = format!("M{} {from}V{to}", LEFT - 3.0 - out);
            sheet.add(html! { path class=(class) d=(line) {} });
        }
        let row = if level.rooms.contains_key(&room) { ROW } else { EMPTY_ROOM };
        heights.insert(room, sheet.y - row / 2.0);
    }

    let x_of = |step: Step| LEFT + ((step.0 - section.first_step.0) as f32 + 0.5) * CELL;
    let is_downbeat =
        |step| grid.bars().downbeat_from(grid.beat_of(step)).tick() == grid.tick_of(step);
    // At a slow pace every step starts a bar, and their numbers would collide.
    let spacing = if grid.steps_per_bar() < 3 { 4 } else { 1 };
    for step in (0..STEPS_IN_SECTION).map(|step| section.first_step + step) {
        let (x, beat) = (x_of(step) - CELL / 2.0, grid.beat_of(step));
        let line = format!("M{x} {top}V{}", sheet.y);
        if is_downbeat(step) && step.0 % spacing == 0 {
            sheet.add(html! { path.bar d=(line) {} });
            sheet.text(
                "bars",
                x + 2.0,
                top - 5.0,
                &format!("bar {}", grid.bars().place_of(beat).bar),
            );
        } else if grid.steps_per_beat() > 1 && beat.tick() == grid.tick_of(step) {
            sheet.add(html! { path.beat d=(line) {} });
        }
    }

    let y_of = |mark: &Mark| {
        let phases = || shown_patterns(&level.rooms[&mark.room]).len();
        heights[&mark.room]
            - mark.phase.map_or(0.0, |phase| (phases() - 1).saturating_sub(phase) as f32 * ROW)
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
    let patterns = shown_patterns(feature);
    for (phase, &pattern) in patterns.iter().enumerate() {
        let y = y + phase as f32 * ROW;
        sheet.row(pattern, first_step, STEPS_IN_SECTION, LEFT, y);
        if phase > 0 {
            sheet.text("note", MARGIN + 62.0, y + 4.0, &format!("phase {}", phase + 1));
        }
    }
    if let Some(call) = call_of(feature) {
        let is_sung = |step: Step| step.0 / call.steps() % 2 == 0 && call.is_safe(step);
        for steps in (0..STEPS_IN_SECTION).filter(|&steps| is_sung(first_step + steps)) {
            sheet.add(sung(LEFT + (steps as f32 + 0.5) * CELL, y));
        }
    }
    sheet.y += ROW * patterns.len().max(1) as f32;
}

fn call_of(feature: &Feature) -> Option<Pattern> {
    if let Feature::Enemy(kind) = feature { kind.call } else { None }
}

/// The strikes that answer a call share one row.
fn shown_patterns(feature: &Feature) -> Vec<Pattern> {
    let patterns = patterns_of(feature);
    let Some(call) = call_of(feature) else { return patterns.to_vec() };
    let answer = (0..2 * call.steps()).map(|step| patterns.iter().any(|it| it.is_safe(Step(step))));
    Vec::from_iter(Pattern::new(&Vec::from_iter(answer)))
}

/// A note, over the cross of an unsafe step.
fn sung(x: f32, y: f32) -> Markup {
    html! { circle.sung cx=(x) cy=(y) r="5.5" {} }
}
