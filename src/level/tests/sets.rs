use super::*;
use std::path::Path;
use std::sync::Arc;

const PLAIN: &str = "(bpm: 120, rooms: {2: Exit})";

/// Reads a folder `Drums` that holds these files.
fn folder(files: &[(&str, &str)]) -> Result<Set, LevelError> {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = home.path().join("Drums").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    SetReader::open(&home.path().join("Drums")).unwrap()?.whole()
}

fn repacked(set: &Set) -> Set {
    SetReader::from_bytes("gift (1).zip", set.pack().unwrap().into())
        .unwrap()
        .unwrap()
        .whole()
        .unwrap()
}

fn refused(files: &[(&str, &str)]) -> String {
    folder(files).err().expect("it was accepted").to_string()
}

#[test]
fn a_folder_and_its_pack_have_one_name_and_the_order_that_a_person_expects() {
    let order = ["2.ron", "10.ron", "Intro.RON", "intro 2.ron", "part 9/a.ron", "part 11/a.ron"];
    let strays = [("._2.ron", "\0"), (".old/1.ron", "("), ("notes.txt", "")];
    let set = folder(&[&order.map(|name| (name, PLAIN))[..], &strays].concat()).unwrap();
    for set in [repacked(&set), set] {
        let paths = Vec::from_iter(set.levels.into_iter().filter_map(|it| it.source.in_set));
        assert_eq!((&*set.name, paths), ("Drums", order.map(|it| format!("Drums/{it}")).into()));
    }
}

#[test]
fn a_song_that_levels_share_is_packed_and_held_once() {
    let [one, two] = ["a.ogg", "A.ogg"]
        .map(|song| format!("(bpm: 120, music: Song(file: {song:?}), rooms: {{2: Exit}})"));
    let song = "la".repeat(50_000);
    let files = [
        ("1.ron", &*one),
        ("2.ron", &two),
        ("a.ogg", &song),
        ("z/3.ron", &one),
        ("z/a.ogg", "other"),
    ];
    let set = folder(&files).unwrap();
    assert!(set.pack().unwrap().len() < song.len() + 2000);
    let songs = Vec::from_iter(
        repacked(&set).levels.into_iter().flat_map(|it| it.source.files.into_values()),
    );
    assert!(Arc::ptr_eq(&songs[0], &songs[1]));
    assert_eq!((&*songs[0], &*songs[2]), (song.as_bytes(), &b"other"[..]));
}

#[test]
fn a_set_is_refused_with_its_cause() {
    let copy = r#"(id: "a", bpm: 120, rooms: {2: Exit})"#;
    assert_says(&refused(&[("1.ron", copy), ("2.ron", copy)]), &["2.ron", "`id` of `1.ron`"]);
    assert_says(&refused(&[("1.ron", PLAIN), ("2.ron", "(bmp: 1)")]), &["2.ron", "bmp"]);
    assert_says(&refused(&[("a.ogg", "")]), &["holds no level"]);
    let names = Vec::from_iter((0..=100).map(|number| format!("{number}.ron")));
    let many = Vec::from_iter(names.iter().map(|name| (&**name, PLAIN)));
    assert_says(&refused(&many), &["more than 100 levels"]);
    assert_eq!(folder(&many[1..]).unwrap().levels.len(), 100);
}

#[test]
fn a_single_level_or_its_pack_is_no_set() {
    assert!(SetReader::from_bytes("a.zip", accepted(PLAIN).source.pack().into()).is_none());
    assert!(SetReader::from_bytes("a.ron", PLAIN.as_bytes().into()).is_none());
    assert!(SetReader::open(Path::new("missing.zip")).is_none());
}

#[test]
fn an_editor_gets_each_level_of_a_set() {
    let pack = folder(&[("10.ron", PLAIN), ("9.ron", PLAIN)]).unwrap().pack().unwrap();
    let levels = unread("a.zip", &pack, &Default::default()).unwrap();
    assert_eq!(Vec::from_iter(levels.iter().map(|it| &*it.name)), ["9.ron", "10.ron"]);
}
