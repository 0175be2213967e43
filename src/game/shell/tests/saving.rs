//! A data folder that cannot be written, or is slow to read.

use super::bench::{Bench, SHORT, playable};
use crate::game::scene::Figure;
use crate::game::shell::{Opening, PlayOptions};
use crate::profile::Identity;
use crate::profile::store::{Store, Unreliable};
use std::sync::Arc;

#[test]
fn what_could_not_be_saved_is_tried_again_later_and_at_quitting_and_told_of_once() {
    for quits in [false, true] {
        let store = Arc::new(Unreliable::default());
        let opening = || Opening::Level(playable(SHORT), PlayOptions::default());
        let mut bench = Bench::launch(store.clone(), &[], opening());
        store.allow(0);
        bench.pulse();
        bench.press_on(0..3);
        bench.wait(30.0);
        let told =
            bench.voice.borrow().spoken.iter().filter(|line| line.contains("cannot save")).count();
        assert!(told == 1 && bench.notice().contains("no room left"), "{}", bench.notice());
        store.allow(usize::MAX);
        if quits {
            bench.shell.quit();
        } else {
            bench.wait(6.0);
            assert!(bench.has_said("Everything is saved"));
        }
        let later = Bench::launch(store, &[], opening());
        let key = later.profile().key_of(&Identity::of(later.run().level()));
        assert_eq!((later.profile().stars(&key), later.shelf().count()), ([true; 3], 1));
    }
}

#[test]
fn a_slow_folder_holds_up_no_frame_shows_its_progress_and_can_be_cancelled() {
    let store = Arc::new(Unreliable::default());
    store.write("levels/short.ron", SHORT.as_bytes()).unwrap();
    let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
    bench.settle_in();
    bench.waits_for_work = false;
    let hold = store.hold_levels();
    bench.choose(&["Levels", "Please wait"]);
    assert!(matches!(bench.shell.scene().page.unwrap().figure, Some(Figure::Progress(_))));
    assert!(bench.has_said("Finding your levels"));
    bench.choose(&["Cancel"]);
    assert_eq!(bench.screen(), "Title");
    drop(hold);
}
