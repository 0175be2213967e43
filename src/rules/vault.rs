//! Vaults: brick-breaking in which the timing of a press does what a paddle's position would.
//!
//! A return's whole flight is worked out at the press, and then stretched in time to land on a
//! step. Between presses nothing is simulated, so frames cannot change a result.
//!
//! While a vault is open the grid's steps run on and the corridor waits. At its end the grid
//! leaves those steps out, and the corridor goes on as if the room had held a sign.
//!
//! | Module | Job |
//! | --- | --- |
//! | `chamber`, `sweep` | The bricks that stand, and what a ball meets along a line |
//! | `shot`, `steering` | The path of a return, nudged or steered so that it breaks something |
//! | `pacing`, `flight`, `launch` | That path in time |
//! | `rally`, `systems` | Presses, lost balls, and the way back to the corridor |
//! | `chances` | When a press would hit a ball, and with what aim |
//! | `playback` | Flights for the eye and the ear |

mod chamber;
mod chances;
mod flight;
mod launch;
mod pacing;
mod playback;
mod point;
mod rally;
mod shot;
mod steering;
mod sweep;
pub(super) mod systems;
#[cfg(test)]
mod tests;

pub use chamber::{BALL_RADIUS, Blow, Chamber, Touch};
pub use flight::{Fate, Flight, Turn};
pub use playback::{Playback, Shown};
pub use point::Point;
pub(super) use rally::EarlierRallies;
pub use rally::Rally;
pub use shot::{DEGREES_PER_AIM, WIDEST_AIM};
