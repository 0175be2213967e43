//! The levels on offer: the built-in ones, and those in the player's own levels folder.

mod adoption;
pub mod folder;
mod sets;

pub use adoption::Adoption;
pub use sets::{Membership, one_for_each_file};

use crate::game::scene::{Picture, Portrait};
use crate::level::Level;
use crate::level::campaign::{self, BuiltIn, Zone};
use crate::profile::{Identity, Profile};
use crate::text::text;
use std::sync::Arc;

#[derive(Clone)]
pub struct Listing {
    /// `None` for a file that cannot be read.
    pub identity: Option<Identity>,
    pub name: String,
    /// The level's description, or the error that keeps it from loading.
    pub about: String,
    /// The name of the level's file, as its author gave it.
    pub file: String,
    pub picture: Picture,
    pub kept: Kept,
}

#[derive(Clone)]
pub enum Kept {
    InMemory(Arc<Level>),
    /// Read again when it is played, so that a folder of songs is not held in memory.
    InFolder(String),
    OfSet(Membership),
}

impl Kept {
    /// In the player's folder.
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::InMemory(_) => None,
            Self::InFolder(file) | Self::OfSet(Membership { file, .. }) => Some(file),
        }
    }
}

impl From<Arc<Level>> for Listing {
    fn from(level: Arc<Level>) -> Self {
        Self {
            identity: Some(Identity::of(&level)),
            name: level.shown_name(),
            about: level.shown_description(),
            file: level.source.name.clone(),
            picture: Picture::Level(Portrait::of(&level)),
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

    /// What a helper hides it by.
    pub fn menu_key(&self) -> String {
        match &self.identity {
            Some(Identity::BuiltIn(key)) => key.clone(),
            Some(Identity::Own(marks)) => marks.names.clone(),
            None => self.file.clone(),
        }
    }

    pub fn is_in(&self, file: &str) -> bool {
        self.kept.file() == Some(file)
    }
}

#[derive(Clone)]
pub struct Collection {
    pub name: String,
    pub about: String,
    pub picture: Picture,
    pub listings: Vec<Listing>,
}

impl Collection {
    fn of(zone: &Zone, warm_up: Option<&BuiltIn>) -> Self {
        let levels = warm_up.into_iter().chain(&zone.levels);
        Self {
            name: zone.shown_name(),
            about: zone.shown_idea(),
            picture: Picture::Level(Portrait {
                chief: None,
                ..Portrait::of(&zone.levels[0].level)
            }),
            listings: levels.map(|known| known.level.clone().into()).collect(),
        }
    }
}

#[derive(Default)]
pub struct Library {
    /// The player's folder, as last read.
    pub own: Vec<Listing>,
}

impl Library {
    /// The first begins with the warm-up.
    pub fn zones() -> impl Iterator<Item = Collection> {
        let mut warm_up = Some(campaign::warm_up());
        campaign::zones().iter().map(move |zone| Collection::of(zone, warm_up.take()))
    }

    pub fn nights() -> impl Iterator<Item = Collection> {
        campaign::nights().iter().map(|zone| Collection::of(zone, None))
    }

    /// The zones by day and by night, and then the player's own levels.
    pub fn collections(&self) -> Vec<Collection> {
        let own = Collection {
            name: text!("levels-own"),
            about: String::new(),
            picture: Picture::Folder,
            listings: self.own.clone(),
        };
        Self::zones().chain(Self::nights()).chain([own]).collect()
    }

    /// The last level of the day is here too, since by way of its zone it is the longest scan away.
    pub fn challenges() -> Collection {
        let levels = campaign::by_day().last().into_iter().chain([campaign::classic()]);
        Collection {
            name: text!("levels-challenges"),
            about: text!("levels-challenges.hint"),
            picture: Picture::Trophy,
            listings: levels.map(|known| known.level.clone().into()).collect(),
        }
    }

    /// Whether it is still there.
    pub fn has(&self, listing: &Listing) -> bool {
        listing.kept.file().is_none_or(|file| self.own.iter().any(|it| it.is_in(file)))
    }

    /// Own levels of one name get their files' names too, or numbers if those are the same.
    pub fn told_apart(&self, listing: &Listing) -> String {
        let Kept::InFolder(file) = &listing.kept else { return listing.name.clone() };
        let namesakes = Vec::from_iter(
            self.own
                .iter()
                .filter(|it| it.name == listing.name && matches!(it.kept, Kept::InFolder(_))),
        );
        let mark = match namesakes.iter().filter(|it| it.file == listing.file).count() {
            _ if namesakes.len() < 2 => return listing.name.clone(),
            1 => listing.file.clone(),
            _ => (namesakes.iter().position(|it| it.is_in(file)).unwrap_or(0) + 1).to_string(),
        };
        text!("levels-namesake", name = &*listing.name, mark = mark)
    }

    /// The first campaign level that is yet to be finished.
    pub fn next_for(profile: &Profile) -> Option<Listing> {
        let next = offered(profile).find(|known| !profile.stars(&known.id)[0]);
        next.map(|it| it.level.clone().into())
    }

    pub fn after(key: &str, profile: &Profile) -> Option<Listing> {
        offered(profile)
            .skip_while(|known| known.id != key)
            .nth(1)
            .map(|it| it.level.clone().into())
    }
}

/// Those that a helper has left in view, or all if the player has only Play to find them by.
fn offered(profile: &Profile) -> impl Iterator<Item = &'static BuiltIn> {
    let shown = &profile.setup().shown;
    let has_chosen = campaign::in_order().any(|known| shown.has(&known.id));
    campaign::in_order().filter(move |known| !has_chosen || shown.has(&known.id))
}
