//! Translating, and reports in other languages, through the binary.

use crate::support::Sandbox;

#[test]
fn a_translation_is_started_and_checked_and_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["translate", "--new", "pl.ftl"]);
    let english = sandbox.read("pl.ftl");
    // As Notepad saves it.
    sandbox.write("pl.ftl", format!("\u{feff}{}", english.replace('\n', "\r\n")));
    sandbox.ok(&["translate", "pl.ftl"]);

    let polish = english.replace("code = en", "code = pl").replace("\nok = OK", "\nokej = 好");
    sandbox.write("pl.ftl", &polish);
    let ran = sandbox.run(&["translate", "pl.ftl"]);
    let line = 1 + polish.lines().position(|it| it.starts_with("okej")).unwrap();
    assert_eq!(ran.status, 1);
    for finding in [&format!("pl.ftl:{line}: okej is not"), "ok is missing", "lacks 好", "[few]"] {
        assert!(ran.stderr.contains(finding), "{finding}: {}", ran.stderr);
    }
    assert_eq!(sandbox.run(&["translate", "--new", "pl.ftl"]).status, 1);
    assert_eq!(sandbox.read("pl.ftl"), polish);
}
