use super::steps::{COUNTED_STEPS, SLACK, in_beats};
use super::{Bars, Beat, Division, Sample, Step, Steps, TempoMap, Tick};

/// The window is this far either side of a step of [`REFERENCE_STEP_MS`].
const REFERENCE_REACH_MS: f64 = 80.0;
const REFERENCE_STEP_MS: f64 = 500.0;

/// The settings that shape a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub window: f64,
    pub min_step_ms: u32,
    /// Percent of the level's tempo.
    pub speed: u32,
}

/// Where a press falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub step: Step,
    /// Negative is early.
    pub error: Sample,
    /// How far the window extends on the press's side.
    pub reach: Sample,
}

impl Placement {
    pub fn is_hit(&self) -> bool {
        self.error.0.abs() <= self.reach.0
    }

    /// In the middle third of the window.
    pub fn is_perfect(&self) -> bool {
        3 * self.error.0.abs() <= self.reach.0
    }
}

/// The steps of one level for one player, and their windows, in run time.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    tempo: TempoMap,
    timing: Timing,
    bars: Bars,
    /// The level's own, which `steps` may have thinned.
    division: Division,
    steps: Steps,
    /// Step `n` is number `n + skipped` of `steps`. Not 0 only after the count was interrupted.
    skipped: i64,
    /// Run time less the music's time. Not 0 only after the settings changed.
    shift: Sample,
}

impl Grid {
    /// With a step to a beat.
    pub fn new(tempo: &TempoMap, beats_per_bar: u32, timing: Timing) -> Self {
        Self::divided(tempo, beats_per_bar, Division::default(), timing)
    }

    pub fn divided(
        tempo: &TempoMap,
        beats_per_bar: u32,
        division: Division,
        timing: Timing,
    ) -> Self {
        let tempo = tempo.at_speed(timing.speed);
        let bars = tempo.bars(beats_per_bar);
        let steps = Steps::new(&tempo, &bars, division, timing.min_step_ms);
        Self { tempo, timing, bars, division, steps, skipped: 0, shift: Sample(0) }
    }

    /// This grid, moved to carry on from `old`: the window of `step` opens when it would have,
    /// and the music goes on from the same place or the next one that suits the pace.
    pub fn continuing(mut self, old: &Grid, step: Step) -> Self {
        self.skipped = self.steps.ticks.number_from(old.tick_of(step)) - step.0;
        if self.steps != old.steps {
            // What a pattern has between the beats stays between them.
            self.skipped += (-self.skipped).rem_euclid(self.steps_per_beat());
        }
        self.shift = Sample(0);
        self.shift = old.opens(step) - self.opens(step);
        self
    }

    /// Leaves `steps` out of the count: each step now falls that many later.
    pub fn skip(&mut self, steps: i64) {
        self.skipped += steps;
    }

    /// Widens or narrows every window, and moves no step.
    pub fn set_window(&mut self, window: f64) {
        self.timing.window = window;
    }

    /// The level's tempo at this player's speed.
    pub fn tempo(&self) -> &TempoMap {
        &self.tempo
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    pub fn bars(&self) -> &Bars {
        &self.bars
    }

    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    /// The level's own, whatever this player's pace.
    pub fn division(&self) -> Division {
        self.division
    }

    /// Beats to a usual step. On listed beats some differ, so ask [`Self::tick_of`] where one is.
    pub fn pace(&self) -> f64 {
        in_beats(self.steps.stride())
    }

    /// 1 at any pace of whole beats.
    pub fn steps_per_beat(&self) -> i64 {
        self.steps.division().steps_per_beat.into()
    }

    /// In the usual bar, and 1 at any pace of whole bars.
    pub fn steps_per_bar(&self) -> i64 {
        (Beat(self.bars.usual().into()).tick().0 / self.steps.stride()).max(1)
    }

    /// The least time from any step to the next.
    pub fn shortest_step_ms(&self) -> f64 {
        let ms = |tick| 1000.0 * self.seconds_to(tick);
        match self.steps.ticks.listed_places() {
            [] => {
                60_000.0 * self.pace() * self.steps.division().squeeze() / self.tempo.fastest_bpm()
            }
            listed => {
                // After the list all beats are alike, so one more has every length that is left.
                let last = listed[listed.len() - 1];
                let after = (1..self.steps_per_beat()).map(|it| last + it * self.steps.stride());
                let steps = listed.iter().copied().chain(after);
                steps
                    .map(|it| ms(self.steps.next_from(it + 1)) - ms(it))
                    .fold(f64::INFINITY, f64::min)
            }
        }
    }

    /// The run time of a moment of the music, given in seconds from its beat 0.
    pub fn run_time(&self, music_seconds: f64) -> Sample {
        Sample::from_seconds(music_seconds) + self.shift
    }

    pub fn tick_of(&self, step: Step) -> Tick {
        self.steps.ticks.place(step.0 + self.skipped)
    }

    /// The beat that `step` is on or in.
    pub fn beat_of(&self, step: Step) -> Beat {
        self.tick_of(step).beat()
    }

    /// The first beat on or after `step`.
    pub fn beat_from(&self, step: Step) -> Beat {
        self.tick_of(step).next_beat()
    }

    /// The last step on or before `tick`.
    pub fn step_of_tick(&self, tick: Tick) -> Step {
        Step(self.steps.ticks.number_at(tick) - self.skipped)
    }

    /// The last step on or before the start of `beat`.
    pub fn step_of(&self, beat: Beat) -> Step {
        self.step_of_tick(beat.tick())
    }

    /// The first step on or after the start of `beat`.
    pub fn step_from_beat(&self, beat: Beat) -> Step {
        self.step_of_tick(beat.tick() - 1) + 1
    }

    /// The first step from `step` on that is on a beat.
    pub fn on_beat_from(&self, step: Step) -> Step {
        let mut steps = (0..).map(|ahead| step + ahead);
        steps.find(|&step| self.tick_of(step).is_on_beat()).expect("the beats go on")
    }

    pub fn sample_of_beat(&self, beat: Beat) -> Sample {
        self.tempo.sample_of(beat) + self.shift
    }

    pub fn sample_of(&self, step: Step) -> Sample {
        self.sample_of_tick(self.tick_of(step))
    }

    pub fn sample_of_tick(&self, tick: Tick) -> Sample {
        self.run_time(self.seconds_to(tick))
    }

    /// The time from `step` to the next, with any swing evened out.
    pub fn step_length(&self, step: Step) -> Sample {
        self.sample_at((step + 1).0 as f64) - self.sample_at(step.0 as f64)
    }

    /// The last beat at or before `sample`.
    pub fn beat_at(&self, sample: Sample) -> Beat {
        self.tempo.beat_at(sample - self.shift)
    }

    /// The last step at or before `sample`.
    pub fn step_at(&self, sample: Sample) -> Step {
        let beat = self.beat_at(sample);
        let mut step = self.step_of(beat);
        while self.beat_of(step + 1) == beat && self.sample_of(step + 1) <= sample {
            step = step + 1;
        }
        step
    }

    /// The first step at or after `sample`.
    pub fn step_from(&self, sample: Sample) -> Step {
        self.step_at(sample - 1) + 1
    }

    /// Beats since beat 0, with their fraction, for drawing.
    pub fn beats_at(&self, sample: Sample) -> f64 {
        self.tempo.beats_at((sample - self.shift).seconds())
    }

    /// Steps since step 0, with their fraction. It leaves out swing, so that what goes by it
    /// moves evenly.
    pub fn steps_at(&self, sample: Sample) -> f64 {
        self.steps.numbers_at(self.beats_at(sample)) - self.skipped as f64
    }

    /// The inverse of [`Self::steps_at`].
    pub fn sample_at(&self, steps: f64) -> Sample {
        self.run_time(self.tempo.seconds_at(self.steps.beats_at(steps + self.skipped as f64)))
    }

    /// A press belongs to the nearest step, the later one on a tie.
    pub fn place(&self, press: Sample) -> Placement {
        let before = self.step_at(press);
        let (from, to) = (self.sample_of(before), self.sample_of(before + 1));
        let reach = self.reach(to - from);
        if press - from < to - press {
            Placement { step: before, error: press - from, reach }
        } else {
            Placement { step: before + 1, error: press - to, reach }
        }
    }

    /// The first sample that hits `step`.
    pub fn opens(&self, step: Step) -> Sample {
        let at = self.sample_of(step);
        at - self.reach(at - self.sample_of(step - 1))
    }

    /// The last sample that hits `step`.
    pub fn closes(&self, step: Step) -> Sample {
        let at = self.sample_of(step);
        let length = self.sample_of(step + 1) - at;
        at + self.reach(length).min(Sample((length.0 - 1) / 2))
    }

    /// The first beat of the count-in that leads to the beat of `step`: four beats and two steps at least.
    pub fn count_in(&self, step: Step) -> Beat {
        self.beat_of(step - COUNTED_STEPS).min(self.beat_of(step) - 4)
    }

    fn seconds_to(&self, tick: Tick) -> f64 {
        self.tempo.seconds_at(self.steps.division().beats_to(tick))
    }

    fn reach(&self, step_length: Sample) -> Sample {
        let ms = REFERENCE_REACH_MS * (step_length.ms() / REFERENCE_STEP_MS).sqrt();
        let samples = ms * self.timing.window * Sample::from_ms(1.0).0 as f64;
        Sample(((samples + SLACK) as i64).min(step_length.0 / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(bpm: f64, bar: u32, window: f64, min_step_ms: u32) -> Grid {
        Grid::new(&TempoMap::steady(bpm), bar, Timing { window, min_step_ms, speed: 100 })
    }

    #[test]
    fn the_window_shrinks_as_the_tempo_rises() {
        let reach = |bpm| grid(bpm, 4, 1.0, 0).closes(Step(0)).ms();
        assert_eq!([60.0, 120.0, 240.0].map(|bpm| reach(bpm).round()), [113.0, 80.0, 57.0]);
        for bpm in (20..400).map(f64::from) {
            assert!(reach(bpm + 1.0) < reach(bpm));
            assert!(reach(bpm) < 30_000.0 / bpm);
        }
    }

    #[test]
    fn a_window_ends_on_the_very_sample_that_it_says() {
        let tempo = TempoMap::new(150.833, [(Beat(4), 70.0)]);
        for window in [0.5, 1.0, 10.0] {
            let grid = Grid::new(&tempo, 4, Timing { window, min_step_ms: 0, speed: 100 });
            for step in (0..8).map(Step) {
                let hits = |at| grid.place(at).is_hit() && grid.place(at).step == step;
                assert!(hits(grid.opens(step)) && !hits(grid.opens(step) - 1));
                assert!(hits(grid.closes(step)) && !hits(grid.closes(step) + 1));
            }
        }
    }

    #[test]
    fn a_press_halfway_belongs_to_the_later_step() {
        assert_eq!(grid(120.0, 4, 1.0, 0).place(Sample::from_ms(250.0)).step, Step(1));
    }

    #[test]
    fn the_pace_divides_the_bar_or_is_whole_bars() {
        let pace = |bar, min_step_ms| grid(120.0, bar, 1.0, min_step_ms).pace();
        assert_eq!([0, 500, 501, 1001, 2001].map(|ms| pace(4, ms)), [1.0, 1.0, 2.0, 4.0, 8.0]);
        assert_eq!([501, 1501].map(|ms| pace(3, ms)), [3.0, 6.0]);
    }

    #[test]
    fn steps_count_on_when_the_settings_change() {
        let old = grid(120.0, 4, 1.0, 0);
        assert_eq!(grid(120.0, 4, 1.0, 0).continuing(&old, Step(7)), old);
        let slower = grid(120.0, 4, 10.0, 1800).continuing(&old, Step(7));
        assert_eq!(slower.opens(Step(7)), old.opens(Step(7)));
        assert_eq!(slower.beat_of(Step(7)), Beat(8));
        assert_eq!(slower.place(slower.sample_of(Step(9))).step, Step(9));
    }
}
