//! What belongs to a player: settings, presets, progress, and their files.

mod carried;
mod faces;
mod file;
mod identity;
pub mod layout;
mod learning;
mod names;
mod player;
pub mod preset;
mod profiles;
mod progress;
mod removed;
pub mod settings;
mod setup;
pub mod store;
pub mod stored;

pub use carried::Carried;
pub use faces::{FACES, animals};
pub use identity::{Identity, Marks};
pub use learning::{Learning, Rounds};
pub use player::{Change, Heir, Profile};
pub use preset::Preset;
pub use profiles::{Opened, Profiles};
pub use progress::{Attempt, terms};
pub use removed::Removed;
pub use settings::Settings;
pub use setup::{Setup, Shown, Switches, TaughtSwitch};
pub use store::SaveError;
