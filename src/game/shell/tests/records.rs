//! Whose stars and scores are whose, and that no slip or change costs any.

use super::bench::{Bench, OPEN_CORRIDOR, SHORT, empty_store};
use crate::game::shell::{Chord, Opening, PlayOptions, Playable, Role};
use crate::level::{self, Level, campaign};
use crate::profile::store::Store;
use crate::profile::{Identity, Settings};
use crate::recording::replay::Replay;
use crate::rules::Medal;
use std::path::Path;
use std::sync::Arc;

const ONE: &str = r#"(name: "Mine", bpm: 120, budget: 500, rooms: {1: Sign("Helo"), 2: Exit})"#;
const ANOTHER: &str = r#"(name: "Mine", bpm: 120, budget: 20, rooms: {3: Exit})"#;

fn saved(folder: &Path, file: &str, text: &str) -> Level {
    std::fs::write(folder.join(file), text).unwrap();
    level::load(&folder.join(file)).unwrap()
}

fn visit(store: &Arc<dyn Store>, level: &Level) -> Bench {
    let opening = Opening::Level(Playable::new(level.clone()).unwrap(), PlayOptions::default());
    Bench::launch(store.clone(), &[], opening)
}

fn finish(store: &Arc<dyn Store>, level: &Level) -> Bench {
    let mut bench = visit(store, level);
    bench.pulse();
    bench.press_on(0..level.last_room().0.into());
    bench.wait_for(|bench| bench.screen() == "Results");
    bench.wait(0.5);
    bench
}

fn best(store: &Arc<dyn Store>, level: &Level) -> Option<i64> {
    let bench = Bench::launch(store.clone(), &[], Opening::Menus);
    bench.profile().best_score(&bench.profile().key_of(&Identity::of(level)), &Settings::default())
}

#[test]
fn levels_of_one_name_have_a_record_each_which_follows_a_move_an_edit_and_an_id() {
    let (store, folder) = (empty_store(), tempfile::tempdir().unwrap());
    let file = |name, text: &str| saved(folder.path(), name, text);
    finish(&store, &file("one.ron", ONE));
    assert!(!finish(&store, &file("another.ron", ANOTHER)).has_said("Your best"));
    assert_eq!(best(&store, &file("another.ron", ANOTHER)), Some(17));
    assert_eq!(best(&store, &file("moved.ron", &ONE.replace("Helo", "Hello"))), Some(498));
    assert_eq!(best(&store, &file("one.ron", &ONE.replace("2: Exit", "4: Exit"))), Some(498));
    assert_eq!(best(&store, &file("copy.ron", &ONE.replace("Mine", "Yours"))), None);

    let with_id = |id: &str, text: &str| text.replace("(name", &format!("(id: {id:?}, name"));
    finish(&store, &file("one.ron", &with_id("a", ONE)));
    assert_eq!(best(&store, &file("far.ron", &with_id("a", &ONE.replace("120", "90")))), Some(498));
    assert_eq!(best(&store, &file("one.ron", &with_id("b", ONE))), None);
}

#[test]
fn a_record_of_format_1_goes_to_the_levels_that_its_replays_match() {
    let folder = tempfile::tempdir().unwrap();
    let levels =
        [("one.ron", ONE), ("another.ron", ANOTHER)].map(|it| saved(folder.path(), it.0, it.1));
    let stranger = saved(folder.path(), "third.ron", &ANOTHER.replace('3', "5"));
    let old = r#"(version: 1, name: "Player", settings: {}, levels: {"file:Mine": (stars: (true, true, true),
        medals: ["Par"], best_scores: {"window=1.5 min_step_ms=0 speed=100 auto_walk=false untimed=false": 498})})"#;
    let store = empty_store();
    store.write("profiles/player.ron", old.as_bytes()).unwrap();
    assert_eq!(best(&store, &levels[0]), Some(498), "with no replays, its name must do");

    for level in &levels {
        let bench = finish(&empty_store(), level);
        let mut replay: Replay = bench.shelf().all().remove(0);
        replay.level_id = "file:Mine".into();
        crate::recording::replay::Shelf::new(store.clone(), "Player").keep(&replay).unwrap();
    }
    let scores = [&levels[0], &levels[1], &stranger].map(|level| best(&store, level));
    assert_eq!(scores, [Some(498), Some(17), None]);
    let profile = visit(&store, &levels[0]).profile().clone();
    for level in &levels {
        assert!(profile.medals(&profile.key_of(&Identity::of(level))).contains(&"par"));
    }
}

#[test]
fn an_unfinished_run_is_carried_on_after_a_sign_is_corrected_but_not_after_a_room_moves() {
    let (store, folder) = (empty_store(), tempfile::tempdir().unwrap());
    let mut first = visit(&store, &saved(folder.path(), "one.ron", ONE));
    first.pulse();
    first.press_on([0]);
    first.shell.quit();
    for (old, new, room) in [("Helo", "Hello", 1), ("2: Exit", "3: Exit", 0)] {
        let level = saved(folder.path(), "one.ron", &ONE.replace(old, new));
        assert_eq!(visit(&store, &level).run().player().room.0, room);
    }
}

#[test]
fn medals_are_stored_as_documented_and_shown_and_said_in_the_list() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("short.ron", SHORT.as_bytes())]);
    bench.wait(1.0);
    bench.pulse();
    bench.press_on(0..3);
    bench.wait_for(|bench| bench.screen() == "Results");
    let key = bench.profile().key_of(&Identity::of(bench.run().level()));
    assert_eq!(bench.profile().medals(&key), ["par", "perfect"]);
    bench.choose(&["Leave the level", "Levels", "Your levels"]);
    assert_eq!(bench.shell.scene().page.unwrap().items[0].medals, [Medal::Par, Medal::Perfect]);
    bench.wait(0.5);
    assert!(bench.has_said("Short, 3 of 3 stars, Medal: Par"));
}

#[test]
fn a_best_score_that_is_announced_after_a_change_of_settings_is_kept() {
    let (store, level) = (empty_store(), level::parse(&ANOTHER.replace('3', "6")).unwrap());
    let mut bench = visit(&store, &level);
    bench.pulse();
    bench.press_on(2..8);
    bench.wait_for(|bench| bench.screen() == "Results");
    bench.choose(&["Play again"]);
    bench.press_on(0..5);
    bench.key(Role::Escape, Chord::None);
    bench.choose(&["Settings", "Timing", "Window", "2×", "Back", "Back", "Carry on"]);
    bench.press_on([5]);
    bench.wait_for(|bench| bench.screen() == "Results");
    bench.wait(0.5);
    assert!(bench.has_said("A new best score"));
    assert_eq!(best(&store, &level), Some(14));
}

#[test]
fn a_slip_onto_start_again_costs_no_place() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    bench.press_on(0..3);
    bench.key(Role::Escape, Chord::None);
    bench.choose(&["Start again", "Keep my place"]);
    assert_eq!((bench.screen(), bench.run().player().room.0), ("Pause", 3));
    bench.choose(&["Start again", "Start again"]);
    assert_eq!((bench.screen(), bench.run().player().room.0), ("Playing", 0));
}

#[test]
fn a_copy_of_a_built_in_level_is_that_level_whatever_its_signs_say() {
    let known = &campaign::zones()[0].levels[0];
    let with = |old, new| {
        assert!(known.level.source.text.contains(old));
        Identity::of(&level::parse(&known.level.source.text.replace(old, new)).unwrap())
    };
    let released =
        with("Get the gems! Press when the big dot is in the ring.", "Press in time to hop.");
    assert_eq!(released, Identity::BuiltIn(known.id.clone()));
    assert_eq!(with("\n    ", "\n  "), released, "however it is laid out");
    assert_eq!(with("Setting Out", "First Steps"), released, "that was its name in 0.1.0");
    for (old, new) in [("84: Exit", "85: Exit"), ("cellar", "forge"), ("Setting", "My")] {
        assert!(matches!(with(old, new), Identity::Own(_)), "{new}");
    }
}

#[test]
fn stars_that_were_won_in_another_tab_are_there_on_coming_back() {
    let (store, level) = (empty_store(), level::parse(ANOTHER).unwrap());
    let mut here = visit(&store, &level);
    finish(&store, &level);
    here.send(crate::game::shell::Signal::Focus(true));
    assert_eq!(here.profile().stars(&here.profile().key_of(&Identity::of(&level))), [true; 3]);
}
