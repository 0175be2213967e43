//! The top of the window: bumps or hearts, gems, progress, and the streak.

use super::tokens::{Token, heart, plaster};
use super::{Corridor, vault};
use crate::game::view::cast::Hero;
use crate::game::view::ink::{DARK, GOLD, QUIET, SPRING, TEXT, Tint};
use crate::game::view::paint::outline::points;
use crate::game::view::paint::{Canvas, Face, Style};
use crate::level::Power;
use crate::rules::Happening;
use crate::rules::vault::Rally;
use crate::text::text;
use bevy::prelude::*;

/// From one row of gauges to the next, where they do not fit side by side.
const ROW_EMS: f32 = 1.6;

/// Returns the first free pixel below them.
pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, top: f32) -> f32 {
    let look = canvas.look;
    let (em, margin) = (look.body(), 24.0 * look.unit);
    let rise = (1.0 - corridor.entrance(0.2)) * 4.0 * em;
    let y = top + 0.6 * margin + 0.75 * em - rise;
    if let Some(rally) = corridor.stage.run.last_rally().filter(|_| corridor.lift > 0.5) {
        return prizes(canvas, corridor, rally, vec2(margin, y)) + em;
    }
    let left = health(canvas, corridor, vec2(margin, y));
    let right = canvas.measure(|canvas| streak(canvas, corridor, vec2(look.size.x - margin, y)));
    let y = if right < left { y + ROW_EMS * em } else { y };
    streak(canvas, corridor, vec2(look.size.x - margin, y));
    // The bar keeps its place while the numbers beside it grow.
    let inset = (left + em).max(look.size.x - right + em).max(8.0 * em);
    if look.size.x - 2.0 * inset > 4.0 * em {
        let inset = inset.max(0.27 * look.size.x);
        progress(canvas, corridor, vec2(inset, y), look.size.x - 2.0 * inset);
        return y + em;
    }
    progress(canvas, corridor, vec2(2.0 * margin, y + 1.4 * em), look.size.x - 4.0 * margin);
    y + 2.0 * em
}

fn plate(canvas: &mut Canvas, left: Vec2, width: f32) {
    let half = 0.75 * canvas.look.body();
    let area = Rect::new(left.x, left.y - half, left.x + width, left.y + half);
    canvas.slab(area, half, canvas.look.tones.shade);
}

/// In a vault: the bonus that is at stake, and each power-up with the returns that it has left.
/// Returns the middle of the last row.
fn prizes(canvas: &mut Canvas, corridor: &Corridor, rally: &Rally, start: Vec2) -> f32 {
    let (look, mut left) = (canvas.look, start);
    let (em, style) = (look.body(), Style::new(Face::Bold, look.small(), look.size.x));
    let held = vault::powers(corridor.stage, rally);
    let has_names = look.size.x > 40.0 * em;
    let powers = held.into_iter().map(|power| {
        let count = rally.power(power);
        let words = match power {
            _ if !has_names => text!("gauge-count", count = count),
            Power::Wide => text!("gauge-wide", count = count),
            Power::Slow => text!("gauge-slow", count = count),
            Power::Multi => text!("gauge-multi", count = count),
        };
        (Some(power), words)
    });
    let bonus = text!("gauge-bonus", points = rally.points());
    for (power, words) in [(None, bonus)].into_iter().chain(powers) {
        let width = canvas.text_size(&words, style).x + 2.3 * em;
        if left.x > start.x && left.x + width > look.size.x {
            left = vec2(start.x, left.y + ROW_EMS * em);
        }
        let sign = left + Vec2::X * 0.9 * em;
        plate(canvas, left, width);
        match power {
            Some(power) => {
                canvas.placed(sign, 0.4 * em, |canvas| vault::emblem(canvas, power, TEXT))
            }
            None => Token::Gem.draw(canvas, sign, 0.42 * em, 1.0),
        }
        canvas.text(&words, style, sign + Vec2::X * 0.75 * em, vec2(0.0, 0.5), TEXT);
        left.x += width + 0.3 * em;
    }
    left.y
}

/// Returns its right edge.
fn health(canvas: &mut Canvas, corridor: &Corridor, left: Vec2) -> f32 {
    let (run, em) = (corridor.stage.run, canvas.look.body());
    let tally = run.tally();
    let style = Style::new(Face::Bold, em, canvas.look.size.x);
    let hurt = corridor
        .after(0.4, |what| matches!(what, Happening::Bounced { .. } | Happening::Trapped { .. }));
    let radius = em * (0.42 + 0.15 * hurt);
    let row = |canvas: &mut Canvas| {
        let mut at = left + Vec2::X * 0.9 * em;
        let count = |canvas: &mut Canvas, at: Vec2, count: u32| {
            canvas
                .text(
                    &text!("gauge-count", count = count),
                    style,
                    at + Vec2::X * 0.7 * em,
                    vec2(0.0, 0.5),
                    TEXT,
                )
                .x
                + 1.7 * em
        };
        match run.hearts() {
            Some(hearts) => (0..hearts.most).for_each(|n| {
                heart(canvas, at, radius, n < hearts.left);
                at.x += 1.15 * em;
            }),
            None if tally.damage == 0 => {}
            None => {
                plaster(canvas, at, radius);
                at.x += count(canvas, at, tally.damage);
            }
        }
        if tally.gems > 0 {
            Token::Gem.draw(canvas, at, 0.42 * em, 1.0);
            at.x += count(canvas, at, tally.gems);
        }
        at.x - 0.35 * em
    };
    if run.level().hearts.is_none() && tally.damage + tally.gems == 0 {
        return left.x;
    }
    let right = canvas.measure(row);
    plate(canvas, left, right - left.x);
    row(canvas)
}

/// Returns its left edge.
fn streak(canvas: &mut Canvas, corridor: &Corridor, right: Vec2) -> f32 {
    let (look, streak) = (canvas.look, corridor.stage.run.tally().streak);
    let em = look.body();
    let (word, number) = (
        Style::new(Face::Regular, look.small(), look.size.x),
        Style::new(Face::Bold, em, look.size.x),
    );
    let (name, count) = (text!("gauge-streak"), text!("gauge-count", count = streak));
    let width = canvas.text_size(&name, word).x + canvas.text_size(&count, number).x + 1.6 * em;
    let left = right - Vec2::X * width;
    plate(canvas, left, width);
    let hit = corridor
        .after(0.25, |what| matches!(what, Happening::Judged(press) if press.verdict.is_hit()));
    let jump = if corridor.lively && !corridor.is_rapid { 0.15 * em * hit } else { 0.0 };
    canvas.text(&name, word, left + Vec2::X * 0.6 * em, vec2(0.0, 0.5), QUIET);
    canvas.text(
        &count,
        number,
        right - vec2(0.6 * em, jump),
        vec2(1.0, 0.5),
        if streak >= 10 { GOLD } else { TEXT },
    );
    left.x
}

fn progress(canvas: &mut Canvas, corridor: &Corridor, left: Vec2, width: f32) {
    let (look, level) = (canvas.look, corridor.stage.run.level());
    let gone = corridor.journey.place(corridor.seconds) - f64::from(level.start.0);
    // Endless has no end to show.
    if level.hearts.is_some() {
        let text = match corridor.stage.run.has_shrines() {
            true => text!("gauge-score", score = corridor.stage.run.score()),
            false => text!("gauge-room", room = gone.round() as i64),
        };
        let style = Style::new(Face::Bold, look.body(), look.size.x);
        let (middle, width) =
            (left + Vec2::X * width / 2.0, canvas.text_size(&text, style).x + 1.4 * look.body());
        plate(canvas, middle - Vec2::X * width / 2.0, width);
        canvas.text(&text, style, middle, Vec2::splat(0.5), TEXT);
        return;
    }
    let rooms = (level.last_room().0 - level.start.0).max(1) as f32;
    let share = gone as f32 / rooms;
    let (here, end, thick) =
        (left + Vec2::X * width * share.clamp(0.0, 1.0), left + Vec2::X * width, 12.0 * look.unit);
    canvas.stroke(&[left, end], 2.0 * thick, look.tones.shade);
    canvas.stroke(&[left, end], thick, look.tones.stone.lit(0.08));
    canvas.stroke(&[left, here], thick, look.tones.accent);
    for (room, _) in corridor.stage.run.gates(..) {
        let at = left.lerp(end, (room.0 - level.start.0) as f32 / rooms);
        let half = vec2(0.2, 1.0) * thick;
        let is_shut = corridor.stage.run.gate_opens(room).is_some();
        canvas.block(at - half, at + half, if is_shut { SPRING } else { look.tones.shade });
    }
    canvas.placed(end, thick, |canvas| {
        canvas.bordered(
            &points(&[(0.0, 0.7), (1.9, 1.45), (0.0, 2.2)]),
            look.tones.accent,
            0.15,
            DARK,
        );
        canvas.stroke(&[Vec2::ZERO, Vec2::Y * 2.2], 0.3, TEXT);
    });
    canvas.placed(here + Vec2::Y * 1.1 * thick, 2.3 * thick, |canvas| Hero::default().draw(canvas));
}
