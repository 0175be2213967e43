//! Who dances, and how. Every move is one swing a step, so that none flashes.

use super::instruments::Instrument;
use crate::game::scene::activity::{Act, ActivityShow, ZONES};
use crate::game::view::cast::{Creature, Hero, Mood};
use crate::game::view::ink::{HERO, hex, of};
use crate::game::view::look::Look;
use crate::game::view::motion::arch;
use crate::game::view::paint::Canvas;
use crate::level::{Colour, Shape};
use crate::recording::activity::{Activity, Period};
use bevy::prelude::*;
use std::f32::consts::PI;

/// One for each zone.
const STARS: [(Shape, Colour); ZONES.len()] = [
    (Shape::Slime, Colour([0x5c, 0xb8, 0xff])),
    (Shape::Mushroom, Colour([0xff, 0x8f, 0xb4])),
    (Shape::Flame, Colour([0xff, 0xa8, 0x3c])),
    (Shape::Ghost, Colour([0xa8, 0xf0, 0xe0])),
    (Shape::Crown, Colour([0xff, 0xd7, 0x5e])),
];
/// What each of them plays.
const SOLOS: [Instrument; ZONES.len()] = [
    Instrument::Microphone,
    Instrument::Maracas,
    Instrument::Guitar,
    Instrument::Trumpet,
    Instrument::Drum,
];
const FRIENDS: [Shape; 11] = [
    Shape::Bat,
    Shape::Skull,
    Shape::Crab,
    Shape::Star,
    Shape::Bell,
    Shape::Horned,
    Shape::Diamond,
    Shape::Moon,
    Shape::Gear,
    Shape::Hexagon,
    Shape::Square,
];
/// The hero between rewards, by lamplight.
const RESTING: Srgba = hex(0xe0bc98);
const STEPS_A_MOVE: f64 = 4.0;
const BECKON_SECONDS: f32 = 1.6;

pub fn hue(index: i64) -> Srgba {
    of(STARS[index.rem_euclid(STARS.len() as i64) as usize].1)
}

#[derive(Clone, Copy)]
pub struct Dance {
    pub is_on: bool,
    is_glad: bool,
    has_instrument: bool,
    steps: f64,
    /// Reduced motion and the simple view have a gentler one.
    vigour: f32,
    seed: i64,
    /// A prompt's slow nod.
    nod: f32,
    is_resting: bool,
}

/// In a dancer's own size.
#[derive(Default)]
struct Pose {
    shift: Vec2,
    stretch: f32,
    lean: f32,
}

impl Dance {
    pub const STILL: Self = Self {
        is_on: false,
        is_glad: false,
        has_instrument: false,
        steps: 0.0,
        vigour: 0.0,
        seed: 0,
        nod: 0.0,
        is_resting: false,
    };

    pub fn of(show: &ActivityShow, look: &Look) -> Self {
        let beckon = look.since(show.prompted_at) / BECKON_SECONDS;
        Self {
            is_on: show.period == Period::Reward,
            is_glad: show.period == Period::Reward,
            has_instrument: show.period == Period::Reward || show.activity == Activity::Build,
            steps: show.danced.max(0.0),
            vigour: if look.lively { 1.0 } else { 0.5 },
            seed: show.seed.into(),
            nod: arch(beckon) * (4.0 * PI * beckon).sin(),
            is_resting: show.period == Period::Ready && show.activity == Activity::Music,
        }
    }

    pub fn with_instrument(self, is_glad: bool) -> Self {
        Self { is_glad, has_instrument: true, ..self }
    }

    /// From 0 on each step to 1 between them.
    pub fn thump(&self) -> f32 {
        if self.is_on { self.vigour * arch(self.steps.fract() as f32) } else { 0.0 }
    }

    /// Paints it so that it moves with its player. The simple view has none.
    fn play(&self, canvas: &mut Canvas, instrument: Instrument, lean: f32, skin: Srgba) {
        if self.has_instrument && canvas.look.focus.is_none() {
            let stroke = if self.is_on { (PI * (self.steps % 2.0) as f32).sin() } else { 0.0 };
            canvas.posed(Vec2::ZERO, Vec2::ONE, -lean, |canvas| {
                instrument.draw(canvas, self.vigour * stroke, skin);
            });
        }
    }

    fn pose(&self, dancer: usize) -> Pose {
        if !self.is_on {
            return Pose { lean: 0.14 * self.nod, ..default() };
        }
        let hop = self.thump();
        let mirror = if dancer.is_multiple_of(2) { self.vigour } else { -self.vigour };
        let swing = mirror * (PI * (self.steps % 2.0) as f32).sin();
        let slow = mirror * (PI * (self.steps / 2.0 % 2.0) as f32).sin();
        let (shift, stretch, lean) = match ((self.steps / STEPS_A_MOVE) as i64 + self.seed) % 5 {
            0 => (vec2(0.0, 0.14 * hop), 0.08 * hop, 0.0),
            1 => (vec2(0.1 * swing, 0.05 * hop), 0.06 * hop, 0.24 * swing),
            2 => (vec2(0.24 * slow, 0.08 * hop), 0.06 * hop, 0.12 * slow),
            3 => (vec2(0.0, 0.0), 0.16 * hop, 0.18 * slow),
            _ => (vec2(0.14 * swing, 0.1 * hop), 0.06 * hop, -0.16 * swing),
        };
        Pose { shift, stretch: stretch - 0.05 * self.vigour, lean }
    }

    fn mood(&self) -> Mood {
        if self.is_glad { Mood::Glad } else { Mood::Calm }
    }

    pub fn hero(&self, canvas: &mut Canvas, foot: Vec2, size: f32) {
        let Pose { shift, stretch, lean } = self.pose(0);
        let colour = if self.is_resting { RESTING } else { HERO };
        let hero = Hero { mood: self.mood(), stretch, lean, wind: 3.0 * shift.y, colour };
        canvas.placed(foot + shift * vec2(size, -size), size, |canvas| {
            hero.draw(canvas);
            self.play(canvas, SOLOS[(self.seed / 2) as usize % SOLOS.len()], lean, colour);
        });
    }

    /// The zone's own creature.
    pub fn star(&self, canvas: &mut Canvas, act: &Act, foot: Vec2, size: f32) {
        let Some(zone) = act.zone else { return };
        Self { vigour: 0.6 * self.vigour, ..*self }.creature(
            canvas,
            (STARS[zone], SOLOS[zone]),
            1,
            foot,
            size,
        );
    }

    pub fn friend(&self, canvas: &mut Canvas, seed: u32, place: usize, foot: Vec2, size: f32) {
        let index = seed as usize + place;
        let kind = (FRIENDS[index % FRIENDS.len()], STARS[index % STARS.len()].1);
        self.creature(canvas, (kind, Instrument::BAND[place]), place, foot, size);
    }

    fn creature(
        &self,
        canvas: &mut Canvas,
        ((shape, colour), instrument): ((Shape, Colour), Instrument),
        place: usize,
        foot: Vec2,
        size: f32,
    ) {
        let Pose { shift, stretch, lean } = self.pose(place);
        let creature =
            Creature { shape, colour, mood: self.mood(), stretch, lean, seed: place as i64 };
        if size >= 1.0 {
            canvas.placed(foot + shift * vec2(size, -size), size, |canvas| {
                creature.draw(canvas);
                self.play(canvas, instrument, lean, of(colour));
            });
        }
    }
}
