//! Lining up the activities, songs and levels of a sitting.

use super::plan::{HelperPlan, Slot};
use crate::game::scene::Picture;
use crate::game::screen::{AnyScreen, Entry, Menu, Screen, Transition};
use crate::game::screens::lists::{Branch, MOST_ITEMS};
use crate::game::screens::waiting;
use crate::game::services::Services;
use crate::game::services::library::{Collection, folder};
use crate::game::services::music::kept;
use crate::recording::activity::Activity;
use crate::text::{self, text};
use std::sync::Arc;
use strum::IntoEnumIterator;

const MOST_SLOTS: usize = 6;

#[derive(Clone)]
pub struct Lineup;

impl Screen for Lineup {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let lineup = HelperPlan::of(services).lineup;
        let add = Entry::new(text!("lineup-add"), |_, services| {
            Transition::Push(with_levels(services, |all, services| shelves(all, services).into()))
        });
        let slots = lineup.iter().enumerate().map(|(index, slot)| {
            let remove = move |_: &mut Self, services: &mut Services| {
                HelperPlan::change(services, |plan| {
                    plan.lineup.drain(index..plan.lineup.len().min(index + 1));
                });
                Transition::Refresh
            };
            Entry::new(text!("lineup-remove", name = slot.label()), remove).picture(Picture::Remove)
        });
        let names = text::list(lineup.iter().map(Slot::label));
        Menu::new(text!("lineup"))
            .text(text!("lineup.text", count = lineup.len(), names = names))
            .entries((lineup.len() < MOST_SLOTS).then_some(add.picture(Picture::Add)))
            .entries(slots)
            .back()
    }
}

/// Reads the player's own levels afresh.
pub fn with_levels(
    services: &mut Services,
    then: impl FnOnce(Vec<Collection>, &mut Services) -> AnyScreen + 'static,
) -> AnyScreen {
    let store = services.store.clone();
    let scan = async move |progress| folder::scan(&*store, &progress).await;
    waiting::after(text!("levels-reading"), services, scan, |own, services| {
        services.library.own = own;
        then(services.library.collections(), services)
    })
}

/// What can be added: some things at once, and others in named groups.
#[derive(Clone)]
struct Additions(Arc<[Branch<Slot>]>);

fn shelves(collections: Vec<Collection>, services: &Services) -> Additions {
    let songs = kept::all(&*services.store).into_iter();
    let songs = songs.filter_map(|tune| Some(Slot::Song { audio: tune.audio?, name: tune.title }));
    let levels = collections.into_iter().map(|Collection { name, listings, .. }| {
        let slots = listings.into_iter().filter_map(|listing| {
            Some(Slot::Level { key: listing.key(services.person.profile())?, name: listing.name })
        });
        (name, Vec::from_iter(slots))
    });
    let groups = [(text!("music"), Vec::from_iter(songs))].into_iter().chain(levels);
    let leaf = |slot: Slot| Branch::Leaf(slot.label(), slot);
    let groups = groups.filter(|(_, slots)| !slots.is_empty()).map(|(name, slots)| {
        let leaves = Vec::from_iter(slots.into_iter().map(leaf));
        // A zone is short, and has an order of its own.
        let is_long = leaves.len() > MOST_ITEMS;
        Branch::group(name, if is_long { Branch::arranged(leaves) } else { leaves })
    });
    Additions(Activity::iter().map(Slot::Activity).map(leaf).chain(groups).collect())
}

impl Screen for Additions {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let entries = self.0.iter().cloned().map(|branch| match branch {
            Branch::Leaf(label, slot) => {
                let picture = super::picture_of_slot(&slot);
                Entry::new(label, move |_, services| {
                    HelperPlan::change(services, |plan| plan.lineup.push(slot.clone()));
                    Transition::Pop
                })
                .picture(picture)
            }
            Branch::Group { name, inside, .. } => {
                Entry::new(name, move |_, _| Transition::replace(Self(inside.clone())))
                    .picture(Picture::Folder)
            }
        });
        Menu::new(text!("lineup-add")).entries(entries).back()
    }
}
