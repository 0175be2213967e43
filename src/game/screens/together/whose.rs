//! The way from a shared pause into the settings of either player.

use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::screens::settings::SettingsMenu;
use crate::game::services::Services;
use crate::text::text;

#[derive(Clone, Default)]
pub struct WhoseSettings {
    /// While their settings are open, whether they are the partner's.
    open: Option<bool>,
}

impl Screen for WhoseSettings {
    fn menu(&self, services: &Services) -> Menu<Self> {
        if self.open.is_some() {
            return Menu::new("");
        }
        let entries =
            [(&services.person, false), (services.partner(), true)].map(|(who, is_partner)| {
                let open = move |whose: &mut Self, services: &mut Services| {
                    whose.open = Some(is_partner);
                    if is_partner {
                        services.change_places();
                    }
                    Transition::push(SettingsMenu)
                };
                Entry::new(&who.profile().name, open).picture(Picture::Face(who.profile().face()))
            });
        Menu::new(text!("together-settings"))
            .text(text!("together-settings.text"))
            .entries(entries)
            .back()
    }

    /// It is back on top once the settings have been closed.
    fn update(&mut self, _: &mut Services) -> Transition {
        if self.open.is_some() { Transition::Pop } else { Transition::Stay }
    }

    fn close(&mut self, services: &mut Services) {
        if self.open == Some(true) {
            services.change_places();
        }
    }

    fn restores_settings(&self) -> bool {
        self.open.is_some()
    }
}
