//! Profiles, replays, logs and reports, through the binary.

use crate::support::{Sandbox, project_file};
use beatcrawl::profile::settings::Guide;
use beatcrawl::profile::settings::Setting;
use beatcrawl::profile::store::DiskStore;
use beatcrawl::profile::{Attempt, Change, Preset, Profiles, Settings};
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::Arc;

const LOG: &str = "time_ms,step,error_ms,verdict,reason,perfect,room,stamped,frame_ms\n\
    130.500,0,130.500,late,,false,2,device,16.7\n\
    140.000,0,140.000,ignored,switch bounce,false,2,device,16.7\n\
    1480.250,3,-19.750,hop,,true,2,device,16.7\n";

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/records/{name}"))
}

/// Its data folder, `data`, has the profile and the replay of format 1.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/profiles/ada.ron", std::fs::read(fixture("profile-1.ron")).unwrap());
    sandbox.write("data/replays/ada/run.ron", std::fs::read(fixture("replay-1.ron")).unwrap());
    sandbox.write("log.csv", LOG);
    sandbox
}

fn profiles_in(sandbox: &Sandbox) -> Profiles {
    Profiles::new(Arc::new(DiskStore::new(Some(sandbox.path("data")))))
}

#[test]
fn a_profile_of_format_1_opens_whole() {
    let sandbox = sandbox();
    let opened = profiles_in(&sandbox).open("ada");
    let (ada, relaxed) = (opened.profile, "relaxed".parse::<Preset>().unwrap().settings());
    assert_eq!((&*ada.name, opened.notice), ("Ada", None));
    assert_eq!(
        ada.settings,
        Settings {
            window: 2.0,
            offset_ms: 60,
            mono: true,
            guide: Guide::Full,
            ..Settings::default()
        }
    );
    assert_eq!(profiles_in(&sandbox).open("someone new").profile.settings.guide, Guide::Fading);
    assert_eq!((ada.stars("classic"), ada.medals("classic")), ([true, false, true], vec!["par"]));
    assert_eq!(ada.best_score("classic", &relaxed), Some(104));
}

#[test]
fn a_replay_of_format_1_scores_as_it_was_played() {
    let ran = Sandbox::new().ok(&["replay", &fixture("replay-1.ron"), "--json"]);
    let result: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    let figures =
        ["finished", "hits", "misses", "damage", "score"].map(|it| result[it].to_string());
    assert_eq!((figures.join(" "), ran.stderr), ("true 15 2 1 34".into(), String::new()));
}

#[test]
fn an_endless_run_that_the_released_game_recorded_gives_the_result_that_it_gave() {
    let ran = Sandbox::new().ok(&["replay", &fixture("replay-1-endless-played.ron"), "--json"]);
    let result: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    let figures = ["score", "steps", "hits", "misses", "damage"].map(|it| result[it].to_string());
    assert_eq!((figures.join(" "), ran.stderr), ("8 28 11 15 3".into(), String::new()));
}

#[test]
fn an_endless_run_of_format_1_scores_the_room_that_it_reached() {
    let (sandbox, replay) = (Sandbox::new(), fixture("replay-1-endless.ron"));
    let ran = sandbox.ok(&["replay", &replay, "--json"]);
    let result: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    let figures = ["finished", "endless", "score"].map(|it| result[it].to_string());
    assert_eq!((figures.join(" "), ran.stderr), ("true true 8".into(), String::new()));
    sandbox.ok(&["report", &replay, "--out", "report.html"]);
    let page = sandbox.read("report.html").replace('\u{a0}', " ");
    assert!(page.contains("reached room 8") && !page.contains("is not the one"));
}

#[test]
fn a_report_keeps_the_same_presses_on_another_day_and_drops_a_copy() {
    let sandbox = sandbox();
    let run = sandbox.read("data/replays/ada/run.ron");
    sandbox.write("data/replays/ada/copy.ron", &run);
    sandbox.write("data/replays/ada/next.ron", run.replace("2026-12-31", "2027-01-01"));
    sandbox.ok(&["report", "data/replays", "--out", "runs.csv"]);
    assert_eq!(sandbox.read("runs.csv").lines().count(), 3);
}

#[test]
fn a_replay_shows_whether_a_wider_window_would_have_helped() {
    let sandbox = sandbox();
    let misses = |options: &[&str]| {
        let args = [&["replay", "data/replays/ada/run.ron"], options].concat();
        sandbox.json(&args)["misses"].as_u64().unwrap()
    };
    assert_eq!(misses(&["--set", "window=10"]), 0);
    assert!(misses(&["--set", "window=0.5"]) > misses(&[]) && misses(&[]) > 0);
    let slower = sandbox.ok(&["replay", "data/replays/ada/run.ron", "--json", "--set", "speed=50"]);
    assert!(slower.stderr.contains("move the steps"));
}

#[test]
fn a_profile_is_used_only_when_it_is_named() {
    let sandbox = sandbox();
    profiles_in(&sandbox).mark_used("Ada");
    let classic = project_file("levels/classic.ron");
    let judge = ["judge", &classic, "log.csv", "--data-dir", "data"];
    assert_eq!(sandbox.json(&judge)["misses"], 1);
    assert_eq!(sandbox.json(&[&judge[..], &["--profile", "ADA"]].concat())["misses"], 0);
    let misspelt = sandbox.run(&[&judge[..], &["--profile", "Adda"]].concat());
    assert!(misspelt.status == 2 && misspelt.stderr.contains("it has Ada"), "{}", misspelt.stderr);
}

#[test]
fn a_report_takes_a_profile_a_folder_or_files() {
    let sandbox = sandbox();
    sandbox.ok(&["report", "--profile", "ada", "--data-dir", "data", "log.csv", "--out", "a.html"]);
    sandbox.ok(&["report", "data/replays/ada", "log.csv", "--out", "b.html"]);
    let page = sandbox.read("a.html");
    assert_eq!(page, sandbox.read("b.html"));
    assert!(
        page.contains("<h2><bdi>Ada</bdi></h2>")
            && page.contains("log.csv")
            && !page.contains("http:")
    );
    for (options, lines) in [(&["--presses"][..], 4), (&[], 2)] {
        sandbox.ok(&[&["report", "log.csv", "--out", "report.csv"], options].concat());
        assert_eq!(sandbox.read("report.csv").lines().count(), lines);
    }
}

#[test]
fn a_report_gives_a_profiles_fittings_in_local_time_through_summer_and_winter() {
    let sandbox = sandbox();
    for (name, date) in [("a", "2027-01-05T02:30:00Z"), ("b", "2027-07-05T14:00:00Z")] {
        let record = format!(
            r#"(version: 1, profile: "Ada", date: "{date}", repeat_ms: Some(1300), timed_presses: 0)"#
        );
        sandbox.write(&format!("data/replays/ada/{name}.fitting"), record);
    }
    for source in [&["--profile", "Ada", "--data-dir", "data"][..], &["data/replays"]] {
        let mut command = sandbox.command(env!("CARGO_BIN_EXE_beatcrawl"));
        command.env("TZ", "EST5EDT,M3.2.0,M11.1.0").args(["report", "--out", "a.html"]);
        assert!(command.args(source).output().unwrap().status.success());
        let page = sandbox.read("a.html").replace('\u{a0}', " ");
        for fact in ["4 Jan 2027, 21:30", "5 Jul 2027, 10:00", "UTC-04:00", "1.30 s"] {
            assert!(page.contains(fact), "{fact}");
        }
    }
}

#[test]
fn a_report_on_a_folder_takes_each_record_under_it_once_and_nothing_else() {
    let sandbox = sandbox();
    sandbox.ok(&["report", "data/replays/ada/run.ron", "log.csv", "--out", "named.html"]);
    sandbox.write("level.ron", "(bpm: 120, rooms: {9: Exit})");
    sandbox.write("bot.csv", LOG.replace("device", "script"));
    sandbox.ok(&["report", ".", "--presses", "--out", "presses.csv"]);
    sandbox.ok(&["report", ".", "--out", "runs.csv"]);
    let ran = sandbox.ok(&["report", ".", "--out", "found.html"]);
    assert_eq!(sandbox.read("found.html"), sandbox.read("named.html"));
    assert!(ran.stderr.contains("presses.csv is left out"), "{}", ran.stderr);
}

#[test]
fn a_report_never_overwrites_a_log_and_names_a_bad_file() {
    let sandbox = sandbox();
    sandbox.write("replays.zip", "PK");
    let ran = sandbox.run(&["report", "replays.zip", "--out", "report.html"]);
    assert!(ran.status == 1 && ran.stderr.contains("unpack"), "{}", ran.stderr);
    sandbox.write("times.csv", "time_ms\n0\n");
    sandbox.write("cut.ron", &sandbox.read("data/replays/ada/run.ron")[..900]);
    for (input, out, status, cause) in [
        ("log.csv", "log.csv", 2, "is an input"),
        ("data/replays/ada", "log.csv", 2, "is a press log"),
        ("log.csv", "data/profiles/ada.ron", 2, ".html or .csv"),
        ("times.csv", "out.html", 1, "times.csv: there is no `error_ms` column"),
        ("cut.ron", "out.html", 1, "cut.ron: this is not a replay"),
    ] {
        let ran = sandbox.run(&["report", input, "--out", out]);
        assert!(ran.status == status && ran.stderr.contains(cause), "{}", ran.stderr);
    }
    assert!(sandbox.read("log.csv") == LOG && !sandbox.path("out.html").exists());
}

/// The test runs itself as the process to kill, which saves without end and says so each time.
#[test]
fn a_process_killed_while_saving_loses_nothing_and_leaves_no_lock() {
    const FOLDER: &str = "BEATCRAWL_TEST_SAVE_IN";
    let win = |level: usize| {
        let (level_id, settings) = (level.to_string(), Settings::default());
        Change::Attempt(Attempt { level_id, settings, score: 1, stars: [true; 3], medals: vec![] })
    };
    if let Some(folder) = std::env::var_os(FOLDER) {
        let profiles = Profiles::new(Arc::new(DiskStore::new(Some(folder.into()))));
        let mut ada = profiles.open("Ada").profile;
        for level in 0.. {
            profiles.apply(&mut ada, win(level)).unwrap();
            eprintln!("{level}");
        }
    }
    for wait_us in (0..3000).step_by(400) {
        let sandbox = sandbox();
        let mut command = sandbox.command(std::env::current_exe().unwrap().to_str().unwrap());
        command.args(["a_process_killed_while_saving", "--nocapture"]).env(FOLDER, "data");
        let mut saver = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut saves = BufReader::new(saver.stderr.take().unwrap()).lines().map_while(Result::ok);
        assert_eq!(saves.next().as_deref(), Some("0"));
        std::thread::sleep(std::time::Duration::from_micros(wait_us));
        saver.kill().unwrap();
        saver.wait().unwrap();

        let profiles = profiles_in(&sandbox);
        let mut opened = profiles.open("Ada");
        assert_eq!((opened.notice, profiles.names()), (None, vec!["Ada".into()]));
        let mut levels = saves.chain(["0".into(), "classic".into()]);
        assert!(levels.all(|level| opened.profile.stars(&level)[0]));
        let mono = Change::Settings(vec![(Setting::named("mono").unwrap(), 0.0)]);
        profiles.apply(&mut opened.profile, mono).unwrap();
    }
}
