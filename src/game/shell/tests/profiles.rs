//! Several people on one machine, and profiles that are carried from another.

use super::bench::{Bench, empty_store};
use crate::game::shell::{Arrival, Chord, Opening, Role, Signal};
use crate::profile::Carried;
use crate::profile::settings::Menus;
use crate::profile::store::Store;
use std::sync::Arc;

fn file(name: &str, menus: &str) -> Vec<u8> {
    format!(r#"(version: 1, name: "{name}", settings: {{"menus": {menus}}}, levels: {{}})"#).into()
}

/// Ada works the menus directly, and Bo scans them.
fn shared() -> Arc<dyn Store> {
    let store = empty_store();
    store.write("profiles/ada.ron", &file("Ada", "direct")).unwrap();
    store.write("profiles/bo.ron", &file("Bo", "auto")).unwrap();
    store
}

#[test]
fn a_switch_user_who_slips_onto_a_profile_with_direct_menus_is_not_left_in_it() {
    let mut bench = Bench::launch(shared(), &[], Opening::Menus);
    bench.choose(&["Ada", "No", "Bo", "Profiles", "Ada"]);
    bench.wait_for(|bench| bench.screen() == "ProfileMenu");
    assert_eq!(bench.profile().name, "Bo");

    bench.choose(&["Ada"]);
    bench.key(Role::Next, Chord::None);
    bench.key(Role::Enter, Chord::None);
    assert_eq!(bench.profile().name, "Ada");
    assert_eq!((bench.screen(), bench.shell.settings().menus), ("Title", Menus::Direct));
}

#[test]
fn removing_a_profile_opens_no_other_unchecked_and_can_be_undone() {
    let store = shared();
    let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
    bench.choose(&["Bo", "Profiles", "Remove this profile", "Remove it"]);
    for mut bench in [Bench::launch(store, &[], Opening::Menus), bench] {
        assert_eq!((bench.screen(), bench.shell.settings().menus), ("Who", Menus::Auto));
        bench.key(Role::Escape, Chord::None);
        assert_eq!(bench.screen(), "Trial");
    }

    let mut bench = Bench::launch(shared(), &[], Opening::Menus);
    bench.choose(&["Bo", "Profiles", "Remove this profile", "Remove it"]);
    bench.choose(&["Bring back a profile", "Bo", "Bo"]);
    assert_eq!((bench.screen(), &*bench.profile().name), ("Title", "Bo"));
}

#[test]
fn a_file_of_a_profile_with_direct_menus_gets_the_same_check() {
    let mut bench = Bench::menus(&[]);
    bench.open(&[("cy.ron", &file("Cy", "direct"))]);
    assert_eq!(bench.screen(), "Trial");
    bench.wait_for(|bench| bench.screen() == "Title");
    assert_eq!(bench.shell.settings().menus, Menus::Auto);
}

#[test]
fn a_file_opened_before_anyone_is_chosen_does_not_take_over_from_a_later_choice() {
    let mut bench = Bench::launch(shared(), &[], Opening::Menus);
    bench.open(&[("cy.ron", &file("Cy", "auto"))]);
    assert_eq!(bench.profile().name, "Cy");
    bench.choose(&["Profiles", "Bo"]);
    bench.wait(5.0);
    assert_eq!(bench.profile().name, "Bo");
}

#[test]
fn a_bookmark_that_is_used_again_says_so_and_restores_changed_settings_if_asked() {
    let mut bench = Bench::launch(empty_store(), &[], Opening::Menus);
    bench.settle_in();
    let code = Carried::of(bench.profile(), &bench.shell.services.store).code();
    let visit = |bench: &mut Bench| bench.send(Signal::Arrived(Arrival::Bookmark(code.clone())));
    visit(&mut bench);
    bench.wait(0.5);
    assert!(bench.has_said("here already"));
    bench.choose(&["Settings", "Sound", "Mono", "On"]);
    for (answer, mono) in [("Keep them as they are", true), ("Restore them", false)] {
        visit(&mut bench);
        bench.choose(&[answer]);
        assert_eq!((bench.screen(), bench.shell.settings().mono), ("Title", mono));
    }
    assert_eq!(bench.shell.services.person.profiles.names().len(), 1);
}
