//! Ways through a level: finding them, generating levels that have one, and drawing them.

pub mod generator;
pub mod map;
pub mod solver;
