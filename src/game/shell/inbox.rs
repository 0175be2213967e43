//! Files and bookmarks that the game has been given: told apart and read off the frame, kept, and
//! offered when nothing else is going on.

use super::stack::Stack;
use crate::audio::Backing;
use crate::game::screen::{Manner, Transition};
use crate::game::screens::{level as level_screen, profiles};
use crate::game::services::Services;
use crate::game::services::library::Listing;
use crate::game::services::library::folder::{self, Adoption};
use crate::game::signal::{Arrival, Given};
use crate::level::{self, Level};
use crate::profile::Carried;
use crate::profile::store::Store;
use crate::text::text;
use crate::work::{Job, Progress};
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::sync::Arc;

#[derive(Default)]
pub struct Inbox {
    waiting: VecDeque<Arrival>,
    reading: Option<Job<Delivery>>,
    profiles: VecDeque<Carried>,
    offer: Option<Listing>,
}

/// What one arrival came to.
#[derive(Default)]
struct Delivery {
    levels: Vec<(Adoption, Listing)>,
    /// The player's folder as it will be with them in it.
    own: Vec<Listing>,
    profiles: Vec<Carried>,
    errors: Vec<String>,
}

impl Inbox {
    pub fn receive(&mut self, arrival: Arrival) {
        self.waiting.push_back(arrival);
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || !self.waiting.is_empty()
    }

    pub fn update(&mut self, stack: &Stack, services: &mut Services) -> Transition {
        if self.reading.is_none()
            && let Some(arrival) = self.waiting.pop_front()
        {
            let store = services.store.clone();
            self.reading =
                Some(Job::start(async move |progress| read(arrival, &*store, &progress).await));
        }
        if let Some(delivery) = self.reading.as_mut().and_then(Job::poll) {
            self.reading = None;
            let in_level = stack.screens().any(|screen| screen.stage().is_some());
            self.offer =
                self.deliver(delivery, services).filter(|_| !in_level).or(self.offer.take());
        }
        if let Some(copy) = self.profiles.pop_front() {
            return profiles::restore(&copy, services);
        }
        // A level is opened for someone, so it waits until they have said who they are.
        match self.offer.take_if(|_| stack.top().manner() == Manner::Browsing) {
            Some(listing) => Transition::Push(level_screen::open(&listing, services)),
            None => Transition::Stay,
        }
    }

    /// Returns the level to offer.
    fn deliver(&mut self, delivery: Delivery, services: &mut Services) -> Option<Listing> {
        delivery.errors.into_iter().for_each(|error| services.notify(error));
        self.profiles.extend(delivery.profiles);
        let first = delivery.levels.first()?.1.clone();
        services.library.own = delivery.own;
        for (adoption, listing) in delivery.levels {
            services.notify(match adoption.is_revision() {
                true => text!("arrival-revised", name = listing.name),
                false => text!("arrival-kept", name = listing.name),
            });
            let store = services.store.clone();
            services.keep(folder::FOLDER.into(), move || adoption.write(&*store));
        }
        Some(first)
    }
}

async fn read(arrival: Arrival, store: &dyn Store, progress: &Progress) -> Delivery {
    let mut delivery = Delivery::default();
    let files = match arrival {
        Arrival::Bookmark(code) => {
            delivery.profiles.extend(Carried::from_code(&code));
            delivery
                .errors
                .extend(delivery.profiles.is_empty().then(|| text!("arrival-bad-bookmark")));
            return delivery;
        }
        Arrival::Files(files) => files,
    };
    let mut opened = Vec::new();
    for file in &files {
        opened.push(open(file, &files));
        progress.reach(0.0).await;
    }
    // A song or picture that came with its level is no level itself, and no error.
    let parts = Vec::from_iter(opened.iter().flat_map(|opened| match opened {
        Ok(Opened::Level(level)) => Vec::from_iter(level.source.files.values().cloned()),
        _ => Vec::new(),
    }));
    for (opened, file) in opened.into_iter().zip(&files) {
        match opened {
            Ok(Opened::Profile(copy)) => delivery.profiles.push(copy),
            Ok(Opened::Level(level)) => {
                if delivery.levels.is_empty() {
                    delivery.own = folder::scan(store, progress).await;
                }
                delivery.levels.push(Adoption::of(&level, &mut delivery.own));
            }
            Err(_) if file.bytes().is_ok_and(|bytes| parts.contains(&bytes)) => {}
            Err(error) => delivery.errors.push(error),
        }
    }
    delivery
}

enum Opened {
    Level(Arc<Level>),
    Profile(Carried),
}

fn open(file: &Given, others: &[Given]) -> Result<Opened, String> {
    let name = file.name();
    let refused =
        |why: &dyn Display| text!("arrival-refused", file = &*name, why = why.to_string());
    let bytes = file.bytes().map_err(|why| refused(&why))?;
    if Carried::is_one(&name, &bytes) {
        return Carried::read(&bytes).map(Opened::Profile).map_err(|why| refused(&why));
    }
    let level = match file {
        Given::Path(path) => level::load(path),
        Given::Bytes(..) => {
            let beside = others.iter().filter_map(|it| Some((it.name(), it.bytes().ok()?)));
            level::from_files(&name, &bytes, &BTreeMap::from_iter(beside))
        }
    };
    let level = level.map_err(|error| error.summary().to_string())?;
    Backing::check(&level).map_err(|why| refused(&why))?;
    Ok(Opened::Level(level.into()))
}
