//! The options that say who plays.

use crate::study::simulation::{EXAMPLES, SimulatedPlayer};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// A trait that is left out is that of `--player`, or else flawless.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The player")]
pub struct TraitArgs {
    /// Start from an example [default: typical, or perfect if a trait is given]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = examples())]
    player: Option<SimulatedPlayer>,
    /// How late presses are on average; negative is early
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(-5000, 5000))]
    bias_ms: Option<f64>,
    /// The standard deviation of the lateness
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(0, 5000))]
    spread_ms: Option<f64>,
    /// The shortest time from one press to the next
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(0, 60_000))]
    gap_ms: Option<f64>,
    /// How long a press lasts
    #[arg(long, value_name = "N", value_parser = within(1, 10_000))]
    press_ms: Option<f64>,
    /// Never foresees a step: waits for it, and presses --bias-ms later
    #[arg(long)]
    reacts: bool,
    /// The share of presses that are five times as far out as the rest, 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = within(0, 1))]
    strays: Option<f64>,
    /// The share of presses that unmeant ones follow, 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = within(0, 1))]
    tremor: Option<f64>,
    /// The share of presses that never reach the game, 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = within(0, 1))]
    drops: Option<f64>,
    /// The chance of misreading a plain pattern, 0 to 1; harder ones are misread more often
    #[arg(long, value_name = "SHARE", value_parser = within(0, 1))]
    misreads: Option<f64>,
}

impl TraitArgs {
    pub fn player(&self) -> SimulatedPlayer {
        if *self == Self::default() {
            return SimulatedPlayer::TYPICAL;
        }
        let base = self.player.unwrap_or(SimulatedPlayer::PERFECT);
        SimulatedPlayer {
            bias_ms: self.bias_ms.unwrap_or(base.bias_ms),
            spread_ms: self.spread_ms.unwrap_or(base.spread_ms),
            gap_ms: self.gap_ms.unwrap_or(base.gap_ms),
            press_ms: self.press_ms.unwrap_or(base.press_ms),
            reacts: self.reacts || base.reacts,
            strays: self.strays.unwrap_or(base.strays),
            tremor: self.tremor.unwrap_or(base.tremor),
            drops: self.drops.unwrap_or(base.drops),
            misreads: self.misreads.unwrap_or(base.misreads),
        }
    }
}

fn examples() -> impl TypedValueParser<Value = SimulatedPlayer> {
    let names = EXAMPLES.map(|example| PossibleValue::new(example.name).help(example.help));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<SimulatedPlayer>())
}

fn within(min: i32, max: i32) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|it| (f64::from(min)..=f64::from(max)).contains(it));
        number.ok_or_else(|| format!("it takes a number from {min} to {max}"))
    }
}
