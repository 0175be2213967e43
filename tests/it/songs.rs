//! `beatcrawl tempo`.

use crate::support::Sandbox;

const RATE: u32 = 22_050;

/// Writes twelve seconds in which a short beep starts at each of `times`.
fn write_beeps(sandbox: &Sandbox, name: &str, times: impl Iterator<Item = f64>) {
    let mut samples = vec![0; 12 * RATE as usize];
    for time in times {
        let beep = samples.iter_mut().skip((time * f64::from(RATE)) as usize).take(400);
        for (index, sample) in beep.enumerate() {
            *sample = ((index as f64 * 0.3).sin() * 40.0 * (400 - index) as f64) as i16;
        }
    }
    sandbox.write_wav(name, RATE, samples);
}

fn steady() -> impl Iterator<Item = f64> {
    (0..30).map(|beat| 0.25 + f64::from(beat) * 60.0 / 132.0)
}

#[test]
fn tempo_finds_the_grid_whatever_the_file_is_called() {
    let sandbox = Sandbox::new();
    write_beeps(&sandbox, "really-a-wav.mp3", steady());
    let found = sandbox.json(&["tempo", "really-a-wav.mp3"]);
    assert!((found["bpm"].as_f64().unwrap() - 132.0).abs() < 0.02, "{found}");
    assert!((found["first_beat_ms"].as_f64().unwrap() - 250.0).abs() < 2.0, "{found}");
    assert!(found["sure"] == true && found["kind"] == "steady", "{found}");
}

#[test]
fn what_tempo_prints_can_be_pasted_into_a_level() {
    let sandbox = Sandbox::new();
    write_beeps(&sandbox, "Zoë's song.wav", steady());
    let ran = sandbox.ok(&["tempo", sandbox.path("Zoë's song.wav").to_str().unwrap()]);
    assert_eq!(ran.stderr, "");
    sandbox.write("level.ron", format!("(name: \"Mine\", {} rooms: {{ 8: Exit }})", ran.stdout));
    sandbox.ok(&["check", "level.ron"]);
}

#[test]
fn a_first_beat_after_the_songs_end_is_refused() {
    let sandbox = Sandbox::new();
    write_beeps(&sandbox, "a.wav", steady());
    let music = r#"Song(file: "a.wav", first_beat_ms: 12500)"#;
    sandbox.write("a.ron", format!("(bpm: 132, music: {music}, rooms: {{8: Exit}})"));
    for command in ["check a.ron", "pack a.ron a.zip", "render a.ron out.wav --beats 4"] {
        let ran = sandbox.run(&Vec::from_iter(command.split(' ')));
        assert!(ran.status == 1 && ran.stderr.contains("ends at 12000 ms"), "{}", ran.stderr);
    }
}

fn numbers(list: &serde_json::Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

fn slowing() -> impl Iterator<Item = f64> {
    (0..24).map(f64::from).map(|beat| 0.2 + 0.45 * beat + 0.002 * beat * beat)
}

#[test]
fn a_song_that_slows_has_no_sure_grid_but_every_beat_is_given_and_written() {
    let sandbox = Sandbox::new();
    write_beeps(&sandbox, "slowing.wav", slowing());
    let warning = sandbox.ok(&["tempo", "slowing.wav"]).stderr;
    assert!(warning.contains("unsure") && warning.contains("--beats"), "{warning}");

    let found = sandbox.json(&["tempo", "slowing.wav", "--beats", "slowing.beats"]);
    assert!(found["sure"] == false && found["kind"] == "live", "{found}");
    let (beats, downbeats) = (numbers(&found["beats_ms"]), numbers(&found["downbeats_ms"]));
    let close = beats.iter().zip(slowing()).all(|(ms, played)| (ms - played * 1000.0).abs() < 10.0);
    assert!(close && beats.len() == 24, "{found}");
    assert_eq!(found["sections"][0]["start_ms"], downbeats[0]);
    let bar = found["beats_per_bar"].as_u64().unwrap() as usize;

    let written = sandbox.read("slowing.beats");
    assert_eq!(written.lines().count(), beats.len());
    for (line, ms) in written.lines().zip(&beats) {
        let (seconds, place) = line.split_once('\t').unwrap();
        assert!((seconds.parse::<f64>().unwrap() * 1000.0 - ms).abs() < 0.01, "{line}");
        assert!((1..=bar).contains(&place.parse().unwrap()), "{line}");
        assert_eq!(place == "1", downbeats.contains(ms), "{line}");
    }
}

#[test]
fn beats_are_not_written_over_the_song_or_over_beats_corrected_by_ear() {
    let sandbox = Sandbox::new();
    write_beeps(&sandbox, "a.wav", steady());
    let corrected = "0.26\t1\n0.71\t2\n";
    sandbox.write("a.beats", corrected);
    sandbox.ok(&["new", "a.ron"]);
    for file in ["a.wav", "a.beats", "a.ron"] {
        assert_ne!(sandbox.run(&["tempo", "a.wav", "--beats", file]).status, 0, "{file}");
    }
    assert_eq!(sandbox.read("a.beats"), corrected);
    sandbox.ok(&["tempo", "a.wav"]);
}

#[test]
fn an_archive_is_not_taken_for_the_song_inside_it() {
    let (sandbox, song) = (Sandbox::new(), include_bytes!("../fixtures/songs/late-burst.mp3"));
    sandbox.write("p.7z", [&b"7z\xbc\xaf\x27\x1c"[..], song, song].concat());
    let ran = sandbox.run(&["check", "p.7z"]);
    assert!(ran.status == 1 && ran.stderr.contains("7z archive"), "{}", ran.stderr);
}

#[test]
fn tempo_says_when_the_beat_is_ours() {
    let sandbox = Sandbox::new();
    let times =
        [0.3, 0.52, 1.31, 1.5, 2.47, 3.02, 3.19, 4.4, 5.13, 5.41, 6.78, 7.2, 8.09, 9.6, 9.93];
    write_beeps(&sandbox, "free.wav", times.into_iter());
    assert!(sandbox.ok(&["tempo", "free.wav"]).stderr.contains("no clear beat"));
    let found = sandbox.json(&["tempo", "free.wav"]);
    assert!(found["kind"] == "imposed" && numbers(&found["beats_ms"]).len() == 17, "{found}");
}

#[test]
fn a_file_with_no_tempo_is_refused_with_its_name_and_the_cause() {
    let sandbox = Sandbox::new();
    write_beeps(&sandbox, "quiet.wav", std::iter::empty());
    sandbox.write("words.ogg", "not a song");
    for (file, cause) in [("quiet.wav", "silent"), ("words.ogg", "Ogg Vorbis, MP3, WAV or FLAC")] {
        let ran = sandbox.run(&["tempo", file, "--json"]);
        assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
        assert!(ran.stderr.contains(file) && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}
