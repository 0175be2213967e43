//! `simulate`, and what simulated players make of the shipped levels.

use crate::support::{Sandbox, project_file};
use beatcrawl::level::campaign;
use beatcrawl::profile::Settings;
use beatcrawl::study::fitting::propose;
use beatcrawl::study::simulation::{Results, SimulatedPlayer};
use serde_json::Value;

fn simulate_classic(options: &str) -> Value {
    let classic = project_file("levels/classic.ron");
    let args = ["simulate", &classic].into_iter().chain(options.split_whitespace());
    Sandbox::new().json(&args.collect::<Vec<_>>())
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn each_fitted_switch_user_finishes_every_built_in_level() {
    for name in ["prompt", "late", "unsteady", "erratic", "reactor"] {
        let player: SimulatedPlayer = name.parse().unwrap();
        let settings = propose(&player.fit(1), &Settings::default());
        for campaign::BuiltIn { id, level } in campaign::in_order().chain([campaign::classic()]) {
            let runs = (0..10).map(|run| player.play(level, &settings, 1, run));
            let totals = runs.collect::<Results>().totals;
            assert_eq!(totals.finish_rate(), 1.0, "{name} in {id}");
            assert!(totals.on_target() >= 0.85, "{name} in {id}: {}", totals.on_target());
        }
    }
}

#[test]
fn check_map_and_judge_know_of_gates() {
    let sandbox = Sandbox::new();
    let rooms = r#"3: Enemy("purple"), 9: Gate(bar: 5), 10: Exit"#;
    sandbox.write("gated.ron", format!("(bpm: 120, rooms: {{{rooms}}})"));
    let check = |pace| sandbox.json(&["check", "gated.ron", "--set", pace])[0].clone();
    let (quick, slow) = (check("min_step_ms=0"), check("min_step_ms=1000"));
    assert_eq!((number(&quick["par"]), number(&quick["par_seconds"])), (12.0, 8.0));
    assert_eq!(quick.get("late_gates"), None);
    assert_eq!(slow["late_gates"], serde_json::json!([{"room": 9, "steps": 3}]));
    assert!(slow["warnings"][0].as_str().unwrap().contains("cannot reach the gate in room 9"));

    sandbox.ok(&["map", "gated.ron", "gated.svg"]);
    assert!(sandbox.read("gated.svg").contains("gate, opens in bar 5"));

    sandbox.write("idle.csv", "time_ms\n0\n8500\n");
    let idle = sandbox.json(&["judge", "gated.ron", "idle.csv"]);
    assert_eq!((&idle["finished"], number(&idle["stars"])), (&Value::Bool(true), 1.0));
}

#[test]
fn check_gives_a_songs_length_and_warns_of_a_grid_that_is_off_its_beats() {
    let sandbox = Sandbox::new();
    sandbox.write("clicks.ron", "(bpm: 120, music: Click, rooms: {99: Exit})");
    assert!(sandbox.json(&["check", "clicks.ron"])[0]["song_seconds"].is_null());
    sandbox.ok(&["render", "clicks.ron", "song.wav", "--beats", "40"]);
    let wav = hound::WavReader::open(sandbox.path("song.wav")).unwrap();
    let seconds = f64::from(wav.duration()) / f64::from(wav.spec().sample_rate);
    for (bpm, fits) in [(120, true), (60, true), (123, false)] {
        let music = r#"Song(file: "song.wav")"#;
        sandbox.write("mine.ron", format!("(bpm: {bpm}, music: {music}, rooms: {{8: Exit}})"));
        let found = &sandbox.json(&["check", "mine.ron"])[0];
        assert!((number(&found["song_seconds"]) - seconds).abs() < 0.01, "{found}");
        assert_eq!(!found["warnings"].to_string().contains("--beats song.beats"), fits, "{found}");
    }
    let made = &sandbox.json(&["check", "song.wav", "--preset", "relaxed"])[0];
    assert!((number(&made["par_seconds"]) - seconds).abs() < 4.0, "{made}");
}

#[test]
fn traits_that_are_left_out_are_flawless() {
    let result = simulate_classic("--bias-ms -20 --runs 3");
    let figures = ["finish_rate", "on_target", "mean_damage"].map(|name| number(&result[name]));
    assert_eq!(figures, [1.0, 1.0, 0.0]);
    assert_eq!(result["settings"]["window"], 1.5);
}

#[test]
fn fitting_turns_a_hopeless_level_into_a_fair_one() {
    let late = "--bias-ms 183 --spread-ms 113 --gap-ms 1500 --runs 20";
    assert!(number(&simulate_classic(late)["on_target"]) < 0.4);
    let fitted = simulate_classic(&format!("{late} --fit"));
    assert!(number(&fitted["on_target"]) > 0.85);
    assert!(number(&fitted["settings"]["min_step_ms"]) > 1500.0);
    assert!((number(&fitted["settings"]["offset_ms"]) - 183.0).abs() < 70.0);
}

#[test]
fn the_seed_alone_decides_the_result() {
    let damage = |seed| simulate_classic(&format!("--seed {seed}"))["levels"].clone();
    assert_eq!(damage(5), damage(5));
    assert_ne!(damage(5), damage(6));
}

#[test]
fn the_boss_is_named_as_the_hardest_room_of_the_classic_level() {
    let ran = Sandbox::new().ok(&["simulate", &project_file("levels/classic.ron")]);
    let hardest = ran.stdout.lines().skip_while(|line| !line.ends_with("Holds")).nth(1).unwrap();
    assert!(hardest.trim_start().starts_with("40") && hardest.ends_with("boss"), "{}", ran.stdout);
    assert_eq!(ran.stderr, "");
}

#[test]
fn a_folder_gives_a_line_for_each_level_in_it() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/a.ron", r#"(name: "A", bpm: 100, rooms: {5: Exit})"#);
    sandbox.write("mine/more/b.ron", r#"(name: "B", bpm: 100, rooms: {5: Enemy("boss")})"#);
    sandbox.write("mine/notes.txt", "not a level");
    let result = sandbox.json(&["simulate", "mine"]);
    let levels = result["levels"].as_array().unwrap();
    assert_eq!(levels.iter().map(|level| &level["name"]).collect::<Vec<_>>(), ["A", "B"]);
    assert_eq!(2.0 * number(&result["mean_damage"]), number(&levels[1]["mean_damage"]));
    assert!(sandbox.ok(&["simulate", "mine"]).stdout.contains("b.ron, 5 (boss)"));
}

#[test]
fn bad_options_and_bad_files_are_told_apart() {
    let sandbox = Sandbox::new();
    sandbox.write("broken.ron", "(name:");
    sandbox.write("empty/notes.txt", "");
    for (args, status, said) in [
        ("broken.ron --spread-ms -1", 2, "0 to 5000"),
        ("broken.ron --bias-ms NaN", 2, "-5000 to 5000"),
        ("broken.ron --tremor 40", 2, "0 to 1"),
        ("broken.ron --runs 0", 2, "--runs"),
        ("broken.ron --player nobody", 2, "reactor"),
        ("broken.ron", 1, "broken.ron"),
        ("missing.ron", 1, "missing.ron"),
        ("empty", 1, "empty"),
    ] {
        let ran = sandbox.run(&["simulate"].into_iter().chain(args.split(' ')).collect::<Vec<_>>());
        assert_eq!((ran.status, &*ran.stdout), (status, ""), "{args}");
        assert!(ran.stderr.contains(said), "{args}: {}", ran.stderr);
    }
}
