//! A call: the notes as they are sung, whose turn it is, and how much has been answered.

use super::tokens::Token;
use super::{Corridor, strip};
use crate::beat::Step;
use crate::game::view::cast::{Creature, Hero};
use crate::game::view::ink::{GOLD, SAFE};
use crate::game::view::motion::{ease_out, smooth};
use crate::game::view::paint::{Canvas, Face, Style};
use crate::level::{Pattern, Room};
use crate::rules::Enemy;
use crate::text::text;
use bevy::prelude::*;

/// A note is seen from this much of a step before it is sung, to make up for the screen's delay.
const EARLY: f32 = 0.08;

/// Over the head of an enemy that is singing, in a space where y is up and its size is 1.
pub(super) fn note(canvas: &mut Canvas, corridor: &Corridor, enemy: &Enemy, head: f32) {
    let Some(call) = enemy.kind.call else { return };
    let age = (corridor.pulse.offset + EARLY) / (0.5 + EARLY);
    if age >= 0.0 && call.then_rest().is_safe(corridor.pulse.nearest) {
        let rise = if corridor.lively { 0.25 * ease_out(age) } else { 0.0 };
        let (at, size) =
            (vec2(0.5, head + 0.15 + rise), if corridor.is_rapid { 0.15 } else { 0.3 });
        canvas.posed(at, vec2(1.0, -1.0), 0.0, |canvas| {
            Token::Note.draw(canvas, Vec2::ZERO, size, smooth(3.0 * (1.0 - age)))
        });
    }
}

/// The board of the enemy in `room`, if it calls. Says whether it does.
pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, room: Room) -> bool {
    let (run, look) = (corridor.stage.run, canvas.look);
    let enemy = run.occupant(room).and_then(|thing| thing.enemy());
    let Some((enemy, call)) = enemy.and_then(|it| Some((it, it.kind.call?))) else { return false };
    let is_yours = call.turns().is_safe(corridor.pulse.nearest);
    let cells = cells(corridor, enemy, call);
    let space = strip::space(canvas, corridor, (room.0 - run.player().room.0) as f32 - 0.45);
    if look.focus.is_some() {
        let cell = (space.width() / cells.len() as f32).min(2.4 * corridor.layout.marker);
        let left = vec2(space.min.x, corridor.layout.target.y);
        strip::draw(canvas, corridor, &cells, left, cell);
        return true;
    }
    let style = Style::new(Face::Bold, look.small(), space.width());
    let words = [text!("call-theirs"), text!("call-yours")];
    let sizes = words.each_ref().map(|words| canvas.text_size(words, style));
    let (label, pad) = (sizes[0].max(sizes[1]), 0.08 * corridor.layout.room);
    // The first cell and a half are for whoever's turn it is.
    let across = cells.len() as f32 + 1.5;
    let tallest = (0.6 * corridor.layout.room).min(space.height() - label.y - 2.0 * pad);
    let cell = ((space.width() - 2.0 * pad) / across).min(tallest).max(1.0);
    let size = vec2((across * cell).max(label.x), label.y + cell) + 2.0 * pad;
    let colour = if is_yours { SAFE } else { GOLD };
    canvas.panel(Rect::from_corners(space.min, space.min + size), pad, colour);
    let left = space.min + vec2(pad, pad + label.y + cell / 2.0);
    // A short call at speed changes hands too often for anything large to change with it.
    if !corridor.is_rapid || call.steps() > 3 {
        canvas.text(&words[usize::from(is_yours)], style, space.min + pad, Vec2::ZERO, colour);
        canvas.placed(left + vec2(0.6, 0.42) * cell, 0.58 * cell, |canvas| match is_yours {
            true => Hero::default().draw(canvas),
            false => _ = Creature::at_rest(&enemy.kind).draw(canvas),
        });
    }
    strip::draw(canvas, corridor, &cells, left + Vec2::X * 1.5 * cell, cell);
    true
}

/// The call as far as it has been sung, or the answer as far as it has been struck.
fn cells(corridor: &Corridor, enemy: &Enemy, call: Pattern) -> Vec<Token> {
    let (pulse, mut openings) = (corridor.pulse, 0);
    let is_yours = call.turns().is_safe(pulse.nearest);
    let sung = pulse.nearest.0.rem_euclid(call.steps()) as f32 + pulse.offset + EARLY;
    let cell = |place: i64| {
        let is_open = call.is_safe(Step(place));
        openings += usize::from(is_open);
        match is_open {
            true if !is_yours && place as f32 <= sung => Token::Note,
            true if is_yours && openings <= enemy.phase => Token::Note,
            true if is_yours && !corridor.stage.guidance.is_withheld => Token::Safe,
            _ => Token::Idle,
        }
    };
    (0..call.steps()).map(cell).collect()
}
