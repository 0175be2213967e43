//! Shake, shards, sparks and fireworks. Reduced motion has none of them, and nothing is told by
//! them alone.

use super::{Corridor, enemy, player};
use crate::game::view::ink::{DANGER, GOLD, IDLE, SAFE, SPRING, TEXT, Tint, legible};
use crate::game::view::motion::{ease_out, fall, noise};
use crate::game::view::paint::Canvas;
use crate::game::view::paint::outline::around;
use crate::level::{Feature, Room};
use crate::rules::{Happening, Move};
use bevy::prelude::*;
use std::f32::consts::TAU;

const SHAKE_SECONDS: f32 = 0.28;
const BURST_SECONDS: f32 = 0.75;
/// Rooms a second, each second.
const GRAVITY: f32 = 7.0;
const ROCKETS: i64 = 16;
/// Under three a second.
const ROCKET_GAP_SECONDS: f32 = 0.4;

/// Pixels by which the dungeon is moved.
pub(super) fn shake(corridor: &Corridor) -> Vec2 {
    if !corridor.lively || corridor.is_rapid {
        return Vec2::ZERO;
    }
    let jolt = |(age, what): (f32, Happening)| {
        let strength = match what {
            Happening::Bounced { .. } | Happening::Trapped { .. } => 0.045,
            Happening::Struck { .. } => 0.025,
            _ => 0.0,
        };
        vec2((48.0 * age).sin(), 0.6 * (61.0 * age).sin()) * strength * fall(age / SHAKE_SECONDS)
    };
    corridor.events().map(jolt).sum::<Vec2>() * corridor.view.room
}

pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor) {
    if !corridor.lively {
        return;
    }
    fireworks(canvas, corridor);
    player::trail(canvas, corridor);
    let events = corridor.events().take_while(|(age, _)| *age < BURST_SECONDS);
    for (age, what) in events.filter(|(age, _)| *age >= 0.0) {
        if let Some(burst) = Burst::of(corridor, what) {
            burst.draw(canvas, corridor, age);
        }
    }
}

struct Burst {
    place: f64,
    /// In rooms, as is `shard`.
    height: f32,
    colour: Srgba,
    count: i64,
    shard: f32,
    /// Rooms a second.
    speed: f32,
}

impl Burst {
    fn of(corridor: &Corridor, what: Happening) -> Option<Self> {
        let sparks = |room: Room, colour, count| Self {
            place: room.0.into(),
            height: 0.35,
            colour,
            count,
            shard: 0.05,
            speed: 2.2,
        };
        Some(match what {
            Happening::Struck { room, killed } => {
                let Feature::Enemy(kind) = corridor.stage.run.level().rooms.get(&room)? else {
                    return None;
                };
                let ((place, size), colour) = (
                    enemy::stance(corridor.stage.run.level(), room, kind),
                    legible(kind.colour, false),
                );
                let count = if killed { (18.0 * kind.size) as i64 } else { 7 };
                Self {
                    place,
                    height: 0.55 * size,
                    colour,
                    count,
                    shard: 0.07 + 0.09 * size,
                    speed: 2.2 + size,
                }
            }
            Happening::Bounced { room } => {
                Self { place: f64::from(room.0) - 0.45, ..sparks(room, DANGER, 9) }
            }
            Happening::Trapped { room } => sparks(room, DANGER, 9),
            Happening::ChainBroken { room } => Self { height: 0.9, ..sparks(room, TEXT, 8) },
            Happening::GemTaken { room, .. } => Self { shard: 0.07, ..sparks(room, GOLD, 14) },
            Happening::Moved { from, how: Move::Spring, .. } => sparks(from, SPRING, 10),
            Happening::GateOpened { room } => Self { height: 0.6, ..sparks(room, SPRING, 8) },
            Happening::Moved { from, how: Move::Hop, .. } => {
                Self { height: 0.05, shard: 0.035, speed: 0.9, ..sparks(from, IDLE, 5) }
            }
            _ => return None,
        })
    }

    fn draw(&self, canvas: &mut Canvas, corridor: &Corridor, age: f32) {
        let (life, origin) = (age / BURST_SECONDS, Vec2::Y * self.height);
        let shard = self.shard * if corridor.is_rapid { 0.4 } else { 1.0 };
        canvas.placed(corridor.view.floor(self.place), corridor.view.room, |canvas| {
            if self.count > 8 && !corridor.is_rapid {
                let radius = (0.2 + 1.3 * self.height) * ease_out(0.15 + 2.5 * life);
                canvas.ring(
                    origin,
                    radius,
                    0.09 * fall(2.5 * life),
                    self.colour.lit(0.5).faded(fall(2.5 * life)),
                );
            }
            for n in 0..self.count {
                let luck = |salt| noise(self.place as i64 * 64 + n, salt);
                let way = Vec2::from_angle(TAU * (n as f32 + luck(1)) / self.count as f32);
                let launch = (way * (0.3 + 0.7 * luck(2)) + vec2(0.2, 0.7)) * self.speed;
                let mut at = origin
                    + way * 0.45 * self.height
                    + (launch - Vec2::Y * GRAVITY * age / 2.0) * age;
                // It bounces, and so stays off the cues under the floor.
                at.y = at.y.max(-0.3 * at.y) + 0.3 * shard;
                let size = shard * (0.5 + 0.6 * luck(3)) * (1.0 - life * life);
                canvas.posed(
                    at,
                    Vec2::splat(size),
                    TAU * luck(4) + 14.0 * age * (luck(5) - 0.5),
                    |canvas| {
                        let corners = [vec2(-0.8, -0.5), vec2(0.9, -0.4), vec2(luck(6) - 0.5, 1.0)];
                        canvas.polygon(&corners, self.colour.lit(0.4 * luck(7)));
                    },
                );
            }
        });
    }
}

fn fireworks(canvas: &mut Canvas, corridor: &Corridor) {
    let (stage, look) = (corridor.stage, canvas.look);
    if !stage.run.tally().finished() {
        return;
    }
    let Some(end) = stage.run.history().iter().rfind(|event| event.what == Happening::Finished)
    else {
        return;
    };
    for rocket in 0..ROCKETS {
        let age = (stage.time - end.at).seconds() as f32 - ROCKET_GAP_SECONDS * rocket as f32 + 0.2;
        let life = (age - 0.35) / 1.5;
        if age < 0.0 || life > 1.0 {
            continue;
        }
        let colour = [GOLD, SAFE, DANGER, SPRING, look.tones.light][rocket as usize % 5];
        let (room, floor) = (corridor.view.room, corridor.view.origin.y);
        let across = 0.08 + 0.84 * (0.55 + 0.618 * rocket as f32).fract();
        let centre = vec2(across * look.size.x, floor * (0.25 + 0.25 * noise(rocket, 2)));
        if life < 0.0 {
            let at = |t: f32| vec2(centre.x, floor.lerp(centre.y, ease_out(t / 0.35)));
            canvas.taper(&[at(age), at(age - 0.08)], (0.05 * room, 0.0), colour);
            continue;
        }
        canvas.placed(centre, room * (1.15 + 0.5 * noise(rocket, 3)), |canvas| {
            canvas.glow(Vec2::ZERO, Vec2::splat(1.2), colour.faded(0.1 * fall(life)));
            for (rays, reach, colour) in [(20, 1.0, colour), (11, 0.6, colour.lit(0.6))] {
                for way in around(Vec2::ZERO, Vec2::splat(reach), rays) {
                    let at = |life: f32| way * ease_out(1.4 * life) - Vec2::Y * 0.35 * life * life;
                    canvas.taper(
                        &[at(life), at((life - 0.25).max(0.0))],
                        (0.07 * (1.0 - life * life), 0.0),
                        colour,
                    );
                }
            }
        });
    }
}
