//! The system's voice. Where there is none, the game carries on without.

#[cfg(any(windows, test))]
mod background;
#[cfg(not(windows))]
mod command;
#[cfg(not(windows))]
mod installed;
#[cfg(windows)]
mod windows;

use crate::game::shell::Speech;

#[cfg(not(windows))]
pub fn of_system() -> Box<dyn Speech> {
    Box::new(command::Voice::new())
}

/// Windows makes the whole line's sound before it returns, which would hold up a frame.
#[cfg(windows)]
pub fn of_system() -> Box<dyn Speech> {
    Box::new(background::Background::new(windows::Voice::new))
}
