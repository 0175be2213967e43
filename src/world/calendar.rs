//! One week of an iCalendar file.
//!
//! `calcard` reads the format and runs each repeat rule. Its own expansion is not used for a whole
//! calendar, since it has no window and pairs an exception with its series by `SEQUENCE`.

mod booking;
mod diary;
mod export;
mod invitation;
mod repeats;
#[cfg(test)]
mod tests;
mod zoning;

use super::WorldError;
use crate::text::text;
use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc, Weekday};
use diary::Diary;
pub use invitation::Invitation;
use std::ops::Range;
use zoning::Zoning;

/// How many weeks either way are searched, in turn, for one with events.
const SEARCHES: [i64; 6] = [0, 4, 26, 104, 520, 5200];
const WEEK: TimeDelta = TimeDelta::weeks(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    pub monday: NaiveDate,
    /// In order of time; never empty.
    pub meetings: Vec<Meeting>,
    /// The addresses that the calendar's owner may have, likeliest first.
    pub owners: Vec<String>,
}

/// One occurrence of an event, on the player's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub start: NaiveDateTime,
    pub end: NaiveDateTime,
    /// Empty if it has none.
    pub title: String,
    /// `None` if nobody organises it.
    pub invitation: Option<Invitation>,
}

impl Week {
    /// Whether a file is meant as a calendar, whole or not.
    pub fn is_in(bytes: &[u8]) -> bool {
        export::is_one(bytes)
    }

    /// This week, or else the nearest that has events.
    pub fn read(bytes: &[u8]) -> Result<Self, WorldError> {
        Self::nearest(bytes, Utc::now().naive_utc(), &Zoning::System)
    }

    fn nearest(bytes: &[u8], now: NaiveDateTime, home: &Zoning) -> Result<Self, WorldError> {
        let calendars = export::read(bytes)?;
        let (diary, this) = (Diary::new(&calendars, home), monday_of(home.local(now)));
        for weeks in SEARCHES.map(TimeDelta::weeks) {
            let found = diary.between(this - weeks..this + weeks + WEEK)?;
            let mondays = found.iter().map(|it| monday_of(it.nearest_to(this)));
            // Of two weeks that are as near, the one to come.
            let Some(monday) = mondays.min_by_key(|&it| ((it - this).abs(), it < this)) else {
                continue;
            };
            let within = found.into_iter().filter(|it| it.touches(&(monday..monday + WEEK)));
            let mut meetings = within.map(|it| it.meeting()).collect::<Result<Vec<_>, _>>()?;
            meetings.sort_by(|a, b| (a.start, a.end, &a.title).cmp(&(b.start, b.end, &b.title)));
            // An export of several calendars has a shared event in each.
            meetings.dedup();
            return Ok(Self { monday: monday.date(), meetings, owners: diary.owners() });
        }
        Err(WorldError::NoEvents)
    }

    /// As "Mon 15", for a day from 0.
    pub fn day_name(&self, day: usize) -> String {
        day_name(self.monday + TimeDelta::days(day as i64))
    }

    /// The part of a meeting that is in this week, in minutes from its start.
    pub fn minutes(&self, meeting: &Meeting) -> Range<i64> {
        let minute = |time: NaiveDateTime| {
            (time - self.monday.and_time(NaiveTime::MIN)).num_minutes().clamp(0, WEEK.num_minutes())
        };
        minute(meeting.start)..minute(meeting.end)
    }

    /// A calendar with meetings at these times of some week long ago, and nothing else.
    pub fn wordless(&self) -> String {
        let monday =
            NaiveDate::from_ymd_opt(2001, 1, 1).expect("it was a Monday").and_time(NaiveTime::MIN);
        let time = |minute| (monday + TimeDelta::minutes(minute)).format("%Y%m%dT%H%M%S");
        let events = self.meetings.iter().enumerate().map(|(number, meeting)| {
            let Range { start, end } = self.minutes(meeting);
            let (start, end) = (time(start), time(end));
            format!(
                "BEGIN:VEVENT\nSUMMARY:{}\nDTSTART:{start}\nDTEND:{end}\nEND:VEVENT\n",
                number + 1
            )
        });
        format!("BEGIN:VCALENDAR\n{}END:VCALENDAR\n", String::from_iter(events))
    }
}

impl Meeting {
    pub fn name(&self) -> String {
        if self.title.is_empty() { text!("calendar-untitled") } else { self.title.clone() }
    }

    /// As "Mon 15, 09:30".
    pub fn when(&self) -> String {
        let time = self.start.format("%H:%M").to_string();
        text!("calendar-when", day = day_name(self.start.date()), time = time)
    }
}

fn day_name(date: NaiveDate) -> String {
    text!("calendar-day", weekday = date.weekday().number_from_monday(), day = date.day())
}

fn monday_of(time: NaiveDateTime) -> NaiveDateTime {
    time.date().week(Weekday::Mon).first_day().and_time(NaiveTime::MIN)
}
