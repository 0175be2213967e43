//! A level laid out in time, along its best route.

use super::places::Places;
use crate::beat::{Beat, Sample};
use crate::level::{Feature, Level, Music, Room};
use crate::profile::Settings;
use crate::rules::{Happening, Move, Run, Verdict};
use crate::solving::map::legend;
use crate::solving::solver::Solution;
use serde::Serialize;
use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::Arc;

#[derive(Serialize)]
pub struct Timeline {
    pub name: String,
    /// The name of the song's file.
    pub song: Option<String>,
    pub song_seconds: Option<f64>,
    /// The files that the level names.
    pub files: Vec<String>,
    /// From beat 0 to the end of the level or the song: each one's time, bar and place.
    pub beats: Vec<(f64, i64, i64)>,
    /// Those that hold something, in order.
    pub rooms: Vec<TimedRoom>,
    /// Whole SVG pictures, with none of the level's words in them.
    pub icons: Vec<String>,
    /// When the player comes to each room that they stand in. With no route it is one room a
    /// beat, with a wait at each gate, which keeps rooms near their music.
    pub arrivals: Vec<(f64, Room)>,
    pub route: Option<TimedRoute>,
}

#[derive(Serialize)]
pub struct TimedRoom {
    pub room: Room,
    pub at: f64,
    pub label: String,
    pub icon: usize,
    pub span: Option<[usize; 2]>,
    /// The route leaps or is flown over it.
    pub is_passed: bool,
}

#[derive(Default, Serialize)]
pub struct TimedRoute {
    pub par: i64,
    pub score: i64,
    /// Each one's time, and whether it is a strike.
    pub presses: Vec<(f64, bool)>,
    /// At shut gates.
    pub waits: Vec<(f64, f64)>,
    pub flights: Vec<f64>,
}

impl Timeline {
    pub(super) fn of(
        level: &Arc<Level>,
        settings: &Settings,
        solution: Option<Solution>,
        song_seconds: Option<f64>,
    ) -> Self {
        let places = Places::new(&level.source.text);
        let time = |at: Sample| first_beat_seconds(level) + at.seconds();
        let time_of_beat = |beat: i64| time(level.tempo.sample_of(Beat(beat)));
        let bars = level.bars();
        let mut arrivals = vec![(time_of_beat(0), level.start)];
        let route = solution.map(|Solution { par, best, .. }| TimedRoute {
            par: par.steps,
            score: best.score,
            ..follow(&best.play(level, settings), time, &mut arrivals)
        });
        if route.is_none() {
            let mut beat = 0;
            for room in (level.start.0 + 1..=level.last_room().0).map(Room) {
                arrivals.push((time_of_beat(beat), room));
                beat += 1;
                if let Some(&Feature::Gate { bar, .. }) = level.rooms.get(&room) {
                    beat = beat.max(bars.downbeat(bar).0);
                }
            }
        }

        let end = arrivals[arrivals.len() - 1].0.max(song_seconds.unwrap_or(0.0));
        let last_beat = level.tempo.beats_at(end - first_beat_seconds(level)).round() as i64;
        let beat = |beat| {
            let place = bars.place_of(Beat(beat));
            (time_of_beat(beat), place.bar, place.place)
        };
        let (mut icons, mut known) = (Vec::new(), HashMap::new());
        let rooms = Vec::from_iter(level.rooms.iter().map(|(&room, feature)| {
            let (at, is_passed) = time_in(room, &arrivals);
            let kind = if let Feature::Enemy(kind) = feature { Some(&kind.name) } else { None };
            let draw = || {
                icons.push(legend::picture(feature));
                icons.len() - 1
            };
            TimedRoom {
                room,
                at,
                label: legend::label(feature),
                icon: *known.entry((discriminant(feature), kind)).or_insert_with(draw),
                span: level.source.room_span(room).map(|span| places.span(&span)),
                is_passed,
            }
        }));
        Self {
            name: level.name.clone(),
            song: if let Music::Song { file, .. } = &level.music {
                Some(file.clone())
            } else {
                None
            },
            song_seconds,
            files: level.source.files.keys().cloned().collect(),
            beats: (0..=last_beat.max(1)).map(beat).collect(),
            rooms,
            icons,
            arrivals,
            route,
        }
    }
}

pub(super) fn first_beat_seconds(level: &Level) -> f64 {
    if let Music::Song { first_beat_ms, .. } = level.music { first_beat_ms / 1000.0 } else { 0.0 }
}

fn follow(run: &Run, time: impl Fn(Sample) -> f64, arrivals: &mut Vec<(f64, Room)>) -> TimedRoute {
    let (mut route, mut waiting_since) = (TimedRoute::default(), None);
    for event in run.history() {
        let at = time(event.at);
        match event.what {
            Happening::Judged(it) => route.presses.push((at, it.verdict == Verdict::Strike)),
            Happening::Moved { to, how, .. } => {
                arrivals.push((at, to));
                route.flights.extend((how == Move::Flown).then_some(at));
            }
            Happening::GateReached { .. } => waiting_since = Some(at),
            Happening::GateOpened { .. } => {
                route.waits.extend(waiting_since.take().map(|since| (since, at)));
            }
            _ => {}
        }
    }
    route
}

/// Also whether the room is passed over, which puts it between the arrivals on either side.
fn time_in(room: Room, arrivals: &[(f64, Room)]) -> (f64, bool) {
    let next = arrivals.partition_point(|&(_, reached)| reached < room).min(arrivals.len() - 1);
    let ((left, from), (landed, to)) = (arrivals[next.saturating_sub(1)], arrivals[next]);
    match to > room {
        true => {
            (left + (landed - left) * f64::from(room.0 - from.0) / f64::from(to.0 - from.0), true)
        }
        false => (landed, false),
    }
}
