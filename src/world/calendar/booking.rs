//! One event as a calendar writes it, with its times understood.

use super::repeats::Allowance;
use super::zoning::{Zoning, Zonings};
use calcard::common::PartialDateTime;
use calcard::common::timezone::Tz;
use calcard::icalendar::{
    ICalendarComponent, ICalendarPeriod, ICalendarProperty, ICalendarStatus, ICalendarValue,
};
use chrono::{NaiveDateTime, NaiveTime, TimeDelta};
use std::ops::Range;

static UTC: Zoning = Zoning::Named(Tz::UTC);
const DAY: TimeDelta = TimeDelta::days(1);
const LONGEST: TimeDelta = TimeDelta::weeks(5200);
/// Outlook writes an all-day event as midnight to midnight in its author's zone.
const OUTLOOK_ALL_DAY: &str = "X-MICROSOFT-CDO-ALLDAYEVENT";

/// A time as it is written.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub reading: NaiveDateTime,
    pub is_date: bool,
    /// `None` for a time that is the same on every clock.
    pub zone: Option<&'a Zoning>,
}

#[derive(Clone, Copy)]
pub struct Booking<'a> {
    pub event: &'a ICalendarComponent,
    pub start: Moment<'a>,
    zonings: &'a Zonings<'a>,
}

impl<'a> Booking<'a> {
    /// A cancelled occurrence may give no time but the one that it cancels.
    pub fn new(event: &'a ICalendarComponent, zonings: &'a Zonings<'a>) -> Option<Self> {
        let first = |name| moments(event, name, zonings).next();
        let start =
            first(&ICalendarProperty::Dtstart).or(first(&ICalendarProperty::RecurrenceId))?;
        Some(Self { event, start, zonings })
    }

    pub fn moments(
        &self,
        name: &'a ICalendarProperty,
    ) -> impl Iterator<Item = Moment<'a>> + use<'a> {
        moments(self.event, name, self.zonings)
    }

    pub fn value(&self, name: &ICalendarProperty) -> Option<&'a ICalendarValue> {
        self.event.property(name)?.values.first()
    }

    pub fn sequence(&self) -> i64 {
        self.value(&ICalendarProperty::Sequence).and_then(ICalendarValue::as_integer).unwrap_or(0)
    }

    pub fn is_cancelled(&self) -> bool {
        self.event.status() == Some(&ICalendarStatus::Cancelled)
    }

    pub fn unknown_zone(&self) -> Option<&'a str> {
        let mut names = self.event.entries.iter().filter_map(|entry| entry.tz_id());
        names.find(|name| self.zonings.named(name).is_none())
    }

    /// A time of this event in UTC. One with no zone is on the event's clock, or else the player's.
    pub fn utc(&self, moment: Moment) -> NaiveDateTime {
        moment.zone.or(self.start.zone).unwrap_or(self.zonings.home).utc(moment.reading)
    }

    /// What the event's own clock says at a time in UTC.
    pub fn reading(&self, utc: NaiveDateTime) -> NaiveDateTime {
        self.start.zone.unwrap_or(self.zonings.home).local(utc)
    }

    /// When an occurrence that begins at `start`, in UTC, is on the player's clock.
    pub fn span(&self, start: NaiveDateTime) -> Range<NaiveDateTime> {
        let flag = self.value(&ICalendarProperty::Other(OUTLOOK_ALL_DAY.into()));
        let is_all_day = flag.and_then(ICalendarValue::as_text) == Some("TRUE");
        let reading = self.reading(start);
        if self.start.zone.is_none() || is_all_day && reading.time() == NaiveTime::MIN {
            return reading..reading + self.length(|moment| moment.reading);
        }
        let end = start + self.length(|moment| self.utc(moment));
        let [start, end] = [start, end].map(|utc| self.zonings.home.local(utc));
        start..end.max(start)
    }

    /// The starts, in UTC, of its occurrences: all that reach into `near`, and perhaps others.
    pub fn starts(
        &self,
        near: &Range<NaiveDateTime>,
        allowance: &mut Allowance,
    ) -> Vec<NaiveDateTime> {
        let listed = self.moments(&ICalendarProperty::Rdate).chain([self.start]);
        let mut starts = Vec::from_iter(listed.map(|moment| self.utc(moment)));
        if let Some(ICalendarValue::RecurrenceRule(rule)) = self.value(&ICalendarProperty::Rrule) {
            let until = rule.until.as_ref().and_then(|until| moment(until, None));
            let until = until.map(|until| match until.is_date {
                true => self.utc(until) + DAY - TimeDelta::seconds(1),
                false => self.utc(until),
            });
            // No two clocks are two days apart.
            let from = near.start - self.length(|moment| moment.reading) - DAY * 2;
            let to = until.map_or(near.end, |until| until.min(near.end)) + DAY * 2;
            let readings = allowance.repeats(rule, self.start.reading, from..=to);
            let repeats =
                readings.into_iter().map(|reading| self.utc(Moment { reading, ..self.start }));
            starts.extend(repeats.filter(|&start| until.is_none_or(|until| start <= until)));
        }
        starts.sort();
        starts.dedup();
        for excluded in self.moments(&ICalendarProperty::Exdate) {
            let from = self.utc(excluded);
            let length = if excluded.is_date { DAY } else { TimeDelta::seconds(1) };
            let place = |time| starts.partition_point(|&start| start < time);
            starts.drain(place(from)..place(from + length));
        }
        starts
    }

    fn length(&self, time_of: impl Fn(Moment) -> NaiveDateTime) -> TimeDelta {
        let end = self.moments(&ICalendarProperty::Dtend).next();
        let length = match (end, self.value(&ICalendarProperty::Duration)) {
            (Some(end), _) => time_of(end) - time_of(self.start),
            (_, Some(ICalendarValue::Duration(length))) => {
                length.to_time_delta().unwrap_or(LONGEST)
            }
            _ => TimeDelta::zero(),
        };
        length.clamp(if self.start.is_date { DAY } else { TimeDelta::zero() }, LONGEST)
    }
}

fn moments<'a>(
    event: &'a ICalendarComponent,
    name: &'a ICalendarProperty,
    zonings: &'a Zonings<'a>,
) -> impl Iterator<Item = Moment<'a>> + use<'a> {
    event.entries.iter().filter(move |entry| entry.name == *name).flat_map(|entry| {
        let zone = entry.tz_id().and_then(|name| zonings.named(name));
        entry.values.iter().filter_map(move |value| match value {
            ICalendarValue::Period(
                ICalendarPeriod::Range { start, .. } | ICalendarPeriod::Duration { start, .. },
            ) => moment(start, zone),
            value => moment(value.as_partial_date_time()?, zone),
        })
    })
}

fn moment<'a>(written: &PartialDateTime, zone: Option<&'a Zoning>) -> Option<Moment<'a>> {
    let (time, is_date) = (written.to_date_time()?, !written.has_time());
    Some(match time.offset {
        _ if is_date => Moment { reading: time.date_time, is_date, zone: None },
        Some(offset) => Moment { reading: time.date_time - offset, is_date, zone: Some(&UTC) },
        None => Moment { reading: time.date_time, is_date, zone },
    })
}
