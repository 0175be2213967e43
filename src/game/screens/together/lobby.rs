//! What two choose to play: a level, or one of the songs that are kept.

use super::pair::Pair;
use super::play::Together;
use crate::charting::Difficulty;
use crate::game::scene::Picture;
use crate::game::screen::{AnyScreen, Entry, Menu, Screen, Transition};
use crate::game::screens::dialogs::Note;
use crate::game::screens::lists::Branch;
use crate::game::screens::waiting;
use crate::game::services::library::{Library, Listing, folder};
use crate::game::services::music::{Tune, kept};
use crate::game::services::{Playable, Services};
use crate::profile::{Settings, Switches};
use crate::text::text;
use crate::work::Progress;
use std::rc::Rc;
use std::sync::Arc;
use strum::IntoEnumIterator;

#[derive(Clone)]
pub struct Lobby {
    pair: Rc<Pair>,
    list: List,
}

#[derive(Clone)]
enum List {
    /// The partner stays for as long as this one is open.
    Everything,
    Named(String, Arc<[Branch<Offering>]>),
    Difficulties(Tune),
}

#[derive(Clone)]
enum Offering {
    Level(Listing),
    Song(Tune),
}

impl Lobby {
    pub fn new(pair: Pair) -> Self {
        Self { pair: pair.into(), list: List::Everything }
    }

    fn opening(&self, label: impl Into<String>, list: List) -> Entry<Self> {
        Entry::opening(label, Self { list, ..self.clone() })
    }

    fn everything(&self, services: &Services) -> Menu<Self> {
        let shown = services.person.shown();
        let levels = |listings: &[Listing]| {
            let offered = listings.iter().filter(|it| shown.has(&it.menu_key()));
            Vec::from_iter(
                offered.map(|it| Branch::Leaf(it.name.clone(), Offering::Level(it.clone()))),
            )
        };
        let songs = kept::all(&*services.store).into_iter();
        let songs = songs.map(|it| Branch::Leaf(it.title.clone(), Offering::Song(it)));
        let own = [
            (text!("levels-own"), Picture::Folder, Branch::arranged(levels(&services.library.own))),
            (text!("music"), Picture::Music, Branch::arranged(songs)),
        ];
        let zones = Library::zones().map(|zone| (zone.name, zone.picture, levels(&zone.listings)));
        let lists = zones.chain(own).filter(|(.., inside)| !inside.is_empty());
        let entries = lists.map(|(name, picture, inside)| {
            self.opening(name.clone(), List::Named(name, inside.into())).picture(picture)
        });
        let [left, right] = self.pair.members.each_ref().map(|member| &*member.name);
        Menu::new(text!("together-lobby", left = left, right = right))
            .entries(entries)
            .entry(Entry::closing(text!("together-lobby.leave")))
    }

    fn entry(&self, branch: &Branch<Offering>, services: &Services) -> Entry<Self> {
        match branch {
            Branch::Leaf(_, Offering::Level(listing)) => Self::level(listing, services),
            Branch::Leaf(_, Offering::Song(tune)) => self.song(tune.clone()),
            Branch::Group { name, inside, .. } => self
                .opening(name, List::Named(name.clone(), inside.clone()))
                .picture(Picture::Folder),
        }
    }

    fn level(listing: &Listing, services: &Services) -> Entry<Self> {
        let chosen = listing.clone();
        let open = move |lobby: &mut Self, services: &mut Services| {
            let (store, kept) = (services.store.clone(), chosen.kept.clone());
            lobby.open(&chosen.name, services, async move |progress| {
                let level = folder::load(&*store, &kept)?;
                Playable::prepare(level, &progress).await.map_err(|error| error.to_string())
            })
        };
        Entry::new(services.library.told_apart(listing), open)
            .hint(&listing.about)
            .picture(listing.picture)
    }

    fn song(&self, tune: Tune) -> Entry<Self> {
        let mut entry = self.opening(&tune.title, List::Difficulties(tune.clone()));
        entry.choice.tune = Some(tune.clone());
        entry.detail(tune.artist).picture(Picture::Music)
    }

    /// Its chart is made for the slower of the two.
    fn difficulty(tune: &Tune, difficulty: Difficulty) -> Entry<Self> {
        let (name, tune): (&str, _) = (difficulty.into(), tune.clone());
        let open = move |lobby: &mut Self, services: &mut Services| {
            let (chosen, store) = (tune.clone(), services.store.clone());
            let settings = lobby.pair.slower().clone();
            lobby.open(&tune.title, services, async move |progress| {
                Ok(chosen.prepare((&settings, difficulty), &*store, &progress).await?.0)
            })
        };
        let place = difficulty as usize as f32 / (Difficulty::iter().count() - 1) as f32;
        Entry::new(text!("difficulty-{name}"), open).picture(Picture::Amount(place))
    }

    fn open(
        &self,
        name: &str,
        services: &mut Services,
        load: impl AsyncFnOnce(Progress) -> Result<Playable, String> + Send + 'static,
    ) -> Transition {
        let (title, name, pair) =
            (text!("level-opening", name = name), name.into(), self.pair.clone());
        Transition::Push(waiting::after(
            title,
            services,
            load,
            move |loaded, services| match loaded {
                Ok(playable) => AnyScreen::from(Together::new(playable, &pair, services)),
                Err(error) => Note(name, error).into(),
            },
        ))
    }
}

impl Screen for Lobby {
    fn menu(&self, services: &Services) -> Menu<Self> {
        match &self.list {
            List::Everything => self.everything(services),
            List::Named(name, inside) => {
                Menu::new(name).entries(inside.iter().map(|it| self.entry(it, services))).back()
            }
            List::Difficulties(tune) => {
                let entries = Difficulty::iter().map(|it| Self::difficulty(tune, it));
                Menu::new(&tune.title).entries(entries).back().about(tune.clone())
            }
        }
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
