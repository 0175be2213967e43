//! A new player's first screen: one question, which a helper can answer as well as they can.

use super::level;
use super::proposal::adopt;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::Library;
use crate::profile::settings::{Menus, Settings};
use crate::profile::{Change, Preset};
use crate::text::text;

pub struct Welcome;

impl Screen for Welcome {
    fn menu(&self, _: &Services) -> Menu<Self> {
        // Any answer saves the profile, so that this is asked only once.
        let answer = |name: &str, then: fn(&mut Services) -> Transition| {
            let entry = Entry::new(text!("welcome-{name}"), move |_, services| {
                services.change(Change::Settings(Vec::new()));
                then(services)
            });
            entry.hint(text!("welcome-{name}.hint"))
        };
        Menu::new(text!("welcome"))
            .text(text!("welcome.text"))
            .entry(answer("menus", untimed))
            .entry(answer("rhythm", first_level))
            .entry(answer("direct", direct))
    }
}

fn untimed(services: &mut Services) -> Transition {
    let preset = Preset::ALL.into_iter().find(|preset| preset.settings().untimed);
    adopt(preset.expect("one preset is untimed").assignments(), services)
}

/// Whoever came for a level or song of their own gets that instead.
fn first_level(services: &mut Services) -> Transition {
    match Library::next_for(services.person.profile()).filter(|_| !services.has_arrival) {
        Some(listing) => Transition::Replace(level::open(&listing, services)),
        None => Transition::Pop,
    }
}

fn direct(services: &mut Services) -> Transition {
    let direct = Settings { menus: Menus::Direct, ..Settings::default() };
    adopt(Settings::default().changes_to(&direct), services)
}
