mod ahead;
mod relics;
mod vaults;

use super::components::{Floorplan, Terms};
use super::moving::Act;
use super::outcome::History;
use super::satchel::Satchel;
use super::systems::Systems;
use super::vault::{EarlierRallies, systems as vault};
use super::{Demand, Effect, Event, Happening, Judgement, Occupant, Player, Tally};
use crate::beat::{Grid, Sample, Step};
use crate::level::{Level, Room};
use crate::profile::Settings;
use crate::profile::settings::Guide;
use crate::switch::Press;
use bevy::ecs::prelude::*;
use bevy::ecs::system::{SystemId, SystemInput};
use std::sync::Arc;

/// One attempt at a level.
pub struct Run {
    world: World,
    systems: Systems,
    player: Entity,
    /// Everything before this sample has happened.
    now: Sample,
    /// No part of it was played under `untimed`.
    pub(super) is_timed_throughout: bool,
    guide: Guide,
    /// Since the first hit, the guide has been off.
    pub(super) is_unguided_throughout: bool,
}

impl Run {
    pub fn new(level: Arc<Level>, settings: &Settings) -> Self {
        let mut world = World::new();
        let grid = level.grid(settings.timing());
        let now = grid.opens(Step(0));
        let before = Step(-1);
        let player = Player {
            room: level.start,
            since: before,
            spent: before,
            stunned_through: before,
            carried_through: before,
            walks_from: grid.beat_from(Step(0)),
            carry: Default::default(),
        };
        let player = world.spawn(player).id();
        world.insert_resource(terms(grid, settings, Step(0)));
        let floorplan = Floorplan::spawn(&mut world, level);
        let has_gates = !floorplan.gates.is_empty();
        world.insert_resource(floorplan);
        world.init_resource::<Tally>();
        world.init_resource::<History>();
        world.init_resource::<EarlierRallies>();
        let systems = Systems::register(&mut world, has_gates);
        let mut run = Self {
            world,
            systems,
            player,
            now,
            is_timed_throughout: !settings.untimed,
            guide: settings.guide,
            is_unguided_throughout: settings.guide == Guide::Off,
        };
        run.pack(settings);
        run.open_first_gates();
        run
    }

    /// The one entry point: judges `presses`, which come in order of time, lets time pass up to
    /// `to`, and returns what happened. No later call may bring a press from before `to`.
    pub fn advance(&mut self, to: Sample, presses: &[Press]) -> &[Event] {
        let known = self.history().len();
        for &press in presses {
            // A filtered closing can overtake the press that it is part of.
            if press.filtered.is_none() {
                self.pass_time(press.at);
            }
            if self.rally().is_some() {
                self.run_cached(vault::judge, press);
            } else if self.offer().is_some() {
                self.choose(press);
            } else if self.terms().untimed {
                let plan = self.untimed_plan(press.at);
                self.run_system(self.systems.judge_untimed, (press, plan));
            } else if let Some(act) = self.run_system(self.systems.judge_timed, press) {
                self.resolve(act);
            }
        }
        self.pass_time(to);
        &self.history()[known..]
    }

    /// Judges `presses` and lets the moves that `untimed` has booked play out.
    pub fn play_through(&mut self, presses: &[Press]) {
        self.advance(self.now, presses);
        if let Some(&last) = self.player().carry.back() {
            self.advance(self.grid().sample_of(last) + 1, &[]);
        }
    }

    /// Carries on after a pause, with a count-in to the first step that is still whole.
    pub fn resume(&mut self, settings: &Settings) {
        let mut first = self.first_whole_step();
        let was_in_vault = self.rally().is_some();
        if was_in_vault && !(settings.untimed && self.is_untimed()) {
            self.run_cached(vault::withdraw_before, first);
        }
        self.pass_time(self.grid().opens(first));
        // A vault that ended meanwhile has moved the count.
        if was_in_vault && self.rally().is_none() {
            first = self.first_whole_step();
        }
        self.is_timed_throughout &= !settings.untimed;
        self.guide = settings.guide;
        self.is_unguided_throughout |= self.tally().hits == 0;
        self.is_unguided_throughout &= settings.guide == Guide::Off;
        let old = self.grid().clone();
        self.now = old.opens(first);
        let mut timing = settings.timing();
        timing.window *= self.satchel().map_or(1.0, Satchel::window);
        let grid = self.level().grid(timing).continuing(&old, first);
        if grid != old || settings.auto_walk != self.terms().auto_walk {
            let mut player = self.world.get_mut::<Player>(self.player).expect("a run has a player");
            player.walks_from = grid.beat_from(first).max(grid.beat_of(player.stunned_through) + 1);
        }
        self.world.insert_resource(terms(grid, settings, first));
        self.renew_offer(settings, self.now);
        self.open_first_gates();
    }

    /// Settles the stars of a run with flights. `cleared` is how many hazards the solver meets at
    /// these settings, which the rules cannot work out for themselves.
    pub fn measure_against(&mut self, cleared: u32) {
        let is_enough = 2 * self.hazards().met >= cleared;
        self.world.resource_mut::<Tally>().met_enough = Some(is_enough);
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.floorplan().level
    }

    pub fn grid(&self) -> &Grid {
        &self.terms().grid
    }

    /// The step that the latest count-in leads to.
    pub fn first_step(&self) -> Step {
        self.terms().first_step
    }

    pub fn is_untimed(&self) -> bool {
        self.terms().untimed
    }

    /// Under `untimed` there is nothing to keep back.
    pub fn guide(&self) -> Guide {
        if self.is_untimed() { Guide::Full } else { self.guide }
    }

    pub fn now(&self) -> Sample {
        self.now
    }

    pub fn player(&self) -> &Player {
        self.world.get(self.player).expect("a run has a player")
    }

    pub fn tally(&self) -> &Tally {
        self.world.resource()
    }

    /// A level with hearts is not there to be finished, so it is scored by the room reached, and
    /// with shrines by its points too.
    pub fn score(&self) -> i64 {
        match self.level().hearts {
            Some(_) if self.has_shrines() => i64::from(self.player().room.0) + self.tally().bonus,
            Some(_) => self.player().room.0.into(),
            None => self.tally().score(self.level()),
        }
    }

    pub fn history(&self) -> &[Event] {
        &self.world.resource::<History>().0
    }

    pub fn judgements(&self) -> impl DoubleEndedIterator<Item = &Judgement> {
        self.history().iter().filter_map(|event| match &event.what {
            Happening::Judged(judgement) => Some(judgement),
            _ => None,
        })
    }

    /// What is in `room` now.
    pub fn occupant(&self, room: Room) -> Option<&Occupant> {
        self.get(room)
    }

    pub fn demand(&self, room: Room) -> Demand<'_> {
        self.occupant(room).map_or(Demand::Nothing, Occupant::demand)
    }

    /// What a press at `room` would do on `step`, with the room as it is now.
    pub fn effect(&self, room: Room, step: Step) -> Effect {
        self.occupant(room).map_or(Effect::Enter, |occupant| occupant.effect(step))
    }

    /// Another component of the room's occupant, such as its [`super::ChainDeadline`].
    pub fn get<C: Component>(&self, room: Room) -> Option<&C> {
        self.world.get(self.floorplan().at(room)?)
    }

    /// The rooms from `from` on that still hold something.
    pub fn occupied_from(&self, from: Room) -> impl Iterator<Item = Room> {
        self.floorplan().rooms.range(from..).map(|(&room, _)| room)
    }

    /// Whether an assist has the player in hand, or a vault's last flight is up, so that a press
    /// would do nothing.
    pub fn is_carrying(&self) -> bool {
        self.terms().is_carrying(self.player(), self.floorplan())
            || self.rally().is_some_and(|rally| rally.next_press().is_none())
    }

    fn first_whole_step(&self) -> Step {
        let nearest = self.grid().place(self.now).step;
        let unclosed = nearest + i64::from(self.grid().closes(nearest) < self.now);
        unclosed.max(self.player().spent + 1)
    }

    /// A gate on the first step of a count-in was due just before the run's time began.
    fn open_first_gates(&mut self) {
        if self.next_gate().is_some_and(|(_, step)| step == self.first_step()) {
            self.now = self.now - 1;
            self.pass_time(self.now + 1);
        }
    }

    fn pass_time(&mut self, to: Sample) {
        while self.now < to {
            if self.rally().is_some() {
                self.run_cached(vault::pass_time.pipe(vault::leave), to);
            }
            // The corridor's timers wait while a vault is open.
            if self.rally().is_none()
                && let Some(due) = self.run_system(self.systems.next_timer, to)
            {
                if let Some(act) = self.run_system(self.systems.fire_timer, due) {
                    self.resolve(act);
                }
            } else {
                self.now = to;
            }
        }
    }

    fn resolve(&mut self, act: Act) {
        self.run_system(self.systems.resolve, act);
        self.work_relics(act);
    }

    fn run_system<I: SystemInput + 'static, O: 'static>(
        &mut self,
        system: SystemId<I, O>,
        input: I::Inner<'_>,
    ) -> O {
        let output = self.world.run_system_with(system, input).ok();
        output.expect("a run's world holds all that its systems need")
    }

    /// For the systems of vaults and relics, which most runs never need.
    fn run_cached<I: SystemInput + 'static, M>(
        &mut self,
        system: impl IntoSystem<I, (), M> + 'static,
        input: I::Inner<'_>,
    ) {
        let system = self.world.register_system_cached(system);
        self.run_system(system, input);
    }

    fn terms(&self) -> &Terms {
        self.world.resource()
    }

    fn floorplan(&self) -> &Floorplan {
        self.world.resource()
    }
}

fn terms(grid: Grid, settings: &Settings, first_step: Step) -> Terms {
    let Settings { auto_walk, untimed, .. } = *settings;
    Terms { grid, auto_walk, untimed, first_step }
}
