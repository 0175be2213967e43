//! Teaching the game which two switches a player has, by pressing them.

use super::dialogs::{Trial, question};
use crate::audio::sounds::Sound;
use crate::game::scene::{Page, Picture};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::signal::Movement;
use crate::profile::settings::{Menus, Settings};
use crate::profile::{Change, Switches, TaughtSwitch};
use crate::switch::Press;
use crate::text::text;

/// For each switch. Doing nothing is the way out.
const PATIENCE_SECONDS: f64 = 30.0;
/// A press this soon after a page opens is the tail of the one that opened it.
const GUARD_SECONDS: f64 = 0.5;

/// With `for_menus`, the two go on to work the menus.
pub fn entry<S>(for_menus: bool) -> Entry<S> {
    let (label, hint) = match for_menus {
        true => (text!("teaching-menus"), text!("teaching-menus.hint")),
        false => (text!("teaching"), text!("teaching.hint")),
    };
    let open = move |_: &mut S, services: &mut Services| {
        Transition::push(Teaching { for_menus, first: None, closed: None, since: services.now() })
    };
    Entry::new(label, open).hint(hint).picture(Picture::TwoSwitches)
}

struct Teaching {
    for_menus: bool,
    first: Option<TaughtSwitch>,
    /// What began the latest press.
    closed: Option<TaughtSwitch>,
    since: f64,
}

impl Teaching {
    /// Reaching "Yes" takes both switches.
    fn trial(&self, switches: Switches, services: &Services) -> Trial {
        let two = Settings { menus: Menus::TwoSwitch, ..services.settings().clone() };
        let (for_menus, kept) = (self.for_menus, switches.clone());
        let keep = move |services: &mut Services| {
            services.change(services.person.profile().set_up(|it| it.switches = kept.clone()));
            if for_menus {
                let two = Settings { menus: Menus::TwoSwitch, ..Settings::default() };
                services.change(Change::Settings(Settings::default().changes_to(&two)));
            }
            Transition::Pop
        };
        let (question, lapse) = (question!("teaching-question", keep), text!("teaching.lapse"));
        Trial::new(question, two, lapse, services.now()).with(switches)
    }
}

impl Screen for Teaching {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let asked =
            if self.first.is_none() { text!("teaching.first") } else { text!("teaching.second") };
        Menu::new(text!("teaching")).text(asked)
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        if services.now() < self.since + PATIENCE_SECONDS {
            return Transition::Stay;
        }
        services.notify(text!("teaching.lapse"));
        Transition::Pop
    }

    fn movement(&mut self, movement: &Movement, _: &mut Services) {
        if let Some(actuator) = movement.begun_by {
            self.closed = Some(actuator.as_taught());
        }
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Transition {
        let counts = press.filtered.is_none() && press.at.seconds() > self.since + GUARD_SECONDS;
        let Some(pressed) = self.closed.clone().filter(|_| counts) else { return Transition::Stay };
        if self.first.as_ref() == Some(&pressed) {
            services.speaker.play(Sound::Shut);
            services.notify(text!("teaching.same"));
            return Transition::Stay;
        }
        services.speaker.play(Sound::Accepted);
        let Some(first) = self.first.take() else {
            (self.first, self.since) = (Some(pressed), services.now());
            return Transition::Refresh;
        };
        Transition::replace(self.trial(Switches(Some([first, pressed])), services))
    }

    fn illustrate<'a>(&'a self, services: &Services, page: &mut Page<'a>) {
        let left = self.since + PATIENCE_SECONDS - services.now();
        page.hint = text!("trial-countdown", seconds = left.ceil());
    }
}
