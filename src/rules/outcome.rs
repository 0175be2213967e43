//! What the rules tell picture, sound, speech and log.

use crate::beat::{Placement, Sample};
use crate::level::{Relic, Room};
use crate::switch::Filtered;
use bevy::ecs::prelude::*;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Hop,
    Strike,
    Bounce,
    Early,
    Late,
    /// In a vault: it sent a ball up. It counts as neither a hit nor a miss.
    Return,
    /// At a shrine: it took a relic. That too is neither.
    Choose,
    Ignored(Ignored),
}

/// Why a press had no effect and no penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ignored {
    Filtered(Filtered),
    CountingIn,
    WindowUsed,
    Stunned,
    Carried,
    GateShut,
    /// An earlier step of the answer to a call was missed.
    AnswerMissed,
    /// It would have been a miss, just after the sound slipped.
    Excused,
    RunOver,
    /// In a vault, where no press is a miss.
    BeforeBall,
    AfterBall,
    NoBall,
    /// At a shrine, before its first turn.
    NoRelicLit,
}

impl Verdict {
    /// As logs have it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_hit(self) -> bool {
        matches!(self, Self::Hop | Self::Strike | Self::Bounce)
    }

    pub fn is_miss(self) -> bool {
        matches!(self, Self::Early | Self::Late)
    }
}

impl Ignored {
    /// As logs have it.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Filtered(why) => why.reason(),
            Self::CountingIn => "counting in",
            Self::WindowUsed => "step already used",
            Self::Stunned => "stunned",
            Self::Carried => "being carried",
            Self::GateShut => "gate shut",
            Self::AnswerMissed => "answer already missed",
            Self::Excused => "the sound slipped",
            Self::RunOver => "level over",
            Self::BeforeBall => "too soon for the ball",
            Self::AfterBall => "too late for the ball",
            Self::NoBall => "no ball to hit",
            Self::NoRelicLit => "no relic lit",
        }
    }
}

/// The fate of one closing of the switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Run time, the player's offset already taken off.
    pub at: Sample,
    pub placement: Placement,
    pub verdict: Verdict,
    pub perfect: bool,
    /// Where the player stood; for a filtered closing, where they stood at the one before.
    pub room: Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Hop,
    Walk,
    Spring,
    Thrown,
    /// To a gate that opened ahead of the player.
    Flown,
}

/// `Judged` comes before whatever the press caused. A `flight` is an index in the rally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Judged(Judgement),
    Moved {
        from: Room,
        to: Room,
        how: Move,
    },
    Struck {
        room: Room,
        killed: bool,
    },
    Bounced {
        room: Room,
    },
    Trapped {
        room: Room,
    },
    ChainBroken {
        room: Room,
    },
    GemTaken {
        room: Room,
        points: u32,
    },
    SignReached {
        room: Room,
    },
    /// The player has to wait there.
    GateReached {
        room: Room,
    },
    /// The flight, if there is one, comes next.
    GateOpened {
        room: Room,
    },
    VaultOpened {
        room: Room,
    },
    Returned {
        aim: i8,
    },
    BallLost {
        flight: usize,
    },
    VaultCleared {
        points: u32,
    },
    VaultSkipped,
    /// The player faces it, and its offer begins.
    ShrineReached {
        room: Room,
    },
    RelicTaken {
        relic: Relic,
        replaced: Option<Relic>,
    },
    RelicWorked {
        relic: Relic,
    },
    ShieldRecharged,
    Finished,
    OutOfHearts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub at: Sample,
    pub what: Happening,
}

/// Everything that has happened in the run, in order.
#[derive(Resource, Default)]
pub(super) struct History(pub Vec<Event>);

impl History {
    pub fn note(&mut self, at: Sample, what: Happening) {
        self.0.push(Event { at, what });
    }

    pub fn last_judged_in(&self) -> Option<Room> {
        self.0.iter().rev().find_map(|event| match event.what {
            Happening::Judged(judgement) => Some(judgement.room),
            _ => None,
        })
    }
}
