//! What each kind of room means. It is said here and nowhere else: the systems, the solver, the
//! cues, the lane and the simulated players ask for a [`Demand`] or an [`Effect`].
//!
//! No match on these types has a wildcard arm, so the compiler finds what a new kind must tell.

use crate::beat::Step;
use crate::level::{Feature, Kind, Pattern, Room};
use bevy::ecs::prelude::*;
use std::sync::Arc;
use strum::IntoStaticStr;

/// What a room holds now: its [`Feature`], and what the run has done to it.
#[derive(Component, Clone, Debug, IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Occupant {
    Enemy(Enemy),
    Trap(Pattern),
    Gem { pattern: Pattern, points: u32 },
    Spring { pattern: Pattern, to: Room },
    Sign,
    Vault { is_shut: bool },
    Gate { bar: u32 },
    Shrine,
    Exit,
}

#[derive(Clone, Debug)]
pub struct Enemy {
    pub kind: Arc<Kind>,
    pub phase: usize,
}

/// What a room asks of the player's timing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand<'a> {
    Nothing,
    /// Any step will do, and a safe one wins something.
    Prize(Pattern),
    /// To be there only on safe steps.
    Footing(Pattern),
    /// A press on a safe step of each pattern in turn; in a `chain`, with no opening left out.
    Strikes {
        phases: &'a [Pattern],
        chain: bool,
    },
    /// Any step will do, and then the room has a game of its own.
    Rally,
    /// No step matters: a press takes whichever relic is lit.
    Choice,
}

/// What a press at a room would do on some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The player enters, and no more.
    Enter,
    /// They enter, and are hurt as the window closes.
    Stumble,
    /// They enter without the prize.
    Forgo,
    Collect {
        points: u32,
    },
    Ride {
        to: Room,
    },
    Read,
    OpenVault,
    /// They enter, and stay until it is open.
    ReachGate,
    /// They take the relic that is lit, if one is.
    Choose,
    /// The enemy goes on to its next phase.
    Wound,
    /// The enemy is gone, and the player enters.
    Kill,
    Bounce {
        stun: u32,
        knockback: u32,
    },
    /// A right step of an answer that has already been missed. It does nothing, and no harm.
    Forgive,
}

impl From<&Feature> for Occupant {
    fn from(feature: &Feature) -> Self {
        match *feature {
            Feature::Enemy(ref kind) => Self::Enemy(Enemy { kind: kind.clone(), phase: 0 }),
            Feature::Trap(pattern) => Self::Trap(pattern),
            Feature::Gem { pattern, points } => Self::Gem { pattern, points },
            Feature::Spring { pattern, to } => Self::Spring { pattern, to },
            Feature::Sign(_) => Self::Sign,
            Feature::Vault(_) => Self::Vault { is_shut: true },
            Feature::Gate { bar, .. } => Self::Gate { bar },
            Feature::Shrine(_) => Self::Shrine,
            Feature::Exit => Self::Exit,
        }
    }
}

impl Occupant {
    pub fn demand(&self) -> Demand<'_> {
        match *self {
            Self::Enemy(Enemy { ref kind, phase }) => {
                Demand::Strikes { phases: &kind.phases[phase..], chain: kind.chain }
            }
            Self::Trap(pattern) => Demand::Footing(pattern),
            Self::Gem { pattern, .. } | Self::Spring { pattern, .. } => Demand::Prize(pattern),
            Self::Vault { is_shut: true } => Demand::Rally,
            Self::Shrine => Demand::Choice,
            Self::Sign | Self::Vault { is_shut: false } | Self::Gate { .. } | Self::Exit => {
                Demand::Nothing
            }
        }
    }

    pub fn effect(&self, step: Step) -> Effect {
        let is_safe = self.demand().patterns().first().is_none_or(|now| now.is_safe(step));
        match *self {
            Self::Enemy(ref enemy) if !is_safe && enemy.is_answered_on(step) => Effect::Forgive,
            Self::Enemy(Enemy { ref kind, .. }) if !is_safe => {
                Effect::Bounce { stun: kind.stun, knockback: kind.knockback }
            }
            Self::Enemy(Enemy { ref kind, phase }) if phase + 1 < kind.phases.len() => {
                Effect::Wound
            }
            Self::Enemy(_) => Effect::Kill,
            Self::Trap(_) if !is_safe => Effect::Stumble,
            Self::Gem { .. } | Self::Spring { .. } if !is_safe => Effect::Forgo,
            Self::Gem { points, .. } => Effect::Collect { points },
            Self::Spring { to, .. } => Effect::Ride { to },
            Self::Sign => Effect::Read,
            Self::Vault { is_shut: true } => Effect::OpenVault,
            Self::Gate { .. } => Effect::ReachGate,
            Self::Shrine => Effect::Choose,
            Self::Trap(_) | Self::Vault { is_shut: false } | Self::Exit => Effect::Enter,
        }
    }

    /// An enemy's kind, or else the word for what is there.
    pub fn name(&self) -> &str {
        self.enemy().map_or(<&str>::from(self), |enemy| &enemy.kind.name)
    }

    pub fn enemy(&self) -> Option<&Enemy> {
        if let Self::Enemy(enemy) = self { Some(enemy) } else { None }
    }

    /// What an enemy sings, to be played back.
    pub fn call(&self) -> Option<Pattern> {
        self.enemy()?.kind.call
    }

    /// Whether some steps are better for it than others.
    pub fn needs_reading(&self) -> bool {
        self.demand().patterns().iter().any(|pattern| pattern.next_unsafe(Step(0)).is_some())
    }

    /// An enemy goes back to its first phase.
    pub(super) fn recover(&mut self) {
        if let Self::Enemy(enemy) = self {
            enemy.phase = 0;
        }
    }

    /// What an [`Effect::Wound`] would leave.
    pub fn wounded(&self) -> Option<Self> {
        let Enemy { kind, phase } = self.enemy()?;
        let phase = phase + 1;
        (phase < kind.phases.len()).then(|| Self::Enemy(Enemy { kind: kind.clone(), phase }))
    }
}

impl Enemy {
    pub fn pattern(&self) -> Pattern {
        self.kind.phases[self.phase]
    }

    fn is_answered_on(&self, step: Step) -> bool {
        self.kind.call.is_some() && self.kind.phases.iter().any(|phase| phase.is_safe(step))
    }
}

impl Demand<'_> {
    /// The pattern in force, and then those that will follow it.
    pub fn patterns(&self) -> &[Pattern] {
        match self {
            Self::Prize(pattern) | Self::Footing(pattern) => std::slice::from_ref(pattern),
            Self::Strikes { phases, .. } => phases,
            Self::Nothing | Self::Rally | Self::Choice => &[],
        }
    }

    /// The pattern whose unsafe steps hurt.
    pub fn hazard(self) -> Option<Pattern> {
        match self {
            Self::Footing(pattern) => Some(pattern),
            Self::Strikes { phases, .. } => Some(phases[0]),
            Self::Nothing | Self::Prize(_) | Self::Rally | Self::Choice => None,
        }
    }

    /// The pattern whose unsafe steps hurt whoever stands there.
    pub fn footing(self) -> Option<Pattern> {
        if let Self::Footing(pattern) = self { Some(pattern) } else { None }
    }

    /// Whether a throw may end there.
    pub(super) fn is_landing(self) -> bool {
        match self {
            Self::Nothing | Self::Prize(_) => true,
            Self::Footing(_) | Self::Strikes { .. } | Self::Rally | Self::Choice => false,
        }
    }
}

impl Effect {
    /// Whether it wins the room's prize, if that has one.
    pub fn takes_prize(self) -> Option<bool> {
        matches!(self, Self::Collect { .. } | Self::Ride { .. } | Self::Forgo)
            .then_some(self != Self::Forgo)
    }

    pub fn empties_room(self) -> bool {
        matches!(self, Self::Collect { .. } | Self::Kill)
    }

    pub fn points(self) -> i64 {
        if let Self::Collect { points } = self { points.into() } else { 0 }
    }

    /// Where it leaves a player who has entered `room`.
    pub fn leads_to(self, room: Room) -> Room {
        if let Self::Ride { to } = self { to } else { room }
    }
}
