//! The systems of a run, in their order.
//!
//! They run when a press or a timer is due, and never by the frame, so they are one-shot systems
//! and not a schedule. Each is piped what it must act on.

use super::moving::{self, Act};
use super::timers::{self, Due};
use super::{gates, judging, vault};
use crate::beat::{Sample, Step};
use crate::switch::Press;
use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemId;

#[derive(Clone, Copy)]
pub(super) struct Systems {
    pub judge_timed: SystemId<In<Press>, Option<Act>>,
    pub judge_untimed: SystemId<In<(Press, Vec<Step>)>, Option<Act>>,
    pub next_timer: SystemId<In<Sample>, Option<Due>>,
    pub fire_timer: SystemId<In<Due>, Option<Act>>,
    /// Carries out what a press or a timer began.
    pub resolve: SystemId<In<Act>>,
}

impl Systems {
    pub fn register(world: &mut World, has_gates: bool) -> Self {
        let moves = moving::count_steps.pipe(moving::meet).pipe(moving::hurt).pipe(moving::enter);
        // Every system in a pipe costs time on every move, even with nothing to do.
        let resolve = if has_gates {
            let moves = moves.pipe(gates::reach).pipe(gates::open).pipe(gates::fly);
            world.register_system(moves.pipe(vault::systems::open))
        } else {
            world.register_system(moves.pipe(vault::systems::open))
        };
        Self {
            judge_timed: world.register_system(judging::judge_timed.pipe(judging::record)),
            judge_untimed: world.register_system(judging::judge_untimed.pipe(judging::record)),
            next_timer: world.register_system(timers::next_due),
            fire_timer: world.register_system(timers::break_chain.pipe(timers::move_player)),
            resolve,
        }
    }
}
