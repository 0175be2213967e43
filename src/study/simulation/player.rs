//! The traits of a simulated player, and some named examples.

use serde::Serialize;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SimulatedPlayer {
    /// How late a press is on average. Negative is early.
    pub bias_ms: f64,
    /// The standard deviation of that, strays included.
    pub spread_ms: f64,
    /// The least time from one press to the next.
    pub gap_ms: f64,
    /// How long a press lasts.
    pub press_ms: f64,
    /// Waits for each step and then presses, `bias_ms` after it, rather than foreseeing it.
    pub reacts: bool,
    /// The share of presses that are five times as far out as the rest.
    pub strays: f64,
    /// The share of presses that unmeant ones follow.
    pub tremor: f64,
    /// The share of presses that never reach the game.
    pub drops: f64,
    /// The chance of misreading a plain pattern of four steps at 120 BPM.
    pub misreads: f64,
}

impl SimulatedPlayer {
    pub const PERFECT: Self = Self {
        bias_ms: 0.0,
        spread_ms: 0.0,
        gap_ms: 0.0,
        press_ms: 80.0,
        reacts: false,
        strays: 0.0,
        tremor: 0.0,
        drops: 0.0,
        misreads: 0.0,
    };

    /// Has no impairment, and is new to the game.
    pub const TYPICAL: Self =
        Self { bias_ms: 10.0, spread_ms: 45.0, misreads: 0.04, ..Self::PERFECT };

    /// The gap and the length of a press are about the means of ten switch users.
    const fn switch_user(bias_ms: f64, spread_ms: f64) -> Self {
        Self { bias_ms, spread_ms, gap_ms: 1500.0, press_ms: 400.0, ..Self::TYPICAL }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub name: &'static str,
    pub help: &'static str,
    pub player: SimulatedPlayer,
}

const fn example(name: &'static str, help: &'static str, player: SimulatedPlayer) -> Example {
    Example { name, help, player }
}

/// `prompt`, `late`, `unsteady` and `erratic` have the lateness and spread of four switch users
/// in the Nomon study.
pub const EXAMPLES: [Example; 9] = {
    use SimulatedPlayer as P;
    let steady = P { spread_ms: 30.0, misreads: 0.02, ..P::PERFECT };
    let shaky = P { tremor: 0.4, drops: 0.03, strays: 0.05, ..P::switch_user(90.0, 150.0) };
    [
        example("typical", "A newcomer with no impairment", P::TYPICAL),
        example("steady", "A practised player", steady),
        example("perfect", "Never errs", P::PERFECT),
        example("prompt", "A switch user: 37 ms late, spread 74 ms", P::switch_user(37.0, 74.0)),
        example("late", "A switch user: 183 ms late, spread 113 ms", P::switch_user(183.0, 113.0)),
        example("unsteady", "A switch user: spread 269 ms", P::switch_user(88.0, 269.0)),
        example("erratic", "A switch user: spread 748 ms", P::switch_user(86.0, 748.0)),
        example(
            "reactor",
            "Presses 1.2 s after a step, and never foresees one",
            P { reacts: true, ..P::switch_user(1200.0, 180.0) },
        ),
        example("tremor", "Unmeant presses follow many of the meant ones", shaky),
    ]
};

impl FromStr for SimulatedPlayer {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = EXAMPLES.iter().find(|example| example.name.eq_ignore_ascii_case(name));
        found.map(|example| example.player).ok_or_else(|| {
            format!("the players are {}", EXAMPLES.map(|example| example.name).join(", "))
        })
    }
}
