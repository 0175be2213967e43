//! A sitting: what a helper has lined up, one after another, for the time that they have set.

use super::lineup::with_levels;
use super::plan::{HelperPlan, Slot};
use super::{Favourites, open_until, picture_of_slot};
use crate::audio::sounds::Sound;
use crate::game::scene::{Figure, Page, Picture};
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::screens::dialogs::Note;
use crate::game::screens::level::{self, LinedUp, PlayOptions};
use crate::game::services::Services;
use crate::recording::activity::Activity;
use crate::text::text;
use std::collections::VecDeque;

/// Time to take in that one thing is over, and what comes next.
const BREATH_SECONDS: f64 = 4.0;

pub struct Sitting {
    to_come: VecDeque<Slot>,
    ends_at: f64,
    /// When it was last come back to.
    shown_at: Option<f64>,
    is_locked: bool,
}

impl Sitting {
    pub fn new(services: &Services) -> Self {
        let settings = services.settings();
        Self {
            to_come: HelperPlan::of(services).lineup.into(),
            ends_at: services.now() + 60.0 * f64::from(settings.sitting_min),
            shown_at: None,
            is_locked: settings.helper_lock,
        }
    }

    fn next(&self, services: &Services) -> Option<&Slot> {
        self.to_come.front().filter(|_| self.shown_at.unwrap_or(services.now()) < self.ends_at)
    }
}

impl Screen for Sitting {
    fn menu(&self, services: &Services) -> Menu<Self> {
        match self.next(services) {
            Some(slot) => Menu::new(text!("sitting-next", name = slot.label())),
            None if self.is_locked => Menu::new(text!("sitting-over")),
            None => Menu::new(text!("sitting-over"))
                .entry(Entry::closing(text!("activity-else")).picture(Picture::SomethingElse))
                .entry(
                    Entry::new(text!("activity-again"), |_, services| {
                        Transition::replace(Self::new(services))
                    })
                    .picture(Picture::Again),
                ),
        }
    }

    fn manner(&self) -> Manner {
        Manner::Quiet
    }

    fn update(&mut self, services: &mut Services) -> Transition {
        let (now, is_back) = (services.now(), self.shown_at.is_none());
        let shown_at = *self.shown_at.get_or_insert(now);
        let is_over = self.next(services).is_none();
        if is_back {
            services.speaker.play(if is_over { Sound::Finish } else { Sound::GateOpen });
        }
        // Those to come share what time is left.
        let until = now + (self.ends_at - now) / self.to_come.len().max(1) as f64;
        let is_due = !is_over && now > shown_at + BREATH_SECONDS;
        let Some(slot) = self.to_come.pop_front_if(|_| is_due) else { return Transition::Stay };
        self.shown_at = None;
        let (activity, song) = match slot {
            Slot::Activity(activity) => (activity, HelperPlan::of(services).song),
            Slot::Song { audio, .. } => (Activity::Music, Some(audio)),
            Slot::Level { key, name } => {
                let lined_up = LinedUp { until, is_locked: self.is_locked };
                return Transition::Push(open_level(key, name, lined_up, services));
            }
        };
        Transition::Push(open_until(activity, Favourites::default(), song, Some(until), services))
    }

    fn illustrate<'a>(&'a self, services: &Services, page: &mut Page<'a>) {
        let picture = self.next(services).map_or(Picture::Trophy, picture_of_slot);
        page.figure = Some(Figure::Pictures(vec![picture]));
    }

    fn is_locked(&self) -> bool {
        self.is_locked
    }
}

fn open_level(key: String, name: String, lined_up: LinedUp, services: &mut Services) -> AnyScreen {
    let options = PlayOptions { lined_up: Some(lined_up), ..PlayOptions::default() };
    with_levels(services, move |collections, services| {
        let mut listings = collections.into_iter().flat_map(|collection| collection.listings);
        match listings.find(|it| it.key(services.person.profile()).as_ref() == Some(&key)) {
            Some(listing) => level::load(&listing, services, |playable, services| {
                level::introduce_with(playable, options, services)
            }),
            None => Note(name, text!("sitting-level-gone")).into(),
        }
    })
}
