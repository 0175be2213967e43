//! What a room can hold. A new type of room is a row of [`TYPES`] and the function that it names.

use super::context::Context;
use super::fields::Fields;
use super::form::Form;
use super::{Reader, pattern, vault};
use crate::beat::Step;
use crate::level::syntax::Node;
use crate::level::{Feature, MAX_ROOM, Pattern, Room, Veil};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub(super) type ReadRoom = for<'a> fn(&mut Reader<'a>, &Node<'a>, &mut Context) -> Option<Filling>;

pub(super) const TYPES: &[(Form, ReadRoom)] = &[
    (ENEMY, enemy),
    (TRAP, trap),
    (GEM, gem),
    (SPRING, spring),
    (SIGN, sign),
    (VAULT, |reader, node, context| vault::vault(reader, node, context).map(Filling::Fixed)),
    (GATE, gate),
    (EXIT, exit),
];
pub const ENEMY: Form = Form { name: "Enemy", fields: &[], example: r#"Enemy("blue")"# };
const TRAP: Form =
    Form { name: "Trap", fields: &["pattern"], example: r###"Trap(pattern: "..##")"### };
const GEM: Form =
    Form { name: "Gem", fields: &["pattern", "points"], example: r##"Gem(pattern: "#.")"## };
const SPRING: Form =
    Form { name: "Spring", fields: &["pattern", "over", "to"], example: "Spring(over: 2)" };
const SIGN: Form = Form { name: "Sign", fields: &[], example: r#"Sign("Mind the gap")"# };
const VAULT: Form =
    Form { name: "Vault", fields: vault::FIELDS, example: r#"Vault(wall: ["1221"])"# };
const GATE: Form = Form { name: "Gate", fields: &["bar", "palette"], example: "Gate(bar: 17)" };
const EXIT: Form = Form { name: "Exit", fields: &[], example: "Exit" };

const GEM_POINTS: u32 = 5;
const MAX_GEM_POINTS: u32 = 10_000;
const MAX_SIGN: usize = 300;
const MAX_BAR: u32 = 10_000;

/// What a room holds, before its number is known.
#[derive(Clone)]
pub enum Filling {
    Fixed(Feature),
    Spring { pattern: Pattern, over: u32 },
}

/// A room as the file lists it.
pub struct Listed<'a> {
    pub number: &'a str,
    pub contents: &'a str,
    /// `None` if it was refused.
    pub feature: Option<Feature>,
}

impl<'a> Listed<'a> {
    pub fn new(room: Room, number: &'a str, contents: &'a str, filling: Option<Filling>) -> Self {
        let feature = filling.map(|filling| match filling {
            Filling::Fixed(feature) => feature,
            Filling::Spring { pattern, over } => Feature::Spring { pattern, to: room + over + 1 },
        });
        Self { number, contents, feature }
    }
}

/// Every room that the file lists, not yet checked.
#[derive(Default)]
pub struct Listing<'a> {
    pub rooms: BTreeMap<Room, Listed<'a>>,
    pub veils: Vec<(Veil, RangeInclusive<Room>)>,
    /// False if a room is missing because its number is not known.
    pub is_whole: bool,
    pub is_list: bool,
}

impl Listing<'_> {
    /// `None` if a room without a number may be meant as the last.
    pub fn last(&self) -> Option<Room> {
        self.rooms.keys().next_back().copied().filter(|_| self.is_whole)
    }
}

fn enemy<'a>(reader: &mut Reader<'a>, node: &Node<'a>, context: &mut Context) -> Option<Filling> {
    let name = reader.argument(node, ENEMY.example)?;
    reader.kind_named(name, &context.kinds).map(|kind| Filling::Fixed(Feature::Enemy(kind)))
}

fn trap<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Filling> {
    let fields = reader.fields(node, "a trap", TRAP.fields)?;
    let node = reader.required(&fields, "pattern", pattern::EXAMPLE)?;
    let pattern = reader.pattern(node)?;
    if pattern.next_unsafe(Step(0)).is_none() {
        let mend = "make at least one step `Unsafe`, which is `#` in a text";
        return reader.refuse(node.at, "this trap never fires", mend);
    }
    Some(Filling::Fixed(Feature::Trap(pattern)))
}

fn gem<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Filling> {
    let fields = reader.fields(node, "a gem", GEM.fields)?;
    let points = reader.optional_whole(&fields, "points", 0..=MAX_GEM_POINTS);
    let pattern = optional_pattern(reader, &fields)?;
    Some(Filling::Fixed(Feature::Gem { pattern, points: points.unwrap_or(GEM_POINTS) }))
}

fn spring<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Filling> {
    let fields = reader.fields(node, "a spring", SPRING.fields)?;
    let pattern = optional_pattern(reader, &fields);
    match (fields.get("to"), fields.get("over")) {
        (Some(to), None) => {
            Some(Filling::Fixed(Feature::Spring { to: reader.room_number(to)?, pattern: pattern? }))
        }
        (Some(to), Some(_)) => {
            reader.refuse(to.at, "this spring has both `over` and `to`", "delete one of them")
        }
        (None, _) if fields.is_misspelt("to") => None,
        (None, _) => {
            let over = reader.required(&fields, "over", "2, or a room's number: to: 12")?;
            let over = reader.whole(over, "over", 0..=MAX_ROOM.0)?;
            Some(Filling::Spring { pattern: pattern?, over })
        }
    }
}

fn sign<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Filling> {
    let node = reader.argument(node, SIGN.example)?;
    reader.sign(node).map(Filling::Fixed)
}

fn gate<'a>(reader: &mut Reader<'a>, node: &Node<'a>, context: &mut Context) -> Option<Filling> {
    let fields = reader.fields(node, "a gate", GATE.fields)?;
    let palette = fields.get("palette").and_then(|node| reader.palette(node, context.palette));
    let bar = reader.required(&fields, "bar", "17")?;
    let bar = reader.whole(bar, "a gate's bar", 1..=MAX_BAR)?;
    Some(Filling::Fixed(Feature::Gate { bar, palette }))
}

fn exit<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Filling> {
    reader.fields(node, "an exit", EXIT.fields).map(|_| Filling::Fixed(Feature::Exit))
}

fn optional_pattern<'a>(reader: &mut Reader<'a>, fields: &Fields<'_, 'a>) -> Option<Pattern> {
    fields.get("pattern").map_or(Some(Pattern::ALWAYS_SAFE), |node| reader.pattern(node))
}

impl<'a> Reader<'a> {
    pub(super) fn room_number(&mut self, node: &Node<'a>) -> Option<Room> {
        self.whole(node, "a room's number", 0..=MAX_ROOM.0).map(Room)
    }

    pub(super) fn sign(&mut self, node: &Node<'a>) -> Option<Feature> {
        let text = self.text(node, "this sign", MAX_SIGN)?;
        if text.is_empty() {
            return self.refuse(node.at, "this sign is blank", "write on it, or delete it");
        }
        Some(Feature::Sign(text))
    }
}
