//! Words and choices on a card, and the notice over everything.
//!
//! Each piece of a page is a function that paints in a column and returns its height, so the
//! same code measures it. `plan` tries arrangements until one fits the window.

mod button;
mod figures;
mod flow;
mod head;
mod items;
mod logo;
mod medals;
mod pictures;
mod plan;
mod results;

use super::ink::DANGER;
use super::paint::{Canvas, Face, Style};
use crate::game::scene::{Figure, Page, Target};
use bevy::prelude::*;
use plan::Plan;

/// The most of the window's height that a notice may take.
const NOTICE_SHARE: f32 = 0.45;
/// A notice leaves this many ems of height for the page or the level under it.
const UNDER_A_NOTICE: f32 = 11.0;
/// The hero stands within this share of the width, on the left.
const HERO_SHARE: f32 = 1.0 / 3.0;

/// What drawing a page leaves for the input to know.
#[derive(Default)]
pub struct Drawn {
    /// Each item and arrow in view, with its place in pixels.
    pub targets: Vec<(Target, Rect)>,
    pub text_parts: usize,
}

/// Draws a page below the pixel `top`, and above `headroom` if it fits there, so that the cast
/// can be seen.
pub fn draw(canvas: &mut Canvas, page: &Page, top: f32, headroom: f32, results_age: f32) -> Drawn {
    let look = canvas.look;
    let mut area = Rect::new(0.0, top, look.size.x, look.size.y).inflate(-20.0 * look.unit);
    if matches!(page.figure, Some(Figure::Logo)) {
        area.min.y += logo::draw(canvas, area);
    } else if let Some(Figure::Fireworks { wall, lit_at }) = page.figure {
        area.min.y += super::fireworks::draw(canvas, area, wall, lit_at);
    }
    let (mut plan, mut card) = Plan::choose(canvas, page, area, headroom);
    if page.spares_hero && card.max.y > headroom {
        match look.size.x > look.size.y {
            true => area.min.x = HERO_SHARE * look.size.x,
            false => area.max.y = headroom,
        }
        (plan, card) = Plan::choose(canvas, page, area, headroom);
    }
    if !card.is_empty() {
        let border = match look.focus {
            Some(_) => Srgba::BLACK,
            None => look.tones.stone.lighter(if look.high_contrast { 0.5 } else { 0.02 }),
        };
        canvas.panel(card, 26.0 * look.unit, border);
    }
    plan.head.draw(canvas, page, card.min, results_age);
    let items = plan.items.moved(card.min);
    let targets = canvas.mirrored(items.middle().x, |canvas| plan.grid.draw(canvas, page, items));
    plan.draw_hint(canvas, &page.hint, card.min);
    Drawn { targets, text_parts: plan.head.parts }
}

/// Returns the first free pixel below it.
pub fn notice(canvas: &mut Canvas, text: &str) -> f32 {
    let (look, text) = (canvas.look, text.trim_end());
    let pad = vec2(24.0, 10.0) * look.unit;
    let width = look.size.x - 4.0 * pad.x;
    let style = match is_diagnostic(text) {
        true => Style::new(Face::Mono, look.small(), width),
        false => Style::new(Face::Bold, look.small(), width).centred(),
    };
    let limit = (NOTICE_SHARE * look.size.y).min(look.size.y - UNDER_A_NOTICE * look.body());
    canvas.placard(text, style, 0.0..limit, pad, DANGER)
}

/// It quotes a file behind a gutter and points at a place there, so its columns must line up.
fn is_diagnostic(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with('|'))
}

#[cfg(test)]
mod tests {
    use super::is_diagnostic;

    #[test]
    fn only_a_message_that_points_into_a_file_is_set_in_columns() {
        let error = crate::level::parse("(bpm: 120, rooms: {4: Enemy(\"bleu\"), 8: Exit})");
        assert!(is_diagnostic(&error.err().expect("there is no such enemy").to_string()));
        assert!(!is_diagnostic("No sound device.\nCould not save."));
    }
}
