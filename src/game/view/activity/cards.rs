//! The pictures of `choose`. The lit one has a thick border, and the others are dim.

use super::dancers::Dance;
use super::podium::SIMPLE_SHARE;
use super::{figure, palette};
use crate::game::scene::activity::{Act, ActivityShow};
use crate::game::scene::{Highlight, Target};
use crate::game::view::ink::{GOLD, IDLE, Tint, Tones};
use crate::game::view::paint::Canvas;
use bevy::prelude::*;

pub fn draw(
    canvas: &mut Canvas,
    show: &ActivityShow,
    highlight: Option<Highlight>,
) -> Vec<(Target, Rect)> {
    let (look, count) = (canvas.look, show.choices.len() as f32);
    let along = if look.size.x >= look.size.y { Vec2::X } else { Vec2::Y };
    let pitch = look.size.max_element() / count;
    let mut side = 0.86 * pitch.min(look.size.min_element());
    if look.focus.is_some() {
        side = side.min((0.7 * SIMPLE_SHARE * look.size.element_product()).sqrt());
    }
    let dance = Dance::of(show, &look);
    let card = |(index, act): (usize, &Act)| {
        let middle = look.size / 2.0 + along * pitch * (index as f32 - (count - 1.0) / 2.0);
        let area = Rect::from_center_size(middle, Vec2::splat(side));
        let is_lit = highlight.is_some_and(|it| it.index == index);
        let (border, colour) =
            if is_lit { (0.05, look.focus.unwrap_or(GOLD)) } else { (0.008, IDLE.dim(0.35)) };
        let tones = act.zone.filter(|_| !look.high_contrast).map(|it| Tones::from(palette(it)));
        let ground = tones.map_or((Srgba::BLACK, Srgba::BLACK), |it| (it.haze, it.wall));
        canvas.slab(area.inflate(border * side), (0.06 + border) * side, colour);
        canvas.slab(area, 0.06 * side, ground);
        if let Some(tones) = tones {
            canvas.glow(middle, Vec2::splat(0.5 * side), tones.light.faded(0.5));
        }
        figure(canvas, act, area.inflate(-0.03 * side), &dance.with_instrument(is_lit));
        if !is_lit {
            let veil = if look.focus.is_some() { 0.55 } else { 0.35 };
            canvas.slab(area, 0.06 * side, Srgba::BLACK.faded(veil));
        }
        (Target::Item(index), area)
    };
    show.choices.iter().enumerate().map(card).collect()
}
