//! The SVG document, filled from the top down.

use crate::beat::Step;
use crate::level::palette::Palette;
use crate::level::{Colour, Level, Pattern};
use std::collections::HashMap;
use std::fmt::{Display, Write};

pub(super) const MARGIN: f32 = 36.0;
pub(super) const WIDTH: f32 = 1200.0;
/// The side of one step's square in a pattern's row.
pub(super) const CELL: f32 = 17.0;

/// What stands in a room, drawn around its centre in the current colour.
const ICONS: &str = r##"<g id="enemy"><path d="M-8 8V0a8 8 0 0 1 16 0V8z" fill="currentColor"/><path d="M-4 -1v3M1 -1v3" stroke="#111" stroke-width="2.2"/></g>
<path id="trap" d="M-9 8l3 -12l3 12l3 -15l3 15l3 -12l3 12z" fill="#ff8a6b"/>
<path id="gem" d="M-8 -2l4 -5h8l4 5l-8 10z" fill="#ffd84d"/>
<path id="spring" d="M-8 -7h16M6 -7L-6 -3L6 1L-6 5M-8 8h16" fill="none" stroke="#7fe6a5" stroke-width="2"/>
<path id="sign" d="M-8 -8h16v10h-6.500v6h-3v-6h-6.500z" fill="#d8bd92"/>
<path id="vault" d="M-8 -8h7v4h-7zM1 -8h7v4h-7zM-8 -2h3v4h-3zM-3 -2h6v4h-6zM5 -2h3v4h-3zM-8 4h7v4h-7zM1 4h7v4h-7z" fill="#ff9f6b"/>
<path id="exit" d="M-6 8V-1a6 6 0 0 1 12 0V8z" fill="none" stroke="#fff" stroke-width="2.2"/>
<g id="player"><rect x="-6" y="-4" width="12" height="12" rx="2" fill="#fff"/><path d="M0 -1v3M3.500 -1v3" stroke="#111" stroke-width="1.8"/></g>
"##;

pub(super) struct Drawing {
    /// The bottom of what has been drawn.
    pub y: f32,
    palette: &'static Palette,
    body: String,
    tiles: String,
    tile_ids: HashMap<Pattern, usize>,
}

impl Drawing {
    pub fn new(level: &Level) -> Self {
        let palette = Palette::named(&level.palette).unwrap_or(&Palette::all()[0]);
        Self {
            y: 0.0,
            palette,
            body: String::new(),
            tiles: String::new(),
            tile_ids: HashMap::new(),
        }
    }

    /// Adds markup, which must hold nothing that a user wrote.
    pub fn add(&mut self, element: impl Display) {
        let _ = writeln!(self.body, "{element}");
    }

    pub fn text(&mut self, class: &str, x: f32, y: f32, text: &str) {
        self.add(format_args!(r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#, escaped(text)));
    }

    /// Squares for `steps` steps of `pattern` from `first`, centred on `y`.
    pub fn row(&mut self, pattern: Pattern, first: Step, steps: i64, x: f32, y: f32) {
        let id = self.tile(pattern);
        let offset = first.0.rem_euclid(pattern.steps()) as f32 * CELL;
        self.add(format_args!(
            r#"<rect x="{offset}" width="{}" height="{CELL}" transform="translate({} {})" fill="url(#p{id})"/>"#,
            steps as f32 * CELL,
            x - offset,
            y - CELL / 2.0
        ));
    }

    /// Each pattern is drawn once, as a tile that its rows repeat.
    fn tile(&mut self, pattern: Pattern) -> usize {
        let next = self.tile_ids.len();
        *self.tile_ids.entry(pattern).or_insert_with(|| {
            let width = pattern.steps() as f32 * CELL;
            self.tiles += &format!(
                r#"<pattern id="p{next}" width="{width}" height="{CELL}" patternUnits="userSpaceOnUse">"#
            );
            for step in 0..pattern.steps() {
                let square = if pattern.is_safe(Step(step)) { "safe" } else { "unsafe" };
                self.tiles += &format!(r##"<use href="#{square}" x="{}"/>"##, step as f32 * CELL);
            }
            self.tiles += "</pattern>\n";
            next
        })
    }

    pub fn finish(self, title: &str) -> String {
        let Self { body, tiles, palette, .. } = self;
        let height = (self.y + MARGIN).ceil();
        let [shade, stone, accent] = [palette.shade, palette.stone, palette.accent].map(hex);
        let title = escaped(title);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="DejaVu Sans, Verdana, sans-serif">
<title>{title}</title>
<style>
text {{ fill: #e9e6ef; font-size: 12px }}
.title {{ fill: {accent}; font-size: 30px; font-weight: bold }}
.lead {{ font-size: 14px }}
.section {{ fill: {accent}; font-size: 15px; font-weight: bold }}
.number {{ fill: #aaa5b5; font-size: 10px; text-anchor: middle }}
.note {{ fill: #aaa5b5 }}
.room {{ fill: {stone}; fill-opacity: 0.55 }}
.bar {{ stroke: #fff; stroke-opacity: 0.13 }}
.leap {{ fill: none; stroke: #7fe6a5; stroke-width: 1.5; stroke-dasharray: 4 3 }}
.route {{ fill: none; stroke: #fff; stroke-width: 2; stroke-linejoin: round }}
.press {{ fill: #fff; stroke: {shade}; stroke-width: 1.5 }}
</style>
<defs>
<rect id="safe" x="1" y="1" width="15" height="15" rx="3" fill="#2b9c8e"/>
<path id="unsafe" d="M6 6l5 5m0 -5l-5 5" stroke="#a8626c" stroke-width="1.5"/>
{ICONS}{tiles}</defs>
<rect width="100%" height="100%" fill="{shade}"/>
{body}</svg>
"##
        )
    }
}

pub(super) fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn clipped(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

/// XML has no way to write control characters or the last two of the basic plane.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    html_escape::encode_text(&text).into_owned()
}
