//! Figures as plain outlines, which the game paints and a map draws.

mod bodies;
pub mod outline;

pub use bodies::{Body, Eyes, Part};
