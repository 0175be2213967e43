//! Who is playing, and the settings that are in force for them.

use super::inheritance;
use crate::profile::settings::Assignments;
use crate::profile::store::Store;
use crate::profile::{Change, Profile, Profiles, SaveError, Settings, Shown};
use crate::recording::replay::Shelf;
use crate::text::text;
use std::sync::Arc;

pub struct Person {
    pub profiles: Profiles,
    /// For as long as they act in a level for two, the other's name.
    pub beside: Option<String>,
    profile: Profile,
    /// Those who played before, while their profiles could not be saved.
    unsaved: Vec<Profile>,
    /// From the command line or a link. They are never saved, and last until changed in a menu.
    overrides: Assignments,
    settings: Settings,
    /// What a screen has put in force for now.
    imposed: Option<Settings>,
    /// What the player has yet to be told of their profile.
    news: Vec<String>,
    store: Arc<dyn Store>,
}

impl Person {
    /// Also says whether nothing is stored under `name` yet.
    pub fn new(store: Arc<dyn Store>, name: &str, overrides: Assignments) -> (Self, bool) {
        let profiles = Profiles::new(store.clone());
        let mut person = Self {
            profile: profiles.read(name).profile,
            profiles,
            beside: None,
            unsaved: Vec::new(),
            overrides,
            settings: Settings::default(),
            imposed: None,
            news: Vec::new(),
            store,
        };
        let is_new = person.open(name);
        (person, is_new)
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn shown(&self) -> &Shown {
        &self.profile.setup().shown
    }

    pub fn shelf(&self) -> Shelf {
        Shelf::new(self.store.clone(), &self.profile.name).beside(self.beside.clone())
    }

    pub fn settings(&self) -> &Settings {
        self.imposed.as_ref().unwrap_or(&self.settings)
    }

    /// Whatever a screen has put in force.
    pub fn own_settings(&self) -> &Settings {
        &self.settings
    }

    /// What would be in force with a profile that has `stored`.
    pub fn in_force_with(&self, stored: &Settings) -> Settings {
        stored.with(&self.overrides).workable()
    }

    pub fn impose(&mut self, settings: Option<Settings>) {
        self.imposed = settings;
    }

    /// Says whether the profile is new.
    pub fn switch_to(&mut self, name: &str) -> bool {
        self.unsaved.extend((!self.profile.is_saved()).then(|| self.profile.clone()));
        let is_new = self.open(name);
        self.profiles.mark_used(name);
        is_new
    }

    /// Someone else at this machine, under their own settings. A new profile is stored.
    pub fn companion(&mut self, name: &str) -> Self {
        let (mut companion, is_new) = Self::new(self.store.clone(), name, Vec::new());
        let is_theirs = |it: &mut Profile| it.name == companion.profile.name && !it.is_saved();
        let unsaved = self.unsaved.extract_if(.., is_theirs).next();
        if let Some(unsaved) = unsaved {
            companion.profile = unsaved;
            companion.settle();
        } else if is_new {
            companion.change(Change::Settings(Vec::new()));
        }
        companion
    }

    /// Takes over what a companion could not save.
    pub fn part_from(&mut self, companion: Self) {
        self.unsaved.push(companion.profile);
    }

    /// It is saved first, or a later save would bring it back.
    pub fn remove_profile(&mut self) -> Result<(), SaveError> {
        self.save()?;
        self.profiles.remove(&self.profile.name)
    }

    pub fn change(&mut self, change: Change) {
        let of_settings = matches!(change, Change::Settings(_));
        if let Change::Settings(values) = &change {
            self.overrides.retain(|(setting, _)| values.iter().all(|(other, _)| other != setting));
        }
        self.profile.change(change);
        if of_settings {
            self.settle();
        }
    }

    pub fn save(&mut self) -> Result<(), SaveError> {
        self.unsaved.retain(|profile| !profile.is_saved());
        let all = self.unsaved.iter_mut().chain([&mut self.profile]).filter(|it| !it.is_saved());
        // One that cannot be saved holds back no other.
        all.map(|profile| self.profiles.save(profile)).fold(Ok(()), Result::and)
    }

    pub fn catch_up(&mut self) {
        self.profiles.catch_up(&mut self.profile);
    }

    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    fn open(&mut self, name: &str) -> bool {
        let opened = self.profiles.open(name);
        let is_theirs = |it: &Profile| it.name == opened.profile.name && !it.is_saved();
        let unsaved = self.unsaved.iter().position(is_theirs);
        self.profile = unsaved.map_or(opened.profile, |index| self.unsaved.remove(index));
        self.news.extend(opened.notice);
        for change in inheritance::changes(&self.profile, &self.shelf()) {
            self.profile.change(change);
        }
        self.settle();
        opened.is_new && unsaved.is_none()
    }

    fn settle(&mut self) {
        let before = std::mem::take(&mut self.settings);
        let asked = self.profile.settings.with(&self.overrides);
        self.settings = asked.workable();
        for (setting, value) in asked.changes_to(&self.settings) {
            if setting.get(&before) != value {
                let (name, value) = (setting.label(), setting.said(value));
                self.news.push(text!("settings-clash", setting = name, value = value));
            }
        }
    }
}
