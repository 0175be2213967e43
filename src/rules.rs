//! The rules of the corridor, as systems over the entities of a bare `World`.
//!
//! A [`Run`] is a pure function of level, settings and press times. It reads no clock: the game
//! and the tools all drive it with [`Run::advance`].

mod components;
mod crossing;
mod judging;
mod medal;
mod moving;
mod outcome;
mod run;
mod tally;
#[cfg(test)]
mod tests;
mod timers;
pub mod vault;

pub use components::{ChainDeadline, Enemy, Exit, Gem, Player, Sign, Spring, Trap};
pub use crossing::{Aim, Blocked, Crossing, Departure};
pub use medal::Medal;
pub use outcome::{Event, Happening, Ignored, Judgement, Move, Verdict};
pub use run::Run;
pub use tally::{Ending, Tally};
