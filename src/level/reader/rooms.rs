//! The corridor. A new type of room is a row of [`TYPES`] and the function that it names.

use super::context::Context;
use super::fields::Fields;
use super::vault::vault;
use super::{Reader, pattern};
use crate::beat::Step;
use crate::level::syntax::Node;
use crate::level::{Feature, MAX_ROOM, Pattern, Room};
use std::collections::BTreeMap;
use std::sync::Arc;

type ReadRoom = for<'a> fn(&mut Reader<'a>, &Node<'a>, &mut Context) -> Option<Feature>;

const TYPES: &[(&str, ReadRoom)] = &[
    ("Enemy", enemy),
    ("Trap", trap),
    ("Gem", gem),
    ("Spring", spring),
    ("Sign", sign),
    ("Vault", vault),
    ("Gate", gate),
    ("Exit", exit),
];
const ENEMY_EXAMPLE: &str = r#"Enemy("blue")"#;
const GEM_POINTS: u32 = 5;
const MAX_GEM_POINTS: u32 = 10_000;
const MAX_SIGN: usize = 300;
const MAX_BAR: u32 = 10_000;

fn enemy<'a>(reader: &mut Reader<'a>, node: &Node<'a>, context: &mut Context) -> Option<Feature> {
    let name = reader.argument(node, ENEMY_EXAMPLE)?;
    reader.kind_named(name, &context.kinds).map(Feature::Enemy)
}

fn trap<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Feature> {
    let fields = reader.fields(node, "a trap", &["pattern"])?;
    let node = reader.required(&fields, "pattern", pattern::EXAMPLE)?;
    let pattern = reader.pattern(node)?;
    if pattern.next_unsafe(Step(0)).is_none() {
        let mend = "make at least one step `Unsafe`, which is `#` in a text";
        return reader.refuse(node.at, "this trap never fires", mend);
    }
    Some(Feature::Trap(pattern))
}

fn gem<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Feature> {
    let fields = reader.fields(node, "a gem", &["pattern", "points"])?;
    let points = reader.optional_whole(&fields, "points", 0..=MAX_GEM_POINTS);
    let pattern = optional_pattern(reader, &fields)?;
    Some(Feature::Gem { pattern, points: points.unwrap_or(GEM_POINTS) })
}

fn spring<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Feature> {
    let fields = reader.fields(node, "a spring", &["pattern", "to"])?;
    let pattern = optional_pattern(reader, &fields);
    let to = reader.required(&fields, "to", "12")?;
    Some(Feature::Spring { to: reader.room_number(to)?, pattern: pattern? })
}

fn sign<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Feature> {
    let node = reader.argument(node, r#"Sign("Mind the gap")"#)?;
    let text = reader.text(node, "this sign", MAX_SIGN)?;
    if text.is_empty() {
        return reader.refuse(node.at, "this sign is blank", "write on it, or delete it");
    }
    Some(Feature::Sign(text))
}

fn gate<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Feature> {
    let fields = reader.fields(node, "a gate", &["bar", "palette"])?;
    let palette = fields.get("palette").and_then(|node| reader.palette(node));
    let bar = reader.required(&fields, "bar", "17")?;
    reader.whole(bar, "a gate's bar", 1..=MAX_BAR).map(|bar| Feature::Gate { bar, palette })
}

fn exit<'a>(reader: &mut Reader<'a>, node: &Node<'a>, _: &mut Context) -> Option<Feature> {
    reader.fields(node, "an exit", &[]).map(|_| Feature::Exit)
}

fn optional_pattern<'a>(reader: &mut Reader<'a>, fields: &Fields<'_, 'a>) -> Option<Pattern> {
    fields.get("pattern").map_or(Some(Pattern::ALWAYS_SAFE), |node| reader.pattern(node))
}

/// A room as the file lists it.
struct Listed<'a> {
    number: &'a str,
    contents: &'a str,
    /// `None` if it was refused.
    feature: Option<Feature>,
}

impl<'a> Reader<'a> {
    pub(super) fn rooms(
        &mut self,
        node: &Node<'a>,
        start: Room,
        context: &mut Context,
    ) -> Option<BTreeMap<Room, Feature>> {
        let entries = self.map(node, r#"{4: Enemy("blue"), 8: Exit}"#)?;
        if entries.is_empty() {
            return self.refuse(node.at, "the level has no rooms", "list at least `8: Exit`");
        }
        let mut listed = BTreeMap::new();
        let mut all_numbered = true;
        for (key, value) in entries {
            self.keep_reading()?;
            let room = self.room_number(key);
            let read = self.tagged(value, "type of room", TYPES, ENEMY_EXAMPLE);
            let feature = read.and_then(|read| read(self, value, context));
            match room {
                Some(room) if listed.contains_key(&room) => {
                    let mend = "a room holds one thing: give one of the two another number";
                    self.report(key.at, format!("room {room} is listed twice"), mend);
                }
                Some(room) => {
                    listed.insert(room, Listed { number: key.at, contents: value.at, feature });
                    continue;
                }
                None => {}
            }
            all_numbered = false;
        }
        // A room without a number of its own may be meant as the last.
        let last = listed.keys().next_back().copied().filter(|_| all_numbered);
        let gates = BTreeMap::from_iter(listed.iter().filter_map(|(&room, it)| match it.feature {
            Some(Feature::Gate { bar, .. }) => Some((room, bar)),
            _ => None,
        }));
        for (&room, entry) in &listed {
            self.check_place(room, entry, start, last);
            self.check_among_gates(room, entry, &gates);
            if let Some(Feature::Spring { to, .. }) = entry.feature {
                self.check_landing(room, to, &listed, last);
            }
        }
        let source = &mut *context.source;
        let spans = listed.iter().map(|(&room, entry)| (room, source.span_of(entry.contents)));
        source.rooms = Arc::new(spans.collect());
        listed.into_iter().map(|(room, entry)| Some((room, entry.feature?))).collect()
    }

    pub(super) fn room_number(&mut self, node: &Node<'a>) -> Option<Room> {
        self.whole(node, "a room's number", 0..=MAX_ROOM.0).map(Room)
    }

    fn check_place(&mut self, room: Room, entry: &Listed<'a>, start: Room, last: Option<Room>) {
        let may_be_a_sign = matches!(entry.feature, None | Some(Feature::Sign(_)));
        if room < start || room == start && !may_be_a_sign {
            let place = if room < start { "behind the start" } else { "the start" };
            let cause = format!("room {room} is {place}: the player begins in room {start}");
            let mend = format!("move this to room {} or later, or change `start`", start + 1);
            self.report(entry.number, cause, mend);
        }
        let (Some(feature), Some(last)) = (&entry.feature, last) else { return };
        match feature {
            Feature::Exit if room != last => self.report(
                entry.contents,
                format!("the exit in room {room} is not the last room, which is {last}"),
                "move the exit to the end, or delete the rooms after it",
            ),
            Feature::Exit | Feature::Enemy(_) => {}
            _ if room == last => self.report(
                entry.contents,
                format!("the last room, {room}, is neither an exit nor an enemy"),
                format!("add `{}: Exit`", room + 1),
            ),
            _ => {}
        }
    }

    /// Nothing may put a player out of step with the gates.
    fn check_among_gates(&mut self, room: Room, entry: &Listed<'a>, gates: &BTreeMap<Room, u32>) {
        let (before, after) = (gates.range(..room).next_back(), gates.range(room + 1..).next());
        match (&entry.feature, before, after) {
            (Some(Feature::Gate { bar, .. }), Some((other, its_bar)), _) if bar <= its_bar => self
                .report(
                    entry.contents,
                    format!(
                        "the gate in room {room} opens in bar {bar}, which is not after bar \
                     {its_bar} of the gate in room {other}"
                    ),
                    "give each gate a later bar than the gate before it",
                ),
            (Some(Feature::Vault(_)), _, Some((gate, _))) => self.report(
                entry.contents,
                format!(
                    "the vault in room {room} takes no fixed time, so it cannot come before the \
                     gate in room {gate}"
                ),
                "move the vault to after the last gate",
            ),
            (Some(Feature::Spring { to, .. }), _, Some((gate, _))) if to > gate => self.report(
                entry.contents,
                format!("the spring in room {room} leads past the gate in room {gate}"),
                "set `to` to a room before the gate",
            ),
            _ => {}
        }
    }

    fn check_landing(
        &mut self,
        room: Room,
        to: Room,
        listed: &BTreeMap<Room, Listed<'a>>,
        last: Option<Room>,
    ) {
        let fault = match listed.get(&to).and_then(|landing| landing.feature.as_ref()) {
            _ if to <= room => "is not ahead of it",
            _ if last.is_some_and(|last| to > last) => "is past the last room",
            None | Some(Feature::Sign(_) | Feature::Exit) => return,
            Some(_) => "is not free",
        };
        self.report(
            listed[&room].contents,
            format!("the spring in room {room} leads to room {to}, which {fault}"),
            "set `to` to a later room that is empty, a sign or the exit",
        );
    }
}
