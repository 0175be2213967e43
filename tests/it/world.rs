//! Calendars and feeds on the command line.

use crate::support::Sandbox;
use serde_json::json;

const CALENDAR: &str = "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20100104T090000\nDTEND:20100104T100000\n\
    RRULE:FREQ=WEEKLY;BYDAY=MO,WE,FR\nSUMMARY:Maths\nEND:VEVENT\nEND:VCALENDAR\n";
const FEED: &str = r#"<rss version="2.0"><channel><item><title>One</title></item>
    <item><title>Two</title></item></channel></rss>"#;

fn folder() -> Sandbox {
    let folder = Sandbox::new();
    folder.write("week.ics", CALENDAR);
    folder.write("news.xml", FEED);
    folder
}

#[test]
fn check_takes_a_calendar_a_feed_and_a_level_that_names_them() {
    let folder = folder();
    let vaults = r#"Vault(calendar: "week.ics"), Vault(wall: ["11"], headlines: "news.xml")"#;
    folder.write("both.ron", format!("(bpm: 120, rooms: [{vaults}, Exit])"));
    let found = folder.json(&["check", "week.ics", "news.xml", "both.ron"]);
    assert_eq!(found[0]["vaults"], json!([{"bricks": 3, "headlines": 0}]));
    assert_eq!(found[1]["vaults"][0]["headlines"], 2);
    assert_eq!(
        found[2]["vaults"],
        json!([{"bricks": 3, "headlines": 0}, {"bricks": 2, "headlines": 2}])
    );
    assert!(folder.ok(&["pack", "both.ron", "both.zip"]).stderr.contains("whole calendar"));
}

#[test]
fn a_bare_calendar_is_never_packed_and_a_level_can_name_no_address() {
    let folder = folder();
    assert_ne!(folder.run(&["pack", "week.ics", "week.zip"]).status, 0);
    let vault = r#"Vault(wall: ["11"], headlines: "https://news.example/feed")"#;
    folder.write("far.ron", format!("(bpm: 120, rooms: [{vault}, Exit])"));
    assert!(folder.run(&["check", "far.ron"]).stderr.contains("fetches no address"));
    folder.write("cut.ics", &CALENDAR[..60]);
    assert!(folder.run(&["check", "cut.ics"]).stderr.contains("not a whole calendar"));
}
