//! Which cues one player hears on each tick: the count-in, the lead to each step, and its pickup.

use crate::audio::sounds::Sound;
use crate::audio::{Cues, Score};
use crate::beat::{Step, TICKS_PER_BEAT, Tick};

/// It counts ticks apart from the band, since they swing only if this player's steps do.
#[derive(Default)]
pub struct Prompter {
    cues: Cues,
    /// The next to be sounded.
    tick: Tick,
    /// Between a pickup and its step: the step's tick, and what was played.
    pickup: Option<(Tick, Option<Sound>)>,
}

impl Prompter {
    pub fn starting_on(tick: Tick) -> Self {
        Self { tick, ..Self::default() }
    }

    /// When [`Self::next_sounds`] is due, in seconds from beat 0.
    pub fn due(&self, score: &Score) -> f64 {
        score.tempo.seconds_at(score.steps.division().beats_to(self.tick))
    }

    /// Those of the next tick, in the order in which they are to be played.
    pub fn next_sounds(&mut self, score: &Score) -> impl Iterator<Item = Option<Sound>> + use<> {
        let (tick, beat) = (self.tick, self.tick.beat());
        self.tick = tick + 1;
        self.pickup = self.pickup.filter(|&(step_tick, _)| step_tick > tick);
        // The step that this tick is on or leads to.
        let step_tick = score.steps.next_from(tick);
        let length = step_tick.0 - score.steps.last_before(tick).0;
        let step = self.step_on(step_tick, score);
        let counted_in = self.cues.counted_to(beat).unwrap_or(score.counted_in);
        let left = |beats: i64| beats.min(u8::MAX.into()) as u8;
        let count = match step_tick.beat().0 - beat.0 {
            _ if beat < counted_in => Some(Sound::CountIn { left: left(counted_in.0 - beat.0) }),
            _ if !self.cues.guidance.keeps_time() => None,
            0 if length <= TICKS_PER_BEAT => self.cues.guidance.is_hushed.then_some(Sound::Count),
            beats => Some(Sound::Lead { left: left(beats) }),
        };
        let marks = if tick + lead(length) == step_tick {
            let sound = self.cues.pickup(step);
            self.pickup = Some((step_tick, sound));
            [sound, self.cues.choir.turn(step).filter(|_| step_tick.beat() >= counted_in)]
        } else if tick.is_on_beat() {
            [self.cues.footstep(beat), count]
        } else {
            [None; 2]
        };
        let on_step = (tick == step_tick && beat >= counted_in).then(|| self.cues.on_step(step));
        marks.into_iter().chain(on_step.into_iter().flatten().map(Some))
    }

    /// A late hit can move the player after the pickup for the next step has sounded. If the
    /// pickup then says something else, this gives the right one, to follow at once.
    pub fn take_up(&mut self, cues: Cues, playing: Option<&Score>) -> Option<Sound> {
        self.cues = cues;
        let (tick, played) = self.pickup?;
        let right = self.cues.pickup(self.step_on(tick, playing?))?;
        let corrects = !matches!(right, Sound::Path { .. }) && played != Some(right);
        corrects.then(|| {
            self.pickup = Some((tick, Some(right)));
            right
        })
    }

    /// Only the cues know the run's count, which a vault or a pause can move against the music.
    fn step_on(&self, tick: Tick, score: &Score) -> Step {
        self.cues.step + score.steps.between(self.cues.tick, tick)
    }
}

/// The ticks by which a pickup leads a step that comes `length` after the last. Pickups fall
/// between steps and between beats, clear of the drums, and sooner where there is time.
fn lead(length: i64) -> i64 {
    if length > 2 * TICKS_PER_BEAT {
        3 * TICKS_PER_BEAT / 2
    } else {
        length.min(TICKS_PER_BEAT) / 2
    }
}
