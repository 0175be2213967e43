//! Words during play: verdicts, the count-in, signs and the pause countdown.

use super::{Corridor, Layout};
use crate::game::view::ink::{DANGER, GOLD, QUIET, SAFE, SPRING, TEXT, Tint};
use crate::game::view::motion::ease_out;
use crate::game::view::paint::{Canvas, Face, Style};
use crate::rules::{Happening, Ignored, Move, Verdict};
use crate::text::text;
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, TAU};

const VERDICT_SECONDS: f32 = 1.1;
/// Rooms above the floor that banners leave free for the cast.
const CLEARANCE: f32 = 1.15;
const SIMPLE_CLEARANCE: f32 = 0.88;

/// `top` is the first free pixel.
pub(super) fn draw(canvas: &mut Canvas, corridor: &Corridor, top: f32) {
    let (stage, top) = (corridor.stage, notices(canvas, corridor, top, canvas.look.tones.accent));
    let is_cheering = corridor
        .after(VERDICT_SECONDS, |what| matches!(what, Happening::VaultCleared { .. }))
        > 0.0;
    match stage.count_in.filter(|_| !is_cheering) {
        Some(beats) => count_in(canvas, corridor, beats, top),
        None => verdict(canvas, corridor, top),
    }
}

/// The pause countdown and the sign, which has a `border`. Returns the first free pixel below them.
pub(super) fn notices(
    canvas: &mut Canvas,
    corridor: &Corridor,
    mut top: f32,
    border: Srgba,
) -> f32 {
    if let Some(seconds) = corridor.stage.pause_in {
        top = say(canvas, corridor, &text!("banner-pausing", seconds = seconds), top, TEXT);
    }
    corridor.stage.sign.map_or(top, |text| say(canvas, corridor, text, top, border))
}

/// A banner. Returns the first free pixel below it.
pub(super) fn say(
    canvas: &mut Canvas,
    corridor: &Corridor,
    text: &str,
    top: f32,
    border: Srgba,
) -> f32 {
    let (look, layout) = (canvas.look, corridor.layout);
    let clearance = if look.focus.is_some() { SIMPLE_CLEARANCE } else { CLEARANCE };
    let limit = layout.player.y - clearance * layout.room;
    let pad = vec2(26.0, 14.0) * look.unit;
    let width = (look.size.x - 5.0 * pad.x).min(40.0 * look.body());
    let style = Style::new(Face::Bold, look.body(), width).centred();
    canvas.placard(text, style, top..limit, pad, border)
}

/// The middle of something that goes over the player's head, or behind them if a banner comes
/// down to `top` and is in the way. Either way it keeps clear of the enemy ahead.
/// In a vault the player is on the move, so it has a place of its own.
fn by_the_player(corridor: &Corridor, size: Vec2, top: f32) -> Vec2 {
    if corridor.lift > 0.5 {
        return corridor.layout.under_the_wall;
    }
    let Layout { player, room, .. } = corridor.layout;
    let above = player.y - CLEARANCE * room - size.y / 2.0;
    let centre = match above - size.y / 2.0 >= top || size.x > player.x - 0.5 * room {
        true => vec2(player.x.min(player.x + 0.55 * room - size.x / 2.0), above),
        false => player - vec2(0.55, 0.1) * room - size / 2.0,
    };
    centre.max(size / 2.0 + 2.0)
}

fn count_in(canvas: &mut Canvas, corridor: &Corridor, beats: i64, top: f32) {
    let look = canvas.look;
    let size = (0.45 * corridor.layout.room).max(look.body());
    let radius = 0.85 * size;
    let centre = by_the_player(corridor, Vec2::splat(2.2 * radius), top);
    let left = TAU * (1.0 - corridor.pulse.beat);
    canvas.disc(centre, 1.1 * radius, look.tones.shade);
    canvas.arc(centre, radius, 0.11 * radius, (-FRAC_PI_2 - left, -FRAC_PI_2), look.tones.accent);
    canvas.text(
        &text!("gauge-count", count = beats),
        Style::new(Face::Bold, size, look.size.x),
        centre,
        Vec2::splat(0.5),
        TEXT,
    );
}

/// The latest thing worth a word, over the player's head.
fn verdict(canvas: &mut Canvas, corridor: &Corridor, top: f32) {
    let look = canvas.look;
    let mut recent = corridor.events().take_while(|(age, _)| *age < VERDICT_SECONDS);
    let latest = recent.find_map(|(age, what)| Some((age, word(corridor, what)?)));
    let serves = corridor.stage.run.rally().is_some_and(|rally| rally.serve().is_some());
    let prompt = serves.then(|| (VERDICT_SECONDS / 2.0, (text!("banner-serve"), TEXT)));
    let Some((age, (word, colour))) = latest.or(prompt) else {
        return;
    };
    let style = Style::new(Face::Bold, look.body(), 0.9 * look.size.x).centred();
    let size = canvas.text_size(&word, style) + vec2(0.9, 0.2) * look.body();
    let rise = if corridor.lively && !corridor.is_rapid { ease_out(age / 0.25) } else { 1.0 };
    let centre =
        by_the_player(corridor, size, top) + Vec2::Y * 0.1 * (1.0 - rise) * corridor.layout.room;
    let opacity = (VERDICT_SECONDS - age) / 0.2;
    canvas.slab(
        Rect::from_center_size(centre, size),
        0.7 * look.body(),
        look.tones.shade.faded(opacity),
    );
    canvas.text(&word, style, centre, Vec2::splat(0.5), colour.faded(opacity));
}

fn word(corridor: &Corridor, what: Happening) -> Option<(String, Srgba)> {
    Some(match what {
        Happening::Judged(press) => match press.verdict {
            Verdict::Hop | Verdict::Strike if press.perfect => (text!("banner-perfect"), GOLD),
            Verdict::Hop | Verdict::Strike => (text!("banner-good"), SAFE),
            Verdict::Early | Verdict::Ignored(Ignored::BeforeBall) => {
                (text!("banner-too-soon"), DANGER)
            }
            Verdict::Late | Verdict::Ignored(Ignored::AfterBall) => {
                (text!("banner-too-late"), DANGER)
            }
            Verdict::Bounce
            | Verdict::Return
            | Verdict::Choose
            | Verdict::Ignored(Ignored::Filtered(_) | Ignored::NoBall | Ignored::RunOver) => {
                return None;
            }
            Verdict::Ignored(Ignored::CountingIn) => (text!("banner-counting-in"), QUIET),
            Verdict::Ignored(Ignored::WindowUsed) => (text!("banner-window-used"), QUIET),
            Verdict::Ignored(Ignored::Stunned) => (text!("banner-stunned"), QUIET),
            Verdict::Ignored(Ignored::Carried) => (text!("banner-carried"), QUIET),
            Verdict::Ignored(Ignored::GateShut | Ignored::NoRelicLit) => {
                (text!("gate-wait"), QUIET)
            }
            Verdict::Ignored(Ignored::AnswerMissed) => (text!("banner-answer-missed"), QUIET),
            Verdict::Ignored(Ignored::Excused) => (text!("banner-excused"), QUIET),
        },
        Happening::Moved { how: Move::Flown, .. } => (text!("gate-flown"), SPRING),
        Happening::Bounced { .. } => (text!("banner-blocked"), DANGER),
        Happening::Trapped { .. } => (text!("banner-ouch"), DANGER),
        Happening::ChainBroken { room } if corridor.stage.run.occupant(room)?.call().is_some() => {
            (text!("banner-answer-missed"), QUIET)
        }
        Happening::ChainBroken { .. } => (text!("banner-chain-broken"), DANGER),
        Happening::BallLost { .. } => (text!("banner-ball-lost"), DANGER),
        Happening::VaultCleared { points } => (text!("banner-vault", points = points), GOLD),
        Happening::GemTaken { points, .. } => (text!("banner-gem", points = points), GOLD),
        Happening::RelicTaken { relic, .. } => (relic.label(), GOLD),
        Happening::RelicWorked { relic } if relic.saves_hearts() => (relic.label(), GOLD),
        _ => return None,
    })
}
