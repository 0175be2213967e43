//! The reader as authors meet it, through the module's public functions.

mod beats;
mod files;
mod identity;
mod lists;
mod looks;
mod manual;
mod meaning;
mod mutations;
mod refusals;
mod rhythm;
mod sets;
mod themes;
mod walls;
mod writing;

use super::*;

/// The message for a text that must be refused.
fn refusal(text: &str) -> String {
    parse(text).err().unwrap_or_else(|| panic!("accepted: {text:.300}")).to_string()
}

fn accepted(text: &str) -> Level {
    parse(text).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn assert_says(message: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(message.contains(phrase), "no {phrase:?} in:\n{message}");
    }
}

/// Every field and every type of room.
const FULL: &str = r##"#![enable(implicit_some)]
Level(
    name: "Café \"noir\"", author: r#"A. "N" Other"#, // a comment, with "quotes" and (brackets
    description: "Two
        lines", /* a /* nested */ comment */
    bpm: 150.833, tempo_changes: {64: 90, 32: 140}, beats_per_bar: 3,
    start: 1, budget: 1_000, damage_cost: 7, music: Theme("Forge"), palette: "grotto",
    enemies: {
        "Ünder": (
            phases: [[Safe, unsafe], "#. | .#"], chain: true, stun: 1, knockback: 2,
            shape: crab, color: "#E08030", size: 1.5, voice: Bell,
        ),
    },
    rooms: {
        1: Sign("Go"), 2: Enemy /* which? */ ("üNDER"), 3: Trap(pattern: ".#"),
        4: Gem(pattern: [Unsafe, Safe], points: 9), 5: Gem, 6: Spring(pattern: "#.", to: 8),
        7: enemy(blue), 9: Exit
    },
)
// The end, with no line feed"##;
