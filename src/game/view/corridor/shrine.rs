//! A shrine, and the choice between its two relics. The one that a press would take is large and
//! has a ring that runs down, so neither colour nor words are needed to tell it.

use super::{Corridor, banners};
use crate::game::view::cast::relics::medallion;
use crate::game::view::ink::{DARK, GOLD, IDLE, QUIET, TEXT, Tint};
use crate::game::view::motion::smooth;
use crate::game::view::paint::outline::{mirrored, radial};
use crate::game::view::paint::{Canvas, Face, Style};
use crate::level::{Relic, Room};
use crate::rules::relics::{Lit, Offer};
use crate::text::text;
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

/// The share of a turn in which a relic grows, and in which it shrinks again.
const SWELL: f32 = 0.05;
/// The size of the relic that is not lit, beside the one that is.
const UNLIT: f32 = 0.55;

/// An altar that holds up two lights, in rooms about the middle of its floor.
pub(super) fn altar(canvas: &mut Canvas, corridor: &Corridor, room: Room) {
    let tones = canvas.look.tones;
    let stone = tones.stone.to(tones.accent, 0.5);
    canvas.glow(vec2(0.0, 0.6), Vec2::splat(0.9), GOLD.faded(0.14));
    canvas.bordered(&plinth(), (stone.lit(0.25), stone), 0.024, DARK);
    canvas.polygon(&radial(vec2(0.0, 0.25), &[0.11, 0.045], 4), GOLD);
    if corridor.stage.run.offer().is_none_or(|offer| offer.room != room) {
        for (x, phase) in [(-0.2, 0.0), (0.2, 0.5)] {
            let centre = vec2(x, 0.76 + 0.04 * canvas.look.sway(2.0, phase));
            canvas.bordered(&radial(centre, &[0.17, 0.07], 4), GOLD, 0.02, DARK);
        }
    }
}

/// The same for the simple view, about 1 wide and 1 tall.
pub(super) fn plain_altar(canvas: &mut Canvas, colour: Srgba) {
    canvas.polygon(&plinth(), colour);
    for x in [-0.27, 0.27] {
        canvas.polygon(&radial(vec2(x, 0.85), &[0.25, 0.1], 4), colour);
    }
}

fn plinth() -> Vec<Vec2> {
    mirrored(&[(0.32, 0.0), (0.32, 0.08), (0.18, 0.14), (0.18, 0.36), (0.4, 0.42), (0.4, 0.5)])
}

/// The relics over the dungeon, and under each a card of its words, where the lane would be.
/// `top` is the first free pixel.
pub(super) fn choice(canvas: &mut Canvas, corridor: &Corridor, offer: &Offer, top: f32) {
    let (look, layout) = (canvas.look, corridor.layout);
    let lit = offer.lit(corridor.stage.time);
    let replaced = corridor.stage.run.satchel().and_then(|satchel| satchel.next_to_go());
    let words = match replaced {
        Some(relic) => text!("shrine-press.full", relic = relic.label()),
        None => text!("shrine-press"),
    };
    let top = match corridor.stage.pause_in {
        Some(_) => top,
        None => banners::say(canvas, corridor, &words, top, look.tones.accent),
    };
    let left = layout.player.x + 1.5 * layout.room;
    let stage = Rect::new(left, top, look.size.x.min(left + 4.2 * layout.room), layout.player.y);
    pair(canvas, offer, lit, stage, look.tones.accent);

    let gap = 0.5 * look.small();
    let width = ((look.size.x - 3.0 * gap) / 2.0).min(19.0 * look.body());
    let first = (stage.center().x - width - gap / 2.0).min(look.size.x - 2.0 * (width + gap));
    for (side, relic) in offer.relics.into_iter().enumerate() {
        let corner =
            vec2(first.max(gap) + side as f32 * (width + gap), layout.player.y + 2.0 * gap);
        let area = Rect::from_corners(corner, vec2(corner.x + width, look.size.y - gap));
        card(canvas, relic, area, lit.is_some_and(|lit| lit.side == side));
    }
}

/// For the simple view: the relics in place of the next thing, and the words of the lit one.
pub(super) fn plain_choice(canvas: &mut Canvas, corridor: &Corridor, offer: &Offer, top: f32) {
    let (look, layout) = (canvas.look, corridor.layout);
    let lit = offer.lit(corridor.stage.time);
    let (left, foot) = (layout.player.x + 0.5 * layout.room, layout.player.y + 0.45 * layout.room);
    let stage = Rect::new(left, layout.player.y - 0.85 * layout.room, look.size.x, foot);
    pair(canvas, offer, lit, stage, TEXT);
    if let Some(lit) = lit.filter(|_| corridor.stage.pause_in.is_none()) {
        banners::say(canvas, corridor, &offer.relics[lit.side].introduction(), top, Srgba::BLACK);
    }
}

/// Side by side in `area`.
fn pair(canvas: &mut Canvas, offer: &Offer, lit: Option<Lit>, area: Rect, ring: Srgba) {
    let full = (0.21 * area.width()).min(0.42 * area.height());
    for (side, relic) in offer.relics.into_iter().enumerate() {
        let centre = vec2(area.min.x + (0.25 + 0.5 * side as f32) * area.width(), area.center().y);
        let elapsed = lit.filter(|lit| lit.side == side).map(|lit| lit.elapsed);
        let grown = elapsed.map_or(0.0, |elapsed| match canvas.look.lively {
            true => smooth(elapsed.min(1.0 - elapsed) / SWELL),
            false => 1.0,
        });
        let radius = full * UNLIT.lerp(1.0, grown);
        medallion(canvas, relic, centre, radius);
        canvas.ring(centre, radius, 0.03 * full, IDLE);
        if let Some(elapsed) = elapsed {
            let angles = (-FRAC_PI_2 - TAU * (1.0 - elapsed), -FRAC_PI_2);
            canvas.arc(centre, radius, 0.14 * full, angles, ring);
        }
    }
}

fn card(canvas: &mut Canvas, relic: Relic, area: Rect, is_lit: bool) {
    let look = canvas.look;
    let (pad, middle) = (0.5 * look.small(), area.center().x);
    let style = |face, size| Style::new(face, size, area.width() - 2.0 * pad).centred();
    let write = |canvas: &mut Canvas| {
        let mut y = area.min.y + pad;
        for (words, style, colour) in [
            (relic.label(), style(Face::Bold, look.body()), if is_lit { GOLD } else { TEXT }),
            (relic.description(), style(Face::Regular, look.small()), QUIET),
        ] {
            let place = (vec2(middle, y), vec2(0.5, 0.0));
            y += canvas.text_in_turns(&words, style, place, area.max.y - pad - y, colour).y;
        }
        y + pad
    };
    let foot = canvas.measure(write);
    let border = if is_lit { look.tones.accent } else { look.tones.stone };
    canvas.panel(Rect::new(area.min.x, area.min.y, area.max.x, foot), pad, border);
    write(canvas);
}
