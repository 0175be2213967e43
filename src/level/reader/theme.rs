//! A theme: a built-in one by name, or a level's own. `docs/authors/music.md` gives the notation.

mod part;

use super::Reader;
use super::fields::Fields;
use super::form::Form;
use crate::beat::TEMPO_RANGE;
use crate::level::diagnostic::quote;
use crate::level::named::named;
use crate::level::syntax::{Node, Value};
use crate::level::theme::{Harmony, Instrument, Mode, Pulse, Scale, Theme};
pub use part::INSTRUMENTS;
use part::{Passage, WrittenPart, gain};
use std::sync::Arc;
use strum::EnumCount;

pub const THEME: Form = Form {
    name: "Theme",
    fields: &["name", "bpm", "key", "swing", "db", "form", "parts", "pulse", "boss"],
    example: r#"Theme("cellar")"#,
};
const FORM: &str = r#"[("A", "i VI III VII")]"#;
const USUAL_BPM: f64 = 120.0;
const USUAL_PULSE: (Instrument, f32) = (Instrument::Hat, -18.0);
const MAX_CHARACTERS: usize = 100_000;
const MAX_BARS: usize = 128;
const MAX_PARTS: usize = 32;
const MAX_STAGES: usize = 8;

/// The theme itself, or how one stage of a fight differs from it.
struct Variation<'a> {
    form: Option<Vec<Passage>>,
    lift: i32,
    db: f32,
    /// They stay for the later stages.
    parts: Vec<WrittenPart<'a>>,
}

impl<'a> Reader<'a> {
    pub(super) fn theme(&mut self, node: &Node<'a>) -> Option<Arc<Theme>> {
        if let Value::Record(_) = node.value {
            return self.own_theme(node).map(Arc::new);
        }
        let name = self.argument(node, THEME.example)?;
        let themes = Vec::from_iter(Theme::all().iter().map(|theme| (&*theme.name, theme)));
        self.choice(name, "theme", &themes).cloned()
    }

    pub(super) fn own_theme(&mut self, node: &Node<'a>) -> Option<Theme> {
        self.expect_at_most(node, node.at.chars().count(), MAX_CHARACTERS, "characters")?;
        let fields = self.fields(node, "a theme", THEME.fields)?;
        let name = fields.get("name").and_then(|it| self.text(it, "a theme's name", 40));
        let bpm = fields.get("bpm").and_then(|it| self.number(it, "bpm", TEMPO_RANGE));
        let swing = self.optional_number(&fields, "swing", 0.0..=0.5);
        let pulse = fields.get("pulse").and_then(|it| self.pulse(it)).unwrap_or(USUAL_PULSE);
        let key = self.required(&fields, "key", r#"("A", Minor)"#).and_then(|it| self.key(it));
        self.required(&fields, "form", FORM);
        self.required(&fields, "parts", &format!("[{}]", part::EXAMPLE));
        let own = self.variation(&fields, "parts");
        let boss =
            fields.get("boss").and_then(|it| self.several(it, MAX_STAGES, "stages", "[(lift: 2)]"));
        let stages = Vec::from_iter(boss.unwrap_or_default().iter().map(|node| {
            let fields = self.fields(node, "a boss's stage", &["form", "lift", "db", "add"])?;
            self.variation(&fields, "add")
        }));
        let all: Vec<_> = [own].into_iter().chain(stages).collect::<Option<_>>()?;
        let parts = Vec::from_iter(all.iter().flat_map(|it| &it.parts));
        self.expect_at_most(node, parts.len(), MAX_PARTS, "parts")?;
        let passages = Vec::from_iter(all.iter().flat_map(|it| it.form.iter().flatten()));
        parts.iter().for_each(|part| self.expect_sections(part, &passages));

        let (key, own, mut playing) = (key?, &all[0], 0);
        let arranged = all.iter().enumerate().map(|(stage, it)| {
            playing += it.parts.len();
            let (form, scale) = (it.form.as_ref().or(own.form.as_ref())?, key.lifted(it.lift));
            let db = it.db + if stage > 0 { own.db } else { 0.0 };
            let chords = form.iter().flat_map(|passage| &passage.chords);
            let parts =
                Vec::from_iter(parts[..playing].iter().map(|it| self.lay_part(it, form, db)));
            Some(Theme {
                name: name.clone().unwrap_or_default(),
                text: String::new(),
                bpm: bpm.unwrap_or(USUAL_BPM),
                scale,
                swing,
                chords: chords.flat_map(|symbol| Harmony::parse(symbol, &scale)).collect(),
                parts: parts.into_iter().collect::<Option<_>>()?,
                pulse: Pulse { instrument: pulse.0, gain: gain(db + pulse.1) },
                boss: Vec::new(),
            })
        });
        let mut boss: Vec<_> = arranged.collect::<Option<_>>()?;
        let theme = boss.remove(0);
        Some(Theme { text: node.at.into(), boss, ..theme })
    }

    fn variation(&mut self, fields: &Fields<'_, 'a>, parts: &str) -> Option<Variation<'a>> {
        let form = fields.get("form").map(|node| self.passages(node));
        let lift = fields.get("lift").and_then(|node| self.semitones(node));
        let db = self.optional_number(fields, "db", -30.0..=6.0);
        let example = format!("[{}]", part::EXAMPLE);
        let parts = fields
            .get(parts)
            .map_or(Some(&[][..]), |it| self.several(it, MAX_PARTS, "parts", &example));
        let parts = Vec::from_iter(parts?.iter().map(|node| self.part(node)));
        Some(Variation {
            form: form.map_or(Some(None), |form| form.map(Some))?,
            lift: lift.unwrap_or(0),
            db,
            parts: parts.into_iter().collect::<Option<_>>()?,
        })
    }

    fn semitones(&mut self, node: &Node<'a>) -> Option<i32> {
        let lift = self.number(node, "lift", -12.0..=12.0)?;
        (lift.fract() == 0.0)
            .then_some(lift as i32)
            .or_else(|| self.expected(node, "whole semitones", "2"))
    }

    fn key(&mut self, node: &Node<'a>) -> Option<Scale> {
        let [note, mode] = self.arguments(node, "a note and a mode", r#"("A", Minor)"#)?;
        let spellings =
            (0..).zip(Scale::KEYS).flat_map(|(note, it)| it.split('/').map(move |it| (it, note)));
        let keys = Vec::from_iter(spellings);
        let mode = self.choice(mode, "mode", &named::<Mode, { Mode::COUNT }>());
        Some(Scale::new(self.choice(note, "key", &keys)?, mode?))
    }

    fn pulse(&mut self, node: &Node<'a>) -> Option<(Instrument, f32)> {
        let [play, db] = self.arguments(node, "a drum and its level", "(Hat, -18)")?;
        let db = self.number(db, "db", part::DECIBELS);
        Some((self.choice(play, "instrument", INSTRUMENTS)?, db? as f32))
    }

    fn passages(&mut self, node: &Node<'a>) -> Option<Vec<Passage>> {
        let passages = self.several(node, MAX_BARS, "sections", FORM)?;
        let passages = Vec::from_iter(passages.iter().map(|node| self.passage(node)));
        let passages: Vec<_> = passages.into_iter().collect::<Option<_>>()?;
        let bars = passages.iter().map(|it| it.chords.len()).sum();
        self.expect_at_most(node, bars, MAX_BARS, "bars").map(|()| passages)
    }

    fn passage(&mut self, node: &Node<'a>) -> Option<Passage> {
        const EXAMPLE: &str = r#"("A", "i VI III VII")"#;
        let [name, symbols] = self.arguments(node, "a name and its chords", EXAMPLE)?;
        let name = self.name(name, "\"A\"")?.to_owned();
        let text = self.text(symbols, "these chords", MAX_CHARACTERS)?;
        let chords = Vec::from_iter(text.replace('|', " ").split_whitespace().map(String::from));
        let mend = "give a Roman numeral for each bar, such as `i`, `V7` or `bII`";
        match chords.iter().find(|it| Harmony::parse(it, &Scale::C_MAJOR).is_none()) {
            Some(slip) => self.refuse(symbols.at, format!("{} is not a chord", quote(slip)), mend),
            None if chords.is_empty() => self.refuse(symbols.at, "this section has no bars", mend),
            None => Some(Passage { name, chords }),
        }
    }

    /// A list of at least one.
    fn several<'n>(
        &mut self,
        node: &'n Node<'a>,
        most: usize,
        things: &str,
        example: &str,
    ) -> Option<&'n [Node<'a>]> {
        match &node.value {
            Value::List(items) if !items.is_empty() => {
                self.expect_at_most(node, items.len(), most, things).map(|()| &items[..])
            }
            _ => self.expected(node, &format!("a list of {things}"), example),
        }
    }

    fn expect_at_most(
        &mut self,
        node: &Node<'a>,
        count: usize,
        most: usize,
        things: &str,
    ) -> Option<()> {
        (count <= most).then_some(()).or_else(|| {
            self.refuse(
                node.at,
                format!("this has {count} {things}"),
                format!("use {most} or fewer"),
            )
        })
    }
}
