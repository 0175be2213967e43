//! Where a vault meets the corridor: opening, judging, losing a ball, and counting on.

use super::pacing::Pacing;
use super::{EarlierRallies, Fate, Rally};
use crate::beat::{Placement, Sample, Step};
use crate::level::Feature;
use crate::rules::components::{Floorplan, Terms};
use crate::rules::moving::{Act, Deed};
use crate::rules::outcome::History;
use crate::rules::{Happening, Judgement, Occupant, Player, Tally, Verdict, judging};
use crate::switch::Press;
use bevy::ecs::prelude::*;

pub(in crate::rules) fn open(
    In(act): In<Act>,
    player: Single<&Player>,
    terms: Res<Terms>,
    floorplan: Res<Floorplan>,
    (last, mut earlier): (Option<Res<Rally>>, ResMut<EarlierRallies>),
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    if let Deed::OpenVault = act.deed
        && let Feature::Vault(wall) = &floorplan.level.rooms[&player.room]
    {
        earlier.0.extend(last.as_deref().filter(|it| it.chamber.wall().has_words()).cloned());
        commands.insert_resource(Rally::new(player.room, wall.clone(), act.step, terms.pacing()));
        history.note(act.at, Happening::VaultOpened { room: player.room });
    }
}

/// No press in a vault is a hit or a miss: aiming means pressing off the beat on purpose.
pub(in crate::rules) fn judge(
    In(press): In<Press>,
    mut rally: ResMut<Rally>,
    player: Single<&Player>,
    terms: Res<Terms>,
    floorplan: Res<Floorplan>,
    tally: Res<Tally>,
    mut history: ResMut<History>,
) {
    let nearest = terms.grid.place(press.at);
    let (placement, aim) =
        match judging::reason_to_ignore(press, &player, &terms, &floorplan, &tally) {
            Some(why) => (nearest, Err(why)),
            None if terms.untimed => (nearest, rally.press_untimed(press.at, terms.pacing())),
            None => rally.press(press.at, terms.pacing()),
        };
    let judgement = Judgement {
        at: press.at,
        placement: Placement { step: player.spent, ..placement },
        verdict: aim.map_or_else(Verdict::Ignored, |_| Verdict::Return),
        perfect: false,
        room: rally.room,
    };
    history.note(press.at, Happening::Judged(judgement));
    if let Ok(aim) = aim {
        history.note(press.at, Happening::Returned { aim });
    }
}

/// Loses the balls that fall before `until`, and gives the time if the wall is cleared by then.
pub(in crate::rules) fn pass_time(
    In(until): In<Sample>,
    mut rally: ResMut<Rally>,
    terms: Res<Terms>,
    mut tally: ResMut<Tally>,
    mut history: ResMut<History>,
) -> Option<Sample> {
    while let Some((landing, wide)) = rally.next_ball().filter(|_| !terms.untimed)
        && let (_, at) = terms.pacing().window(landing, wide)
        && at < until
    {
        history.note(at, Happening::BallLost { flight: rally.balls[0] });
        rally.drop_ball(Fate::Lost, terms.pacing());
    }
    let at = rally.cleared_at(&terms.grid).filter(|&at| at < until)?;
    tally.bonus += i64::from(rally.points());
    history.note(at, Happening::VaultCleared { points: rally.points() });
    Some(at)
}

pub(in crate::rules) fn skip(In(at): In<Sample>, mut history: ResMut<History>) -> Option<Sample> {
    history.note(at, Happening::VaultSkipped);
    Some(at)
}

/// The count goes on from the step on which the player came in, whole bars later.
pub(in crate::rules) fn leave(
    In(ended_at): In<Option<Sample>>,
    mut rally: ResMut<Rally>,
    player: Single<&Player>,
    mut terms: ResMut<Terms>,
    floorplan: Res<Floorplan>,
    mut occupants: Query<&mut Occupant>,
) {
    let Some(at) = ended_at else { return };
    let skipped = terms.pacing().steps_to_skip(player.spent + 1, at);
    terms.grid.skip(skipped);
    terms.first_step = player.spent + 1;
    rally.withdraw_balls();
    rally.skipped = Some(skipped);
    let vault = floorplan.at(rally.room).and_then(|entity| occupants.get_mut(entity).ok());
    vault.into_iter().for_each(unlock);
}

/// A ball that is down before the count-in ends could not be hit, so it is not held against anyone.
pub(in crate::rules) fn withdraw_before(
    In(first): In<Step>,
    mut rally: ResMut<Rally>,
    terms: Res<Terms>,
) {
    while rally.next_ball().is_some_and(|(landing, _)| landing < first) {
        rally.drop_ball(Fate::Withdrawn, terms.pacing());
    }
}

pub(in crate::rules) fn unlock_all(mut occupants: Query<&mut Occupant>) {
    occupants.iter_mut().for_each(unlock);
}

fn unlock(mut occupant: Mut<Occupant>) {
    if let Occupant::Vault { is_shut } = &mut *occupant {
        *is_shut = false;
    }
}

impl Terms {
    pub(super) fn pacing(&self) -> Pacing<'_> {
        Pacing { grid: &self.grid }
    }
}
