//! Sets among the player's own levels. Each level of one is a listing of its own, and those of one
//! file lie together, in order.

use super::{Collection, Kept, Library, Listing};
use crate::game::scene::Picture;
use crate::level::Set;
use std::sync::Arc;

/// Where a level of a set is kept.
#[derive(Clone)]
pub struct Membership {
    /// A pack or a folder, in the player's own folder.
    pub file: String,
    pub set: String,
    /// The level's path within it.
    pub level: String,
}

impl Collection {
    fn of_set(name: String, listings: Vec<Listing>) -> Self {
        Self { name, about: String::new(), picture: Picture::Levels, listings }
    }
}

impl From<Set> for Collection {
    fn from(Set { name, levels }: Set) -> Self {
        Self::of_set(name, levels.into_iter().map(|level| Arc::new(level).into()).collect())
    }
}

impl Library {
    /// Those of the set's levels that are `wanted`.
    pub fn set_of(&self, member: &Membership, wanted: impl Fn(&Listing) -> bool) -> Collection {
        let levels = self.own.iter().filter(|it| it.is_in(&member.file) && wanted(it));
        Collection::of_set(member.set.clone(), levels.cloned().collect())
    }
}

/// With one listing for each set, under the set's name.
pub fn one_for_each_file<'a>(listings: impl IntoIterator<Item = &'a Listing>) -> Vec<Listing> {
    let mut listings = Vec::from_iter(listings);
    listings.dedup_by(|one, other| one.kept.file().is_some_and(|file| other.is_in(file)));
    let listings = listings.into_iter().cloned().map(|listing| match &listing.kept {
        Kept::OfSet(member) => {
            Listing { name: member.set.clone(), picture: Picture::Levels, ..listing }
        }
        _ => listing,
    });
    listings.collect()
}
