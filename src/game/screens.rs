//! Every screen. A new one is a file here, and an entry in the menu that leads to it.

pub mod activities;
mod declining;
mod demonstration;
mod dialogs;
mod fitting;
mod headlines;
mod help;
mod hiding;
mod languages;
pub mod level;
mod levels;
mod lists;
mod making;
pub mod music;
pub mod profiles;
mod proposal;
mod records;
mod relics;
mod secret;
mod settings;
mod sharing;
mod switch_test;
mod teaching;
mod title;
mod together;
mod values;
mod waiting;
mod welcome;

pub use levels::SetPage;
pub use secret::Secret;
pub use title::Title;
pub use welcome::Welcome;
