//! A run together with the raw switch events that made it: the way of a press from the beat
//! clock through the filters to the rules. The game, replays and simulated players all use it.

use crate::beat::Sample;
use crate::level::{Feature, Level, Room};
use crate::profile::Settings;
use crate::rules::{Judgement, Run};
use crate::solving::solver;
use crate::switch::{Edge, Filter, Press};
use std::sync::Arc;

/// Longer than any filter takes to make up its mind.
const FILTER_SETTLES: Sample = Sample(10 * crate::beat::SAMPLE_RATE);

/// In a replay or a log that is read.
pub const MOST_LEGS: usize = 10_000;

/// The play between two pauses. Times are run time as heard, the offset not yet taken off.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub settings: Settings,
    pub edges: Vec<Edge>,
    /// How far time went. `None` ends the leg just after its last press.
    pub until: Option<Sample>,
    /// In the pause after it, the player skipped the vault that they were in.
    pub skips_vault: bool,
}

impl Leg {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { settings: settings.clone(), edges: Vec::new(), until: None, skips_vault: false }
    }

    /// `untimed` takes a press whenever it comes, so there is no lateness to allow for.
    fn offset(&self) -> Sample {
        Sample::from_ms(if self.settings.untimed { 0.0 } else { self.settings.offset_ms.into() })
    }
}

/// `settings` for presses that are exact already, and need no offset or filter.
pub fn unfiltered(settings: &Settings) -> Settings {
    Settings {
        offset_ms: 0,
        bounce_ms: 0,
        acceptance_ms: 0,
        cooldown_ms: 0,
        act_on_release: false,
        ..settings.clone()
    }
}

/// What is left of `level` for a run that starts in `room`.
pub fn from_room(level: &Level, room: Room) -> Level {
    let mut rest = Level { start: room, ..level.clone() };
    rest.rooms.retain(|&other, it| other > room || other == room && matches!(it, Feature::Sign(_)));
    rest
}

pub struct Take {
    run: Run,
    filter: Filter,
    /// Never empty; the last is being played.
    legs: Vec<Leg>,
    pauses: Vec<Sample>,
    /// Only its verdicts are wanted, so it never waits for the solver.
    is_double: bool,
}

impl Take {
    pub fn new(level: Arc<Level>, settings: &Settings) -> Self {
        let run = Run::new(level, settings);
        Self {
            run,
            filter: Filter::new(settings),
            legs: vec![Leg::new(settings)],
            pauses: Vec::new(),
            is_double: false,
        }
    }

    /// Plays recorded legs again, and leaves the run paused after the last.
    pub fn replay(level: Arc<Level>, legs: &[Leg]) -> Self {
        let settings = legs.first().map(|leg| leg.settings.clone()).unwrap_or_default();
        let mut take = Self::new(level, &settings);
        for (index, leg) in legs.iter().enumerate() {
            if index > 0 {
                take.resume(&leg.settings);
            }
            take.play(leg);
        }
        take
    }

    /// Another take that has come to just where this one is, in a leg that is being played. It is
    /// given no stars.
    pub fn double(&self) -> Self {
        let first = Self::new(self.run.level().clone(), &self.legs[0].settings);
        let mut double = Self { is_double: true, ..first };
        for pair in self.legs.windows(2) {
            double.play(&pair[0]);
            double.resume(&pair[1].settings);
        }
        self.leg().edges.iter().for_each(|&edge| double.edge(edge));
        self.leg().until.into_iter().for_each(|until| double.advance(until));
        double
    }

    /// Gives the leg that has just begun the edges and the end of a recorded one.
    pub fn play(&mut self, leg: &Leg) {
        leg.edges.iter().for_each(|&edge| self.edge(edge));
        match (leg.until, leg.edges.last()) {
            (Some(until), _) => self.advance(until),
            (None, Some(last)) => {
                let press = self.filter.wait_until(last.at + FILTER_SETTLES);
                self.judge(press);
            }
            (None, None) => {}
        }
        self.pause();
        if leg.skips_vault {
            self.skip_vault();
        }
    }

    /// Each judgement with its leg. Every closing has exactly one.
    pub fn judgements(&self) -> impl Iterator<Item = (&Leg, &Judgement)> {
        let closings = self
            .legs
            .iter()
            .flat_map(|leg| leg.edges.iter().filter(|edge| edge.closed).map(move |_| leg));
        closings.zip(self.run.judgements())
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The run, once the moves that `untimed` has booked are played out.
    pub fn into_run(mut self) -> Run {
        self.run.play_through(&[]);
        self.award_stars();
        self.run
    }

    /// How far the rules had got in each leg but the last.
    pub fn pauses(&self) -> &[Sample] {
        &self.pauses
    }

    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    pub fn settings(&self) -> &Settings {
        &self.leg().settings
    }

    /// The player's offset in the leg being played.
    pub fn offset(&self) -> Sample {
        self.leg().offset()
    }

    /// Takes the next edge. One that arrives after its time was given up on is recorded at the
    /// earliest time still open, so that a replay sees exactly what the rules saw.
    pub fn edge(&mut self, mut edge: Edge) {
        edge.at = self.latest().map_or(edge.at, |latest| latest.max(edge.at));
        self.leg_mut().edges.push(edge);
        let presses = self.filter.edge(edge);
        self.judge(presses);
    }

    /// Says that every edge up to `heard` has been given. The rules then go as far as no press
    /// can still change: the offset and the filters hold them back.
    pub fn advance(&mut self, heard: Sample) {
        let heard = self.latest().map_or(heard, |latest| latest.max(heard));
        self.leg_mut().until = Some(heard);
        let press = self.filter.wait_until(heard);
        self.judge(press);
        self.run.advance(self.filter.settled(heard) - self.offset(), &[]);
        self.award_stars();
    }

    pub fn pause(&mut self) {
        if let Some(latest) = self.leg().until.and(self.latest()) {
            self.advance(latest);
        }
        let press = self.filter.interrupt();
        self.judge(press);
    }

    /// Pauses just after the last press, as if the time since had not passed.
    pub fn rewind(&mut self) {
        self.leg_mut().until = None;
        *self = Self::replay(self.run.level().clone(), &self.legs);
    }

    /// Pauses as if the last closing had not been made: it was a call for the pause.
    pub fn retract(&mut self) {
        let edges = &mut self.leg_mut().edges;
        edges.truncate(edges.iter().rposition(|edge| edge.closed).unwrap_or(edges.len()));
        self.rewind();
    }

    /// Only in a pause.
    pub fn skip_vault(&mut self) {
        self.leg_mut().skips_vault = true;
        self.run.skip_vault();
    }

    pub fn resume(&mut self, settings: &Settings) {
        self.pauses.push(self.run.now());
        self.run.resume(settings);
        self.filter = Filter::new(settings);
        self.legs.push(Leg::new(settings));
    }

    fn judge(&mut self, presses: impl IntoIterator<Item = Press>) {
        for press in presses {
            let press = Press { at: press.at - self.offset(), ..press };
            self.run.advance(self.run.now(), &[press]);
            self.award_stars();
        }
    }

    /// Stars after a flight go by the last settings under which there could be one. They are
    /// settled here so that the game, replays, logs and simulated players cannot differ.
    fn award_stars(&mut self) {
        if self.run.tally().flights > 0
            && !self.is_double
            && let Some(leg) = self.legs.iter().rfind(|leg| !leg.settings.untimed)
        {
            solver::award_stars(&mut self.run, &leg.settings);
        }
    }

    fn latest(&self) -> Option<Sample> {
        self.leg().until.max(self.leg().edges.last().map(|edge| edge.at))
    }

    fn leg(&self) -> &Leg {
        self.legs.last().expect("a take has a leg")
    }

    fn leg_mut(&mut self) -> &mut Leg {
        self.legs.last_mut().expect("a take has a leg")
    }
}

#[cfg(test)]
mod tests;
