//! The song under a level: whole at the top of the map, and step by step above each chart.

use super::legend::icon;
use super::sheet::{CELL, Drawing, LEFT, MARGIN, RIGHT};
use super::{STEPS_IN_SECTION, Section};
use crate::beat::{Beat, Grid, Step};
use crate::level::Level;
use maud::html;
use std::ops::Range;

/// For the parts of a song, in turn.
const HUES: [&str; 6] = ["#7aa7ff", "#f2a65a", "#c792ea", "#6fd6a8", "#f58fb0", "#d9d06a"];

/// What was heard in a level's song. Times are in seconds from the start of its file.
pub struct Soundtrack {
    pub first_beat: f64,
    /// The highest sample and the loudness of each moment, up to 255.
    pub peaks: Vec<u8>,
    pub levels: Vec<u8>,
    pub moments_per_second: u32,
    /// The beat on which each part starts, and a label that parts which sound alike share.
    pub parts: Vec<(Beat, usize)>,
}

/// A song, against the steps of one player.
pub(super) struct Stave<'a> {
    pub song: &'a Soundtrack,
    pub level: &'a Level,
    pub grid: &'a Grid,
}

impl Stave<'_> {
    /// The whole song, with its parts, the gates, and the step on which the route `ends`.
    pub fn draw_whole(&self, sheet: &mut Drawing, ends: Option<Step>) {
        const HEIGHT: f32 = 64.0;
        let seconds = self.song.peaks.len() as f64 / f64::from(self.song.moments_per_second);
        let x_at = |time: f64| MARGIN + (time / seconds).min(1.0) as f32 * (RIGHT - MARGIN);
        sheet.y += 44.0;
        sheet.text("section", MARGIN, sheet.y, &format!("The song · {}", super::clock(seconds)));
        let top = sheet.y + 26.0;
        let time_at = |x: f32| f64::from((x - MARGIN) / (RIGHT - MARGIN)) * seconds;
        self.wave(sheet, MARGIN..RIGHT, top..top + HEIGHT, time_at);
        let starts = Vec::from_iter(self.song.parts.iter().map(|it| x_at(self.time_of(it.0))));
        for (index, &part) in self.song.parts.iter().enumerate() {
            let width = starts.get(index + 1).unwrap_or(&RIGHT) - starts[index];
            self.flag(sheet, part, starts[index], top..top + HEIGHT, width);
        }
        let y = top + HEIGHT + 14.0;
        let gates = self.level.gates().map(|(room, bar)| (room, self.grid.bars().downbeat(bar)));
        let end = ends.map(|step| (self.level.last_room(), self.grid.beat_of(step)));
        let marks = gates.chain(end).map(|(room, beat)| (room, x_at(self.time_of(beat))));
        // Of those that would overlap, the latest is shown.
        let mut marks = Vec::from_iter(marks);
        marks.reverse();
        marks.dedup_by(|earlier, later| later.1 - earlier.1 < 24.0);
        for (room, x) in marks {
            sheet.add(icon(&self.level.rooms[&room], x, y));
            sheet.text("number", x, y + 21.0, &room.to_string());
        }
        sheet.y = y + 21.0;
    }

    /// As much of it as passes in `section`.
    pub fn draw_section(&self, sheet: &mut Drawing, section: &Section) {
        const HEIGHT: f32 = 34.0;
        let (first, top) = (section.first_step, sheet.y + 28.0);
        let time_at = |x: f32| {
            let steps = first.0 as f64 + f64::from((x - LEFT) / CELL - 0.5);
            let beats = self.grid.beats_at(self.grid.sample_at(steps));
            self.song.first_beat + self.level.tempo.seconds_at(beats)
        };
        sheet.text("note", MARGIN + 62.0, top + HEIGHT / 2.0 + 4.0, "the song");
        self.wave(sheet, LEFT..RIGHT, top..top + HEIGHT, time_at);
        for &part in &self.song.parts {
            let steps = self.grid.step_from_beat(part.0).0 - first.0;
            if (0..STEPS_IN_SECTION).contains(&steps) {
                let x = LEFT + steps as f32 * CELL;
                self.flag(sheet, part, x, top..top + HEIGHT, MARGIN + RIGHT - x);
            }
        }
        sheet.y = top + HEIGHT - 6.0;
    }

    fn time_of(&self, beat: Beat) -> f64 {
        self.song.first_beat + self.level.tempo.seconds_at(beat.0 as f64)
    }

    /// Where a part starts, with its letter and, if there is `room`, its bar.
    fn flag(
        &self,
        sheet: &mut Drawing,
        (beat, label): (Beat, usize),
        x: f32,
        y: Range<f32>,
        room: f32,
    ) {
        let (hue, letter) = (HUES[label % HUES.len()], char::from(b'A' + (label % 26) as u8));
        let bar = self.grid.bars().place_of(beat).bar;
        sheet.add(html! {
            path d={ "M" (x) " " (y.start - 16.0) "V" (y.end) } stroke=(hue) {}
            text.part x=(x + 4.0) y=(y.start - 5.0) style={ "fill:" (hue) } {
                (letter) @if room > 72.0 { " · bar " (bar) }
            }
        });
    }

    /// Each part in its own colour.
    fn wave(
        &self,
        sheet: &mut Drawing,
        x: Range<f32>,
        y: Range<f32>,
        time_at: impl Fn(f32) -> f64,
    ) {
        let Soundtrack { peaks, levels, parts, moments_per_second, .. } = self.song;
        let moment = |x| ((time_at(x) * f64::from(*moments_per_second)) as usize).min(peaks.len());
        let columns = Vec::from_iter((x.start as u32..x.end as u32).map(|x| {
            let x = x as f32;
            let part = parts.iter().rfind(|(beat, _)| self.time_of(*beat) <= time_at(x));
            (x, moment(x)..moment(x + 1.0), part.or(parts.first()).map_or(0, |it| it.1))
        }));
        let middle = y.start.midpoint(y.end);
        let outline = |run: &[(f32, Range<usize>, usize)], sizes: &[u8]| {
            let reach = Vec::from_iter(run.iter().map(|(x, moments, _)| {
                let sizes = sizes[moments.start..].iter().take(moments.len().max(1));
                let mean =
                    sizes.map(|&it| f32::from(it)).sum::<f32>() / moments.len().max(1) as f32;
                (x, mean / 255.0 * (middle - y.start))
            }));
            let above = reach.iter().map(|(x, reach)| format!("{x} {:.1}", middle - reach));
            let below = reach.iter().rev().map(|(x, reach)| format!("{x} {:.1}", middle + reach));
            Vec::from_iter(above.chain(below)).join(" ")
        };
        for run in columns.chunk_by(|a, b| a.2 == b.2) {
            sheet.add(html! {
                g.wave fill=(HUES[run[0].2 % HUES.len()]) {
                    polygon points=(outline(run, peaks)) fill-opacity="0.45" {}
                    polygon points=(outline(run, levels)) {}
                }
            });
        }
    }
}
