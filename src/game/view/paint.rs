//! An immediate-mode canvas: smooth-edged shapes and text, in the order that they are painted.
//!
//! Coordinates are physical pixels from the top left, until [`Canvas::placed`] gives a figure
//! coordinates of its own, with y up.

mod canvas;
mod lettering;
pub mod outline;
mod pass;
pub mod pen;
mod photo;
mod shapes;
mod sheet;
mod turns;
mod writing;

pub use canvas::{Canvas, Paint, Weave};
pub use lettering::{Face, Lettering, Style};
pub use sheet::Sheet;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((lettering::plugin, pass::plugin));
}
