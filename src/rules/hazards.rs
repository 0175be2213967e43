//! How much of a level a run took on, and how much it was flown past.

use super::{Happening, Move, Occupant, Run};
use crate::level::Room;
use std::collections::BTreeSet;

/// Counts of enemies and traps. One that a spring leapt over is in neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hazards {
    /// Enemies beaten and traps stepped on.
    pub met: u32,
    pub flown_past: u32,
}

impl Run {
    pub fn hazards(&self) -> Hazards {
        let (mut met, mut passed) = (BTreeSet::new(), 0);
        for event in self.history() {
            match event.what {
                Happening::Moved { to, how: Move::Hop, .. } => met.extend(self.hazards_in(to, to)),
                Happening::Moved { from, to, how: Move::Flown } => {
                    passed += self.hazards_in(from, to).filter(|room| !met.contains(room)).count();
                }
                _ => {}
            }
        }
        Hazards { met: met.len() as u32, flown_past: passed as u32 }
    }

    /// The rooms from `first` to `last` that held an enemy or a trap at the start.
    pub fn hazards_in(&self, first: Room, last: Room) -> impl Iterator<Item = Room> {
        let rooms = self.level().rooms.range(first..=last);
        let hazards = rooms.filter(|(_, it)| Occupant::from(*it).demand().hazard().is_some());
        hazards.map(|(&room, _)| room)
    }
}
