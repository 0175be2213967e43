//! A theme as it is written, and its laying out into a [`Theme`].

use std::collections::BTreeMap;

use serde::Deserialize;

use super::harmony::Mode;
use super::{Cell, Harmony, Instrument, Part, Role, Scale, Theme, line};
use super::{TICKS_PER_BEAT, WRITTEN_BEATS};

#[derive(Deserialize)]
#[serde(rename = "Theme", deny_unknown_fields)]
struct ThemeFile {
    name: String,
    bpm: f64,
    key: (String, Mode),
    #[serde(default)]
    swing: f32,
    db: f32,
    /// Each section's name and chords, in playing order.
    form: Vec<(String, String)>,
    parts: Vec<PartFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PartFile {
    play: Instrument,
    role: Role,
    layer: u8,
    db: f32,
    #[serde(default)]
    pan: f32,
    #[serde(default)]
    space: f32,
    #[serde(default)]
    echo: bool,
    /// Played in every section that has no line of its own.
    #[serde(default = "silence")]
    line: String,
    #[serde(default)]
    sections: BTreeMap<String, String>,
}

fn silence() -> String {
    ". . . .".into()
}

pub(super) fn read(source: &[u8]) -> Result<Theme, String> {
    let file: ThemeFile = ron::de::from_bytes(source).map_err(|error| error.to_string())?;
    let scale = Scale::new(&file.key.0, file.key.1)?;
    let chords: Vec<_> = (file.form.iter())
        .flat_map(|(_, chords)| chords.split_whitespace())
        .map(|symbol| Harmony::parse(symbol, &scale))
        .collect::<Result<_, _>>()?;
    if chords.is_empty() {
        return Err("the form has no bars".into());
    }
    let parts = (file.parts.iter())
        .map(|part| lay_out(part, &file).map_err(|cause| format!("{:?}: {cause}", part.play)))
        .collect::<Result<_, _>>()?;
    Ok(Theme { name: file.name, bpm: file.bpm, scale, swing: file.swing, chords, parts })
}

fn lay_out(part: &PartFile, theme: &ThemeFile) -> Result<Part, String> {
    let in_form = |name: &String| theme.form.iter().any(|(section, _)| section == name);
    if let Some(stray) = part.sections.keys().find(|name| !in_form(name)) {
        return Err(format!("the form has no section `{stray}`"));
    }
    let mut cells: Vec<Cell> = Vec::new();
    for (section, chords) in &theme.form {
        let line = line::parse(part.sections.get(section).unwrap_or(&part.line))?;
        let ticks = chords.split_whitespace().count() * WRITTEN_BEATS * TICKS_PER_BEAT;
        if !ticks.is_multiple_of(line.len()) {
            return Err(format!("the line does not fill section `{section}` evenly"));
        }
        cells.extend(line.iter().cycle().take(ticks));
    }
    Ok(Part {
        instrument: part.play,
        role: part.role,
        layer: part.layer,
        gain: 10f32.powf((theme.db + part.db) / 20.0),
        pan: part.pan,
        space: part.space,
        echo: part.echo,
        cells,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_lines(lines: &str) -> Result<Theme, String> {
        let source = format!(
            r#"Theme(name: "t", bpm: 90, key: ("C", Major), db: 0, form: [("A", "I IV V")],
                parts: [(play: Kick, role: Drums, layer: 0, db: 0, {lines})])"#
        );
        read(source.as_bytes())
    }

    #[test]
    fn a_short_line_repeats_to_fill_its_section() {
        let theme = with_lines(r#"line: "x . . .""#).unwrap();
        let is_hit = |cell: &&Cell| matches!(cell, Cell::Hit { .. });
        assert_eq!(theme.parts[0].cells.iter().filter(is_hit).count(), 3);
    }

    #[test]
    fn a_line_that_does_not_fit_the_form_is_refused() {
        let uneven = with_lines(r#"line: "x x x x | x x x x""#).unwrap_err();
        assert!(uneven.contains("Kick") && uneven.contains("`A`"), "{uneven}");
        let stray = with_lines(r#"sections: {"B": "x x x x"}"#).unwrap_err();
        assert!(stray.contains("no section `B`"), "{stray}");
    }

    #[test]
    fn the_example_in_the_manual_is_a_theme() {
        let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/authors/music.md"));
        let (_, from_example) = manual.split_once("```ron").unwrap();
        let (example, _) = from_example.split_once("```").unwrap();
        assert_eq!(read(example.as_bytes()).unwrap().bars(), 8);
    }
}
