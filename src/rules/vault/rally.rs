//! The play in one vault: which balls are up, what a press does to them, and what is left.

use super::pacing::{LEAST_GAP, Pacing, aim_of};
use super::{Chamber, Fate, Flight};
use crate::beat::{Grid, Placement, Sample, Step};
use crate::level::{Power, Room, Wall};
use crate::rules::Ignored;
use crate::world::Headline;
use bevy::ecs::prelude::*;
use std::collections::VecDeque;
use std::sync::Arc;

/// Under `untimed` a press has no timing to aim by, so the aims take turns.
const UNTIMED_AIMS: [i8; 5] = [0, 1, -2, -1, 2];

/// The vault that the player is in, or was in last.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Rally {
    pub room: Room,
    /// As it will be when every flight so far is over.
    pub chamber: Chamber,
    /// In order of their start, which is also the order in which they land.
    pub flights: Vec<Flight>,
    pub balls_lost: u32,
    /// The steps that the corridor's count left out, once the vault is over.
    pub(super) skipped: Option<i64>,
    /// The flights that have yet to be returned or lost.
    pub(super) balls: VecDeque<usize>,
    /// With no ball up, one waits on the paddle, here and from this step.
    pub(super) serve: (f64, Step),
    /// Returns left, for each of [`Power::ALL`].
    pub(super) powers: [u8; 3],
    /// How many of the wall's headlines have been told.
    told: usize,
}

/// The vaults before the last that had a calendar or headlines, which the results draw on.
#[derive(Resource, Default)]
pub struct EarlierRallies(pub Vec<Rally>);

impl Rally {
    pub(super) fn new(room: Room, wall: Arc<Wall>, entered: Step, pacing: Pacing) -> Self {
        let chamber = Chamber::new(wall);
        let serve = (chamber.size().x / 2.0, pacing.after(entered, LEAST_GAP));
        let (flights, balls) = Default::default();
        Self {
            room,
            chamber,
            flights,
            balls_lost: 0,
            skipped: None,
            balls,
            serve,
            powers: [0; 3],
            told: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.skipped.is_some()
    }

    /// The bonus that clearing the wall would bring.
    pub fn points(&self) -> u32 {
        self.chamber.wall().points.saturating_sub(self.balls_lost)
    }

    /// The returns for which `power` still holds.
    pub fn power(&self, power: Power) -> u8 {
        self.powers[power as usize]
    }

    /// Those that have been told.
    pub fn headlines(&self) -> &[Headline] {
        &self.chamber.wall().headlines()[..self.told]
    }

    /// Whether the latest headline is still to be shown, since the ball waits for a press.
    pub fn is_holding(&self) -> bool {
        let fate = self.flights.iter().rev().find_map(|flight| flight.fate);
        fate == Some(Fate::Caught) && self.serve().is_some()
    }

    /// The steps on which the balls in play come down, soonest first.
    pub fn landings(&self) -> impl Iterator<Item = Step> {
        self.balls.iter().filter_map(|&ball| self.flights[ball].landing)
    }

    /// The step from which the ball that waits on the paddle can be served.
    pub fn serve(&self) -> Option<Step> {
        let waits = self.balls.is_empty() && self.chamber.hits_left() > 0 && !self.is_over();
        waits.then_some(self.serve.1)
    }

    /// The next step to press on; `None` once the wall is as good as cleared.
    pub fn next_press(&self) -> Option<Step> {
        self.landings().next().or(self.serve())
    }

    /// When the last brick breaks, once that is known.
    pub fn cleared_at(&self, grid: &Grid) -> Option<Sample> {
        let last = self.flights.last().filter(|_| self.chamber.hits_left() == 0)?;
        Some(grid.sample_at(last.out))
    }

    /// A time of one of the flights, as run time.
    pub fn sample_at(&self, grid: &Grid, time: f64) -> Sample {
        grid.sample_at(time - self.skipped.unwrap_or(0) as f64)
    }

    /// The inverse of [`Self::sample_at`].
    pub fn time_at(&self, grid: &Grid, sample: Sample) -> f64 {
        grid.steps_at(sample) + self.skipped.unwrap_or(0) as f64
    }

    pub(super) fn next_ball(&self) -> Option<(Step, bool)> {
        let flight = &self.flights[*self.balls.front()?];
        Some((flight.landing?, flight.wide))
    }

    /// Where a press falls against the next ball, or against any step if one waits to be served.
    pub(super) fn place(&self, at: Sample, pacing: Pacing) -> Option<Placement> {
        match self.next_ball() {
            Some((landing, wide)) => Some(pacing.place(at, landing, wide)),
            None => (at >= pacing.grid.opens(self.serve()?)).then(|| pacing.grid.place(at)),
        }
    }

    /// A hit returns a ball, and any press serves one. Gives the aim.
    pub(super) fn press(&mut self, at: Sample, pacing: Pacing) -> (Placement, Result<i8, Ignored>) {
        let (grid, serves) = (pacing.grid, self.balls.is_empty());
        let Some(placement) = self.place(at, pacing).filter(|placed| serves || placed.is_hit())
        else {
            return (grid.place(at), Err(self.why_not(at, grid)));
        };
        if self.catches(pacing) {
            return (placement, Ok(aim_of(placement)));
        }
        let step = if placement.is_hit() { placement.step } else { grid.step_from(at) };
        // An early press cannot hit the ball before it is down.
        let leaves = if serves { at } else { at.max(grid.sample_of(step)) };
        self.launch(aim_of(placement), step, grid.steps_at(leaves), pacing);
        (placement, Ok(aim_of(placement)))
    }

    /// Books the next ball's return, for when it lands or else for the next beat's step.
    pub(super) fn press_untimed(&mut self, at: Sample, pacing: Pacing) -> Result<i8, Ignored> {
        let mut returns = self.flights.iter().filter(|flight| flight.aim.is_some());
        let is_booked =
            returns.next_back().is_some_and(|last| at < pacing.grid.sample_at(last.start().time));
        let due = self.next_press().filter(|_| !is_booked).ok_or(Ignored::Carried)?;
        if self.catches(pacing) {
            return Ok(0);
        }
        let aim = UNTIMED_AIMS[self.flights.len() % UNTIMED_AIMS.len()];
        let step = pacing.grid.on_beat_from(due.max(pacing.grid.step_from(at)));
        self.launch(aim, step, step.0 as f64, pacing);
        Ok(aim)
    }

    /// While there is a headline to tell, the paddle holds the last ball in play until it is served.
    fn catches(&mut self, pacing: Pacing) -> bool {
        let catches = self.balls.len() == 1 && self.told < self.chamber.wall().headlines().len();
        if catches {
            self.told += 1;
            self.drop_ball(Fate::Caught, pacing);
        }
        catches
    }

    /// Takes the next ball out of play.
    pub(super) fn drop_ball(&mut self, fate: Fate, pacing: Pacing) {
        let Some(ball) = self.balls.pop_front() else { return };
        let flight = &mut self.flights[ball];
        flight.fate = Some(fate);
        self.balls_lost += u32::from(fate == Fate::Lost);
        let landing = flight.landing.expect("a ball in play has a landing");
        // The wait keeps the press that was too late for this ball from serving the next.
        self.serve = (flight.end().at.x, pacing.after(landing, LEAST_GAP).max(landing + 2));
    }

    pub(super) fn withdraw_balls(&mut self) {
        for ball in self.balls.drain(..) {
            self.flights[ball].fate = Some(Fate::Withdrawn);
        }
    }

    fn why_not(&self, at: Sample, grid: &Grid) -> Ignored {
        let (nearest, near) = (grid.place(at).step, grid.steps_per_beat());
        let last = self.flights.iter().rfind(|flight| flight.fate.is_some());
        let lost =
            last.filter(|flight| flight.fate == Some(Fate::Lost)).and_then(|flight| flight.landing);
        if lost.is_some_and(|landing| nearest <= landing + near) {
            Ignored::AfterBall
        } else if self.landings().next().is_some_and(|landing| nearest >= landing - near) {
            Ignored::BeforeBall
        } else {
            Ignored::NoBall
        }
    }
}
