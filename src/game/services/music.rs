//! The player's own songs: those that are kept under Your music, and those in the system's folder.

mod audition;
pub mod folder;
pub mod kept;
mod tune;

pub use audition::{Audition, Taste};
pub use tune::{Tune, Whereabouts, is_named_as_a_song};
