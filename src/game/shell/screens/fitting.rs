//! Takes the player through fitting's tasks. What the presses mean is `study::fitting`'s job.

use super::Screen;
use crate::audio::sounds::Sound;
use crate::audio::{Backing, Command, Cues, Score, Speaker, Way};
use crate::beat::{Beat, Sample, TempoMap};
use crate::game::scene::{Figure, Page};
use crate::game::shell::Shell;
use crate::game::shell::menu::{Entry, Menu};
use crate::study::fitting::{self, BPM, Fitting, Task, TaskKind};
use crate::switch::Edge;
use web_time::Instant;

/// How long the lamp stays lit after its cue, unless a press comes first.
const LAMP_BEATS: f64 = 4.0;
/// Time to stop pressing after a task, so that no press meant for it lands on the next menu.
const STOPPING_SECONDS: f64 = 2.0;
const DONE: &str = "Done. Stop pressing.";

#[derive(Default)]
pub struct Fit {
    fitting: Fitting,
    /// The task that is being done, and its edges so far.
    task: Option<Task>,
    edges: Vec<Edge>,
    beats: f64,
    done_at: Option<f64>,
}

pub fn intro(shell: &Shell) -> Menu {
    let task = shell.fit.fitting.task().expect("the introduction is to a task");
    Menu::new(task.title)
        .text(task.instruction)
        .entry(Entry::new("Start", Shell::start_task))
        .entry(Entry::new("Stop fitting", Shell::back))
}

fn tempo() -> TempoMap {
    TempoMap::steady(BPM)
}

impl Fit {
    pub fn edge(&mut self, closed: bool, at: Instant, speaker: &mut Speaker) {
        if let Some(heard) = speaker.heard_at(at) {
            self.edges.push(Edge {
                at: Sample::from_seconds(heard),
                closed,
                excused: speaker.excuses(at),
            });
        }
        if closed {
            speaker.play(Sound::Accepted);
        }
    }

    pub fn illustrate(&self, page: &mut Page) {
        let Some(task) = &self.task else { return };
        let progress = (self.beats / task.beats as f64).clamp(0.0, 1.0) as f32;
        let last_closing = self.edges.iter().rfind(|edge| edge.closed);
        let pressed_on = last_closing.map_or(f64::MIN, |edge| tempo().beats_at(edge.at.seconds()));
        let pressed =
            self.edges.last().is_some_and(|edge| edge.closed) || self.beats - pressed_on < 0.3;
        page.title = task.title.into();
        page.hint = if self.done_at.is_some() { DONE } else { task.instruction }.into();
        page.figure = Some(match &task.kind {
            TaskKind::Steps { pace } => Figure::Marker {
                phase: (self.beats / *pace as f64).rem_euclid(1.0) as f32,
                progress,
                pressed,
            },
            TaskKind::Lone { cues } => {
                let is_lit =
                    |cue: f64| pressed_on < cue && (cue..cue + LAMP_BEATS).contains(&self.beats);
                Figure::Lamp { lit: cues.iter().any(|cue| is_lit(cue.0 as f64)), progress, pressed }
            }
            TaskKind::Repeat => {
                Figure::Lamp { lit: self.beats >= 0.0 && self.done_at.is_none(), progress, pressed }
            }
        });
    }
}

impl Shell {
    pub(in crate::game::shell) fn begin_fitting(&mut self) {
        self.fit = Fit::default();
        self.open(Screen::FitIntro);
    }

    fn start_task(&mut self) {
        let Some(task) = self.fit.fitting.task() else { return };
        let (backing, pace, from, prompts) = match &task.kind {
            TaskKind::Steps { pace } => (Backing::Click, *pace, Beat(-2 * pace), 0),
            TaskKind::Lone { cues } => {
                (Backing::Silence, 1, Beat(0), cues.iter().fold(0, |bits, cue| bits | 1 << cue.0))
            }
            TaskKind::Repeat => (Backing::Silence, 1, Beat(-1), 1),
        };
        // The lead-ins are the count-in, so that it sounds just as the steps that follow do.
        let score =
            Score { backing, tempo: tempo(), beats_per_bar: 4, pace, from, counted_in: from };
        self.speaker.start(score, self.instant);
        self.speaker.send(Command::Cues(Cues {
            way: Way::Prompts,
            openings: prompts,
            ..Cues::default()
        }));
        self.fit.task = Some(task);
        self.fit.edges.clear();
        self.fit.done_at = None;
        self.fit.beats = from.0 as f64;
        self.replace(Screen::FitTask);
    }

    pub(in crate::game::shell) fn abandon_task(&mut self) {
        self.speaker.stop();
        self.replace(Screen::FitIntro);
    }

    pub(in crate::game::shell) fn update_fit(&mut self) {
        let fit = &mut self.fit;
        if fit.done_at.is_some_and(|at| self.now > at + STOPPING_SECONDS) {
            return self.finish_task();
        }
        let Some(heard) = self.speaker.now(self.instant) else { return };
        fit.beats = tempo().beats_at(heard);
        if fit.task.as_ref().is_some_and(|task| fit.beats >= task.beats as f64) {
            fit.done_at = Some(self.now);
            self.speaker.stop();
            self.speaker.play(Sound::Gem);
            self.announcer.say(DONE, self.now);
        }
    }

    fn finish_task(&mut self) {
        let fitting = &mut self.fit.fitting;
        fitting.finish_task(&self.fit.edges);
        if fitting.task().is_some() {
            self.replace(Screen::FitIntro);
        } else {
            let measures = fitting.measures();
            let proposed = fitting::propose(&measures, self.settings());
            self.replace(Screen::Proposal(measures.described(), Box::new(proposed)));
        }
    }
}
