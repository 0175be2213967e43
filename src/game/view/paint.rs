//! An immediate-mode canvas: smooth-edged shapes and text, in the order that they are painted.
//!
//! Coordinates are physical pixels from the top left, until [`Canvas::placed`] gives a figure
//! coordinates of its own, with y up.

mod borrowed;
mod canvas;
mod fonts;
mod lettering;
mod mirror;
mod pass;
pub mod pen;
mod photo;
mod shapes;
mod sheet;
mod turns;
mod unchanged;
mod writing;

pub use crate::art::outline::{self, Weave};
pub use canvas::{Canvas, Paint};
pub use fonts::has_letter;
pub use lettering::{Face, Lettering, Style, Typesetter};
pub use sheet::Sheet;
pub use unchanged::{UnchangedFrames, skip_unchanged_frames};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, pass::plugin));
}
