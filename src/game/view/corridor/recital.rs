//! The patterns that are being sung, written out where their rooms cannot show them: before the
//! dark, in a hush, and in the simple view without the guide.

use super::tokens::Token;
use super::{Corridor, call, fixtures, strip};
use crate::beat::Step;
use crate::game::view::cast::Creature;
use crate::game::view::ink::GOLD;
use crate::game::view::paint::{Canvas, Face, Style};
use crate::level::Room;
use crate::rules::{Occupant, Recital};
use crate::text::text;
use bevy::prelude::*;

/// Cells before each strip: for the thing, and for the step that is in force.
const LEADING_CELLS: f32 = 2.6;
/// With more rows than this, they are set in two columns.
const MOST_ROWS: usize = 4;

/// Says whether it drew anything.
pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor) -> bool {
    let (run, guidance) = (corridor.stage.run, corridor.stage.guidance);
    let (recital, is_simple) = (Recital::ahead(run, guidance), canvas.look.focus.is_some());
    let Some(&last) = recital.rooms.last().filter(|_| recital.is_near) else { return false };
    if run.tally().ending.is_some() || corridor.lift > 0.0 {
        return false;
    } else if (!is_simple || guidance.is_withheld) && call::draw(canvas, corridor, last) {
        return true;
    }
    let things = recital.rooms.iter().filter_map(|&room| Some((room, run.occupant(room)?)));
    let things = things.filter(|(_, thing)| thing.needs_reading());
    let rows = Vec::from_iter(things.map(|(room, thing)| (room, thing, cells(thing))));
    let has_no_columns = is_simple && guidance.is_withheld || !guidance.keeps_time();
    if rows.is_empty() || !(recital.is_preview || has_no_columns) {
        return false;
    }
    // Short stretches that stream past would make it flash.
    let haste = corridor.journey.moving(corridor.seconds);
    canvas.dimmed(if recital.is_preview && corridor.is_rapid { haste } else { 0.0 }, |canvas| {
        board(canvas, corridor, &rows, recital.is_preview)
    });
    true
}

fn board(
    canvas: &mut Canvas,
    corridor: &Corridor,
    rows: &[(Room, &Occupant, Vec<Token>)],
    is_preview: bool,
) {
    let (look, space) = (canvas.look, strip::space(canvas, corridor, 1.55));
    let (pad, columns) = (0.06 * corridor.layout.room, rows.len().div_ceil(MOST_ROWS));
    let down = rows.len().div_ceil(columns);
    let longest = rows.iter().map(|(.., cells)| cells.len()).max().unwrap_or_default();
    let each = vec2(longest as f32 + LEADING_CELLS, 1.0);
    let grid = each * vec2(columns as f32, down as f32);
    let fitting = ((space.size() - 2.0 * pad) / grid).min_element();
    let cell = fitting.min(0.5 * corridor.layout.room).max(1.0);
    if look.focus.is_none() {
        // The patterns come first, so the word has only the room that they leave.
        let (word, style) =
            (text!("dark-remember"), Style::new(Face::Bold, look.small(), look.size.x));
        let (size, label) = (grid * cell + 2.0 * pad, canvas.text_size(&word, style) + 2.0 * pad);
        let has_word = is_preview && size.x + label.x <= space.width();
        let whole = if has_word { vec2(size.x + label.x, size.y.max(label.y)) } else { size };
        let border = if is_preview { GOLD } else { look.tones.stone };
        canvas.panel(Rect::from_corners(space.min, space.min + whole), pad, border);
        if has_word {
            canvas.text(
                &word,
                style,
                space.min + vec2(size.x, whole.y / 2.0),
                vec2(0.0, 0.5),
                GOLD,
            );
        }
    }
    for (index, (room, thing, cells)) in rows.iter().enumerate() {
        let place = vec2((index / down) as f32, (index % down) as f32 + 0.5) * each;
        let left = space.min + pad + place * cell;
        canvas.placed(left + vec2(0.5, 0.4) * cell, 0.75 * cell, |canvas| {
            emblem(canvas, corridor, *room, thing)
        });
        let (now, socket) = (thing.effect(corridor.pulse.nearest), left + Vec2::X * 1.7 * cell);
        canvas.ring(socket, 0.44 * cell, 0.05 * cell, look.focus.unwrap_or(look.tones.accent));
        let radius = if corridor.is_rapid { 0.15 } else { 0.32 } * cell;
        Token::from(now).draw(canvas, socket, radius, 1.0);
        strip::draw(canvas, corridor, cells, left + Vec2::X * LEADING_CELLS * cell, cell);
    }
}

/// A chain's later strikes are notes.
fn cells(thing: &Occupant) -> Vec<Token> {
    let later = Recital::follow_ups(thing);
    let steps = later.unwrap_or(thing.demand().patterns()[0]).steps();
    let cell = |step| match later.is_some_and(|later| later.is_safe(step)) {
        true => Token::Note,
        false => thing.effect(step).into(),
    };
    (0..steps).map(Step).map(cell).collect()
}

/// Stands on the origin, about 1 wide and 1 tall.
fn emblem(canvas: &mut Canvas, corridor: &Corridor, room: Room, thing: &Occupant) {
    let upright = |canvas: &mut Canvas, token: Token| {
        let flipped = vec2(1.0, -1.0);
        canvas.posed(Vec2::Y * 0.5, flipped, 0.0, |it| token.draw(it, Vec2::ZERO, 0.45, 1.0));
    };
    match thing {
        Occupant::Enemy(enemy) => _ = Creature::at_rest(&enemy.kind).draw(canvas),
        Occupant::Gem { .. } => upright(canvas, Token::Gem),
        Occupant::Spring { .. } => upright(canvas, Token::Spring),
        _ => fixtures::tally_of_spikes(canvas, Recital::rung(corridor.stage.run, room)),
    }
}
