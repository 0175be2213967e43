//! Any number of songs as menus that are each a short scan.

use crate::game::services::music::Tune;
use crate::text::text;
use std::collections::BTreeMap;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const MOST_ITEMS: usize = 8;
/// Of each name in the label of a range.
const MOST_LETTERS: usize = 18;

#[derive(Clone)]
pub enum Node {
    Song(Tune),
    Group { name: String, songs: usize, inside: Arc<[Node]> },
}

impl Node {
    fn group(name: String, inside: Vec<Self>) -> Self {
        Self::Group { name, songs: inside.iter().map(Self::songs).sum(), inside: inside.into() }
    }

    fn name(&self) -> &str {
        match self {
            Self::Song(tune) => &tune.title,
            Self::Group { name, .. } => name,
        }
    }

    fn songs(&self) -> usize {
        match self {
            Self::Song(_) => 1,
            Self::Group { songs, .. } => *songs,
        }
    }
}

pub fn of_songs(songs: impl IntoIterator<Item = Tune>) -> Vec<Node> {
    shortened(songs.into_iter().map(Node::Song).collect())
}

/// Each song comes with the folders that it is in.
pub fn of_folder(songs: Vec<(Vec<String>, Tune)>) -> Vec<Node> {
    if songs.len() <= MOST_ITEMS {
        return of_songs(songs.into_iter().map(|(_, tune)| tune));
    }
    let mut artists = BTreeMap::<_, Vec<Tune>>::new();
    for (_, tune) in &songs {
        artists.entry(order_of(&tune.artist)).or_default().push(tune.clone());
    }
    let artists = artists.into_values().map(|songs| {
        let name = Some(songs[0].artist.clone()).filter(|name| !name.is_empty());
        Node::group(name.unwrap_or(text!("music-no-artist")), of_songs(songs))
    });
    vec![
        Node::group(text!("music-by-artist"), shortened(artists.collect())),
        Node::group(text!("music-by-folder"), folders(songs, 0)),
    ]
}

fn folders(songs: Vec<(Vec<String>, Tune)>, depth: usize) -> Vec<Node> {
    let (mut inner, mut nodes) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (path, tune) in songs {
        match path.get(depth).cloned() {
            Some(name) => inner.entry(name).or_default().push((path, tune)),
            None => nodes.push(Node::Song(tune)),
        }
    }
    nodes.extend(
        inner.into_iter().map(|(name, songs)| Node::group(name, folders(songs, depth + 1))),
    );
    match &nodes[..] {
        // A folder with only a folder in it is no choice.
        [Node::Group { inside, .. }] => inside.to_vec(),
        _ => shortened(nodes),
    }
}

fn shortened(mut nodes: Vec<Node>) -> Vec<Node> {
    nodes.sort_by_cached_key(|node| order_of(node.name()));
    ranges(&nodes)
}

/// As few menus deep as will do, with about as many items in each.
fn ranges(nodes: &[Node]) -> Vec<Node> {
    if nodes.len() <= MOST_ITEMS {
        return nodes.into();
    }
    let depth = (nodes.len() - 1).ilog(MOST_ITEMS) + 1;
    let items =
        (2..=MOST_ITEMS).find(|items| items.pow(depth) >= nodes.len()).unwrap_or(MOST_ITEMS);
    let range = |part: &[Node]| match part {
        [first, .., last] => {
            let [first, last] = [first, last].map(|it| format!("{:.MOST_LETTERS$}", it.name()));
            Node::group(text!("music-range", first = first, last = last), ranges(part))
        }
        _ => part[0].clone(),
    };
    nodes.chunks(nodes.len().div_ceil(items)).map(range).collect()
}

/// Without capitals or accents, and with 2 before 10.
fn order_of(name: &str) -> String {
    let plain = Vec::from_iter(
        name.nfd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase),
    );
    let runs = plain.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |run: &[char]| match String::from_iter(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>12}"),
        words => words,
    };
    runs.map(padded).collect()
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

    /// The menus on the way to each song.
    fn depths(nodes: &[Node]) -> Vec<usize> {
        assert!(nodes.len() <= MOST_ITEMS);
        let of = |node: &Node| match node {
            Node::Song(_) => vec![0],
            Node::Group { inside, .. } => depths(inside),
        };
        nodes.iter().flat_map(of).map(|depth| depth + 1).collect()
    }

    #[test]
    fn each_of_5000_songs_is_a_few_short_menus_away_by_artist_and_by_folder() {
        for artists in [1, 400, 5000] {
            let song = |number: usize| {
                let artist = format!("Artist {}", number % artists);
                (vec![artist.clone(), "Album".into()], tune(format!("Song {number}"), artist))
            };
            let depths = depths(&of_folder((0..5000).map(song).collect()));
            assert_eq!(depths.len(), 2 * 5000);
            assert!(depths.iter().all(|&depth| depth <= 7), "{artists} artists");
        }
    }

    #[test]
    fn songs_are_in_the_order_that_a_person_expects() {
        let titles = ["Émile", "eve", "Track 2", "Track 10", "zoo"];
        let nodes = of_songs(titles.iter().rev().map(|it| tune(it.to_string(), String::new())));
        assert_eq!(Vec::from_iter(nodes.iter().map(Node::name)), titles);
    }
}
