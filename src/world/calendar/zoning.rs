//! Time zones: those that everyone knows, and those that a calendar spells out for itself.

use super::repeats::Allowance;
use calcard::common::timezone::Tz;
use calcard::icalendar::{ICalendar, ICalendarComponent, ICalendarProperty, ICalendarValue};
use chrono::{Local, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeDelta, TimeZone};
use std::collections::{BTreeMap, HashMap};

const DAY: TimeDelta = TimeDelta::days(1);
/// A calendar's own changes of the clocks are worked out until this day.
const HORIZON: NaiveDate = NaiveDate::from_ymd_opt(2150, 1, 1).unwrap();

pub enum Zoning {
    /// The player's.
    System,
    Named(Tz),
    /// The offset that holds from each moment on.
    Listed(BTreeMap<NaiveDateTime, TimeDelta>),
}

impl Zoning {
    pub fn local(&self, utc: NaiveDateTime) -> NaiveDateTime {
        utc + self.offset(utc)
    }

    /// A time that the clocks skip or repeat takes the offset from before the change (RFC 5545).
    pub fn utc(&self, local: NaiveDateTime) -> NaiveDateTime {
        let [before, after] = [local - DAY, local + DAY].map(|near| local - self.offset(near));
        if self.local(before) != local && self.local(after) == local { after } else { before }
    }

    fn offset(&self, utc: NaiveDateTime) -> TimeDelta {
        let seconds = match self {
            Self::System => Local.offset_from_utc_datetime(&utc).local_minus_utc(),
            Self::Named(zone) => zone.offset_from_utc_datetime(&utc).fix().local_minus_utc(),
            Self::Listed(changes) => {
                let latest = changes.range(..=utc).next_back().or(changes.first_key_value());
                return latest.map(|(_, &offset)| offset).unwrap_or_default();
            }
        };
        TimeDelta::seconds(seconds.into())
    }
}

/// The zones that some calendars name.
pub struct Zonings<'a> {
    pub home: &'a Zoning,
    named: HashMap<&'a str, Option<Zoning>>,
}

impl<'a> Zonings<'a> {
    pub fn new(calendars: &'a [ICalendar], home: &'a Zoning) -> Self {
        let defined = HashMap::<_, _>::from_iter(calendars.iter().flat_map(|calendar| {
            calendar.timezones().filter_map(move |zone| {
                let name = zone.property(&ICalendarProperty::Tzid)?.values.first()?.as_text()?;
                Some((name, (calendar, zone)))
            })
        }));
        let (mut named, mut allowance) = (HashMap::new(), Allowance::default());
        let entries = calendars.iter().flat_map(|it| &it.components).flat_map(|it| &it.entries);
        for name in entries.filter_map(|entry| entry.tz_id()) {
            // A file's own rules may be years old, and the library's aliases are partly guesses.
            named.entry(name).or_insert_with(|| {
                let standard =
                    name.parse::<chrono_tz::Tz>().ok().map(|it| Zoning::Named(it.into()));
                standard
                    .or_else(|| listed(*defined.get(name)?, &mut allowance))
                    .or_else(|| name.parse().ok().map(Zoning::Named))
            });
        }
        Self { home, named }
    }

    pub fn named(&self, name: &str) -> Option<&Zoning> {
        self.named.get(name)?.as_ref()
    }
}

fn listed(
    (calendar, zone): (&ICalendar, &ICalendarComponent),
    allowance: &mut Allowance,
) -> Option<Zoning> {
    let mut changes = BTreeMap::new();
    for season in zone.component_ids.iter().filter_map(|&id| calendar.component_by_id(id)) {
        let value = |name| season.property(&name)?.values.first();
        let offset = |name| {
            let offset = value(name)?.as_partial_date_time()?;
            let minutes =
                60 * i64::from(offset.tz_hour?) + i64::from(offset.tz_minute.unwrap_or(0));
            Some(TimeDelta::minutes(if offset.tz_minus { -minutes } else { minutes }))
        };
        let time = |it: &ICalendarValue| Some(it.as_partial_date_time()?.to_date_time()?.date_time);
        let from = offset(ICalendarProperty::Tzoffsetfrom)?;
        let to = offset(ICalendarProperty::Tzoffsetto)?;
        let first = time(value(ICalendarProperty::Dtstart)?)?;
        let dates = season.properties(&ICalendarProperty::Rdate).flat_map(|it| &it.values);
        let mut onsets = Vec::from_iter(dates.filter_map(time).chain([first]));
        if let Some(ICalendarValue::RecurrenceRule(rule)) = value(ICalendarProperty::Rrule) {
            let until =
                rule.until.as_ref().and_then(|it| Some(it.to_date_time()?.date_time + from));
            let until = until.unwrap_or(HORIZON.and_time(NaiveTime::MIN));
            onsets.extend(allowance.repeats(rule, first, first..=until));
        }
        changes.extend(onsets.into_iter().map(|onset| (onset - from, to)));
    }
    (!changes.is_empty()).then_some(Zoning::Listed(changes))
}
