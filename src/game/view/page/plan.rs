//! Chooses how a page is arranged. In order of preference: all of it in view, with large pictures
//! or in as few columns as will do; its items a leaf at a time; and its text a part at a time. Text
//! keeps its size, and a word is broken only if no arrangement has room for it.
//!
//! The highlight and its hint have no say, so nothing moves under a pointer or the scan.

use super::flow::Column;
use super::head::Head;
use super::items::{ENOUGH_ROWS, Grid};
use crate::game::scene::{Figure, Page};
use crate::game::view::ink::QUIET;
use crate::game::view::paint::{Canvas, Face, Style};
use bevy::prelude::*;

/// Widths of a card, in ems.
const NARROW: f32 = 27.0;
const WIDE: f32 = 50.0;
const NARROWEST_COLUMN: f32 = 11.0;
/// Space is kept for a hint this long. A longer one makes the card grow, if it can.
const HINT_LETTERS: f32 = 90.0;
/// A card that fills the window cannot grow, so it keeps more.
const HINT_LETTERS_WHEN_FULL: f32 = 150.0;
/// The most of a card that is kept for the hint.
const HINT_SHARE: f32 = 0.24;
/// What items may claim of a card that the head could fill, and what one tall item may.
const ITEMS_SHARE: std::ops::Range<f32> = 0.45..0.65;

pub(super) struct Plan {
    /// The card, from whose top left the columns are measured.
    pub size: Vec2,
    pub head: Head,
    pub items: Column,
    pub grid: Grid,
    hint: Column,
    hint_height: f32,
}

#[derive(Clone, Copy)]
struct Arrangement {
    ems: f32,
    columns: usize,
    /// The items are beside the head, and not under it, with this share of the width.
    beside: Option<f32>,
    picture_scale: f32,
}

const fn under(ems: f32, columns: usize) -> Arrangement {
    Arrangement { ems, columns, beside: None, picture_scale: 1.0 }
}

const fn large(picture_scale: f32, ems: f32, columns: usize) -> Arrangement {
    Arrangement { picture_scale, ..under(ems, columns) }
}

const BESIDE: Arrangement = Arrangement { beside: Some(0.33), ..under(WIDE, 1) };
/// For long words.
const WIDELY_BESIDE: Arrangement = Arrangement { beside: Some(0.45), ..BESIDE };

impl Plan {
    /// Also returns the place of the card in `area`.
    pub fn choose(canvas: &mut Canvas, page: &Page, area: Rect, headroom: f32) -> (Self, Rect) {
        let above = Rect { max: vec2(area.max.x, headroom.min(area.max.y)), ..area };
        let is_narrow = area.width() < area.height();
        let whole: &[_] = match page.figure {
            Some(Figure::Results(_)) => &[BESIDE, WIDELY_BESIDE, under(WIDE, 2), under(WIDE, 1)],
            Some(Figure::Logo) => &[under(18.0, 1), under(34.0, 2), under(WIDE, 3)],
            _ => &[under(NARROW, 1), under(WIDE, 2), under(WIDE, 1), under(WIDE, 3), BESIDE],
        };
        // Only the title gives up its one column to stay clear of the cast.
        let clear = if matches!(page.figure, Some(Figure::Logo)) { whole } else { &whole[..1] };
        // Pictures are large where there is room, since some players have nothing else to go by.
        let roomy: &[_] = match page.figure {
            _ if page.items.iter().all(|item| item.picture.is_none()) => &[],
            Some(Figure::Results(_)) if is_narrow => &[large(1.3, WIDE, 1), under(WIDE, 1)],
            Some(Figure::Results(_)) => &[],
            Some(Figure::Logo) => &[
                large(1.7, 20.0, 1),
                large(1.7, 36.0, 2),
                large(1.3, 20.0, 1),
                large(1.3, WIDE, 3),
            ],
            _ => &[
                large(1.7, NARROW, 1),
                large(1.7, WIDE, 2),
                large(1.3, NARROW, 1),
                large(1.3, WIDE, 2),
            ],
        };
        // In a narrow window two columns have small pictures, so one column may cover the cast.
        let single = roomy.iter().filter(|way| is_narrow && way.columns == 1 && !page.spares_hero);
        let single = single.flat_map(|&way| [(way, above), (way, area)]);
        let tries = single.chain(roomy.iter().chain(clear).map(|&way| (way, above)));
        let fitting = tries.chain(whole.iter().map(|&way| (way, area))).find_map(|(way, area)| {
            let (plan, breaks_a_word) =
                canvas.minding_words(|canvas| Self::arrange(canvas, page, way, area.size(), false));
            plan.filter(|it| it.size.y <= area.height() && !breaks_a_word).zip(Some(area))
        });
        let (mut plan, within) = fitting.unwrap_or_else(|| {
            let turning = [under(WIDE, 1), BESIDE, WIDELY_BESIDE].map(|way| {
                canvas.minding_words(|canvas| Self::arrange(canvas, page, way, area.size(), true))
            });
            let enough = ENOUGH_ROWS.min(page.items.len());
            let best = turning
                .into_iter()
                .filter_map(|(plan, breaks)| Some((plan?, breaks)))
                .min_by_key(|&(Self { grid, ref head, .. }, breaks_a_word)| {
                    (breaks_a_word, grid.is_squeezed, head.parts, grid.rows < enough)
                });
            (best.expect("one column is never cramped").0, area)
        });
        let wanted = canvas.text_size(&page.hint, hint_style(canvas, plan.hint.width)).y;
        let growth = (wanted - plan.hint_height).min(area.height() - plan.size.y).max(0.0);
        plan.hint_height += growth;
        // It grows downwards while it can, so that the items stay where they are.
        let top = (within.center().y - plan.size.y / 2.0).min(area.max.y - plan.size.y - growth);
        plan.size.y += growth;
        let corner = vec2(area.center().x - plan.size.x / 2.0, top);
        let card = Rect::from_corners(corner, corner + plan.size);
        (plan, card)
    }

    /// `origin` is the card's top left.
    pub fn draw_hint(&self, canvas: &mut Canvas, hint: &str, origin: Vec2) {
        let middle = self.hint.moved(origin).below(self.hint_height / 2.0).middle();
        let style = hint_style(canvas, self.hint.width);
        canvas.text_in_turns(hint, style, (middle, Vec2::splat(0.5)), self.hint_height, QUIET);
    }

    /// With `turns`, it is made to fit `room` by leaves and parts.
    fn arrange(
        canvas: &mut Canvas,
        page: &Page,
        way: Arrangement,
        room: Vec2,
        turns: bool,
    ) -> Option<Self> {
        let look = canvas.look;
        let (em, pad) = (look.body(), 28.0 * look.unit);
        let width = (room.x - 2.0 * pad).min(way.ems * em).floor();
        let whole = Column { left: pad, top: pad, width };
        let side = (way.beside.unwrap_or(0.0) * width).max(0.8 * NARROWEST_COLUMN * em).floor();
        let is_cramped = match way.beside.is_some() {
            true => page.items.is_empty() || side > 0.45 * width,
            false => {
                way.columns > 1
                    && (width < way.columns as f32 * NARROWEST_COLUMN * em
                        || page.items.len() < way.columns)
            }
        };
        if is_cramped {
            return None;
        }
        let letters = if turns { HINT_LETTERS_WHEN_FULL } else { HINT_LETTERS };
        let hint_height = hint_height(canvas, page, vec2(width, room.y), letters);
        let hint_gap = if hint_height > 0.0 { 0.2 * look.small() } else { 0.0 };
        let free = if turns { room.y - 2.0 * pad - hint_height - hint_gap } else { f32::INFINITY };
        let (head, items, grid) = if way.beside.is_some() {
            let (head_left, left) = match canvas.is_right_to_left() {
                true => (2.0 * pad + side, pad),
                false => (pad, pad + width - side),
            };
            let column = Column { left: head_left, width: width - side - pad, ..whole };
            let head = Head::new(canvas, page, column, free);
            let grid = Grid::new(canvas, &page.items, side, (1, 1.0), free).within(free);
            let top = pad + (head.height - grid.height()).max(0.0) / 2.0;
            (head, Column { left, top, width: side }, grid)
        } else {
            let grid = Grid::new(
                canvas,
                &page.items,
                width,
                (way.columns, way.picture_scale),
                ITEMS_SHARE.end * free,
            );
            let claim = grid.height_of(ENOUGH_ROWS).min(ITEMS_SHARE.start * free);
            let claim = claim.max(grid.height_of(1)).min(grid.height());
            let head = Head::new(canvas, page, whole, free - claim);
            let (items, grid) = (whole.below(head.height), grid.within(free - head.height));
            (head, items, grid)
        };
        let foot = (pad + head.height).max(items.top + grid.height()) + hint_gap;
        let hint = Column { top: foot + 0.2 * pad, ..whole };
        // A page with nothing but the logo needs no card.
        let height = if foot + hint_height > pad { foot + hint_height + pad } else { 0.0 };
        Some(Self { size: vec2(width + 2.0 * pad, height), head, items, grid, hint, hint_height })
    }
}

fn hint_style(canvas: &Canvas, width: f32) -> Style {
    Style::new(Face::Regular, canvas.look.small(), width).centred()
}

fn hint_height(canvas: &mut Canvas, page: &Page, room: Vec2, letters: f32) -> f32 {
    let style = hint_style(canvas, room.x);
    let lines = (letters * 0.53 * canvas.look.small() / room.x.max(1.0)).ceil();
    let most = (HINT_SHARE * room.y).max(style.line_height() + canvas.dots_height());
    let kept = (lines * style.line_height()).min(most).ceil();
    if page.items.is_empty() { kept.min(canvas.text_size(&page.hint, style).y) } else { kept }
}
