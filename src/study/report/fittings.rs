//! The section on what each fitting measured.

use super::local_time::date;
use super::markup::TableCell::{self, Text};
use super::markup::{NOTHING, length, signed_ms, table, unbroken};
use super::participant::Participant;
use crate::text::text;
use maud::{Markup, html};

pub fn all(player: &Participant) -> Option<Markup> {
    player.fittings.first()?;
    let rows = player.fittings.iter().map(|it| {
        let habits = [
            it.bounce_ms.map(|ms| text!("report-habit.bounce", time = length(ms))),
            it.brush_ms.map(|ms| text!("report-habit.brush", time = length(ms))),
            it.tremor_ms.map(|ms| text!("report-habit.tremor", time = length(ms))),
        ];
        let habits = Vec::from_iter(habits.into_iter().flatten());
        [
            Text(unbroken(date("whole", it.date))),
            TableCell::maybe(it.reaction_ms, length),
            TableCell::maybe(it.repeat_ms, length),
            TableCell::maybe(it.lateness_ms, signed_ms),
            TableCell::maybe(it.spread_ms, length),
            TableCell::count(it.timed_presses),
            TableCell::maybe(it.press_ms, length),
            Text(if habits.is_empty() { NOTHING.into() } else { habits.join(" ") }),
        ]
    });
    let columns = ["when", "reaction", "repeat", "lateness", "spread", "timed", "press", "habits"];
    Some(html! {
        p { (text!("report-fittings.what")) }
        (table(&text!("report-fittings"), columns, rows))
    })
}
