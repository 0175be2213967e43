//! The commands that an author charts a song with.

use super::drum_track;
use crate::support::Sandbox;
use std::process::Stdio;

/// Twenty bars at 120 BPM.
fn with_song() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("song.wav", drum_track(120.0, 40));
    sandbox
}

fn gated(bar: u32) -> String {
    format!(
        r#"(bpm: 120, music: Song(file: "song.wav"), rooms: [Enemy("bat"), Gate(bar: {bar}), Exit])"#
    )
}

#[test]
fn a_gate_that_opens_after_the_song_is_over_gets_a_warning() {
    let sandbox = with_song();
    for (bar, is_past) in [(21, false), (23, true)] {
        sandbox.write("a.ron", gated(bar));
        let said = sandbox.ok(&["check", "a.ron"]).stderr;
        assert_eq!(said.contains("room 2 opens in bar 23, but the song ends"), is_past, "{said}");
        assert_eq!(said.contains("song ends"), is_past, "{said}");
    }
}

#[test]
fn a_new_level_follows_corrected_beats_and_leaves_their_file_as_it_was_typed() {
    let sandbox = with_song();
    let lines =
        (1..78).map(|beat| format!("{:.2} {}\r\n", f64::from(beat) / 2.0, (beat + 1) % 3 + 1));
    let typed = "# in three\r\n".to_owned() + &String::from_iter(lines);
    sandbox.write("song.wav.beats", &typed);
    for path in ["a.ron", "elsewhere/a.ron"] {
        sandbox.ok(&["new", path, "--song", "song.wav", "--beats", "song.wav.beats"]);
        sandbox.ok(&["check", path]);
        let level = beatcrawl::level::load(&sandbox.path(path)).unwrap();
        let list = level.tempo.list().unwrap();
        assert_eq!((level.beats_per_bar, list.first_beat_ms()), (3, 500.0));
        assert!(level.gates().count() > 1);
        assert_eq!(sandbox.read(&path.replace("a.ron", "song.wav.beats")), typed);
    }
    sandbox.write("bad.beats", "0.5\n1.0\n0.7\n");
    let ran = sandbox.run(&["new", "b.ron", "--song", "song.wav", "--beats", "bad.beats"]);
    assert!(ran.status == 1 && ran.stderr.contains("bad.beats:3:"), "{}", ran.stderr);
}

#[test]
fn a_map_shows_the_song_each_kind_in_its_own_look_and_every_mechanic() {
    let sandbox = with_song();
    let map = |level: &str| {
        sandbox.write("a.ron", level);
        sandbox.ok(&["map", "a.ron", "a.svg"]);
        sandbox.read("a.svg")
    };
    let plain = map(r#"(bpm: 120, rooms: [Enemy("bat"), Exit])"#);
    let full = map(r##"(bpm: 120, steps_per_beat: 2, music: Song(file: "song.wav"),
            enemies: {"parrot": (call: "..#.", shape: Star, colour: "#7ee06a")},
            rooms: [Enemy("bat"), Enemy("parrot"), Dark([Gem]), Hush([Gem]), Exit])"##);
    for sign in ["wave", "part", "sung", "dark", "hush", "beat"].map(|it| format!("class=\"{it}\""))
    {
        assert!(full.contains(&sign) && !plain.contains(&sign), "{sign}");
    }
    for look in ["Bat-ff8fc7", "Star-7ee06a"] {
        assert!(full.contains(&format!("id=\"{look}\"")) && full.contains(&format!("\"#{look}\"")));
    }
}

#[test]
fn a_reader_of_messages_who_has_gone_changes_no_exit_status() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.ron", "(");
    sandbox.write("easy.ron", "(bpm: 120, rooms: [Exit])");
    for (level, status) in [("bad.ron", 1), ("easy.ron", 0)] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut check = sandbox.command(crate::support::BINARY);
        check.args(["check", level]).stdout(Stdio::null()).stderr(closed);
        assert_eq!(check.status().unwrap().code(), Some(status));
    }
}
