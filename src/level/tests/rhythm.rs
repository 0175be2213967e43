//! Steps within a beat, calls, veils and a level's language.

use super::*;
use crate::beat::Division;

fn with(fields: &str) -> String {
    format!(r#"(bpm: 96, {fields} rooms: {{6: Enemy("blue"), 40: Exit}})"#)
}

fn with_parrot(fields: &str) -> String {
    with(&format!(r#"enemies: {{"blue": ({fields})}},"#))
}

#[test]
fn a_level_that_asks_for_none_of_them_has_none() {
    let level = accepted(&with(""));
    assert_eq!(level.division, Division { steps_per_beat: 1, swing: 0.5 });
    assert!(level.veils.is_empty() && level.language.is_none());
}

#[test]
fn a_call_is_answered_step_for_step_after_it_ends() {
    let level = accepted(&with_parrot(r#"call: "..#.""#));
    let Feature::Enemy(kind) = &level.rooms[&Room(6)] else { panic!() };
    let phases = Vec::from_iter(kind.phases.iter().map(Pattern::to_string));
    assert_eq!(phases, ["####.###", "#####.##", "#######."]);
    assert_eq!((kind.call, kind.chain), (Pattern::drawn("..#."), true));
}

#[test]
fn stretches_that_touch_are_one() {
    let level = accepted(&with("hush: [(3, 9)], dark: [(20, 22), (5, 12), (6, 7), (13, 14)],"));
    let stretches = [(Veil::Dark, 5, 14), (Veil::Dark, 20, 22), (Veil::Hush, 3, 9)];
    assert_eq!(level.veils, stretches.map(|(veil, from, to)| (veil, Room(from)..=Room(to))));
    let dark = (0..30).filter(|&room| level.is_veiled(Veil::Dark, Room(room)));
    assert!(dark.eq((5..=14).chain(20..=22)));
}

#[test]
fn a_language_is_its_code_however_that_is_spelt() {
    for code in [r#""pt-BR""#, r#""pt_br""#] {
        let level = accepted(&with(&format!("language: {code},")));
        assert_eq!(level.language.unwrap().to_string(), "pt-BR");
    }
}

#[test]
fn each_slip_gets_one_message_with_its_mend() {
    let long = format!(r#"call: "{}""#, ".".repeat(33));
    for (text, phrase) in [
        (with("steps_per_beat: 5, swing: 0.6,"), "from 1 to 4"),
        (with("steps_per_beat: 2, swing: 62,"), "from 0.5 to 0.75"),
        (with("swing: 0.62,"), "steps_per_beat: 2"),
        (with("steps_per_beat: 3, swing: 0.62,"), "steps_per_beat: 2"),
        (with(r#"language: "Polish","#), r#""pl""#),
        (with("dark: [12, 20],"), "[(12, 20), (30, 34)]"),
        (with("dark: (12, 20),"), "[(12, 20), (30, 34)]"),
        (with("dark: [(20, 12)],"), "`(12, 20)`"),
        (with("hush: [(0, 12)],"), "begin at 1"),
        (with("hush: [(30, 41)],"), "end it by 40"),
        (with_parrot(r#"call: "..", pattern: ".#""#), "delete `pattern`"),
        (with_parrot(r#"call: "..", chain: false"#), "delete `chain`"),
        (with_parrot(r#"cal: "..""#), "did you mean `call`"),
        (with_parrot(&long), "32 or fewer"),
    ] {
        let message = refusal(&text);
        assert_says(&message, &[phrase]);
        assert_eq!(message.matches("error: ").count(), 1, "{message}");
    }
}
