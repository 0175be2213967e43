//! The bot's switch and the hand on it, so that its presses can be told from what happens anyway.

use super::ink::{DARK, HERO, IDLE, QUIET, TEXT, Tint};
use super::motion::fall;
use super::paint::{Canvas, Face, Style};
use crate::game::scene::Stage;
use crate::rules::Happening;
use crate::text::text;
use bevy::prelude::*;

/// The hand stays down for about this long.
const PRESS_SECONDS: f32 = 0.55;
/// This share of the width is free on the left.
const BEHIND_THE_HERO: f32 = 0.17;

pub fn draw(canvas: &mut Canvas, stage: &Stage) {
    let look = canvas.look;
    let latest = stage.recent.iter().rfind(|(_, it)| matches!(it.what, Happening::Judged(_)));
    let down = latest.map_or(0.0, |&(at, _)| (3.0 * fall(look.since(at) / PRESS_SECONDS)).min(1.0));
    let (unit, pad) = (84.0 * look.unit, 18.0 * look.unit);
    let styles = [(Face::Bold, look.body()), (Face::Regular, look.small())]
        .map(|(face, size)| Style::new(face, size, 0.3 * look.size.x).centred());
    let words = [text!("demonstration"), text!("demonstration.skip")];
    let sizes = [0, 1].map(|n| canvas.text_size(&words[n], styles[n]));
    let width = sizes[0].x.max(sizes[1].x).max(2.6 * unit);
    let size = vec2(width, sizes[0].y + 3.0 * unit + sizes[1].y) + 2.0 * pad;
    // Where there is room it is just behind the hero, so that one look takes in both.
    let inset = pad + size.x / 2.0;
    let x = if pad + size.x < BEHIND_THE_HERO * look.size.x { inset } else { look.size.x - inset };
    let centre = vec2(x, 0.56 * look.size.y);
    let card = Rect::from_center_size(centre, size);
    canvas.panel(card, 26.0 * look.unit, look.tones.accent);
    let top = vec2(centre.x, card.min.y + pad);
    canvas.text(&words[0], styles[0], top, vec2(0.5, 0.0), TEXT);
    let foot = top + Vec2::Y * (sizes[0].y + 2.85 * unit);
    canvas.placed(foot, unit, |canvas| switch(canvas, down));
    canvas.text(&words[1], styles[1], foot + Vec2::Y * 0.15 * unit, vec2(0.5, 0.0), QUIET);
}

/// Stands on the origin. `down` runs from 0 to 1.
fn switch(canvas: &mut Canvas, down: f32) {
    let accent = canvas.look.tones.accent;
    let cap = 0.5.lerp(0.22, down);
    canvas.oval(vec2(0.0, 0.38), vec2(0.85, cap), accent.lit(0.2 * down));
    canvas.polygon(&[vec2(-1.1, -0.12), vec2(1.1, -0.12), vec2(1.0, 0.38), vec2(-1.0, 0.38)], IDLE);
    for side in [-1.0, 1.0].into_iter().filter(|_| down > 0.5) {
        canvas.stroke(&[vec2(side * 0.8, 0.8), vec2(side * 1.15, 1.1)], 0.1, accent);
    }
    let tip = vec2(0.0, 0.38 + cap + 0.14 + 0.5 * (1.0 - down));
    for (grow, colour) in [(0.08, DARK), (0.0, HERO)] {
        canvas.stroke(&[tip, tip + vec2(0.0, 0.8)], 0.27 + grow, colour);
        canvas.stroke(&[tip + vec2(-0.34, 0.62), tip + vec2(0.0, 0.95)], 0.24 + grow, colour);
        for finger in [0.25, 0.48, 0.69] {
            let knuckle = tip + vec2(finger, 0.52 + 0.12 * finger);
            canvas.stroke(&[knuckle, tip + vec2(0.85 * finger, 1.0)], 0.24 + grow, colour);
        }
        canvas.oval(tip + vec2(0.3, 0.97), vec2(0.48, 0.3) + grow / 2.0, colour);
    }
}
