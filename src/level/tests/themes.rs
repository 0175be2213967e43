//! A level's own theme.

use super::*;
use crate::level::theme::{Cell, Theme};

const OWN: &str = r#"(
    bpm: 100, rooms: [Gap(3), Exit],
    music: Theme(
        key: ("C#", minor), form: [("A", "i iv V"), ("B", "VI V7")],
        parts: [
            (play: Kick, role: Drums, db: -8, line: "x . . ."),
            (play: Flute, role: Melody(4), layer: 2, db: -20, sections: {"b": "1 3 5 1'"}),
        ],
        boss: [(lift: 2)],
    ),
)"#;

fn theme_of(level: &Level) -> &Theme {
    let Music::Theme(theme) = &level.music else { panic!("no theme") };
    theme
}

#[test]
fn lines_repeat_to_fill_their_sections() {
    let level = accepted(OWN);
    let theme = theme_of(&level);
    let is_sounded = |cell: &&Cell| matches!(cell, Cell::Hit { .. } | Cell::Note(_));
    let notes =
        Vec::from_iter(theme.parts.iter().map(|it| it.cells.iter().filter(is_sounded).count()));
    assert_eq!((theme.bars(), notes), (5, vec![5, 8]));
    assert_eq!((theme.scale.note(0), theme.boss[0].scale.note(0)), (1, 3));
}

#[test]
fn it_is_the_same_from_a_pack_from_the_writer_and_from_its_own_text() {
    let level = accepted(OWN);
    let packed = from_bytes("a.zip", &level.source.pack()).unwrap();
    let written = accepted(&write(&level, &Default::default()));
    let alone = Theme::from_text(&theme_of(&level).text).unwrap();
    assert_eq!([theme_of(&packed), theme_of(&written), &alone], [theme_of(&level); 3]);
}

#[test]
fn any_built_in_theme_can_be_pasted_into_a_level() {
    for theme in Theme::all() {
        let path = format!("{}/assets/themes/{}.ron", env!("CARGO_MANIFEST_DIR"), theme.name);
        let pasted = std::fs::read_to_string(path).unwrap();
        let level = accepted(&format!("(bpm: 90, rooms: [Exit], music: {pasted})"));
        assert!(theme_of(&level).parts == theme.parts, "{}", theme.name);
    }
}

#[test]
fn each_slip_gets_one_message_at_its_line() {
    let long = format!("\"{}\"", "i ".repeat(200));
    for (part, slip, line, phrase) in [
        ("\"C#\"", "\"H\"", 4, "no key called `H`"),
        ("minor", "Minr", 4, "did you mean `Minor`"),
        ("iv", "Am", 4, "`Am` is not a chord"),
        ("\"i iv V\"", &long, 4, "202 bars"),
        ("Kick", "Kik", 6, "did you mean `Kick`"),
        ("db: -8", "db: 8", 6, "from -60 to 0"),
        ("db: -8, ", "", 6, "needs `db`"),
        ("x . . .", "x . .", 6, "does not have four beats"),
        ("x . . .", "x . . . | x x x x", 6, "do not fill the 3 of section `A`"),
        ("line:", "lien:", 6, "did you mean `line`"),
        ("Melody(4)", "Melody", 7, "Melody(4)"),
        ("1'", "8", 7, "`8` is not a beat"),
        ("1'", "1''''", 7, "is not a beat"),
        ("\"b\"", "\"chorus\"", 7, "no section `chorus`"),
        ("lift: 2", "lift: 1.5", 9, "whole semitones"),
    ] {
        let message = refusal(&OWN.replacen(part, slip, 1));
        assert_says(&message, &[phrase, &format!("level.ron:{line}:")]);
        assert_eq!(message.matches("error: ").count(), 1, "{message}");
    }
}

#[test]
fn the_example_in_the_manual_is_a_level_with_its_own_theme() {
    let manual = include_str!("../../../docs/authors/music.md");
    let level = accepted(manual.split("```").nth(1).unwrap().strip_prefix("ron").unwrap());
    let outline = |it: &Theme| (it.bars(), it.parts.len(), it.scale.note(0));
    assert_eq!(outline(theme_of(&level)), (8, 4, 9));
    assert_eq!(Vec::from_iter(theme_of(&level).boss.iter().map(outline)), [(4, 5, 9), (2, 6, 11)]);
}
