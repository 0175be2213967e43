//! A new player's first screen.

use super::fitting::Fit;
use super::proposal::adopt;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::Change;
use crate::profile::settings::{Menus, Settings};
use crate::text::text;

pub struct Welcome;

impl Screen for Welcome {
    fn menu(&self, _: &Services) -> Menu<Self> {
        // Any choice saves the profile, so that this is asked only once.
        let choice = |label, then: fn(&mut Services) -> Transition| {
            Entry::new(label, move |_, services| {
                services.change(Change::Settings(Vec::new()));
                then(services)
            })
        };
        let direct = |services: &mut Services| {
            let direct = Settings { menus: Menus::Direct, ..Settings::default() };
            adopt(Settings::default().changes_to(&direct), services)
        };
        Menu::new(text!("welcome"))
            .text(text!("welcome.text"))
            .entry(
                choice(text!("fit"), |_| Transition::replace(Fit::default()))
                    .hint(text!("fit.hint")),
            )
            .entry(
                choice(text!("welcome-play"), |_| Transition::Pop).hint(text!("welcome-play.hint")),
            )
            .entry(choice(text!("welcome-direct"), direct).hint(text!("welcome-direct.hint")))
    }
}
