//! A new player's first screen: one question, which a helper can answer as well as they can.

use super::activities::{self, FirstSteps};
use super::fitting::Fit;
use super::proposal::adopt;
use super::{languages, level};
use crate::game::scene::Picture;
use crate::game::screen::{AnyScreen, Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::settings::{Menus, Settings};
use crate::profile::{Change, Preset};
use crate::text::text;

pub struct Welcome;

impl Welcome {
    /// What a profile opens on, over the title. A link to an activity has answered the question.
    pub fn unless_known(is_new: bool, services: &mut Services) -> Option<AnyScreen> {
        let opening = activities::opening(services);
        if is_new && opening.is_some() {
            services.change(Change::Settings(Vec::new()));
        }
        opening.or(is_new.then(|| Self.into()))
    }
}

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
            .entry(
                answer("new", |_| Transition::replace(FirstSteps)).picture(Picture::NewToASwitch),
            )
            .entry(answer("menus", untimed).picture(Picture::CanChoose))
            .entry(
                answer("rhythm", |_| Transition::replace(Fit::first_round(first_level)))
                    .picture(Picture::ReadyForRhythm),
            )
            .entry(answer("direct", direct).picture(Picture::Keyboard))
            .entry(languages::entry())
    }
}

fn untimed(services: &mut Services) -> Transition {
    let preset = Preset::ALL.into_iter().find(|preset| preset.settings().untimed);
    adopt(preset.expect("one preset is untimed").assignments(), services)
}

/// Whoever came for a level or song of their own gets that instead.
fn first_level(services: &mut Services) -> Transition {
    match services.has_arrival {
        true => Transition::Pop,
        false => Transition::Replace(level::open_warm_up(services)),
    }
}

fn direct(services: &mut Services) -> Transition {
    let direct = Settings { menus: Menus::Direct, ..Settings::default() };
    adopt(Settings::default().changes_to(&direct), services)
}
