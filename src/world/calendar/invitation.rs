//! What it takes to decline one occurrence of a meeting, as iTIP (RFC 5546) has it.

use super::booking::Booking;
use calcard::common::PartialDateTime;
use calcard::icalendar::{
    ICalendar, ICalendarComponent, ICalendarComponentType, ICalendarEntry, ICalendarMethod,
    ICalendarParameter, ICalendarParameterName, ICalendarParameterValue,
    ICalendarParticipationStatus, ICalendarProperty, ICalendarUserTypes, ICalendarValueType, Uri,
};
use chrono::{NaiveDateTime, Utc};

const PRODUCT: &str = "-//Beatcrawl//Beatcrawl//EN";
const DECLINED: ICalendarParticipationStatus = ICalendarParticipationStatus::Declined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Their address, where a reply is to be sent.
    pub organiser: String,
    /// Those who have declined already.
    absent: Vec<String>,
    /// The lines by which the organiser's calendar knows this occurrence.
    reference: Vec<ICalendarEntry>,
}

impl Invitation {
    /// To the occurrence that begins at `start`, in UTC.
    pub(super) fn to(booking: &Booking, start: NaiveDateTime) -> Option<Self> {
        let event = booking.event;
        let organiser = event.property(&ICalendarProperty::Organizer)?;
        let mut reference = vec![
            event.property(&ICalendarProperty::Uid)?.clone(),
            organiser.clone(),
            ICalendarEntry::new(ICalendarProperty::Sequence).with_value(booking.sequence()),
            written(ICalendarProperty::Dtstart, booking, start, booking.start.is_date),
        ];
        reference.extend(event.property(&ICalendarProperty::Summary).cloned());
        // An occurrence that was moved is still known by the time that its series gave it.
        let name = ICalendarProperty::RecurrenceId;
        reference.extend(match booking.moments(&ICalendarProperty::RecurrenceId).next() {
            Some(first) => {
                let planned = booking.utc(first) + (start - booking.utc(booking.start));
                Some(written(name, booking, planned, first.is_date))
            }
            None => {
                event.is_recurrent().then(|| written(name, booking, start, booking.start.is_date))
            }
        });
        let absent = guests(event).filter_map(|(address, is_absent)| is_absent.then_some(address));
        Some(Self { organiser: address(organiser)?, absent: absent.collect(), reference })
    }

    pub fn can_be_declined_by(&self, owner: &str) -> bool {
        self.organiser != owner && self.absent.iter().all(|it| it != owner)
    }

    /// The text of an `.ics` file.
    pub fn declined_by(&self, owner: &str) -> String {
        let mut event = ICalendarComponent::new(ICalendarComponentType::VEvent);
        event.entries.clone_from(&self.reference);
        event.add_dtstamp(PartialDateTime::from_utc_timestamp(Utc::now().timestamp()));
        let guest = ICalendarEntry::new(ICalendarProperty::Attendee)
            .with_param(ICalendarParameter::partstat(DECLINED))
            .with_value(Uri::Location(format!("mailto:{owner}")));
        event.entries.push(guest);
        let mut reply = ICalendarComponent::new(ICalendarComponentType::VCalendar);
        reply.add_property(ICalendarProperty::Version, "2.0");
        reply.add_property(ICalendarProperty::Prodid, PRODUCT);
        reply.add_property(ICalendarProperty::Method, ICalendarMethod::Reply);
        reply.component_ids.push(1);
        ICalendar { components: vec![reply, event] }.to_string()
    }
}

/// The address of each, and whether they have declined.
pub(super) fn guests(event: &ICalendarComponent) -> impl Iterator<Item = (String, bool)> {
    let is_person = |guest: &&ICalendarEntry| {
        let person = ICalendarParameterValue::Cutype(ICalendarUserTypes::Individual);
        guest.parameter(&ICalendarParameterName::Cutype).is_none_or(|it| *it == person)
    };
    event.properties(&ICalendarProperty::Attendee).filter(is_person).filter_map(|guest| {
        let answer = guest.parameter(&ICalendarParameterName::Partstat);
        Some((address(guest)?, answer == Some(&ICalendarParameterValue::Partstat(DECLINED))))
    })
}

/// Apple's servers put an account's path where the address would be, and the address beside it.
fn address(person: &ICalendarEntry) -> Option<String> {
    let beside = person.parameter(&ICalendarParameterName::Email).and_then(|it| it.as_text());
    let is_address = |it: &&str| {
        it.contains('@')
            && it.len() < 255
            && !it.contains(|it: char| it.is_whitespace() || it.is_control())
    };
    Some(person.calendar_address().into_iter().chain(beside).find(is_address)?.to_lowercase())
}

/// A time with a zone is written in UTC, so that a reply needs no rules for it.
fn written(
    name: ICalendarProperty,
    booking: &Booking,
    utc: NaiveDateTime,
    is_date: bool,
) -> ICalendarEntry {
    let (entry, reading) = (ICalendarEntry::new(name), booking.reading(utc).and_utc().timestamp());
    match booking.start.zone {
        _ if is_date => entry
            .with_param(ICalendarParameter::value(ICalendarValueType::Date))
            .with_value(PartialDateTime::from_date_timestamp(reading)),
        None => entry.with_value(PartialDateTime::from_naive_timestamp(reading)),
        Some(_) => entry.with_value(PartialDateTime::from_utc_timestamp(utc.and_utc().timestamp())),
    }
}
