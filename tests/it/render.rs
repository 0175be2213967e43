//! `render`: the sound that players hear, sample by sample.

use crate::support::{Sandbox, onsets};

/// The left channel.
fn render(sandbox: &Sandbox, level: &str, options: &[&str]) -> Vec<f32> {
    sandbox.write("level.ron", level);
    sandbox.ok(&[&["render", "level.ron", "out.wav"], options].concat());
    let mut wav = hound::WavReader::open(sandbox.path("out.wav")).unwrap();
    wav.samples::<i16>().step_by(2).map(|sample| f32::from(sample.unwrap()) / 32768.0).collect()
}

#[test]
fn every_click_is_on_its_exact_sample_however_late_in_the_file() {
    for (bpm, rate, beats) in
        [(150.833, 44_100, 1500), (150.833, 48_000, 400), (20.0, 44_100, 12), (397.3, 48_000, 300)]
    {
        let level = format!(r#"(name: "Clicks", bpm: {bpm}, music: Click, rooms: {{99: Exit}})"#);
        let sound = render(
            &Sandbox::new(),
            &level,
            &["--beats", &beats.to_string(), "--rate", &rate.to_string()],
        );
        let clicks = onsets(&sound, rate / 10);
        assert_eq!(clicks.len(), beats);
        for (beat, &click) in clicks.iter().enumerate() {
            let exact = beat as f64 * 60.0 / bpm * rate as f64;
            assert!(
                (click as f64 - exact).abs() <= 0.5 + 1e-6,
                "beat {beat} of {bpm} BPM at {rate} Hz"
            );
        }
    }
}

#[test]
fn clicks_follow_a_tempo_change_and_the_speed() {
    let level =
        r#"(name: "Faster", bpm: 60, tempo_changes: {2: 120}, music: Click, rooms: {99: Exit})"#;
    let sound = render(&Sandbox::new(), level, &["--beats", "5", "--set", "speed=50"]);
    assert_eq!(onsets(&sound, 4800), [0, 2, 4, 5, 6].map(|seconds| seconds * 48_000));
}

/// A level of nine and a half beats at 120 BPM, the first at 100 ms. Each is a note of its own.
fn write_song(sandbox: &Sandbox, rate: u32) -> &'static str {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut song = hound::WavWriter::create(sandbox.path("song.wav"), spec).unwrap();
    for seconds in (0..rate * 485 / 100).map(|frame| f64::from(frame) / f64::from(rate) - 0.1) {
        let (beat, into_beat) = ((seconds / 0.5) as usize, seconds.rem_euclid(0.5));
        let wave = (into_beat * hz_of(beat) * std::f64::consts::TAU).sin();
        song.write_sample((16_000.0 * wave * (1.0 - into_beat / 0.2).max(0.0)) as i16).unwrap();
    }
    song.finalize().unwrap();
    r#"(name: "Song", bpm: 120, music: Song(file: "song.wav", first_beat_ms: 100), rooms: {999: Exit})"#
}

fn hz_of(beat: usize) -> f64 {
    500.0 + 50.0 * beat as f64
}

/// From the median time that four waves take, since a stretched note may skip part of one.
fn pitch(sound: &[f32]) -> f64 {
    let rises =
        Vec::from_iter((1..sound.len()).filter(|&at| sound[at - 1] < 0.0 && sound[at] >= 0.0));
    let mut lengths = Vec::from_iter(rises.windows(5).map(|rises| rises[4] - rises[0]));
    lengths.sort();
    4.0 * 48_000.0 / lengths[lengths.len() / 2] as f64
}

#[test]
fn a_song_keeps_its_beat_and_pitch_at_any_speed_plays_its_last_partial_bar_and_loops() {
    for (speed, rate, beats) in [
        (50, 48_000, 14),
        (77, 44_100, 14),
        (100, 44_100, 26),
        (110, 22_050, 14),
        (150, 44_100, 200),
    ] {
        let sandbox = Sandbox::new();
        let options = [format!("--beats={beats}"), format!("--set=speed={speed}")];
        let sound = render(&sandbox, write_song(&sandbox, rate), &[&options[0], &options[1]]);
        let beat_frames = 24_000.0 * 100.0 / f64::from(speed);
        for beat in 0..beats {
            let due = (beat as f64 * beat_frames) as usize;
            let from = due.saturating_sub(2400);
            let onset = sound[from..due + 2400].iter().position(|sample| sample.abs() > 0.1);
            let case = format!("beat {beat} at {speed}%, due at {}, is at {onset:?}", due - from);
            if beat % 12 >= 10 {
                assert_eq!(onset, None, "{case}");
                continue;
            }
            assert!(onset.is_some_and(|onset| (from + onset).abs_diff(due) < 240), "{case}");
            let hz = pitch(&sound[due + 1000..due + 4500]);
            assert!((hz / hz_of(beat % 12) - 1.0).abs() < 0.005, "{case} and {hz} Hz");
        }
    }
}

#[test]
fn at_full_speed_only_a_songs_volume_changes() {
    let sandbox = Sandbox::new();
    let options = ["--beats=4", "--set=music_volume=100"];
    let sound = render(&sandbox, write_song(&sandbox, 48_000), &options);
    let mut song = hound::WavReader::open(sandbox.path("song.wav")).unwrap();
    for (heard, sample) in sound.iter().zip(song.samples::<i16>().skip(4800)) {
        assert!((heard * 32768.0 - 0.7 * f32::from(sample.unwrap())).abs() < 2.0);
    }
}

#[test]
fn the_bot_is_heard_and_a_player_who_stands_still_is_not() {
    let level = r#"(name: "Short", bpm: 120, rooms: {3: Exit})"#;
    let quiet = ["--beats", "4", "--set", "music_volume=0"];
    assert_eq!(onsets(&render(&Sandbox::new(), level, &quiet), 4800), [0; 0]);
    assert_eq!(
        onsets(&render(&Sandbox::new(), level, &[&quiet[..], &["--bot"]].concat()), 4800).len(),
        3
    );
}

#[test]
fn each_volume_silences_only_its_own_sounds() {
    // Clicks fall on the beats; cues between them; the bot's one strike on the third.
    let level = r###"(name: "Mix", bpm: 60, music: Click, enemies: {"x": (pattern: "##.")}, rooms: {1: Enemy("x")})"###;
    let heard = |kept: &str| {
        let off = ["music", "cue", "effects"].into_iter().filter(|&bus| bus != kept);
        let off = Vec::from_iter(off.map(|bus| format!("--set={bus}_volume=0")));
        let options = Vec::from_iter(
            ["--beats=3", "--bot"].into_iter().chain(off.iter().map(String::as_str)),
        );
        Vec::from_iter(
            onsets(&render(&Sandbox::new(), level, &options), 4800).iter().map(|at| at / 24_000),
        )
    };
    assert_eq!(
        ["music", "cue", "effects", "none"].map(heard),
        [vec![0, 2, 4], vec![1, 3], vec![4], vec![]]
    );
}

#[test]
fn mono_is_the_same_in_both_ears() {
    let sandbox = Sandbox::new();
    for (setting, same) in [("mono=false", false), ("mono=true", true)] {
        render(
            &sandbox,
            r#"(name: "Wide", bpm: 120, rooms: {99: Exit})"#,
            &["--beats=32", "--bot", "--set", setting],
        );
        let mut wav = hound::WavReader::open(sandbox.path("out.wav")).unwrap();
        let samples = Vec::from_iter(wav.samples::<i16>().map(Result::unwrap));
        assert_eq!(samples.chunks(2).all(|ears| ears[0] == ears[1]), same);
    }
}

#[test]
fn a_render_from_a_later_beat_is_that_part_of_the_whole() {
    let level = r#"(bpm: 60, tempo_changes: {2: 120}, music: Click, rooms: [Gap(98), Exit])"#;
    let sandbox = Sandbox::new();
    let part = render(&sandbox, level, &["--from", "1", "--beats", "3"]);
    assert_eq!((onsets(&part, 4800), part.len()), (vec![0, 48_000, 72_000], 96_000));
    assert_eq!(sandbox.run(&["render", "level.ron", "out.wav", "--from", "500"]).status, 2);
}

#[test]
fn without_a_number_of_beats_the_whole_level_is_written() {
    let level = "(bpm: 120, music: Click, rooms: [Gap(20), Exit])";
    for options in [&[][..], &["--bot"]] {
        // The exit is reached on beat 20, and three seconds follow.
        assert_eq!(render(&Sandbox::new(), level, options).len(), 13 * 48_000);
    }
}

#[test]
fn a_theme_at_every_limit_is_heard_and_does_not_clip() {
    let part = |play, role| {
        format!(
            r#"(play: {play}, role: {role}, db: 0, echo: true, space: 1, line: "x #7{} b1,,, x"),"#,
            "'".repeat(3)
        )
    };
    for role in ["Melody(7)", "Backing(0)"] {
        let parts = beatcrawl::level::vocabulary().instruments.into_iter().map(|it| part(it, role));
        let (parts, form) = (String::from_iter(parts), r#"[("A", "VII7")]"#);
        let theme = format!(r#"Theme(key: ("B", Lydian), db: 6, form: {form}, parts: [{parts}])"#);
        let level = format!("(bpm: 120, music: {theme}, rooms: [Gap(98), Exit])");
        let sound = render(&Sandbox::new(), &level, &["--beats", "8", "--rate", "8000"]);
        let peak = sound[24_000..].iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..1.0).contains(&peak), "{role}: {peak}");
    }
}
