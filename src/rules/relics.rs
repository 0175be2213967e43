//! The relics that change the rules of Endless.
//!
//! A relic works in one of three ways. It rewrites the rooms ahead (`rooms`) or the grid's window,
//! so that whoever asks the rules about them is told the truth with no word of relics; it answers
//! what has just happened (`working`); or it stands between a hit and the hearts ([`super::Satchel`]).

mod rooms;
pub(super) mod shrine;
#[cfg(test)]
mod tests;
pub(super) mod working;

pub use shrine::{Lit, Offer};
