//! Your music: the songs that are kept, and the way into the system's music folder.

mod song;
mod sorting;

pub use song::{SongPage, chart};
pub use sorting::of_songs;

use super::dialogs::Note;
use super::lists::{self, Branch, Listed, LongList};
use super::waiting;
use crate::game::scene::Picture;
use crate::game::screen::{AnyScreen, Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::music::{Tune, folder, kept};
use crate::text::text;
use std::path::PathBuf;

#[derive(Clone)]
pub struct YourMusic;

impl YourMusic {
    /// What a helper hides the title's entry by.
    pub const KEY: &str = "music";

    /// What a helper hides a song by.
    pub fn key_of(tune: &Tune) -> String {
        format!("song/{}", tune.audio.as_deref().unwrap_or_default())
    }

    /// The songs that are shown, and then the way into the music folder, which would show any.
    pub fn offered<S: 'static>(
        services: &Services,
        list: impl Fn(String, Vec<Branch<Tune>>) -> AnyScreen + Clone + 'static,
    ) -> (Vec<Branch<Tune>>, Option<Entry<S>>) {
        let all = kept::all(&*services.store);
        let (count, songs) = (all.len(), services.person.shown().among(all, Self::key_of));
        let root = services.music_folder.clone().filter(|_| songs.len() == count);
        let browse = root.map(|root| {
            let hint = text!("music-browse.hint", place = root.display().to_string());
            let open = move |_: &mut S, services: &mut Services| {
                browse(root.clone(), services, list.clone())
            };
            Entry::new(text!("music-browse"), open).hint(hint).picture(Picture::Folder)
        });
        (of_songs(songs), browse)
    }
}

impl Screen for YourMusic {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let (songs, browse) =
            Self::offered(services, |title, songs| LongList(title, songs.into()).into());
        Menu::new(text!("music"))
            .text(text!("music.text", browser = usize::from(services.in_browser)))
            .entries(lists::entries(&songs, services))
            .entries(browse)
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

fn browse(
    root: PathBuf,
    services: &mut Services,
    list: impl FnOnce(String, Vec<Branch<Tune>>) -> AnyScreen + 'static,
) -> Transition {
    let (place, known) = (root.display().to_string(), kept::all(&*services.store));
    let scan = async move |progress| {
        let mut songs = folder::scan(&root, &progress).await;
        for (_, tune) in &mut songs {
            let played = known.iter().find(|it| it.key().1 == tune.key().1);
            tune.audio = played.and_then(|it| it.audio.clone());
        }
        (!songs.is_empty()).then(|| sorting::of_folder(songs))
    };
    Transition::Push(waiting::after(text!("music-finding"), services, scan, move |found, _| {
        match found {
            Some(nodes) => list(text!("music-browse.title"), nodes),
            None => Note(text!("music-browse.title"), text!("music-none", place = place)).into(),
        }
    }))
}

impl Listed for Tune {
    fn entry<S: 'static>(&self, services: &Services) -> Option<Entry<S>> {
        let mut entry = Entry::opening(&self.title, SongPage(self.clone())).detail(&self.artist);
        entry.choice.item.stars = song::most_stars(self, services.person.profile());
        entry.choice.tune = Some(self.clone());
        (!song::is_removed(self, services)).then_some(entry.picture(Picture::Music))
    }

    fn counted(count: usize) -> String {
        text!("music-count", count = count)
    }
}
