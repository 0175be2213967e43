use super::*;
use crate::profile::store::MemoryStore;
use crate::profile::{Preset, Profiles, Settings};
use crate::recording::log::{LogWriter, read_log};
use crate::recording::replay::tests::{begin, play, record};
use crate::recording::take::Take;
use crate::study::fitting::Measures;
use std::collections::BTreeMap;
use std::sync::Arc;

const LEVEL: &str = r#"(name: "Gate", bpm: 120, music: Click,
    enemies: {"guard": (pattern: [Safe, Unsafe, Unsafe, Unsafe])},
    rooms: {3: Enemy("guard"), 90: Exit})"#;

/// Thirty presses about `late_ms` after their steps, the last ten 30 ms later still.
fn played(level: &str, settings: &Settings, late_ms: f64) -> Take {
    let mut take = begin(level, settings);
    let tired = |press| if press >= 20 { 30.0 } else { 0.0 };
    play(&mut take, (0..30).map(|press| late_ms + [-10.0, 10.0][press % 2] + tired(press)));
    take
}

fn replay_at(date: &str, late_ms: f64) -> Replay {
    let mut replay = record(&played(LEVEL, &Settings::default(), late_ms));
    replay.date = date.parse().unwrap();
    replay
}

fn report_of(replays: &[Replay]) -> Report {
    work::finish(Report::of(replays, &Progress::default()))
}

fn html(replays: &[Replay]) -> String {
    report_of(replays).html()
}

fn csv(replays: &[Replay]) -> String {
    report_of(replays).csv()
}

fn slow_pupil() -> Measures {
    let (reaction_ms, repeat_ms) = (Some(1100.0), Some(1300.0));
    Measures { reaction_ms, repeat_ms, repeat_tested: true, ..Measures::default() }
}

/// The figure of the tile with this heading.
fn tile(page: &str, heading: &str) -> String {
    let after = page.split_once(&format!("<dt>{heading}</dt>")).unwrap().1;
    after.split(['>', '<']).nth(2).unwrap().replace('\u{a0}', " ")
}

fn rows(sheet: &str) -> Vec<BTreeMap<String, String>> {
    ::csv::Reader::from_reader(sheet.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn cells<'a, const N: usize>(row: &'a BTreeMap<String, String>, names: [&str; N]) -> [&'a str; N] {
    names.map(|name| &*row[name])
}

#[test]
fn a_report_measures_the_player_whatever_their_offset() {
    let settings = Settings { offset_ms: 100, ..Settings::default() };
    let replays = [record(&played(LEVEL, &settings, 90.0))];
    let row = &rows(&csv(&replays))[0];
    assert_eq!(cells(row, ["lateness_ms", "drift_ms", "press_ms"]), ["100", "30", "100"]);
    assert_eq!(cells(row, ["hits", "misses", "damage"]), ["30", "0", "2"]);
    assert_eq!(row["rooms_that_hurt"], "room 3: damage 2, misses 0");
    assert_eq!(row["proposed"], "min_step_ms=110");
    let page = html(&replays);
    for fact in ["+100\u{a0}ms", "enemy “<bdi>guard</bdi>”", "30\u{a0}ms later", "by the device"]
    {
        assert!(page.contains(fact), "{fact}");
    }
    assert!(
        page.contains("Your\u{a0}offset:\u{a0}100\u{a0}ms.")
            && page.contains(std::env::consts::ARCH)
    );
}

#[test]
fn a_log_gives_the_same_figures_as_the_replay_of_its_run() {
    let settings = Settings { cooldown_ms: 485, ..Settings::default() };
    let take = played(LEVEL, &settings, 105.0);
    let mut bytes = Vec::new();
    let mut log = LogWriter::new(&mut bytes).unwrap();
    take.run().judgements().for_each(|it| log.write(it, "device", None, "").unwrap());
    drop(log);
    let mut report = report_of(&[record(&take)]);
    report.add_log("run.csv", read_log(&bytes).unwrap());
    let shared =
        ["hits", "misses", "lateness_ms", "spread_ms", "ignored_cool_down", "rooms_that_hurt"];
    let rows = rows(&report.csv());
    assert_eq!(cells(&rows[0], shared), cells(&rows[1], shared));
    assert!(cells(&rows[0], shared).iter().all(|cell| !["", "0"].contains(cell)));
    assert_eq!(self::rows(&report.presses_csv()).len(), 60);
    let of_one_run = report_of(&[record(&take)]).presses_csv();
    assert_eq!(read_log(of_one_run.as_bytes()).unwrap().len(), 30);
}

#[test]
fn runs_fall_into_sessions_and_players_are_never_pooled() {
    let mut other = replay_at("2027-01-04T10:01:00Z", -50.0);
    other.profile = "Bo".into();
    let replays = [
        replay_at("2027-01-11T10:00:00Z", 20.0),
        replay_at("2027-01-04T10:00:00Z", 80.0),
        other,
        replay_at("2027-01-04T10:50:00Z", 81.0),
        replay_at("2027-01-04T10:50:00Z", 81.0),
    ];
    let rows = rows(&csv(&replays));
    let found: Vec<_> =
        rows.iter().map(|row| cells(row, ["player", "session"]).join(" ")).collect();
    assert_eq!(found, ["Ada 1", "Ada 1", "Ada 2", "Bo 1"]);
    assert!(html(&replays).contains("lateness went from +91\u{a0}ms to +30\u{a0}ms"));
}

#[test]
fn names_and_level_text_stay_text() {
    let level = LEVEL.replace("Gate", "=1+1;@SUM(A1)").replace("guard", "<script>");
    let mut replay = record(&played(&level, &Settings::default(), 0.0));
    replay.profile = "-\"><img src=x></title>".into();
    replay.stamping = "\t+cmd|<script>".into();
    let replays = [replay];
    let page = html(&replays);
    assert!(!page.contains("<script") && !page.contains("<img") && page.contains("&lt;script&gt;"));
    assert_eq!(
        cells(&rows(&csv(&replays))[0], ["level", "player", "stamping"]),
        ["'=1+1;'@SUM(A1)", "'-\"><img src=x></title>", "' +cmd|<script>"]
    );
}

#[test]
fn right_to_left_text_cannot_reorder_the_reports_own() {
    let level = LEVEL.replace("Gate", "שער").replace("guard", "حارس");
    let mut replay = record(&played(&level, &Settings::default(), 0.0));
    replay.profile = "\u{2069}\u{202e}דנה".into();
    replay.platform = "מחשב".into();
    let mut report = report_of(&[replay]);
    let log = "time_ms,error_ms,verdict,reason,stamped\n0,0,hop,,יד\n9,9,ignored,רעש,";
    report.add_log("יומן.csv", read_log(log.as_bytes()).unwrap());
    let page = report.html().replace("<bdi>", "\u{2068}").replace("</bdi>", "\u{2069}");
    let (mut is_inside, mut letters) = (false, 0);
    for letter in page.chars() {
        if markup::ISOLATES.contains(&letter) {
            assert_eq!(is_inside, letter == '\u{2069}');
            is_inside = !is_inside;
        } else if matches!(letter, '\u{590}'..='\u{6ff}' | '\u{202e}') {
            assert!(is_inside, "{letter} is loose");
            letters += 1;
        }
    }
    assert!(letters > 40 && report.html().contains("1. <bdi>שער</bdi>"));
}

#[test]
fn every_reason_to_ignore_a_press_is_explained() {
    let rows = reasons::ALL.map(|why| format!("0,0,ignored,{}\n", why.reason())).concat();
    let mut report = Report::default();
    report.add_log(
        "",
        read_log(format!("time_ms,error_ms,verdict,reason\n{rows}").as_bytes()).unwrap(),
    );
    let page = report.html();
    assert!(reasons::ALL.iter().all(|why| page.contains(&format!(">{}</th>", why.reason()))));
    assert!(page.contains("no ball was near the paddle"));
}

#[test]
fn the_game_makes_the_same_page_off_the_frame() {
    let replays = [replay_at("2027-01-04T10:00:00Z", 5.0), replay_at("2027-02-05T10:00:00Z", 0.0)];
    let expected = html(&replays);
    assert!(expected.contains("4 January 2027 to 5 February 2027 · 2 sessions"));
    let shelf = Shelf::new(Arc::new(MemoryStore::default()), "Ada");
    replays.iter().for_each(|replay| shelf.keep(replay).unwrap());
    let mut job = work::Job::start(async move |progress| Report::page_of(&shelf, &progress).await);
    let page = std::iter::repeat_with(|| job.poll()).flatten().next().flatten();
    assert!(page == Some(expected) && job.share_done() > 0.9);
}

#[test]
fn too_little_play_gives_no_made_up_figures() {
    let mut once = begin(LEVEL, &Settings::default());
    play(&mut once, [0.0]);
    let untimed = played(LEVEL, &"untimed".parse::<Preset>().unwrap().settings(), 200.0);
    for take in [begin(LEVEL, &Settings::default()), once, untimed] {
        let replays = [record(&take)];
        assert_eq!(cells(&rows(&csv(&replays))[0], ["lateness_ms", "spread_ms"]), ["", ""]);
        let page = html(&replays);
        assert!(
            page.contains("Not measured") && !page.contains("NaN") && !page.contains("Proposed")
        );
    }
    assert!(html(&[]).contains("No runs yet"));
}

#[test]
fn a_run_whose_level_no_longer_opens_is_named_and_the_rest_are_reported() {
    let text = String::from_utf8(replay_at("2027-01-04T10:00:00Z", 5.0).to_bytes()).unwrap();
    let broken = Replay::from_bytes(text.replace("bpm: 120", "bpm: 1").as_bytes()).unwrap();
    let ended = local_time::date("whole", broken.date);
    let replays = [broken, replay_at("2027-01-05T10:00:00Z", 0.0)];
    assert!(html(&replays).contains(&format!("{ended} is left out")));
    let hits: Vec<_> = rows(&csv(&replays)).iter().map(|row| row["hits"].clone()).collect();
    assert_eq!(hits, ["30", ""]);
}

#[test]
fn the_fastest_repeat_is_what_fitting_measured_and_never_the_levels_pace() {
    let replays = [replay_at("2027-01-04T10:00:00Z", 5.0), replay_at("2027-01-06T10:00:00Z", 0.0)];
    let mut report = report_of(&replays);
    assert_eq!(tile(&report.html(), "Fastest repeat"), "Not measured");
    let untested = Measures { repeat_ms: Some(2400.0), repeat_tested: false, ..slow_pupil() };
    for (date, measures) in
        [("2027-01-05T10:00:00Z", slow_pupil()), ("2027-01-07T10:00:00Z", untested)]
    {
        report.add_fitting(FittingRecord::new("Ada", date.parse().unwrap(), &measures));
    }
    let page = report.html();
    assert_eq!([tile(&page, "Fastest repeat"), tile(&page, "Reaction")], ["1.30 s", "1.10 s"]);
    let places = ["Can press again after about 1.3", "<dl", "<textarea", "<table"];
    assert!(places.map(|it| page.find(it).unwrap()).is_sorted(), "plain words come first");
    let sheet = rows(&report.csv());
    assert_eq!([&sheet[0]["repeat_ms"], &sheet[1]["repeat_ms"]], ["", "1300"]);
    assert_eq!(sheet[1]["shortest_gaps_ms"], "480");
}

#[test]
fn presses_all_over_a_quick_step_give_no_spread_but_the_same_on_a_slow_one_do() {
    for (bpm, is_measured) in [("120", false), ("40", true)] {
        let mut take = begin(&LEVEL.replace("120", bpm), &Settings::default());
        play(&mut take, [-160.0, -150.0, 0.0, 150.0, 160.0, 0.0].repeat(2));
        let page = html(&[record(&take)]);
        assert_eq!(tile(&page, "Spread") != "Not measured", is_measured);
        assert_eq!(page.contains("all over the time between steps"), !is_measured);
        assert!(page.contains("fitting would make these changes"));
    }
}

#[test]
fn a_report_says_when_the_sound_slipped() {
    let mut replay = replay_at("2027-01-04T10:00:00Z", 5.0);
    assert!(html(std::slice::from_ref(&replay)).contains("No press came just after a slip"));
    for press in [4, 5, 20] {
        replay.legs[0].edges[2 * press].excused = true;
    }
    let page = html(&[replay]);
    assert!(page.contains(">0:02, 0:10</td>") && page.contains("sound slipped in 1 run."));
}

#[test]
fn a_fitting_is_kept_reported_and_deleted_with_the_replays() {
    let store = Arc::new(MemoryStore::default());
    let (mut ada, shelf) =
        (Profiles::new(store.clone()).open("Ada").profile, Shelf::new(store, "Ada"));
    let page = || work::finish(Report::page_of(&shelf, &Progress::default()));
    FittingRecord::keep(&shelf, &ada, &slow_pupil()).unwrap();
    assert_eq!((tile(&page().unwrap(), "Reaction"), shelf.count()), ("1.10 s".into(), 0));
    shelf.delete_all().unwrap();
    ada.settings.keep_replays = false;
    FittingRecord::keep(&shelf, &ada, &slow_pupil()).unwrap();
    assert_eq!(page(), None);
}

#[test]
fn every_kind_of_room_has_its_word() {
    for name in <crate::rules::Occupant as strum::VariantNames>::VARIANTS {
        assert!(!crate::text::text!("report-holds-{name}", name = "").starts_with("report-"));
    }
}

#[test]
fn a_report_runs_right_to_left_in_a_language_that_does() {
    let source = "language-code = ar\nlanguage-direction = rtl\nreport-holds-enemy = عدو { $name }";
    let replays = [record(&played(LEVEL, &Settings::default(), 90.0))];
    let page = crate::text::Language::draft(source).during(|| html(&replays));
    assert!(page.contains(r#"<html lang="ar" dir="rtl">"#) && !page.contains('\u{e0001}'));
    assert!(page.contains("عدو <bdi><bdi>guard</bdi></bdi>"));
}
