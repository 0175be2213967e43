//! Levels that are dropped on the window or opened in a page, and Your levels.

use super::bench::{Bench, SHORT, empty_store};
use crate::game::shell::{Chord, Opening, Role};

const WITH_SONG: &str =
    r#"(name: "Sung", bpm: 120, music: Song(file: "music/a.ogg"), rooms: {2: Exit})"#;
const SONG: &[u8] = include_bytes!("../../../../tests/fixtures/songs/burst.ogg");

fn own_levels(bench: &mut Bench) -> Vec<String> {
    while bench.screen() != "Title" {
        bench.key(Role::Escape, Chord::None);
    }
    bench.choose(&["Levels", "Your levels"]);
    bench
        .labels()
        .into_iter()
        .take_while(|label| label != "Remove a level" && label != "Back")
        .collect()
}

#[test]
fn a_dropped_level_stays_in_the_menu_and_a_broken_one_is_listed_with_its_error() {
    let store = empty_store();
    store.write("levels/typo.ron", SHORT.replace("bpm", "bmp").as_bytes()).unwrap();
    let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
    bench.settle_in();
    for _ in 0..2 {
        bench.open(&[("short.ron", SHORT.as_bytes())]);
        assert_eq!(bench.screen(), "Start");
    }

    let mut bench = Bench::launch(store, &[], Opening::Menus);
    assert_eq!(own_levels(&mut bench), ["Short", "typo.ron"]);
    bench.choose(&["typo.ron"]);
    assert!(bench.has_said("bmp"));
}

#[test]
fn a_first_visit_by_a_levels_link_is_asked_one_question_and_then_gets_that_level() {
    let mut bench = Bench::launch(empty_store(), &[], Opening::Menus);
    bench.open(&[("short.ron", SHORT.as_bytes())]);
    bench.choose(&["Ready for rhythm"]);
    bench.wait(1.0);
    bench.pulse();
    [1.8, 5.3, 9.8].into_iter().for_each(|after| bench.hold_at(bench.now + after, 0.01));
    bench.wait_for(|bench| bench.screen() == "Proposal");
    bench.choose(&["OK"]);
    assert_eq!((bench.screen(), &*bench.run().level().name), ("Start", "Short"));
}

#[test]
fn a_level_opened_with_its_song_plays_and_every_other_file_gets_its_own_error() {
    let mut bench = Bench::menus(&[]);
    let level = ("sung.ron", WITH_SONG.as_bytes());
    bench.open(&[("notes.ron", b"(name: "), ("a.ogg", SONG), level, ("cut.zip", b"PK\x03\x04")]);
    assert_eq!((bench.screen(), &*bench.run().level().name), ("Start", "Sung"));
    let lines = Vec::from_iter(bench.notice().lines());
    assert!(
        lines.len() == 3 && lines[0].contains("notes.ron") && lines[1].contains("cut.zip"),
        "{lines:?}"
    );
}

#[test]
fn a_level_whose_song_cannot_play_is_not_kept() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("a.ogg", b"not a song"), ("sung.ron", WITH_SONG.as_bytes())]);
    assert!(bench.notice().contains("sung.ron"));
    assert_eq!(own_levels(&mut bench), [""; 0]);
}

#[test]
fn a_revision_takes_its_levels_place_and_a_namesake_is_told_apart() {
    let mut bench = Bench::menus(&[]);
    for (file, exit) in [("one.ron", "4: Exit"), ("one (1).ron", "5: Exit"), ("two.ron", "6: Exit")]
    {
        bench.open(&[(file, SHORT.replace("3: Exit", exit).as_bytes())]);
        bench.key(Role::Escape, Chord::None);
    }
    let mut listed = own_levels(&mut bench);
    listed.sort();
    assert_eq!(listed, ["Short (one (1).ron)", "Short (two.ron)"]);
    bench.choose(&["Short (one (1).ron)"]);
    assert_eq!(bench.run().level().last_room().0, 5);
}

#[test]
fn a_level_opened_in_a_pause_is_in_the_list_behind_it_and_can_be_removed() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("short.ron", SHORT.as_bytes())]);
    own_levels(&mut bench);
    bench.choose(&["Short"]);
    bench.wait(1.0);
    bench.pulse();
    bench.key(Role::Escape, Chord::None);
    bench.open(&[("new.ron", br#"(name: "New", bpm: 90, rooms: {2: Exit})"#)]);
    bench.choose(&["Leave the level", "Remove a level", "Short", "Remove it"]);
    assert_eq!(bench.labels()[0], "New");
    assert_eq!(own_levels(&mut bench), ["New"]);
    assert_eq!(bench.shell.services.store.list("set-aside/levels").unwrap().len(), 1);
}

impl Bench {
    /// From the first launch's question to the title, with no setting changed.
    pub fn settle_in(&mut self) {
        self.choose(&["Ready for rhythm"]);
        self.key(Role::Escape, Chord::None);
        assert_eq!(self.screen(), "Title");
    }
}

#[test]
fn each_answer_to_the_first_question_leads_to_its_rung_and_is_asked_for_once() {
    for (answer, screen, untimed) in [
        ("New to a switch", "FirstSteps", false),
        ("Can choose from a menu", "Title", true),
        ("Ready for rhythm", "Fit", false),
    ] {
        let store = empty_store();
        let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
        bench.choose(&[answer]);
        assert_eq!(bench.screen(), screen);
        let next_time = Bench::launch(store, &[], Opening::Menus);
        assert_eq!((next_time.screen(), next_time.shell.settings().untimed), ("Title", untimed));
    }
}

#[test]
fn a_revision_that_is_dropped_on_its_start_card_is_the_one_that_plays() {
    let mut bench = Bench::menus(&[]);
    for exit in ["4: Exit", "6: Exit"] {
        bench.open(&[("one.ron", SHORT.replace("3: Exit", exit).as_bytes())]);
    }
    assert_eq!(bench.run().level().last_room().0, 6);
    bench.key(Role::Escape, Chord::None);
    assert_eq!(bench.screen(), "Title");
}
