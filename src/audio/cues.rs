//! The way ahead, as the ear gets it. One rule serves every hazard: a bright pickup before a
//! step says "press on it", and a dull one says "wait". Where the guide holds
//! back, the pickup says only that something is there, and the player goes by what it sings.

mod choir;

use super::sounds::Sound;
use crate::beat::{Beat, Step, Tick};
use crate::rules::{Aim, Demand, Guidance, Run};
use choir::Choir;
use serde::{Deserialize, Serialize};

/// The distance to a hazard can be heard from this many rooms away.
const EARSHOT: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Way {
    #[default]
    Quiet,
    /// Any step will do; something that needs timing is this many rooms off.
    Clear { rooms: u8 },
    /// Only the openings will do.
    Guarded,
    /// The same, but this is all that is heard, before every step.
    Withheld(Sound),
    /// The openings are lone cues, with nothing to foretell them.
    Prompts,
}

/// The cues for the next 128 steps if the player stays put, so a stalled frame drops none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cues {
    /// The first step that they cover, and where it is in the music.
    pub step: Step,
    pub tick: Tick,
    pub way: Way,
    /// Bit `n` is set when it is right to press on `step + n`.
    pub openings: u128,
    pub guidance: Guidance,
    pub choir: Choir,
    /// Auto-walk's footsteps fall from the first of these beats until the second.
    pub walk: (Beat, Beat),
    /// The same for the latest count-in. Those after a vault and at a gate are in no score.
    pub count_in: (Beat, Beat),
    /// The step on which the player will be flown, where these cues stop being true.
    pub flight: Option<Step>,
}

impl Cues {
    /// The cues from `step` on. They depend only on these and on where the player is.
    pub fn ahead(run: &Run, step: Step, guidance: Guidance) -> Self {
        if let Some(rally) = run.rally() {
            let way = if rally.next_press().is_some() { Way::Guarded } else { Way::Quiet };
            let (tick, openings) = (run.grid().tick_of(step), run.vault_openings(step));
            return Self { step, tick, way, openings, ..Self::default() };
        }
        let departure = run.departure(step, Aim::Take);
        let step = departure.ready;
        let mut cues = Self { step, tick: run.grid().tick_of(step), guidance, ..Self::default() };
        if run.tally().ending.is_some() {
            return cues;
        }
        let here = departure.from;
        let first = run.waits_until().unwrap_or(run.first_step());
        cues.count_in = (run.grid().count_in(first), run.grid().beat_of(first));
        cues.flight = run.flight_step();
        cues.choir = Choir::ahead(run, guidance);
        cues.walk = (run.walk_ahead().start, run.walk_ahead().end);
        if !run.player().carry.is_empty() || run.demand(here + 1) == Demand::Choice {
            return cues;
        }
        cues.openings = match run.openings(departure) {
            0 => run.openings(run.departure(step, Aim::Soonest)),
            openings => openings,
        };
        cues.way = match (1..=EARSHOT).find(|&rooms| run.demand(here + rooms) != Demand::Nothing) {
            _ if run.demand(here).footing().is_some() => Way::Guarded,
            Some(1) => Way::Guarded,
            Some(rooms) => Way::Clear { rooms: rooms as u8 },
            None => Way::Quiet,
        };
        if cues.way == Way::Guarded && guidance.is_withheld {
            // In the dark it murmurs, to say what it is.
            let hidden = Some(here + 1).filter(|&room| guidance.hides(run, room));
            let murmur = hidden.and_then(|room| choir::song(run, room, false));
            cues.way = Way::Withheld(murmur.unwrap_or(Sound::Facing));
        }
        cues
    }

    /// The beat that the count-in leads to, if `beat` is in it.
    pub(super) fn counted_to(&self, beat: Beat) -> Option<Beat> {
        (self.count_in.0..self.count_in.1).contains(&beat).then_some(self.count_in.1)
    }

    /// What leads in to `step`.
    pub(super) fn pickup(&self, step: Step) -> Option<Sound> {
        let open = self.is_open(step).filter(|_| self.guidance.keeps_time())?;
        match self.way {
            Way::Guarded => Some(if open { Sound::Opening } else { Sound::Shut }),
            Way::Withheld(_) if self.choir.is_calling(step) => None,
            _ => self.bearing(),
        }
    }

    /// What says where the player is, and not when to press.
    pub(super) fn bearing(&self) -> Option<Sound> {
        match self.way {
            Way::Quiet | Way::Prompts | Way::Guarded => None,
            Way::Clear { rooms } => Some(Sound::Path { rooms }),
            Way::Withheld(sound) => Some(sound),
        }
    }

    pub(super) fn footstep(&self, beat: Beat) -> Option<Sound> {
        (self.walk.0..self.walk.1).contains(&beat).then_some(Sound::Walk)
    }

    /// What sounds on `step`.
    pub(super) fn on_step(&self, step: Step) -> impl Iterator<Item = Sound> + use<> {
        let prompts = self.way == Way::Prompts && self.is_open(step) == Some(true);
        prompts.then_some(Sound::Prompt).into_iter().chain(self.choir.on_step(step))
    }

    fn is_open(&self, step: Step) -> Option<bool> {
        let steps = u32::try_from(step.0 - self.step.0).ok()?;
        let is_true = self.flight.is_none_or(|flight| step < flight);
        is_true.then_some(self.openings.checked_shr(steps)? & 1 == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::beat::Sample;
    use crate::level::parse;
    use crate::profile::Settings;
    use crate::switch::Press;
    use std::sync::Arc;

    #[test]
    fn a_gate_is_counted_in_and_no_press_is_asked_for_at_a_shut_one_or_past_a_flight() {
        let level = r#"(bpm: 120, rooms: {2: Gate(bar: 3), 3: Enemy("blue"), 4: Exit})"#;
        let mut run = Run::new(Arc::new(parse(level).unwrap()), &Settings::default());
        let asked = |run: &Run| {
            let cues = Cues::ahead(run, Step(0), Guidance::default());
            (Vec::from_iter((6..10).filter(|&it| cues.pickup(Step(it)).is_some())), cues)
        };
        assert_eq!(asked(&run).0, [6, 7]);
        run.play_through(&[0.0, 500.0].map(|ms| Press::at(Sample::from_ms(ms))));
        let (beats, cues) = asked(&run);
        assert_eq!((beats, cues.count_in), (vec![8, 9], (Beat(4), Beat(8))));
    }
}
