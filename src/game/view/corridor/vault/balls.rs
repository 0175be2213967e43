//! The balls, their trails, and the ring that closes on each landing.

use super::{Chamber, place};
use crate::game::view::ink::{DANGER, DARK, GOLD, SAFE, SPRING, TEXT, Tint};
use crate::game::view::motion::{fall, smooth};
use crate::game::view::paint::Canvas;
use crate::level::Power;
use crate::rules::Happening;
use crate::rules::vault::{BALL_RADIUS, Fate, Shown};
use bevy::prelude::*;

const TRAIL_SECONDS: f32 = 0.36;
const LEAD_IN_SECONDS: f32 = 1.0;

/// `paddle` is the x of its middle.
pub(super) fn draw(canvas: &mut Canvas, chamber: &Chamber, paddle: f32) {
    let (rally, corridor) = (chamber.rally, chamber.corridor);
    let on_paddle = vec2(paddle, BALL_RADIUS as f32);
    let mut up = Vec::new();
    for &shown in &chamber.flights {
        let (begun, opacity) = (chamber.age(shown.start), opacity(chamber, shown));
        // A ball that is served, but has yet to leave, is still on the paddle.
        if opacity > 0.0 && (begun >= 0.0 || up.is_empty() && shown.flight.aim.is_some()) {
            up.push((shown, place(shown.flight.at(shown.reached(chamber.now))), opacity));
        }
    }
    let serve = rally.serve().filter(|_| up.is_empty());
    if let Some(focus) = canvas.look.focus {
        // Only the ball that comes down next, and large.
        let next = up.iter().min_by(|a, b| a.0.end.total_cmp(&b.0.end)).map(|&(_, at, _)| at);
        if let Some(at) = next.or(serve.map(|_| on_paddle)) {
            let radius = 0.36 * chamber.em;
            canvas.disc(at.with_y(at.y.max(radius).min(chamber.size.y - radius)), radius, focus);
        }
        return;
    }
    let colour = if rally.power(Power::Slow) > 0 { SPRING } else { GOLD };
    for (shown, at, opacity) in up {
        lead_in(canvas, chamber, shown, -chamber.age(shown.end));
        trail(canvas, chamber, shown, colour.faded(opacity));
        ball(canvas, chamber, at, colour, opacity);
    }
    for (age, what) in corridor.events() {
        if let Happening::BallLost { flight } = what
            && let Some(flight) = rally.flights.get(flight)
        {
            let dropped = (1.5 * age + 3.0 * age * age).min(1.0) * chamber.em;
            ball(
                canvas,
                chamber,
                place(flight.end().at) - Vec2::Y * dropped,
                DANGER,
                fall(age / 0.9),
            );
        }
    }
    if let Some(from) = serve {
        let ready = smooth(2.0 + chamber.age(from.0 as f64) / 0.35);
        let ready = if rally.is_holding() { 1.0 } else { ready };
        ball(canvas, chamber, on_paddle, colour, ready);
    }
}

fn opacity(chamber: &Chamber, shown: Shown) -> f32 {
    let ended = chamber.age(shown.end);
    match shown.flight.fate {
        Some(Fate::Returned(next)) => {
            f32::from(u8::from(chamber.now < chamber.flights[next].start))
        }
        None if shown.flight.landing.is_some() => 1.0,
        Some(Fate::Caught | Fate::Lost) => f32::from(u8::from(ended < 0.0)),
        None | Some(Fate::Withdrawn) => fall(ended / 0.3),
    }
}

/// Among small bricks it has its true size, and it grows on its way down so that it can be seen.
fn radius(chamber: &Chamber, height: f32) -> f32 {
    let (real, least) = (BALL_RADIUS as f32, 0.22 * chamber.em);
    real.lerp(least.max(real), smooth(1.0 - height / (0.35 * chamber.size.y)))
}

fn ball(canvas: &mut Canvas, chamber: &Chamber, at: Vec2, colour: Srgba, opacity: f32) {
    let radius = radius(chamber, at.y);
    let at = at + Vec2::Y * (radius - BALL_RADIUS as f32);
    canvas.glow(at, Vec2::splat(0.8 * chamber.em), colour.faded(0.3 * opacity));
    canvas.disc(at, radius + 0.035 * chamber.em, DARK.faded(opacity));
    canvas.disc(at, radius, (TEXT.faded(opacity), colour.faded(opacity)));
}

/// A straight piece from each bounce to the next, thinning with age.
fn trail(canvas: &mut Canvas, chamber: &Chamber, shown: Shown, colour: Srgba) {
    let length = f64::from(TRAIL_SECONDS / chamber.corridor.pulse.step_seconds);
    let (tail, head) = ((chamber.now - length).max(shown.start), chamber.now.min(shown.end));
    let bounces = shown.turns().map(|(time, _)| time).filter(|time| (tail..head).contains(time));
    let times: Vec<_> = [tail].into_iter().chain(bounces).chain([head]).collect();
    for piece in times.windows(2).filter(|piece| piece[0] < piece[1]) {
        let ends = [piece[0], piece[1]].map(|time| place(shown.flight.at(shown.reached(time))));
        let width = |end: usize| {
            1.7 * radius(chamber, ends[end].y) * (1.0 - (chamber.now - piece[end]) / length) as f32
        };
        canvas.taper(&ends, (width(0), width(1)), colour.faded(0.5));
    }
}

/// It has shrunk to the size of the ball as the ball lands.
fn lead_in(canvas: &mut Canvas, chamber: &Chamber, shown: Shown, seconds_left: f32) {
    let left = seconds_left / LEAD_IN_SECONDS;
    let is_due = shown.flight.landing.is_some() && shown.flight.fate != Some(Fate::Withdrawn);
    if is_due && (0.0..1.0).contains(&left) {
        let (spot, radius) = (shown.flight.end().at.x as f32, radius(chamber, 0.0));
        let colour = SAFE.faded(smooth(3.0 * (1.0 - left)));
        canvas.ring(
            vec2(spot, radius),
            1.2 * radius + 0.8 * chamber.em * left,
            0.055 * chamber.em,
            colour,
        );
    }
}
