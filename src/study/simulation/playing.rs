//! One run by a simulated player: look, plan a crossing, press, and look again.
//!
//! They know only what the game shows: the rooms as they are once their last press has been
//! answered, and the openings ahead. They aim only at steps that sound after they have looked,
//! so someone who merely reacts can decide to answer a step, but never one that has gone.

use super::hand::Hand;
use super::reading;
use crate::beat::{Sample, Step};
use crate::level::Level;
use crate::profile::Settings;
use crate::recording::take::Take;
use crate::rules::relics::Offer;
use crate::rules::vault::Rally;
use crate::rules::{Aim, Blocked, Departure, Happening, Run, Verdict};
use crate::switch::Edge;
use std::sync::Arc;

/// Failed crossings, with no new room reached, after which the player gives up, unless a gate is
/// going to fetch them. Every other crossing gains ground, so a run always ends.
const PATIENCE: u32 = 50;
/// From one look to the next, while the filters hold back a flight that is due.
const GLANCE_MS: f64 = 10.0;

/// A simulated run that has ended.
pub struct Played {
    pub take: Take,
    /// Presses that the player meant to make.
    pub presses: u32,
    /// Those that hit the very step that they were aimed at.
    pub on_target: u32,
}

struct SimulatedRun {
    played: Played,
    hand: Hand,
    /// The moment, as heard, at which the player last looked.
    now: Sample,
}

pub(super) fn play(level: Arc<Level>, settings: &Settings, hand: Hand, mut picks: u64) -> Played {
    let take = Take::new(level, settings);
    let now = take.run().grid().sample_of_beat(take.run().grid().count_in(Step(0)));
    let mut playing = SimulatedRun { played: Played { take, presses: 0, on_target: 0 }, hand, now };
    let (mut furthest, mut failures) = (playing.run().player().room, 0);
    while playing.run().tally().ending.is_none()
        && (failures < PATIENCE || playing.run().flight_step().is_some())
    {
        if playing.run().is_carrying() || playing.is_held_at_gate() {
            playing.watch_a_beat();
        } else if let Some(&offer) = playing.run().offer() {
            match playing.choose(offer, picks as usize & 1) {
                true => picks >>= 1,
                false => failures += 1,
            }
        } else if playing.run().rally().is_some() {
            let hits_left = |run: &Run| run.last_rally().map(|rally| rally.chamber.hits_left());
            let before = hits_left(playing.run());
            playing.return_ball();
            failures = if hits_left(playing.run()) < before { 0 } else { failures + 1 };
        } else if playing.played.take.settings().untimed {
            let counted_in = playing.run().grid().sample_of(playing.run().first_step());
            let edges = playing.hand.answer(playing.now.max(counted_in));
            playing.send(&edges, None);
            failures += 1;
        } else {
            match playing.plan() {
                Ok(steps) => failures += u32::from(!playing.cross(&steps)),
                Err(Blocked::At(_)) if playing.is_caught() => playing.watch_a_beat(),
                Err(_) if playing.run().flight_step().is_some() => playing.watch_a_beat(),
                Err(_) => break,
            }
        }
        if playing.run().player().room > furthest {
            (furthest, failures) = (playing.run().player().room, 0);
        }
    }
    playing.played
}

impl SimulatedRun {
    fn run(&self) -> &Run {
        self.played.take.run()
    }

    /// The earliest crossing that they have time for, taking any gem or spring. Where there is
    /// none they try one that is too quick for them.
    fn plan(&self) -> Result<Vec<Step>, Blocked> {
        let (run, grid) = (self.run(), self.run().grid());
        let first = reading::ready_from(run, self.first_in_time());
        let shortest = grid.step_length(first).0 as f64 * grid.steps().division().squeeze();
        let gap = (self.hand.needs().0 as f64 / shortest).ceil() as i64;
        let crossing = |gap, aim| run.crossing(Departure { gap, ..run.departure(first, aim) });
        crossing(gap, Aim::Take)
            .or_else(|_| crossing(gap, Aim::Soonest))
            .or_else(|_| crossing(1, Aim::Soonest))
            .map(|crossing| crossing.presses)
    }

    fn first_in_time(&self) -> Step {
        let in_time = self.hand.ready() - Sample::from_ms(self.hand.player.bias_ms);
        self.run().grid().step_from(self.now.max(in_time)).max(self.run().first_step())
    }

    /// Goes for the next ball, or watches it fall if there is no time. They do not aim.
    fn return_ball(&mut self) {
        let (run, first) = (self.run(), self.first_in_time());
        let rally = run.rally();
        let waits = run.is_untimed() || rally.is_some_and(|rally| rally.serve().is_some());
        let Some(due) = rally.and_then(Rally::next_press).filter(|&due| waits || due >= first)
        else {
            let (_, (_, closes)) = run.ball_window().expect("a ball that does not wait is up");
            return self.look_at(closes.max(self.now) + self.played.take.offset() + 1);
        };
        let edges = self.hand.press_on(self.run().grid().sample_of(due.max(first)));
        self.send(&edges, None);
    }

    /// Waits for the relic on `side` to light up, and answers. Says whether any was taken.
    fn choose(&mut self, offer: Offer, side: usize) -> bool {
        let edges = self.hand.answer(offer.lights(side, self.now));
        self.send(&edges, None)
    }

    /// Presses on each of `steps`, and stops at the first that goes wrong.
    fn cross(&mut self, steps: &[Step]) -> bool {
        let flights = self.run().tally().flights;
        steps.iter().enumerate().all(|(index, &right)| {
            if self.run().tally().flights > flights {
                return false;
            } else if let Some(flight) = self.run().flight_step().filter(|&it| it <= right) {
                // They can see that the gate will open first.
                let flown = self.run().grid().opens(flight) + self.played.take.offset();
                self.look_at(flown.max(self.now + Sample::from_ms(GLANCE_MS)));
                return false;
            }
            let difficulty = reading::difficulty(self.run(), right, index);
            let misread = self.hand.chance(self.hand.player.misreads * difficulty);
            let aimed = if misread { self.neighbour_of(right) } else { right };
            let silence = reading::steps_in_silence(self.run(), aimed);
            let drift = silence.map(|steps| self.hand.drift(steps)).unwrap_or_default();
            let edges = self.hand.press_on(self.run().grid().sample_of(aimed) + drift);
            self.send(&edges, Some(aimed)) && !misread
        })
    }

    /// A misreading is out by one step, either way if there is still time.
    fn neighbour_of(&mut self, step: Step) -> Step {
        let before = self.run().grid().sample_of(step - 1);
        let can_be_early = before >= self.now.max(self.hand.ready())
            && step > self.run().departure(Step(0), Aim::Soonest).ready;
        if can_be_early && self.hand.chance(0.5) { step - 1 } else { step + 1 }
    }

    /// Gives the edges of one press to the game, and waits for its answer. Says whether the press
    /// hit the step that it was `aimed` at, if any, and all went well.
    fn send(&mut self, edges: &[Edge], aimed: Option<Step>) -> bool {
        let take = &mut self.played.take;
        let (known, damage) = (take.run().history().len(), take.run().tally().damage);
        edges.iter().for_each(|&edge| take.edge(edge));
        // These filters hold a press back until they are sure that the switch has stayed open.
        let Settings { act_on_release, acceptance_ms, bounce_ms, .. } = *take.settings();
        let unsure_ms = if act_on_release || acceptance_ms > 0 { bounce_ms } else { 0 };
        self.look_at(self.hand.released() + Sample::from_ms(unsure_ms.into()));

        let on_target = self.run().history()[known..].iter().any(|event| {
            matches!(event.what, Happening::Judged(judged)
                if (judged.verdict.is_hit() || matches!(judged.verdict, Verdict::Return | Verdict::Choose)) && aimed.is_none_or(|step| step == judged.placement.step))
        });
        self.played.presses += 1;
        self.played.on_target += u32::from(on_target);
        on_target && self.run().tally().damage == damage
    }

    /// At a shut gate, with no press to get ready for the step on which it opens.
    fn is_held_at_gate(&self) -> bool {
        let run = self.run();
        run.waits_until().is_some() && (run.is_untimed() || !run.walk_ahead().is_empty())
    }

    /// On a trap or within a chain, with no way on. It ends by itself.
    fn is_caught(&self) -> bool {
        self.run().deadline_to_leave(self.run().player().room).is_some()
    }

    /// The rooms are shown as the rules have them, which is behind the sound by the offset.
    fn watch_a_beat(&mut self) {
        let (grid, offset) = (self.run().grid(), self.played.take.offset());
        self.look_at(grid.sample_of_beat(grid.beat_at(self.now - offset) + 1) + offset + 1);
    }

    fn look_at(&mut self, heard: Sample) {
        self.now = self.now.max(heard);
        self.played.take.advance(self.now);
        self.hand.wait_until(self.now);
    }
}
