//! A set: its levels in order, each of which leads on to the next.

use super::{leading_entry, progress};
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Manner, Menu, Screen};
use crate::game::screens::lists::{self, Branch, Listed};
use crate::game::services::Services;
use crate::game::services::library::{Collection, Listing};
use std::sync::Arc;

#[derive(Clone)]
pub struct SetPage(pub Collection);

impl SetPage {
    pub(super) fn entry<S>(self, services: &Services) -> Entry<S> {
        let (stars, picture) = (progress(&self.0.listings, services), self.0.picture);
        Entry::opening(self.0.name.clone(), self).detail(stars).picture(picture)
    }
}

impl Screen for SetPage {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let all = Arc::<[_]>::from(&self.0.listings[..]);
        // A long set is in ranges of numbers, which keep its order.
        let levels =
            (0..all.len()).map(|it| Branch::Leaf((it + 1).to_string(), Member(all.clone(), it)));
        Menu::new(&self.0.name)
            .text(progress(&self.0.listings, services))
            .entries(lists::entries(&Branch::arranged(levels), services))
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }

    fn gives_way(&self) -> bool {
        true
    }
}

/// The levels of a set, and the index of one.
#[derive(Clone)]
struct Member(Arc<[Listing]>, usize);

impl Listed for Member {
    fn entry<S: 'static>(&self, services: &Services) -> Option<Entry<S>> {
        let (listing, later) = self.0[self.1..].split_first()?;
        let following = later.iter().filter(|it| it.identity.is_some()).cloned().collect();
        let mut entry = leading_entry(listing, following, services);
        if let Some(Picture::Level(portrait)) = &mut entry.choice.item.picture {
            portrait.number = self.1 + 1;
        }
        services.library.has(listing).then_some(entry)
    }

    fn counted(count: usize) -> String {
        Listing::counted(count)
    }
}
