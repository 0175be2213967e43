//! The game as a player meets it. Each of these uses only those after it.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`app`] | Bevy's plugins and system sets, for a window or a web page |
//! | [`view`] | Draws a scene |
//! | [`shell`] | The stack of screens, and the switch that works them. No Bevy from here down |
//! | `screens` | Every screen, with its own state |
//! | `screen` | What a screen is: its menu, and the transition that it answers with |
//! | `session` | A level that is being played, with its clock, sound and log |
//! | `services` | What the shell lends to screens: voice, speaker, player, library |
//! | `signal`, [`scene`] | What comes in, and what goes out |

pub mod app;
pub mod scene;
mod screen;
mod screens;
mod services;
mod session;
pub mod shell;
mod signal;
pub mod view;
