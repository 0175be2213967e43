//! Rooms as a list.

use super::*;

const RUNS: &str = r###"(
    bpm: 120, sign: "Go",
    phrases: {"run": [Trap(pattern: "..##"), Trap(pattern: "#..#"), Gap(2)]},
    rooms: [
        Gap(4), Enemy("blue"),
        Repeat(3, [Phrase("run"), Enemy("bat")]),
        Spring(over: 2), Gem, Gap(2), Exit,
    ],
)"###;

fn listing(phrases: &str, rooms: &str) -> String {
    format!("(bpm: 120, phrases: {{{phrases}}}, rooms: [{rooms}])")
}

fn filled(level: &Level) -> Vec<u32> {
    level.rooms.keys().map(|room| room.0).collect()
}

#[test]
fn a_list_is_laid_out_from_the_room_after_the_start() {
    let level = accepted(RUNS);
    assert_eq!(filled(&level), [0, 5, 6, 7, 10, 11, 12, 15, 16, 17, 20, 21, 22, 25]);
    assert_eq!(level.rooms[&Room(0)], Feature::Sign("Go".into()));
    assert!(matches!(level.rooms[&Room(21)], Feature::Spring { to: Room(24), .. }));
    let moved = accepted(&RUNS.replace("bpm: 120,", "bpm: 120, start: 7,"));
    assert!(filled(&moved).into_iter().eq(filled(&level).iter().map(|room| room + 7)));
}

#[test]
fn each_use_of_a_spring_leaps_from_its_own_room() {
    let phrases = r#""a": [Phrase(B), Gap(1)], "b": [Spring(over: 1), Gem]"#;
    let level = accepted(&listing(phrases, r#"Repeat(2, Phrase("a")), Exit"#));
    let numbered =
        "(bpm: 120, rooms: {1: Spring(to: 3), 2: Gem, 4: Spring(over: 1), 5: Gem, 7: Exit})";
    assert_eq!(level.rooms, accepted(numbered).rooms);
    assert_eq!(level.fingerprint(), accepted(numbered).fingerprint());
}

#[test]
fn a_veil_covers_the_rooms_in_its_brackets() {
    let rooms = "Gap(2), Dark([Gem, Hush([Gap(2)])]), Hush([Gem]), Gem, Dark([Exit, Gap(3)])";
    let stretches = [(Veil::Dark, 3, 5), (Veil::Dark, 8, 8), (Veil::Hush, 4, 6)];
    let stretches = stretches.map(|(veil, from, to)| (veil, Room(from)..=Room(to)));
    assert_eq!(accepted(&listing("", rooms)).veils, stretches);
}

#[test]
fn every_room_knows_the_text_that_it_came_from() {
    let Level { source, .. } = accepted(RUNS);
    let text = |room| source.room_span(Room(room)).map(|span| &source.text[span]);
    assert_eq!(text(0), Some("\"Go\""));
    assert_eq!(text(17), Some(r##"Trap(pattern: "#..#")"##));
    assert_eq!(text(18), None);
}

#[test]
fn a_mistake_gets_one_message_at_its_line_with_the_room_that_it_became() {
    for (part, slip, line, phrase) in [
        (r##""#..#""##, r#""....""#, 3, "never fires (room 7)"),
        ("\"bat\"", "\"bta\"", 6, "`bta` (room 10)"),
        ("Enemy(\"bat\")", "Gate(bar: 2)", 6, "room 15 opens in bar 2"),
        ("Enemy(\"bat\")", "Exit", 6, "the exit in room 10"),
        ("3, [Phrase(\"run\")", "33, [Vault(wall: [\"1\"])", 6, "32 vaults (room 70)"),
        ("over: 2", "over: 0", 7, "room 21 leads to room 22, which is not free"),
        ("over: 2", "over: 2, to: 24", 7, "both `over` and `to`"),
        ("over: 2", "ovre: 2", 7, "did you mean `over`"),
        ("Gap(2), Exit", "Gap(2), Gem", 7, "end `rooms` with `Exit`"),
        ("Phrase(\"run\")", "Phrase(\"rnu\")", 6, "did you mean `run`"),
        ("Repeat(3, ", "Repeat(", 6, "Repeat(3, ["),
        ("Repeat(3,", "Repeat(2.5,", 6, "whole number"),
        ("Gap(4)", "Gap(-4)", 5, "cannot be `-4`"),
        ("Gap(4)", "Gap(1,000)", 5, "Gap(2)"),
        ("Gap(4)", "Gpa(4)", 5, "did you mean `Gap`"),
        ("Gap(4)", "[Gap(4)]", 5, "a type of room"),
        ("Gap(4), ", "5: ", 5, "no numbers"),
        ("over: 2)", "over: 2", 7, "close it with `)`"),
    ] {
        let message = refusal(&RUNS.replacen(part, slip, 1));
        assert_says(&message, &[phrase, &format!("level.ron:{line}:")]);
        assert_eq!(message.matches("error: ").count(), 1, "{message}");
    }
}

#[test]
fn the_two_forms_are_not_mixed_by_mistake() {
    for (rooms, phrase) in [
        ("{2: Gap(3), 9: Exit}", "only in a list"),
        ("{Gap(3), Exit}", "square brackets"),
        ("{0: Sign(\"a\"), 9: Exit}, sign: \"b\"", "fills too"),
        ("[Gap(3)]", "no rooms"),
    ] {
        assert_says(&refusal(&format!("(bpm: 120, rooms: {rooms})")), &[phrase]);
    }
}

#[test]
fn a_list_may_reach_the_last_room_and_no_further() {
    let gems = |count| listing("", &format!("Repeat({count}, [Gem]), Exit"));
    assert_eq!(accepted(&gems(99_999)).last_room(), MAX_ROOM);
    assert_says(&refusal(&gems(100_000)), &["100001 rooms", "by room 100000"]);
    assert_eq!(accepted(&listing("", &("Gem, ".repeat(5_000) + "Exit"))).gems(), 5_000);
}

#[test]
fn repeating_nothing_lays_nothing() {
    let nothing = "Repeat(99999, [Repeat(99999, [Repeat(99999, [Gap(0), Dark([])])])])";
    let level = accepted(&listing("", &format!("{nothing}, Repeat(0, [Gem]), Exit")));
    assert_eq!((filled(&level), level.veils), (vec![1], vec![]));
}

#[test]
fn a_long_chain_of_phrases_is_refused_in_whichever_order_it_is_read() {
    for step in [1, -1] {
        let link = |n: i32| format!(r#""{:05}": [Phrase("{:05}")],"#, n, n + step);
        let phrases = String::from_iter((1..9_999).map(link)) + r#""00000": [Gem], "09999": [Gem]"#;
        assert_says(&refusal(&listing(&phrases, "Exit")), &["more than 32 deep"]);
    }
}

#[test]
fn every_example_that_an_editor_offers_can_be_read() {
    let words = vocabulary();
    for Form { name, example, .. } in words.rooms.iter().chain(&words.arrangements) {
        let end = if *name == "Exit" { "" } else { "Gap(3), Exit" };
        accepted(&listing(r#""run": [Gem]"#, &format!("{example}, {end}")));
        assert!(example.starts_with(name));
    }
}
