//! A level that is part of a sitting. It ends when its share of the time does, and under the helper
//! lock it has nothing to choose: every press goes on.

use super::{LevelScreen, Phase};
use crate::game::screen::{Entry, Menu};
use crate::game::services::Services;
use crate::text::text;

/// Stars are a reward, so they are seen even when time is up. This is from the run's end.
const STARS_SECONDS: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct LinedUp {
    /// When the sitting moves on.
    pub until: f64,
    pub is_locked: bool,
}

impl LinedUp {
    pub(super) fn is_over(self, level: &LevelScreen, services: &Services) -> bool {
        let stars_until = level.visit.session.ended_at.map_or(0.0, |at| at + STARS_SECONDS);
        services.now() >= self.until.max(stars_until)
    }

    /// In place of the level's own, where that would have choices.
    pub(super) fn locked_menu(self, level: &LevelScreen) -> Option<Menu<LevelScreen>> {
        let (visit, words) = (&level.visit, text!("level-start"));
        let card = Menu::new(visit.session.run().level().shown_name());
        match (level.phase, &level.outcome) {
            _ if !self.is_locked => None,
            (Phase::Start | Phase::Pause, _) => {
                Some(card.any_press(Entry::new(words, LevelScreen::go)))
            }
            (Phase::Results, Some(outcome)) => {
                Some(outcome.page(visit).any_press(Entry::new(words, LevelScreen::restart)))
            }
            (Phase::Solving, _) => Some(Menu::new(text!("results-solving"))),
            _ => None,
        }
    }
}
