//! Choosing a level: a collection, and then a level in it. Each list is scanned from its top, so
//! that how far a level is never depends on what has been played.

pub mod endless;
mod set;

pub use set::SetPage;

use super::dialogs::question;
use super::lists::{self, Branch, Listed};
use super::{level, waiting};
use crate::game::scene::Picture;
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::{
    Collection, Kept, Library, Listing, folder, one_for_each_file,
};
use crate::profile::Identity;
use crate::text::text;

/// What a helper hides the title's entries by.
pub const KEY: &str = "levels";
pub const NIGHT_KEY: &str = "night";

pub fn open(services: &mut Services) -> Transition {
    with_own_levels(services, Levels.into())
}

/// Reads the player's folder afresh, and then opens `screen`.
pub fn with_own_levels(services: &mut Services, screen: AnyScreen) -> Transition {
    let store = services.store.clone();
    let scan = async move |progress| folder::scan(&*store, &progress).await;
    Transition::Push(waiting::after(text!("levels-reading"), services, scan, |own, services| {
        services.library.own = own;
        screen
    }))
}

struct Levels;

impl Screen for Levels {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let shown = services.person.shown();
        let is_shown = |it: &Listing| shown.has(&it.menu_key());
        let challenges = Library::challenges();
        let has_challenges =
            shown.has(Identity::ENDLESS) || challenges.listings.iter().any(is_shown);
        let challenges = Entry::opening(&challenges.name, Challenges)
            .hint(&challenges.about)
            .picture(challenges.picture);
        let own = Entry::opening(text!("levels-own"), OwnLevels).hint(about_own(services));
        let has_own = shown.is_everything() || services.library.own.iter().any(is_shown);
        Menu::new(text!("levels"))
            .entries(zones(Library::zones(), services))
            .entries(has_challenges.then_some(challenges))
            .entries(has_own.then_some(own.picture(Picture::Folder)))
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

/// It opens from the title, since under Levels its last would be over 20 s of scanning away.
#[derive(Clone)]
pub struct Night;

impl Screen for Night {
    fn menu(&self, services: &Services) -> Menu<Self> {
        Menu::new(text!("levels-night")).entries(zones(Library::nights(), services)).back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

/// Those with a level in view.
fn zones<S: 'static>(all: impl Iterator<Item = Collection>, services: &Services) -> Vec<Entry<S>> {
    let shown = services.person.shown();
    let entry = |zone: Collection| {
        let listings = zone.listings.iter().filter(|it| shown.has(&it.menu_key()));
        let is_in_view = listings.clone().next().is_some();
        let entry = Entry::opening(&zone.name, LevelList(zone.clone()))
            .detail(progress(listings, services))
            .hint(&zone.about)
            .picture(zone.picture);
        is_in_view.then_some(entry)
    };
    all.filter_map(entry).collect()
}

#[derive(Clone)]
struct LevelList(Collection);

impl Screen for LevelList {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let Collection { name, about, listings, .. } = &self.0;
        let entries = listings.iter().map(|listing| entry(listing, services));
        Menu::new(name).text(about).entries(entries).back().without_hidden(services)
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

#[derive(Clone)]
struct Challenges;

impl Screen for Challenges {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let Collection { name, listings, .. } = Library::challenges();
        let entries = listings.iter().map(|listing| entry(listing, services));
        Menu::new(name)
            .entry(endless::entry(services))
            .entries(entries)
            .back()
            .without_hidden(services)
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

#[derive(Clone)]
struct OwnLevels;

impl Screen for OwnLevels {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let shown = services.person.shown();
        let own = services.library.own.iter().filter(|it| shown.has(&it.menu_key()));
        let remove = Entry::opening(text!("levels-remove"), RemoveLevel);
        // Whoever has had their menus made simple is not to delete things by a slip.
        let can_remove = shown.is_everything() && !services.library.own.is_empty();
        Menu::new(text!("levels-own"))
            .text(about_own(services))
            .entries(lists::entries(
                &arranged(&one_for_each_file(own), |listing| listing),
                services,
            ))
            .entries(can_remove.then_some(remove.picture(Picture::Remove)))
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

impl Listed for Listing {
    fn entry<S: 'static>(&self, services: &Services) -> Option<Entry<S>> {
        let is_shown = |it: &Listing| services.person.shown().has(&it.menu_key());
        services.library.has(self).then(|| match &self.kept {
            Kept::OfSet(member) => {
                SetPage(services.library.set_of(member, is_shown)).entry(services)
            }
            _ => entry(self, services),
        })
    }

    fn counted(count: usize) -> String {
        text!("levels-count", count = count)
    }
}

#[derive(Clone)]
struct RemoveLevel;

impl Screen for RemoveLevel {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let own = arranged(&one_for_each_file(&services.library.own), Removal);
        Menu::new(text!("levels-remove")).back().entries(lists::entries(&own, services))
    }
}

#[derive(Clone)]
struct Removal(Listing);

impl Listed for Removal {
    fn entry<S: 'static>(&self, services: &Services) -> Option<Entry<S>> {
        let file = self.0.kept.file()?.to_owned();
        let name = services.library.told_apart(&self.0);
        let remove = move |services: &mut Services| {
            services.library.own.retain(|listing| !listing.is_in(&file));
            let (store, file) = (services.store.clone(), file.clone());
            services.keep(folder::FOLDER.into(), move || folder::remove(&*store, &file));
            Transition::Pop
        };
        let browser = usize::from(services.in_browser);
        let question =
            question!("levels-remove-question", remove, name = &*name, browser = browser);
        let entry = Entry::new(name, move |_, _| Transition::replace(question.clone()));
        services.library.has(&self.0).then_some(entry.picture(self.0.picture))
    }

    fn counted(count: usize) -> String {
        Listing::counted(count)
    }
}

pub fn arranged<'a, T: Clone>(
    listings: impl IntoIterator<Item = &'a Listing>,
    listed: impl Fn(Listing) -> T,
) -> Vec<Branch<T>> {
    let leaf = |listing: &Listing| Branch::Leaf(listing.name.clone(), listed(listing.clone()));
    Branch::arranged(listings.into_iter().map(leaf))
}

fn about_own(services: &Services) -> String {
    text!("levels-own.about", place = services.store.locate(folder::FOLDER))
}

/// The stars that have been won, of all that these levels have.
fn progress<'a>(listings: impl IntoIterator<Item = &'a Listing>, services: &Services) -> String {
    let stars = listings.into_iter().filter_map(|it| it.stars(services.person.profile()));
    let stars = Vec::from_iter(stars.flatten());
    text!("stars", won = stars.iter().filter(|&&won| won).count(), all = stars.len())
}

fn entry<S>(listing: &Listing, services: &Services) -> Entry<S> {
    leading_entry(listing, Vec::new(), services)
}

/// Its results lead on to the levels that are `following`.
fn leading_entry<S>(listing: &Listing, following: Vec<Listing>, services: &Services) -> Entry<S> {
    let (profile, chosen) = (services.person.profile(), listing.clone());
    let open = move |_: &mut S, services: &mut Services| {
        Transition::Push(level::open_before(&chosen, following.clone(), services))
    };
    let entry = Entry::new(services.library.told_apart(listing), open)
        .hint(&listing.about)
        .picture(listing.picture)
        .known_as(listing.menu_key());
    match listing.key(profile) {
        Some(key) => entry.record(&key, services),
        None => entry.detail(text!("levels-broken")),
    }
}
