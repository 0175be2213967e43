//! The lane: a marker for each step travels to a target under the player, and its shape says
//! what a press on that step would do. It is the thing to watch, so its next opening is the
//! largest cue in the picture. Where the guide holds back, markers only keep time, and in a hush
//! there are then none. The early and late meter comes up under it only after a miss.

use super::pulse::Pulse;
use super::tokens::Token;
use super::{Corridor, MOST_FLASHES};
use crate::beat::Step;
use crate::game::view::ink::{DANGER, GOLD, IDLE, QUIET, SAFE, TEXT, Tint};
use crate::game::view::motion::fall;
use crate::game::view::paint::{Canvas, Face, Style};
use crate::rules::{Demand, Effect, Happening, Judgement};
use crate::text::text;
use bevy::prelude::*;

/// Presses that the meter remembers.
const METER_PRESSES: usize = 10;
/// It shows while one of this many of the latest presses is a miss.
const METER_LINGERS: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor) {
    let (layout, pulse, look) = (corridor.layout, corridor.pulse, canvas.look);
    let drop = (1.0 - corridor.entrance(0.2)) * 0.3 * look.size.y;
    let (centre, radius) = (layout.target + Vec2::Y * drop, layout.marker);
    let grid = corridor.stage.run.grid();
    let stride = stride(corridor);
    let along = |steps: f32| centre + Vec2::X * steps * stride;
    let half = Vec2::Y * 1.3 * radius;
    canvas.block(
        vec2(0.0, centre.y) - half,
        vec2(look.size.x, centre.y) + half,
        look.tones.plate.dim(0.25),
    );
    for edge in [-half.y, half.y] {
        canvas.block(
            vec2(0.0, centre.y + edge),
            vec2(look.size.x, centre.y + edge + 0.06 * radius),
            look.tones.stone,
        );
    }
    // A marker hits while its middle is between the brackets.
    let (early, late) = window(corridor);
    let window = Rect::from_corners(along(-late) - half, along(-early) + half);
    canvas.block(window.min, window.max, look.tones.window);
    for y in [window.min.y, window.max.y] {
        canvas.stroke(
            &[vec2(window.min.x, y), vec2(window.max.x, y)],
            0.14 * radius,
            look.tones.accent,
        );
    }

    let mut taken = 0;
    let in_view = -1..=((look.size.x - centre.x) / stride) as i64 + 1;
    for ahead in in_view.filter(|_| pulse.is_shown) {
        let step = pulse.nearest + ahead;
        let steps = Pulse::distance_to(corridor.stage, step);
        if grid.steps_per_beat() > 1 && grid.tick_of(step).is_on_beat() {
            // Among steps within the beat, a line says which is on it.
            let line = [along(steps) - half, along(steps) + half];
            canvas.stroke(&line, 0.1 * radius, QUIET.faded(0.6 + 4.0 * steps.min(0.0)));
        }
        let pace = grid.beat_of(step + 1).0 - grid.beat_of(step).0;
        for beat in (1..pace).step_by((pace as usize / 16).max(1)) {
            let between = steps + beat as f32 / pace as f32;
            let size = radius * (0.1 + 0.14 * beat as f32 / pace as f32);
            canvas.disc(along(between), size, QUIET.faded(1.0 + 8.0 * between));
        }
        let opacity = 1.0 + (steps + late) * 5.0;
        let token = token(corridor, step);
        let is_opening = opacity >= 1.0 && token.is_opening();
        let (at, is_sure) = (along(steps), !is_opening || !may_change(corridor, taken));
        if token == Token::Untold {
            let size = if corridor.is_rapid { 0.6 / look.marker_scale.sqrt() } else { 1.0 };
            token.draw(canvas, at, size * radius, opacity);
        } else if corridor.is_rapid {
            // As large as ever, but bright only in its middle.
            canvas.disc(at, 0.86 * radius, token.colour().dim(0.74).faded(opacity));
            token.draw(canvas, at, 0.36 * radius / look.marker_scale.sqrt(), opacity);
        } else if look.marker_scale / pulse.step_seconds > MOST_FLASHES {
            // Each stripe of a large marker would be one more flash as it went by.
            let size = if is_sure && token != Token::Unsafe { 0.82 } else { 0.42 };
            token.draw(canvas, at, size * radius, opacity);
        } else if !is_sure {
            canvas.ring(at, 0.52 * radius, 0.12 * radius, token.colour());
            token.draw(canvas, at, 0.26 * radius, 1.0);
        } else if is_opening && taken > 0 {
            token.draw(canvas, at, 0.58 * radius, 1.0);
        } else {
            marker(canvas, token, at, radius, opacity);
        }
        taken += u32::from(is_opening);
    }
    let hit = corridor.after(0.25, |what| match what {
        Happening::Judged(press) => press.verdict.is_hit(),
        what => matches!(what, Happening::Returned { .. }),
    });
    let arrival = if pulse.offset >= 0.0 && pulse.is_shown {
        fall(pulse.offset * pulse.step_seconds / 0.2)
    } else {
        0.0
    };
    target(canvas, centre, radius, if corridor.is_rapid { 0.0 } else { hit.max(0.4 * arrival) });
    if corridor.stage.run.is_untimed() {
        return;
    }
    if corridor.lift < 0.5 {
        meter(canvas, corridor, layout.meter_y + drop);
    } else {
        let style = Style::new(Face::Bold, look.body(), look.size.x - look.body()).centred();
        let place = (vec2(look.size.x / 2.0, layout.meter_y), Vec2::splat(0.5));
        canvas.text_in_turns(&text!("vault-aim"), style, place, 1.5 * look.body(), TEXT);
    }
}

/// How far a marker travels in a step. A slow beat is longer, so that its marker still moves
/// briskly. Steps within a beat share its length, as far as leaves their markers apart.
fn stride(corridor: &Corridor) -> f32 {
    let (layout, division) = (corridor.layout, corridor.stage.run.grid().steps().division());
    let steps = division.steps_per_beat as f32;
    let seconds = steps * corridor.pulse.step_seconds;
    let whole =
        (layout.marker * 3.0).max(layout.room * 1.15 * (2.0 * seconds).sqrt().clamp(1.0, 2.2));
    (whole / steps).max(1.9 * layout.marker / division.squeeze() as f32)
}

/// Steps from a step to each end of its window, or of the ball's.
pub(super) fn window(corridor: &Corridor) -> (f32, f32) {
    let run = corridor.stage.run;
    run.ball_window().map_or(corridor.pulse.window, |(step, ends)| {
        let from_landing = |at| (run.grid().steps_at(at) - step.0 as f64) as f32;
        (from_landing(ends.0), from_landing(ends.1))
    })
}

/// A marker in flight. A step to leave alone is small.
pub fn marker(canvas: &mut Canvas, token: Token, centre: Vec2, radius: f32, opacity: f32) {
    token.draw(canvas, centre, radius * if token == Token::Unsafe { 0.42 } else { 0.9 }, opacity);
}

/// The ring at which a marker arrives. `swell`, 0 to 1, answers a press.
pub fn target(canvas: &mut Canvas, centre: Vec2, radius: f32, swell: f32) {
    canvas.ring(centre, radius * (1.02 + 0.12 * swell), radius * (0.13 + 0.2 * swell), TEXT);
}

pub(super) fn token(corridor: &Corridor, step: Step) -> Token {
    let (stage, run) = (corridor.stage, corridor.stage.run);
    let player = run.player();
    let ahead = player.room + 1;
    let busy = player.spent.max(player.stunned_through).max(run.first_step() - 1);
    let bit = u32::try_from(step.0 - stage.openings_from.0).ok();
    let is_opening = bit.and_then(|bit| stage.openings.checked_shr(bit)).map(|bits| bits & 1 == 1);
    match is_opening {
        _ if step <= busy || run.is_carrying() || run.tally().ending.is_some() => Token::Idle,
        _ if run.flight_step().is_some_and(|flight| flight <= step) => Token::Idle,
        None => Token::Idle,
        Some(_) if stage.guidance.is_withheld => Token::Untold,
        Some(is_open) if run.rally().is_some() => {
            if is_open {
                Token::Safe
            } else {
                Token::Idle
            }
        }
        // To go too soon for a prize loses it, and does no harm.
        Some(false) if matches!(run.demand(ahead), Demand::Prize(_) | Demand::Choice) => {
            Token::Idle
        }
        Some(false) => Token::Unsafe,
        Some(true) => match run.effect(ahead, step) {
            effect if effect.takes_prize() == Some(true) => effect.into(),
            _ => Token::Safe,
        },
    }
}

/// Markers speak of the room ahead. One that comes after `taken` other openings is drawn hollow
/// if using those would leave the player facing something else.
fn may_change(corridor: &Corridor, taken: u32) -> bool {
    let run = corridor.stage.run;
    let ahead = run.player().room + 1;
    let furthest = ahead + taken * run.longest_hop();
    let mut passed = run.occupied_from(ahead).take_while(|&room| room <= furthest);
    taken > 0
        && run.rally().is_none()
        && passed.any(|room| run.effect(room, corridor.pulse.nearest) != Effect::Read)
}

/// How far off a press was: ±1 at the ends of its window, and no further than `limit`.
pub fn lateness(press: &Judgement, limit: f32) -> f32 {
    (press.placement.error.0 as f32 / press.placement.reach.0.max(1) as f32).clamp(-limit, limit)
}

pub fn colour_of(press: &Judgement) -> Srgba {
    match press.verdict.is_hit() {
        true if press.perfect => GOLD,
        true => SAFE,
        false => DANGER,
    }
}

fn meter(canvas: &mut Canvas, corridor: &Corridor, y: f32) {
    const LIMIT: f32 = 1.4;
    let presses = corridor.stage.run.judgements().rev().take(4 * METER_PRESSES);
    let presses: Vec<_> = presses
        .filter(|press| press.verdict.is_hit() || press.verdict.is_miss())
        .take(METER_PRESSES)
        .collect();
    if !presses.iter().take(METER_LINGERS).any(|press| press.verdict.is_miss()) {
        return;
    }
    let look = canvas.look;
    let style = Style::new(Face::Regular, look.small(), look.size.x);
    let (soon, late) = (text!("lane-soon"), text!("lane-late"));
    let word = canvas.text_size(&soon, style).x + 0.6 * look.small();
    let (reach, thick) = (0.55 * corridor.layout.room, 0.13 * look.small());
    let middle = vec2(corridor.layout.target.x.max(word + (LIMIT + 0.1) * reach), y);
    for (share, colour) in [(LIMIT, look.tones.stone), (1.0, IDLE.dim(0.3)), (1.0 / 3.0, IDLE)] {
        canvas.slab(Rect::from_center_half_size(middle, vec2(share * reach, thick)), thick, colour);
    }
    for (age, press) in presses.into_iter().enumerate().rev() {
        let at = middle + Vec2::X * reach * lateness(press, LIMIT);
        let (size, opacity) = if age == 0 { (1.0, 1.0) } else { (0.6, 0.7 - 0.06 * age as f32) };
        let half = Vec2::Y * 3.6 * thick * size;
        canvas.stroke(&[at - half, at + half], 1.7 * thick * size, colour_of(press).faded(opacity));
    }
    let end = Vec2::X * (LIMIT * reach + 0.5 * look.small());
    canvas.text(&soon, style, middle - end, vec2(1.0, 0.5), QUIET);
    canvas.text(&late, style, middle + end, vec2(0.0, 0.5), QUIET);
}
