//! The player's own songs: dropped, found in the music folder, played and taken off the list.

use super::bench::{Bench, empty_store};
use crate::audio::tempo::{Analysis, BeatKind};
use crate::game::scene::Figure;
use crate::game::shell::{Arrival, Chord, Given, Opening, Role, Signal};
use crate::profile::Profiles;
use std::io::Cursor;

const TAGGED: &[u8] = include_bytes!("../../../../tests/fixtures/songs/tagged.mp3");

/// Sixteen bars of thuds at 120 BPM.
pub fn song() -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for frame in 0..32 * 8000 {
        let (beat, since) = (frame / 4000, (frame % 4000) as f32 / 8000.0);
        let loudness = if beat % 4 == 0 { 20_000.0 } else { 9000.0 };
        writer
            .write_sample((loudness * (1400.0 * since).sin() * (-30.0 * since).exp()) as i16)
            .unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn play_through(bench: &mut Bench) {
    bench.wait(1.0);
    while bench.screen() == "Start"
        || bench.screen() == "Playing" && bench.run().tally().ending.is_none()
    {
        bench.pulse();
        bench.wait(1.0);
    }
    bench.wait_for(|bench| bench.screen() == "Results");
}

#[test]
fn a_dropped_song_plays_is_heard_once_and_stays_with_its_stars_until_it_is_taken_off() {
    let (store, folder) = (empty_store(), tempfile::tempdir().unwrap());
    let path = folder.path().join("My song.wav");
    std::fs::write(&path, song()).unwrap();
    let mut bench = Bench::launch(store.clone(), &["untimed=true"], Opening::Menus);
    bench.send(Signal::Arrived(Arrival::Files(vec![Given::Path(path.clone())])));
    bench.choose(&["Ready for rhythm"]);
    bench.shell.escape();
    bench.frame();
    bench.choose(&["Easy"]);
    assert_eq!(bench.run().level().name, "My song");
    play_through(&mut bench);
    assert_eq!(store.list("analyses/1").unwrap().len(), 1);

    // An altered analysis shows in the level only if the song is not heard again.
    let stored = format!("analyses/1/{}", store.list("analyses/1").unwrap()[0]);
    let mut analysis: Analysis =
        postcard::from_bytes(&store.read(&stored).unwrap().unwrap()).unwrap();
    analysis.kind = BeatKind::Imposed(analysis.grid());
    store.write(&stored, &postcard::to_allocvec(&analysis).unwrap()).unwrap();
    assert_eq!(bench.run().level().description, "");

    let mut bench = Bench::launch(store.clone(), &["untimed=true"], Opening::Menus);
    bench.open(&[("renamed.wav", &song())]);
    let stars = Vec::from_iter(
        bench.shell.scene().page.unwrap().items.iter().map(|it| it.stars.map(|it| it[0])),
    );
    assert_eq!(stars[..3], [Some(true), Some(false), Some(false)]);
    bench.choose(&["Easy"]);
    assert!(bench.run().level().description.contains("beat"));
    bench.key(Role::Escape, Chord::None);
    bench.choose(&["Back", "Your music"]);
    assert_eq!(bench.labels(), ["renamed", "Back"]);
    bench.choose(&["renamed", "Take it off the list", "Take it off"]);
    assert_eq!(bench.labels(), ["Back"]);
    assert!(store.list("music").unwrap().is_empty() && std::fs::read(path).unwrap() == song());
}

#[test]
fn a_song_of_the_music_folder_is_picked_by_one_switch_and_its_file_is_never_touched() {
    let folder = tempfile::tempdir().unwrap();
    for (album, track) in (0..3).flat_map(|album| (0..4).map(move |track| (album, track))) {
        let album = folder.path().join(format!("Album {album}"));
        std::fs::create_dir_all(&album).unwrap();
        std::fs::write(album.join(format!("Track {track}.wav")), song()).unwrap();
    }
    let mut bench = Bench::menus(&[]);
    bench.shell.services.music_folder = Some(folder.path().into());
    bench.choose(&[
        "Your music",
        "Browse the music folder",
        "By folder",
        "Album 1",
        "Track 2",
        "Medium",
    ]);
    assert_eq!((bench.screen(), &*bench.run().level().name), ("Start", "Track 2"));
    bench.key(Role::Escape, Chord::None);
    bench.choose(&["Take it off the list", "Take it off"]);
    assert_eq!(std::fs::read(folder.path().join("Album 1/Track 2.wav")).unwrap(), song());
    assert!(bench.shell.services.store.list("songs").unwrap().is_empty());
}

#[test]
fn the_lit_song_has_its_tags_its_cover_and_a_preview_in_place_of_the_menus_music() {
    let mut bench = Bench::menus(&[]);
    bench.settle_with_sound();
    assert!(bench.shell.wants_menu_music());
    bench.open(&[("a.mp3", TAGGED)]);
    // The clock waits, or the scan could come to rest first.
    let frame_seconds = std::mem::take(&mut bench.frame_seconds);
    while bench.shell.taste().is_none() {
        std::thread::yield_now();
        bench.frame();
    }
    bench.frame_seconds = frame_seconds;
    let page = bench.shell.scene().page.unwrap();
    assert!(page.title != "a" && page.text.len() == 1, "{}", page.title);
    assert!(matches!(page.figure, Some(Figure::Cover(Some(_)))));
    assert!(
        !bench.shell.taste().unwrap().excerpt.frames.is_empty() && !bench.shell.wants_menu_music()
    );
    bench.choose(&["Back"]);
    assert!(bench.shell.taste().is_none() && bench.shell.wants_menu_music());
}

#[test]
fn a_damaged_song_gets_a_plain_message_and_is_not_kept() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("cut.mp3", b"ID3 and then nothing")]);
    assert!(bench.notice().starts_with("cut.mp3 cannot be opened"), "{}", bench.notice());
    assert!(bench.shell.services.store.list("songs").unwrap().is_empty());
}

#[test]
fn the_place_in_a_song_outlasts_a_change_of_pace_and_starting_again_follows_the_new_one() {
    let store = empty_store();
    Profiles::new(store.clone()).mark_used("Player");
    let visit = |pace| {
        let mut bench = Bench::launch(store.clone(), &[pace], Opening::Menus);
        bench.open(&[("a.wav", &song())]);
        bench.choose(&["Easy"]);
        bench
    };
    let mut first = visit("min_step_ms=0");
    first.wait(1.0);
    first.pulse();
    first.press_on(0..2);
    let (room, rooms) = (first.run().player().room, first.run().level().rooms.clone());
    first.shell.quit();

    let mut slower = visit("min_step_ms=1800");
    assert!(room.0 > 0 && slower.run().player().room == room);
    slower.choose(&["Start again", "Start again"]);
    assert!(slower.run().level().rooms != rooms);
}
