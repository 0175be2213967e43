//! The systems that give a press its verdict.

use super::components::{Floorplan, Rooms, Terms};
use super::moving::{Act, Deed};
use super::outcome::History;
use super::{Effect, Happening, Ignored, Judgement, Player, Tally, Verdict};
use crate::beat::Step;
use crate::switch::Press;
use bevy::ecs::prelude::*;

pub(super) fn judge_timed(
    In(press): In<Press>,
    player: Single<&Player>,
    terms: Res<Terms>,
    rooms: Rooms,
    tally: Res<Tally>,
) -> (Judgement, Option<Act>) {
    let placement = terms.grid.place(press.at);
    let (step, at) = (placement.step, press.at);
    let verdict = match reason_to_ignore(press, &player, &terms, &rooms.floorplan, &tally) {
        Some(why) => Verdict::Ignored(why),
        None if step <= player.stunned_through => Verdict::Ignored(Ignored::Stunned),
        None if step <= player.carried_through => Verdict::Ignored(Ignored::Carried),
        None if placement.is_hit() && step <= player.spent => Verdict::Ignored(Ignored::WindowUsed),
        None if placement.is_hit() => verdict_of_hit(&player, &rooms, step),
        None if press.excused => Verdict::Ignored(Ignored::Excused),
        None if placement.error.0 < 0 => Verdict::Early,
        None => Verdict::Late,
    };
    let perfect = verdict.is_hit() && placement.is_perfect();
    let act = verdict.is_hit().then_some(Act { step, at, deed: Deed::Hit });
    (Judgement { at, placement, verdict, perfect, room: player.room }, act)
}

/// Under `untimed` a press only books the moves of `plan`; the timers make them.
pub(super) fn judge_untimed(
    In((press, plan)): In<(Press, Vec<Step>)>,
    mut player: Single<&mut Player>,
    terms: Res<Terms>,
    rooms: Rooms,
    tally: Res<Tally>,
) -> (Judgement, Option<Act>) {
    let verdict = reason_to_ignore(press, &player, &terms, &rooms.floorplan, &tally)
        .map_or_else(|| verdict_of_hit(&player, &rooms, plan[0]), Verdict::Ignored);
    if verdict.is_hit() {
        player.carry = plan.into();
    }
    let placement = terms.grid.place(press.at);
    (Judgement { at: press.at, placement, verdict, perfect: false, room: player.room }, None)
}

pub(super) fn record(
    In((mut judgement, act)): In<(Judgement, Option<Act>)>,
    floorplan: Res<Floorplan>,
    mut tally: ResMut<Tally>,
    mut history: ResMut<History>,
) -> Option<Act> {
    tally.hits += u32::from(judgement.verdict.is_hit());
    tally.perfects += u32::from(judgement.perfect);
    tally.misses += u32::from(judgement.verdict.is_miss());
    match judgement.verdict {
        Verdict::Hop | Verdict::Strike => tally.streak += 1,
        Verdict::Bounce | Verdict::Early | Verdict::Late => tally.streak = 0,
        // A filtered closing does not move time on, so the player's room then depends on frames.
        Verdict::Ignored(Ignored::Filtered(_)) => {
            judgement.room = history.last_judged_in().unwrap_or(floorplan.level.start);
        }
        Verdict::Return | Verdict::Choose | Verdict::Ignored(_) => {}
    }
    tally.best_streak = tally.best_streak.max(tally.streak);
    history.note(judgement.at, Happening::Judged(judgement));
    act
}

pub(super) fn reason_to_ignore(
    press: Press,
    player: &Player,
    terms: &Terms,
    floorplan: &Floorplan,
    tally: &Tally,
) -> Option<Ignored> {
    match press.filtered {
        Some(why) => Some(Ignored::Filtered(why)),
        None if tally.ending.is_some() => Some(Ignored::RunOver),
        None if press.at < terms.grid.opens(terms.first_step) => Some(Ignored::CountingIn),
        None if terms.gate_opens(floorplan, player.room).is_some() => Some(Ignored::GateShut),
        None => terms.is_carrying(player, floorplan).then_some(Ignored::Carried),
    }
}

fn verdict_of_hit(player: &Player, rooms: &Rooms, step: Step) -> Verdict {
    match rooms.occupant(player.room + 1).map_or(Effect::Enter, |ahead| ahead.effect(step)) {
        Effect::Wound | Effect::Kill => Verdict::Strike,
        Effect::Bounce { .. } => Verdict::Bounce,
        Effect::Forgive => Verdict::Ignored(Ignored::AnswerMissed),
        Effect::Enter | Effect::Stumble | Effect::Forgo | Effect::Read => Verdict::Hop,
        Effect::ReachGate => Verdict::Hop,
        Effect::Choose => Verdict::Choose,
        Effect::Collect { .. } | Effect::Ride { .. } | Effect::OpenVault => Verdict::Hop,
    }
}
