//! Several people on one machine. Names are offered ready-made, so none needs typing.

mod carrying;
mod entering;

pub use carrying::restore;

use super::dialogs::{question, quit_entry};
use super::hiding::{self, TitleChoices};
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::profile::settings::View;
use crate::profile::{FACES, Removed, Settings, animals};
use crate::text::text;
use entering::claim;

/// Nobody is known yet, so this menu is scanned, spoken and drawn for the person here who needs
/// the most of each.
pub struct Who(Settings);

impl Who {
    pub fn new(services: &Services) -> Self {
        let (profiles, fullscreen) = (&services.person.profiles, services.settings().fullscreen);
        let mut anyone = Settings { speech: false, fullscreen, ..Settings::default() };
        for name in profiles.names() {
            let theirs = profiles.read(&name).profile.settings;
            anyone.scan_ms = anyone.scan_ms.max(theirs.scan_ms);
            anyone.first_item_ms = anyone.first_item_ms.max(theirs.first_item_ms);
            anyone.bounce_ms = anyone.bounce_ms.max(theirs.bounce_ms);
            anyone.text_size = anyone.text_size.max(theirs.text_size);
            anyone.speech |= theirs.speech;
            anyone.high_contrast |= theirs.high_contrast;
            anyone.reduced_motion |= theirs.reduced_motion;
            anyone.system_keys |= theirs.system_keys;
            if theirs.view == View::Simple {
                (anyone.view, anyone.focus_colour) = (theirs.view, theirs.focus_colour);
            }
        }
        Self(services.person.in_force_with(&anyone))
    }

    /// Whoever played last comes first.
    fn names(services: &Services) -> Vec<String> {
        let mut names = services.person.profiles.names();
        names.sort_by_key(|name| *name != services.person.profile().name);
        names
    }
}

impl Screen for Who {
    fn menu(&self, services: &Services) -> Menu<Self> {
        Menu::new(text!("who"))
            .entries(Self::names(services).into_iter().map(|it| choice(it, services)))
            .entry(Entry::opening(text!("who.new"), NewProfile).picture(Picture::Add))
            .entries(bringing_back(services))
            .entries(quit_entry(services))
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        let first = Self::names(services).into_iter().next();
        first.map_or(Transition::Stay, |name| claim(name, Vec::new(), services))
    }

    fn settings(&self) -> Option<&Settings> {
        Some(&self.0)
    }
}

#[derive(Clone)]
pub struct ProfileMenu(pub TitleChoices);

impl Screen for ProfileMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (name, mut others) =
            (&*services.person.profile().name, services.person.profiles.names());
        others.retain(|other| other != name);
        let remove = question!("profiles-remove-question", remove, name = name);
        let remove = (!others.is_empty())
            .then(|| Entry::opening(text!("profiles.remove"), remove).picture(Picture::Remove));
        Menu::new(text!("profiles"))
            .text(text!("profiles.text", name = name))
            .entries(others.into_iter().map(|it| choice(it, services)))
            .entry(Entry::opening(text!("profiles.new"), NewProfile).picture(Picture::Add))
            .entry(
                Entry::opening(text!("profiles-face"), Faces)
                    .picture(Picture::Face(services.person.profile().face())),
            )
            .entry(hiding::entry(self.0))
            // On a desktop, a profile is a file already.
            .entries(carrying::entries().into_iter().filter(|_| services.in_browser))
            .entries(remove)
            .entries(bringing_back(services))
            .back()
    }
}

#[derive(Clone)]
struct NewProfile;

impl Screen for NewProfile {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let names = services.person.profiles.unused_names();
        Menu::new(text!("profiles.choose-name"))
            .entries(names.into_iter().map(|it| choice(it, services)))
            .back()
    }
}

#[derive(Clone)]
struct Faces;

impl Screen for Faces {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let animals = animals();
        let entries = services.person.profiles.unused_faces().into_iter().map(|face| {
            let adopt = move |_: &mut Self, services: &mut Services| {
                services.change(services.person.profile().set_up(|it| it.face = Some(face)));
                Transition::Pop
            };
            Entry::new(&animals[face % FACES], adopt).picture(Picture::Face(face))
        });
        Menu::new(text!("profiles-face")).back().entries(entries)
    }
}

#[derive(Clone)]
struct BringBack(Vec<Removed>);

impl Screen for BringBack {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let entries = self.0.iter().cloned().map(|removed| {
            Entry::new(removed.name.clone(), move |_, services| {
                services.notify(match services.person.profiles.bring_back(&removed) {
                    Ok(name) => text!("profiles.brought-back", name = name),
                    Err(error) => error.to_string(),
                });
                Transition::Pop
            })
            .picture(Picture::Again)
        });
        Menu::new(text!("profiles.bring-back")).entries(entries).back()
    }
}

fn bringing_back<S>(services: &Services) -> Option<Entry<S>> {
    let removed = services.person.profiles.removed();
    (!removed.is_empty()).then(|| {
        Entry::opening(text!("profiles.bring-back"), BringBack(removed)).picture(Picture::Again)
    })
}

/// Whoever is left must then say who they are, so that no profile opens unchecked.
fn remove(services: &mut Services) -> Transition {
    match services.person.remove_profile() {
        Ok(()) => Transition::Reset(Some(Who::new(services).into())),
        Err(error) => {
            services.notify(error.to_string());
            Transition::Pop
        }
    }
}

fn choice<S>(name: String, services: &Services) -> Entry<S> {
    let face = Picture::Face(services.person.profiles.read(&name).profile.face());
    Entry::new(name.clone(), move |_, services| claim(name.clone(), Vec::new(), services))
        .picture(face)
}
