//! The profiles in a store.
//!
//! A save never writes what this copy of the game remembers over what is stored. It takes the
//! lock, reads the file again, adds its own changes and writes the result.

#[cfg(test)]
mod tests;

use super::file::{Found, ProfileFile};
use super::layout::{ASIDE, LAST_USED, PROFILES, key_of_file, profile_key};
use super::player::SETUP;
use super::store::{SaveError, Store};
use super::{Change, Profile, Removed, Settings, faces, names};
use crate::text::{self, text};
use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

const NAMES_OFFERED: usize = 5;

#[derive(Clone)]
pub struct Profiles {
    store: Arc<dyn Store>,
}

pub struct Opened {
    pub profile: Profile,
    /// Nothing is stored under its name yet.
    pub is_new: bool,
    /// What went wrong and what was done about it, in words for the player.
    pub notice: Option<String>,
}

impl Profiles {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store }
    }

    pub fn names(&self) -> Vec<String> {
        let files = self.store.list(PROFILES).unwrap_or_default();
        let keys: BTreeSet<_> = files.iter().filter_map(|file| key_of_file(file)).collect();
        let name = |key| name_of(key, self.find(key).ok().and_then(|found| found.file).as_ref());
        let mut names: Vec<_> = keys.into_iter().map(name).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    /// The stored profile that `name` means, spelt as it is stored.
    pub fn named(&self, name: &str) -> Option<String> {
        self.names().into_iter().find(|stored| profile_key(stored) == profile_key(name))
    }

    pub fn last_used(&self) -> Option<String> {
        let opened = self.read(&String::from_utf8(self.store.read(LAST_USED).ok()??).ok()?);
        (!opened.is_new).then_some(opened.profile.name)
    }

    /// The profile that opens if nobody is asked.
    pub fn likeliest(&self) -> Option<String> {
        self.last_used().or_else(|| self.names().pop())
    }

    /// Names to offer for a new profile, so that none needs typing.
    pub fn unused_names(&self) -> Vec<String> {
        let taken: BTreeSet<_> = self.names().iter().map(|name| profile_key(name)).collect();
        let free = names::ready_made().filter(|name| !taken.contains(&profile_key(name)));
        free.take(NAMES_OFFERED).collect()
    }

    /// Faces that nobody here has, those of animals that nobody has first.
    pub fn unused_faces(&self) -> Vec<usize> {
        let taken = Vec::from_iter(self.names().iter().map(|name| self.read(name).profile.face()));
        let mut free = Vec::from_iter((0..faces::LOOKS).filter(|face| !taken.contains(face)));
        free.sort_by_key(|face| taken.iter().any(|it| it % faces::FACES == face % faces::FACES));
        free.truncate(NAMES_OFFERED);
        free
    }

    /// Never fails: whatever the store holds, the player can play. It writes only to mend a
    /// damaged profile.
    pub fn open(&self, name: &str) -> Opened {
        let mut opened = self.read(name);
        if self.find(name).is_ok_and(|found| found.is_damaged) {
            let outcome = match self.save(&mut opened.profile) {
                Ok(()) => text!("profile-damage-kept", folder = ASIDE),
                Err(error) => error.to_string(),
            };
            opened.notice = opened.notice.map(|notice| format!("{notice} {outcome}"));
        }
        opened
    }

    /// Like [`Self::open`], but it never writes.
    pub fn read(&self, name: &str) -> Opened {
        let found = self.find(name);
        let stored = found.as_ref().ok().and_then(|found| found.file.clone());
        let name = name_of(name, stored.as_ref());
        let file = stored.unwrap_or_else(|| ProfileFile::new(&name));
        let mut settings = Settings::unstated();
        let refused = file.settings.apply_to(&mut settings);
        let notice = notice(&found).or_else(|| {
            refused.first().map(|why| text!("profile-bad-setting", why = why.to_string()))
        });
        Opened {
            profile: Profile { name, settings, file, unsaved: None },
            is_new: found.is_ok_and(|found| found.is_nothing()),
            notice,
        }
    }

    /// Makes this the profile of the next launch, and stores it if it is new. A failure costs
    /// the player one choice from a menu, so it is not reported.
    pub fn mark_used(&self, name: &str) {
        let Opened { mut profile, is_new, .. } = self.read(name);
        if !is_new || self.save(&mut profile).is_ok() {
            let _ = self.store.write(LAST_USED, profile.name.as_bytes());
        }
    }

    /// `profile` changes even if the save fails, and the next save that works catches up.
    pub fn apply(&self, profile: &mut Profile, change: Change) -> Result<(), SaveError> {
        profile.change(change);
        self.save(profile)
    }

    /// Moves a profile and its replays to a folder of their own under `set-aside`.
    pub fn remove(&self, name: &str) -> Result<(), SaveError> {
        self.locked(|store| Removed::set_aside(store, name))
    }

    pub fn removed(&self) -> Vec<Removed> {
        Removed::all(&*self.store)
    }

    /// Returns its name, which gets a number if it has been taken since.
    pub fn bring_back(&self, removed: &Removed) -> Result<String, SaveError> {
        let name = self.free_name(&removed.name);
        self.locked(|store| removed.bring_back(store, &name)).map(|()| name)
    }

    /// `Ada`, or else `Ada 2`.
    pub fn free_name(&self, wanted: &str) -> String {
        let mut names = (1..).map(|number| names::numbered(wanted, number));
        names.find(|name| self.named(name).is_none()).expect("there is no end of names")
    }

    /// Adds to `profile` what another copy of the game has won for it meanwhile.
    pub fn catch_up(&self, profile: &mut Profile) {
        if let Ok(Found { file: Some(stored), .. }) = self.find(&profile.name) {
            profile.file.merge_progress(&stored);
        }
    }

    /// Adds what has changed in `profile` to what is stored.
    pub fn save(&self, profile: &mut Profile) -> Result<(), SaveError> {
        self.locked(|store| {
            let found = self.find(&profile.name)?;
            let mut file = found.file.clone().unwrap_or_else(|| profile.file.clone());
            let has_changed = |name: &str| profile.unsaved.iter().any(|names| names.contains(name));
            file.settings = file.settings.overlaid(&profile.file.settings, has_changed);
            if has_changed(SETUP) {
                file.setup = profile.file.setup.clone();
            }
            file.merge_progress(&profile.file);
            found.replace(store, &file)?;
            profile.file = file;
            profile.unsaved = None;
            Ok(())
        })
    }

    fn find(&self, name: &str) -> io::Result<Found> {
        Found::in_store(&*self.store, &profile_key(name))
    }

    pub(super) fn locked<T>(
        &self,
        work: impl FnOnce(&dyn Store) -> io::Result<T>,
    ) -> Result<T, SaveError> {
        let result = self.store.lock().and_then(|_lock| work(&*self.store));
        result.map_err(|cause| SaveError::new(&*self.store, cause))
    }
}

/// The spelling in the file, unless the file was copied from another profile's.
fn name_of(asked: &str, file: Option<&ProfileFile>) -> String {
    let stored =
        file.map(|file| &*file.name).filter(|name| profile_key(name) == profile_key(asked));
    names::tidy(stored.unwrap_or(asked))
}

fn notice(found: &io::Result<Found>) -> Option<String> {
    Some(match found {
        Err(cause) => text!("profile-unreadable", why = text::in_english(&cause)),
        Ok(Found { is_damaged: true, file: Some(_), .. }) => text!("profile-from-copy"),
        Ok(Found { is_damaged: true, .. }) => text!("profile-lost"),
        Ok(Found { has_newer: true, .. }) => text!("profile-newer"),
        Ok(_) => return None,
    })
}
