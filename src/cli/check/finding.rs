//! What `check` has to say of one level.

use super::song;
use crate::beat::Sample;
use crate::level::{Level, Room, Severity};
use crate::profile::Settings;
use crate::recording::log::written_ms;
use crate::solving::solver::habits::{self, EveryStep, PATIENCE};
use crate::solving::solver::{self, LateGate, Route, Solution, Unsolved};
use serde::Serialize;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// Pressing on every step does as well as looking if it earns this percentage of the best score.
const AS_GOOD_PERCENT: i64 = 90;

#[derive(Default, Serialize)]
pub(super) struct Finding {
    path: String,
    /// The file is valid, and the level can be finished with no damage.
    pub ok: bool,
    par: Option<i64>,
    par_seconds: Option<f64>,
    /// With vaults left out.
    par_presses_ms: Option<Vec<f64>>,
    song_seconds: Option<f64>,
    best_score: Option<i64>,
    /// Whether no route can beat `par` and `best_score`.
    proven: Option<bool>,
    /// The room that prevents a run with no damage.
    blocked_at: Option<Room>,
    /// The gates that this player cannot reach in time.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    late_gates: Vec<LateGate>,
    every_step: Option<EveryStep>,
    errors: Vec<String>,
    warnings: Vec<String>,
}

impl Finding {
    pub fn of(path: &Path, loaded: Result<Level, String>, settings: &Settings) -> Self {
        let mut finding = Self { path: path.display().to_string(), ..Self::default() };
        match loaded {
            Ok(level) => finding.examine(&Arc::new(level), settings),
            Err(error) => finding.errors.push(error),
        }
        Self { ok: finding.errors.is_empty(), ..finding }
    }

    pub fn of_folder(path: &Path, cause: &str) -> Self {
        let path = path.display().to_string();
        Self { errors: vec![format!("error: {path}: {cause}")], path, ..Self::default() }
    }

    pub fn messages(&self) -> impl Iterator<Item = &String> {
        self.errors.iter().chain(&self.warnings)
    }

    fn examine(&mut self, level: &Arc<Level>, settings: &Settings) {
        match song::seconds(level) {
            Ok(seconds) => {
                self.song_seconds = seconds;
                self.warnings.extend(song::misfit(level, Path::new(&self.path)));
            }
            Err(error) => self.errors.push(error),
        }
        match solver::solve(level, settings) {
            Ok(solution) => {
                self.par = Some(solution.par.steps);
                self.par_seconds = Some(end_of(&solution.par, level, settings).seconds());
                self.par_presses_ms =
                    Some(solution.par.presses.iter().copied().map(written_ms).collect());
                self.best_score = Some(solution.best.score);
                self.proven = Some(solution.proven);
                self.late_gates = solution.par.late.clone();
                self.advise(level, settings, &solution);
            }
            Err(why) => {
                let (cause, mend) = (why.to_string(), mend(why, level, settings));
                self.blocked_at = Some(why.room());
                self.errors.push(level.source.message(
                    Severity::Error,
                    self.blocked_at,
                    &cause,
                    mend,
                ));
            }
        }
    }

    fn advise(&mut self, level: &Arc<Level>, settings: &Settings, solution: &Solution) {
        let mut warn = |room, cause: &str, mend: &str| {
            self.warnings.push(level.source.message(Severity::Warning, room, cause, mend));
        };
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
            return;
        }
        let habit = *self.every_step.insert(habits::press_on_every_step(level, settings));
        if let Some(room) = habit.stuck_at {
            warn(
                Some(room),
                &format!(
                    "pressing on every step loops for ever at room {room}, \
                     or at least for {PATIENCE} presses"
                ),
                "change a pattern, `knockback` or `stun` here, so that each try meets another step",
            );
        } else if best > 0 && 100 * habit.score >= AS_GOOD_PERCENT * best {
            warn(
                None,
                &format!(
                    "pressing on every step without looking scores {}, and the best is {best}",
                    habit.score
                ),
                "make looking pay: raise `damage_cost`, lower `budget`, or add gems and traps",
            );
        }
    }
}

/// A route's own figures take vaults as open, so one with vaults has to be played.
fn end_of(route: &Route, level: &Arc<Level>, settings: &Settings) -> Sample {
    let played = level.walls().next().map(|_| route.play(level, settings));
    played.and_then(|run| Some(run.history().last()?.at)).unwrap_or(route.end)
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

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ok", self.path)?;
        if let (Some(par), Some(seconds), Some(best)) =
            (self.par, self.par_seconds, self.best_score)
        {
            let song = self.song_seconds.map(|song| format!("; the song is {song:.0} s"));
            let song = song.unwrap_or_default();
            write!(f, ", par {par} steps ({seconds:.0} s{song}), best score {best}")?;
        }
        Ok(())
    }
}
