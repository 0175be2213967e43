//! Rooms as a list: a line for each that holds something, with the gap after it.

use crate::level::{Feature, Level, Room, Veil};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// The field `rooms`, without the start. `spell` gives the entry for what a room holds.
pub fn written_rooms(
    level: &Level,
    comments: &BTreeMap<Room, &str>,
    spell: impl Fn(Room, &Feature) -> String,
) -> String {
    let (first, end) = (level.start + 1, level.last_room() + 1);
    let edges = level.veils.iter().flat_map(|(_, rooms)| [*rooms.start(), *rooms.end() + 1]);
    let starts = level.rooms.keys().chain(comments.keys()).copied().chain(edges);
    let starts = BTreeSet::from_iter(starts.chain([first, end]));
    let starts = Vec::from_iter(starts.range(first..=end).copied());
    let mut comments = comments.iter().peekable();
    let mut list = ListText { text: "rooms: [\n".into(), open: Vec::new() };
    for &[room, next] in starts.array_windows() {
        list.close_unless(|veil| level.is_veiled(veil, room));
        while let Some((_, comment)) = comments.next_if(|(from, _)| **from <= room) {
            list.line(&format!("// {}", comment.replace(char::is_control, " ")));
        }
        for &veil in Veil::VARIANTS {
            if level.is_veiled(veil, room) && !list.open.contains(&veil) {
                list.line(&format!("{veil}(["));
                list.open.push(veil);
            }
        }
        list.line(&match (level.rooms.get(&room), next.0 - room.0) {
            (None, rooms) => format!("Gap({rooms}),"),
            (Some(feature), 1) => format!("{},", spell(room, feature)),
            (Some(feature), rooms) => format!("{}, Gap({}),", spell(room, feature), rooms - 1),
        });
    }
    list.close_unless(|_| false);
    list.text + "    ]"
}

struct ListText {
    text: String,
    /// The veils whose brackets are open, outermost first.
    open: Vec<Veil>,
}

impl ListText {
    fn line(&mut self, line: &str) {
        self.text += &format!("{}{line}\n", "    ".repeat(2 + self.open.len()));
    }

    fn close_unless(&mut self, goes_on: impl Fn(Veil) -> bool) {
        while !self.open.iter().all(|&veil| goes_on(veil)) {
            self.open.pop();
            self.line("]),");
        }
    }
}
