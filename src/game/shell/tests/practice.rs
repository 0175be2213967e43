//! Practising the stretch that hurt most.

use super::bench::{Bench, SHORT};
use crate::game::scene::Figure;
use crate::level::Room;
use crate::profile::Identity;

const LEVEL: &str = r#"(name: "Sore", bpm: 120, music: Click, dark: [(13, 19)], rooms: {
    2: Enemy("marcher"), 17: Enemy("marcher"), 18: Enemy("marcher"), 24: Exit})"#;

#[test]
fn practise_goes_straight_to_the_worst_stretch_and_changes_no_record() {
    let mut bench = Bench::playing(LEVEL, &[]);
    // Pressing on every step bounces once off each marcher.
    bench.press_on(0..27);
    bench.wait_for(|bench| bench.screen() == "Results");
    assert_eq!(bench.run().tally().damage, 3);
    let key = bench.profile().key_of(&Identity::of(bench.run().level()));
    let stars = bench.profile().stars(&key);

    bench.choose(&["Practise"]);
    let (first, level) = (bench.run().first_step().0, bench.run().level().clone());
    assert_eq!((bench.screen(), level.start, level.last_room()), ("Playing", Room(12), Room(19)));
    assert_eq!(first, 13, "the step after the player came to that room");
    bench.press_on([13, 14, 15, 16, 18, 20, 21]);
    bench.wait_for(|bench| bench.screen() == "Results");
    assert_eq!(bench.run().tally().stars(), [true; 3]);
    assert!(!bench.labels().contains(&"Practise".into()));
    let figure = bench.shell.scene().page.unwrap().figure;
    assert!(matches!(figure, Some(Figure::Results(results)) if results.medals.is_empty()));
    assert_eq!((bench.profile().stars(&key), bench.shelf().count()), (stars, 1));

    bench.choose(&["Play again"]);
    assert_eq!((bench.run().player().room, bench.run().first_step().0), (Room(12), 13));
    bench.shell.escape();
    bench.choose(&["Leave the level"]);
    assert_eq!((bench.screen(), &*bench.run().level().name), ("Results", "Sore"));
}

#[test]
fn a_run_that_did_not_hurt_has_nothing_to_practise() {
    let mut bench = Bench::playing(SHORT, &[]);
    bench.press_on(0..3);
    bench.wait_for(|bench| bench.screen() == "Results");
    assert!(!bench.labels().contains(&"Practise".into()));
}
