//! Calendars, headlines and the secret, through the whole game.

use super::bench::{Bench, empty_store, key};
use crate::game::scene::KNOCK;
use crate::game::services::takeaway::REPLIES;
use crate::game::shell::{Opening, PlayOptions, Playable};
use crate::level;
use crate::profile::store::Store;
use base64::prelude::{BASE64_STANDARD, Engine};

pub const NAME: &str = "World";
const LONG: &str = ", in which the otters come back to the river after sixty years away";

fn calendar() -> String {
    let event = |(day, title, organiser): (u32, &str, &str)| {
        format!(
            "BEGIN:VEVENT\nUID:{day}\nDTSTART:2020060{day}T100000\nDTEND:2020060{day}T120000\n\
             SUMMARY:{title}\n{organiser}ATTENDEE:mailto:ada@private.example\nEND:VEVENT\n"
        )
    };
    let boss = "ORGANIZER:mailto:boss@private.example\n";
    let events = [(1, "Budget", boss), (2, "Dentist", ""), (4, "Review", boss)].map(event);
    format!("BEGIN:VCALENDAR\n{}END:VCALENDAR\n", events.concat())
}

fn feed() -> String {
    let item = |n| {
        format!("<item><title>Story {n}{LONG}</title><link>https://news.example/{n}</link></item>")
    };
    format!(r#"<rss version="2.0"><channel>{}</channel></rss>"#, [1, 2, 3].map(item).concat())
}

fn with_link(story: usize) -> String {
    format!("Story {story}{LONG}\nhttps://news.example/{story}")
}

/// A level whose one vault has both.
pub fn opening() -> Opening {
    opening_of(r#"Vault(calendar: "a.ics", headlines: "a.xml")"#)
}

fn opening_of(vaults: &str) -> Opening {
    let level = format!(r#"(name: "{NAME}", bpm: 120, music: Click, rooms: [{vaults}, Exit])"#);
    let files = [("a.ics", calendar()), ("a.xml", feed())]
        .map(|(name, text)| (name.into(), text.as_bytes().into()));
    let level = level::from_files("world.ron", level.as_bytes(), &files.into()).unwrap();
    Opening::Level(Playable::new(level).unwrap(), PlayOptions::default())
}

fn in_the_vault(name: &str, file: &str, assignments: &[&str]) -> Bench {
    let mut bench = Bench::menus(assignments);
    bench.open(&[(name, file.as_bytes())]);
    bench.settle_with_sound();
    bench.start_level();
    bench.press_on([0, 1]);
    bench.wait_for(|bench| bench.run().rally().is_some());
    bench
}

/// Returns or serves one ball, or else takes a step.
fn play_one(bench: &mut Bench) {
    let run = bench.run();
    let soon = run.grid().step_at(bench.shell.scene().stage.unwrap().time) + 2;
    match run.rally().map(|rally| (rally.next_press(), rally.serve().is_some())) {
        Some((Some(step), serves)) => {
            bench.press_on([if serves { step.max(soon) } else { step }.0])
        }
        Some((None, _)) => bench.wait(0.5),
        None => bench.press_on([soon.max(run.first_step()).0]),
    }
}

fn play_to_the_end(bench: &mut Bench) {
    while bench.run().tally().ending.is_none() {
        assert!(bench.now < 200.0 && bench.screen() == "Playing");
        play_one(bench);
    }
}

fn play_out(bench: &mut Bench) {
    play_to_the_end(bench);
    bench.wait_for(|bench| bench.screen() == "Results");
}

/// The name and text of each, with any Base64 in it decoded too.
fn everything_in(store: &dyn Store, folder: &str) -> String {
    let path = |name: String| format!("{folder}/{name}");
    let files = store.list(folder).unwrap().into_iter().map(path).map(|file| {
        let text = String::from_utf8_lossy(&store.read(&file).unwrap().unwrap()).into_owned();
        let decoded = text.split('"').flat_map(|it| BASE64_STANDARD.decode(it)).flatten();
        format!("{file}\n{text}\n{}", String::from_utf8_lossy(&Vec::from_iter(decoded)))
    });
    let deeper =
        store.folders(folder).unwrap().into_iter().map(|it| everything_in(store, &path(it)));
    files.chain(deeper).collect()
}

fn records_in(store: &dyn Store) -> String {
    ["profiles", "replays", "unfinished", "levels"].map(|it| everything_in(store, it)).concat()
}

#[test]
fn a_calendars_titles_are_spoken_as_they_break_and_are_kept_nowhere() {
    let mut bench = in_the_vault("ada@private.example.ics", &calendar(), &[]);
    bench.voice.borrow_mut().seconds_a_line = 0.4;
    assert!(!bench.has_said("Budget"));
    play_out(&mut bench);
    let (store, played) = (bench.shell.services.store.clone(), bench.run().level().fingerprint());
    let kept = records_in(&*store);
    for title in ["Budget", "Dentist", "Review"] {
        assert!(bench.has_said(title) && !kept.contains(title), "{title}");
    }
    assert!(kept.contains("BEGIN:VEVENT") && !kept.contains("private"), "{kept}");
    let replay = bench.shelf().all().remove(0);
    assert_eq!(replay.level().unwrap().fingerprint(), played);
}

#[test]
fn replies_are_saved_only_for_the_meetings_that_the_player_confirms() {
    let mut bench = in_the_vault("work.ics", &calendar(), &[]);
    play_out(&mut bench);
    let store = bench.shell.services.store.clone();
    bench.choose(&["Decline meetings", "ada@private.example"]);
    assert!(bench.has_said("Thu 4, 10:00: Review, from boss@private.example"));
    bench.choose(&["No, keep them"]);
    assert_eq!(everything_in(&*store, REPLIES), "");
    bench.choose(&["Decline meetings", "ada@private.example", "Choose which"]);
    assert_eq!(bench.labels(), ["Back", "Mon 1, 10:00: Budget", "Thu 4, 10:00: Review"]);
    bench.choose(&["Mon 1, 10:00: Budget", "Back", "Yes, save the reply"]);
    let replies = everything_in(&*store, REPLIES);
    assert_eq!(replies.matches("PARTSTAT=DECLINED").count(), 1, "{replies}");
    assert!(replies.contains("SUMMARY:Review") && replies.contains("decline-boss"), "{replies}");
}

#[test]
fn the_ball_waits_out_each_headline_and_the_results_list_them_with_their_links() {
    for assists in ["untimed=false", "untimed=true"] {
        let mut bench = in_the_vault("news.xml", &feed(), &[assists, "pause_after_s=3"]);
        while !bench.run().rally().unwrap().is_holding() {
            bench.voice.borrow_mut().seconds_a_line = 25.0;
            play_one(&mut bench);
        }
        bench.wait(9.0);
        assert!(bench.has_said("Story 1") && !bench.has_said("Story 2"), "{assists}");
        assert!(bench.screen() == "Playing" && bench.run().rally().unwrap().is_holding());
        bench.voice.borrow_mut().seconds_a_line = 0.0;
        play_out(&mut bench);
        assert!(bench.has_said("Story 3"), "{assists}");
        assert!(!records_in(&*bench.shell.services.store).contains("Story"));
        let replay = bench.shelf().all().remove(0);
        assert_eq!(replay.level().unwrap().fingerprint(), bench.run().level().fingerprint());
        assert_eq!(bench.shell.scene().page.unwrap().appendix, [1, 2, 3].map(with_link));
        bench.choose(&["Headlines read"]);
        assert_eq!(bench.shell.scene().page.unwrap().text, [1, 2, 3].map(with_link));
    }
}

#[test]
fn a_pause_lists_only_the_headlines_read_so_far() {
    let mut bench = in_the_vault("news.xml", &feed(), &[]);
    while !bench.run().rally().unwrap().is_holding() {
        play_one(&mut bench);
    }
    bench.hold_with(key("Escape"), bench.now, 0.05);
    bench.wait_for(|bench| bench.screen() == "Pause");
    assert_eq!(bench.shell.scene().page.unwrap().appendix, [with_link(1)]);
}

#[test]
fn the_results_offer_the_meetings_and_headlines_of_every_vault_once() {
    let (week, news) =
        (r#"Vault(calendar: "a.ics")"#, r#"Vault(wall: ["1111"], headlines: "a.xml")"#);
    let vaults = [week, news, week, news, r#"Vault(wall: ["1"])"#].join(",");
    let mut bench = Bench::launch(empty_store(), &[], opening_of(&vaults));
    bench.settle_with_sound();
    bench.start_level();
    play_out(&mut bench);
    assert_eq!(bench.shell.scene().page.unwrap().appendix, [1, 2, 3].map(with_link));
    bench.choose(&["Decline meetings", "ada@private.example", "Choose which"]);
    assert_eq!(bench.labels(), ["Back", "Mon 1, 10:00: Budget", "Thu 4, 10:00: Review"]);
}

#[test]
fn the_headlines_do_not_crowd_out_the_call_to_stop_pressing() {
    let mut bench = in_the_vault("news.xml", &feed(), &[]);
    play_to_the_end(&mut bench);
    while bench.screen() == "Playing" {
        bench.wait(0.4);
        bench.pulse();
    }
    assert_eq!(bench.screen(), "StillPressing");
    assert_eq!(bench.shell.scene().page.unwrap().appendix, [""; 0]);
}

pub fn knock(bench: &mut Bench, notes: &[u8], note_seconds: f64) {
    let start = bench.now + 1.0;
    for (index, &note) in notes.iter().enumerate() {
        let slip = if index % 2 == 0 { 0.1 } else { -0.1 };
        bench.hold_at(start + (f64::from(note) + slip) * note_seconds, 0.01);
    }
    bench.wait(1.5 + f64::from(notes[notes.len() - 1]) * note_seconds);
}

#[test]
fn the_knock_opens_the_secret_at_any_pace_and_even_presses_do_not() {
    for menus in ["menus=auto", "menus=step", "menus=two_switch"] {
        for note_seconds in [0.15, 0.6, 2.5] {
            let mut bench = Bench::menus(&[menus]);
            knock(&mut bench, &KNOCK, note_seconds);
            assert_eq!(bench.screen(), "Secret", "{menus} {note_seconds}");
        }
        let mut bench = Bench::menus(&[menus]);
        knock(&mut bench, &[0, 2, 4, 6, 8, 10, 12], 0.3);
        assert_ne!(bench.screen(), "Secret", "{menus}");
    }
}

#[test]
fn the_code_opens_the_secret_only_from_the_title_and_one_switch_works_it() {
    let enter_code = |bench: &mut Bench| {
        let arrows = ["Up", "Up", "Down", "Down", "Left", "Right", "Left", "Right"];
        for name in
            arrows.map(|it| format!("Arrow{it}")).into_iter().chain(["B".into(), "a".into()])
        {
            bench.hold_with(key(&name), bench.now, 0.05);
            bench.wait(0.2);
        }
    };
    let mut bench = Bench::menus(&[]);
    enter_code(&mut bench);
    bench.choose(&["Firework", "Back", "Help"]);
    enter_code(&mut bench);
    assert_ne!(bench.screen(), "Secret");
    let mut bench = Bench::menus(&[]);
    enter_code(&mut bench);
    bench.choose(&["Smash the name"]);
    assert_eq!(bench.run().level().walls().count(), 1);
}
