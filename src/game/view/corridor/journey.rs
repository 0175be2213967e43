//! Where the player and the camera are. The rules move the player at once; the picture lags by
//! whatever is left of each recent move, so quick moves add up smoothly.

use crate::game::scene::Stage;
use crate::game::view::motion::{arch, ease_out, smooth};
use crate::rules::{Happening, Move};

const HOP_SECONDS: f32 = 0.2;
const CAMERA_SECONDS: f32 = 0.5;
const FLIGHT_SECONDS: f32 = 0.46;

#[derive(Clone, Copy)]
pub(super) struct Journey<'a> {
    stage: &'a Stage<'a>,
    hop_seconds: f32,
    /// Hops come so fast that the player glides, and the camera with them.
    gliding: bool,
    lively: bool,
}

/// One move.
pub(super) struct Stride {
    pub how: Move,
    /// Negative is back.
    pub rooms: f32,
    pub age: f32,
    /// From 0 to 1 in the air, and more once it has landed.
    pub progress: f32,
}

impl<'a> Journey<'a> {
    pub fn new(stage: &'a Stage<'a>, moves_a_second: f32, gliding: bool, lively: bool) -> Self {
        Self {
            stage,
            hop_seconds: if gliding { 1.0 / moves_a_second } else { HOP_SECONDS },
            gliding,
            lively,
        }
    }

    /// Recent moves as they stand at some moment, newest first.
    pub fn legs(&self, seconds: f64) -> impl Iterator<Item = Stride> {
        self.stage.recent.iter().rev().filter_map(move |(known, event)| {
            let Happening::Moved { from, to, how } = event.what else { return None };
            let (rooms, age) = (to.0 as f32 - from.0 as f32, (seconds - known) as f32);
            let stride = Stride { how, rooms, age, progress: 0.0 };
            let length = if stride.is_flight() { FLIGHT_SECONDS } else { self.hop_seconds };
            // With reduced motion a gate's flight is a cut, since the player did not ask for it.
            let is_cut = how == Move::Flown && !self.lively;
            Some(Stride { progress: if is_cut { f32::MAX } else { age / length }, ..stride })
        })
    }

    /// The player's room, with its fraction.
    pub fn place(&self, seconds: f64) -> f64 {
        if self.gliding {
            return self.camera(seconds);
        }
        self.lagging(seconds, |leg| {
            if leg.is_flight() { smooth(leg.progress) } else { ease_out(leg.progress) }
        })
    }

    pub fn camera(&self, seconds: f64) -> f64 {
        self.lagging(seconds, |leg| match leg.is_flight() {
            // It keeps up with a flight of any length, so that the player never leaves the window.
            true => smooth(leg.progress),
            false if self.gliding => leg.progress.clamp(0.0, 1.0),
            false => smooth(leg.age / CAMERA_SECONDS),
        })
    }

    /// Rooms above the floor.
    pub fn height(&self, seconds: f64) -> f32 {
        let peak = |leg: &Stride| match leg.how {
            Move::Hop | Move::Walk if self.gliding => 0.05,
            Move::Hop => 0.3,
            Move::Walk => 0.14,
            Move::Thrown => 0.55,
            Move::Flown => 0.4,
            Move::Spring => 1.6,
        };
        self.legs(seconds).map(|leg| peak(&leg) * arch(leg.progress)).fold(0.0, f32::max)
    }

    /// 1 while the player keeps moving, and 0 soon after they stop.
    pub fn moving(&self, seconds: f64) -> f32 {
        let lingering = |leg: Stride| smooth(leg.age / 0.12) * smooth((0.8 - leg.age) / 0.3);
        self.legs(seconds).map(lingering).sum::<f32>().min(1.0)
    }

    /// 1 in the middle of a flight past many rooms.
    pub fn rushing(&self, seconds: f64) -> f32 {
        let long = self.legs(seconds).filter(|leg| leg.rooms.abs() > 6.0);
        long.map(|leg| smooth(3.0 * arch(leg.progress))).fold(0.0, f32::max)
    }

    /// 1 for nearly all of a gate's flight.
    pub fn flown(&self, seconds: f64) -> f32 {
        let flown = self.legs(seconds).filter(|leg| leg.how == Move::Flown && leg.rooms > 2.0);
        flown.map(|leg| smooth(4.0 * arch(leg.progress))).fold(0.0, f32::max)
    }

    fn lagging(&self, seconds: f64, done: impl Fn(&Stride) -> f32) -> f64 {
        let behind: f32 = self.legs(seconds).map(|leg| leg.rooms * (1.0 - done(&leg))).sum();
        f64::from(self.stage.run.player().room.0) - f64::from(behind)
    }
}

impl Stride {
    fn is_flight(&self) -> bool {
        self.rooms.abs() > 1.0 || self.how == Move::Flown
    }
}
