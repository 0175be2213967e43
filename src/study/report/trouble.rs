//! The sections on what got in the player's way.

use super::markup::TableCell::{self, Bar, Text};
use super::markup::{NOTHING, isolated, table};
use super::participant::Participant;
use super::reasons;
use super::record::Hurt;
use crate::text::text;
use maud::{Markup, html};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const ROOMS_SHOWN: usize = 10;

pub fn ignored(player: &Participant) -> Option<Markup> {
    let mut counts = Vec::from_iter(reasons::counted(player.runs()));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let Some(&(_, most)) = counts.first() else {
        return Some(html! { p { (text!("report-ignored.none")) } });
    };
    let ignored: usize = counts.iter().map(|(_, count)| count).sum();
    let rows = counts.into_iter().map(|(reason, count)| {
        let name =
            if reason.is_empty() { text!("report-no-reason") } else { reasons::said(reason) };
        [Text(name), Bar(count, most), Text(reasons::meaning(reason))]
    });
    Some(html! {
        p { (text!("report-ignored.some", ignored = ignored, all = player.runs().presses().count())) }
        (table(&text!("report-ignored"), ["reason", "closings", "meaning"], rows))
    })
}

pub fn rooms(player: &Participant) -> Option<Markup> {
    let runs = player.runs();
    let mut rooms = BTreeMap::new();
    for record in runs.0 {
        for (room, Hurt { holds, damage, misses }) in &record.hurts {
            let total: &mut (usize, usize) = rooms.entry((&record.title, room, holds)).or_default();
            *total = (total.0 + damage, total.1 + misses);
        }
    }
    let mut rooms = Vec::from_iter(rooms);
    rooms.sort_by_key(|&(_, totals)| Reverse(totals));
    let Some(&(_, (most, _))) = rooms.first() else {
        let unknown = runs.presses().any(|press| press.row.room.is_none());
        let words =
            if unknown { text!("report-rooms.unknown") } else { text!("report-rooms.none") };
        return Some(html! { p { (words) } });
    };
    let rows = rooms.iter().take(ROOMS_SHOWN).map(|&((title, room, holds), (damage, misses))| {
        [
            Text(text!("report-rooms.room", title = isolated(title), room = room.0)),
            Text(holds.clone().unwrap_or(NOTHING.into())),
            Bar(damage, most),
            TableCell::count(misses),
        ]
    });
    let caption = match rooms.len() {
        all if all > ROOMS_SHOWN => text!("report-rooms.worst", shown = ROOMS_SHOWN, all = all),
        _ => text!("report-rooms"),
    };
    Some(html! {
        p { (text!("report-rooms.causes")) }
        (table(&caption, ["room", "holds", "damage", "misses"], rows))
        @if player.name.is_none() { p.aside { (text!("report-rooms.of-logs")) } }
    })
}
