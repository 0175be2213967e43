//! `judge`, against what the original game reported for the same presses.

use crate::support::{Sandbox, project_file};
use beatcrawl::beat::Sample;
use beatcrawl::game::shell::Log;
use beatcrawl::level::{self, Room};
use beatcrawl::profile::Settings;
use beatcrawl::recording::replay::Replay;
use beatcrawl::recording::summary::Summary;
use beatcrawl::recording::take::{Take, from_room};
use beatcrawl::switch::Edge;
use serde_json::Value;
use std::sync::Arc;

const VAULT: &str = r#"(bpm: 120, rooms: {3: Enemy("yellow"), 6: Vault(wall: ["1221", "1111"]),
    9: Enemy("purple"), 11: Trap(pattern: "..#."), 14: Exit})"#;

/// A sandbox with `level.ron`, and a run of it that starts in `room`.
fn begin(room: u32, settings: &Settings) -> (Sandbox, Take) {
    let sandbox = Sandbox::new();
    sandbox.write("level.ron", VAULT);
    let level = from_room(&level::parse(VAULT).unwrap(), Room(room));
    (sandbox, Take::new(Arc::new(level), settings))
}

/// Presses 50 ms late on each step, or for each ball, until `done` or the end.
fn play_until(take: &mut Take, done: impl Fn(&Take) -> bool) {
    while !done(take) && take.run().tally().ending.is_none() {
        let (run, offset) = (take.run(), take.offset());
        let soonest = run.grid().step_from(run.now()).max(run.first_step());
        let wanted = run.rally().and_then(|rally| rally.next_press()).unwrap_or(soonest);
        let at = run.grid().sample_of(wanted.max(soonest)) + offset + Sample::from_ms(50.0);
        take.edge(Edge::closing(at));
        take.edge(Edge::opening(at + 2400));
        take.advance(at + 4800);
    }
    take.pause();
}

/// Finishes the run, and leaves its log and its replay in `log.csv` and `run.ron`.
fn finish(sandbox: &Sandbox, mut take: Take) -> Value {
    play_until(&mut take, |_| false);
    Log::create(sandbox.path("log.csv")).follow(&take, "device", Sample(0));
    sandbox.write("run.ron", Replay::of(&take, "vault", None, "Ada", "").to_bytes());
    let mut summary = Summary::of(take.run());
    summary.presses.retain(|row| row.verdict != "ignored");
    serde_json::to_value(summary).unwrap()
}

#[test]
fn the_games_log_scores_as_it_was_played_wherever_it_began_and_whatever_its_pauses_held() {
    let first = Settings { window: 2.0, offset_ms: 120, ..Settings::default() };
    let slower = Settings { min_step_ms: 900, speed: 75, auto_walk: true, ..Settings::default() };
    let untimed = Settings { untimed: true, ..Settings::default() };
    let has_served: fn(&Take) -> bool =
        |it| it.run().rally().is_some_and(|it| !it.flights.is_empty());
    let has_hit: fn(&Take) -> bool = |take| take.run().tally().hits > 1;
    for (room, pause, skips, next) in [
        (7, (|_| true) as fn(&Take) -> bool, false, &first),
        (0, has_hit, false, &slower),
        (0, has_hit, false, &untimed),
        (0, has_served, true, &first),
        (4, has_served, false, &slower),
    ] {
        let (sandbox, mut take) = begin(room, &first);
        play_until(&mut take, pause);
        take.resume(&first);
        take.advance(take.run().now() + 60_000);
        take.pause();
        if skips {
            take.skip_vault();
        }
        take.resume(next);
        let played = finish(&sandbox, take);
        assert_eq!(sandbox.json(&["judge", "level.ron", "log.csv"]), played, "{room} {next:?}");

        let log = sandbox.read("log.csv");
        let (header, rows) = log.split_once('\n').unwrap();
        let upside_down = Vec::from_iter(rows.lines().rev()).join("\n");
        sandbox.write("log.csv", format!("{header}\n{upside_down}"));
        let ran = sandbox.ok(&["judge", "level.ron", "log.csv", "--json", "--set", "window=2"]);
        assert_eq!((serde_json::from_str(&ran.stdout).unwrap(), &*ran.stderr), (played, ""));
    }
}

#[test]
fn settings_that_send_a_vault_another_way_are_refused_and_compared_before_it() {
    let (sandbox, take) = begin(0, &Settings::default());
    let played = finish(&sandbox, take);
    for command in [&["replay", "run.ron"][..], &["judge", "level.ron", "log.csv"]] {
        let with = |options: &[&'static str]| [command, options].concat();
        assert_eq!(sandbox.json(&with(&["--set", "mono=true"]))["score"], played["score"]);
        let ran = sandbox.run(&with(&["--json", "--set", "window=1"]));
        assert!(ran.status == 1 && ran.stderr.contains("--before-vault"), "{}", ran.stderr);
        for (window, hits, misses) in [("window=4", 6, 0), ("window=0.5", 0, 6)] {
            let result = sandbox.json(&with(&["--before-vault", "--set", window]));
            assert!(result["hits"] == hits && result["misses"] == misses, "{result}");
        }
    }
}

#[test]
fn a_workbook_given_as_a_log_is_named_with_the_mend() {
    let (sandbox, _) = begin(0, &Settings::default());
    let mut xlsx = zip::ZipWriter::new(std::fs::File::create(sandbox.path("log.xlsx")).unwrap());
    xlsx.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default()).unwrap();
    xlsx.finish().unwrap();
    sandbox.write("log.xls", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\ntime_ms\n0");
    for file in ["log.xlsx", "log.xls"] {
        for args in [&["judge", "level.ron", file][..], &["report", file, "--out", "a.html"]] {
            let ran = sandbox.run(args);
            let is_told = ran.stderr.contains("workbook") && ran.stderr.contains("as CSV");
            assert!(ran.status == 1 && is_told, "{}", ran.stderr);
        }
    }
}

#[test]
fn the_classic_level_scores_as_the_original_did() {
    let runs: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/classic/runs.json")).unwrap();
    assert_eq!(runs.len(), 19);
    let sandbox = Sandbox::new();
    for run in runs {
        let times = run["time_ms"].as_array().unwrap().iter().map(|time| format!("{time}\n"));
        sandbox.write("presses.csv", format!("time_ms\n{}", String::from_iter(times)));
        let level = project_file("levels/classic.ron");
        let result = sandbox.json(&["judge", &level, "presses.csv", "--preset", "classic"]);
        for count in ["steps", "hits", "misses", "damage"] {
            assert_eq!(result[count], run[count], "{count} of {}", run["name"]);
        }
        assert_eq!(
            result["score"],
            run["original_score"].as_i64().unwrap().max(0),
            "{}",
            run["name"]
        );
        assert_eq!(result["finished"], true);
    }
}

#[test]
fn the_edge_of_the_window_survives_being_written_and_read() {
    let sandbox = Sandbox::new();
    sandbox.write("level.ron", r#"(name: "Edges", bpm: 120, rooms: {9: Exit})"#);
    sandbox.write("presses.csv", "time_ms\n419.979\n420\n1080\n1580.021\n");
    let result = sandbox.json(&["judge", "level.ron", "presses.csv", "--preset", "classic"]);
    let presses = result["presses"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(presses.iter().map(|row| &row["verdict"])),
        ["early", "hop", "hop", "late"]
    );
    assert_eq!(
        Vec::from_iter(presses.iter().map(|row| &row["time_ms"])),
        [419.979, 420.0, 1080.0, 1580.021]
    );
}

#[test]
fn a_log_that_was_played_in_another_way_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("level.ron", "(bpm: 120, rooms: {9: Exit})");
    let warning = |room: u32, preset| {
        let rows = format!("0,0,hop,{room}\n10,10,ignored,\n600,100,hop,{}\n", room + 1);
        sandbox.write("log.csv", format!("time_ms,error_ms,verdict,room\n{rows}"));
        sandbox.ok(&["judge", "level.ron", "log.csv", "--preset", preset]).stderr
    };
    assert_eq!(warning(0, "standard"), "");
    assert!(warning(0, "classic").contains("from 600 ms on"));
    assert!(warning(5, "standard").contains("in 2 of its rows"));
}

#[test]
fn a_bad_file_exits_with_1_and_bad_usage_with_2() {
    let sandbox = Sandbox::new();
    sandbox.write("presses.csv", "time_ms\n0\n");
    let level = project_file("levels/classic.ron");
    for (args, status, cause) in [
        (&["judge", "missing.ron", "presses.csv"][..], 1, "missing.ron"),
        (&["judge", &level, "missing.csv"], 1, "missing.csv"),
        (&["judge", &level, "presses.csv", "--set", "window=99"], 2, "0.5 to 10"),
        (&["judge", &level, "presses.csv", "--preset", "easy"], 2, "relaxed"),
        (&["render", &level, "presses.csv", "--beats", "4"], 2, ".wav"),
    ] {
        let ran = sandbox.run(args);
        assert_eq!((ran.status, ran.stdout.as_str()), (status, ""), "{args:?}");
        assert!(ran.stderr.contains(cause), "{}", ran.stderr);
    }
}
