//! Your music: the songs that are kept, and the way into the system's music folder.

mod song;
mod sorting;

pub use song::SongPage;

use super::dialogs::Note;
use super::lists::{self, Listed, LongList};
use super::waiting;
use crate::game::scene::Picture;
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::music::{Tune, folder, kept};
use crate::text::text;
use std::path::PathBuf;

#[derive(Clone)]
pub struct YourMusic;

impl Screen for YourMusic {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let songs = sorting::of_songs(kept::all(&*services.store));
        let browse = services.music_folder.clone().map(|root| {
            let hint = text!("music-browse.hint", place = root.display().to_string());
            Entry::new(text!("music-browse"), move |_, services| browse(root.clone(), services))
                .hint(hint)
                .picture(Picture::Folder)
        });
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

fn browse(root: PathBuf, services: &mut Services) -> Transition {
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
            Some(nodes) => LongList(text!("music-browse.title"), nodes.into()).into(),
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
