//! Sets that are dropped, or put in the player's folder.

use super::bench::{Bench, empty_store};
use crate::game::shell::{Arrival, Chord, Given, Opening, Role, Signal};
use crate::profile::store::{DiskStore, Store};
use std::io::{Cursor, Write};
use std::sync::Arc;
use zip::write::SimpleFileOptions;

/// As a folder is zipped by hand. Each level has its file's name, and a tempo of its own.
pub fn pack(set: &str, levels: &[&str]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for level in levels {
        zip.start_file(format!("{set}/{level}.ron"), SimpleFileOptions::default()).unwrap();
        let bpm = 20 * set.len() + level.bytes().map(usize::from).sum::<usize>() % 64;
        write!(zip, "(bpm: {bpm}, rooms: {{1: Exit}})").unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn finish(bench: &mut Bench) -> String {
    bench.wait(1.0);
    bench.pulse();
    bench.press_on([0]);
    bench.wait_for(|bench| bench.screen() == "Results");
    bench.run().level().name.clone()
}

/// Each entry's name and detail.
fn own_levels(bench: &mut Bench) -> Vec<String> {
    while bench.screen() != "Title" {
        bench.key(Role::Escape, Chord::None);
    }
    bench.choose(&["Levels", "Your levels"]);
    let items = bench.shell.scene().page.unwrap().items.into_iter();
    let levels = items.take_while(|it| !["Remove a level", "Back"].contains(&&*it.label));
    levels.map(|it| format!("{}: {}", it.label, it.detail)).collect()
}

#[test]
fn a_set_is_one_entry_with_its_own_stars_and_each_level_leads_to_the_next() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("gift.zip", &pack("Drums", &["10", "2", "1"]))]);
    assert_eq!(bench.labels(), ["1", "2", "10", "Back"]);
    bench.choose(&["2"]);
    assert_eq!(finish(&mut bench), "2");
    bench.choose(&["Next level"]);
    assert_eq!(finish(&mut bench), "10");
    assert!(!bench.labels().contains(&"Next level".into()));

    let mut bench = Bench::launch(bench.shell.services.store.clone(), &[], Opening::Menus);
    bench.open(&[("other.zip", &pack("Trumpets", &["1", "2"]))]);
    assert_eq!(own_levels(&mut bench), ["Drums: 6 of 9 stars", "Trumpets: 0 of 6 stars"]);
    bench.choose(&["Drums", "1"]);
    finish(&mut bench);
    bench.choose(&["Next level"]);
    assert_eq!(bench.run().level().name, "2");
}

#[test]
fn a_longer_revision_takes_its_sets_place_and_keeps_its_stars() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("gift.zip", &pack("Drums", &["1", "2"]))]);
    bench.choose(&["1"]);
    finish(&mut bench);
    bench.open(&[("gift (1).zip", &pack("Drums", &["1", "2", "3"]))]);
    assert_eq!(own_levels(&mut bench), ["Drums: 3 of 9 stars"]);
    bench.choose(&["Remove a level", "Drums", "Remove it"]);
    assert_eq!(own_levels(&mut bench), [""; 0]);
}

#[test]
fn a_long_set_is_in_ranges_that_keep_its_order() {
    let names = Vec::from_iter((1..=20).map(|number| format!("Lv {number}")));
    let mut bench = Bench::launch(empty_store(), &[], Opening::Menus);
    bench.settle_in();
    bench.open(&[("a.zip", &pack("Long", &Vec::from_iter(names.iter().map(|it| &**it))))]);
    bench.choose(&[&bench.labels()[0]]);
    assert_eq!(bench.labels()[..3], names[..3]);
}

#[test]
fn a_folder_is_a_set_when_dropped_or_among_the_players_levels_and_its_song_is_kept_once() {
    let (home, song) = (tempfile::tempdir().unwrap(), super::music::song());
    let store = Arc::new(DiskStore::new(Some(home.path().into())));
    for folder in ["levels/Here", "Dropped"] {
        store.write(&format!("{folder}/a.wav"), &song).unwrap();
        for number in 1..=3 {
            let level =
                format!(r#"(bpm: 120, music: Song(file: "a.wav"), rooms: {{{number}: Exit}})"#);
            store.write(&format!("{folder}/{number}.ron"), level.as_bytes()).unwrap();
        }
    }
    store.write("levels/Here/2.ron", b"(bpm: ").unwrap();
    store.write("levels/only songs/a.wav", b"").unwrap();
    let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
    bench.settle_in();
    bench.send(Signal::Arrived(Arrival::Files(vec![Given::Path(home.path().join("Dropped"))])));
    assert_eq!(own_levels(&mut bench), ["Dropped: 0 of 9 stars", "Here: 0 of 6 stars"]);
    let files = store.list("levels").unwrap().into_iter().map(|it| format!("levels/{it}"));
    let kept: usize = files.map(|it| store.read(&it).unwrap().unwrap().len()).sum();
    assert!((song.len()..song.len() + 2000).contains(&kept));

    bench.choose(&["Here", "1"]);
    finish(&mut bench);
    bench.choose(&["Next level"]);
    assert_eq!(bench.run().level().name, "3");
    own_levels(&mut bench);
    bench.choose(&["Remove a level", "Here", "Remove it"]);
    assert_eq!(own_levels(&mut bench).len(), 1);
    assert_eq!(store.list("set-aside/levels/1-Here").unwrap().len(), 4);
}
