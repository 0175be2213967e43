//! What two choose to play: a level or a song.

use super::pair::Pair;
use super::play::Together;
use crate::charting::Difficulty;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Menu, Screen, Transition};
use crate::game::screens::levels::NIGHT_KEY;
use crate::game::screens::lists::Branch;
use crate::game::screens::music::{self, YourMusic};
use crate::game::services::Services;
use crate::game::services::library::{Collection, Library, Listing};
use crate::game::services::music::Tune;
use crate::profile::{Settings, Switches};
use crate::text::text;
use std::sync::Arc;
use strum::IntoEnumIterator;

#[derive(Clone)]
pub struct Lobby {
    pair: Arc<Pair>,
    list: List,
}

#[derive(Clone)]
enum List {
    /// The partner stays for as long as this one is open.
    Everything,
    Night,
    Levels(String, Arc<[Branch<Listing>]>),
    YourMusic,
    Songs(String, Arc<[Branch<Tune>]>),
    Difficulties(Tune),
}

impl Lobby {
    pub fn new(pair: Pair) -> Self {
        Self { pair: pair.into(), list: List::Everything }
    }

    fn showing(&self, list: List) -> Self {
        Self { pair: self.pair.clone(), list }
    }

    fn opening(&self, label: impl Into<String>, list: List) -> Entry<Self> {
        Entry::opening(label, self.showing(list))
    }

    /// An entry for each zone that has a level in view.
    fn zones(
        &self,
        all: impl Iterator<Item = Collection>,
        services: &Services,
    ) -> Vec<Entry<Self>> {
        let entry = |zone: Collection| {
            self.levels(zone.name, zone.picture, offered(&zone.listings, services))
        };
        all.filter_map(entry).collect()
    }

    fn levels(
        &self,
        name: String,
        picture: Picture,
        inside: Vec<Branch<Listing>>,
    ) -> Option<Entry<Self>> {
        (!inside.is_empty())
            .then(|| self.opening(name.clone(), List::Levels(name, inside.into())).picture(picture))
    }

    fn everything(&self, services: &Services) -> Menu<Self> {
        let shown = services.person.shown();
        let night = self.opening(text!("levels-night"), List::Night).picture(Picture::Night);
        let has_night = shown.has(NIGHT_KEY) && !self.zones(Library::nights(), services).is_empty();
        let own = Branch::arranged(offered(&services.library.own, services));
        let music = self.opening(text!("music"), List::YourMusic).picture(Picture::Music);
        let [left, right] = self.pair.members.each_ref().map(|member| &*member.name);
        Menu::new(text!("together-lobby", left = left, right = right))
            .entries(self.zones(Library::zones(), services))
            .entries(has_night.then_some(night))
            .entries(self.levels(text!("levels-own"), Picture::Folder, own))
            .entries(shown.has(YourMusic::KEY).then_some(music))
            .entry(Entry::closing(text!("together-lobby.leave")))
    }

    fn your_music(&self, services: &Services) -> Menu<Self> {
        let lobby = self.clone();
        let (songs, browse) = YourMusic::offered(services, move |title, songs| {
            lobby.showing(List::Songs(title, songs.into())).into()
        });
        let songs = self.entries(&songs, List::Songs, |tune| self.song(tune));
        Menu::new(text!("music")).entries(songs).entries(browse).back()
    }

    /// A group among them opens as a `list`.
    fn entries<T>(
        &self,
        branches: &[Branch<T>],
        list: fn(String, Arc<[Branch<T>]>) -> List,
        leaf: impl Fn(&T) -> Entry<Self>,
    ) -> Vec<Entry<Self>> {
        let entry = |branch: &Branch<T>| match branch {
            Branch::Leaf(_, it) => leaf(it),
            Branch::Group { name, inside, .. } => {
                self.opening(name, list(name.clone(), inside.clone())).picture(Picture::Folder)
            }
        };
        branches.iter().map(entry).collect()
    }

    fn level(listing: &Listing, services: &Services) -> Entry<Self> {
        let chosen = listing.clone();
        let open = move |lobby: &mut Self, services: &mut Services| {
            Transition::Push(Together::open(&chosen, Pair::clone(&lobby.pair), services))
        };
        Entry::new(services.library.told_apart(listing), open)
            .hint(&listing.about)
            .picture(listing.picture)
    }

    fn song(&self, tune: &Tune) -> Entry<Self> {
        let mut entry = self.opening(&tune.title, List::Difficulties(tune.clone()));
        entry.choice.tune = Some(tune.clone());
        entry.detail(&tune.artist).picture(Picture::Music)
    }

    /// Its chart is made for the slower of the two.
    fn difficulty(tune: &Tune, difficulty: Difficulty) -> Entry<Self> {
        let (name, tune): (&str, _) = (difficulty.into(), tune.clone());
        let open = move |lobby: &mut Self, services: &mut Services| {
            let pair = Pair::clone(&lobby.pair);
            let made_for = (pair.slower().clone(), difficulty);
            Transition::Push(music::chart(
                tune.clone(),
                made_for,
                services,
                |playable, services| Together::new(playable, pair, services).into(),
            ))
        };
        let picture = Picture::amount(difficulty as usize, Difficulty::iter().len());
        Entry::new(text!("difficulty-{name}"), open).picture(picture)
    }
}

fn offered(listings: &[Listing], services: &Services) -> Vec<Branch<Listing>> {
    let offered = listings.iter().filter(|it| services.person.shown().has(&it.menu_key()));
    offered.map(|it| Branch::Leaf(it.name.clone(), it.clone())).collect()
}

impl Screen for Lobby {
    fn menu(&self, services: &Services) -> Menu<Self> {
        match &self.list {
            List::Everything => self.everything(services),
            List::Levels(name, inside) => {
                let levels = self.entries(inside, List::Levels, |it| Self::level(it, services));
                Menu::new(name).entries(levels).back()
            }
            List::Night => Menu::new(text!("levels-night"))
                .entries(self.zones(Library::nights(), services))
                .back(),
            List::YourMusic => self.your_music(services),
            List::Songs(name, inside) => Menu::new(name)
                .entries(self.entries(inside, List::Songs, |it| self.song(it)))
                .back(),
            List::Difficulties(tune) => {
                let entries = Difficulty::iter().map(|it| Self::difficulty(tune, it));
                Menu::new(&tune.title).entries(entries).back().about(tune.clone())
            }
        }
    }

    /// Either may have changed their settings in a level.
    fn update(&mut self, services: &mut Services) -> Transition {
        let Some(pair) = self.pair.renewed(services) else { return Transition::Stay };
        self.pair = pair.into();
        Transition::Refresh
    }

    fn close(&mut self, services: &mut Services) {
        if matches!(self.list, List::Everything) {
            services.part();
        }
    }

    fn settings(&self) -> Option<&Settings> {
        Some(&self.pair.shared)
    }

    fn switches(&self) -> Option<&Switches> {
        self.pair.switches.as_ref()
    }
}
