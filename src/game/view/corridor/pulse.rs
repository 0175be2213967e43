//! Where the beat has got to, for drawing.

use crate::beat::{Sample, Step};
use crate::game::scene::Stage;
use crate::game::view::motion::{fall, smooth};
use crate::level::Pattern;

/// The longest that a shield takes to rise or fall.
const CHANGE_SECONDS: f32 = 0.14;

#[derive(Clone, Copy)]
pub(super) struct Pulse {
    /// The step that a press now would belong to, whose entry of each pattern is in force.
    pub nearest: Step,
    /// Steps since then, −0.5 to 0.5.
    pub offset: f32,
    /// The same, but 0 for the whole window: patterns move on only about halfway between steps.
    pub turn: f32,
    /// How much of this beat has gone.
    pub beat: f32,
    beat_seconds: f32,
    /// With any swing evened out.
    pub step_seconds: f32,
    /// Steps from the nearest to each end of its window.
    pub window: (f32, f32),
    /// False in a hush, where nothing may move to the beat but the patterns.
    pub is_shown: bool,
}

impl Pulse {
    pub fn new(stage: &Stage) -> Self {
        let grid = stage.run.grid();
        let nearest = grid.place(stage.time).step;
        let at = grid.sample_of(nearest);
        let share_of_gap = |time: Sample| {
            let neighbour = grid.sample_of(nearest + if time < at { -1 } else { 1 });
            (time - at).0 as f32 / (neighbour - at).0.abs() as f32
        };
        let offset = share_of_gap(stage.time);
        let step_seconds = grid.step_length(nearest).seconds() as f32;
        let from_nearest = |time| (grid.steps_at(time) - grid.steps_at(at)) as f32;
        let window = (from_nearest(grid.opens(nearest)), from_nearest(grid.closes(nearest)));
        // Where windows touch there is no time between them, and the change is almost at once.
        let between = 0.5 - share_of_gap(grid.closes(nearest));
        let change = between.clamp(0.02, 0.5).min(CHANGE_SECONDS / 2.0 / step_seconds);
        let turn = offset.signum() * smooth((offset.abs() - 0.5 + change) / (2.0 * change));
        let beat = grid.beats_at(stage.time).rem_euclid(1.0) as f32;
        let beat_seconds = (60.0 / grid.tempo().bpm_at(grid.beat_at(stage.time))) as f32;
        Self {
            nearest,
            offset,
            turn,
            beat,
            beat_seconds,
            step_seconds,
            window,
            is_shown: stage.guidance.keeps_time(),
        }
    }

    /// How far off `step` is, in steps of even length: a swung one is further than its number says.
    pub fn distance_to(stage: &Stage, step: Step) -> f32 {
        let grid = stage.run.grid();
        (grid.steps_at(grid.sample_of(step)) - grid.steps_at(stage.time)) as f32
    }

    /// 1 while a pattern is safe and 0 while it is not.
    pub fn safety(&self, pattern: Pattern) -> f32 {
        let safe = |step| f32::from(u8::from(pattern.is_safe(step)));
        let (now, other) = (safe(self.nearest), safe(self.nearest + self.turn.signum() as i64));
        now + (other - now) * self.turn.abs()
    }

    /// Rises to 1 over the second half of a step after which a pattern changes.
    pub fn warning(&self, pattern: Pattern) -> f32 {
        let changes = pattern.is_safe(self.nearest) != pattern.is_safe(self.nearest + 1);
        if changes { smooth(3.0 * self.offset) } else { 0.0 }
    }

    /// 1 on each beat, dying away.
    pub fn thump(&self) -> f32 {
        if self.is_shown { fall(2.0 * self.beat) } else { 0.0 }
    }

    /// The most moves that the player can make in a second. Auto-walk goes by the beat.
    pub fn moves_a_second(&self, stage: &Stage) -> f32 {
        1.0 / if stage.run.is_carrying() { self.beat_seconds } else { self.step_seconds }
    }
}
