//! Two corridors side by side, each under its player's name, and what the two do for each other.
//!
//! Each has the half of the window that is their switch on a touch screen, and their side to the
//! ear. Cheers stay in the strip above, where they can hide no cue.

use super::cast::{Hero, Mood};
use super::corridor::{self, tokens};
use super::ink::{DANGER, GOLD, HERO, SAFE, SPRING, TEXT, Tint};
use super::motion::{arch, noise, smooth};
use super::paint::{Canvas, Face, Style};
use crate::game::scene::{Companion, Company};
use crate::text::text;
use bevy::prelude::*;

const CHEER_SECONDS: f32 = 2.0;
const COLOURS: [Srgba; 2] = [SPRING, GOLD];
const CONFETTI: i64 = 70;

/// As [`corridor::draw`].
pub fn draw(canvas: &mut Canvas, company: &Company, top: f32, playing: bool) -> f32 {
    let look = canvas.look;
    let strip = (2.6 * look.body()).min(0.14 * look.size.y);
    let (below, gap) = ((top + strip).min(0.7 * look.size.y), (5.0 * look.unit).ceil());
    let middle = (look.size.x / 2.0).round();
    let playing = playing && company.finale_at.is_none();
    let mut headroom = look.size.y;
    for (index, (left, right)) in
        [(0.0, middle - gap), (middle + gap, look.size.x)].into_iter().enumerate()
    {
        let pane = Rect::new(left, below, right, look.size.y).as_urect();
        let stage = &company.companions[index].stage;
        let own = canvas.in_pane(pane, |canvas| corridor::draw(canvas, stage, 0.0, playing));
        headroom = headroom.min(below + own);
        let strip = Rect::new(left, below - strip, right, below).as_urect();
        canvas.in_focus_colour(|canvas| {
            canvas.in_pane(strip, |canvas| name_strip(canvas, company, index))
        });
    }
    if let Some(since) = company.finale_at {
        canvas.in_focus_colour(|canvas| {
            finale(canvas, look.since(since), company.asks_to_stop, below)
        });
    }
    headroom
}

fn name_strip(canvas: &mut Canvas, company: &Company, index: usize) {
    let (look, own, other) =
        (canvas.look, &company.companions[index], &company.companions[1 - index]);
    let (width, height) = look.size.into();
    let (em, floor) = (look.body().min(0.45 * height), 0.88 * height);
    canvas.block(vec2(0.0, 0.93 * height), look.size, COLOURS[index]);
    let style = Style::new(Face::Bold, em, 100.0 * em);
    let name =
        canvas.text(own.name, style, vec2(0.6 * em, 0.48 * height), vec2(0.0, 0.5), COLOURS[index]);
    let (free, tally) = (width - name.x - 1.2 * em, own.stage.run.tally());
    if tally.finished() {
        let radius = (0.32 * height).min(free / 7.0);
        for (n, won) in (0u8..).zip(tally.stars()) {
            let centre = vec2(width - (5.9 - 2.3 * f32::from(n)) * radius, 0.47 * height);
            tokens::star(canvas, centre, radius, won);
        }
    } else {
        let foot = vec2(width - 0.6 * height, floor);
        cheering(canvas, other, COLOURS[1 - index], foot, free - 1.7 * height);
    }
}

/// The other player looks on from `foot`. Their words are left out unless they fit in `room`.
fn cheering(canvas: &mut Canvas, who: &Companion, colour: Srgba, foot: Vec2, room: f32) {
    let (look, height) = (canvas.look, canvas.look.size.y);
    let age = who.cheered_at.map_or(CHEER_SECONDS, |at| look.since(at));
    let is_cheering = age < CHEER_SECONDS;
    let hop = if look.lively && look.focus.is_none() { arch(age / 0.45) } else { 0.0 };
    // The simple view shows nothing that is not happening.
    if is_cheering || look.focus.is_none() {
        hero(canvas, colour, (foot, -0.48 * height), is_cheering, hop);
    }
    if !is_cheering {
        return;
    }
    let heart = foot - vec2(0.72, 0.4) * height;
    tokens::heart(canvas, heart, 0.22 * height * smooth((CHEER_SECONDS - age) / 0.3), true);
    let words = text!("together-cheers", name = who.name);
    let style = Style::new(Face::Regular, look.small().min(0.4 * height), 100.0 * look.small());
    if look.focus.is_none() && canvas.text_size(&words, style).x < room {
        canvas.text(&words, style, heart - Vec2::X * 0.38 * height, vec2(1.0, 0.5), TEXT);
    }
}

/// It faces left if `size` is negative.
fn hero(canvas: &mut Canvas, colour: Srgba, (foot, size): (Vec2, f32), is_glad: bool, hop: f32) {
    let mood = if is_glad { Mood::Glad } else { Mood::Calm };
    let hero = Hero { mood, stretch: 0.15 * hop, colour: HERO.to(colour, 0.7), ..Hero::default() };
    let foot = foot - Vec2::Y * 0.22 * hop * size.abs();
    canvas.posed(foot, vec2(size, -size.abs()), 0.0, |canvas| hero.draw(canvas));
}

/// The two meet in the middle, across both corridors.
fn finale(canvas: &mut Canvas, age: f32, asks_to_stop: bool, top: f32) {
    let look = canvas.look;
    for n in (0..CONFETTI).filter(|_| look.lively && look.focus.is_none()) {
        let fallen = age * (0.16 + 0.12 * noise(n, 1)) - noise(n, 2);
        let at = vec2(noise(n, 3) + 0.01 * look.sway(2.0, noise(n, 4)), fallen % 1.0) * look.size;
        let colour = [GOLD, SPRING, SAFE, DANGER][n as usize % 4];
        if at.y > top {
            canvas.disc(at, (6.0 + 5.0 * noise(n, 5)) * look.unit, colour);
        }
    }
    let words = if asks_to_stop { text!("results-stop") } else { text!("together-finale") };
    let style = Style::new(Face::Bold, 1.3 * look.body(), 0.75 * look.size.x).centred();
    let (written, size) = (canvas.text_size(&words, style), 125.0 * look.unit);
    let extent = vec2(written.x.max(3.8 * size) + 0.7 * size, written.y + 2.5 * size);
    let card =
        Rect::from_center_size(vec2(look.size.x / 2.0, top + 0.25 * size + extent.y / 2.0), extent);
    canvas.panel(card, 26.0 * look.unit, look.tones.accent);
    let floor = vec2(card.center().x, card.min.y + 2.0 * size);
    for (colour, way) in COLOURS.into_iter().zip([1.0, -1.0]) {
        let hop = look.hop(1.3, 0.9, 0.0);
        hero(canvas, colour, (floor - Vec2::X * way * 1.05 * size, way * size), true, hop);
    }
    tokens::heart(canvas, floor - Vec2::Y * 0.8 * size, 0.3 * size, true);
    canvas.text(&words, style, floor + Vec2::Y * 0.22 * size, vec2(0.5, 0.0), TEXT);
}
