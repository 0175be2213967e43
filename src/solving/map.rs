//! A level and its solution as an SVG picture, laid out like sheet music.
//!
//! Each section covers some bars. It shows that stretch of the corridor, then a row for each
//! pattern in it with time running to the right, and the best route stepping down through them.

mod chart;
mod corridor;
mod creatures;
pub mod legend;
mod sheet;
mod song;

pub use song::Soundtrack;

use super::solver::{Solution, Unsolved};
use crate::beat::{Division, Step};
use crate::level::{Level, Room};
use crate::profile::Settings;
use crate::rules::{Happening, Move, Run};
use sheet::{Drawing, MARGIN};
use song::Stave;
use std::sync::Arc;

/// Whole bars of two, three, four, six, eight and twelve beats.
const STEPS_IN_SECTION: i64 = 48;
/// For a level with no route to go by.
const ROOMS_IN_SECTION: u32 = 32;

/// One move or strike of the route.
#[derive(Clone, Copy)]
struct Mark {
    step: Step,
    /// The room entered, or that of the enemy struck.
    room: Room,
    /// The phase struck, unless it was the last.
    phase: Option<usize>,
    is_press: bool,
}

struct Section<'a> {
    first_step: Step,
    from: Room,
    to: Room,
    /// Where the section before left off.
    before: Option<Mark>,
    marks: &'a [Mark],
}

pub fn draw(
    level: &Arc<Level>,
    settings: &Settings,
    solved: &Result<Solution, Unsolved>,
    song: Option<&Soundtrack>,
) -> String {
    let mut sheet = Drawing::new(level);
    heading(&mut sheet, level, solved);
    let marks =
        solved.as_ref().map(|solution| marks(&solution.best.play_without_vaults(level, settings)));
    let sections = match &marks {
        Ok(marks) => sections_by_time(level, marks),
        Err(_) => sections_by_room(level),
    };
    let grid = level.grid(settings.timing());
    let stave = song.map(|song| Stave { song, level, grid: &grid });
    if let Some(stave) = &stave {
        stave.draw_whole(&mut sheet, marks.iter().flatten().last().map(|mark| mark.step));
    }
    for section in &sections {
        sheet.y += 44.0;
        let mut title = match *section {
            Section { from, to, .. } if from == to => format!("Room {to}"),
            Section { from, to, .. } => format!("Rooms {from} to {to}"),
        };
        if solved.is_ok() {
            let seconds = grid.sample_of(section.first_step).seconds();
            title += &format!(" · from {}", clock(seconds));
        }
        sheet.text("section", MARGIN, sheet.y, &title);
        corridor::draw(&mut sheet, level, section);
        if let Some(stave) = stave.as_ref().filter(|_| solved.is_ok()) {
            stave.draw_section(&mut sheet, section);
        }
        chart::draw(&mut sheet, level, &grid, section);
    }
    sheet.finish(level)
}

fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as i64 / 60, seconds as i64 % 60)
}

fn heading(sheet: &mut Drawing, level: &Level, solved: &Result<Solution, Unsolved>) {
    sheet.y = 62.0;
    sheet.text("title", MARGIN, sheet.y, &sheet::clipped(&level.name, 56));
    let author = (!level.author.is_empty()).then(|| format!("By {}", level.author));
    for line in author.iter().chain([&level.description]).filter(|line| !line.is_empty()) {
        sheet.y += 25.0;
        sheet.text("lead", MARGIN, sheet.y, &sheet::clipped(line, 130));
    }
    let Division { steps_per_beat, swing } = level.division;
    let division = match steps_per_beat {
        1 => String::new(),
        _ if swing == Division::EVEN => format!(" · {steps_per_beat} steps to a beat"),
        _ => format!(" · {steps_per_beat} steps to a beat, with a swing of {swing}"),
    };
    let facts = match solved {
        Ok(Solution { par, best, .. }) => format!(
            "Par {} steps · best score {}, in {} steps with {} of {} gems",
            par.steps,
            best.score,
            best.steps,
            best.gems,
            level.gems()
        ),
        Err(why) => format!("No route: {why}"),
    };
    sheet.y += 25.0;
    sheet.text("lead", MARGIN, sheet.y, &(facts + &division));
    if let Some(late) = solved.as_ref().ok().map(|it| &it.best.late).filter(|it| !it.is_empty()) {
        let rooms = Vec::from_iter(late.iter().map(|gate| gate.room.to_string())).join(", ");
        sheet.y += 25.0;
        let line = format!("Flown, for lack of time, to the gates in these rooms: {rooms}");
        sheet.text("lead", MARGIN, sheet.y, &sheet::clipped(&line, 130));
    }
    chart::key(sheet, level);
}

fn marks(run: &Run) -> Vec<Mark> {
    let mut phase = 0;
    let marks = run.history().iter().filter_map(|event| {
        // A flight comes as the window of its step opens.
        let is_flight = matches!(event.what, Happening::Moved { how: Move::Flown, .. });
        let step = run.grid().step_at(event.at) + i64::from(is_flight);
        match event.what {
            Happening::Moved { to, how, .. } => {
                phase = 0;
                Some(Mark { step, room: to, phase: None, is_press: how == Move::Hop })
            }
            Happening::Struck { room, killed: false } => {
                phase += 1;
                Some(Mark { step, room, phase: Some(phase - 1), is_press: true })
            }
            _ => None,
        }
    });
    marks.collect()
}

/// Bars in which the player only waits get no section.
fn sections_by_time<'a>(level: &Level, marks: &'a [Mark]) -> Vec<Section<'a>> {
    let first_step = |mark: &Mark| mark.step - mark.step.0 % STEPS_IN_SECTION;
    let mut before: Option<Mark> = None;
    let sections = marks.chunk_by(|a, b| first_step(a) == first_step(b)).map(|marks| {
        let last = marks[marks.len() - 1];
        let before = before.replace(last);
        let from = before.map_or(level.start, |mark| mark.room);
        Section { first_step: first_step(&marks[0]), from, to: last.room, before, marks }
    });
    sections.collect()
}

fn sections_by_room(level: &Level) -> Vec<Section<'static>> {
    let starts = (level.start.0..=level.last_room().0).step_by(ROOMS_IN_SECTION as usize);
    let sections = starts.map(Room).map(|from| {
        let to = (from + (ROOMS_IN_SECTION - 1)).min(level.last_room());
        Section { first_step: Step(0), from, to, before: None, marks: &[] }
    });
    sections.collect()
}
