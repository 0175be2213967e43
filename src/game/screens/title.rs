//! The screen under all the others.

use super::activities::FirstSteps;
use super::dialogs::{question, quit_entry, quitting};
use super::help::Help;
use super::music::YourMusic;
use super::profiles::ProfileMenu;
use super::settings::SettingsMenu;
use super::together::Partners;
use super::{hiding, level, levels, making};
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{Choice, Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::Library;
use crate::text::text;

pub struct Title;

impl Screen for Title {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let whole = question!("title-helpers-question", |_: &mut Services| {
            Transition::replace(WholeTitle)
        });
        let way_back = Entry::opening(text!("title-helpers"), whole).picture(Picture::Helper);
        Menu::new(text!("title"))
            .entries(entries(services))
            .without_hidden(services)
            .entries((!services.person.shown().is_everything()).then_some(way_back))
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

/// The title with nothing hidden, so that hiding shuts nobody out.
struct WholeTitle;

impl Screen for WholeTitle {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let menu = Menu::new(text!("title-helpers")).back().entry(hiding::entry(choices));
        menu.entries(entries(services))
    }
}

fn choices(services: &Services) -> Vec<Choice> {
    entries::<Title>(services).map(|entry| entry.choice).collect()
}

/// Levels comes no later than second and Night than third, or some level would be over 20 s of
/// scanning away.
fn entries<S>(services: &Services) -> impl Iterator<Item = Entry<S>> {
    let profile = services.person.profile();
    let next = Library::next_for(profile).map(|listing| {
        let name = listing.name.clone();
        Entry::new(text!("title-play"), move |_, services| {
            Transition::Push(level::open(&listing, services))
        })
        .detail(name)
        .picture(Picture::Play)
        .known_as("play")
    });
    let always = [
        Entry::new(text!("levels"), |_, services| levels::open(services))
            .picture(Picture::Levels)
            .known_as(levels::KEY),
        Entry::opening(text!("levels-night"), levels::Night)
            .hint(text!("levels-night.hint"))
            .picture(Picture::Night)
            .known_as(levels::NIGHT_KEY),
        Entry::opening(text!("music"), YourMusic)
            .hint(text!("music.hint"))
            .picture(Picture::Music)
            .known_as(YourMusic::KEY),
        Entry::opening(text!("first-steps"), FirstSteps)
            .hint(text!("first-steps.hint"))
            .picture(Picture::FirstSteps)
            .known_as(FirstSteps::KEY),
        Entry::opening(text!("together"), Partners::Known)
            .hint(text!("together.hint"))
            .picture(Picture::Together)
            .known_as("together"),
        making::entry(),
        Entry::opening(text!("settings"), SettingsMenu)
            .picture(Picture::Settings)
            .known_as("settings"),
        Entry::opening(text!("profiles"), ProfileMenu(choices))
            .detail(&profile.name)
            .picture(Picture::Face(profile.face()))
            .known_as("profiles"),
        Entry::opening(text!("help"), Help).picture(Picture::Help).known_as("help"),
    ];
    next.into_iter().chain(always).chain(quit_entry(services))
}
