//! The levels on offer: the built-in ones, and those in the player's own levels folder.

pub mod folder;

use crate::level::{Level, campaign};
use crate::profile::{Identity, Profile};
use crate::text::text;
use std::sync::Arc;

/// The player's own levels are split into groups of this many, so that none is a long scan away.
const GROUP_SIZE: usize = 8;

#[derive(Clone)]
pub struct Listing {
    /// `None` for a file that cannot be read.
    pub identity: Option<Identity>,
    pub name: String,
    /// The level's description, or the error that keeps it from loading.
    pub about: String,
    /// The name of the level's file, as its author gave it.
    pub file: String,
    pub kept: Kept,
}

#[derive(Clone)]
pub enum Kept {
    InMemory(Arc<Level>),
    /// Read again when it is played, so that a folder of songs is not held in memory.
    InFolder(String),
}

impl From<Arc<Level>> for Listing {
    fn from(level: Arc<Level>) -> Self {
        Self {
            identity: Some(Identity::of(&level)),
            name: level.name.clone(),
            about: level.description.clone(),
            file: level.source.name.clone(),
            kept: Kept::InMemory(level),
        }
    }
}

impl Listing {
    /// The key of its record in `profile`.
    pub fn key(&self, profile: &Profile) -> Option<String> {
        self.identity.as_ref().map(|identity| profile.key_of(identity))
    }

    pub fn stars(&self, profile: &Profile) -> Option<[bool; 3]> {
        self.key(profile).map(|key| profile.stars(&key))
    }

    pub fn is_unfinished(&self, profile: &Profile) -> bool {
        self.stars(profile).is_some_and(|[finished, ..]| !finished)
    }
}

pub struct Collection {
    pub name: String,
    pub about: String,
    pub listings: Vec<Listing>,
    pub is_own: bool,
}

#[derive(Default)]
pub struct Library {
    /// The player's folder, as last read.
    pub own: Vec<Listing>,
}

impl Library {
    /// `place` is where the player's own levels are.
    pub fn collections(&self, place: &str) -> Vec<Collection> {
        let zones = campaign::zones().iter().map(|zone| Collection {
            name: zone.name.clone(),
            about: zone.idea.clone(),
            listings: zone.levels.iter().map(|known| known.level.clone().into()).collect(),
            is_own: false,
        });
        let own = self.own.chunks(GROUP_SIZE).chain(self.own.is_empty().then_some(&[][..]));
        let own = own.map(|listings| Collection {
            name: match listings {
                [first, ..] if self.own.len() > GROUP_SIZE => {
                    text!("levels-own-from", first = &*first.name)
                }
                _ => text!("levels-own"),
            },
            about: text!("levels-own.about", place = place),
            listings: listings.to_vec(),
            is_own: true,
        });
        zones.chain(own).collect()
    }

    /// The first campaign level that is yet to be finished.
    pub fn next_for(profile: &Profile) -> Option<Listing> {
        built_in().find(|known| !profile.stars(&known.id)[0]).map(|it| it.level.clone().into())
    }

    pub fn after(key: &str) -> Option<Listing> {
        built_in().skip_while(|known| known.id != key).nth(1).map(|it| it.level.clone().into())
    }
}

fn built_in() -> impl Iterator<Item = &'static campaign::BuiltIn> {
    campaign::zones().iter().flat_map(|zone| &zone.levels)
}
