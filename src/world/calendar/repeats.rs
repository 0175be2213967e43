//! What a repeat rule gives, on the clock that it was written for.

use calcard::common::PartialDateTime;
use calcard::common::timezone::Tz;
use calcard::icalendar::{
    ICalendar, ICalendarComponent, ICalendarComponentType, ICalendarFrequency, ICalendarProperty,
    ICalendarRecurrenceRule, ICalendarValue,
};
use chrono::{NaiveDateTime, TimeDelta};
use std::ops::RangeInclusive;

/// A rule that gives nothing is searched about as long as one that gives this many.
const FRUITLESS: usize = 20_000;

/// How many more repeats may be worked out, so that no file takes long.
pub struct Allowance(usize);

impl Default for Allowance {
    fn default() -> Self {
        Self(2_000_000)
    }
}

impl Allowance {
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// The times in `wanted` that `rule` gives from `first` on. `wanted` stands for its `UNTIL`.
    pub fn repeats(
        &mut self,
        rule: &ICalendarRecurrenceRule,
        first: NaiveDateTime,
        wanted: RangeInclusive<NaiveDateTime>,
    ) -> Vec<NaiveDateTime> {
        if wanted.is_empty() || *wanted.end() < first || self.is_spent() {
            return Vec::new();
        }
        let floating =
            |time: NaiveDateTime| PartialDateTime::from_naive_timestamp(time.and_utc().timestamp());
        let skipped = period(rule).map(|period| {
            period * ((*wanted.start() - first).num_days() / period.num_days()).max(0) as i32
        });
        let rule = ICalendarRecurrenceRule { until: Some(floating(*wanted.end())), ..rule.clone() };
        let mut event = ICalendarComponent::new(ICalendarComponentType::VEvent);
        event.add_property(
            ICalendarProperty::Dtstart,
            floating(first + skipped.unwrap_or_default()),
        );
        event.add_property(ICalendarProperty::Rrule, ICalendarValue::from(rule));
        let given = ICalendar { components: vec![event] }.expand_dates(Tz::Floating, self.0).events;
        let cost = if given.is_empty() && skipped.is_none() { FRUITLESS } else { given.len() };
        self.0 = self.0.saturating_sub(cost);
        given.iter().map(|it| it.start.naive_local()).filter(|it| wanted.contains(it)).collect()
    }
}

/// The time after which a rule does the same again, where the years before can be left out.
fn period(rule: &ICalendarRecurrenceRule) -> Option<TimeDelta> {
    let is_weekly = matches!(rule.freq, ICalendarFrequency::Daily | ICalendarFrequency::Weekly);
    let is_plain = rule.count.is_none()
        && rule.bymonth.is_empty()
        && rule.bymonthday.is_empty()
        && rule.byyearday.is_empty()
        && rule.byweekno.is_empty()
        && rule.bysetpos.is_empty();
    (is_weekly && is_plain).then(|| TimeDelta::weeks(rule.interval.unwrap_or(1).max(1).into()))
}
