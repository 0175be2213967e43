//! The ways in which a session begins: afresh, from a record, in the middle, or with the bot.

use super::{Script, Session};
use crate::beat::{Sample, Step};
use crate::game::services::Playable;
use crate::level::{Feature, Level, Room};
use crate::profile::Settings;
use crate::recording::take::{Leg, Take, from_room};
use crate::rules::{Happening, Run};
use crate::solving::solver::{self, Unsolved};
use crate::switch::Press;
use std::sync::Arc;

/// Somewhere in the middle of a level.
#[derive(Clone, Copy)]
pub struct StartPoint {
    pub room: Room,
    /// The next step to play; by default, the one after the best route gets there.
    pub step: Option<Step>,
}

impl Session {
    pub fn fresh(playable: Playable, settings: &Settings, now: f64) -> Self {
        let take = Take::new(playable.level.clone(), settings);
        Self::with(playable, take, false, now)
    }

    /// Carries on from where `legs` end.
    pub fn continuing(playable: Playable, legs: &[Leg], now: f64) -> Self {
        let take = Take::replay(playable.level.clone(), legs);
        Self::with(playable, take, true, now)
    }

    pub fn showing(playable: Playable, legs: Vec<Leg>, now: f64) -> Self {
        let settings = legs.first().map(|leg| leg.settings.clone()).unwrap_or_default();
        Self { script: Some(Script::new(legs)), ..Self::fresh(playable, &settings, now) }
    }

    /// The bot plays the best route, of which all that comes before `from` is already done.
    pub fn with_bot(
        playable: Playable,
        settings: &Settings,
        from: Option<Room>,
        now: f64,
    ) -> Result<Self, Unsolved> {
        let presses = solver::solve(&playable.level, settings)?
            .best
            .through_vaults(&playable.level, settings);
        let arrival = from
            .and_then(|room| arrival(Run::new(playable.level.clone(), settings), &presses, room));
        let mut session =
            Self::showing(playable, vec![Script::perfect_leg(&presses, settings)], now);
        if let (Some(at), Some(script)) = (arrival, &mut session.script) {
            script.play(&mut session.take, at + 1);
            session.shown = session.run().history().len();
            session.time = at;
        }
        Ok(session)
    }

    /// The patterns and the music stand where a full run would have them.
    pub fn at(playable: Playable, settings: &Settings, place: StartPoint, now: f64) -> Self {
        let whole = &playable.level;
        let room = standing_room(whole, place.room);
        let grid = whole.grid(settings.timing());
        let step = place.step.unwrap_or_else(|| {
            let presses = solver::solve(whole, settings).map(|solution| solution.best.presses);
            let corridor = Run::new(whole.clone(), settings).without_vaults();
            match presses.ok().and_then(|presses| arrival(corridor, &presses, room)) {
                Some(at) => grid.step_at(at) + 1,
                None => Step((room.0 - whole.start.0).into()),
            }
        });
        let rest = from_room(whole, room);
        let still = Settings { auto_walk: false, ..settings.clone() };
        let wait = Leg { until: Some(grid.opens(step)), ..Script::perfect_leg(&[], &still) };
        let take = Take::replay(Arc::new(rest), &[wait]);
        Self::with(playable, take, true, now)
    }
}

/// The nearest room at or before `wanted` that has no hazard in it and is not the last.
fn standing_room(level: &Level, wanted: Room) -> Room {
    let is_calm = |room: &Room| matches!(level.rooms.get(room), None | Some(Feature::Sign(_)));
    (level.start.0..=wanted.0.min(level.last_room().0))
        .rev()
        .map(Room)
        .find(is_calm)
        .unwrap_or(level.start)
}

/// When `presses` first bring the player to `room` or past it, short of the end.
fn arrival(mut run: Run, presses: &[Sample], room: Room) -> Option<Sample> {
    run.play_through(&Vec::from_iter(presses.iter().copied().map(Press::at)));
    let moves = run.history().iter().filter_map(|event| match event.what {
        Happening::Moved { from, to, .. } if from < room && to < run.level().last_room() => {
            Some(event.at)
        }
        _ => None,
    });
    moves.max()
}
