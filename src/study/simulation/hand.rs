//! A simulated player's body and switch: from the wish to press to closings and openings.

use super::SimulatedPlayer;
use crate::beat::Sample;
use crate::switch::Edge;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::f64::consts::TAU;

/// An answer to a cue that cannot be foreseen takes this much longer than a press on a step.
const NOTICING_MS: f64 = 250.0;
/// Nobody answers sooner than this.
const QUICKEST_ANSWER_MS: f64 = 120.0;
/// From letting go to the next press.
const RECOVERY_MS: f64 = 90.0;
const STRAY_SCALE: f64 = 5.0;
/// Earlier than any count-in.
const LONG_AGO: Sample = Sample(i64::MIN / 4);

pub(super) struct Hand {
    pub player: SimulatedPlayer,
    random: ChaCha8Rng,
    /// When the last press began, whether or not the switch sent it.
    pressed: Sample,
    /// When the last press and its tremor were over.
    released: Sample,
    ready: Sample,
}

impl Hand {
    pub fn new(player: &SimulatedPlayer, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self { player: *player, random, pressed: LONG_AGO, released: LONG_AGO, ready: LONG_AGO }
    }

    /// Forgets the last press, before a task with a clock of its own.
    pub fn rest(&mut self) {
        (self.pressed, self.released, self.ready) = (LONG_AGO, LONG_AGO, LONG_AGO);
    }

    pub fn released(&self) -> Sample {
        self.released
    }

    /// The soonest that the next press can begin.
    pub fn ready(&self) -> Sample {
        self.ready
    }

    /// Makes no press before `time`.
    pub fn wait_until(&mut self, time: Sample) {
        self.ready = self.ready.max(time);
    }

    /// The time between presses that the player knows they need.
    pub fn needs(&self) -> Sample {
        let SimulatedPlayer { gap_ms, press_ms, bias_ms, reacts, .. } = self.player;
        Sample::from_ms(gap_ms.max(press_ms + RECOVERY_MS).max(if reacts { bias_ms } else { 0.0 }))
    }

    /// Presses for the step that sounds at `step`.
    pub fn press_on(&mut self, step: Sample) -> Vec<Edge> {
        if self.player.reacts {
            return self.answer(step);
        }
        let lateness = self.player.bias_ms + self.error_ms();
        self.press(step + Sample::from_ms(lateness))
    }

    /// Reacts to a cue. One that comes while the last is being answered has to wait its turn.
    pub fn answer(&mut self, cue: Sample) -> Vec<Edge> {
        let SimulatedPlayer { bias_ms, reacts, .. } = self.player;
        let usual = if reacts { bias_ms } else { bias_ms.max(0.0) + NOTICING_MS };
        let reaction = (usual + self.error_ms()).max(QUICKEST_ANSWER_MS);
        self.press(cue.max(self.pressed) + Sample::from_ms(reaction))
    }

    /// Presses again, about as soon as they can.
    pub fn repeat(&mut self) -> Vec<Edge> {
        let dawdle = (self.ready - self.pressed).ms() * self.between(0.0, 0.08);
        self.press(self.ready + Sample::from_ms(dawdle))
    }

    /// How far a count has wandered after some `steps`, each of which adds an error of its own.
    pub fn drift(&mut self, steps: i64) -> Sample {
        Sample::from_ms(self.error_ms() * (steps as f64).sqrt())
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.between(0.0, 1.0) < chance
    }

    fn press(&mut self, wished: Sample) -> Vec<Edge> {
        self.pressed = wished.max(self.ready);
        let length = self.player.press_ms * self.between(0.8, 1.2);
        self.released = self.pressed + Sample::from_ms(length);
        let mut edges = Vec::new();
        if !self.chance(self.player.drops) {
            edges.extend([Edge::closing(self.pressed), Edge::opening(self.released)]);
        }
        if self.chance(self.player.tremor) {
            for _ in 0..1 + u32::from(self.chance(0.5)) {
                let twitch = self.released + Sample::from_ms(self.between(60.0, 160.0));
                self.released = twitch + Sample::from_ms(self.between(20.0, 120.0));
                edges.extend([Edge::closing(twitch), Edge::opening(self.released)]);
            }
        }
        self.ready = self.pressed + Sample::from_ms(self.player.gap_ms);
        self.wait_until(self.released + Sample::from_ms(RECOVERY_MS));
        edges
    }

    /// Normal, by the Box–Muller method, but for strays. Together they have the player's spread.
    fn error_ms(&mut self) -> f64 {
        let SimulatedPlayer { spread_ms, strays, .. } = self.player;
        let radius = (-2.0 * libm::log(1.0 - self.between(0.0, 1.0))).sqrt();
        let normal = radius * libm::cos(self.between(0.0, TAU));
        let usual = spread_ms / (1.0 + strays * (STRAY_SCALE * STRAY_SCALE - 1.0)).sqrt();
        normal * usual * if self.chance(strays) { STRAY_SCALE } else { 1.0 }
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.random.random::<f64>()
    }
}
