//! What tells one level from another.

use super::*;
use std::collections::HashSet;

const PINNED: &str = r###"(
    id: " mine-1 ", name: "A", bpm: 120.5, tempo_changes: {8: 90}, beats_per_bar: 3, start: 1,
    budget: 50, damage_cost: 2, music: Click,
    enemies: {"imp": (phases: [".#", "."], chain: true, stun: 1, knockback: 2, shape: Bat)},
    rooms: {
        2: Enemy("imp"), 3: Trap(pattern: "..#"), 4: Gem(pattern: "#.", points: 6),
        5: Spring(pattern: "##.", to: 7), 7: Sign("Helo"),
        9: Vault(wall: ["123#", "WSM"], points: 11, returns: 12), 10: Exit,
    },
)"###;

fn fingerprint_with(part: &str, instead: &str) -> String {
    assert!(PINNED.contains(part), "{part}");
    accepted(&PINNED.replace(part, instead)).fingerprint()
}

/// Profiles store fingerprints, so this may never change.
#[test]
fn a_fingerprint_is_the_same_in_every_release() {
    assert_eq!(accepted(PINNED).fingerprint(), "d5e894d4c10b86cd");
}

#[test]
fn words_looks_and_music_are_no_part_of_a_fingerprint() {
    for (part, instead) in [
        ("mine-1", "another"),
        (r#"name: "A","#, "author: \"B\", // note\n description: \"C\","),
        ("Helo", "Hello"),
        (r#"7: Sign("Helo"),"#, ""),
        ("imp", "elf"),
        ("start: 1", r#"start: 1, language: "pl", dark: [(2, 4)], hush: [(3, 5)]"#),
        ("start: 1", "start: 1, steps_per_beat: 1, swing: 0.5"),
        ("shape: Bat", r##"colour: "#fff", size: 2, voice: Zap"##),
        ("Click", r#"Theme("forge"), palette: "grotto""#),
        ("points: 11", r##"colours: ["#123"], points: 11"##),
        (r##""#.""##, "[Unsafe, Safe]"),
    ] {
        assert_eq!(fingerprint_with(part, instead), accepted(PINNED).fingerprint(), "{instead}");
    }
}

#[test]
fn whatever_changes_a_run_changes_the_fingerprint() {
    let changes = [
        ("120.5", "120.50001"),
        ("8: 90", "9: 90"),
        ("8: 90", "8: 91"),
        ("bar: 3", "bar: 4"),
        ("start: 1", "start: 0"),
        ("start: 1", "start: 1, steps_per_beat: 2"),
        ("start: 1", "start: 1, steps_per_beat: 2, swing: 0.6"),
        (r#"phases: [".#", "."], chain: true"#, r#"call: ".#""#),
        ("budget: 50", "budget: 51"),
        ("cost: 2", "cost: 3"),
        (r#"".#", ".""#, r#"".#.""#),
        ("true", "false"),
        ("stun: 1", "stun: 2"),
        ("knockback: 2", "knockback: 1"),
        ("..#", ".##"),
        (r##""#.""##, r##"".#""##),
        ("points: 6", "points: 7"),
        ("##.", "#.#"),
        ("to: 7", "to: 8"),
        ("WSM", "WMS"),
        ("points: 11", "points: 12"),
        ("returns: 12", "returns: 13"),
        ("10: Exit", "11: Exit"),
    ];
    let mut seen = HashSet::from([accepted(PINNED).fingerprint()]);
    for (part, instead) in changes {
        assert!(seen.insert(fingerprint_with(part, instead)), "{instead}");
    }
    assert!(seen.insert(Level { hearts: Some(3), ..accepted(PINNED) }.fingerprint()));
}

#[test]
fn a_level_has_an_id_only_if_it_gives_one() {
    assert_eq!(accepted(PINNED).id(), Some("mine-1"));
    assert_eq!(accepted(&PINNED.replace("mine-1", "")).id(), None);
    assert_eq!(accepted(FULL).id(), None);
}
