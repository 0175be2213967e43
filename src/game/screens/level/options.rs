//! What `play` or a sitting asked for.

use super::LinedUp;
use crate::beat::Step;
use crate::game::services::Playable;
use crate::game::services::library::Listing;
use crate::level::Room;
use crate::recording::take::Leg;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

#[derive(Default)]
pub struct PlayOptions {
    pub log: Option<PathBuf>,
    pub from: Option<Room>,
    /// The level is a stretch of another, to be played from this step.
    pub practice: Option<Step>,
    pub bot: bool,
    /// A recorded run to show.
    pub replay: Option<Vec<Leg>>,
    /// Each save of a level that is being watched, or its error.
    pub reloads: Option<Receiver<Result<Playable, String>>>,
    pub lined_up: Option<LinedUp>,
    /// The rest of its set.
    pub following: Vec<Listing>,
}

impl PlayOptions {
    /// Whether anything else may open in its place.
    pub(super) fn may_lead_on(&self) -> bool {
        self.counts() && self.lined_up.is_none()
    }

    /// Whether the run is the player's own from start to end, and so goes on their record.
    pub(super) fn counts(&self) -> bool {
        self.from.is_none()
            && self.practice.is_none()
            && !self.bot
            && self.replay.is_none()
            && self.reloads.is_none()
    }
}
