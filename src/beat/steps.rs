use super::series::Series;
use super::{Bars, Beat, Division, TICKS_PER_BEAT, TempoMap, Tick};
use serde::{Deserialize, Serialize};

/// Keeps a length that is exactly on a limit from falling short of it by a rounding error.
pub(super) const SLACK: f64 = 1e-6;
/// A count-in leads through this many steps.
pub(super) const COUNTED_STEPS: i64 = 2;

/// Which ticks are steps for one player. They are numbered from the first that is not before beat 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    pub(super) ticks: Series<Tick>,
    division: Division,
}

impl Steps {
    /// Every `beats` beats from beat 0.
    pub fn every(beats: i64) -> Self {
        Self { ticks: Series::even(beats * TICKS_PER_BEAT), division: Division::default() }
    }

    /// The closest steps that suit the level's beat and bars, and are at least `min_step_ms` apart.
    pub(super) fn new(tempo: &TempoMap, bars: &Bars, written: Division, min_step_ms: u32) -> Self {
        let end = tempo.list().map(|list| list.end());
        let bpm = end.map_or_else(|| tempo.fastest_bpm(), |end| tempo.bpm_at(end));
        let least_beats = f64::from(min_step_ms) / (60_000.0 / bpm) - SLACK;
        let is_slow_enough =
            |it: &Division| it.squeeze() / f64::from(it.steps_per_beat) >= least_beats;
        let division = written.thinnings().find(is_slow_enough).unwrap_or_default();
        let (bar, mut pace) = (i64::from(bars.usual()), (least_beats.ceil() as i64).max(1));
        while bar % pace != 0 && pace % bar != 0 {
            pace += 1;
        }
        let stride = pace * division.stride();
        let Some(end) = end else { return Self { ticks: Series::even(stride), division } };
        let least = f64::from(min_step_ms) / 1000.0;
        let layout = StepLayout { tempo, bars, pace, division, least };
        Self { ticks: Series::listed(layout.divided(&layout.steps_to(end)), stride), division }
    }

    /// What the pace has left of the level's division. Steps of whole beats have no swing.
    pub fn division(&self) -> Division {
        self.division
    }

    /// Ticks to a step, wherever no short bar or dropped step makes it otherwise.
    pub fn stride(&self) -> i64 {
        self.ticks.stride()
    }

    /// The first step on or after `tick`.
    pub fn next_from(&self, tick: Tick) -> Tick {
        self.ticks.place(self.ticks.number_from(tick))
    }

    /// The last step before `tick`.
    pub fn last_before(&self, tick: Tick) -> Tick {
        self.ticks.place(self.ticks.number_at(tick - 1))
    }

    /// How many steps there are from `from`, up to but not on `to`. Negative if `to` is earlier.
    pub fn between(&self, from: Tick, to: Tick) -> i64 {
        self.ticks.number_from(to) - self.ticks.number_from(from)
    }

    /// The steps in `beats` from beat 0, with their fraction, as if there were no swing.
    pub(super) fn numbers_at(&self, beats: f64) -> f64 {
        if self.ticks.listed_places().is_empty() {
            return beats / in_beats(self.stride());
        }
        let into_beat = ((beats - beats.floor()) * TICKS_PER_BEAT as f64) as i64;
        let number = self.ticks.number_at(Beat(beats.floor() as i64).tick() + into_beat);
        let (from, length) = self.span(number);
        number as f64 + (beats - from) / length
    }

    /// The inverse of [`Self::numbers_at`].
    pub(super) fn beats_at(&self, numbers: f64) -> f64 {
        if self.ticks.listed_places().is_empty() {
            return numbers * in_beats(self.stride());
        }
        let (from, length) = self.span(numbers.floor() as i64);
        from + (numbers - numbers.floor()) * length
    }

    /// Where a step begins and how long it is, in beats.
    fn span(&self, number: i64) -> (f64, f64) {
        let (from, to) = (self.ticks.place(number).0, self.ticks.place(number + 1).0);
        (in_beats(from), in_beats(to - from))
    }
}

pub(super) fn in_beats(ticks: i64) -> f64 {
    ticks as f64 / TICKS_PER_BEAT as f64
}

/// Lays steps on listed beats. Where two are too close, a downbeat stays before another beat,
/// and a beat before a step within one.
struct StepLayout<'a> {
    tempo: &'a TempoMap,
    bars: &'a Bars,
    /// Whole beats, which `division` may then cut up.
    pace: i64,
    division: Division,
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

    /// `beats`, with the steps between them.
    fn divided(&self, beats: &[Beat]) -> Vec<Tick> {
        let mut steps = vec![beats[0].tick()];
        for pair in beats.windows(2) {
            let (mut last, to) = (pair[0].tick(), pair[1].tick());
            for tick in (last.0..to.0).step_by(self.division.stride() as usize).map(Tick) {
                if !tick.is_on_beat() && self.leave_time(last, tick) && self.leave_time(tick, to) {
                    last = *steps.push_mut(tick);
                }
            }
            steps.push(to);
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
        self.leave_time(from.tick(), to.tick())
    }

    fn leave_time(&self, from: Tick, to: Tick) -> bool {
        let seconds = |tick| self.tempo.seconds_at(self.division.beats_to(tick));
        seconds(to) - seconds(from) + SLACK >= self.least
    }
}
