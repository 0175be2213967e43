//! Songs by title, by artist and by folder.

use crate::game::screens::lists::{Branch, MOST_ITEMS};
use crate::game::services::music::Tune;
use crate::text::{order_of, text};
use std::collections::BTreeMap;

fn leaf(tune: Tune) -> Branch<Tune> {
    Branch::Leaf(tune.title.clone(), tune)
}

pub fn of_songs(songs: impl IntoIterator<Item = Tune>) -> Vec<Branch<Tune>> {
    Branch::arranged(songs.into_iter().map(leaf))
}

/// Each song comes with the folders that it is in.
pub fn of_folder(songs: Vec<(Vec<String>, Tune)>) -> Vec<Branch<Tune>> {
    if songs.len() <= MOST_ITEMS {
        return of_songs(songs.into_iter().map(|(_, tune)| tune));
    }
    let mut artists = BTreeMap::<_, Vec<Tune>>::new();
    for (_, tune) in &songs {
        artists.entry(order_of(&tune.artist)).or_default().push(tune.clone());
    }
    let artists = artists.into_values().map(|songs| {
        let name = Some(songs[0].artist.clone()).filter(|name| !name.is_empty());
        Branch::group(name.unwrap_or(text!("music-no-artist")), of_songs(songs))
    });
    vec![
        Branch::group(text!("music-by-artist"), Branch::arranged(artists)),
        Branch::group(text!("music-by-folder"), folders(songs, 0)),
    ]
}

fn folders(songs: Vec<(Vec<String>, Tune)>, depth: usize) -> Vec<Branch<Tune>> {
    let (mut inner, mut branches) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (path, tune) in songs {
        match path.get(depth).cloned() {
            Some(name) => inner.entry(name).or_default().push((path, tune)),
            None => branches.push(leaf(tune)),
        }
    }
    branches.extend(
        inner.into_iter().map(|(name, songs)| Branch::group(name, folders(songs, depth + 1))),
    );
    match &branches[..] {
        // A folder with only a folder in it is no choice.
        [Branch::Group { inside, .. }] => inside.to_vec(),
        _ => Branch::arranged(branches),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::song::Tags;
    use crate::game::services::music::Whereabouts;

    fn tune(title: String, artist: String) -> Tune {
        let tags = Tags { title: Some(title), artist: Some(artist), cover: None };
        Tune::new("a.mp3".into(), tags, Whereabouts::InStore(String::new()))
    }

    #[test]
    fn each_of_5000_songs_is_a_few_short_menus_away_by_artist_and_by_folder() {
        for artists in [1, 400, 5000] {
            let song = |number: usize| {
                let artist = format!("Artist {}", number % artists);
                (vec![artist.clone(), "Album".into()], tune(format!("Song {number}"), artist))
            };
            let paths = Branch::paths(&of_folder((0..5000).map(song).collect()));
            assert_eq!(paths.len(), 2 * 5000);
            assert!(paths.iter().all(|path| path.len() <= 7), "{artists} artists");
        }
    }
}
