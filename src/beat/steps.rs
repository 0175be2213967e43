use super::series::Series;
use super::{Bars, Beat, TempoMap};
use serde::{Deserialize, Serialize};

/// Keeps a length that is exactly on a limit from falling short of it by a rounding error.
pub(super) const SLACK: f64 = 1e-6;
/// A count-in leads through this many steps.
pub(super) const COUNTED_STEPS: i64 = 2;

/// Which beats are steps. They are numbered from the first that is not before beat 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steps(pub(super) Series);

impl Steps {
    /// Every `pace` beats from beat 0.
    pub fn even(pace: i64) -> Self {
        Self(Series::even(pace))
    }

    /// The closest steps that suit the bars, and are at least `min_step_ms` apart.
    pub(super) fn new(tempo: &TempoMap, bars: &Bars, min_step_ms: u32) -> Self {
        let end = tempo.list().map(|list| list.end());
        let bpm = end.map_or_else(|| tempo.fastest_bpm(), |end| tempo.bpm_at(end));
        let (bar, beat_ms) = (i64::from(bars.usual()), 60_000.0 / bpm);
        let mut pace = ((f64::from(min_step_ms) / beat_ms - SLACK).ceil() as i64).max(1);
        while bar % pace != 0 && pace % bar != 0 {
            pace += 1;
        }
        let Some(end) = end else { return Self::even(pace) };
        let layout = StepLayout { tempo, bars, pace, least: f64::from(min_step_ms) / 1000.0 };
        Self(Series::listed(layout.steps_to(end), pace))
    }

    /// Beats to a step, wherever no short bar or dropped step makes it otherwise.
    pub fn pace(&self) -> i64 {
        self.0.stride()
    }

    /// The beat of the first step on or after `beat`.
    pub fn next_from(&self, beat: Beat) -> Beat {
        self.0.beat(self.0.number_from(beat))
    }

    /// The beat of the last step before `beat`.
    pub fn last_before(&self, beat: Beat) -> Beat {
        self.0.beat(self.0.number_at(beat - 1))
    }

    /// How many steps there are from `from`, up to but not on `to`. Negative if `to` is earlier.
    pub fn between(&self, from: Beat, to: Beat) -> i64 {
        self.0.number_from(to) - self.0.number_from(from)
    }
}

impl TempoMap {
    /// A grid's own steps on listed beats, or else even ones.
    pub fn steps(&self, pace: i64) -> Steps {
        self.steps.clone().map_or_else(|| Steps::even(pace), Steps)
    }

    pub(super) fn with_steps(mut self, steps: &Steps) -> Self {
        self.steps = self.list().map(|_| steps.0.clone());
        self
    }
}

/// Lays steps on listed beats. Where two are too close, a downbeat stays and the other is dropped.
struct StepLayout<'a> {
    tempo: &'a TempoMap,
    bars: &'a Bars,
    pace: i64,
    /// Seconds.
    least: f64,
}

impl StepLayout<'_> {
    /// From the first count-in to a downbeat that is past `end`, after which all is even.
    fn steps_to(&self, end: Beat) -> Vec<Beat> {
        let mut steps = self.up_to_bar_1();
        let mut from = self.bars.downbeat(1);
        while from < end {
            let to = self.next_downbeat_step(from);
            let mut last = from;
            for beat in (from.0 + 1..to.0).map(Beat) {
                let into_bar = self.bars.place_of(beat).place - 1;
                let is_due = into_bar > 0 && into_bar % self.pace == 0;
                if is_due && self.are_apart(last, beat) && self.are_apart(beat, to) {
                    last = *steps.push_mut(beat);
                }
            }
            from = *steps.push_mut(to);
        }
        steps
    }

    /// A pickup's steps are counted back from the first downbeat.
    fn up_to_bar_1(&self) -> Vec<Beat> {
        let mut beat = self.bars.downbeat(1);
        let (mut steps, mut counted) = (vec![beat], 0);
        while counted < COUNTED_STEPS {
            beat = beat - self.pace;
            if self.are_apart(beat, steps[steps.len() - 1]) {
                steps.push(beat);
                counted += i64::from(beat < Beat(0));
            }
        }
        steps.reverse();
        steps
    }

    fn next_downbeat_step(&self, from: Beat) -> Beat {
        let bars = (self.pace / i64::from(self.bars.usual())).max(1);
        let mut next = self.bars.downbeat((self.bars.place_of(from).bar + bars) as u32);
        while !self.are_apart(from, next) {
            next = self.bars.downbeat_from(next + 1);
        }
        next
    }

    fn are_apart(&self, from: Beat, to: Beat) -> bool {
        let seconds = |beat: Beat| self.tempo.seconds_at(beat.0 as f64);
        seconds(to) - seconds(from) + SLACK >= self.least
    }
}
