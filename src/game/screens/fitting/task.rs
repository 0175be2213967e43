//! One task of a fitting, as it is heard, seen and pressed through.

use super::Fit;
use crate::audio::sounds::Sound;
use crate::audio::{Backing, Command, Cues, Score, Way};
use crate::beat::{Beat, Sample, Steps, TempoMap};
use crate::game::scene::{Figure, Page};
use crate::game::screen::{Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::signal::Movement;
use crate::study::fitting::{BPM, Task, TaskKind};
use crate::switch::Edge;
use crate::text::text;

/// How long the lamp stays lit after its cue, unless a press comes first.
const LAMP_BEATS: f64 = 4.0;
/// Time to stop pressing after a task, so that no press meant for it lands on the next menu.
const STOPPING_SECONDS: f64 = 2.0;

pub struct FitTask {
    fit: Fit,
    task: Task,
    edges: Vec<Edge>,
    beats: f64,
    /// When the task ended, or the last closing since.
    done_at: Option<f64>,
}

fn tempo() -> TempoMap {
    TempoMap::steady(BPM)
}

impl FitTask {
    pub fn start(fit: Fit, task: Task, services: &mut Services) -> Self {
        let (backing, pace, from, openings) = match &task.kind {
            TaskKind::Steps { pace } => (Backing::Click, *pace, Beat(-2 * pace), 0),
            TaskKind::Lone { cues } => {
                (Backing::Silence, 1, Beat(0), cues.iter().fold(0, |bits, cue| bits | 1 << cue.0))
            }
            TaskKind::Repeat => (Backing::Silence, 1, Beat(-1), 1),
        };
        // The lead-ins are the count-in, so that it sounds just as the steps that follow do.
        let score = Score { steps: Steps::every(pace), ..Score::plain(backing, tempo(), 4, from) };
        services.speaker.start(score, services.clock.instant);
        services.speaker.send(Command::Cues(Cues {
            way: Way::Prompts,
            openings,
            ..Cues::default()
        }));
        Self { fit, task, edges: Vec::new(), beats: from.0 as f64, done_at: None }
    }

    fn last_words(&self) -> String {
        text!("fit.done", presses = self.edges.iter().filter(|edge| edge.closed).count())
    }
}

impl Screen for FitTask {
    fn menu(&self, _: &Services) -> Menu<Self> {
        Menu::new("")
    }

    fn manner(&self) -> Manner {
        Manner::Timed
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        match (self.done_at, services.clock.heard) {
            (Some(at), _) if services.now() > at + STOPPING_SECONDS => {
                return self.fit.clone().finish_task(&self.edges, services);
            }
            (None, Some(heard)) => self.beats = tempo().beats_at(heard),
            _ => return Transition::Stay,
        }
        if self.beats >= self.task.beats as f64 {
            self.done_at = Some(services.now());
            services.speaker.stop();
            services.speaker.play(Sound::Gem);
            services.say(&self.last_words());
        }
        Transition::Stay
    }

    fn escape(&mut self, _: &mut Services) -> Transition {
        Transition::replace(self.fit.clone())
    }

    fn movement(&mut self, movement: &Movement, services: &mut Services) {
        let heard = services.speaker.heard_at(movement.at).map(Sample::from_seconds);
        let excused = services.speaker.excuses(movement.at);
        self.edges.extend(heard.map(|at| Edge { at, excused, ..movement.edge }));
        if movement.edge.closed {
            self.done_at = self.done_at.and(Some(services.now()));
            services.speaker.play(Sound::Accepted);
        }
    }

    fn close(&mut self, services: &mut Services) {
        services.speaker.stop();
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        let progress = (self.beats / self.task.beats as f64).clamp(0.0, 1.0) as f32;
        let last_closing = self.edges.iter().rfind(|edge| edge.closed);
        let pressed_on = last_closing.map_or(f64::MIN, |edge| tempo().beats_at(edge.at.seconds()));
        let pressed =
            self.edges.last().is_some_and(|edge| edge.closed) || self.beats - pressed_on < 0.3;
        page.title = self.task.title.clone();
        page.hint = self.done_at.map_or(self.task.instruction.clone(), |_| self.last_words());
        page.figure = Some(match &self.task.kind {
            TaskKind::Steps { pace } => {
                let phase = (self.beats / *pace as f64).rem_euclid(1.0) as f32;
                Figure::Marker { phase, progress, pressed }
            }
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
