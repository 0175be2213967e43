//! The helper lock must trap nobody. Its menu turns it on only for someone who makes the move that
//! leaves it. A link or a command opens straight into it instead, so there it is on trial until that
//! move has been made once: it says how to leave, and doing nothing is a way out too.

use crate::game::screen::Transition;
use crate::game::services::Services;
use crate::profile::Change;
use crate::profile::settings::Setting;
use crate::text::text;

/// Far longer than a pupil takes to answer.
const LAPSE_MINUTES: u32 = 10;
/// Kept among the things that a profile has been shown.
const WAY_OUT: &str = "way-out";

#[derive(Default)]
pub struct LockTrial {
    /// While it lasts, when it began or the switch was last pressed.
    quiet_since: Option<f64>,
}

impl LockTrial {
    /// `is_locked` is whether the open screens hold the player in.
    pub fn update(&mut self, is_locked: bool, services: &mut Services) -> Transition {
        let now = services.now();
        if !is_locked || !is_untried(services) {
            self.quiet_since = None;
            return Transition::Stay;
        }
        if self.quiet_since.is_none() {
            services.notify(text!("lock-untried", minutes = LAPSE_MINUTES));
        }
        if now < *self.quiet_since.get_or_insert(now) + 60.0 * f64::from(LAPSE_MINUTES) {
            return Transition::Stay;
        }
        let lock = Setting::named("helper_lock").expect("it is in the list");
        services.change(Change::Settings(vec![(lock, 0.0)]));
        services.notify(text!("lock-untried.lifted"));
        Transition::Reset(None)
    }

    pub fn hear_press(&mut self, now: f64) {
        self.quiet_since = self.quiet_since.and(Some(now));
    }

    /// Someone has pressed Escape, or held the corners.
    pub fn pass(&mut self, services: &mut Services) {
        if self.quiet_since.take().is_some() {
            let mut learning = services.person.profile().learning().clone();
            learning.shown.insert(WAY_OUT.into());
            services.change(Change::Learning(learning));
        }
    }
}

fn is_untried(services: &Services) -> bool {
    let profile = services.person.profile();
    services.settings().helper_lock
        && !profile.settings.helper_lock
        && !profile.learning().shown.contains(WAY_OUT)
}
