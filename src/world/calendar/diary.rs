//! Every event of an export, with each series joined to its exceptions.

use super::Meeting;
use super::booking::Booking;
use super::invitation::{Invitation, guests};
use super::repeats::Allowance;
use super::zoning::{Zoning, Zonings};
use crate::world::{WorldError, one_line};
use calcard::icalendar::utils::strip_mailto_scheme;
use calcard::icalendar::{
    ICalendar, ICalendarComponent, ICalendarMethod, ICalendarParameterName, ICalendarProperty,
    ICalendarValue,
};
use chrono::{NaiveDateTime, TimeDelta};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// As many as one page offers.
const MOST_OWNERS: usize = 6;
/// Google names a person's own calendar by their address, and Outlook has a line for it.
const OWNER_HEADINGS: [&str; 2] = ["X-WR-CALNAME", "X-OWNER"];

pub struct Diary<'a> {
    calendars: &'a [ICalendar],
    zonings: Zonings<'a>,
    /// The events that share a `UID`.
    families: Vec<Vec<&'a ICalendarComponent>>,
}

pub struct Occurrence<'a> {
    booking: Booking<'a>,
    /// On the player's clock.
    span: Range<NaiveDateTime>,
    /// In UTC.
    start: NaiveDateTime,
}

impl<'a> Diary<'a> {
    pub fn new(calendars: &'a [ICalendar], home: &'a Zoning) -> Self {
        let (mut named, mut families) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for event in events(calendars) {
            match event.uid() {
                Some(uid) => named.entry(uid).or_default().push(event),
                None => families.push(vec![event]),
            }
        }
        families.extend(named.into_values());
        Self { calendars, zonings: Zonings::new(calendars, home), families }
    }

    /// All that touch a stretch of the player's clock.
    pub fn between(
        &'a self,
        stretch: Range<NaiveDateTime>,
    ) -> Result<Vec<Occurrence<'a>>, WorldError> {
        let (mut found, mut allowance) = (Vec::new(), Allowance::default());
        for family in &self.families {
            let all = self.occurrences(family, &stretch, &mut allowance).into_iter();
            found.extend(all.filter(|it| !it.booking.is_cancelled() && it.touches(&stretch)));
        }
        if allowance.is_spent() { Err(WorldError::Crowded) } else { Ok(found) }
    }

    /// A calendar seldom says whose it is, but its owner is invited most often.
    pub fn owners(&self) -> Vec<String> {
        let mut counts = HashMap::<String, usize>::new();
        for (address, _) in events(self.calendars).flat_map(guests) {
            *counts.entry(address).or_default() += 1;
        }
        let names = self.calendars.iter().flat_map(|calendar| {
            OWNER_HEADINGS
                .map(|name| heading(calendar, &ICalendarProperty::Other(name.into()))?.as_text())
        });
        let names =
            Vec::from_iter(names.flatten().map(|it| strip_mailto_scheme(it).to_lowercase()));
        let mut ranked = Vec::from_iter(
            counts.into_iter().map(|(it, count)| (!names.contains(&it), Reverse(count), it)),
        );
        ranked.sort();
        ranked.into_iter().take(MOST_OWNERS).map(|(.., address)| address).collect()
    }

    fn occurrences(
        &'a self,
        family: &[&'a ICalendarComponent],
        near: &Range<NaiveDateTime>,
        allowance: &mut Allowance,
    ) -> Vec<Occurrence<'a>> {
        let mut bookings =
            Vec::from_iter(family.iter().filter_map(|it| Booking::new(it, &self.zonings)));
        bookings.sort_by_key(Booking::sequence);
        let (changed, mut series): (Vec<_>, Vec<_>) =
            bookings.into_iter().partition(|it| it.event.is_recurrence_override());
        // Timetables made by hand often give all their lessons one `UID`, so equals all stand.
        let latest = series.last().map(Booking::sequence);
        series.retain(|it| Some(it.sequence()) == latest);
        let changed = BTreeMap::from_iter(changed.iter().filter_map(|it| {
            let replaced = it.moments(&ICalendarProperty::RecurrenceId).next()?;
            Some((series.first().unwrap_or(it).utc(replaced), *it))
        }));
        let is_onward = |(_, it): &(&NaiveDateTime, &Booking)| {
            let replaced = it.event.property(&ICalendarProperty::RecurrenceId);
            replaced.is_some_and(|it| it.has_parameter(&ICalendarParameterName::Range))
        };
        let onward = BTreeMap::from_iter(
            changed
                .iter()
                .filter(is_onward)
                .map(|(&from, it)| (from, (*it, it.utc(it.start) - from))),
        );
        let slack = onward.values().map(|(_, moved)| moved.abs()).max().unwrap_or_default();
        let mut all = Vec::new();
        if series.iter().all(|it| !it.is_cancelled()) {
            all.extend(changed.values().map(|it| Occurrence::new(*it, it.utc(it.start))));
        }
        for booking in series {
            let starts = booking.starts(&(near.start - slack..near.end + slack), allowance);
            all.extend(starts.into_iter().filter(|it| !changed.contains_key(it)).map(|start| {
                match onward.range(..start).next_back() {
                    Some((_, &(changed, moved))) => Occurrence::new(changed, start + moved),
                    None => Occurrence::new(booking, start),
                }
            }));
        }
        all
    }
}

impl<'a> Occurrence<'a> {
    fn new(booking: Booking<'a>, start: NaiveDateTime) -> Self {
        Self { span: booking.span(start), booking, start }
    }

    pub fn touches(&self, stretch: &Range<NaiveDateTime>) -> bool {
        stretch.contains(&self.nearest_to(stretch.start))
    }

    /// Its end is not part of it, unless it takes no time.
    pub fn nearest_to(&self, time: NaiveDateTime) -> NaiveDateTime {
        time.min(self.span.end - TimeDelta::seconds(1)).max(self.span.start)
    }

    pub fn meeting(&self) -> Result<Meeting, WorldError> {
        if let Some(name) = self.booking.unknown_zone() {
            return Err(WorldError::UnknownZone(one_line(name)));
        }
        let title = self.booking.value(&ICalendarProperty::Summary).and_then(|it| it.as_text());
        Ok(Meeting {
            start: self.span.start,
            end: self.span.end,
            title: one_line(title.unwrap_or_default()),
            invitation: Invitation::to(&self.booking, self.start),
        })
    }
}

fn heading<'a>(calendar: &'a ICalendar, name: &ICalendarProperty) -> Option<&'a ICalendarValue> {
    calendar.components.first()?.property(name)?.values.first()
}

fn events(calendars: &[ICalendar]) -> impl Iterator<Item = &ICalendarComponent> {
    let cancels = ICalendarValue::Method(ICalendarMethod::Cancel);
    let standing = move |it: &&ICalendar| heading(it, &ICalendarProperty::Method) != Some(&cancels);
    let components = calendars.iter().filter(standing).flat_map(|calendar| &calendar.components);
    components.filter(|component| component.component_type.is_event())
}
