//! The sections on what got in the player's way.

use super::local_time::date;
use super::markup::TableCell::{self, Bar, Text};
use super::markup::{NOTHING, clock, isolated, table, unbroken};
use super::participant::Participant;
use super::reasons;
use super::record::{Hurt, RecordedPress};
use crate::rules::Ignored;
use crate::text::{self, text};
use maud::{Markup, html};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const ROOMS_SHOWN: usize = 10;
/// Presses further apart than this followed different slips.
const SLIP_SECONDS: f64 = 2.0;
const MOMENTS_SHOWN: usize = 8;

pub fn slips(player: &Participant) -> Option<Markup> {
    let records = player.runs().0;
    records.first()?;
    let rows = (1usize..).zip(records).filter_map(|(run, record)| {
        let after = Vec::from_iter(record.presses.iter().filter(|press| press.after_slip));
        after.first()?;
        let is_same = |one: &&RecordedPress, next: &&RecordedPress| {
            (next.row.at - one.row.at).seconds() <= SLIP_SECONDS
        };
        let moments =
            Vec::from_iter(after.chunk_by(is_same).map(|it| clock(it[0].row.at.seconds())));
        let first = text::list(moments.iter().take(MOMENTS_SHOWN).cloned());
        let more = moments.len().saturating_sub(MOMENTS_SHOWN);
        let excused = after.iter().filter(|press| press.row.reason == Ignored::Excused.reason());
        Some([
            Text(text!("report-numbered-run", run = run, title = isolated(&record.title))),
            Text(record.date.map_or(NOTHING.into(), |ended| unbroken(date("brief", ended)))),
            Text(text!("report-slips.moments", first = first, more = more)),
            TableCell::count(after.len()),
            TableCell::count(excused.count()),
        ])
    });
    let rows = Vec::from_iter(rows);
    Some(html! {
        @if rows.is_empty() {
            p { (text!("report-slips.none")) }
        } @else {
            p { (text!("report-slips.what")) }
            (table(&text!("report-slips"), ["run", "ended", "moments", "presses", "excused"], rows))
        }
    })
}

pub fn ignored(player: &Participant) -> Option<Markup> {
    player.runs().0.first()?;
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
    runs.0.first()?;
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
