//! Level files as people save them, and packs, through the binary.

use crate::support::{Sandbox, project_file};

/// The fewest steps through `clean.ron`, with a bounce off the sentry on the way.
const PRESSES: &str = "time_ms\n0\n500\n1000\n1500\n2500\n3000\n3500\n";

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/levels/{name}"))
}

fn with_presses() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("presses.csv", PRESSES);
    sandbox
}

#[test]
fn a_level_plays_the_same_however_and_wherever_it_was_saved() {
    let sandbox = with_presses();
    let clean = sandbox.json(&["judge", &fixture("clean.ron"), "presses.csv"]);
    assert_eq!(
        (&clean["finished"], &clean["steps"], &clean["damage"]),
        (&true.into(), &8.into(), &1.into())
    );
    for name in
        ["bom-crlf", "letter-case", "named-struct-and-comments", "rooms-out-of-order", "utf16"]
    {
        let copy = format!("レベル 1/{name}.ron");
        sandbox.write(&copy, std::fs::read(fixture(&format!("same/{name}.ron"))).unwrap());
        assert_eq!(sandbox.json(&["judge", &copy, "presses.csv"]), clean, "{name}");
    }
}

#[test]
fn a_bad_level_gets_its_line_its_cause_and_a_mend() {
    let sandbox = with_presses();
    for (name, line, cause, mend) in [
        ("curly-quotes", 8, "curly quote", "straight quotes"),
        ("decimal-comma", 3, "comma", "152.4"),
        ("empty", 1, "file is empty", "bpm: 120"),
        ("empty-pattern", 5, "pattern is empty", "Safe"),
        ("enemy-behind-start", 9, "room 2 is behind the start", "room 4"),
        ("far-room", 10, "4000000000", "100000"),
        ("missing-comma", 3, "comma is missing", "add `,`"),
        ("misspelt-field", 3, "bmp", "`bpm`"),
        ("never-safe", 5, "never safe", "`Safe`"),
        ("room-twice", 9, "room 2 is listed twice", "another number"),
        ("unknown-enemy", 9, "sentri", "`sentry`"),
        ("zero-bpm", 3, "bpm", "20 to 400"),
    ] {
        let ran = sandbox.run(&["judge", &fixture(&format!("refused/{name}.ron")), "presses.csv"]);
        assert_eq!((ran.status, &*ran.stdout), (1, ""), "{name}");
        let lines: Vec<_> = ran.stderr.lines().collect();
        let [first, place, _, shown, .., last] = lines[..] else { panic!("{}", ran.stderr) };
        assert!(first.starts_with("error: ") && first.contains(cause), "{}", ran.stderr);
        assert!(place.contains(&format!("{name}.ron:{line}:")), "{}", ran.stderr);
        assert!(shown.starts_with(&format!("{line} |")), "{}", ran.stderr);
        assert!(last.contains("help: ") && last.contains(mend), "{}", ran.stderr);
        assert_eq!(ran.stderr.matches("error: ").count(), 1, "{}", ran.stderr);
    }
}

#[test]
fn a_pack_plays_without_the_authors_folder() {
    let sandbox = with_presses();
    sandbox.write("mine/a.ron", r#"(bpm: 120, music: Song(file: "a.ogg"), rooms: {3: Exit})"#);
    sandbox.write(
        "mine/a.ogg",
        std::fs::read(project_file("tests/fixtures/songs/burst.ogg")).unwrap(),
    );
    let loose = sandbox.json(&["judge", "mine/a.ron", "presses.csv"]);
    sandbox.ok(&["pack", "mine/a.ron", "gift.zip"]);
    std::fs::remove_dir_all(sandbox.path("mine")).unwrap();
    assert_eq!(sandbox.json(&["judge", "gift.zip", "presses.csv"]), loose);
}

#[test]
fn pack_refuses_a_song_that_would_not_play() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ron", r#"(bpm: 120, music: Song(file: "a.ogg"), rooms: {3: Exit})"#);
    sandbox.write("a.ogg", "a private letter");
    let ran = sandbox.run(&["pack", "a.ron", "gift.zip"]);
    assert!(ran.status == 1 && ran.stderr.contains("a.ron:1:"), "{}", ran.stderr);
    assert!(!sandbox.path("gift.zip").exists());
}

#[test]
fn pack_never_writes_over_an_input_or_spoils_an_earlier_pack() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ron", "(bpm: 120, rooms: {3: Exit})");
    sandbox.write("broken.ron", "(bpm: 0)");
    sandbox.ok(&["pack", "a.ron", "a.zip"]);
    let files = || ["a.ron", "a.zip"].map(|name| std::fs::read(sandbox.path(name)).unwrap());
    let before = files();
    assert_eq!(sandbox.run(&["pack", "a.zip", "a.ron"]).status, 2);
    assert_eq!(sandbox.run(&["pack", "a.zip", "./a.zip"]).status, 2);
    assert_eq!(sandbox.run(&["pack", "broken.ron", "a.zip"]).status, 1);
    assert_eq!(files(), before);
}

#[test]
fn a_folder_is_packed_as_a_set_which_check_and_simulate_take_in_order() {
    let sandbox = Sandbox::new();
    for number in [10, 2] {
        sandbox
            .write(&format!("mine/{number}.ron"), format!("(bpm: 120, rooms: {{{number}: Exit}})"));
    }
    sandbox.ok(&["pack", "mine", "mine/gift.zip"]);
    std::fs::rename(sandbox.path("mine/gift.zip"), sandbox.path("gift.zip")).unwrap();
    for set in ["mine", "gift.zip"] {
        let checked = sandbox.json(&["check", set]);
        assert_eq!([&checked[0]["par"], &checked[1]["par"]], [2, 10]);
        let simulated = &sandbox.json(&["simulate", set, "--runs", "1"])["levels"];
        assert_eq!([&simulated[0]["name"], &simulated[1]["name"]], ["2", "10"]);
        assert!(sandbox.run(&["play", set, "--bot"]).stderr.contains("take one level"));
    }
    sandbox.write("mine/3.ron", "(bpm: 0)");
    let ran = sandbox.run(&["pack", "mine", "other.zip"]);
    assert!(ran.status == 1 && ran.stderr.contains("3.ron") && !sandbox.path("other.zip").exists());
}

#[test]
fn a_command_for_one_level_given_a_folder_names_the_level_in_it() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/a.ron", "(bpm: 120, rooms: {3: Exit})");
    let ran = sandbox.run(&["map", "mine", "map.svg"]);
    assert_eq!(ran.status, 1);
    assert!(ran.stderr.contains("is a folder") && ran.stderr.contains("`a.ron`"), "{}", ran.stderr);
}
