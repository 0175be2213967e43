//! The choice at a shrine. Two relics are lit in turn, and a press takes the one that is lit.
//!
//! A turn is measured in time and not in steps, and has no window: it lasts as long as this player
//! needs to hear a menu's item and answer it, at any pace and under `untimed` alike.

use super::rooms::reshaped;
use crate::beat::Sample;
use crate::level::{Feature, Relic, Room, Shrine};
use crate::profile::Settings;
use crate::rules::components::{Floorplan, Terms};
use crate::rules::judging::reason_to_ignore;
use crate::rules::moving::{Act, Deed};
use crate::rules::outcome::History;
use crate::rules::{Happening, Ignored, Judgement, Player, Satchel, Tally, Verdict};
use crate::switch::Press;
use bevy::ecs::prelude::*;

/// Nothing is lit at first, so that a player who was hopping along takes nothing by mistake.
const LEAD_MS: f64 = 2000.0;
/// A turn is the player's `scan_ms`, and this for the description: spoken, or only read.
const SPEAKING_MS: f64 = 3000.0;
const READING_MS: f64 = 1500.0;
/// A relic is dark for this long at each end of its turn, so that a press a little early or late
/// still takes the one that was meant.
const GRACE_MS: f64 = 250.0;

/// What the player's settings make of a shrine and its relics.
#[derive(Resource, Clone, Copy)]
pub(in crate::rules) struct ShrineTerms {
    lead: Sample,
    turn: Sample,
    /// Before any relic changes it.
    pub window: f64,
}

impl ShrineTerms {
    pub fn of(settings: &Settings) -> Self {
        let telling = match settings.speech {
            true => SPEAKING_MS * 100.0 / f64::from(settings.speech_rate.min(100)),
            false => READING_MS,
        };
        // The rules are behind the sound by the offset, so the player learns of a shrine that late.
        let offset = if settings.untimed { 0 } else { settings.offset_ms.max(0) };
        Self {
            lead: Sample::from_ms(LEAD_MS + f64::from(offset)),
            turn: Sample::from_ms(f64::from(settings.scan_ms) + telling),
            window: settings.window,
        }
    }
}

/// The choice that is before the player.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub room: Room,
    pub relics: [Relic; 2],
    /// When the first turn begins.
    from: Sample,
    turn: Sample,
}

/// A relic in its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lit {
    /// Its index in [`Offer::relics`].
    pub side: usize,
    /// How much of its time has gone, 0 to 1.
    pub elapsed: f32,
}

impl Offer {
    pub fn lit(&self, at: Sample) -> Option<Lit> {
        let (side, grace) = (self.side_at(at)?, Sample::from_ms(GRACE_MS).0);
        let elapsed =
            ((at - self.from).0 % self.turn.0 - grace) as f32 / (self.turn.0 - 2 * grace) as f32;
        (0.0..1.0).contains(&elapsed).then_some(Lit { side, elapsed })
    }

    /// When the relic on `side` next lights up, from `at` on.
    pub fn lights(&self, side: usize, at: Sample) -> Sample {
        let first = self.from + Sample::from_ms(GRACE_MS) + side as i64 * self.turn.0;
        let round = 2 * self.turn.0;
        first + ((at - first).0.max(0) + round - 1) / round * round
    }

    /// When each has been lit twice.
    pub fn shown_twice(&self) -> Sample {
        self.from + 4 * self.turn.0
    }

    fn side_at(&self, at: Sample) -> Option<usize> {
        (at >= self.from).then(|| ((at - self.from).0 / self.turn.0 % 2) as usize)
    }
}

fn shrine_in(floorplan: &Floorplan, room: Room) -> Option<&Shrine> {
    match floorplan.at(room).and(floorplan.level.rooms.get(&room))? {
        Feature::Shrine(shrine) => Some(shrine),
        _ => None,
    }
}

/// Begins the turns, or begins them again after a pause, if the player faces a shrine.
pub(in crate::rules) fn offer(
    In(at): In<Sample>,
    player: Single<&Player>,
    (terms, pace): (Res<Terms>, Res<ShrineTerms>),
    (floorplan, satchel): (Res<Floorplan>, Res<Satchel>),
    earlier: Option<Res<Offer>>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    let room = player.room + 1;
    let Some(shrine) = shrine_in(&floorplan, room) else { return };
    let is_idle = |relic: &Relic| terms.untimed && relic.saves_hearts();
    let mut of_use = shrine.relics.iter().copied().filter(|it| !satchel.has(*it) && !is_idle(it));
    let relics = [(); 2].map(|()| of_use.next().expect("a shrine has two relics to offer"));
    commands.insert_resource(Offer { room, relics, from: at + pace.lead, turn: pace.turn });
    if earlier.is_none() {
        history.note(at, Happening::ShrineReached { room });
    }
}

pub(in crate::rules) fn judge(
    In(press): In<Press>,
    player: Single<&Player>,
    offer: Res<Offer>,
    terms: Res<Terms>,
    floorplan: Res<Floorplan>,
    tally: Res<Tally>,
) -> (Judgement, Option<Act>) {
    let (at, placement) = (press.at, terms.grid.place(press.at));
    let unlit = offer.side_at(at).is_none().then_some(Ignored::NoRelicLit);
    let ignored = reason_to_ignore(press, &player, &terms, &floorplan, &tally).or(unlit);
    let verdict = ignored.map_or(Verdict::Choose, Verdict::Ignored);
    let act = ignored.is_none().then_some(Act { step: placement.step, at, deed: Deed::Hit });
    (Judgement { at, placement, verdict, perfect: false, room: player.room }, act)
}

/// Hands over the relic that is lit, and leaves the shrine's room empty for the player to enter.
pub(in crate::rules) fn take(
    In(at): In<Sample>,
    (offer, pace): (Res<Offer>, Res<ShrineTerms>),
    mut satchel: ResMut<Satchel>,
    mut terms: ResMut<Terms>,
    mut floorplan: ResMut<Floorplan>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    let Some(relic) = offer.side_at(at).map(|side| offer.relics[side]) else { return };
    let replaced = satchel.take(relic);
    satchel.zone = shrine_in(&floorplan, offer.room).map(|shrine| shrine.zone);
    history.note(at, Happening::RelicTaken { relic, replaced });
    terms.grid.set_window(pace.window * satchel.window());
    floorplan.clear(offer.room, &mut commands);
    commands.remove_resource::<Offer>();
    let stretch = floorplan.level.rooms.range(offer.room + 1..);
    for (&room, feature) in stretch.take_while(|(_, it)| !matches!(it, Feature::Shrine(_))) {
        let entity = floorplan.at(room).expect("nothing beyond a shrine has been touched");
        commands.entity(entity).insert(reshaped(feature, &satchel));
    }
}
