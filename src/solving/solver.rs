//! Par and best score of a level, for one player's settings.
//!
//! The corridor is a chain of *stops*: rooms just before something, where the player can wait.
//! The rules' own search ([`Run::crossing`]) gives the earliest harmless way on from a stop, and
//! the only choices left are whether to wait for a gem or a spring. [`search`] weighs those.
//! Vaults are taken as open. The stretch before a gate is proved to its end even where there is no
//! time for it, and only then cut short by the flight. Whatever is found is played through the
//! rules, and the figures come from that run.

mod ground;
pub mod habits;
mod search;
#[cfg(test)]
mod tests;

use crate::beat::Sample;
use crate::level::{Feature, Level, Pattern, Room};
use crate::profile::Settings;
use crate::rules::{Aim, Hazards, Occupant, Run};
use crate::switch::Press;
use crate::work::{self, Progress};
pub use ground::gap;
use ground::{Ground, Plan};
use search::Goal;
use serde::Serialize;
use std::sync::Arc;

/// Presses that the rules play in a few milliseconds.
const PRESSES_AT_A_TIME: usize = 1_000;
/// The most steps that a route waits for its patterns to line up again.
const LONGEST_DELAY: i64 = 1 << 16;

/// A way to finish a level with no damage and no miss, and with no flight that can be helped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Run times, each exactly on a step, in a corridor whose vaults are open already.
    pub presses: Vec<Sample>,
    pub steps: i64,
    pub score: i64,
    pub gems: u32,
    /// When the last room is cleared.
    pub end: Sample,
    /// The gates that no harmless way reaches in time, to which the player is flown.
    pub late: Vec<LateGate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LateGate {
    pub room: Room,
    /// How many more it would take to get there.
    pub steps: i64,
}

impl Route {
    /// The finished run that takes this route and plays each vault on the way.
    pub fn play(&self, level: &Arc<Level>, settings: &Settings) -> Run {
        let (mut run, plain) = (Run::new(level.clone(), settings), level.grid(settings.timing()));
        let cycle = Ground::new(level, settings).cycles()(level.last_room()).min(LONGEST_DELAY);
        let mut delay = 0;
        for step in self.presses.iter().map(|&press| plain.step_at(press)) {
            // On listed beats a walk may take longer after a vault. The patterns come round again.
            while run.last_rally().is_some()
                && run.departure(step + delay, Aim::Soonest).ready > step + delay
            {
                delay += cycle;
            }
            run.play_through(&[Press::at(run.grid().sample_of(step + delay))]);
            run.play_vault();
        }
        award_stars(&mut run, settings);
        run
    }

    /// The presses of that run.
    pub fn through_vaults(&self, level: &Arc<Level>, settings: &Settings) -> Vec<Sample> {
        self.play(level, settings).judgements().map(|judgement| judgement.at).collect()
    }

    /// Its own figures take vaults as open, so one with vaults has to be played.
    pub fn end_with_vaults(&self, level: &Arc<Level>, settings: &Settings) -> Sample {
        let played = level.walls().next().map(|_| self.play(level, settings));
        played.and_then(|run| Some(run.history().last()?.at)).unwrap_or(self.end)
    }

    /// The finished run whose figures these are.
    pub fn play_without_vaults(&self, level: &Arc<Level>, settings: &Settings) -> Run {
        work::finish(play(&self.presses, level, settings, &Progress::default()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The fewest steps with no damage.
    pub par: Route,
    /// The best score with no damage.
    pub best: Route,
    /// False when there were too many ways to try them all. The routes still work, but a better
    /// one may exist.
    pub proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("no timing gets past room {0} without damage")]
    Blocked(Room),
    #[error("the patterns up to room {0} take too long to line up")]
    TooLong(Room),
    #[error("the solver's route fails at room {0} when it is played; this is a fault in the game")]
    Unconfirmed(Room),
}

impl Unsolved {
    pub fn room(self) -> Room {
        let (Self::Blocked(room) | Self::TooLong(room) | Self::Unconfirmed(room)) = self;
        room
    }
}

/// Solves `level` for a player who presses exactly on steps, no closer than their cool-down.
pub fn solve(level: &Arc<Level>, settings: &Settings) -> Result<Solution, Unsolved> {
    work::finish(solve_in_steps(level, settings, &Progress::default()))
}

/// The same as [`solve`], as work that can be put down and cancelled.
pub async fn solve_in_steps(
    level: &Arc<Level>,
    settings: &Settings,
    progress: &Progress,
) -> Result<Solution, Unsolved> {
    let ground = Ground::new(level, settings);
    let stages = if level.gems() == 0 { 2.0 } else { 4.0 };
    let stage = |n: f32| progress.part(n / stages..(n + 1.0) / stages);
    let fastest = search::search(&ground, Goal::FewestSteps, &stage(0.0)).await?;
    let par = confirm(&ground, &fastest.aims, settings, &stage(1.0)).await?;
    if level.gems() == 0 {
        return Ok(Solution { best: par.clone(), par, proven: fastest.proven });
    }
    let Ok(richest) = search::search(&ground, Goal::BestScore, &stage(2.0)).await else {
        return Ok(Solution { best: par.clone(), par, proven: false });
    };
    let best = confirm(&ground, &richest.aims, settings, &stage(3.0)).await?;
    let best =
        if best.score < par.score || best.late.len() > par.late.len() { par.clone() } else { best };
    Ok(Solution { par, best, proven: fastest.proven && richest.proven })
}

/// Settles the stars of a run that has finished after a flight: it must have met half of the
/// hazards that the fastest route does under `settings`. Any other run is left as it is.
pub fn award_stars(run: &mut Run, settings: &Settings) {
    let tally = run.tally();
    if !tally.finished() || tally.flights == 0 || tally.met_enough.is_some() {
        return;
    }
    let level = run.level().clone();
    let all = run.hazards_in(level.start, level.last_room()).count() as u32;
    run.measure_against(all);
    // Half of them all is enough whatever the solver would say.
    if run.tally().met_enough == Some(false)
        && let Ok(fastest) = work::finish(fastest_hazards(&level, settings))
    {
        run.measure_against(fastest.met);
    }
}

async fn fastest_hazards(level: &Arc<Level>, settings: &Settings) -> Result<Hazards, Unsolved> {
    let (ground, progress) = (Ground::new(level, settings), Progress::default());
    let fastest = search::search(&ground, Goal::FewestSteps, &progress).await?;
    let plan = ground.follow(&fastest.aims, &progress).await?;
    Ok(play(&plan.presses, level, settings, &progress).await.hazards())
}

/// One for each phase of an enemy; none for a sign, a gate, a vault or the exit.
pub fn patterns_of(feature: &Feature) -> Vec<Pattern> {
    Occupant::from(feature).demand().patterns().to_vec()
}

/// Makes the presses that follow from one aim at each stop, and plays them through the rules.
/// Past the end of `aims` the player goes as soon as it is safe.
async fn confirm(
    ground: &Ground,
    aims: &[Aim],
    settings: &Settings,
    progress: &Progress,
) -> Result<Route, Unsolved> {
    let Plan { presses, steps, late } = ground.follow(aims, &progress.part(0.0..0.3)).await?;
    let run = play(&presses, ground.level(), settings, &progress.part(0.3..1.0)).await;
    let tally = run.tally();
    let is_clean = tally.finished() && tally.damage + tally.misses == 0;
    if !is_clean || tally.steps != steps || (tally.flights == 0) != late.is_empty() {
        return Err(Unsolved::Unconfirmed(run.player().room));
    }
    let end = run.history().last().map_or(Sample(0), |event| event.at);
    Ok(Route { presses, steps, score: run.score(), gems: tally.gems, end, late })
}

async fn play(
    presses: &[Sample],
    level: &Arc<Level>,
    settings: &Settings,
    progress: &Progress,
) -> Run {
    let mut run = Run::new(level.clone(), settings).without_vaults();
    for (index, some) in presses.chunks(PRESSES_AT_A_TIME).enumerate() {
        progress.reach((index * PRESSES_AT_A_TIME) as f32 / presses.len() as f32).await;
        run.advance(run.now(), &Vec::from_iter(some.iter().copied().map(Press::at)));
    }
    run.play_through(&[]);
    run
}
