//! What an author is told of a level that reads, by `check` and by the workshop alike.

pub mod song;

use crate::level::{Diagnostic, Level, Room, Severity};
use crate::profile::Settings;
use crate::solving::solver::habits::{self, EveryStep, PATIENCE};
use crate::solving::solver::{self, LateGate, Solution, Unsolved};
use crate::work::Progress;
use std::sync::Arc;

/// Pressing on every step does as well as looking if it earns this percentage of the best score.
const AS_GOOD_PERCENT: i64 = 90;

/// How a level plays for one player.
pub struct Review {
    pub solved: Result<Solution, Unsolved>,
    pub every_step: Option<EveryStep>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Review {
    pub async fn of(level: &Arc<Level>, settings: &Settings, progress: &Progress) -> Self {
        let solved = solver::solve_in_steps(level, settings, progress).await;
        let mut diagnostics = level.source.warnings.clone();
        let mut say = |severity, room, cause: &str, mend: &str| {
            diagnostics.push(level.source.message(severity, room, cause, mend));
        };
        let every_step = match &solved {
            Ok(solution) => advise(level, settings, solution, |room, cause, mend| {
                say(Severity::Warning, room, cause, mend);
            }),
            &Err(why) => {
                say(
                    Severity::Error,
                    Some(why.room()),
                    &why.to_string(),
                    mend(why, level, settings),
                );
                None
            }
        };
        Self { solved, every_step, diagnostics }
    }
}

fn advise(
    level: &Arc<Level>,
    settings: &Settings,
    solution: &Solution,
    mut warn: impl FnMut(Option<Room>, &str, &str),
) -> Option<EveryStep> {
    let best = solution.best.score;
    if !solution.proven {
        warn(
            None,
            "there are too many ways to try them all, so a better route may exist",
            "give the patterns lengths that divide one small number, such as 24",
        );
    }
    for &LateGate { room, steps } in &solution.par.late {
        let steps = if steps == 1 { "1 step".into() } else { format!("{steps} steps") };
        warn(
            Some(room),
            &format!(
                "this player cannot reach the gate in room {room} in time: the fastest way \
                     is {steps} too slow, so they will be flown"
            ),
            "give the gate a later `bar`, or put fewer rooms and hazards before it",
        );
    }
    if best == 0 {
        let mend = format!("set `budget` above the par of {} steps", solution.par.steps);
        warn(None, "even the best route scores 0", &mend);
    }
    // With `untimed` every press is harmless, whatever the level.
    if settings.untimed {
        return None;
    }
    let habit = habits::press_on_every_step(level, settings);
    let is_for_its_words = level.walls().any(|it| it.has_words());
    if let Some(room) = habit.stuck_at {
        warn(
            Some(room),
            &format!(
                "pressing on every step loops for ever at room {room}, \
                     or at least for {PATIENCE} presses"
            ),
            "change a pattern, `knockback` or `stun` here, so that each try meets another step",
        );
    } else if best > 0 && !is_for_its_words && 100 * habit.score >= AS_GOOD_PERCENT * best {
        warn(
            None,
            &format!(
                "pressing on every step without looking scores {}, and the best is {best}",
                habit.score
            ),
            "make looking pay: raise `damage_cost`, lower `budget`, or add gems and traps",
        );
    }
    Some(habit)
}

fn mend(why: Unsolved, level: &Arc<Level>, settings: &Settings) -> &'static str {
    let unhindered = Settings { cooldown_ms: 0, ..settings.clone() };
    match why {
        Unsolved::Blocked(_) if solver::solve(level, &unhindered).is_ok() => {
            "it needs presses closer together than this player's cool-down: spread them out, \
             or raise the player's `min_step_ms` to their `cooldown_ms`"
        }
        Unsolved::Blocked(_) => {
            "keep the trap before it safe until this room opens, or leave an empty room between"
        }
        Unsolved::TooLong(_) => {
            "leave an empty room to rest in, or give these patterns lengths with a common factor"
        }
        Unsolved::Unconfirmed(_) => "please report it, with this level",
    }
}
