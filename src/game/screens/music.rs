//! Your music: the songs that are kept, and the way into the system's music folder.

mod song;
mod tree;

pub use song::SongPage;

use super::dialogs::Note;
use super::waiting;
use crate::game::screen::{Entry, Manner, Menu, Screen, Transition};
use crate::game::services::Services;
use crate::game::services::music::{Tune, folder, kept};
use crate::text::text;
use std::path::PathBuf;
use std::sync::Arc;
use tree::Node;

#[derive(Clone)]
pub struct YourMusic;

impl Screen for YourMusic {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let songs = tree::of_songs(kept::all(&*services.store));
        let browse = services.music_folder.clone().map(|root| {
            let hint = text!("music-browse.hint", place = root.display().to_string());
            Entry::new(text!("music-browse"), move |_, services| browse(root.clone(), services))
                .hint(hint)
        });
        Menu::new(text!("music"))
            .text(text!("music.text", browser = usize::from(services.in_browser)))
            .entries(songs.iter().map(|node| entry(node, services)))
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
        (!songs.is_empty()).then(|| tree::of_folder(songs))
    };
    Transition::Push(waiting::after(text!("music-finding"), services, scan, move |found, _| {
        match found {
            Some(nodes) => SongList(text!("music-browse.title"), nodes.into()).into(),
            None => Note(text!("music-browse.title"), text!("music-none", place = place)).into(),
        }
    }))
}

#[derive(Clone)]
struct SongList(String, Arc<[Node]>);

impl Screen for SongList {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let is_there =
            |node: &&Node| !matches!(node, Node::Song(tune) if song::is_removed(tune, services));
        Menu::new(&self.0)
            .entries(self.1.iter().filter(is_there).map(|it| entry(it, services)))
            .back()
    }

    fn manner(&self) -> Manner {
        Manner::Browsing
    }
}

fn entry<S>(node: &Node, services: &Services) -> Entry<S> {
    match node {
        Node::Group { name, songs, inside } => {
            Entry::opening(name, SongList(name.clone(), inside.clone()))
                .detail(text!("music-count", count = *songs))
        }
        Node::Song(tune) => song_entry(tune, services),
    }
}

fn song_entry<S>(tune: &Tune, services: &Services) -> Entry<S> {
    let mut entry = Entry::opening(&tune.title, SongPage(tune.clone())).detail(&tune.artist);
    entry.choice.item.stars = song::most_stars(tune, services.person.profile());
    entry.choice.tune = Some(tune.clone());
    entry
}
