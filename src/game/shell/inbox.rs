//! Files and bookmarks that the game has been given: read off the frame, kept, and offered when
//! nothing else is going on.

mod delivery;
mod draft;

use super::stack::Stack;
use crate::game::screen::{Manner, Transition};
use crate::game::screens::activities::picture;
use crate::game::screens::music::SongPage;
use crate::game::screens::{SetPage, level, profiles};
use crate::game::services::Services;
use crate::game::services::library::{Collection, Listing, folder};
use crate::game::services::music::{Tune, kept};
use crate::game::signal::Arrival;
use crate::profile::Carried;
use crate::text::{in_english, text};
use crate::work::Job;
use delivery::Delivery;
use draft::Draft;
use image::RgbaImage;
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Default)]
pub struct Inbox {
    waiting: VecDeque<Arrival>,
    reading: Option<Job<Delivery>>,
    profiles: VecDeque<Carried>,
    drafts: VecDeque<Draft>,
    offer: Option<Offer>,
    /// Apart from the offer, since a song and a picture may be dropped together.
    picture: Option<Arc<RgbaImage>>,
}

enum Offer {
    Level(Box<Listing>),
    Set(Collection),
    Song(Tune),
}

impl Inbox {
    pub fn receive(&mut self, arrival: Arrival) {
        self.waiting.push_back(arrival);
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || !self.waiting.is_empty()
    }

    pub fn update(&mut self, stack: &Stack, services: &mut Services) -> Transition {
        if self.reading.is_none()
            && let Some(arrival) = self.waiting.pop_front()
        {
            let store = services.store.clone();
            self.reading = Some(Job::start(async move |progress| {
                Delivery::of(arrival, &*store, &progress).await
            }));
        }
        if let Some(mut delivery) = self.reading.as_mut().and_then(Job::poll) {
            self.reading = None;
            self.drafts.append(&mut delivery.drafts);
            let in_level = stack.screens().any(|it| it.stage().is_some() && !it.gives_way());
            self.offer = self.keep(delivery, services).filter(|_| !in_level).or(self.offer.take());
        }
        services.has_arrival = self.offer.is_some() || self.is_busy();
        if let Some(Draft { language, verdict }) = self.drafts.pop_front() {
            language.inspect(|&it| services.locale.try_out(it, services.person.settings()));
            services.locale.under(services.settings()).adopt();
            services.notify(in_english(&verdict));
            return Transition::Refresh;
        }
        if let Some(copy) = self.profiles.pop_front() {
            return profiles::restore(&copy, services);
        }
        // It is opened for someone, so it waits until they have said who they are.
        let is_browsing = stack.top().manner() == Manner::Browsing;
        if let Some(picture) = self.picture.take_if(|_| is_browsing) {
            return picture::offer(picture, services);
        }
        let gives_way = stack.top().gives_way();
        let screen = match self.offer.take_if(|_| is_browsing || gives_way) {
            Some(Offer::Level(listing)) => level::open(&listing, services),
            Some(Offer::Set(set)) => SetPage(set).into(),
            Some(Offer::Song(tune)) => SongPage(tune).into(),
            None => return Transition::Stay,
        };
        if gives_way { Transition::Replace(screen) } else { Transition::Push(screen) }
    }

    /// Returns what to offer.
    fn keep(&mut self, delivery: Delivery, services: &mut Services) -> Option<Offer> {
        let Delivery { levels, sets, own, songs, profiles, picture, passing, errors, .. } =
            delivery;
        self.picture = picture.or(self.picture.take());
        errors.into_iter().for_each(|error| services.notify(error));
        self.profiles.extend(profiles);
        let level = levels.first().map(|(_, listing)| Offer::Level(Box::new(listing.clone())));
        let level = level.or(sets.first().map(|(_, set)| Offer::Set(set.clone())));
        let song = songs.first().map(|(tune, _)| Offer::Song(tune.clone()));
        if let Some(own) = own {
            services.library.own = own;
        }
        let levels = levels.into_iter().map(|(adoption, it)| (adoption, it.name, false));
        let sets = sets.into_iter().map(|(adoption, it)| (adoption, it.name, true));
        for (adoption, name, is_set) in levels.chain(sets) {
            services.notify(match (adoption.is_revision(), is_set) {
                (true, _) => text!("arrival-revised", name = name),
                (false, true) => text!("set-kept", name = name),
                (false, false) => text!("arrival-kept", name = name),
            });
            let store = services.store.clone();
            services.keep(folder::FOLDER.into(), move || adoption.write(&*store));
        }
        if let Some((first, _)) = songs.first() {
            services.notify(text!("music-kept", name = &*first.title, count = songs.len()));
        }
        for (tune, audio) in songs {
            let store = services.store.clone();
            services.keep(audio.clone(), move || kept::add(&*store, &tune, &audio));
        }
        level.or(song).or(passing.map(|level| Offer::Level(Box::new(level.into()))))
    }
}
