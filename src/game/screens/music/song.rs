//! One song: choosing how hard its level is to be, or taking it off the list.

use crate::charting::{self, Difficulty};
use crate::game::scene::Picture;
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::screens::dialogs::{Note, question};
use crate::game::screens::level;
use crate::game::screens::waiting;
use crate::game::services::music::{Tune, Whereabouts, kept};
use crate::game::services::{Playable, Services};
use crate::profile::{Identity, Profile, Settings};
use crate::text::text;
use strum::IntoEnumIterator;

#[derive(Clone)]
pub struct SongPage(pub Tune);

impl Screen for SongPage {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (tune, profile) = (&self.0, services.person.profile());
        // A song of the music folder is known only once it has been played.
        let listed = kept::all(&*services.store).into_iter().find(|it| match tune.key() {
            (_, Some(path)) if it.key().1 == Some(path) => true,
            (audio, _) => audio.is_some() && it.key().0 == audio,
        });
        let audio = listed.and_then(|it| it.audio);
        let key =
            |difficulty| Some(key_of(audio.as_ref().or(tune.audio.as_ref())?, difficulty, profile));
        let entries = Difficulty::iter().enumerate().map(|(index, difficulty)| {
            let name: &str = difficulty.into();
            let play = move |page: &mut Self, services: &mut Services| {
                let made_for = (services.settings().clone(), difficulty);
                Transition::Push(chart(page.0.clone(), made_for, services, level::introduce))
            };
            let entry = Entry::new(text!("difficulty-{name}"), play)
                .hint(text!("difficulty-{name}.hint"))
                .picture(Picture::amount(index, Difficulty::iter().len()));
            entry.record(&key(difficulty).unwrap_or_default(), services)
        });
        let is_unfinished = |it| key(it).is_none_or(|key| !profile.stars(&key)[0]);
        Menu::new(&tune.title)
            .text(&tune.artist)
            .entries(entries)
            .entries(audio.clone().map(|audio| removing(tune, audio)))
            .back()
            .starting_at(Difficulty::iter().position(is_unfinished))
            .about(tune.clone())
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

/// Makes a song's level for `settings`, and gives it to `then`. One from the music folder is listed.
pub fn chart(
    tune: Tune,
    (settings, difficulty): (Settings, Difficulty),
    services: &mut Services,
    then: impl FnOnce(Playable, &mut Services) -> AnyScreen + 'static,
) -> AnyScreen {
    let (store, title) = (services.store.clone(), text!("music-listening", name = &*tune.title));
    let make = async move |progress| {
        let made = tune.prepare((&settings, difficulty), &*store, &progress).await;
        (made, tune)
    };
    waiting::after(title, services, make, |(made, tune), services| match made {
        Ok((playable, audio)) => {
            if matches!(tune.whereabouts, Whereabouts::OnDisk(_)) {
                let store = services.store.clone();
                services.keep(audio.clone(), move || kept::add(&*store, &tune, &audio));
            }
            then(playable, services)
        }
        Err(error) => Note(tune.title, error).into(),
    })
}

fn removing(tune: &Tune, audio: String) -> Entry<SongPage> {
    let remove = move |services: &mut Services| {
        let (store, audio) = (services.store.clone(), audio.clone());
        services.keep(audio.clone(), move || kept::remove(&*store, &audio));
        Transition::Pop
    };
    let question = question!("music-remove-question", remove, name = &*tune.title);
    Entry::new(text!("music-remove"), move |_, _| Transition::replace(question.clone()))
        .picture(Picture::Remove)
}

/// Whether our copy of it has gone since the list that it is in was made.
pub fn is_removed(tune: &Tune, services: &Services) -> bool {
    matches!(tune.whereabouts, Whereabouts::InStore(_))
        && !tune.audio.as_ref().is_some_and(|audio| kept::has(&*services.store, audio))
}

/// At whichever difficulty has the most.
pub fn most_stars(tune: &Tune, profile: &Profile) -> Option<[bool; 3]> {
    let audio = tune.audio.as_ref()?;
    let stars = Difficulty::iter().map(|it| profile.stars(&key_of(audio, it, profile)));
    stars.max_by_key(|stars| stars.iter().filter(|&&won| won).count())
}

fn key_of(audio: &str, difficulty: Difficulty, profile: &Profile) -> String {
    profile.key_of(&Identity::with_id(charting::id(audio, difficulty)))
}
