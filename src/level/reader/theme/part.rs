//! What one instrument of a theme plays.

use crate::level::diagnostic::quote;
use crate::level::named::named;
use crate::level::reader::Reader;
use crate::level::reader::fields::Fields;
use crate::level::reader::values::suggest;
use crate::level::syntax::Node;
use crate::level::theme::{Cell, Instrument, Part, Role, TICKS_PER_BAR, parse_line};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use strum::EnumCount;

pub const EXAMPLE: &str = r#"(play: Kick, role: Drums, layer: 0, db: -8, line: "x x x x")"#;
pub const INSTRUMENTS: &[(&str, Instrument)] = &named::<Instrument, { Instrument::COUNT }>();
pub const DECIBELS: RangeInclusive<f64> = -60.0..=0.0;
const FIELDS: &[&str] =
    &["play", "role", "layer", "db", "pan", "space", "echo", "line", "sections"];
const TOP_LAYER: u32 = 3;
const TOP_OCTAVE: u32 = 7;

/// One section of a theme's form.
pub struct Passage {
    pub name: String,
    /// One for each bar.
    pub chords: Vec<String>,
}

pub struct WrittenPart<'a> {
    /// With no cells, and the gain of its own `db` alone.
    sound: Part,
    /// Played in every section that has no line of its own.
    line: Option<WrittenLine<'a>>,
    /// By name in lower case.
    sections: BTreeMap<String, WrittenLine<'a>>,
}

struct WrittenLine<'a> {
    at: &'a str,
    cells: Vec<Cell>,
}

pub fn gain(db: f32) -> f32 {
    10f32.powf(db / 20.0)
}

impl<'a> Reader<'a> {
    pub(super) fn part(&mut self, node: &Node<'a>) -> Option<WrittenPart<'a>> {
        let fields = self.fields(node, "a part", FIELDS)?;
        let sound = self.part_sound(&fields);
        if fields.get("sections").is_none() && !fields.is_misspelt("sections") {
            self.required(&fields, "line", r#""x x x x""#);
        }
        let line = fields.get("line").and_then(|node| self.line(node));
        let sections = fields.get("sections").and_then(|node| {
            self.definitions(node, "section", r#"{"A": "1 3 5 ."}"#, |it, _, node| it.line(node))
        });
        let sections = sections.into_iter().flatten().map(|(name, line)| Some((name, line?)));
        Some(WrittenPart { sections: sections.collect::<Option<_>>()?, sound: sound?, line })
    }

    fn part_sound(&mut self, fields: &Fields<'_, 'a>) -> Option<Part> {
        let play = self.required(fields, "play", "Kick");
        let instrument = play.and_then(|node| self.choice(node, "instrument", INSTRUMENTS));
        let role = self.required(fields, "role", "Melody(4)").and_then(|node| self.role(node));
        let db = self.required(fields, "db", "-18").and_then(|it| self.number(it, "db", DECIBELS));
        Some(Part {
            layer: self.optional_whole(fields, "layer", 0..=TOP_LAYER).unwrap_or(0) as u8,
            pan: self.optional_number(fields, "pan", -1.0..=1.0),
            space: self.optional_number(fields, "space", 0.0..=1.0),
            echo: fields.get("echo").and_then(|node| self.flag(node)).unwrap_or(false),
            instrument: instrument?,
            role: role?,
            gain: gain(db? as f32),
            cells: Vec::new(),
        })
    }

    fn role(&mut self, node: &Node<'a>) -> Option<Role> {
        type Pitched = Option<fn(i32) -> Role>;
        const ROLES: &[(&str, Pitched)] =
            &[("Drums", None), ("Backing", Some(Role::Backing)), ("Melody", Some(Role::Melody))];
        let Some(in_octave) = self.tagged(node, "role", ROLES, "Melody(4)")? else {
            return self.fields(node, "drums", &[]).map(|_| Role::Drums);
        };
        let [octave] = self.arguments(node, "an octave", &format!("{}(4)", node.tag()))?;
        Some(in_octave(self.whole(octave, "an octave", 0..=TOP_OCTAVE)? as i32))
    }

    fn line(&mut self, node: &Node<'a>) -> Option<WrittenLine<'a>> {
        match parse_line(&self.text(node, "this line", usize::MAX)?) {
            Ok(cells) => Some(WrittenLine { at: node.at, cells }),
            Err((cause, mend)) => self.refuse(node.at, cause, mend),
        }
    }

    pub(super) fn expect_sections(&mut self, part: &WrittenPart<'a>, passages: &[&Passage]) {
        let names = passages.iter().map(|passage| &*passage.name);
        for (name, line) in &part.sections {
            if names.clone().all(|it| it.to_lowercase() != *name) {
                let cause = format!("the form has no section {}", quote(name));
                self.report(line.at, cause, suggest(name, names.clone()));
            }
        }
    }

    /// With a cell for each tick of `form`, and `db` louder.
    pub(super) fn lay_part(
        &mut self,
        part: &WrittenPart<'a>,
        form: &[Passage],
        db: f32,
    ) -> Option<Part> {
        let mut cells = Vec::new();
        for Passage { name, chords } in form {
            let ticks = chords.len() * TICKS_PER_BAR;
            match part.sections.get(&name.to_lowercase()).or(part.line.as_ref()) {
                None => cells.resize(cells.len() + ticks, Cell::Rest),
                Some(line) if ticks.is_multiple_of(line.cells.len()) => {
                    cells.extend(line.cells.iter().cycle().take(ticks));
                }
                Some(line) => {
                    let (own, its) = (line.cells.len() / TICKS_PER_BAR, chords.len());
                    let cause = format!(
                        "this line's {own} bars do not fill the {its} of section {} evenly",
                        quote(name)
                    );
                    return self.refuse(
                        line.at,
                        cause,
                        "give it a number of bars that divides the section's",
                    );
                }
            }
        }
        Some(Part { gain: part.sound.gain * gain(db), cells, ..part.sound })
    }
}
