//! The paddle, the player who carries it, and the fan of aims above it.

use super::Chamber;
use crate::game::view::cast::{Hero, Mood};
use crate::game::view::ink::{DARK, GOLD, HERO, IDLE, SAFE, SCARF, Tint};
use crate::game::view::motion::{arch, fall, smooth};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::bend;
use crate::rules::Happening;
use crate::rules::vault::{DEGREES_PER_AIM, Fate, Shown, WIDEST_AIM};
use bevy::prelude::*;

/// The share of a flight in which the paddle gets under the ball.
const TRAVEL: f64 = 0.65;

/// Where the paddle is, and what it is doing.
struct Errand<'a> {
    x: f32,
    /// −1 to 1: how hard it is moving, and which way.
    pace: f32,
    /// The ball that it is fetching.
    ball: Option<Shown<'a>>,
}

/// Returns the x of its middle.
pub(super) fn draw(canvas: &mut Canvas, chamber: &Chamber) -> f32 {
    let (Errand { x, pace, ball }, em, corridor) = (errand(chamber), chamber.em, chamber.corridor);
    let returns = chamber.flights.iter().filter(|shown| shown.flight.aim.is_some());
    let latest = returns.rev().find(|shown| shown.start <= chamber.now);
    let since = latest.map_or(f32::MAX, |shown| chamber.age(shown.start)).min(1.0);
    let aim = latest.and_then(|shown| shown.flight.aim).unwrap_or(0);
    let lost = corridor.after(0.9, |what| matches!(what, Happening::BallLost { .. }));
    // It gives under a ball that has landed, and rings after throwing one.
    let weight = ball.map_or(0.0, |ball| smooth(chamber.age(ball.end) / 0.05));
    let ring = if corridor.lively { (26.0 * since).cos() * fall(since / 0.5) } else { 0.0 };
    let sag = 0.16 * weight.max(0.0) + 0.26 * ring;
    let half = if ball.is_some_and(|ball| ball.flight.wide) { 1.75 } else { 1.0 };
    let shown_x = x.clamp(0.4 * em, chamber.size.x - 0.4 * em);
    let ends = [-half, half]
        .map(|end| (x + end * em).clamp(0.12 * em, chamber.size.x - 0.12 * em) - shown_x);

    canvas.posed(vec2(shown_x, -em), Vec2::splat(em), 0.0, |canvas| {
        let mood = match () {
            _ if chamber.rally.is_over() => Mood::Glad,
            _ if lost > 0.1 => Mood::Worried,
            _ if since < 0.4 => Mood::Fierce,
            _ => Mood::Calm,
        };
        let hero = Hero {
            mood,
            stretch: -0.6 * sag,
            lean: 0.25 * pace.abs(),
            wind: pace.abs(),
            ..default()
        };
        canvas.posed(
            Vec2::ZERO,
            vec2(if pace < 0.0 { -0.62 } else { 0.62 }, 0.62),
            0.0,
            |canvas| hero.draw(canvas),
        );
        let tilt = -0.07 * f32::from(aim) * fall(since / 0.4);
        canvas.posed(vec2(0.0, 0.89), Vec2::ONE, tilt, |canvas| {
            let [left, right] = ends.map(|end| vec2(end / em, 0.3 * sag));
            let blade: Vec<_> =
                bend(left, vec2((left.x + right.x) / 2.0, -1.6 * sag), right, 10).collect();
            canvas.stroke(&blade, 0.28, DARK);
            let colour = match canvas.look.focus {
                Some(_) => HERO,
                None if half > 1.0 => GOLD,
                None => SCARF,
            };
            let colour = colour.to(IDLE, lost);
            canvas.stroke(&blade, 0.21, (colour.lit(0.45), colour));
        });
    });
    if corridor.stage.run.is_untimed() {
        return x;
    }
    if canvas.look.focus.is_some() {
        // It is part of the paddle, so that it is not one more thing that moves.
        fan(canvas, chamber, vec2(shown_x, 0.0), 1.0);
    } else if let Some(ball) = ball {
        let foot = vec2(ball.flight.end().at.x as f32, 0.0);
        fan(canvas, chamber, foot, smooth(2.0 + chamber.age(ball.end) / 0.4));
    } else if chamber.rally.serve().is_some() {
        fan(canvas, chamber, vec2(x, 0.0), chamber.arrival());
    }
    x
}

/// A ray for each aim. The one that a press would take now is long and bright.
fn fan(canvas: &mut Canvas, chamber: &Chamber, foot: Vec2, opacity: f32) {
    let stage = chamber.corridor.stage;
    let now = stage.run.aim_at(stage.time).filter(|_| stage.running);
    for aim in -WIDEST_AIM..=WIDEST_AIM {
        let way = Vec2::from_angle(-(f32::from(aim) * DEGREES_PER_AIM as f32).to_radians()).perp()
            * chamber.em;
        let (length, width, colour) =
            if now == Some(aim) { (1.75, 0.075, SAFE) } else { (1.35, 0.045, IDLE.faded(0.7)) };
        let (reach, width, colour) = match canvas.look.focus {
            Some(focus) if now == Some(aim) => ([0.0, 1.5], 0.11, focus),
            Some(_) => ([0.0, 0.75], 0.025, IDLE.dim(0.35)),
            None => ([1.05, length], width, colour),
        };
        let ray = reach.map(|along| foot + way * along);
        if ray.iter().all(|end| (0.0..chamber.size.x).contains(&end.x)) {
            canvas.stroke(&ray, width * chamber.em, colour.faded(opacity));
        }
    }
}

/// It fetches the balls in the order in which they land, and stays with each until that has gone.
fn errand<'a>(chamber: &Chamber<'a>) -> Errand<'a> {
    let (mut x, mut free) = (chamber.size.x / 2.0, f64::NEG_INFINITY);
    for &ball in chamber.flights.iter().filter(|shown| shown.flight.landing.is_some()) {
        let gone = match ball.flight.fate {
            None => f64::INFINITY,
            Some(Fate::Returned(next)) => chamber.flights[next].start,
            Some(Fate::Caught | Fate::Lost | Fate::Withdrawn) => ball.end,
        };
        let to = ball.flight.end().at.x as f32;
        if chamber.now < gone {
            let from = free.max(ball.start);
            let way = ((chamber.now - from) / (TRAVEL * (ball.end - from)).max(0.2)) as f32;
            let pace = arch(way) * (4.0 * (to - x) / chamber.size.x).clamp(-1.0, 1.0);
            return Errand { x: x.lerp(to, smooth(way)), pace, ball: Some(ball) };
        }
        (x, free) = (to, gone);
    }
    Errand { x, pace: 0.0, ball: None }
}
