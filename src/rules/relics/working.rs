//! The relics' answers to what has just happened, and the points that Endless pays.

use super::rooms::{is_cracked_by_hammer, reshaped};
use super::shrine::ShrineTerms;
use crate::beat::Step;
use crate::level::{Feature, Relic, Room, Veil};
use crate::rules::balance::*;
use crate::rules::components::{Floorplan, Terms};
use crate::rules::moving::Act;
use crate::rules::outcome::History;
use crate::rules::{Demand, Happening, Judgement, Move, Occupant, Player, Satchel, Tally};
use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use strum::VariantArray;

/// What has been answered and paid for already.
#[derive(Resource, Default)]
pub(in crate::rules) struct Ledger {
    events: usize,
    /// Only a new room earns anything, so there is nothing to gain from going round in circles.
    furthest: Room,
    /// As it stood in that room.
    streak: u32,
    bonus: i64,
}

#[derive(SystemParam)]
pub(in crate::rules) struct Workings<'w, 's> {
    player: Single<'w, 's, &'static mut Player>,
    occupants: Query<'w, 's, &'static Occupant>,
    terms: Res<'w, Terms>,
    shrine_terms: Res<'w, ShrineTerms>,
    floorplan: ResMut<'w, Floorplan>,
    satchel: ResMut<'w, Satchel>,
    ledger: ResMut<'w, Ledger>,
    tally: ResMut<'w, Tally>,
    history: ResMut<'w, History>,
    commands: Commands<'w, 's>,
}

/// It runs after each act. What one relic does, such as a leap, the others answer in turn.
pub(in crate::rules) fn answer(In(act): In<Act>, mut it: Workings) {
    let (mut is_perfect, mut blasted) = (it.terms.untimed, None);
    while let Some(event) = it.history.0.get(it.ledger.events).copied() {
        it.ledger.events += 1;
        match event.what {
            _ if it.tally.ending.is_some() => {}
            Happening::Judged(press) if press.verdict.is_hit() => {
                is_perfect |= press.perfect;
                it.note_if(it.owes_hit_to_feather(press), Relic::Feather, act);
            }
            Happening::Struck { room, killed } if blasted != Some(room) => {
                it.note_if(it.owes_strike_to_key(room, killed, act.step), Relic::Key, act);
                if killed {
                    blasted = it.beat(room, is_perfect, act);
                }
            }
            Happening::GemTaken { room, .. } => it.collect(room, act),
            Happening::Moved { to, how, .. } if to > it.ledger.furthest => it.arrive(to, how, act),
            _ => {}
        }
    }
    it.settle(act);
}

impl Workings<'_, '_> {
    fn note_if(&mut self, has_worked: bool, relic: Relic, act: Act) {
        if has_worked && self.satchel.has(relic) {
            self.history.note(act.at, Happening::RelicWorked { relic });
        }
    }

    fn pay_if(&mut self, is_earned: bool, relic: Relic, points: u32, act: Act) {
        if is_earned && self.satchel.has(relic) {
            self.tally.bonus += i64::from(points);
        }
        self.note_if(is_earned, relic, act);
    }

    fn occupant(&self, room: Room) -> Option<&Occupant> {
        self.occupants.get(self.floorplan.at(room)?).ok()
    }

    fn owes_hit_to_feather(&self, press: Judgement) -> bool {
        self.satchel.has(Relic::Feather) && !self.terms.untimed && {
            let mut without = self.terms.grid.clone();
            without.set_window(self.shrine_terms.window * self.satchel.window() / FEATHER_WINDOW);
            !without.place(press.at).is_hit()
        }
    }

    fn owes_strike_to_key(&self, room: Room, killed: bool, step: Step) -> bool {
        let feature =
            self.floorplan.level.rooms.get(&room).filter(|_| self.satchel.has(Relic::Key));
        let Some(feature @ Feature::Enemy(kind)) = feature else { return false };
        let strikes = match killed {
            true => reshaped(feature, &self.satchel).demand().patterns().len(),
            false => self.occupant(room).and_then(Occupant::enemy).map_or(1, |enemy| enemy.phase),
        };
        !kind.phases[strikes - 1].is_safe(step)
    }

    /// Answers the fall of the enemy in `room`. Returns the room of one that goes with it.
    fn beat(&mut self, room: Room, is_perfect: bool, act: Act) -> Option<Room> {
        let feature = self.floorplan.level.rooms.get(&room);
        let cracked = matches!(feature, Some(Feature::Enemy(kind)) if is_cracked_by_hammer(kind));
        self.pay_if(cracked, Relic::Hammer, HAMMER_POINTS, act);
        self.pay_if(is_perfect, Relic::Fork, FORK_POINTS, act);
        let next = self.floorplan.rooms.range(room + 1..=room + BOMB_REACH).next();
        let is_frail = |next: &Room| {
            let demand = self.occupant(*next).map(Occupant::demand);
            matches!(demand, Some(Demand::Strikes { phases: [_], .. }))
        };
        let target = next.map(|(&next, _)| next).filter(is_frail);
        let Some(target) = target.filter(|_| self.satchel.spend(Relic::Bomb)) else {
            self.satchel.charge(Relic::Bomb);
            return None;
        };
        self.floorplan.clear(target, &mut self.commands);
        self.pay_if(true, Relic::Bomb, BOMB_POINTS, act);
        self.history.note(act.at, Happening::Struck { room: target, killed: true });
        Some(target)
    }

    fn collect(&mut self, room: Room, act: Act) {
        let was_trap = matches!(self.floorplan.level.rooms.get(&room), Some(Feature::Trap(_)));
        self.note_if(was_trap, Relic::Wand, act);
        self.note_if(true, Relic::Magnet, act);
        self.satchel.charge(Relic::Chalice);
    }

    /// The player has come to a room for the first time.
    fn arrive(&mut self, room: Room, how: Move, act: Act) {
        self.ledger.furthest = room;
        if self.satchel.charge(Relic::Shield) {
            self.history.note(act.at, Happening::ShieldRecharged);
        }
        let is_veiled = Veil::VARIANTS.iter().any(|&it| self.floorplan.level.is_veiled(it, room));
        self.pay_if(is_veiled, Relic::Lantern, LANTERN_POINTS, act);
        self.count_streak(act);
        let is_clear = self.floorplan.rooms.range(room..=room + 1).next().is_none();
        if how == Move::Hop && is_clear && self.satchel.has(Relic::Boots) {
            self.pay_if(true, Relic::Boots, BOOTS_POINTS, act);
            let leap = self.player.go(room + 1, Move::Walk, act.step);
            self.history.note(act.at, leap);
        }
    }

    fn count_streak(&mut self, act: Act) {
        let now = self.tally.streak;
        let before = std::mem::replace(&mut self.ledger.streak, now);
        let before = if now < before { 0 } else { before };
        if before == 0 && !self.satchel.is_ready(Relic::Fang) {
            self.satchel.drain(Relic::Fang);
        }
        (before..now).for_each(|_| _ = self.satchel.charge(Relic::Fang));
        if now / PAYING_STREAK > before / PAYING_STREAK {
            self.tally.bonus += i64::from(STREAK_POINTS);
            self.pay_if(true, Relic::Feather, FEATHER_POINTS, act);
        }
    }

    /// Heals, and multiplies what the act has earned.
    fn settle(&mut self, act: Act) {
        for relic in [Relic::Chalice, Relic::Fang] {
            let heals = self.tally.ending.is_none() && self.satchel.heal_with(relic);
            self.note_if(heals, relic, act);
        }
        let earned = (self.tally.bonus - self.ledger.bonus) as u32;
        self.pay_if(earned > 0, Relic::Crown, earned * (CROWN_WORTH - 1), act);
        (self.ledger.bonus, self.ledger.events) = (self.tally.bonus, self.history.0.len());
    }
}
