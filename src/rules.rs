//! The rules of the corridor, as systems over the entities of a bare `World`.
//!
//! A [`Run`] is a pure function of level, settings and press times. It reads no clock: the game
//! and the tools all drive it with [`Run::advance`]. `occupant` says what each kind of room means, and
//! `systems` gives the order in which the rules apply.

mod balance;
mod components;
mod crossing;
mod gates;
mod guide;
mod hazards;
mod judging;
mod medal;
mod moving;
mod occupant;
mod outcome;
pub mod relics;
mod run;
mod satchel;
mod systems;
mod tally;
#[cfg(test)]
mod tests;
mod timers;
pub mod vault;

pub use components::{ChainDeadline, Player, Sign};
pub use crossing::{Aim, Blocked, Crossing, Departure};
pub use guide::{Guidance, Recital, Tutor};
pub use hazards::Hazards;
pub use medal::Medal;
pub use occupant::{Demand, Effect, Enemy, Occupant};
pub use outcome::{Event, Happening, Ignored, Judgement, Move, Verdict};
pub use run::Run;
pub use satchel::{Hearts, Held, Satchel};
pub use tally::{Ending, Tally};
