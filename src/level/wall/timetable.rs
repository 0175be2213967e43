//! A week laid out as bricks: a column for each day, and time running down.

use super::{Brick, Bricks, Make};
use crate::level::Colour;
use crate::world::{Meeting, Week, WorldError};
use std::collections::BTreeMap;
use std::ops::Range;

const DAY: i64 = 24 * 60;
const WORKING_DAYS: usize = 5;
const WIDEST_DAY: usize = 12;
/// With more rows for the hours, the chamber would grow and the titles shrink.
const MOST_ROWS: i64 = 22;
const SHORTEST_ROW: i64 = 15;
/// Events that last for days lie along the top, in at most this many bands of two rows.
const MOST_BANDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timetable {
    /// As the level names it.
    pub file: String,
    pub week: Week,
    /// The weekend has columns only if it has events.
    pub days: usize,
    /// Each meeting's brick, under its top left cell.
    pub slots: BTreeMap<usize, Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// An index of the week's meetings.
    pub meeting: usize,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Timetable {
    /// The shape depends only on the meetings' minutes in the week.
    pub(in crate::level) fn lay_out(
        file: String,
        week: Week,
    ) -> Result<(Self, Bricks), WorldError> {
        let mut spans = Vec::from_iter(week.meetings.iter().map(|it| week.minutes(it)).enumerate());
        spans.sort_by_key(|(_, minutes)| (minutes.start, -minutes.end));
        let is_weekend = |minutes: &Range<i64>| days_of(minutes).end > WORKING_DAYS;
        let days = if spans.iter().any(|(_, it)| is_weekend(it)) { 7 } else { WORKING_DAYS };
        let mut plan = Plan { width: day_width(days), slots: Vec::new(), spilled: Vec::new() };
        let (long, short): (Vec<_>, Vec<_>) =
            spans.into_iter().partition(|(_, it)| it.end - it.start >= DAY);
        plan.band(&long);
        plan.hours(&short);
        plan.spill();
        let (columns, rows) = (days * (plan.width + 1) - 1, plan.rows());
        if rows > Bricks::MAX_ROWS {
            return Err(WorldError::Crowded);
        }
        let by_cell = |slot: Slot| (slot.rows.start * columns + slot.columns.start, slot);
        let slots = BTreeMap::from_iter(plan.slots.into_iter().map(by_cell));
        let brick = |cell| {
            // A lesson has one colour all week.
            let title = blake3::hash(week.meetings[slots.get(&cell)?.meeting].title.as_bytes());
            let colour = Colour::BRIGHT[usize::from(title.as_bytes()[0]) % Colour::BRIGHT.len()];
            Some(Brick { make: Make::Plain(1), colour })
        };
        let bricks = Bricks { columns, cells: (0..columns * rows).map(brick).collect() };
        Ok((Self { file, week, days, slots }, bricks))
    }

    pub fn meeting(&self, cell: usize) -> Option<&Meeting> {
        Some(&self.week.meetings[self.slots.get(&cell)?.meeting])
    }

    pub fn columns_of(&self, day: usize) -> Range<usize> {
        columns_of(day..day + 1, day_width(self.days))
    }
}

type Span = (usize, Range<i64>);

struct Plan {
    /// Of a day. A ball's width lies between one and the next.
    width: usize,
    slots: Vec<Slot>,
    /// The meetings that have no room at their time, each with its day.
    spilled: Vec<(usize, usize)>,
}

impl Plan {
    fn rows(&self) -> usize {
        self.slots.iter().map(|slot| slot.rows.end).max().unwrap_or(0)
    }

    fn band(&mut self, long: &[Span]) {
        let lanes = lanes(long.iter().map(|(_, minutes)| days_of(minutes)));
        for (&(meeting, ref minutes), lane) in long.iter().zip(lanes) {
            let (days, rows) = (days_of(minutes), 2 * lane..2 * lane + 2);
            match lane < MOST_BANDS {
                true => {
                    self.slots.push(Slot { meeting, columns: columns_of(days, self.width), rows })
                }
                false => self.spilled.push((meeting, days.start)),
            }
        }
    }

    /// A meeting that runs past midnight stays in the day on which it begins.
    fn hours(&mut self, short: &[Span]) {
        let in_day = |it: &Range<i64>| it.start % DAY..(it.end - it.start / DAY * DAY).min(DAY);
        // The night's hours are left out, even if something runs on through them.
        let ends = short.iter().map(|(_, it)| in_day(it)).flat_map(|it| [it.start, it.end]);
        let ends = ends.filter(|minute| minute % DAY != 0);
        let (first, last) = (ends.clone().min().unwrap_or(0), ends.max().unwrap_or(0));
        let fits = |&minutes: &i64| minutes * MOST_ROWS >= last - first;
        let row = (SHORTEST_ROW..).step_by(5).find(fits).expect("a day has an end");
        let top = self.rows();
        let row_of = |minute: i64| {
            top + ((minute.clamp(first - row, last + row) - first + row / 2).max(0) / row) as usize
        };
        for day in short.chunk_by(|a, b| a.1.start / DAY == b.1.start / DAY) {
            let (mut cluster, mut end) = (Vec::new(), 0);
            let number = days_of(&day[0].1).start;
            for (meeting, minutes) in day {
                let (start, until) = (row_of(in_day(minutes).start), row_of(in_day(minutes).end));
                if start >= end {
                    self.side_by_side(&std::mem::take(&mut cluster), number);
                }
                end = end.max(until).max(start + 1);
                cluster.push((*meeting, start..until.max(start + 1)));
            }
            self.side_by_side(&cluster, number);
        }
    }

    /// Meetings that overlap share their day's width.
    fn side_by_side(&mut self, cluster: &[(usize, Range<usize>)], day: usize) {
        let lanes = lanes(cluster.iter().map(|(_, rows)| rows.clone()));
        let count = lanes.iter().max().map_or(1, |last| last + 1).min(self.width);
        let left = columns_of(day..day + 1, self.width).start;
        for ((meeting, rows), lane) in cluster.iter().cloned().zip(lanes) {
            let columns = left + lane * self.width / count..left + (lane + 1) * self.width / count;
            match lane < count {
                true => self.slots.push(Slot { meeting, columns, rows }),
                false => self.spilled.push((meeting, day)),
            }
        }
    }

    /// They become small bricks under their day.
    fn spill(&mut self) {
        let (top, mut counts) = (self.rows(), [0; 7]);
        for &(meeting, day) in &self.spilled {
            let column = columns_of(day..day + 1, self.width).start + counts[day] % self.width;
            let row = top + counts[day] / self.width;
            self.slots.push(Slot { meeting, columns: column..column + 1, rows: row..row + 1 });
            counts[day] += 1;
        }
    }
}

fn day_width(days: usize) -> usize {
    ((Bricks::MAX_COLUMNS + 1) / days - 1).min(WIDEST_DAY)
}

fn days_of(minutes: &Range<i64>) -> Range<usize> {
    (minutes.start / DAY) as usize..((minutes.end - 1).max(minutes.start) / DAY) as usize + 1
}

fn columns_of(days: Range<usize>, width: usize) -> Range<usize> {
    days.start * (width + 1)..days.end * (width + 1) - 1
}

/// The first free lane for each of some stretches, which are in order of their start. Lanes past
/// any day's width are not told apart.
fn lanes(stretches: impl Iterator<Item = Range<usize>>) -> Vec<usize> {
    let mut ends = [0; WIDEST_DAY];
    let lane = |stretch: Range<usize>| {
        let free = ends.iter().position(|&end| end <= stretch.start);
        free.inspect(|&lane| ends[lane] = stretch.end).unwrap_or(WIDEST_DAY)
    };
    stretches.map(lane).collect()
}
