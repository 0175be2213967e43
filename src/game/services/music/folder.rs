//! The songs in the system's music folder.

use super::tune::{Tune, Whereabouts, is_named_as_a_song};
use crate::audio::song::Tags;
use crate::work::Progress;
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

/// A link to a whole disk must not be followed for ever.
const MOST_FILES_SEEN: usize = 500_000;

/// Each song, with the folders that it is in below `root`.
pub async fn scan(root: &Path, progress: &Progress) -> Vec<(Vec<String>, Tune)> {
    let (paths, mut songs) = (find(root, progress).await, Vec::new());
    for (index, path) in paths.iter().enumerate() {
        let inside = path.strip_prefix(root).unwrap_or(path).iter();
        let mut names = Vec::from_iter(inside.map(|name| name.to_string_lossy().into_owned()));
        let tags = File::open(path).map(Tags::read).unwrap_or_default();
        let file = names.pop().unwrap_or_default();
        songs.push((names, Tune::new(file, tags, Whereabouts::OnDisk(path.clone()))));
        progress.reach(index as f32 / paths.len() as f32).await;
    }
    songs
}

async fn find(root: &Path, progress: &Progress) -> Vec<PathBuf> {
    let (mut folders, mut songs) = (vec![root.to_owned()], Vec::new());
    let (mut visited, mut seen) = (HashSet::new(), 0);
    while seen < MOST_FILES_SEEN
        && let Some(folder) = folders.pop()
    {
        // Links can lead round in a circle.
        if !folder.canonicalize().is_ok_and(|real| visited.insert(real)) {
            continue;
        }
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let path = entry.path();
            seen += 1;
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else if is_named_as_a_song(&path) && path.is_file() {
                songs.push(path);
            }
        }
        progress.reach(0.0).await;
    }
    songs
}
