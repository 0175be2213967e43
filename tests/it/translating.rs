//! Translating, and reports in other languages, through the binary.

use crate::support::{Sandbox, project_file};
use beatcrawl::text::Language;

#[test]
fn a_translation_is_started_and_checked_and_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["translate", "--new", "pl.ftl"]);
    let english = sandbox.read("pl.ftl");
    // As Notepad saves it.
    sandbox.write("pl.ftl", format!("\u{feff}{}", english.replace('\n', "\r\n")));
    let said = sandbox.ok(&["translate", "pl.ftl"]).stderr;
    assert!(said.contains("language-code is `en`") && !said.contains(" 0 lines"), "{said}");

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

#[test]
fn a_report_is_in_the_language_asked_for_or_else_the_systems_and_a_spreadsheet_in_english() {
    let (sandbox, replay) = (Sandbox::new(), project_file("tests/fixtures/records/replay-1.ron"));
    let report = |system: &str, out: &str, options: &[&str]| {
        let mut command = sandbox.command(env!("CARGO_BIN_EXE_beatcrawl"));
        command.env("LANGUAGE", system).args(["report", &replay, "--out", out]).args(options);
        assert!(command.output().unwrap().status.success());
        sandbox.read(out)
    };
    let code = Language::all().last().unwrap().code();
    let says = format!("<html lang=\"{code}\"");
    assert!(report(code, "a.html", &[]).contains(&says));
    assert!(report("en", "b.html", &["--language", code]).contains(&says));
    assert_eq!(report(code, "a.csv", &[]), report("en", "b.csv", &[]));
    assert_eq!(sandbox.run(&["report", &replay, "--out", "c.html", "--language", "tlh"]).status, 2);
}
