//! Kinds of enemy: a level's own, and the built-in ones, which are written in the same way.

use super::fields::Fields;
use super::values::suggest;
use super::{Reader, pattern, read_with};
use crate::level::diagnostic::quote;
use crate::level::syntax::{Node, Value};
use crate::level::voice::Voice;
use crate::level::{Colour, Kind, Pattern, Shape};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub const FIELDS: &[&str] = &[
    "pattern",
    "phases",
    "call",
    "chain",
    "stun",
    "knockback",
    "shape",
    "colour",
    "size",
    "voice",
];
const EXAMPLE: &str = r#"{"sentry": (pattern: [Safe, Unsafe])}"#;
const MAX_PHASES: usize = 32;
const MAX_STUN: u32 = 64;
const MAX_KNOCKBACK: u32 = 100;

/// By name in lower case. A kind that was refused is `None`, so that its rooms are not refused too.
pub type Kinds = BTreeMap<String, Option<Arc<Kind>>>;

/// The kinds that every level can use, by name in lower case.
pub fn builtin_kinds() -> &'static BTreeMap<String, Arc<Kind>> {
    static KINDS: LazyLock<BTreeMap<String, Arc<Kind>>> = LazyLock::new(|| {
        let text = include_str!("../../../assets/kinds.ron");
        let kinds = read_with("assets/kinds.ron", text, Reader::kinds);
        let kinds = kinds.unwrap_or_else(|error| panic!("{error}"));
        kinds.into_iter().filter_map(|(name, kind)| Some((name, kind?))).collect()
    });
    &KINDS
}

impl<'a> Reader<'a> {
    pub(super) fn kinds(&mut self, node: &Node<'a>) -> Option<Kinds> {
        self.definitions(node, "kind", EXAMPLE, |reader, name, node| {
            reader.kind(name, node).map(Arc::new)
        })
    }

    /// The kind that `node` names. A level's own comes first, so a new built-in kind can never
    /// change a level that is already written.
    pub(super) fn kind_named(&mut self, node: &Node<'a>, own: &Kinds) -> Option<Arc<Kind>> {
        let name = self.name(node, "\"blue\"")?;
        let key = name.to_lowercase();
        if let Some(kind) = own.get(&key) {
            return kind.clone();
        }
        builtin_kinds().get(&key).cloned().or_else(|| {
            let known = own.keys().chain(builtin_kinds().keys()).map(String::as_str);
            let mend = suggest(name, known);
            self.refuse(node.at, format!("there is no kind of enemy called {}", quote(name)), mend)
        })
    }

    fn kind(&mut self, name: &str, node: &Node<'a>) -> Option<Kind> {
        let fields = self.fields(node, "a kind of enemy", FIELDS)?;
        let plain = Kind::plain(name);
        let chain = fields.get("chain").and_then(|node| self.flag(node));
        let shape = fields.get("shape").and_then(|node| self.choice(node, "shape", Shape::ALL));
        let voice = fields.get("voice").and_then(|node| self.choice(node, "voice", Voice::ALL));
        let colour = fields.get("colour").and_then(|node| self.colour(node));
        let size = fields.get("size").and_then(|node| self.number(node, "size", 0.5..=2.5));
        let kind = Kind {
            chain: chain.unwrap_or(plain.chain),
            stun: self.optional_whole(&fields, "stun", 0..=MAX_STUN).unwrap_or(plain.stun),
            knockback: self
                .optional_whole(&fields, "knockback", 0..=MAX_KNOCKBACK)
                .unwrap_or(plain.knockback),
            shape: shape.unwrap_or(plain.shape),
            colour: colour.unwrap_or(plain.colour),
            size: size.map_or(plain.size, |size| size as f32),
            voice: voice.unwrap_or(plain.voice),
            ..plain
        };
        match fields.get("call") {
            Some(call) => self.calling(kind, call, &fields),
            None if fields.is_misspelt("call") => None,
            None => Some(Kind { phases: self.phases(&fields)?, ..kind }),
        }
    }

    fn calling(&mut self, kind: Kind, node: &Node<'a>, fields: &Fields<'_, 'a>) -> Option<Kind> {
        for name in ["pattern", "phases", "chain"] {
            if let Some(other) = fields.get(name) {
                let cause = format!("`{name}` and `call` both say how this kind is struck");
                self.report(other.at, cause, format!("delete `{name}`"));
            }
        }
        let call = self.pattern(node)?;
        kind.calling(call).or_else(|| {
            let cause = format!("this call has {} steps", call.steps());
            self.refuse(node.at, cause, format!("shorten it to {} or fewer", Kind::MAX_CALL))
        })
    }

    fn phases(&mut self, fields: &Fields<'_, 'a>) -> Option<Vec<Pattern>> {
        let Some(node) = fields.get("phases") else {
            let node = self.required(fields, "pattern", pattern::EXAMPLE)?;
            return Some(vec![self.pattern(node)?]);
        };
        if fields.get("pattern").is_some() {
            let mend = "keep `pattern` for an enemy that takes one strike, or `phases` for more";
            self.report(node.at, "this kind has both `pattern` and `phases`", mend);
        }
        let items = match &node.value {
            Value::List(items) if !items.iter().any(|item| matches!(item.value, Value::Word)) => {
                items
            }
            _ => return self.expected(node, "a list of patterns", "[[Safe], [Safe, Unsafe]]"),
        };
        if !(1..=MAX_PHASES).contains(&items.len()) {
            let cause = format!("this kind has {} phases", items.len());
            return self.refuse(node.at, cause, format!("give it from 1 to {MAX_PHASES}"));
        }
        let phases: Vec<_> = items.iter().map(|item| self.pattern(item)).collect();
        phases.into_iter().collect()
    }

    pub(super) fn colour(&mut self, node: &Node<'a>) -> Option<Colour> {
        let colour = match &node.value {
            Value::Text(text) => Colour::from_hex(text.trim()),
            _ => None,
        };
        colour.or_else(|| self.expected(node, "a colour in hexadecimal", "\"#e08030\""))
    }
}
