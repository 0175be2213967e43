//! The sections on what got in the player's way.

use super::markup::{Cell, aside, counted, number, paragraph, table, text};
use super::player::Player;
use super::reasons;
use super::record::Hurt;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const ROOMS_SHOWN: usize = 10;

pub fn ignored(player: &Player) -> Option<String> {
    let mut counts = Vec::from_iter(reasons::counted(player.runs()));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let Some(&(_, most)) = counts.first() else {
        return Some(paragraph("No closing of the switch was filtered or ignored."));
    };
    let words = format!(
        "The game ignored {} of {}. An ignored press costs the player nothing.",
        counts.iter().map(|(_, count)| count).sum::<usize>(),
        counted(player.runs().presses().count(), "closing", "closings"),
    );
    let rows = counts.into_iter().map(|(reason, count)| {
        let name = if reason.is_empty() { "no reason given" } else { reason };
        vec![text(name), Cell::Bar(count, most), text(reasons::meaning(reason))]
    });
    let headings = ["Reason", "Closings", "What happened"];
    Some(paragraph(&words) + &table("Ignored closings, by reason", &headings, rows))
}

pub fn rooms(player: &Player) -> Option<String> {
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
        return Some(paragraph(if runs.presses().any(|press| press.row.room.is_none()) {
            "These logs do not say where each press was made."
        } else {
            "No room caused damage or a miss."
        }));
    };
    let rows = rooms.iter().take(ROOMS_SHOWN).map(|&((title, room, holds), (damage, misses))| {
        let holds = if holds.is_empty() { "–" } else { holds };
        vec![
            text(format!("{title}, room\u{a0}{room}")),
            text(holds),
            Cell::Bar(damage, most),
            number(misses),
        ]
    });
    let mut html = paragraph(
        "Damage comes from a raised shield or a trap. A miss counts against the room \
         that the player was trying to enter.",
    );
    let caption = match rooms.len() {
        all if all > ROOMS_SHOWN => format!("The worst {ROOMS_SHOWN} of {all} rooms"),
        _ => "Rooms with damage or misses".into(),
    };
    html += &table(&caption, &["Room", "It holds", "Damage", "Misses"], rows);
    if player.name.is_none() {
        html += &aside("A log shows bounces off shields, but not damage from traps.");
    }
    Some(html)
}
