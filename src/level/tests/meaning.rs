use super::*;
use crate::beat::{Beat, TempoMap};
use std::collections::HashSet;
use std::sync::Arc;

fn pattern(drawn: &str) -> Pattern {
    Pattern::drawn(drawn).unwrap()
}

fn enemy(level: &Level, room: u32) -> &Kind {
    let Feature::Enemy(kind) = &level.rooms[&Room(room)] else { panic!("no enemy in {room}") };
    kind
}

#[test]
fn every_field_means_what_the_author_wrote_whatever_the_line_endings() {
    for ending in ["\n", "\r\n", "\r"] {
        let level = accepted(&FULL.replace('\n', ending));
        assert_eq!(level.name, "Café \"noir\"");
        assert_eq!(level.author, "A. \"N\" Other");
        assert_eq!(level.description, "Two lines");
        assert_eq!(level.tempo, TempoMap::new(150.833, [(Beat(32), 140.0), (Beat(64), 90.0)]));
        assert_eq!((level.beats_per_bar, level.start), (3, Room(1)));
        assert_eq!((level.budget, level.damage_cost), (1000, 7));
        assert!(matches!(&level.music, Music::Theme(theme) if theme.name == "forge"));
        assert_eq!(level.palette.name, "grotto");
        let own = Kind {
            name: "Ünder".into(),
            phases: vec![pattern(".#"), pattern("#..#")],
            chain: true,
            call: None,
            stun: 1,
            knockback: 2,
            shape: Shape::Crab,
            colour: Colour([0xe0, 0x80, 0x30]),
            picture: None,
            size: 1.5,
            voice: voice::Voice::Bell,
        };
        let rooms = [
            (1, Feature::Sign("Go".into())),
            (2, Feature::Enemy(Arc::new(own))),
            (3, Feature::Trap(pattern(".#"))),
            (4, Feature::Gem { pattern: pattern("#."), points: 9 }),
            (5, Feature::Gem { pattern: pattern("."), points: 5 }),
            (6, Feature::Spring { pattern: pattern("#."), to: Room(8) }),
            (7, Feature::Enemy(builtin_kinds()["blue"].clone())),
            (9, Feature::Exit),
        ];
        assert_eq!(level.rooms, rooms.map(|(room, feature)| (Room(room), feature)).into());
    }
}

#[test]
fn a_level_needs_only_a_tempo_and_rooms() {
    let level = from_bytes("mine/Deep down.ron", b"(bpm: 90, rooms: {10: Exit})").unwrap();
    assert_eq!(level.name, "Deep down");
    assert_eq!((level.start, level.beats_per_bar), (Room(0), 4));
    assert_eq!((level.budget, level.damage_cost), (40, 1));
    assert!(matches!(&level.music, Music::Theme(theme) if theme.name == "cellar"));
    assert_eq!(level.palette.name, "cellar");
}

#[test]
fn a_theme_brings_its_palette() {
    let level = accepted(r#"(bpm: 90, music: Theme("forge"), rooms: {1: Exit})"#);
    assert_eq!(level.palette.name, "forge");
}

#[test]
fn a_levels_own_kind_comes_before_a_built_in_one() {
    let text = r#"(bpm: 90, enemies: {"Blue": (pattern: ".#")}, rooms: {1: Enemy("blue")})"#;
    assert_eq!(enemy(&accepted(text), 1).phases, [pattern(".#")]);
}

#[test]
fn a_kind_with_no_look_has_its_own_and_keeps_it_from_level_to_level() {
    let look = |name: &str, steps: &str| {
        let level = accepted(&format!(
            r#"(bpm: 90, enemies: {{"{name}": (pattern: "{steps}")}}, rooms: {{1: Enemy({name})}})"#
        ));
        let kind = enemy(&level, 1);
        (kind.shape, kind.colour, kind.voice)
    };
    assert_eq!(look("sentry", "."), look("SENTRY", ".#"));
    let looks: HashSet<_> =
        ["a", "b", "c", "d", "sentry", "guard"].map(|name| look(name, ".")).into();
    assert_eq!(looks.len(), 6);
}

#[test]
fn built_in_kinds_can_be_told_apart_by_shape_alone_and_by_ear_alone() {
    let kinds = builtin_kinds();
    let shapes: HashSet<_> = kinds.values().map(|kind| kind.shape).collect();
    let voices: HashSet<_> = kinds.values().map(|kind| kind.voice).collect();
    assert_eq!((shapes.len(), voices.len()), (kinds.len(), kinds.len()));
}

#[test]
fn a_level_at_the_limits_loads() {
    let steps = ".#".repeat(32);
    for bpm in [20, 400] {
        let text = format!("(bpm: {bpm}, rooms: {{1: Trap(pattern: \"{steps}\"), 100000: Exit}})");
        let level = accepted(&text);
        assert_eq!(level.last_room(), MAX_ROOM);
        assert_eq!(level.rooms[&Room(1)], Feature::Trap(pattern(&steps)));
    }
}

#[test]
fn a_warning_about_a_room_shows_its_line() {
    let source = accepted(FULL).source;
    let message = source.message(Severity::Warning, Some(Room(7)), "too easy", "harden it").message;
    assert_says(
        &message,
        &["warning: too easy", "level.ron:17:12", "enemy(blue)", "help: harden it"],
    );
    assert_says(
        &source.music_message(Severity::Error, "bad", "mend").message,
        &["error: bad", "ron:7:"],
    );
    let unlisted = source.message(Severity::Error, Some(Room(8)), "bad", "mend").message;
    assert_says(&unlisted, &["--> level.ron\n", "help: mend"]);
}
