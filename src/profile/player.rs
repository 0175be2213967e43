//! One player's profile, as the game holds it.

use super::faces;
use super::file::ProfileFile;
use super::identity::{Identity, Marks};
use super::learning::Learning;
use super::progress::{Attempt, Record};
use super::settings::{Assignments, Settings};
use super::setup::Setup;
use std::collections::BTreeSet;

/// Among the names of unsaved settings, this stands for the [`Setup`].
pub(super) const SETUP: &str = "setup";

/// One player's settings and progress. [`super::Profiles`] opens and changes it.
#[derive(Clone, Debug)]
pub struct Profile {
    pub name: String,
    /// The settings in force. Only what goes through a [`Change`] is saved.
    pub settings: Settings,
    /// The file as last read, with every change made since.
    pub(super) file: ProfileFile,
    /// If anything has changed since the last save that worked, the names of the settings that did.
    pub(super) unsaved: Option<BTreeSet<&'static str>>,
}

pub enum Change {
    Settings(Assignments),
    Setup(Setup),
    Attempt(Attempt),
    /// Adds to what the player has been through.
    Learning(Learning),
    /// The record with this key is for the level with these marks.
    Owner(String, Marks),
    /// Shares out the record of format 1 that has this key. What its heirs' attempts do not
    /// account for goes to the first of them.
    Inheritance(String, Vec<Heir>),
}

/// A level that shared a record with any others of its name.
pub struct Heir {
    /// Of each revision that was played; never empty.
    pub marks: Vec<Marks>,
    pub attempts: Vec<Attempt>,
}

impl Profile {
    /// The key that a level's record and replays are kept under.
    pub fn key_of(&self, level: &Identity) -> String {
        let marks = match level {
            Identity::BuiltIn(key) => return key.clone(),
            Identity::Own(marks) => marks,
        };
        let records = self.file.levels.iter();
        let likeliest = records.filter_map(|(key, it)| Some((it.likeness(marks)?, key))).max();
        // A record of format 1 that no replay speaks for goes to the first level of its name.
        let old = || self.unowned_keys().find(|key| marks.id.is_none() && **key == marks.old_key);
        likeliest.map(|(_, key)| key).or_else(old).cloned().unwrap_or_else(|| self.free_key(marks))
    }

    /// The keys of records of format 1 that are not yet known to be any level's.
    pub fn unowned_keys(&self) -> impl Iterator<Item = &String> {
        let unowned = self.file.levels.iter().filter(|(_, record)| !record.has_owner());
        unowned.map(|(key, _)| key).filter(|key| key.starts_with(Marks::OLD_PREFIX))
    }

    pub fn has_record(&self, key: &str) -> bool {
        self.file.levels.contains_key(key)
    }

    pub fn stars(&self, key: &str) -> [bool; 3] {
        self.file.levels.get(key).map(|record| record.stars).unwrap_or_default()
    }

    pub fn medals(&self, key: &str) -> Vec<&str> {
        let record = self.file.levels.get(key);
        record.iter().flat_map(|record| &record.medals).map(String::as_str).collect()
    }

    /// The best score among runs whose settings made the same game as `settings` do.
    pub fn best_score(&self, key: &str, settings: &Settings) -> Option<i64> {
        self.file.levels.get(key)?.best_score(settings)
    }

    pub fn learning(&self) -> &Learning {
        &self.file.learning
    }

    pub fn setup(&self) -> &Setup {
        &self.file.setup
    }

    /// The change that `edit` makes to the setup.
    pub fn set_up(&self, edit: impl FnOnce(&mut Setup)) -> Change {
        let mut setup = self.setup().clone();
        edit(&mut setup);
        Change::Setup(setup)
    }

    pub fn face(&self) -> usize {
        self.setup().face.map_or_else(|| faces::of_name(&self.name), |it| it % faces::LOOKS)
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_none()
    }

    /// Until [`super::Profiles::save`], only this copy has the change.
    pub fn change(&mut self, change: Change) {
        let unsaved = self.unsaved.get_or_insert_default();
        match change {
            Change::Settings(values) => {
                for (setting, value) in values {
                    setting.set(&mut self.settings, value);
                    self.file.settings.note(setting, &self.settings);
                    unsaved.insert(setting.name);
                }
            }
            Change::Setup(setup) => {
                self.file.setup = setup;
                unsaved.insert(SETUP);
            }
            Change::Attempt(attempt) => self.merge(attempt.level_id.clone(), &attempt.into()),
            Change::Learning(learning) => self.file.learning.merge(&learning),
            Change::Owner(key, marks) => self.merge(key, &Record::owned_by(&marks)),
            Change::Inheritance(key, heirs) => self.share_out(key, heirs),
        }
    }

    fn share_out(&mut self, old_key: String, heirs: Vec<Heir>) {
        let mut rest = self.file.levels.get(&old_key).cloned().unwrap_or_default();
        self.merge(old_key, &Record::owned_by_none());
        let mut first = None;
        for Heir { marks, attempts } in heirs {
            let mut record = Record::default();
            let parts = attempts.into_iter().map(Record::from);
            parts.chain(marks.iter().map(Record::owned_by)).for_each(|part| record.merge(&part));
            rest = rest.beyond(&record);
            let key = self.key_of(&Identity::Own(marks[0].clone()));
            self.merge(key.clone(), &record);
            first.get_or_insert(key);
        }
        if let Some(key) = first {
            self.merge(key, &rest);
        }
    }

    /// The usual key is taken if a copy of the level was given an id and took the record along.
    fn free_key(&self, marks: &Marks) -> String {
        let is_free = |key: &String| self.file.levels.get(key).is_none_or(|it| !it.has_owner());
        let mut keys = std::iter::successors(Some(marks.new_key()), |key| Some(format!("{key}+")));
        keys.find(is_free).expect("there is no end of keys")
    }

    fn merge(&mut self, key: String, record: &Record) {
        self.file.levels.entry(key).or_default().merge(record);
    }
}
