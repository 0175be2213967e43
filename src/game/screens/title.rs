//! The screen under all the others.

use super::activities::FirstSteps;
use super::dialogs::{quit_entry, quitting};
use super::help::Help;
use super::music::YourMusic;
use super::profiles::ProfileMenu;
use super::settings::SettingsMenu;
use super::{level, levels};
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::Library;
use crate::text::text;

pub struct Title;

impl Screen for Title {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let profile = services.person.profile();
        let next = Library::next_for(profile).map(|listing| {
            let name = listing.name.clone();
            Entry::new(text!("title-play"), move |_, services| {
                Transition::Push(level::open(&listing, services))
            })
            .detail(name)
        });
        Menu::new(text!("title"))
            .entries(next)
            .entry(Entry::new(text!("levels"), |_, services| levels::open(services)))
            .entry(Entry::opening(text!("music"), YourMusic).hint(text!("music.hint")))
            .entry(
                Entry::opening(text!("first-steps"), FirstSteps)
                    .hint(text!("first-steps.hint"))
                    .picture(Picture::FirstSteps),
            )
            .entry(Entry::opening(text!("settings"), SettingsMenu))
            .entry(Entry::opening(text!("profiles"), ProfileMenu).detail(&profile.name))
            .entry(Entry::opening(text!("help"), Help))
            .entries(quit_entry(services))
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        quitting(services).map_or(Transition::Stay, Transition::push)
    }

    fn illustrate<'a>(&'a self, _: &Services, page: &mut Page<'a>) {
        page.figure = Some(Figure::Logo);
    }
}
