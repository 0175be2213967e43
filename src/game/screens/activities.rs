//! First steps: four activities that cannot be failed, for someone who is new to a switch.

mod helpers;
pub(super) mod jukebox;
mod lineup;
pub mod picture;
mod plan;
mod preview;
mod programme;
mod round;
mod sitting;

pub use programme::Favourites;

use super::waiting;
use crate::charting::Difficulty;
use crate::game::scene::Picture;
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::music::{Tune, kept};
use crate::profile::Settings;
use crate::profile::settings::OpensWith;
use crate::recording::activity::Activity;
use crate::text::text;
use helpers::ForHelpers;
use plan::{HelperPlan, Slot};
use programme::Programme;
use round::ActivityScreen;
use sitting::Sitting;
use strum::IntoEnumIterator;

#[derive(Clone)]
pub struct FirstSteps;

impl FirstSteps {
    /// What a helper hides the title's entry by.
    pub const KEY: &str = "first-steps";

    pub fn entries(services: &Services) -> Vec<Entry<Self>> {
        let activities = Activity::iter().map(|activity| {
            let name: &str = activity.into();
            let open = move |_: &mut Self, services: &mut Services| {
                Transition::Push(open(activity, Favourites::default(), services))
            };
            Entry::new(activity.label(), open)
                .hint(text!("activity-{name}.hint"))
                .picture(picture_of(activity))
                .known_as(format!("activity/{name}"))
        });
        let sitting =
            Entry::new(text!("sitting"), |_, services| Transition::push(Sitting::new(services)))
                .detail(text!("unit-minutes", number = services.settings().sitting_min))
                .hint(text!("sitting.hint"))
                .picture(Picture::Sitting)
                .known_as("activity/sitting");
        let helpers = Entry::opening(text!("helpers"), ForHelpers)
            .hint(text!("helpers.hint"))
            .picture(Picture::Helper)
            .known_as("activity/helpers");
        activities.chain([sitting, helpers]).collect()
    }
}

impl Screen for FirstSteps {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let key = |entry: &Entry<Self>| entry.choice.key.clone().unwrap_or_default();
        let shown = services.person.shown().among(Self::entries(services), key);
        Menu::new(text!("first-steps")).entries(shown).back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

/// What the profile opens straight into.
pub fn opening(services: &mut Services) -> Option<AnyScreen> {
    let activity = match services.settings().opens_with {
        OpensWith::Menus => return None,
        OpensWith::Sitting => return Some(Sitting::new(services).into()),
        OpensWith::Music => Activity::Music,
        OpensWith::Build => Activity::Build,
        OpensWith::Wait => Activity::Wait,
        OpensWith::Choose => Activity::Choose,
    };
    Some(open(activity, Favourites::default(), services))
}

/// With what is `given`, and else with what a helper has chosen for the player.
pub fn open(activity: Activity, given: Favourites, services: &mut Services) -> AnyScreen {
    let song = HelperPlan::of(services).song.filter(|_| given.song.is_none());
    open_until(activity, given, song, None, services)
}

/// `song` is the digest of one in Your music. A sitting says when the activity is to end.
fn open_until(
    activity: Activity,
    mut own: Favourites,
    song: Option<String>,
    until: Option<f64>,
    services: &mut Services,
) -> AnyScreen {
    own.picture = own.picture.or_else(|| picture::kept(services));
    let begin = move |own, services: &mut Services| -> AnyScreen {
        ActivityScreen::new(Programme::new(activity, own, until), services).into()
    };
    let Some(tune) = song.and_then(|audio| tune_of(&audio, services)) else {
        return begin(own, services);
    };
    let (store, title) = (services.store.clone(), tune.title.clone());
    let prepare = async move |progress| {
        tune.prepare((&Settings::default(), Difficulty::Easy), &*store, &progress).await
    };
    let waits = text!("music-listening", name = &*title);
    waiting::after(waits, services, prepare, move |made, services| {
        // The player may be unable to get past a message, so our own music stands in.
        let made = made.map_err(|why| text!("activity-no-song", name = title, why = why));
        let song = made.map_err(|notice| services.notify(notice)).ok();
        begin(Favourites { song: song.map(|(song, _)| song), ..own }, services)
    })
}

fn picture_of_slot(slot: &Slot) -> Picture {
    match slot {
        Slot::Activity(activity) => picture_of(*activity),
        Slot::Song { .. } => Picture::Music,
        Slot::Level { .. } => Picture::Levels,
    }
}

fn picture_of(activity: Activity) -> Picture {
    match activity {
        Activity::Music => Picture::MusicActivity,
        Activity::Build => Picture::BuildActivity,
        Activity::Wait => Picture::WaitActivity,
        Activity::Choose => Picture::ChooseActivity,
    }
}

fn tune_of(audio: &str, services: &Services) -> Option<Tune> {
    kept::all(&*services.store).into_iter().find(|tune| tune.audio.as_deref() == Some(audio))
}
