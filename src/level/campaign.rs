//! The levels built into the game. `assets/zones.ron` lists the zones in order, and
//! `assets/nights.ron` the same by night. Each names a folder of `levels/`, whose files are played
//! in the order of the numbers before their names.

use super::Level;
use include_dir::{Dir, File, include_dir};
use std::path::Path;
use std::sync::{Arc, LazyLock};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub struct Zone {
    pub name: String,
    /// What it teaches.
    pub idea: String,
    pub levels: Vec<BuiltIn>,
}

pub struct BuiltIn {
    /// `cellar/first-steps` for `1-cellar/1-first-steps.ron`. Progress is stored under it, so it
    /// leaves out the numbers, which change when levels are reordered.
    pub id: String,
    pub level: Arc<Level>,
}

pub fn zones() -> &'static [Zone] {
    static ZONES: LazyLock<Vec<Zone>> =
        LazyLock::new(|| listed(include_str!("../../assets/zones.ron")));
    &ZONES
}

pub fn nights() -> &'static [Zone] {
    static NIGHTS: LazyLock<Vec<Zone>> =
        LazyLock::new(|| listed(include_str!("../../assets/nights.ron")));
    &NIGHTS
}

pub fn by_day() -> impl Iterator<Item = &'static BuiltIn> {
    zones().iter().flat_map(|zone| &zone.levels)
}

pub fn by_night() -> impl Iterator<Item = &'static BuiltIn> {
    nights().iter().flat_map(|zone| &zone.levels)
}

/// As they are played.
pub fn in_order() -> impl Iterator<Item = &'static BuiltIn> {
    by_day().chain(by_night())
}

pub fn classic() -> &'static BuiltIn {
    static CLASSIC: LazyLock<BuiltIn> =
        LazyLock::new(|| read(LEVELS.get_file("classic.ron").expect("it is in levels/")));
    &CLASSIC
}

/// A few presses long, for a new player's first star.
pub fn warm_up() -> &'static BuiltIn {
    static WARM_UP: LazyLock<BuiltIn> =
        LazyLock::new(|| read(LEVELS.get_file("warm-up.ron").expect("it is in levels/")));
    &WARM_UP
}

pub fn all() -> impl Iterator<Item = &'static BuiltIn> {
    in_order().chain([classic(), warm_up()])
}

pub fn find(id: &str) -> Option<&'static BuiltIn> {
    all().find(|built_in| built_in.id == id)
}

fn listed(list: &str) -> Vec<Zone> {
    let listed: Vec<(String, String, String)> =
        ron::from_str(list).unwrap_or_else(|error| panic!("a list of zones: {error}"));
    let zone =
        |(folder, name, idea): (String, _, _)| Zone { name, idea, levels: levels_in(&folder) };
    listed.into_iter().map(zone).collect()
}

fn levels_in(folder: &str) -> Vec<BuiltIn> {
    let dir = LEVELS.get_dir(folder).unwrap_or_else(|| panic!("levels/{folder} is missing"));
    let is_level = |file: &&File| file.path().extension().is_some_and(|ending| ending == "ron");
    let mut files: Vec<_> = dir.files().filter(is_level).collect();
    files.sort_by_key(|file| numbered(file.path()));
    files.into_iter().map(read).collect()
}

fn read(file: &File) -> BuiltIn {
    let path = file.path();
    let level = super::from_bytes(&path.to_string_lossy(), file.contents());
    BuiltIn { id: id_of(path), level: Arc::new(level.unwrap_or_else(|error| panic!("{error}"))) }
}

fn id_of(path: &Path) -> String {
    path.iter().map(|part| numbered(Path::new(part)).1).collect::<Vec<_>>().join("/")
}

/// `(Some(2), "first-steps")` for `2-first-steps.ron`.
fn numbered(path: &Path) -> (Option<u32>, &str) {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let split = stem.split_once('-').and_then(|(number, name)| Some((number.parse().ok()?, name)));
    split.map_or((None, stem), |(number, name)| (Some(number), name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reordering_levels_keeps_the_ids_that_progress_is_stored_under() {
        assert_eq!(id_of(Path::new("1-cellar/12-first-steps.ron")), "cellar/first-steps");
        assert!(numbered(Path::new("9-z.ron")) < numbered(Path::new("10-a.ron")));
    }

    #[test]
    fn every_built_in_level_is_found_by_its_own_id() {
        for built_in in all() {
            assert!(std::ptr::eq(find(&built_in.id).unwrap(), built_in), "{}", built_in.id);
        }
        assert_eq!(classic().id, "classic");
    }
}
