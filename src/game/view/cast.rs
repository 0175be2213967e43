//! The characters. Each is drawn standing on the origin, about 1 wide and 1 tall, with y up.

mod creature;
mod eyes;
mod hero;
pub mod relics;
mod sticker;

pub use creature::{Creature, shield};
pub use eyes::Mood;
pub use hero::Hero;
