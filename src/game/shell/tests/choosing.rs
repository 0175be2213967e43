//! Finding things: how far each level is, coming back, hidden items, and two switches.

use super::bench::{Bench, OPEN_CORRIDOR, empty_store, key};
use crate::game::scene::{Item, Picture};
use crate::game::services::music::{Tune, Whereabouts, kept};
use crate::game::shell::{Actuator, Chord, Opening, Role, Side};
use crate::level::campaign;
use crate::profile::settings::Menus;
use std::collections::BTreeMap;

fn items(bench: &Bench) -> Vec<Item> {
    bench.shell.scene().page.unwrap().items
}

fn escape(bench: &mut Bench) {
    bench.key(Role::Escape, Chord::None);
}

/// Waits for an item of a menu that has just opened, presses, and returns the wait.
fn scan_to(bench: &mut Bench, label: &str) -> f64 {
    let opened = bench.now;
    bench.wait_for(|bench| bench.lit().as_deref() == Some(label));
    let waited = bench.now - opened;
    bench.wait(0.6);
    let before = bench.labels();
    bench.hold_at(bench.now, 0.01);
    bench.wait_for(|bench| bench.labels() != before);
    waited
}

/// Times the scan through the open menu and all under it: the least wait for each level, and for
/// each Back the wait within its own menu.
fn survey(bench: &mut Bench, so_far: f64, waits: &mut BTreeMap<String, f64>) {
    let (opened, items) = (bench.now, items(bench));
    let lit_after = Vec::from_iter(items.iter().map(|item| {
        bench.wait_for(|bench| bench.lit().as_ref() == Some(&item.label));
        bench.now - opened
    }));
    for (item, wait) in items.iter().zip(lit_after) {
        match &*item.label {
            "Back" => assert!(wait < 17.5, "Back is {wait} s away in {items:?}"),
            "Remove a level" => {}
            label if item.stars.is_some() || ["Endless", "Daily dungeon"].contains(&label) => {
                let least = waits.entry(label.into()).or_insert(f64::INFINITY);
                *least = least.min(so_far + wait);
            }
            label => {
                if bench.lit().is_none() {
                    bench.pulse();
                }
                scan_to(bench, label);
                survey(bench, so_far + wait, waits);
                escape(bench);
                assert_eq!(bench.lit().as_deref(), Some(label), "it returns to what was left");
            }
        }
    }
}

#[test]
fn a_built_in_level_is_20_s_of_scanning_away_at_most_and_one_of_500_of_ones_own_45_s() {
    let mut bench = Bench::menus(&[]);
    bench.frame_seconds = 0.05;
    for number in 1..=500 {
        let level = format!(r#"(name: "Lv {number}", bpm: 120, rooms: {{2: Exit}})"#);
        bench
            .shell
            .services
            .store
            .write(&format!("levels/{number}.ron"), level.as_bytes())
            .unwrap();
    }
    let (mut waits, title) = (BTreeMap::new(), scan_to(&mut bench, "Levels"));
    survey(&mut bench, title, &mut waits);
    let mut bench = Bench::menus(&[]);
    bench.frame_seconds = 0.05;
    let title = scan_to(&mut bench, "Night");
    survey(&mut bench, title, &mut waits);
    let (own, built_in): (Vec<_>, Vec<_>) = waits.iter().partition(|it| it.0.starts_with("Lv "));
    let campaign = campaign::in_order().count();
    assert_eq!((own.len(), built_in.len()), (500, campaign + 3));
    let [own, built_in] = [own, built_in].map(|it| it.iter().map(|it| *it.1).fold(0.0, f64::max));
    println!("built in: {built_in:.1} s; own: {own:.1} s");
    assert!(built_in <= 20.0 && own <= 45.0);
    assert!(waits["Lv 2"] < waits["Lv 3"]);
}

#[test]
fn a_level_shows_who_is_in_it_and_that_it_is_half_done_and_is_lit_on_the_way_back() {
    let mut bench = Bench::menus(&[]);
    bench.shell.services.store.write("levels/a.ron", OPEN_CORRIDOR.as_bytes()).unwrap();
    bench.choose(&["Levels", "The Belfry"]);
    let Some(Picture::Level(last)) = items(&bench)[4].picture else { panic!("it has no portrait") };
    assert_eq!((last.palette.name, last.chief.unwrap().0), ("belfry", crate::level::Shape::Bell));
    bench.choose(&["Back", "Your levels"]);
    assert!(!items(&bench)[0].is_half_done);
    bench.choose(&["Corridor"]);
    bench.wait(1.0);
    bench.pulse();
    bench.press_on(0..3);
    escape(&mut bench);
    bench.choose(&["Leave the level"]);
    assert!(items(&bench)[0].is_half_done && bench.has_said("half done"));
    bench.choose(&["Back", "Back"]);
    assert_eq!(bench.lit().as_deref(), Some("Levels"));
}

#[test]
fn a_night_level_is_marked_as_one_and_a_helper_who_shows_it_shows_the_way_to_it() {
    let mut bench = Bench::menus(&[]);
    let way = ["Night", "The Forge by Night", "Iron Horse"];
    bench.choose(&["Profiles", "Choose what is shown", "Hide everything"]);
    bench.choose(&way);
    let mut next = Bench::launch(bench.shell.services.store.clone(), &[], Opening::Menus);
    for label in way {
        assert_eq!((next.labels().len(), &*next.labels()[0]), (2, label));
        match items(&next)[0].picture.unwrap() {
            Picture::Level(portrait) => assert!(portrait.is_night),
            other => assert_eq!(other, Picture::Night),
        }
        next.choose(&[label]);
    }
    assert_eq!(next.run().level().name, "Iron Horse");
}

#[test]
fn a_helper_leaves_one_level_in_view_and_one_switch_brings_the_rest_back() {
    let mut bench = Bench::menus(&[]);
    let whole = bench.labels();
    bench.choose(&[
        "Profiles",
        "Choose what is shown",
        "Hide everything",
        "The Grotto",
        "Leapfrog",
    ]);
    assert_eq!(bench.lit().as_deref(), Some("Leapfrog"));

    let mut next = Bench::launch(bench.shell.services.store.clone(), &[], Opening::Menus);
    assert_eq!(next.labels(), ["Levels", "For helpers"]);
    next.choose(&["Levels"]);
    assert_eq!(next.labels(), ["The Grotto", "Back"]);
    next.choose(&["The Grotto"]);
    assert_eq!(next.labels(), ["Leapfrog", "Back"]);
    next.choose(&["Back", "Back", "For helpers", "Yes"]);
    assert!(whole.iter().all(|label| next.labels().contains(label)));
    next.choose(&["Choose what is shown", "Show everything", "Back", "Back"]);
    assert_eq!(next.labels(), whole);
}

#[test]
fn a_helper_can_leave_one_activity_and_hide_one_song() {
    let mut bench = Bench::menus(&[]);
    for name in ["Ours", "Theirs"] {
        let tune =
            Tune::new(format!("{name}.wav"), Default::default(), Whereabouts::InMemory([].into()));
        kept::add(&*bench.shell.services.store, &tune, name).unwrap();
    }
    bench.choose(&[
        "Profiles",
        "Choose what is shown",
        "Your music",
        "Theirs",
        "Back",
        "Back",
        "Back",
    ]);
    bench.choose(&["Your music"]);
    assert_eq!(bench.labels(), ["Ours", "Back"]);
    bench.choose(&["Back", "Profiles", "Choose what is shown", "Hide everything"]);
    bench.choose(&["First steps", "Wait for it"]);
    let mut next = Bench::launch(bench.shell.services.store.clone(), &[], Opening::Menus);
    assert_eq!(next.labels(), ["First steps", "For helpers"]);
    next.choose(&["First steps"]);
    assert_eq!(next.labels(), ["Wait for it", "Back"]);
}

#[test]
fn a_favourite_among_a_hundred_songs_is_a_few_short_menus_away() {
    let mut bench = Bench::menus(&[]);
    for number in 0..100 {
        let tune = Tune::new(
            format!("Song {number}.wav"),
            Default::default(),
            Whereabouts::InMemory([].into()),
        );
        kept::add(&*bench.shell.services.store, &tune, &number.to_string()).unwrap();
    }
    bench.choose(&["First steps", "For helpers", "Song"]);
    for _ in 0..3 {
        let labels = bench.labels();
        assert!(labels.len() <= 9, "{labels:?}");
        bench.choose(&[labels.iter().find(|it| it.starts_with("Song 0")).unwrap()]);
    }
    assert_eq!(items(&bench)[0].detail, "Song 0");
}

#[test]
fn two_switch_menus_wait_for_ever_and_are_kept_only_by_someone_who_has_both() {
    let ask = ["Settings", "Menus", "Menu control", "Two switches"];
    for side in [Side::One, Side::Two] {
        let mut bench = Bench::menus(&[]);
        bench.choose(&ask);
        while bench.screen() == "Trial" {
            bench.hold_side(side, bench.now, 0.01);
            bench.wait(1.0);
        }
        assert_eq!(bench.profile().settings.menus, Menus::Auto);
    }
    let mut bench = Bench::menus(&[]);
    bench.choose(&ask);
    bench.choose(&["Keep it"]);
    let lit = bench.lit();
    bench.wait(100.0);
    assert_eq!((bench.profile().settings.menus, bench.lit()), (Menus::TwoSwitch, lit));
}

#[test]
fn taught_switches_are_kept_and_their_profile_opens_only_for_someone_who_has_them() {
    let pad = |pad| Actuator::Pad { pad, button: 3 };
    for pair in [[key("F1"), key("F2")], [key("Enter"), key("Space")], [pad(0), pad(1)]] {
        let store = empty_store();
        store
            .write("profiles/ada.ron", br#"(version: 1, name: "Ada", settings: {}, levels: {})"#)
            .unwrap();
        let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
        bench.choose(&["Settings", "Menus", "Use my own two switches"]);
        for (at, switch) in [(1.0, 0), (2.0, 0), (3.0, 1)] {
            bench.hold_with(pair[switch].clone(), bench.now + at, 0.1);
        }
        // The second key of a box that sends two for one press.
        bench.hold_with(key("x"), bench.now + 1.05, 0.1);
        bench.wait(3.5);
        assert!(bench.has_said("Press the other one"));
        bench.choose_with(pair.clone(), "Keep them");
        bench.shell.services.person.profiles.mark_used("Bo");

        let mut next = Bench::launch(store, &[], Opening::Menus);
        next.choose(&["Ada"]);
        next.wait_for(|bench| bench.screen() == "Who");
        next.choose(&["Ada"]);
        next.choose_with(pair.clone(), "Yes");
        next.choose_with(pair, "Help");
        assert_eq!((&*next.profile().name, next.screen()), ("Ada", "Help"));
    }
}

#[test]
fn a_ready_made_name_has_its_animal_and_a_chosen_face_is_kept() {
    let mut bench = Bench::menus(&[]);
    bench.choose(&["Profiles", "Change my picture", "Panda", "New profile"]);
    assert_eq!(items(&bench)[1].picture, Some(Picture::Face(1)));
    let next = Bench::launch(bench.shell.services.store.clone(), &[], Opening::Menus);
    assert_eq!(next.profile().face(), 2);
}
