//! A theme as it is written, and its laying out into a [`Theme`].

use std::collections::BTreeMap;

use serde::Deserialize;

use super::harmony::Mode;
use super::{Cell, Harmony, Instrument, Part, Pulse, Role, Scale, Theme, line};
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
    form: Form,
    parts: Vec<PartFile>,
    #[serde(default = "usual_pulse")]
    pulse: (Instrument, f32),
    #[serde(default)]
    boss: Vec<StageFile>,
}

/// Each section's name and chords, in playing order.
type Form = Vec<(String, String)>;

/// How one stage of a fight differs from the theme.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StageFile {
    form: Form,
    lift: i8,
    db: f32,
    /// They stay for the later stages.
    add: Vec<PartFile>,
}

fn usual_pulse() -> (Instrument, f32) {
    (Instrument::Hat, -18.0)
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
    let forms = || file.boss.iter().flat_map(|stage| &stage.form).chain(&file.form);
    for part in file.parts(file.boss.len()) {
        if let Some(stray) = part.sections.keys().find(|&it| forms().all(|(name, _)| name != it)) {
            return Err(format!("{:?}: the form has no section `{stray}`", part.play));
        }
    }
    let stages = (1..).zip(&file.boss).map(|(number, stage)| {
        file.arrange(stage, number).map_err(|cause| format!("boss stage {number}: {cause}"))
    });
    let theme = file.arrange(&StageFile::default(), 0)?;
    Ok(Theme { boss: stages.collect::<Result<_, _>>()?, ..theme })
}

impl ThemeFile {
    /// Its own, and those that the first `stages` add.
    fn parts(&self, stages: usize) -> impl Iterator<Item = &PartFile> {
        self.parts.iter().chain(self.boss[..stages].iter().flat_map(|stage| &stage.add))
    }

    /// The theme as `stage` plays it, whose `number` is 0 outside a fight.
    fn arrange(&self, stage: &StageFile, number: usize) -> Result<Theme, String> {
        let form = if stage.form.is_empty() { &self.form } else { &stage.form };
        let scale = Scale::new(&self.key.0, self.key.1)?.lifted(stage.lift.into());
        let chords: Vec<_> = (form.iter())
            .flat_map(|(_, chords)| chords.split_whitespace())
            .map(|symbol| Harmony::parse(symbol, &scale))
            .collect::<Result<_, _>>()?;
        if chords.is_empty() {
            return Err("the form has no bars".into());
        }
        let db = self.db + stage.db;
        let parts = (self.parts(number))
            .map(|part| {
                lay_out(part, form, db).map_err(|cause| format!("{:?}: {cause}", part.play))
            })
            .collect::<Result<_, _>>()?;
        let pulse = Pulse { instrument: self.pulse.0, gain: gain(db + self.pulse.1) };
        let Self { bpm, swing, .. } = *self;
        Ok(Theme {
            name: self.name.clone(),
            bpm,
            scale,
            swing,
            chords,
            parts,
            pulse,
            boss: Vec::new(),
        })
    }
}

fn gain(db: f32) -> f32 {
    10f32.powf(db / 20.0)
}

fn lay_out(part: &PartFile, form: &Form, db: f32) -> Result<Part, String> {
    let mut cells: Vec<Cell> = Vec::new();
    for (section, chords) in form {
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
        gain: gain(db + part.db),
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
        let theme = read(example.as_bytes()).unwrap();
        let outline = |it: &Theme| (it.bars(), it.parts.len(), it.scale.note(0));
        assert_eq!(outline(&theme), (8, 4, 9));
        assert_eq!(Vec::from_iter(theme.boss.iter().map(outline)), [(4, 5, 9), (2, 6, 11)]);
    }
}
