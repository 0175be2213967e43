//! Where each type of room may stand.

use super::rooms::{Listed, Listing};
use super::vault::{MAX_VAULTS, too_many_vaults};
use crate::level::diagnostic::Problem;
use crate::level::{Feature, Room};
use std::collections::{BTreeMap, HashSet};

/// An entry that fills many rooms is blamed only for the first that is wrong.
pub fn problems<'a>(listing: &Listing<'a>, start: Room) -> impl Iterator<Item = Problem<'a>> {
    let features =
        listing.rooms.iter().filter_map(|(&room, it)| Some((room, it.feature.as_ref()?)));
    let gates =
        BTreeMap::from_iter(features.clone().filter_map(|(room, feature)| match *feature {
            Feature::Gate { bar, .. } => Some((room, bar)),
            _ => None,
        }));
    let surplus = features.filter(|(_, it)| matches!(it, Feature::Vault(_))).nth(MAX_VAULTS);
    let surplus = surplus.map(|(room, _)| {
        let mut problem = too_many_vaults(listing.rooms[&room].contents);
        problem.set_room(room);
        problem
    });
    let mut blamed = HashSet::new();
    let misplaced = listing.rooms.iter().flat_map(move |(&room, entry)| {
        let found = [
            behind_the_start(room, entry, start),
            at_the_end(room, entry, listing),
            among_gates(room, entry, &gates),
            bad_landing(room, entry, listing),
        ];
        let is_new = found.iter().any(Option::is_some) && blamed.insert(entry.contents.as_ptr());
        found.into_iter().flatten().filter(move |_| is_new)
    });
    misplaced.chain(surplus)
}

fn behind_the_start<'a>(room: Room, entry: &Listed<'a>, start: Room) -> Option<Problem<'a>> {
    let may_be_a_sign = matches!(entry.feature, None | Some(Feature::Sign(_)));
    (room < start || room == start && !may_be_a_sign).then(|| {
        let place = if room < start { "behind the start" } else { "the start" };
        let cause = format!("room {room} is {place}: the player begins in room {start}");
        let mend = format!("move this to room {} or later, or change `start`", start + 1);
        Problem::new(entry.number, cause, mend)
    })
}

fn at_the_end<'a>(room: Room, entry: &Listed<'a>, listing: &Listing) -> Option<Problem<'a>> {
    let last = listing.last()?;
    let (cause, mend) = match entry.feature.as_ref()? {
        Feature::Exit if room != last => (
            format!("the exit in room {room} is not the last room, which is {last}"),
            "move the exit to the end, or delete the rooms after it".into(),
        ),
        Feature::Exit | Feature::Enemy(_) => return None,
        _ if room == last => (
            format!("the last room, {room}, is neither an exit nor an enemy"),
            match listing.is_list {
                true => "end `rooms` with `Exit`".into(),
                false => format!("add `{}: Exit`", room + 1),
            },
        ),
        _ => return None,
    };
    Some(Problem::new(entry.contents, cause, mend))
}

/// Nothing may put a player out of step with the gates.
fn among_gates<'a>(
    room: Room,
    entry: &Listed<'a>,
    gates: &BTreeMap<Room, u32>,
) -> Option<Problem<'a>> {
    let (before, after) = (gates.range(..room).next_back(), gates.range(room + 1..).next());
    let (cause, mend) = match (entry.feature.as_ref()?, before, after) {
        (Feature::Gate { bar, .. }, Some((other, its_bar)), _) if bar <= its_bar => (
            format!(
                "the gate in room {room} opens in bar {bar}, which is not after bar {its_bar} of \
                 the gate in room {other}"
            ),
            "give each gate a later bar than the gate before it",
        ),
        (Feature::Vault(_), _, Some((gate, _))) => (
            format!(
                "the vault in room {room} takes no fixed time, so it cannot come before the gate \
                 in room {gate}"
            ),
            "move the vault to after the last gate",
        ),
        (Feature::Spring { to, .. }, _, Some((gate, _))) if to > gate => (
            format!("the spring in room {room} leads past the gate in room {gate}"),
            "make it land in a room before the gate",
        ),
        _ => return None,
    };
    Some(Problem::new(entry.contents, cause, mend))
}

fn bad_landing<'a>(room: Room, entry: &Listed<'a>, listing: &Listing) -> Option<Problem<'a>> {
    let Some(Feature::Spring { to, .. }) = entry.feature else { return None };
    let fault = match listing.rooms.get(&to).and_then(|landing| landing.feature.as_ref()) {
        _ if to <= room => "is not ahead of it",
        _ if listing.last().is_some_and(|last| to > last) => "is past the last room",
        None | Some(Feature::Sign(_) | Feature::Exit) => return None,
        Some(_) => "is not free",
    };
    Some(Problem::new(
        entry.contents,
        format!("the spring in room {room} leads to room {to}, which {fault}"),
        "make it land in a later room that is empty, a sign or the exit",
    ))
}
