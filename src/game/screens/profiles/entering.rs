//! The one way into a profile.

use crate::game::screen::Transition;
use crate::game::screens::dialogs::{Trial, question};
use crate::game::screens::welcome::Welcome;
use crate::game::services::Services;
use crate::profile::Change;
use crate::profile::settings::{Assignments, Menus};
use crate::text::text;

/// A longer acceptance time asks for a hold.
const SHORT_PRESS_MS: u32 = 100;

/// Opens a profile, with `changes` to its settings. A slip of the scan must not leave a player in
/// menus that short presses cannot work, so such a profile first asks, in its own way, who they are.
pub fn claim(name: String, changes: Assignments, services: &mut Services) -> Transition {
    let stored = services.person.profiles.read(&name).profile;
    // A change ends any override of its setting, so it goes on last.
    let theirs = services.person.in_force_with(&stored.settings).with(&changes).workable();
    let ours = services.settings();
    let switches = stored.setup().switches.clone();
    let is_as_now = theirs.menus == ours.menus
        && (theirs.menus == Menus::Direct
            || switches == services.person.profile().setup().switches);
    let unscanned = !theirs.menus.is_scanned() && !is_as_now;
    let is_safe = !unscanned
        && !theirs.helper_lock
        && theirs.acceptance_ms <= ours.acceptance_ms.max(SHORT_PRESS_MS);
    let entered = name.clone();
    let enter = move |services: &mut Services| {
        let is_new = services.person.switch_to(&entered);
        if !changes.is_empty() {
            services.change(Change::Settings(changes.clone()));
        }
        Transition::Reset(Welcome::unless_known(is_new, services))
    };
    if is_safe {
        return enter(services);
    }
    let question = services
        .locale
        .under(&theirs)
        .during(|| question!("profiles-are-you", enter, name = &*name));
    let lapse = text!("profiles-are-you.lapse", name = name);
    Transition::push(Trial::new(question, theirs, lapse, services.now()).with(switches))
}
