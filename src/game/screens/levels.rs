//! Choosing a level: a collection, and then a level in it.

use super::dialogs::question;
use super::{level, waiting};
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::library::{Collection, Kept, Listing, folder};
use crate::level::campaign;
use crate::profile::Identity;
use crate::text::text;

/// Reads the player's folder afresh, and shows what there is.
pub fn open(services: &mut Services) -> Transition {
    let store = services.store.clone();
    let scan = async move |progress| folder::scan(&*store, &progress).await;
    Transition::Push(waiting::after(text!("levels-reading"), services, scan, |own, services| {
        services.library.own = own;
        Levels.into()
    }))
}

struct Levels;

impl Screen for Levels {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (profile, collections) = (services.person.profile(), collections(services));
        let entries = collections.iter().enumerate().map(|(index, collection)| {
            let stars = collection.listings.iter().filter_map(|it| it.stars(profile)).flatten();
            let (won, all) = (stars.clone().filter(|&won| won).count(), stars.count());
            let detail = if all > 0 { text!("stars", won = won, all = all) } else { String::new() };
            Entry::opening(&collection.name, LevelList(index))
                .detail(detail)
                .hint(&collection.about)
        });
        let endless = Entry::new(text!("levels-endless"), |_, services| {
            Transition::Push(level::open_endless(services))
        });
        let is_unfinished =
            |it: &Collection| it.listings.iter().any(|it| it.is_unfinished(profile));
        Menu::new(text!("levels"))
            .entries(entries)
            .entry(endless.best(Identity::ENDLESS, services).hint(text!("levels-endless.hint")))
            .entry(entry(&campaign::classic().level.clone().into(), services))
            .back()
            .starting_at(collections.iter().position(is_unfinished))
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

/// The collection with this index, or the last if some have been removed.
#[derive(Clone)]
struct LevelList(usize);

impl Screen for LevelList {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let Collection { name, about, listings, is_own } = collection(self.0, services);
        let removing = Entry::opening(text!("levels-remove"), RemoveLevel(self.0));
        Menu::new(name)
            .text(about)
            .entries(listings.iter().map(|listing| entry(listing, services)))
            .entries((is_own && !listings.is_empty()).then_some(removing))
            .back()
            .starting_at(listings.iter().position(|it| it.is_unfinished(services.person.profile())))
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

#[derive(Clone)]
struct RemoveLevel(usize);

impl Screen for RemoveLevel {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let entry = |listing: &Listing| {
            let Kept::InFolder(file) = listing.kept.clone() else { return None };
            let name = told_apart(listing, services);
            let remove = move |services: &mut Services| {
                let is_it =
                    |it: &Listing| matches!(&it.kept, Kept::InFolder(other) if *other == file);
                services.library.own.retain(|listing| !is_it(listing));
                let (store, file) = (services.store.clone(), file.clone());
                services.keep(folder::FOLDER.into(), move || folder::remove(&*store, &file));
                Transition::Pop
            };
            let browser = usize::from(services.in_browser);
            let question =
                question!("levels-remove-question", remove, name = &*name, browser = browser);
            Some(Entry::new(name, move |_, _| Transition::replace(question.clone())))
        };
        let listings = collection(self.0, services).listings;
        Menu::new(text!("levels-remove")).back().entries(listings.iter().filter_map(entry))
    }
}

fn collections(services: &Services) -> Vec<Collection> {
    services.library.collections(&services.store.locate(folder::FOLDER))
}

fn collection(index: usize, services: &Services) -> Collection {
    let collections = collections(services).into_iter();
    collections.take(index + 1).next_back().expect("there are always zones")
}

fn entry<S>(listing: &Listing, services: &Services) -> Entry<S> {
    let (profile, chosen) = (services.person.profile(), listing.clone());
    let open =
        move |_: &mut S, services: &mut Services| Transition::Push(level::open(&chosen, services));
    let entry = Entry::new(told_apart(listing, services), open).hint(&listing.about);
    match listing.key(profile) {
        Some(key) => entry.record(&key, services),
        None => entry.detail(text!("levels-broken")),
    }
}

/// Own levels of one name get their files' names too, or numbers if those are the same.
fn told_apart(listing: &Listing, services: &Services) -> String {
    let Kept::InFolder(file) = &listing.kept else { return listing.name.clone() };
    let namesakes =
        Vec::from_iter(services.library.own.iter().filter(|it| it.name == listing.name));
    let is_it = |it: &&Listing| matches!(&it.kept, Kept::InFolder(other) if other == file);
    let mark = match namesakes.iter().filter(|it| it.file == listing.file).count() {
        _ if namesakes.len() < 2 => return listing.name.clone(),
        1 => listing.file.clone(),
        _ => (namesakes.iter().position(is_it).unwrap_or(0) + 1).to_string(),
    };
    text!("levels-namesake", name = &*listing.name, mark = mark)
}
