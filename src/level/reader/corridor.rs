//! A level's rooms, whether they are numbered or in a list.

use super::context::Context;
use super::fields::Fields;
use super::form::by_name;
use super::list::{self, Lists};
use super::rooms::{self, ENEMY, Filling, Listed, Listing};
use super::{Reader, placing};
use crate::level::syntax::{Entry, Value};
use crate::level::{Feature, Room, Veil};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

const EXAMPLE: &str = r#"[Gap(3), Enemy("blue"), Gap(3), Exit]"#;

type RoomsAndVeils = (BTreeMap<Room, Feature>, Vec<(Veil, RangeInclusive<Room>)>);

impl<'a> Reader<'a> {
    pub(super) fn corridor(
        &mut self,
        fields: &Fields<'_, 'a>,
        start: Room,
        context: &mut Context,
    ) -> Option<RoomsAndVeils> {
        let node = self.required(fields, "rooms", EXAMPLE)?;
        let lists = Lists::new(self, context, fields.get("phrases"), start);
        let (mut listing, mend) = match &node.value {
            Value::List(_) => (lists.lay_out(node), "end them with `Exit`"),
            Value::Map(entries) => (self.numbered(entries, context)?, "list at least `8: Exit`"),
            _ => return self.expected(node, "a list of rooms", EXAMPLE),
        };
        if listing.is_whole && listing.rooms.is_empty() {
            return self.refuse(node.at, "the level has no rooms", mend);
        }
        self.first_sign(fields, start, &mut listing);
        for problem in placing::problems(&listing, start) {
            self.keep_reading()?;
            self.problems.push(problem);
        }
        let numbered = self.veils(fields, start, listing.last());
        let (last, source) = (listing.last()?, &mut *context.source);
        // A list may end in a gap, which is no part of the level.
        let veils = listing.veils.into_iter().filter(|(_, rooms)| *rooms.start() <= last);
        let veils = veils.map(|(veil, rooms)| (veil, *rooms.start()..=last.min(*rooms.end())));
        let spans = listing.rooms.iter().map(|(&room, it)| (room, source.span_of(it.contents)));
        source.rooms = Arc::new(spans.collect());
        let rooms = listing.rooms.into_iter().map(|(room, entry)| Some((room, entry.feature?)));
        Some((rooms.collect::<Option<_>>()?, Veil::joined(veils.chain(numbered).collect())))
    }

    fn numbered(&mut self, entries: &[Entry<'a>], context: &mut Context) -> Option<Listing<'a>> {
        let types = Vec::from_iter(by_name(rooms::TYPES));
        let mut listing = Listing { is_whole: true, ..Listing::default() };
        for (key, value) in entries {
            self.keep_reading()?;
            let (room, tag) = (self.room_number(key), value.tag());
            let filling = if by_name(list::ARRANGEMENTS).any(|it| it.0.eq_ignore_ascii_case(tag)) {
                let mend = format!("leave out the numbers, like this: rooms: {EXAMPLE}");
                self.refuse(tag, format!("`{tag}` can stand only in a list of rooms"), mend)
            } else {
                let read = self.tagged(value, "type of room", &types, ENEMY.example);
                read.and_then(|read| read(self, value, context))
            };
            match room {
                Some(room) if listing.rooms.contains_key(&room) => {
                    let mend = "a room holds one thing: give one of the two another number";
                    self.report(key.at, format!("room {room} is listed twice"), mend);
                }
                Some(room) => {
                    listing.rooms.insert(room, Listed::new(room, key.at, value.at, filling));
                    continue;
                }
                None => {}
            }
            listing.is_whole = false;
        }
        Some(listing)
    }

    fn first_sign(&mut self, fields: &Fields<'_, 'a>, start: Room, listing: &mut Listing<'a>) {
        let Some(node) = fields.get("sign") else { return };
        let sign = Listed::new(start, node.at, node.at, self.sign(node).map(Filling::Fixed));
        if listing.rooms.insert(start, sign).is_some() {
            let cause = format!("`sign` stands in room {start}, which `rooms` fills too");
            self.report(node.at, cause, "delete one of them");
        }
    }
}
