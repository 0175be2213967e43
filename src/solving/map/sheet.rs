//! The SVG document, filled from the top down.

use super::creatures;
use crate::beat::Step;
use crate::level::palette::Palette;
use crate::level::{Feature, Level, Pattern};
use maud::{Markup, PreEscaped, html};
use std::collections::{BTreeMap, HashMap};

pub(super) const MARGIN: f32 = 36.0;
pub(super) const WIDTH: f32 = 1200.0;
/// The side of one step's square in a pattern's row.
pub(super) const CELL: f32 = 17.0;
/// The ends of a pattern's row.
pub(super) const RIGHT: f32 = WIDTH - MARGIN;
pub(super) const LEFT: f32 = RIGHT - super::STEPS_IN_SECTION as f32 * CELL;

pub(super) struct Drawing {
    /// The bottom of what has been drawn.
    pub y: f32,
    pub palette: Palette,
    body: Vec<Markup>,
    /// Each pattern is drawn once, as a numbered tile that its rows repeat.
    tiles: HashMap<Pattern, usize>,
}

impl Drawing {
    pub fn new(level: &Level) -> Self {
        Self { y: 0.0, palette: level.palette, body: Vec::new(), tiles: HashMap::new() }
    }

    pub fn add(&mut self, element: Markup) {
        self.body.push(element);
    }

    pub fn text(&mut self, class: &str, x: f32, y: f32, text: &str) {
        self.add(html! { text class=(class) x=(x) y=(y) { (writable(text)) } });
    }

    pub fn press(&mut self, x: f32, y: f32, radius: f32) {
        let rim = self.palette.shade;
        self.add(html! { circle.press cx=(x) cy=(y) r=(radius) fill="#fff" stroke=(rim) stroke-width="1.5" {} });
    }

    /// Squares for `steps` steps of `pattern` from `first`, centred on `y`.
    pub fn row(&mut self, pattern: Pattern, first: Step, steps: i64, x: f32, y: f32) {
        let next = self.tiles.len();
        let id = *self.tiles.entry(pattern).or_insert(next);
        let offset = first.0.rem_euclid(pattern.steps()) as f32 * CELL;
        self.add(html! {
            rect x=(offset) width=(steps as f32 * CELL) height=(CELL) fill={ "url(#p" (id) ")" }
                transform={ "translate(" (x - offset) " " (y - CELL / 2.0) ")" } {}
        });
    }

    pub fn finish(self, level: &Level) -> String {
        let cast = BTreeMap::from_iter(level.rooms.values().filter_map(|feature| match feature {
            Feature::Enemy(kind) => Some((creatures::id(kind), kind)),
            _ => None,
        }));
        let height = (self.y + MARGIN).ceil();
        let mut tiles = Vec::from_iter(self.tiles);
        tiles.sort_by_key(|&(_, id)| id);
        let picture = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height)
                viewBox={ "0 0 " (WIDTH) " " (height) } color=(self.palette.accent)
                font-family="DejaVu Sans, Verdana, sans-serif"
            {
                title { (writable(&level.name)) }
                style { (PreEscaped(include_str!("style.css"))) }
                defs {
                    rect id="safe" x="1" y="1" width="15" height="15" rx="3" fill="#2b9c8e" {}
                    path id="unsafe" d="M6 6l5 5m0 -5l-5 5" stroke="#a8626c" stroke-width="1.5" {}
                    @for kind in cast.values() { (creatures::drawn(kind)) }
                    @for (pattern, id) in tiles { (tile(pattern, id)) }
                }
                rect width="100%" height="100%" fill=(self.palette.shade) {}
                @for element in self.body { (element) "\n" }
            }
        };
        picture.into_string()
    }
}

fn tile(pattern: Pattern, id: usize) -> Markup {
    let width = pattern.steps() as f32 * CELL;
    html! {
        pattern id={ "p" (id) } width=(width) height=(CELL) patternUnits="userSpaceOnUse" {
            @for step in 0..pattern.steps() {
                @let square = if pattern.is_safe(Step(step)) { "#safe" } else { "#unsafe" };
                use href=(square) x=(step as f32 * CELL) {}
            }
        }
    }
}

pub(super) fn clipped(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

/// XML has no way to write control characters or the last two of the basic plane.
fn writable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
