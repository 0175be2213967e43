//! What the workshop's page asks of the game: all of its knowledge, and none of its looks.
//!
//! `src/bin/workshop.rs` hands this to the page's workers, and `web/workshop/` is the page. What
//! must follow each keystroke is the [`Checker`]'s, and whatever needs a song decoded is the
//! [`Studio`]'s, so that neither waits for the other. Its words are English, as authors' messages
//! are. Times are seconds into the song, and places in the text count UTF-16 units.

mod checker;
mod draft;
mod opening;
mod places;
mod pulse;
mod studio;
#[cfg(test)]
mod tests;
mod timeline;

pub use checker::{Checker, Readable, Remark, Report};
pub use draft::{Completion, Draft, Files};
pub use opening::open;
pub use pulse::Correction;
pub use studio::{Listening, Studio};
pub use timeline::Timeline;

/// Why the workshop did not do something, for the author.
pub type Refusal = Box<dyn std::error::Error>;
