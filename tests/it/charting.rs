//! Commands that are given a song.

use crate::support::{Sandbox, onsets};
use beatcrawl::level;

const RATE: u32 = 8_000;
const SECONDS: u32 = 24;

/// A thump at each of `times`, and a harder one on every fourth.
fn write_drums(sandbox: &Sandbox, name: &str, times: impl Iterator<Item = f64>) {
    let mut samples = vec![0; (SECONDS * RATE) as usize];
    for (beat, time) in times.enumerate() {
        let force = if beat % 4 == 0 { 24_000.0 } else { 9_000.0 };
        let thump = samples.iter_mut().skip((time * f64::from(RATE)) as usize).take(1200);
        for (index, sample) in thump.enumerate() {
            *sample = ((index as f64 * 0.2).sin() * (index as f64 / -250.0).exp() * force) as i16;
        }
    }
    sandbox.write_wav(name, RATE, samples);
}

fn steady() -> impl Iterator<Item = f64> {
    (0..48).map(|beat| 0.1 + 0.5 * f64::from(beat))
}

#[test]
fn a_song_stands_for_the_level_that_new_writes_for_the_same_player() {
    let sandbox = Sandbox::new();
    write_drums(&sandbox, "tune.wav", steady());
    let with = |command: &[&'static str]| {
        [command, &["--preset", "relaxed", "--difficulty", "Hard"]].concat()
    };
    sandbox.ok(&with(&["new", "a.ron", "--song", "tune.wav"]));
    let level = level::load(&sandbox.path("a.ron")).unwrap();
    assert!(level.name == "tune" && level.id().unwrap().contains("-hard-"));

    let simulated = |file| {
        let mut found = sandbox.json(&with(&["simulate", file, "--runs", "3"]));
        found["levels"][0]["path"].take();
        found
    };
    let found = simulated("tune.wav");
    assert_eq!(found, simulated("a.ron"));
    assert!((found["mean_seconds"].as_f64().unwrap() - f64::from(SECONDS)).abs() < 4.0, "{found}");

    sandbox.ok(&with(&["map", "tune.wav", "song.svg"]));
    sandbox.ok(&with(&["map", "a.ron", "level.svg"]));
    assert_eq!(sandbox.read("song.svg"), sandbox.read("level.svg"));

    let presses = sandbox.json(&with(&["check", "tune.wav"]))[0]["par_presses_ms"].take();
    let rows = presses.as_array().unwrap().iter().map(|time| format!("{time}\n"));
    sandbox.write("presses.csv", format!("time_ms\n{}", String::from_iter(rows)));
    let judged = |file| sandbox.json(&with(&["judge", file, "presses.csv"]));
    let result = judged("tune.wav");
    assert!(result["stars"] == 3 && result == judged("a.ron"), "{result}");

    sandbox.ok(&["new", "b.ron", "--song", "tune.wav", "--difficulty", "9"]);
    let quicker = level::load(&sandbox.path("b.ron")).unwrap();
    assert!(quicker.id() != level.id() && quicker.rooms != level.rooms);
}

#[test]
fn a_live_song_gets_a_beats_file_that_is_never_written_over() {
    let sandbox = Sandbox::new();
    let drifting = (0..46).map(f64::from).map(|beat| 0.1 + 0.5 * beat + 0.25 * (beat / 7.0).sin());
    write_drums(&sandbox, "live.wav", drifting);
    sandbox.ok(&["new", "mine/a.ron", "--song", "live.wav"]);
    assert!(level::load(&sandbox.path("mine/a.ron")).unwrap().tempo.list().is_some());
    sandbox.ok(&["check", "mine/a.ron"]);

    let corrected = sandbox.read("mine/live.wav.beats") + "23.9\n";
    sandbox.write("mine/live.wav.beats", &corrected);
    assert_eq!(sandbox.run(&["new", "mine/b.ron", "--song", "live.wav"]).status, 1);
    assert_eq!(sandbox.read("mine/live.wav.beats"), corrected);
    assert!(!sandbox.path("mine/b.ron").exists());
}

#[test]
fn a_song_that_cannot_be_played_is_refused_as_a_song_and_a_broken_level_as_a_level() {
    let sandbox = Sandbox::new();
    write_drums(&sandbox, "silent.wav", std::iter::empty());
    sandbox.write("broken.txt", "(bpm: 120, rooms: {4: Exot})");
    for (file, cause) in
        [("silent.wav", "silent.wav: the song is silent"), ("broken.txt", "`Exot`")]
    {
        let ran = sandbox.run(&["simulate", file]);
        assert!(ran.status == 1 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
    assert_eq!(sandbox.run(&["simulate", "silent.wav", "--difficulty", "11"]).status, 2);
}

#[test]
fn music_with_no_beat_gets_a_pulse_that_is_heard_and_told_of() {
    let sandbox = Sandbox::new();
    // Too faint to pass for an onset below.
    let drone = (0..SECONDS * RATE).map(|index| ((f64::from(index) * 0.2).sin() * 200.0) as i16);
    sandbox.write_wav("drone.wav", RATE, drone);
    let ran = sandbox.ok(&["new", "a.ron", "--song", "drone.wav"]);
    let level = level::load(&sandbox.path("a.ron")).unwrap();
    assert!(ran.stderr.contains("no clear beat") && level.description.contains("no clear beat"));

    sandbox.write("b.ron", sandbox.read("a.ron").replace(", click: true", ""));
    let heard = ["a.ron", "b.ron"].map(|level| {
        let silenced = ["--set", "cue_volume=0", "--set", "effects_volume=0"];
        sandbox.ok(&[&["render", level, "out.wav", "--beats", "8"][..], &silenced].concat());
        let sound = hound::WavReader::open(sandbox.path("out.wav")).unwrap().into_samples::<i16>();
        onsets(&Vec::from_iter(sound.map(|it| f32::from(it.unwrap()) / 32768.0)), 9600).len()
    });
    assert_eq!(heard, [8, 0]);
}
