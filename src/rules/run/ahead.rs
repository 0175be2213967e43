//! What a [`Run`] says of the way ahead, with the rooms as they are now.

use super::Run;
use crate::beat::{Beat, Sample, Step};
use crate::level::Room;
use crate::rules::crossing::Course;
use crate::rules::{Aim, Blocked, ChainDeadline, Crossing, Demand, Departure, Occupant};
use std::ops::{Range, RangeBounds};

impl Run {
    /// The earliest harmless crossing.
    pub fn crossing(&self, departure: Departure) -> Result<Crossing, Blocked> {
        self.course(departure).earliest(|room, step| self.effect(room, step))
    }

    /// Bit `n` is set if a harmless crossing starts on step `departure.ready + n`. It spends
    /// little effort, so it can be asked for in a frame.
    pub fn openings(&self, departure: Departure) -> u128 {
        match self.demand(departure.from + 1) {
            Demand::Choice => 0,
            _ => self.course(departure).openings(),
        }
    }

    /// The length of the longest pattern between the player and their next rest.
    pub fn longest_pattern_ahead(&self) -> i64 {
        self.course(self.departure(self.player().since, Aim::Take)).longest_pattern()
    }

    /// The first room after `from` in which the player could stay, once it is theirs.
    pub fn next_rest(&self, from: Room) -> Room {
        let mut rooms = (1..).map(|ahead| from + ahead);
        rooms.find(|&room| self.demand(room).footing().is_none()).expect("the traps end")
    }

    /// A player who is on a trap or within a chain cannot wait for ever.
    pub fn deadline_to_leave(&self, from: Room) -> Option<Step> {
        let trap =
            self.demand(from).footing().and_then(|trap| trap.next_unsafe(self.player().since));
        trap.into_iter().chain(self.get::<ChainDeadline>(from + 1).map(|chain| chain.due)).min()
    }

    /// The beats on which auto-walk is going to move the player. No press can change them.
    /// They end at the next gate, if there is one on the way.
    pub fn walk_ahead(&self) -> Range<Beat> {
        let player = self.player();
        let is_gate = |room| self.floorplan().gates.contains_key(&room);
        let next = self.occupied_from(player.room + u32::from(is_gate(player.room))).next();
        let rooms = next
            .filter(|_| self.terms().auto_walk)
            .map_or(0, |next| next.0.saturating_sub(player.room.0 + u32::from(!is_gate(next))));
        let opens = self.gate_opens(player.room).map(|step| self.grid().beat_from(step));
        let first = opens.unwrap_or(player.walks_from);
        first..first + rooms.into()
    }

    /// The step on which the gate in `room` opens, if there is a shut one.
    pub fn gate_opens(&self, room: Room) -> Option<Step> {
        self.terms().gate_opens(self.floorplan(), room)
    }

    /// The step until which the player has to stay at the gate where they are.
    pub fn waits_until(&self) -> Option<Step> {
        self.gate_opens(self.player().room)
    }

    /// The gates in `rooms`, open or shut, each with its bar's downbeat. Unlike the level's own
    /// list, this passes no other room, so a frame can afford it.
    pub fn gates(
        &self,
        rooms: impl RangeBounds<Room>,
    ) -> impl DoubleEndedIterator<Item = (Room, Beat)> {
        self.floorplan().gates.range(rooms).map(|(&room, &beat)| (room, beat))
    }

    /// The first gate that is still shut, and the step on which it opens.
    pub fn next_gate(&self) -> Option<(Room, Step)> {
        self.terms().shut_gates(self.floorplan(), self.player().room).next()
    }

    /// The step on which the player will be flown, unless they reach the next gate before it.
    pub fn flight_step(&self) -> Option<Step> {
        let (room, step) = self.next_gate()?;
        (self.player().room < room && !self.is_untimed()).then_some(step)
    }

    /// The player's own next crossing, starting on `step` or as soon after as they are free,
    /// from where auto-walk will have left them.
    pub fn departure(&self, step: Step, aim: Aim) -> Departure {
        let (player, walk) = (self.player(), self.walk_ahead());
        let walked = (!walk.is_empty()).then(|| self.grid().step_of(walk.end - 1));
        let busy = player.spent.max(player.stunned_through).max(walked.unwrap_or(player.spent));
        let from = player.room + (walk.end.0 - walk.start.0) as u32;
        let ready = step.max(busy + 1).max(self.gate_opens(from).unwrap_or(step));
        Departure { from, ready, gap: 1, aim }
    }

    /// Where there is no harmless way, a press still makes one move, so nobody is stuck for good.
    pub(super) fn untimed_plan(&self, at: Sample) -> Vec<Step> {
        let departure = self.departure(self.grid().step_from(at), Aim::Soonest);
        self.crossing(departure).map(|crossing| crossing.presses).unwrap_or_else(|_| {
            let enemy = self.occupant(departure.from + 1).and_then(Occupant::enemy);
            vec![enemy.map_or(departure.ready, |enemy| enemy.pattern().next_safe(departure.ready))]
        })
    }

    fn course(&self, departure: Departure) -> Course {
        Course::new(departure, self.deadline_to_leave(departure.from), |room| self.demand(room))
    }
}
