//! Turns what happens in a run into commands for the sequencer, live and in `render` alike.

mod shrine;
mod vault;
mod veils;

use super::band::TOP_LAYER;
use super::sounds::Sound;
use super::{Command, Cues, Mood};
use crate::beat::{Sample, Step, TICKS_PER_BEAT};
use crate::level::{Power, Relic};
use crate::rules::vault::Playback;
use crate::rules::{Event, Happening, Ignored, Judgement, Move, Run, Tutor, Verdict};
use shrine::ShrineSounds;
use vault::RallySounds;
use veils::Veiling;

/// The good play that earns a layer of the music; a slip costs one layer.
const TICKS_PER_LAYER: i64 = 8 * TICKS_PER_BEAT;

#[derive(Default)]
pub struct Conductor {
    cues: Cues,
    /// The step for which `cues` were worked out.
    step: Option<Step>,
    tutor: Tutor,
    veiling: Veiling,
    groove: i64,
    rally: RallySounds,
    /// Events to come that have been sounded already.
    answered: Vec<Event>,
    shrine: ShrineSounds,
}

impl Conductor {
    pub fn cues(&self) -> &Cues {
        &self.cues
    }

    /// How a vault's flights are being sounded, so that they can be drawn to match.
    pub fn playback(&self) -> &Playback {
        &self.rally.playback
    }

    /// The power-ups that the last call of [`Self::follow`] sounded.
    pub fn powers_won(&self) -> &[Power] {
        &self.rally.won
    }

    /// The relic that it lit at a shrine.
    pub fn relic_lit(&self) -> Option<Relic> {
        self.shrine.newly_lit
    }

    /// Call after a new score starts, which clears the sequencer's cues.
    pub fn restart(&mut self) {
        self.step = None;
        self.rally.heard = None;
        self.answered.clear();
    }

    /// [`Self::follow`] is to leave these unanswered.
    pub fn leave_out(&mut self, answered: Vec<Event>) {
        self.answered.extend(answered);
    }

    /// Answers `events`, and keeps the cues fresh for the time `heard`.
    pub fn follow(
        &mut self,
        run: &Run,
        events: &[Event],
        heard: Sample,
        send: &mut impl FnMut(Command),
    ) {
        for event in events {
            self.keep_groove(event.what, run.grid().steps().stride());
            if let Some(index) = self.answered.iter().position(|answered| answered == event) {
                self.answered.remove(index);
            } else if let Some(sound) = answer(event.what, run) {
                send(Command::Play(sound));
            }
        }
        if let Some(sound) = self.shrine.follow(run, heard) {
            send(Command::Play(sound));
        }
        self.rally.follow(run, heard, &mut |sound| send(Command::Play(sound)));
        let step = run.grid().place(heard).step.max(run.first_step());
        if !events.is_empty() || self.step != Some(step) {
            self.step = Some(step);
            let guidance = self.tutor.guidance(run, step);
            self.cues = Cues::ahead(run, step, guidance);
            send(Command::Cues(self.cues));
            // Nothing may drown a count-in.
            if heard >= run.grid().opens(run.first_step()) {
                let before = std::mem::replace(&mut self.veiling, Veiling::of(run, guidance));
                self.veiling.sounds_after(before).for_each(|sound| send(Command::Play(sound)));
            }
            // With no pickups to say where the player is, each move does.
            let has_moved = events.iter().any(|it| matches!(it.what, Happening::Moved { .. }));
            if let Some(sound) = self.cues.bearing().filter(|_| has_moved && !guidance.keeps_time())
            {
                send(Command::Play(sound));
            }
            // Only the heart of the band follows the player into the dark.
            let layer = if self.veiling.is_dark { 0 } else { self.groove / TICKS_PER_LAYER };
            send(Command::Mood(Mood { is_hushed: guidance.is_hushed, ..Mood::of(run) }));
            send(Command::Layer(layer as u8));
        }
    }

    fn keep_groove(&mut self, what: Happening, stride: i64) {
        let change = match what {
            Happening::Judged(Judgement { verdict: Verdict::Hop | Verdict::Strike, .. }) => stride,
            Happening::Returned { .. } => 2 * stride,
            Happening::Judged(judgement) if judgement.verdict.is_miss() => -TICKS_PER_LAYER,
            Happening::Bounced { .. } | Happening::Trapped { .. } | Happening::BallLost { .. } => {
                -TICKS_PER_LAYER
            }
            _ => 0,
        };
        let most = (i64::from(TOP_LAYER) + 1) * TICKS_PER_LAYER - 1;
        self.groove = (self.groove + change).clamp(0, most);
    }
}

/// The sound of something that has just happened in `run`.
pub fn answer(what: Happening, run: &Run) -> Option<Sound> {
    Some(match what {
        Happening::Judged(Judgement { verdict, perfect, .. }) => match verdict {
            _ if verdict.is_hit() && run.is_untimed() => Sound::Accepted,
            Verdict::Hop => Sound::Hop { perfect },
            Verdict::Early | Verdict::Ignored(Ignored::BeforeBall) => Sound::Early,
            Verdict::Late | Verdict::Ignored(Ignored::AfterBall) => Sound::Late,
            Verdict::Ignored(Ignored::GateShut | Ignored::NoRelicLit) => Sound::GateShut,
            Verdict::Strike
            | Verdict::Bounce
            | Verdict::Return
            | Verdict::Choose
            | Verdict::Ignored(_) => {
                return None;
            }
        },
        Happening::Moved { how, .. } => match how {
            Move::Hop if run.is_untimed() => Sound::Hop { perfect: false },
            Move::Spring => Sound::Spring,
            Move::Flown => Sound::Flown,
            Move::Hop | Move::Walk | Move::Thrown => return None,
        },
        Happening::Struck { killed, .. } => {
            Sound::Strike { streak: run.tally().streak, kill: killed }
        }
        Happening::Bounced { .. } => Sound::Bounce,
        Happening::Trapped { .. } => Sound::Trap,
        Happening::ChainBroken { .. } => Sound::ChainBroken,
        Happening::GemTaken { .. } => Sound::Gem,
        Happening::SignReached { .. } => Sound::Sign,
        Happening::GateReached { .. } => Sound::GateShut,
        // Under `untimed` it may open far ahead of the player.
        Happening::GateOpened { room } if room > run.player().room => return None,
        Happening::GateOpened { .. } => Sound::GateOpen,
        Happening::VaultOpened { .. } => Sound::VaultOpen,
        Happening::Returned { .. } if run.is_untimed() => Sound::Accepted,
        Happening::Returned { aim } => Sound::Paddle { aim },
        Happening::BallLost { .. } => Sound::BallLost,
        Happening::VaultCleared { .. } => Sound::VaultCleared,
        Happening::VaultSkipped => return None,
        Happening::ShrineReached { .. } => Sound::ShrineReached,
        Happening::RelicTaken { .. } => Sound::RelicTaken,
        Happening::RelicWorked { relic } => Sound::Relic { relic, is_at_work: true },
        Happening::ShieldRecharged => Sound::Relic { relic: Relic::Shield, is_at_work: false },
        Happening::Finished => Sound::Finish,
        Happening::OutOfHearts => Sound::Defeat,
    })
}
