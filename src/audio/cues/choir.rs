//! Who sings on which steps: the patterns of a [`Recital`], and the turns of a call.

use crate::audio::sounds::{Fixture, Sound};
use crate::beat::Step;
use crate::level::{Pattern, Room};
use crate::profile::settings::Guide;
use crate::rules::{Guidance, Occupant, Recital, Run};
use serde::{Deserialize, Serialize};

/// One for each room of a recital, and one for the later strikes of a chain.
const MOST_SINGERS: usize = Recital::MOST_ROOMS + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choir {
    singers: [Option<(Sound, Pattern)>; MOST_SINGERS],
    /// Of the enemy that is next.
    call: Option<Pattern>,
    /// It is silent until then, while the player waits at a gate.
    from: Option<Step>,
}

impl Choir {
    pub fn ahead(run: &Run, guidance: Guidance) -> Self {
        let Recital { rooms, is_near, .. } = Recital::ahead(run, guidance);
        let things = rooms.iter().filter_map(|&room| Some((room, run.occupant(room)?)));
        // To sing on every step would be to count a hush.
        let things = things.filter(|(_, thing)| guidance.keeps_time() || thing.needs_reading());
        let openings = things.clone().filter_map(|(room, thing)| {
            let pattern = thing.call().map(Pattern::then_rest).or(thing
                .demand()
                .patterns()
                .first()
                .copied())?;
            Some((song(run, room, is_near)?, pattern))
        });
        let later = things.clone().filter(|_| is_near && run.guide() != Guide::Full);
        let later = later.filter_map(|(room, thing)| {
            Some((song(run, room, false)?, Recital::follow_ups(thing)?))
        });
        let mut all = openings.chain(later);
        let call = things.clone().find_map(|(_, thing)| thing.call());
        let singers = std::array::from_fn(|_| all.next());
        Self { singers, call: call.filter(|_| is_near), from: run.waits_until() }
    }

    pub fn on_step(self, step: Step) -> impl Iterator<Item = Sound> {
        let sings = move |pattern: Pattern| self.has_begun(step) && pattern.is_safe(step);
        self.singers.into_iter().flatten().filter(move |it| sings(it.1)).map(|it| it.0)
    }

    /// What leads in to `step`, if a turn begins on it.
    pub fn turn(&self, step: Step) -> Option<Sound> {
        let call = self.call.filter(|call| step.0 % call.steps() == 0 && self.has_begun(step))?;
        Some(Sound::Turn { is_yours: call.turns().is_safe(step) })
    }

    pub fn is_calling(&self, step: Step) -> bool {
        self.call.is_some_and(|call| !call.turns().is_safe(step))
    }

    fn has_begun(&self, step: Step) -> bool {
        self.from.is_none_or(|from| step >= from)
    }
}

/// What the thing in `room` sings on its open steps.
pub fn song(run: &Run, room: Room, near: bool) -> Option<Sound> {
    let fixture = match run.occupant(room)? {
        Occupant::Enemy(enemy) => return Some(Sound::Sing { voice: enemy.kind.voice, near }),
        Occupant::Trap(_) => Fixture::Trap { rung: Recital::rung(run, room) },
        Occupant::Gem { .. } => Fixture::Gem,
        Occupant::Spring { .. } => Fixture::Spring,
        _ => return None,
    };
    Some(Sound::Open { fixture, near })
}
