//! What a helper sets up for First steps.

use super::lineup::Lineup;
use super::plan::HelperPlan;
use super::{picture, tune_of};
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::screens::dialogs::{Note, question};
use crate::game::screens::lists::Branch;
use crate::game::screens::music::of_songs;
use crate::game::screens::values;
use crate::game::services::Services;
use crate::game::services::music::{Tune, kept};
use crate::profile::Change;
use crate::profile::settings::{Group, Setting};
use crate::text::text;
use std::sync::Arc;

#[derive(Clone)]
pub struct ForHelpers;

impl Screen for ForHelpers {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let song = HelperPlan::of(services).song.and_then(|audio| tune_of(&audio, services));
        let song = song.map_or(text!("favourite-song.none"), |tune| tune.title);
        let browser = usize::from(services.in_browser);
        let (label, how) = (text!("picture"), text!("picture.hint", browser = browser));
        let picture = match picture::is_kept(services) {
            true => Entry::opening(label, question!("picture-remove", picture::remove))
                .detail(text!("picture.own")),
            false => Entry::opening(label.clone(), Note(label, how.clone())),
        };
        let (lock, is_locked) = (lock_setting(), services.settings().helper_lock);
        let settings = values::entries(Group::FirstSteps, services.settings()).map(|entry| {
            if is_locked || entry.choice.item.label != lock.label() {
                return entry;
            }
            Entry::opening(lock.label(), LockCheck)
                .detail(lock.said(0.0))
                .hint(lock.help())
                .picture(Picture::Lock)
        });
        Menu::new(text!("helpers"))
            .entry(
                Entry::opening(text!("favourite-song"), SongChoice(None))
                    .detail(song)
                    .picture(Picture::Music),
            )
            .entry(picture.hint(how).picture(Picture::Photo))
            .entry(Entry::opening(text!("lineup"), Lineup).picture(Picture::Sitting))
            .entries(settings)
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

/// All the songs, or a range of them.
#[derive(Clone)]
struct SongChoice(Option<Arc<[Branch<Tune>]>>);

impl Screen for SongChoice {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let choose = |label, audio: Option<String>| {
            Entry::new(label, move |_, services| {
                HelperPlan::change(services, |plan| plan.song = audio.clone());
                Transition::Pop
            })
            .picture(Picture::Music)
        };
        let songs = self.0.clone().unwrap_or_else(|| of_songs(kept::all(&*services.store)).into());
        let songs = songs.iter().cloned().map(|branch| match branch {
            Branch::Leaf(title, tune) => {
                let mut entry = choose(title, tune.audio.clone()).detail(&tune.artist);
                entry.choice.tune = Some(tune);
                entry
            }
            Branch::Group { name, inside, .. } => {
                Entry::new(name, move |_, _| Transition::replace(Self(Some(inside.clone()))))
                    .picture(Picture::Folder)
            }
        });
        Menu::new(text!("favourite-song"))
            .text(text!("favourite-song.text"))
            .entries(self.0.is_none().then(|| choose(text!("favourite-song.none"), None)))
            .entries(songs)
            .back()
    }
}

/// The lock is turned on only by making the very move that leaves it, so it traps nobody.
#[derive(Clone)]
struct LockCheck;

impl Screen for LockCheck {
    fn menu(&self, _: &Services) -> Menu<Self> {
        Menu::new(lock_setting().label())
            .text(text!("lock-check"))
            .entry(Entry::closing(text!("lock-check.no")))
    }

    fn escape(&mut self, services: &mut Services) -> Transition {
        services.change(Change::Settings(vec![(lock_setting(), 1.0)]));
        services.notify(text!("lock-check.done"));
        Transition::Pop
    }

    fn is_locked(&self) -> bool {
        true
    }
}

fn lock_setting() -> &'static Setting {
    Setting::named("helper_lock").expect("it is in the list")
}
