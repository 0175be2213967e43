//! Calendars written in each exporter's manner.

use super::*;
use icalendar::{Calendar, Component};
use std::io::Write;

const GOOGLE: &str = "PRODID:-//Google Inc//Google Calendar 70.9054//EN
X-WR-CALNAME:ada@work.example
BEGIN:VEVENT
DTSTART;TZID=America/New_York:20170103T090000
DTEND;TZID=America/New_York:20170103T093000
RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH
EXDATE;TZID=America/New_York:20270316T090000
ORGANIZER;CN=Boss:mailto:boss@work.example
UID:standup@google.com
ATTENDEE;PARTSTAT=ACCEPTED;CN=Boss;X-NUM-GUESTS=0:mailto:boss@work.example
ATTENDEE;PARTSTAT=ACCEPTED;CN=Ada;X-NUM-GUESTS=0:mailto:ada@work.exa
 mple
SEQUENCE:0
SUMMARY:Stand-up\\, daily
END:VEVENT
BEGIN:VEVENT
DTSTART;TZID=America/New_York:20270319T110000
DTEND;TZID=America/New_York:20270319T113000
ORGANIZER;CN=Boss:mailto:boss@work.example
UID:standup@google.com
RECURRENCE-ID;TZID=America/New_York:20270317T090000
SEQUENCE:3
SUMMARY:Moved
END:VEVENT
BEGIN:VEVENT
UID:standup@google.com
RECURRENCE-ID;TZID=America/New_York:20270318T090000
STATUS:CANCELLED
END:VEVENT
BEGIN:VEVENT
DTSTART:20270317T130000Z
DTEND:20270317T140000Z
UID:lunch@google.com
SUMMARY:Lunch
END:VEVENT
BEGIN:VEVENT
DTSTART;VALUE=DATE:20270313
DTEND;VALUE=DATE:20270315
UID:weekend@google.com
SUMMARY:Last weekend
END:VEVENT";

const OUTLOOK: &str = "PRODID:-//Microsoft Corporation//Outlook 16.0 MIMEDIR//EN
BEGIN:VTIMEZONE
TZID:Customized Time Zone
BEGIN:STANDARD
DTSTART:16011028T030000
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010325T020000
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
END:DAYLIGHT
END:VTIMEZONE
BEGIN:VEVENT
DTEND;TZID=\"Customized Time Zone\":20270102T110000
DTSTART;TZID=\"Customized Time Zone\":20270102T100000
RRULE:FREQ=WEEKLY;UNTIL=20270328T080000Z;BYDAY=SA,SU
SUMMARY;LANGUAGE=de:Chor
UID:040000008200E001
BEGIN:VALARM
TRIGGER:-PT15M
SUMMARY:Reminder
END:VALARM
END:VEVENT
BEGIN:VEVENT
DTSTART;TZID=Pacific Standard Time:20270323T000000
DTEND;TZID=Pacific Standard Time:20270325T000000
X-MICROSOFT-CDO-ALLDAYEVENT:TRUE
SUMMARY:Fair
UID:040000008200E002
END:VEVENT
BEGIN:VEVENT
DTSTART;TZID=Pacific Standard Time:20270322T170000
DTEND;TZID=Pacific Standard Time:20270322T180000
SUMMARY:Call
UID:040000008200E003
END:VEVENT";

const APPLE: &str = "PRODID:-//Apple Inc.//macOS 15.1//EN
BEGIN:VEVENT
DTSTART;VALUE=DATE:19900317
RRULE:FREQ=YEARLY
SUMMARY:Birthday
UID:A1
END:VEVENT
BEGIN:VEVENT
DTSTART;TZID=Europe/London:20270118T190000
DURATION:PT1H30M
RRULE:FREQ=MONTHLY;BYDAY=3MO;COUNT=3
RDATE;TZID=Europe/London:20270320T100000
ORGANIZER;CN=\"Bo\";EMAIL=\"bo@home.example\":/aXk/principal/
ATTENDEE;CN=\"Ada\";EMAIL=\"Ada@home.example\";PARTSTAT=ACCEPTED:/aYz/principal/
SUMMARY:Book club
UID:A2
END:VEVENT
BEGIN:VEVENT
DTSTART;TZID=Europe/London:20270302T080000
DTEND;TZID=Europe/London:20270302T090000
RRULE:FREQ=WEEKLY;INTERVAL=2
SUMMARY:Swim
UID:A3
END:VEVENT
BEGIN:VEVENT
RECURRENCE-ID;RANGE=THISANDFUTURE;TZID=Europe/London:20270302T080000
DTSTART;TZID=Europe/London:20270303T070000
DTEND;TZID=Europe/London:20270303T080000
SUMMARY:Early swim
UID:A3
END:VEVENT";

fn file(body: &str) -> Vec<u8> {
    format!("BEGIN:VCALENDAR\nVERSION:2.0\n{body}\nEND:VCALENDAR\n").replace('\n', "\r\n").into()
}

fn event(lines: &str) -> String {
    format!("BEGIN:VEVENT\n{}\nEND:VEVENT\n", lines.replace(' ', "\n"))
}

/// In London, at noon on a day of March 2027.
fn week(bytes: &[u8], day: u32) -> Result<Week, WorldError> {
    let now = NaiveDate::from_ymd_opt(2027, 3, day).unwrap().and_hms_opt(12, 0, 0).unwrap();
    Week::nearest(bytes, now, &Zoning::Named(chrono_tz::Europe::London.into()))
}

fn listed(bytes: &[u8], day: u32) -> Vec<String> {
    let line = |it: &Meeting| {
        format!("{}-{} {}", it.start.format("%a %d %H:%M"), it.end.format("%d %H:%M"), it.title)
    };
    week(bytes, day).unwrap().meetings.iter().map(line).collect()
}

#[test]
fn googles_series_keeps_its_exceptions_after_its_own_clocks_have_changed_and_ours_have_not() {
    assert_eq!(listed(&file(GOOGLE), 10)[0], "Mon 08 14:00-08 14:30 Stand-up, daily");
    let expected = [
        "Mon 15 13:00-15 13:30 Stand-up, daily",
        "Wed 17 13:00-17 14:00 Lunch",
        "Fri 19 15:00-19 15:30 Moved",
    ];
    assert_eq!(listed(&file(GOOGLE), 17), expected);
}

#[test]
fn outlooks_own_zones_hold_through_a_week_in_which_the_clocks_change() {
    let expected = [
        "Tue 23 00:00-25 00:00 Fair",
        "Tue 23 00:00-23 01:00 Call",
        "Sat 27 09:00-27 10:00 Chor",
        "Sun 28 09:00-28 10:00 Chor",
    ];
    assert_eq!(listed(&file(OUTLOOK), 24), [1, 0, 2, 3].map(|it| expected[it]));
}

#[test]
fn apples_birthdays_counted_series_and_changes_from_now_on_are_placed() {
    let expected = [
        "Mon 15 19:00-15 20:30 Book club",
        "Wed 17 00:00-18 00:00 Birthday",
        "Wed 17 07:00-17 08:00 Early swim",
        "Sat 20 10:00-20 11:30 Book club",
    ];
    assert_eq!(listed(&file(APPLE), 17), expected);
}

#[test]
fn a_time_that_the_clocks_skip_is_read_as_before_the_change() {
    let night = event("DTSTART;TZID=Europe/London:20270321T013000 RRULE:FREQ=WEEKLY SUMMARY:Feed");
    assert_eq!(listed(&file(&night), 24), ["Sun 28 02:30-28 02:30 Feed"]);
}

#[test]
fn a_week_with_no_events_gives_way_to_the_nearest_and_the_coming_one_wins_a_tie() {
    let on = |days: &[&str]| {
        let events = days.iter().map(|day| event(&format!("UID:same DTSTART:{day}T100000")));
        week(&file(&String::from_iter(events)), 17).unwrap().monday.to_string()
    };
    assert_eq!(on(&["20270301", "20270404"]), "2027-03-29");
    assert_eq!(on(&["20270307", "20270405"]), "2027-03-01");
    assert_eq!(on(&["19990101", "20150610"]), "2015-06-08");
}

#[test]
fn a_calendar_reads_the_same_however_it_was_saved() {
    let clean = file(&event("DTSTART:20270317T100000 SUMMARY:Café"));
    let text = String::from_utf8(clean.clone()).unwrap();
    let letter = clean.iter().position(|&byte| byte == 0xc3).unwrap() + 1;
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["ada@work.example.ics", "shared.ics"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&clean).unwrap();
    }
    let saved = [
        [&clean[..letter], b"\r\n ", &clean[letter..]].concat(),
        format!("\u{feff}{}", text.replace('\r', "").trim_end()).into(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.replace("\r\n", "  \r").into(),
        zip.finish().unwrap().into_inner(),
    ];
    for bytes in saved {
        assert!(Week::is_in(&bytes));
        assert_eq!(listed(&bytes, 17), ["Wed 17 10:00-17 10:00 Café"]);
    }
}

#[test]
fn what_cannot_be_placed_is_refused_with_its_cause() {
    let whole = file(GOOGLE);
    let refusals = [
        (whole[..whole.len() / 2].to_vec(), WorldError::NoCalendar),
        (file(""), WorldError::NoEvents),
        (
            file(&event("DTSTART;TZID=Narnia:20270317T100000")),
            WorldError::UnknownZone("Narnia".into()),
        ),
        (file(&event("DTSTART:20270101T100000 RRULE:FREQ=SECONDLY")), WorldError::Crowded),
        ([b"BEGIN:VCALENDAR\nX:\xe9\n", &whole[..]].concat(), WorldError::NotText),
    ];
    for (bytes, cause) in refusals {
        assert_eq!(week(&bytes, 17), Err(cause));
    }
}

#[test]
fn the_owner_that_outlook_names_comes_first_and_a_room_is_nobody() {
    let guests = "ATTENDEE:mailto:jo@a.example ATTENDEE:mailto:sam@a.example ATTENDEE;CUTYPE=ROOM:mailto:hall@a.example";
    let event = event(&format!("DTSTART:20270317T100000 {guests}"));
    let calendar = file(&format!("X-OWNER;CN=\"Sam\":mailto:Sam@a.example\n{event}"));
    assert_eq!(week(&calendar, 17).unwrap().owners, ["sam@a.example", "jo@a.example"]);
}

#[test]
fn a_second_library_reads_each_reply_as_one_occurrence_declined() {
    let replies = |body| {
        let Week { meetings, owners, .. } = week(&file(body), 17).unwrap();
        let invitations = meetings.iter().filter_map(|it| it.invitation.as_ref());
        Vec::from_iter(invitations.map(|invitation| {
            let reply: Calendar = invitation.declined_by(&owners[0]).parse().unwrap();
            assert_eq!(reply.property_value("METHOD"), Some("REPLY"));
            let [event] = &reply.components[..] else { panic!("{reply}") };
            let event = event.as_event().unwrap();
            let [guest] = &event.multi_properties()["ATTENDEE"][..] else { panic!("{reply}") };
            assert_eq!(guest.params()["PARTSTAT"].value(), "DECLINED");
            assert!(event.get_timestamp().is_some() && event.property_value("ORGANIZER").is_some());
            let values =
                ["UID", "SEQUENCE", "RECURRENCE-ID"].map(|it| event.property_value(it).unwrap());
            format!("{} to {}: {}", guest.value(), invitation.organiser, values.join(" "))
        }))
    };
    let expected = [
        "mailto:ada@work.example to boss@work.example: standup@google.com 0 20270315T130000Z",
        "mailto:ada@work.example to boss@work.example: standup@google.com 3 20270317T130000Z",
    ];
    assert_eq!(replies(GOOGLE), expected);
    assert_eq!(
        replies(APPLE)[1],
        "mailto:ada@home.example to bo@home.example: A2 0 20270320T100000Z"
    );
}
