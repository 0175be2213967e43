//! Correcting a song's beats.

use super::*;
use Correction::*;

const STEADY: &str = r#"(
    name: "Mine",  // Keep this.
    bpm: 120,
    music: Song(file: "a.wav", first_beat_ms: 250),
    rooms: [Gap(3), Exit],
)"#;

fn listed(places: &[u32]) -> Draft {
    let mut draft = draft(r#"(music: Song(file: "a.wav", beats: "b"), rooms: [Exit])"#);
    let lines = places.iter().zip(1..).map(|(place, second)| format!("{second}.0 {place}\n"));
    draft.files.insert("b".into(), String::from_iter(lines).into_bytes().into());
    draft
}

fn beats_of(draft: &Draft) -> Vec<(f64, u32)> {
    draft.level().unwrap().tempo.list().unwrap().beats().collect()
}

#[test]
fn a_steady_grid_is_corrected_in_the_text_and_nothing_else_there_changes() {
    let mut studio = Studio::default();
    let askew = STEADY.replace("120", "97").replace("250", "31");
    for (text, correction, bpm, first_beat) in [
        (STEADY, Nudge { ms: 10.0 }, "120", "260"),
        (STEADY, Nudge { ms: -260.0 }, "120", "1990"),
        (STEADY, Halve, "60", "250"),
        (STEADY, Double, "240", "250"),
        (STEADY, Downbeat { at: 4.8 }, "120", "750"),
        (STEADY, Downbeat { at: 3.7 }, "120", "1750"),
        (&askew, Downbeat { at: 0.0 }, "97", "31"),
    ] {
        let expected = STEADY.replace("120", bpm).replace("250", first_beat);
        assert_eq!(studio.correct(&draft(text), correction).unwrap().text, expected);
    }
    let waltz = studio.correct(&draft(STEADY), Metre { beats: 3 }).unwrap();
    assert_eq!(waltz.text, STEADY.replace("name", "beats_per_bar: 3,\n    name"));
    let too_fast = studio.correct(&draft(&STEADY.replace("120", "240")), Double);
    assert!(too_fast.err().unwrap().to_string().contains("20 to 400"));

    assert!(studio.notes(&draft(&askew)).unwrap().doubt.unwrap().contains("does not fit"));
    let taps = Vec::from_iter((2..18).map(|beat| f64::from(beat) + 0.28));
    for (taps, bpm) in [(None, 120.0), (Some(taps), 60.0)] {
        let found = studio.correct(&draft(&askew), Find { taps }).unwrap();
        let notes = studio.notes(&found).unwrap();
        assert!((notes.bpm.unwrap() - bpm).abs() < 0.05, "{}", found.text);
        assert!((notes.first_beat % 0.5 - 0.25).abs() < 0.01, "{}", found.text);
    }
}

#[test]
fn listed_beats_are_corrected_in_their_file() {
    let mut studio = Studio::default();
    let before = listed(&[3, 1, 2, 3, 1, 2, 1, 2, 3, 1, 2, 3, 1]);
    let mut after = |correction| beats_of(&studio.correct(&before, correction).unwrap());
    let places = |beats: Vec<(f64, u32)>| Vec::from_iter(beats.into_iter().map(|it| it.1));
    assert_eq!(after(Nudge { ms: -1500.0 })[..2], [(0.5, 1), (1.5, 2)]);
    assert_eq!(after(NudgeOne { at: 2.2, ms: 10.0 })[..3], [(1.0, 3), (2.01, 1), (3.0, 2)]);
    assert_eq!(after(Halve)[..4], [(2.0, 1), (4.0, 2), (6.0, 3), (8.0, 1)]);
    assert_eq!(after(Double)[..4], [(1.0, 2), (1.5, 3), (2.0, 1), (2.5, 2)]);
    assert_eq!(places(after(Downbeat { at: 3.0 })), [2, 3, 1, 2, 3, 1, 2, 1, 2, 3, 1, 2, 3]);
    assert_eq!(places(after(Metre { beats: 4 })), [4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4]);
    assert!(studio.correct(&before, NudgeOne { at: 2.0, ms: 900.0 }).is_err());
}

#[test]
fn moving_one_beat_of_a_grid_lists_them_all_and_finding_them_again_does_not() {
    let mut studio = Studio::default();
    let moved = studio.correct(&draft(STEADY), NudgeOne { at: 0.75, ms: -10.0 }).unwrap();
    assert_eq!(beats_of(&moved)[..3], [(0.25, 1), (0.74, 2), (1.25, 3)]);
    assert!(moved.text.contains("// Keep this.") && !moved.text.contains("bpm"));
    let found = studio.correct(&moved, Find { taps: None }).unwrap().level().unwrap();
    assert!(found.source.beats_file.is_none() && found.name == "Mine");
}

#[test]
fn rooms_are_made_again_on_the_corrected_beats_under_the_authors_name() {
    let (mut studio, settings) = (Studio::default(), Settings::default());
    let halved = studio.correct(&draft(STEADY), Halve).unwrap();
    let made = studio.chart_again(&halved, &settings, Difficulty::Medium).unwrap();
    let level = made.level().unwrap();
    assert_eq!((&*level.name, level.id(), level.tempo.bpm_at(Beat(0))), ("Mine", None, 60.0));
    let report = check(&made);
    assert!(report.remarks.iter().all(|it| !it.is_error));
    let end = report.timeline().unwrap().arrivals.last().unwrap().0;
    assert!((12.0..=20.0).contains(&end), "{end}");

    let late = draft(&STEADY.replace("250", "19900"));
    assert!(studio.chart_again(&late, &settings, Difficulty::Medium).is_err());
}
