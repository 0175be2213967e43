//! No command loses a file that it did not make.

use crate::support::{Sandbox, project_file};
use std::fs;

/// Each ends in the file that it writes.
const COMMANDS: [&[&str]; 5] = [
    &["render", "a.ron", "--beats", "2", "out/a.wav"],
    &["pack", "a.ron", "out/a.zip"],
    &["map", "a.ron", "out/a.svg"],
    &["report", "run.ron", "--out", "out/a.html"],
    &["report", "run.ron", "--out", "out/a.csv"],
];

/// Inputs that give other results at each tempo.
fn revise(sandbox: &Sandbox, bpm: u32) {
    sandbox.write("a.ron", format!("(name: \"{bpm}\", bpm: {bpm}, rooms: {{3: Exit}})"));
    let replay = fs::read_to_string(project_file("tests/fixtures/records/replay-1.ron")).unwrap();
    sandbox.write("run.ron", replay.replace("Ada", &format!("Ada {bpm}")));
    fs::create_dir_all(sandbox.path("out")).unwrap();
}

fn outputs(sandbox: &Sandbox) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(sandbox.path("out")).unwrap();
    entries.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect()
}

#[test]
fn a_file_from_elsewhere_stays_where_it_is() {
    for command in COMMANDS.into_iter().chain([&["new", "out/a.ron"][..]]) {
        let (sandbox, out) = (Sandbox::new(), command[command.len() - 1]);
        revise(&sandbox, 120);
        sandbox.write(out, "<svg>my work</svg>");
        let ran = sandbox.run(command);
        assert!(ran.status == 1 && ran.stderr.contains("another name"), "{}", ran.stderr);
        assert_eq!((&*sandbox.read(out), outputs(&sandbox).len()), ("<svg>my work</svg>", 1));
    }
}

#[test]
fn a_command_replaces_its_own_result_until_someone_edits_it() {
    for command in COMMANDS {
        let (sandbox, out) = (Sandbox::new(), command[command.len() - 1]);
        let run_at = |bpm| {
            revise(&sandbox, bpm);
            sandbox.ok(command);
            outputs(&sandbox)
        };
        let (first, second) = (run_at(120), run_at(90));
        assert!(second.len() == 1 && second != first, "{out}");

        let edited = [&second[0][..], b"my notes"].concat();
        sandbox.write(out, &edited);
        // An edited render could be a song's master, which a level may name.
        if out.ends_with(".wav") {
            assert_eq!((sandbox.run(command).status, outputs(&sandbox)), (1, vec![edited]));
            continue;
        }
        run_at(100);
        let last = run_at(120);
        assert!(last.len() == 2 && last.contains(&edited) && last.contains(&first[0]), "{out}");
    }
}

#[test]
fn new_tries_another_seed_in_the_same_file_until_its_author_edits_it() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "a.ron", "--seed", "1"]);
    sandbox.ok(&["new", "a.ron", "--seed", "2"]);
    let edited = sandbox.read("a.ron") + "// Mine now";
    assert!(edited.contains("--seed 2"));
    sandbox.write("a.ron", &edited);
    assert_eq!(sandbox.run(&["new", "a.ron", "--seed", "3"]).status, 1);
    assert_eq!(sandbox.read("a.ron"), edited);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_the_old_file() {
    let sandbox = Sandbox::new();
    revise(&sandbox, 120);
    sandbox.ok(COMMANDS[0]);
    let before = outputs(&sandbox);
    let with_little_room = r#"trap '' XFSZ; ulimit -f 8; exec "$0" "$@""#;
    let mut command = sandbox.command("sh");
    command.args(["-c", with_little_room, crate::support::BINARY]).args(COMMANDS[0]);
    assert_eq!(command.output().unwrap().status.code(), Some(1));
    assert!(outputs(&sandbox) == before);
}
