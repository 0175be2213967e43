//! Dark and hushed stretches that are given by number: `dark: [(12, 20)]`.

use super::Reader;
use super::fields::Fields;
use crate::level::syntax::{Node, Value};
use crate::level::{Room, Veil};
use std::ops::RangeInclusive;
use strum::VariantArray;

const EXAMPLE: &str = "[(12, 20), (30, 34)]";

impl<'a> Reader<'a> {
    /// `last` is the level's last room, if that is known.
    pub(super) fn veils(
        &mut self,
        fields: &Fields<'_, 'a>,
        start: Room,
        last: Option<Room>,
    ) -> Vec<(Veil, RangeInclusive<Room>)> {
        let mut veils = Vec::new();
        for &veil in Veil::VARIANTS {
            let Some(node) = fields.get(veil.field()) else { continue };
            match &node.value {
                Value::List(items) if items.iter().all(|item| ends(item).is_some()) => {
                    let stretches = items.iter().filter_map(|it| self.stretch(it, start, last));
                    veils.extend(stretches.map(|rooms| (veil, rooms)));
                }
                _ => _ = self.expected::<()>(node, "a list of first and last rooms", EXAMPLE),
            }
        }
        veils
    }

    fn stretch(
        &mut self,
        node: &Node<'a>,
        start: Room,
        last: Option<Room>,
    ) -> Option<RangeInclusive<Room>> {
        let [from, to] = ends(node)?.each_ref().map(|end| self.room_number(end));
        let (from, to) = (from?, to?);
        let (cause, mend) = match last {
            _ if to < from => ("ends before it begins", format!("write `({to}, {from})`")),
            _ if from <= start => {
                ("leaves the player no room before it", format!("begin at {} or later", start + 1))
            }
            Some(last) if to > last => ("ends past the last room", format!("end it by {last}")),
            _ => return Some(from..=to),
        };
        self.refuse(node.at, format!("the stretch from room {from} to room {to} {cause}"), mend)
    }
}

fn ends<'n, 'a>(node: &'n Node<'a>) -> Option<&'n [Node<'a>; 2]> {
    match &node.value {
        Value::Tuple(items) if node.tag().is_empty() => items[..].try_into().ok(),
        _ => None,
    }
}
