use super::*;
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

type Bytes = &'static [u8];

fn with_song(file: &str) -> String {
    format!("(bpm: 120, music: Song(file: {file:?}, first_beat_ms: 83.5), rooms: {{4: Exit}})")
}

fn song_of(level: &Level) -> (&str, &[u8], f64) {
    let Music::Song { file, bytes, first_beat_ms, .. } = &level.music else { panic!("no song") };
    (file, bytes, *first_beat_ms)
}

/// Loads a level that names `file`. `songs/歌.ogg` is in its folder, and `secret` just outside.
fn load_naming(file: &str) -> Result<Level, LevelError> {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("レベル");
    std::fs::create_dir_all(folder.join("songs")).unwrap();
    std::fs::write(folder.join("songs/歌.ogg"), "song").unwrap();
    std::fs::write(home.path().join("secret"), "secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret", folder.join("link.ogg")).unwrap();
    std::fs::write(folder.join("mine.ron"), with_song(file)).unwrap();
    load(&folder.join("mine.ron"))
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn pack_refusal(bytes: &[u8]) -> String {
    from_bytes("gift.zip", bytes).err().expect("the pack was accepted").to_string()
}

#[test]
fn a_pack_carries_the_level_and_its_song_but_not_the_authors_folders() {
    let level = load_naming("./songs/歌.ogg").unwrap();
    assert_eq!(song_of(&level), ("songs/歌.ogg", &b"song"[..], 83.5));
    assert_eq!(level.source.name, "mine.ron");
    let unpacked = from_bytes("gift.zip", &level.source.pack()).unwrap();
    assert_eq!(song_of(&unpacked), song_of(&level));
    assert_eq!(unpacked.name, "mine");
    assert_eq!(unpacked.source.pack(), level.source.pack());
}

#[test]
fn a_level_cannot_name_a_file_outside_its_folder() {
    let link = cfg!(unix).then_some("link.ogg");
    for file in ["../secret", "songs/../../secret", "/secret", "C:/secret"].into_iter().chain(link)
    {
        assert_says(&load_naming(file).err().unwrap().to_string(), &["outside", "mine.ron:1:"]);
    }
    assert_says(&load_naming("..\\secret").err().unwrap().to_string(), &["backslash"]);
}

#[test]
fn a_missing_song_is_an_error_except_in_a_replay() {
    for (file, cause) in [
        ("gone.ogg", "not in the level's folder"),
        ("songs", "not an ordinary file"),
        ("mine.ron", "not a song"),
    ] {
        assert_says(&load_naming(file).err().unwrap().to_string(), &[cause]);
    }
    let replayed = from_source("mine.ron", &with_song("gone.ogg"), &BTreeMap::new()).unwrap();
    assert!(matches!(replayed.music, Music::Click));
}

#[test]
fn a_folder_zipped_by_hand_is_a_pack() {
    let text = with_song("a.ogg");
    let pack = zipped(&[
        ("__MACOSX/mine/._a.ron", b"\0"),
        ("mine/a.ogg", b"song"),
        ("mine/a.ron", text.as_bytes()),
    ]);
    assert_eq!(song_of(&from_bytes("gift.zip", &pack).unwrap()).1, b"song");
}

#[test]
fn a_bad_pack_says_what_is_wrong_with_it() {
    let text = with_song("a.ogg");
    let level = ("a.ron", text.as_bytes());
    let zeros = vec![0; MAX_FILE_BYTES as usize + 1];
    let bomb = zipped(&[level, ("a.ogg", &zeros)]);
    for (pack, phrase) in [
        (zipped(&[("a.ogg", b"song")]), "no level"),
        (zipped(&[level, ("b.ron", b"")]), "2 levels"),
        (zipped(&[level]), "gift.zip/a.ron:1:"),
        (zipped(&[level, ("../a.ogg", b"song")]), "outside"),
        (bomb[..100].to_vec(), "damaged"),
        (bomb, "100 times"),
    ] {
        assert_says(&pack_refusal(&pack), &[phrase, "gift.zip"]);
    }
}

/// A pack whose names are these bytes, with no flag to say how they are encoded. Each file but the
/// level holds its own name.
fn zipped_raw(level_name: &[u8], song: &str, others: &[&[u8]]) -> Vec<u8> {
    let text = with_song(song);
    let names = Vec::from_iter([level_name].into_iter().chain(others.iter().copied()));
    let stand_ins = Vec::from_iter(
        (b'Q'..)
            .zip(&names)
            .map(|(letter, name)| char::from(letter).to_string().repeat(name.len())),
    );
    let contents = [text.as_bytes()].into_iter().chain(others.iter().copied());
    let mut pack = zipped(&Vec::from_iter(stand_ins.iter().map(String::as_str).zip(contents)));
    for (stand_in, name) in stand_ins.iter().zip(names) {
        while let Some(at) = pack.windows(name.len()).position(|it| it == stand_in.as_bytes()) {
            pack[at..at + name.len()].copy_from_slice(name);
        }
    }
    pack
}

#[test]
fn a_pack_opens_however_its_maker_spelt_the_names() {
    let cases: [(Bytes, &str, Bytes, Bytes); 11] = [
        (b"a.ron", "Café.ogg", "Café.ogg".as_bytes(), b"Cafe.ogg"),
        (b"a.ron", "Café.ogg", "Cafe\u{301}.ogg".as_bytes(), "CAFÉ.ogg".as_bytes()),
        (b"a.ron", "cafe\u{301}.ogg", "CAFÉ.OGG".as_bytes(), b"cafe.ogg"),
        (b"a.ron", "tune.ogg", b"tune.ogg", b"Tune.ogg"),
        (b"My level\\a.ron", "music/tune.ogg", b"My level\\Music\\Tune.ogg", b"music/tune.ogg"),
        // Code pages 437, 850, 852, 866 and 932.
        (b"a.ron", "Café.ogg", b"Caf\x82.ogg", b"Caf\x8a.ogg"),
        (b"\xb7 la\\a.ron", "Canção.ogg", b"\xb7 la\\Can\x87\xc6o.ogg", b"other.ogg"),
        (b"a.ron", "Łódź.ogg", b"\x9d\xa2d\xab.ogg", b"Lodz.ogg"),
        (b"a.ron", "да.ogg", b"\x84\xa0.ogg", b"\xae\xad.ogg"),
        (b"\x83\x5c.ron", "歌.ogg", b"\x89\xcc.ogg", b"\x8b\xc8.ogg"),
        (b"./a.ron", "tune.ogg", b"./tune.ogg", b"other.ogg"),
    ];
    for (level, song, meant, decoy) in cases {
        let level = from_bytes("gift.zip", &zipped_raw(level, song, &[decoy, meant]));
        let level = level.unwrap_or_else(|error| panic!("{error}"));
        assert_eq!((song_of(&level).1, level.source.path()), (meant, "gift.zip"), "{song}");
    }
}

#[test]
fn a_name_that_could_mean_two_files_or_cannot_be_read_is_never_guessed() {
    let cases: [(&str, &[&[u8]], &str); 3] = [
        ("tune.ogg", &[b"Tune.ogg", b"TUNE.ogg"], "`Tune.ogg` or `TUNE.ogg`"),
        ("żal.ogg", &[b"\xbeal.ogg", b"\xabal.ogg"], "old encoding"),
        ("ναι.ogg", &[b"\xa4\x98\xa0.ogg"], "old encoding"),
    ];
    for (song, names, cause) in cases {
        assert_says(&pack_refusal(&zipped_raw(b"a.ron", song, names)), &[cause, "rename"]);
    }
}

#[test]
fn a_pack_from_windows_may_use_deflate64() {
    // With no long match in it, a Deflate stream is a Deflate64 stream too.
    let mut pack = zipped(&[("a.ron", b"(bpm: 99, rooms: {4: Exit})")]);
    let directory = pack.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    for method in [8, directory + 10] {
        assert_eq!(std::mem::replace(&mut pack[method], 9), 8);
    }
    assert_eq!(from_bytes("gift.zip", &pack).unwrap().tempo.fastest_bpm(), 99.0);
}

#[test]
fn names_in_a_folder_are_matched_as_in_a_pack() {
    let level = load_naming("SONGS/歌.OGG").unwrap();
    assert_eq!(song_of(&level).1, b"song");
    assert!(level.source.path().ends_with("mine.ron"));
    #[cfg(target_os = "linux")]
    assert!(level.source.found_at[0].ends_with("songs/歌.ogg"));
}

#[test]
fn a_level_opened_with_its_song_plays_it_though_the_folders_are_lost() {
    let beside = BTreeMap::from([("Cafe\u{301}.ogg".into(), b"song".as_slice().into())]);
    let open = |song| from_files("a.ron", with_song(song).as_bytes(), &beside);
    assert_eq!(song_of(&open("music/café.ogg").unwrap()), ("music/café.ogg", &b"song"[..], 83.5));
    let error = open("b.ogg").err().unwrap();
    assert_says(error.summary(), &["a.ron", "\"b.ogg\" did not come", "Choose both files"]);
}

#[test]
fn one_loose_file_never_stands_for_two() {
    let brick = Brick { make: Make::Plain(1), colour: Colour([255; 3]) };
    let picture = Bricks { columns: 1, cells: vec![Some(brick)] }.to_png();
    let text = br#"(bpm: 99, rooms: {1: Vault(picture: "a/w.png"), 2: Vault(picture: "b/w.png"), 3: Exit})"#;
    let error = from_files("a.ron", text, &[("w.png".into(), picture.into())].into()).err();
    assert_says(error.unwrap().summary(), &["b/w.png", "another folder"]);
}

#[test]
fn a_windows_path_is_named_as_one_whichever_escape_it_makes() {
    let beside = BTreeMap::from([("'til.ogg".into(), b"song".as_slice().into())]);
    for name in ["track", "new", "rock", "01", "song", "up", "xylo", "x41", "\\two", "Été", "'til"]
    {
        for place in ["music: Song(file: PATH), rooms: {", "rooms: {1: Vault(picture: PATH),"] {
            let path = format!("music\\{name}.ogg");
            let text =
                format!("(bpm: 99, {} 4: Exit}})", place.replace("PATH", &format!("\"{path}\"")));
            let error = from_files("a.ron", text.as_bytes(), &beside).err().unwrap();
            assert_says(error.summary(), &[&path, "backslash", "with /"]);
        }
    }
}

#[test]
fn a_file_that_is_no_level_is_called_what_it_is() {
    let cut_off = accepted(FULL).source.pack()[..200].to_vec();
    let document = zipped(&[("word/document.xml", b"<w/>")]);
    let long_song = [b"RIFF", &*vec![0; MAX_FILE_BYTES as usize]].concat();
    let cases: [(&[u8], &str, &str); 12] = [
        (br"{\rtf1\ansi (bpm: 120, rooms: \{6: Exit\})}", "rich text", "plain text"),
        (&document, "word processor", "plain text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "word processor", "plain text"),
        (b"7z\xbc\xaf\x27\x1c", "7z archive", "Unpack"),
        (b"Rar!\x1a\x07\x01\0", "RAR archive", "Unpack"),
        (b"<!DOCTYPE html>", "web page", "Download"),
        (include_bytes!("../../../tests/fixtures/records/replay-1.ron"), "a replay", "Watch"),
        (include_bytes!("../../../tests/fixtures/records/profile-1.ron"), "profile", "Open a"),
        (include_bytes!("../../../tests/fixtures/songs/burst-bare.mp3"), "a song", "--song"),
        (&long_song, "a song", "--song"),
        (b"time_ms,verdict\n0,hop\n", "a log", "Open a"),
        (&cut_off, "cut short", "copy the pack again"),
    ];
    for (bytes, cause, mend) in cases {
        let error = from_bytes("from/afar/gift.ron", bytes).err().unwrap();
        assert_says(error.summary(), &[cause, mend]);
        assert!(error.summary().starts_with("gift.ron: ") && !error.summary().contains('\n'));
    }
}
