//! Which cues one player hears on each tick: the count-in, the lead to each step, and its pickup.

use crate::audio::band::TICKS_PER_BEAT;
use crate::audio::sounds::Sound;
use crate::audio::{Cues, Score};
use crate::beat::{Beat, Steps};

#[derive(Default)]
pub struct Prompter {
    cues: Cues,
    /// Between a pickup and its step: the step's beat, and what was played.
    pickup: Option<(Beat, Option<Sound>)>,
}

impl Prompter {
    /// In the order in which they are to be played.
    pub fn sounds_at(&mut self, score: &Score, tick: i64) -> [Option<Sound>; 3] {
        let steps = score.steps();
        // This tick's beat or the next, and the step that it leads to.
        let beat = Beat((tick + TICKS_PER_BEAT - 1).div_euclid(TICKS_PER_BEAT));
        let step_beat = steps.next_from(beat);
        let length = step_beat.0 - steps.last_before(beat).0;
        // Pickups fall between beats, clear of the drums, and sooner where there is time.
        let led_tick = tick + if length > 2 { 3 } else { 1 } * TICKS_PER_BEAT / 2;
        let cued = self.cued_beat(&steps, step_beat);
        if tick % TICKS_PER_BEAT == 0 {
            let left = |until: i64| until.min(u8::MAX.into()) as u8;
            self.pickup = self.pickup.filter(|&(step_beat, _)| step_beat > beat);
            let counted_in = self.cues.counted_to(beat).unwrap_or(score.counted_in);
            let (count, on_step) = match step_beat.0 - beat.0 {
                _ if beat < counted_in => {
                    (Some(Sound::CountIn { left: left(counted_in.0 - beat.0) }), None)
                }
                0 => ((length > 1).then_some(Sound::Lead { left: 0 }), self.cues.on_step(cued, 1)),
                beats => (Some(Sound::Lead { left: left(beats) }), None),
            };
            [self.cues.footstep(beat), count, on_step]
        } else if led_tick == step_beat.0 * TICKS_PER_BEAT {
            let sound = self.cues.pickup(cued, 1);
            self.pickup = Some((step_beat, sound));
            [sound, None, None]
        } else {
            [None; 3]
        }
    }

    /// A late hit can move the player after the pickup for the next step has sounded. If the
    /// pickup then says something else, this gives the right one, to follow at once.
    pub fn take_up(&mut self, cues: Cues, playing: Option<&Score>) -> Option<Sound> {
        self.cues = cues;
        let (beat, played) = self.pickup?;
        let right = self.cues.pickup(self.cued_beat(&playing?.steps(), beat), 1)?;
        let corrects = matches!(right, Sound::Opening | Sound::Shut) && played != Some(right);
        corrects.then(|| {
            self.pickup = Some((beat, Some(right)));
            right
        })
    }

    /// Cues count evenly from their first step. This is where a pace of 1 has the step on `beat`.
    fn cued_beat(&self, steps: &Steps, beat: Beat) -> Beat {
        self.cues.beat + steps.between(self.cues.beat, beat)
    }
}
