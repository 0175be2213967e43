//! `check`, `map` and `new`, as an author uses them.

mod beats;
mod outputs;
mod songs;

use crate::support::{Sandbox, project_file};
use serde_json::{Value, json};
use std::io::Cursor;

const SOUND: &str =
    r##"(bpm: 120, rooms: {2: Gem(pattern: "#.#", points: 3), 4: Enemy("purple")})"##;
const IMPOSSIBLE: &str = r#"(
    bpm: 120,
    rooms: {
        3: Trap(pattern: ".###"),
        4: Enemy("ghost"),
    },
)"#;

/// A WAV file with a thump on each beat.
fn drum_track(bpm: f64, seconds: u32) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 16_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for frame in 0..seconds * spec.sample_rate {
        let since_beat = (f64::from(frame) / f64::from(spec.sample_rate)) % (60.0 / bpm);
        let thump = (since_beat * 900.0).sin() * (-since_beat * 40.0).exp();
        writer.write_sample((thump * 20_000.0) as i16).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

#[test]
fn check_goes_through_a_folder_and_one_bad_level_hides_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/a.ron", "(bpm: 120, rooms: {");
    sandbox.write("mine/deep/b.RON", SOUND);
    sandbox.write("mine/deep/._b.ron", [0, 5, 22, 7]);
    sandbox.write("mine/notes.txt", "not a level");
    let ran = sandbox.run(&["check", "mine", "--json"]);
    let list: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    let facts: Vec<_> =
        list.iter().map(|it| json!([it["ok"], it["par"], it["best_score"]])).collect();
    assert_eq!(facts, [json!([false, null, null]), json!([true, 5, 14])]);
    assert_eq!(ran.status, 1);
    assert!(ran.stderr.contains("a.ron:1"), "{}", ran.stderr);
}

#[test]
fn check_does_not_pass_a_folder_with_no_level_in_it() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/a.txt", SOUND);
    let ran = sandbox.run(&["check", "mine"]);
    assert!(ran.status == 1 && ran.stderr.contains("holds no level"), "{}", ran.stderr);
}

#[test]
fn check_shows_the_line_of_the_room_that_cannot_be_passed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ron", IMPOSSIBLE);
    let ran = sandbox.run(&["check", "a.ron"]);
    assert_eq!(ran.status, 1);
    assert!(ran.stderr.contains("past room 4") && ran.stderr.contains("a.ron:5"), "{}", ran.stderr);
}

#[test]
fn check_answers_for_a_player_with_a_cool_down() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ron", r#"(bpm: 120, rooms: {2: Enemy("bell")})"#);
    let slow = ["check", "a.ron", "--set", "cooldown_ms=1000"];
    let ran = sandbox.run(&slow);
    assert!(ran.status == 1 && ran.stderr.contains("cool-down"), "{}", ran.stderr);
    sandbox.ok(&[&slow[..], &["--preset", "unhurried"]].concat());
}

#[test]
fn check_warns_where_pressing_on_every_step_does_well_or_loops() {
    let sandbox = Sandbox::new();
    let classic = sandbox.ok(&["check", &project_file("levels/classic.ron")]);
    assert!(classic.stderr.contains("without looking"), "{}", classic.stderr);
    let looping =
        r##"(bpm: 120, enemies: {"a": (pattern: "#.", stun: 1)}, rooms: {3: Enemy("a")})"##;
    sandbox.write("a.ron", looping);
    assert!(sandbox.ok(&["check", "a.ron"]).stderr.contains("loops for ever at room 3"));
}

#[test]
fn check_refuses_a_song_that_cannot_be_played() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ron", r#"(bpm: 120, music: Song(file: "a.ogg"), rooms: {3: Exit})"#);
    sandbox.write("a.ogg", "<html>not found</html>");
    let ran = sandbox.run(&["check", "a.ron"]);
    assert!(ran.status == 1 && ran.stderr.contains("not a kind of song"), "{}", ran.stderr);
}

#[test]
fn a_map_keeps_the_authors_words_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.ron",
        r#"(name: "</title><script>", author: "A & B", description: "<b>", bpm: 120,
            enemies: {"<i>": (pattern: ".#")}, rooms: {1: Sign("<a href='x'>"), 3: Enemy("<i>")})"#,
    );
    sandbox.ok(&["map", "a.ron", "a.svg"]);
    let picture = sandbox.read("a.svg");
    assert!(["<script", "<b>", "<i>", "<a ", "A & B"].iter().all(|raw| !picture.contains(raw)));
    assert!(picture.contains("&lt;script&gt;") && picture.contains("&lt;i&gt;"));
    // One in the key, and one for each of the three presses.
    assert_eq!(picture.matches(r#"class="press""#).count(), 4);
}

#[test]
fn an_impossible_level_is_mapped_without_a_route_and_never_over_its_own_file() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ron", IMPOSSIBLE);
    sandbox.ok(&["map", "a.ron", "a.svg"]);
    assert!(sandbox.read("a.svg").contains("No route: no timing gets past room 4"));
    assert_eq!(sandbox.run(&["map", "a.svg", "a.ron"]).status, 2);
    assert_eq!(sandbox.read("a.ron"), IMPOSSIBLE);
}

#[test]
fn the_starter_passes_check_with_no_warning_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "new/a.ron"]);
    assert_eq!(sandbox.ok(&["check", "new/a.ron"]).stderr, "");
    sandbox.write("b.ron", "my work");
    assert_eq!(sandbox.run(&["new", "b.ron", "--seed", "1"]).status, 1);
    assert_eq!(sandbox.read("b.ron"), "my work");
}

#[test]
fn a_seed_makes_the_same_level_again_and_another_seed_another() {
    let sandbox = Sandbox::new();
    let make = |path, seed| {
        sandbox.ok(&["new", path, "--seed", seed, "--rooms", "150", "--difficulty", "7"]);
        sandbox.ok(&["check", path]);
        sandbox.read(path).split_once("rooms: [").unwrap().1.to_owned()
    };
    assert_eq!(make("a.ron", "4"), make("b.ron", "4"));
    assert_ne!(make("c.ron", "4"), make("d.ron", "5"));
    assert_eq!(sandbox.run(&["new", "e.ron", "--difficulty", "11"]).status, 2);
}

#[test]
fn a_level_made_for_a_song_has_its_tempo_and_length_and_a_copy_beside_it() {
    let sandbox = Sandbox::new();
    let (song, track) = ("music/my \u{66f2} & more.wav", drum_track(125.0, 30));
    sandbox.write(song, &track);
    sandbox.ok(&["new", "mine/a.ron", "--song", song]);
    assert_eq!(std::fs::read(sandbox.path("mine/my \u{66f2} & more.wav")).unwrap(), track);
    let level = beatcrawl::level::load(&sandbox.path("mine/a.ron")).unwrap();
    assert!((level.tempo.fastest_bpm() - 125.0).abs() < 0.1);
    let seconds = sandbox.json(&["check", "mine/a.ron"])[0]["par_seconds"].as_f64().unwrap();
    assert!((24.0..=30.0).contains(&seconds), "{seconds}");

    // The copy serves a second level, but another song of the same name never replaces it.
    sandbox.ok(&["new", "mine/b.ron", "--song", song, "--rooms", "20"]);
    sandbox.write(song, drum_track(100.0, 8));
    assert_eq!(sandbox.run(&["new", "mine/c.ron", "--song", song]).status, 1);
    assert_eq!(std::fs::read(sandbox.path("mine/my \u{66f2} & more.wav")).unwrap(), track);
    assert!(!sandbox.path("mine/c.ron").exists());
}

#[test]
fn each_starter_has_its_own_id_and_name_and_a_generated_level_those_of_its_options() {
    let sandbox = Sandbox::new();
    let make = |path, options: &[&str]| {
        sandbox.ok(&[&["new", path], options].concat());
        let level = beatcrawl::level::load(&sandbox.path(path)).unwrap();
        (level.id().unwrap().to_owned(), level.name)
    };
    let (first, second) = (make("Ada's.ron", &[]), make("b.ron", &[]));
    assert_ne!(first.0, second.0);
    assert_eq!([first.1, second.1], ["Ada's", "b"]);
    let seeded = make("c.ron", &["--seed", "4"]).0;
    assert_eq!(make("d.ron", &["--seed", "4"]).0, seeded);
    assert_ne!(make("e.ron", &["--seed", "4", "--rooms", "81"]).0, seeded);
}

#[test]
fn par_seconds_count_the_time_in_vaults() {
    let sandbox = Sandbox::new();
    let text = r#"(bpm: 120, rooms: {2: Vault(wall: ["1111", "1111"]), 5: Exit})"#;
    sandbox.write("a.ron", text);
    let seconds = sandbox.json(&["check", "a.ron"])[0]["par_seconds"].as_f64().unwrap();
    let (level, settings) = (beatcrawl::level::parse(text).unwrap().into(), Default::default());
    let par = beatcrawl::solving::solver::solve(&level, &settings).unwrap().par;
    let last_press = par.through_vaults(&level, &settings).last().unwrap().seconds();
    assert!(seconds == last_press && seconds > 6.0, "{seconds}, not {last_press}");
}

#[cfg(unix)]
#[test]
fn a_list_without_end_or_past_the_limit_is_refused_in_little_time_and_memory() {
    let doubling = (1..20).map(|n| format!(r#""{n}": Repeat(4, Phrase("{}")),"#, n - 1));
    let cases = [
        (r#""a": [Gem, Phrase("a")]"#.to_owned(), r#"Phrase("a")"#, "uses itself"),
        (r#""a": [Phrase("b")], "b": Repeat(9, Phrase("a"))"#.into(), "Gem", "uses itself"),
        (String::new(), "Repeat(100000, [Repeat(100000, [Repeat(100000, [Gem])])])", "100000"),
        (String::new(), "Repeat(400, [Repeat(400, [Gem])])", "160000 rooms"),
        (String::from_iter(doubling) + r#""0": [Gem]"#, r#"Phrase("19")"#, "262144 rooms"),
    ];
    let sandbox = Sandbox::new();
    for (phrases, rooms, cause) in cases {
        let text = format!("(bpm: 120, phrases: {{{phrases}}}, rooms: [{rooms}, Exit])");
        sandbox.write("a.ron", text);
        let capped = r#"ulimit -d 100000; ulimit -t 5; exec "$0" check a.ron"#;
        let ran =
            sandbox.command("sh").args(["-c", capped, crate::support::BINARY]).output().unwrap();
        let message = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.code() == Some(1) && message.contains(cause), "{rooms}: {message}");
    }
}

#[test]
fn the_manual_has_every_command_and_option() {
    let (sandbox, manual) = (Sandbox::new(), include_str!("../../docs/authors/tools.md"));
    let help = sandbox.ok(&["--help"]).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    let commands = Vec::from_iter(commands.take_while(|command| *command != "help"));
    assert!(commands.len() > 10, "{help}");
    for command in commands {
        assert!(manual.contains(&format!("[`{command} ")), "{command}");
        let help = sandbox.ok(&[command, "-h"]).stdout;
        let options = help.lines().filter_map(|line| line.split_whitespace().next());
        for option in options.filter(|word| word.starts_with("--")) {
            assert!(
                manual.contains(&format!("`{}", option.trim_end_matches(','))),
                "{command} {option}"
            );
        }
    }
}
