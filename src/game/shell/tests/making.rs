//! Making a level by playing, with one switch.

use super::bench::Bench;
use crate::game::shell::{Chord, Role};
use crate::level::{self, Feature, Music};
use crate::rules::Tally;

/// Each press's step, and how many steps late it is. The one that is far out is a miss.
const PLAYED: [(i64, f64); 12] = [
    (0, 0.02),
    (2, -0.05),
    (3, 0.0),
    (4, 0.06),
    (6, 0.0),
    (7, -0.03),
    (9, 0.45),
    (10, 0.0),
    (13, 0.04),
    (16, 0.0),
    (18, -0.06),
    (19, 0.01),
];

/// From a start card.
fn play(bench: &mut Bench, presses: &[(i64, f64)]) {
    bench.wait(1.2);
    bench.start_level();
    let times = presses.iter().map(|&(step, late)| {
        let [at, next] = [step, step + 1].map(|it| bench.time_of(it.into()));
        at + late * (next - at)
    });
    Vec::from_iter(times).into_iter().for_each(|at| bench.hold_at(at, 0.01));
    bench.wait_for(|bench| !bench.labels().is_empty());
}

/// Leaves it on the level's own page.
fn make(music: &[&str], presses: &[(i64, f64)], bench: &mut Bench) {
    bench.frame_seconds = 0.05;
    bench.choose(&[&["Make a level"], music].concat());
    play(bench, presses);
    bench.choose(&["Yes, keep it", "Bat boogie"]);
    assert_eq!(bench.screen(), "Made");
}

fn tally_of(presses: &[(i64, f64)], bench: &mut Bench) -> Tally {
    bench.choose(&["Play"]);
    play(bench, presses);
    *bench.run().tally()
}

#[test]
fn the_presses_that_made_a_level_clear_it_unhurt_and_pressing_on_every_step_hurts() {
    let slow = ["min_step_ms=1800", "auto_walk=true", "window=2", "offset_ms=40"];
    for settings in [&[][..], &slow, &["speed=75", "auto_walk=true"]] {
        let mut bench = Bench::menus(settings);
        make(&["The Grotto"], &PLAYED, &mut bench);
        let same = tally_of(&PLAYED, &mut bench);
        assert!(same.finished(), "{settings:?}: {}", bench.verdicts());
        assert_eq!((same.damage, same.hits, same.misses), (0, 11, 1), "{settings:?}");
        bench.key(Role::Escape, Chord::None);
        let every_step = Vec::from_iter((0..24).map(|step| (step, 0.0)));
        assert!(tally_of(&every_step, &mut bench).damage >= 5, "{settings:?}");
    }
}

#[test]
fn an_untimed_player_makes_an_enemy_with_every_press_and_stays_untimed() {
    let mut bench = Bench::menus(&["untimed=true"]);
    make(&["The Forge"], &PLAYED, &mut bench);
    bench.choose(&["Play"]);
    assert!(bench.run().is_untimed());
    assert_eq!(bench.run().level().rooms.len(), PLAYED.len());
}

#[test]
fn a_level_made_to_a_song_is_kept_and_its_pack_has_the_song_the_phrases_and_its_maker() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("Thuds.wav", &super::music::song())]);
    bench.key(Role::Escape, Chord::None);
    make(&["Your music", "Thuds"], &PLAYED[..8], &mut bench);
    assert!(bench.has_said("stop pressing") && bench.has_said("will be 7 enemies"));
    bench.choose(&["Share it", "OK"]);
    let store = bench.shell.services.store.clone();
    let file = format!("copies/{}", store.list("copies").unwrap()[0]);
    let shared = level::from_bytes(&file, &store.read(&file).unwrap().unwrap()).unwrap();
    assert!(matches!(shared.music, Music::Song { .. }));
    assert_eq!((&*shared.name, &shared.author), ("Bat boogie", &bench.profile().name));
    let asked = shared.rooms.values().map(|room| match room {
        Feature::Enemy(kind) => kind.name.clone(),
        other => panic!("{other:?}"),
    });
    let asked = Vec::from_iter(asked);
    assert!(asked[..6] == ["bat .#.."; 6] && asked[6].ends_with(" ##.#"), "{asked:?}");
    assert!(tally_of(&PLAYED[..8], &mut bench).finished());
    assert!(bench.labels().contains(&"Share it".into()));

    bench.choose(&["Leave the level", "Back"]);
    make(&["The Cellar"], &PLAYED[..1], &mut bench);
    bench.choose(&["Back", "Levels", "Your levels"]);
    assert_eq!(bench.labels()[..2], ["Bat boogie", "Bat boogie (2)"]);
}

#[test]
fn no_press_makes_no_level_and_someone_who_never_stops_is_waited_for() {
    let mut bench = Bench::menus(&[]);
    bench.frame_seconds = 0.05;
    bench.choose(&["Make a level", "The Cellar"]);
    play(&mut bench, &[]);
    assert_eq!(bench.labels(), ["Start again", "Back"]);
    bench.choose(&["Back", "The Cellar"]);
    play(&mut bench, &Vec::from_iter((0..80).map(|step| (step, 0.0))));
    bench.wait(10.0);
    assert_eq!(bench.labels(), ["Yes, keep it", "Start again", "Back"]);
    assert!(bench.has_said("will be 64 enemies"));
}
