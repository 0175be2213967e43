//! The Windows build under Wine. `scripts/test-wine` builds it and runs these.

use super::desk::{CLICK, SPACE};
use super::{at_a_desk, play_with_each};
use crate::support::{Sandbox, project_file};

fn windows_game() -> [String; 2] {
    let exe = std::env::var("BEATCRAWL_EXE").expect("scripts/test-wine names the Windows build");
    [project_file("scripts/wine"), exe]
}

#[test]
#[ignore = "needs the Windows build"]
fn a_level_is_played_and_heard_and_raw_input_stamps_it() {
    at_a_desk(|desk| {
        desk.program = windows_game().into();
        desk.plug_in_sound();
        play_with_each(desk, [SPACE, CLICK], "raw-input");
        assert!(!desk.sounds().is_empty());
        desk.choose("Quit");
        desk.choose("Quit");
        assert_eq!(desk.exit_status(), 0);
    });
}

#[test]
#[ignore = "needs the Windows build"]
fn each_command_says_and_writes_what_it_does_on_linux() {
    let (linux, windows, [wine, exe]) = (Sandbox::new(), Sandbox::new(), windows_game());
    for home in [&linux, &windows] {
        let copy = |from, to| home.write(to, std::fs::read(project_file(from)).unwrap());
        copy("tests/fixtures/records/replay-1.ron", "replay.ron");
        home.write("presses.csv", "time_ms\r\n0\r\n500\r\n1000\r\n");
        home.write("wrong.ron", "(name: \"Wrong\",\r\n bpm: fast)");
    }
    // Each command, and the file that it writes. Later ones read what earlier ones wrote.
    let commands = [
        ("new żółw.ron --seed 7 --rooms 20", Some("żółw.ron")),
        ("check żółw.ron --json", None),
        ("check wrong.ron", None),
        ("map żółw.ron map.svg", Some("map.svg")),
        ("judge żółw.ron presses.csv --json", None),
        ("simulate żółw.ron --runs 2 --json", None),
        ("pack żółw.ron pack.zip", None),
        ("check pack.zip", None),
        ("render żółw.ron song.wav --beats 24", None),
        ("tempo song.wav", None),
        ("replay replay.ron --json", None),
        ("report replay.ron --out report.html", None),
    ];
    for (command, written) in commands {
        let args = Vec::from_iter(command.split(' '));
        let expected = linux.run(&args);
        assert_eq!(expected.status == 0, !command.contains("wrong"), "{}", expected.stderr);
        let output = windows.command(&wine).arg(&exe).args(&args).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8);
        assert_eq!(
            (output.status.code(), stdout, stderr),
            (Some(expected.status), Ok(expected.stdout), Ok(expected.stderr)),
            "{command}"
        );
        if let Some(file) = written {
            assert_eq!(windows.read(file), linux.read(file), "{command}");
        }
    }
}
