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

/// Stars and unfinished runs follow these, however the levels' files are laid out.
#[test]
fn the_built_in_levels_play_as_they_always_did() {
    for (id, fingerprint) in [
        ("cellar/first-steps", "4774693bf0271375"),
        ("cellar/shields-up", "536dceee3ca864ef"),
        ("cellar/on-the-one", "cbb58c2115a6a511"),
        ("cellar/left-right", "75d0d3b26df03679"),
        ("cellar/the-cellarer", "0b3b2d8f7ae2f6ae"),
        ("grotto/glimmer", "60037f7c83a1fda9"),
        ("grotto/leapfrog", "3ddc184cc9371866"),
        ("grotto/toadstool-waltz", "b61bc74d087977a7"),
        ("grotto/crab-walk", "795e91e5c398267b"),
        ("grotto/mother-of-pearl", "2f43a14afdc35250"),
        ("forge/hot-plates", "949b20cf0fd202cd"),
        ("forge/conveyor", "c41815a4d1ef77e0"),
        ("forge/run-up", "6d102f0f683a287a"),
        ("forge/five-against-four", "58c74243dac494b9"),
        ("forge/the-smith", "9bdd72438ab0c66e"),
        ("belfry/three-strokes", "1a892dc6c9097df4"),
        ("belfry/moonlight", "66afff5e73ef49f9"),
        ("belfry/ringing-the-changes", "58d021e5e81a722d"),
        ("belfry/seven-stars", "ede39c870c3d6b0a"),
        ("belfry/the-great-bell", "38d5e72697daaf80"),
        ("throne/quick-march", "ef817db7109b1819"),
        ("throne/stop-time", "1215ae1d29f695aa"),
        ("throne/the-treasury", "64ea5d9bdd63adbb"),
        ("throne/the-long-stair", "a46742f0e2c72d8f"),
        ("throne/the-usurper", "b7fafff927428a86"),
        ("classic", "c0e7bbf29b5d71dd"),
        ("warm-up", "2c3e38b1d6cfdac5"),
    ] {
        assert_eq!(campaign::find(id).unwrap().level.fingerprint(), fingerprint, "{id}");
    }
}
