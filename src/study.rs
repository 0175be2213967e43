//! Players: simulating them, fitting the game to them, and reporting on their presses.

pub mod fitting;
pub mod report;
pub mod simulation;
