//! The simple view of a run: on black, the player, the next thing and one marker.
//!
//! Each keeps to its own part of the window, and nothing scrolls. The marker alone is enough to
//! play by, since it comes only for a step that starts a harmless way on. Where the guide holds
//! back, the patterns are written out in its place.

mod things;

use super::pulse::Pulse;
use super::tokens::{Token, heart};
use super::{Corridor, banners, lane, player, recital, satchel, shrine, vault};
use crate::game::view::ink::{TEXT, Tint};
use crate::game::view::paint::Canvas;
use crate::rules::Happening;
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

/// The marker crosses the lane in this time, or in a step if that is longer.
const TRAVEL_SECONDS: f32 = 1.4;
/// How many steps ahead the next opening is looked for.
const FORESIGHT: i64 = 128;

/// The ring loses one of these parts in each second of the countdown to the pause.
const PAUSE_PARTS: f32 = 4.0;
/// Hearts are shown for this long after a hurt.
const HEARTS_SECONDS: f32 = 3.0;

/// `top` is the first free pixel.
pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, top: f32, focus: Srgba) {
    if corridor.lift > 0.0 {
        vault::draw(canvas, corridor, top);
    } else {
        if corridor.stage.run.offer().is_none() {
            things::draw(canvas, corridor, focus);
        }
        player::draw(canvas, corridor);
    }
    let below = canvas.in_focus_colour(|canvas| hearts(canvas, corridor, top));
    match corridor.stage.run.offer() {
        Some(offer) => shrine::plain_choice(canvas, corridor, offer, below),
        None => marker(canvas, corridor, focus),
    }
    // Words are written only for someone who would not hear them.
    if !canvas.look.is_spoken {
        canvas.in_focus_colour(|canvas| banners::notices(canvas, corridor, below, Srgba::BLACK));
    }
}

fn marker(canvas: &mut Canvas, corridor: &Corridor, focus: Srgba) {
    let (stage, layout, pulse) = (corridor.stage, corridor.layout, corridor.pulse);
    let (ring, radius) = (layout.target, layout.marker);
    if stage.run.tally().ending.is_some() {
        return;
    }
    // The ring runs down before the pause, in place of a count.
    let left = stage.pause_in.map_or(1.0, |seconds| (seconds as f32 / PAUSE_PARTS).min(1.0));
    let turn = (-FRAC_PI_2 - TAU * left, -FRAC_PI_2);
    canvas.arc(ring, 1.12 * radius, 0.14 * radius, turn, TEXT.dim(0.15));
    // Any moment will do, so there is nothing to follow.
    if stage.run.is_untimed() {
        if !stage.run.is_carrying() && stage.count_in.is_none() {
            Token::Safe.paint(canvas, ring, radius, focus);
        }
        return;
    }
    // Patterns take the marker's place, unless it has something to say of them.
    let ahead = stage.run.occupant(stage.run.player().room + 1);
    let guides = !stage.guidance.is_withheld && ahead.is_some_and(|it| it.needs_reading());
    if recital::draw(canvas, corridor) && !guides || !pulse.is_shown {
        return;
    }
    let Some((steps, token)) = next_opening(corridor) else { return };
    // Until it is time to set out, it waits at the far end, small.
    let far = steps * pulse.step_seconds / TRAVEL_SECONDS.max(pulse.step_seconds);
    let size = match corridor.is_rapid {
        true => 0.66 / canvas.look.marker_scale.sqrt(),
        false => 1.0.lerp(0.5, (8.0 * (far - 1.0)).clamp(0.0, 1.0)),
    };
    let length = canvas.look.size.x - ring.x - 1.5 * radius;
    token.paint(canvas, ring + Vec2::X * length * far.min(1.0), size * radius, focus);
}

/// The first step that is worth a press and can still be hit, with the steps until it.
fn next_opening(corridor: &Corridor) -> Option<(f32, Token)> {
    let (pulse, (_, late)) = (corridor.pulse, lane::window(corridor));
    let mut coming = (-1..FORESIGHT)
        .map(|ahead| pulse.nearest + ahead)
        .map(|step| (Pulse::distance_to(corridor.stage, step), lane::token(corridor, step)));
    coming.find(|&(steps, token)| steps >= -late && (token.is_opening() || token == Token::Untold))
}

/// Those of a level that can be lost, and any relics beside them, after a hurt or at a shrine.
/// Returns the first free pixel below them.
fn hearts(canvas: &mut Canvas, corridor: &Corridor, top: f32) -> f32 {
    let (run, em) = (corridor.stage.run, canvas.look.body());
    let is_hurt = |what| matches!(what, Happening::Bounced { .. } | Happening::Trapped { .. });
    let is_news = corridor.after(HEARTS_SECONDS, is_hurt) > 0.0 || run.offer().is_some();
    let Some(hearts) = run.hearts().filter(|_| is_news) else { return top };
    for n in 0..hearts.left {
        heart(canvas, vec2((1.0 + 1.5 * n as f32) * em, top + em), 0.6 * em, true);
    }
    satchel::row(canvas, corridor, vec2((1.0 + 1.5 * hearts.most as f32) * em, top));
    top + 2.0 * em
}
