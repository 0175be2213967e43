//! The section on First steps: each activity over its sittings, and the rung that they suggest.

mod observed;

use super::local_time::date;
use super::markup::TableCell::{self, Number, Text};
use super::markup::{clock, isolated, length, number, percent, table, unbroken};
use super::participant::Participant;
use crate::recording::activity::Activity;
use crate::text::{self, text};
use maud::{Markup, html};
pub use observed::Observed;
use observed::SITTINGS;
use strum::IntoEnumIterator;

pub fn all(player: &Participant) -> Option<Markup> {
    player.rounds.first()?;
    Some(html! {
        p { (text!("report-activities")) }
        @for (activity, sittings) in tried(player) {
            (figures(activity, &sittings))
            @if activity == Activity::Choose { (choices(&sittings)) }
            p { (suggestion(activity, &sittings)) }
        }
    })
}

/// For the summary: of the highest rung that has been tried.
pub fn point(player: &Participant) -> Option<String> {
    tried(player).pop().map(|(activity, sittings)| suggestion(activity, &sittings))
}

/// Each activity that they have tried, with its sittings.
pub fn tried<'a>(player: &Participant<'a>) -> Vec<(Activity, Vec<Observed<'a>>)> {
    let sittings = Activity::iter().map(|activity| {
        let rounds = player.rounds.iter().copied().filter(|round| round.activity == activity);
        (activity, Observed::sittings(&Vec::from_iter(rounds)))
    });
    sittings.filter(|(_, sittings)| !sittings.is_empty()).collect()
}

fn suggestion(activity: Activity, sittings: &[Observed]) -> String {
    let running = sittings.iter().rev().take_while(|it| it.shows_the_signs(activity)).count();
    let name: &str = activity.into();
    match running {
        SITTINGS.. => text!("report-rung-{name}", sittings = running),
        _ => text!("report-stay", activity = activity.label(), sittings = SITTINGS),
    }
}

fn figures(activity: Activity, sittings: &[Observed]) -> Markup {
    let share = |share| TableCell::maybe(share, |it: f64| percent((100.0 * it).round() as usize));
    let rows = sittings.iter().map(|it| {
        [
            Text(unbroken(date("whole", it.date))),
            Number(clock(it.ms / 1000.0)),
            TableCell::count(it.presses),
            TableCell::maybe(it.presses_a_minute(), |rate| number((10.0 * rate).round() / 10.0)),
            TableCell::maybe(it.answer_ms(), length),
            share(it.idle_share()),
            share(it.chance_share()),
            TableCell::count(it.prompts),
        ]
    });
    let columns = ["when", "lasted", "presses", "a-minute", "answer", "idle", "chance", "prompts"];
    table(&activity.label(), columns, rows)
}

fn choices(sittings: &[Observed]) -> Markup {
    let rows = sittings.iter().flat_map(|sitting| {
        sitting.choices().into_iter().map(move |(name, (times, first))| {
            [
                Text(unbroken(date("whole", sitting.date))),
                Text(name.map_or(text!("activity-blank"), |it| {
                    isolated(&text::retold("activity-piece-", it))
                })),
                TableCell::count(times),
                TableCell::count(first),
            ]
        })
    });
    table(&text!("report-choices"), ["when", "chosen", "chosen-times", "lit-first"], rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::activity::{ActivityRecord, Occurrence, Period};
    use crate::study::report::Report;

    /// Ten rewards of 8 s, each earned 2 s after the last ended, with `more` presses during each.
    fn round(day: i64, more: usize) -> ActivityRecord {
        let mut record = ActivityRecord::new(Activity::Music, "Ada", day * 86_400_000, 8);
        for start in (0..10).map(|n| 10.0 * f64::from(n)) {
            record.note(start, Occurrence::Began(Period::Ready));
            record.note(start + 2.0, Occurrence::Press);
            record.note(start + 2.0, Occurrence::Began(Period::Reward));
            (0..more).for_each(|_| record.note(start + 5.0, Occurrence::Press));
        }
        record.run_to(100.0);
        record
    }

    #[test]
    fn the_figures_are_those_that_a_teacher_would_count() {
        let round = round(1, 1);
        let [it] = &Observed::sittings(&[&round])[..] else { panic!("it is one sitting") };
        let figures = [it.presses_a_minute(), it.answer_ms(), it.idle_share(), it.chance_share()];
        assert_eq!(figures, [12.0, 2000.0, 0.5, 0.8].map(Some));
    }

    #[test]
    fn the_spreadsheet_of_a_pupil_with_only_activities_has_a_row_for_each_sitting() {
        let mut report = Report::default();
        [round(1, 1), round(2, 0)].into_iter().for_each(|round| report.add_round(round));
        let sheet = report.csv();
        let rows = Vec::from_iter(sheet.lines().skip(1));
        assert_eq!(
            rows,
            [
                "Ada,1,1970-01-02 00:00:00,music,100,20,12,2000,50,80,0,",
                "Ada,2,1970-01-03 00:00:00,music,100,10,6,2000,0,80,0,"
            ]
        );
        assert!(sheet == report.activities_csv() && Report::is_sheet(sheet.as_bytes()));
    }

    #[test]
    fn the_next_rung_is_suggested_only_after_three_sittings_that_show_the_signs() {
        let suggests = |days: &[usize]| {
            let mut report = Report::default();
            (1..).zip(days).for_each(|(day, &more)| report.add_round(round(day, more)));
            report.html().contains("Try Build the band")
        };
        assert!(suggests(&[4, 0, 0, 0]));
        assert!(!suggests(&[0, 0]) && !suggests(&[0, 0, 0, 4]) && !suggests(&[4, 4, 4]));
    }
}
