//! Fitting the game to a person: a few short tasks, what their presses measure, and the settings
//! that follow.
//!
//! [`Fitting`] sets the tasks and takes the raw edges of each. It reads no clock and no setting,
//! so the same edges always give the same [`Measures`]. [`propose`] turns those into settings,
//! and [`suggest`] does the like after a level.

mod alignment;
mod contacts;
mod measures;
mod proposal;
mod rounds;
mod suggestion;
#[cfg(test)]
mod tests;
mod wording;

pub use measures::{Accuracy, Measures};
pub use proposal::propose;
pub use rounds::{add_round, note_changes, propose_afresh};
pub use suggestion::{Suggestion, suggest};

use crate::beat::Beat;
use crate::switch::Edge;
use crate::text::text;
use contacts::{Actuation, Habits};

/// Every task runs at this tempo, from beat 0.
pub const BPM: f64 = 120.0;
const BEAT_MS: f64 = 60_000.0 / BPM;

const TASKS: f32 = 4.0;
/// Uneven, and far enough apart for a slow answer.
const LONE_CUES: [i64; 5] = [3, 10, 19, 25, 33];
/// From the last cue to the end.
const ANSWER_BEATS: i64 = 6;
/// A first round has only this many cues, so that play comes soon.
const FIRST_ROUND_CUES: usize = 3;
const REPEAT_BEATS: i64 = 20;
/// The paces of a [`TaskKind::Steps`].
const PACES: [i64; 7] = [1, 2, 4, 6, 8, 12, 16];
/// On steps this far apart, a very late press is not taken for an early one.
const SLOW_STEP_MS: f64 = 3000.0;
const SLOW_STEPS: i64 = 8;
/// The last task has what is left of two minutes, but no fewer or more steps than these.
const TOTAL_BEATS: i64 = 240;
const LAST_STEPS: (i64, i64) = (6, 48);
/// The steps that the game counts in before a [`TaskKind::Steps`].
const COUNT_IN_STEPS: i64 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum TaskKind {
    /// Unpredictable cues with no beat playing: a lamp and a sound.
    Lone { cues: Vec<Beat> },
    /// The beat plays, with lead-in and travelling marker, and every `pace`-th beat is a step.
    /// The pace need not suit a bar of four: it can be 6.
    Steps { pace: i64 },
    /// Press again and again.
    Repeat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub kind: TaskKind,
    pub title: String,
    /// Shown and spoken before the task; a press starts it.
    pub instruction: String,
    /// Its length, which leaves time for a late answer to the last step or cue.
    pub beats: i64,
}

impl Task {
    fn new(name: &str, kind: TaskKind, beats: i64) -> Self {
        let (title, instruction) = (text!("task-{name}"), text!("task-{name}.instruction"));
        Self { kind, title, instruction, beats }
    }

    /// Its length with the count-in.
    fn whole_beats(&self) -> i64 {
        match self.kind {
            TaskKind::Steps { pace } => self.beats + COUNT_IN_STEPS * pace,
            _ => self.beats,
        }
    }
}

/// A task, and what the switch did in it.
#[derive(Clone, Debug)]
struct FinishedTask {
    task: Task,
    contacts: Vec<Actuation>,
}

#[derive(Clone, Debug, Default)]
pub struct Fitting {
    attempts: Vec<FinishedTask>,
    in_rounds: bool,
}

impl Fitting {
    /// The next task, which depends on how the earlier ones went. `None` when all are done.
    pub fn task(&self) -> Option<Task> {
        Some(match self.attempts.len() {
            0 => self.lone_cues(),
            1 => Task::new("repeat", TaskKind::Repeat, REPEAT_BEATS),
            2 => self.slow_steps(),
            3 => self.steps_at_own_pace(),
            _ => return None,
        })
    }

    /// The share of the tasks that are done.
    pub fn progress(&self) -> f32 {
        self.attempts.len() as f32 / TASKS
    }

    /// Takes the raw edges of the current task, in order, timed as heard from its beat 0.
    pub fn finish_task(&mut self, edges: &[Edge]) {
        if let Some(task) = self.task() {
            self.attempts.push(FinishedTask { task, contacts: contacts::of(edges) });
        }
    }

    /// What the tasks so far have shown.
    pub fn measures(&self) -> Measures {
        let habits = Habits::of(self.attempts.iter().map(|attempt| {
            let asked_every_ms = match attempt.task.kind {
                TaskKind::Lone { .. } => SLOW_STEP_MS,
                TaskKind::Steps { pace } => pace as f64 * BEAT_MS,
                TaskKind::Repeat => 0.0,
            };
            (&attempt.contacts[..], asked_every_ms)
        }));
        Measures::of_attempts(&self.attempts, &habits)
    }

    fn lone_cues(&self) -> Task {
        let cues = if self.in_rounds { &LONE_CUES[..FIRST_ROUND_CUES] } else { &LONE_CUES };
        let beats = cues[cues.len() - 1] + ANSWER_BEATS;
        Task::new(
            "reaction",
            TaskKind::Lone { cues: cues.iter().copied().map(Beat).collect() },
            beats,
        )
    }

    fn slow_steps(&self) -> Task {
        let measures = self.measures();
        let needs =
            [measures.repeat_ms.map(|ms| 1.1 * ms), measures.reaction_ms.map(|ms| 1.5 * ms)];
        let pace = pace_for(needs.into_iter().flatten().fold(SLOW_STEP_MS, f64::max));
        Task::new("slow-steps", TaskKind::Steps { pace }, SLOW_STEPS * pace)
    }

    /// Timing is best measured at the pace that will be played, and a quicker one gives more
    /// presses in the time.
    fn steps_at_own_pace(&self) -> Task {
        let step_ms = proposal::step_needed_ms(&self.measures());
        let pace = pace_for(step_ms.unwrap_or(SLOW_STEP_MS));
        let used: i64 = self.attempts.iter().map(|attempt| attempt.task.whole_beats()).sum();
        let steps = (TOTAL_BEATS - used) / pace - COUNT_IN_STEPS;
        let beats = steps.clamp(LAST_STEPS.0, LAST_STEPS.1) * pace;
        Task::new("own-pace", TaskKind::Steps { pace }, beats)
    }
}

fn pace_for(step_ms: f64) -> i64 {
    let slowest = PACES[PACES.len() - 1];
    PACES.into_iter().find(|&pace| pace as f64 * BEAT_MS >= step_ms).unwrap_or(slowest)
}
