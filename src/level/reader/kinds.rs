//! Kinds of enemy: a level's own, and the built-in ones, which are written in the same way.

use super::fields::Fields;
use super::values::suggest;
use super::{Reader, pattern};
use crate::level::diagnostic::quote;
use crate::level::syntax::{Node, Value};
use crate::level::voice::Voice;
use crate::level::{Artwork, Colour, Kind, Pattern, Shape, builtin_kinds};
use std::collections::BTreeMap;
use std::sync::Arc;

pub const FIELDS: &[&str] = &[
    "pattern",
    "phases",
    "call",
    "chain",
    "stun",
    "knockback",
    "shape",
    "colour",
    "picture",
    "size",
    "voice",
];
const EXAMPLE: &str = r#"{"sentry": (pattern: [Safe, Unsafe])}"#;
const MAX_PHASES: usize = 32;
const MAX_STUN: u32 = 64;
const MAX_KNOCKBACK: u32 = 100;

/// By name in lower case. A kind that was refused is `None`, so that its rooms are not refused too.
pub type Kinds = BTreeMap<String, Option<Arc<Kind>>>;

/// Reads the picture that a node names.
type ReadPicture<'r, 'a> = dyn FnMut(&mut Reader<'a>, &Node<'a>) -> Option<Artwork> + 'r;

impl<'a> Reader<'a> {
    pub(super) fn kinds(
        &mut self,
        node: &Node<'a>,
        picture: &mut ReadPicture<'_, 'a>,
    ) -> Option<Kinds> {
        self.definitions(node, "kind", EXAMPLE, |reader, name, node| {
            reader.kind(name, node, picture).map(Arc::new)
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

    fn kind(
        &mut self,
        name: &str,
        node: &Node<'a>,
        picture: &mut ReadPicture<'_, 'a>,
    ) -> Option<Kind> {
        let fields = self.fields(node, "a kind of enemy", FIELDS)?;
        let plain = Kind::plain(name);
        let chain = fields.get("chain").and_then(|node| self.flag(node));
        let shape = fields.get("shape").and_then(|node| self.choice(node, "shape", Shape::ALL));
        let voice = fields.get("voice").and_then(|node| self.choice(node, "voice", Voice::ALL));
        let colour = fields.get("colour").and_then(|node| self.body_colour(node));
        let size = fields.get("size").and_then(|node| self.number(node, "size", 0.5..=2.5));
        let kind = Kind {
            chain: chain.unwrap_or(plain.chain),
            stun: self.optional_whole(&fields, "stun", 0..=MAX_STUN).unwrap_or(plain.stun),
            knockback: self
                .optional_whole(&fields, "knockback", 0..=MAX_KNOCKBACK)
                .unwrap_or(plain.knockback),
            shape: shape.unwrap_or(plain.shape),
            colour: colour.unwrap_or(plain.colour),
            picture: fields.get("picture").and_then(|node| picture(self, node)),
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

    fn body_colour(&mut self, node: &Node<'a>) -> Option<Colour> {
        let colour = self.colour(node)?;
        if colour.is_murky() {
            let shown = colour.lightened_to(Colour::LEGIBLE);
            let mend = format!("the game shows \"{shown}\" instead; write that");
            self.warn(node.at, "poor contrast: this colour is too dark for the dungeon", mend);
        }
        Some(colour)
    }

    pub(super) fn colour(&mut self, node: &Node<'a>) -> Option<Colour> {
        let colour = match &node.value {
            Value::Text(text) => Colour::from_hex(text.trim()),
            _ => None,
        };
        colour.or_else(|| self.expected(node, "a colour in hexadecimal", "\"#e08030\""))
    }
}
