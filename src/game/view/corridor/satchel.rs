//! The relics that the player holds: their row among the gauges, and what is seen as they work.

use super::{Corridor, player};
use crate::game::view::cast::relics::medallion;
use crate::game::view::ink::{GOLD, IDLE, SPRING, TEXT, Tint};
use crate::game::view::motion::ease_out;
use crate::game::view::paint::Canvas;
use crate::level::Relic;
use crate::rules::Happening;
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

/// How long a relic is marked after it has worked. One that works on every step stays marked, so
/// it cannot flash.
const MARKED_SECONDS: f32 = 1.0;
/// The most that are shown beside the player at once.
const MOST_BESIDE: usize = 3;

/// A ring round each fills as it charges, and one that has just worked has a halo.
/// Returns the first free pixel below them.
pub(super) fn row(canvas: &mut Canvas, corridor: &Corridor, corner: Vec2) -> f32 {
    let held = corridor.stage.run.satchel().map_or(&[][..], |satchel| satchel.held());
    let look = canvas.look;
    let radius = (0.85 * look.body()).min((look.size.x - 2.0 * corner.x) / 15.0);
    for (index, held) in held.iter().enumerate() {
        let centre = corner + radius * vec2(1.0 + 2.5 * index as f32, 1.2);
        if at_work(corridor).any(|(_, relic)| relic == held.relic) {
            canvas.disc(centre, 1.22 * radius, look.focus.unwrap_or(GOLD));
        }
        medallion(canvas, held.relic, centre, radius);
        canvas.ring(centre, radius, 0.05 * radius, IDLE);
        if let Some(share) = held.readiness().filter(|&share| share > 0.0) {
            canvas.arc(centre, radius, 0.16 * radius, (-FRAC_PI_2, TAU * share - FRAC_PI_2), TEXT);
        }
    }
    corner.y + if held.is_empty() { 0.0 } else { 2.4 * radius }
}

/// The bubble of a charged shield, and behind the player each relic that has just worked.
pub(super) fn about_the_player(canvas: &mut Canvas, corridor: &Corridor) {
    let (journey, seconds, room) = (corridor.journey, corridor.seconds, corridor.view.room);
    let foot = corridor.foot(journey.place(seconds));
    if corridor.stage.run.satchel().is_some_and(|satchel| satchel.is_ready(Relic::Shield)) {
        let centre = foot - Vec2::Y * (journey.height(seconds) + 0.5 * player::SIZE) * room;
        canvas.ring(centre, 0.8 * player::SIZE * room, 0.025 * room, SPRING.faded(0.8));
    }
    let mut shown = Vec::new();
    for (age, relic) in at_work(corridor) {
        if shown.len() < MOST_BESIDE && shown.iter().all(|&(_, other)| other != relic) {
            shown.push((age, relic));
        }
    }
    // Each keeps its place while others come and go.
    shown.sort_by_key(|&(_, relic)| relic);
    for (index, (age, relic)) in shown.into_iter().enumerate() {
        let is_still = !corridor.lively || corridor.is_rapid;
        let size = if is_still { 1.0 } else { 1.25 - 0.25 * ease_out(age / 0.25) };
        let centre = corridor.layout.player - vec2(0.95 + 0.5 * index as f32, 0.32) * room;
        medallion(canvas, relic, centre, 0.21 * size * room);
        canvas.ring(centre, 0.21 * size * room, 0.02 * room, GOLD);
    }
}

/// With the seconds since, newest first.
fn at_work(corridor: &Corridor) -> impl Iterator<Item = (f32, Relic)> {
    let recent = corridor.events().take_while(|&(age, _)| age < MARKED_SECONDS);
    recent.filter_map(|(age, what)| match what {
        Happening::RelicWorked { relic } | Happening::RelicTaken { relic, .. } => {
            Some((age, relic))
        }
        Happening::ShieldRecharged => Some((age, Relic::Shield)),
        _ => None,
    })
}
