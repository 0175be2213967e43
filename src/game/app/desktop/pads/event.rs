//! What gamepads and switch boxes alike report.

use crate::game::shell::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button by its code, since a switch box's buttons often have no name.
    Button {
        pad: usize,
        code: u32,
        role: Role,
        down: bool,
    },
    Unplugged {
        pad: usize,
    },
}
