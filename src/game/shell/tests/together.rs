//! Two people, with a switch and a profile each.

use super::bench::{Bench, SHORT, empty_store, key};
use crate::beat::Step;
use crate::game::scene::Stage;
use crate::game::screen::Transition;
use crate::game::shell::{Chord, Opening, Role, Side};
use crate::level::campaign;
use crate::profile::settings::View;
use crate::profile::store::{Store, Unreliable};
use crate::profile::{Change, Profiles, Settings};
use crate::recording::replay::{Replay, Shelf};
use crate::recording::take::Take;
use crate::rules::{Event, Run};
use crate::study::fitting::propose;
use crate::study::simulation::SimulatedPlayer;
use std::sync::Arc;

const LONG: &str = r#"(name: "Long", bpm: 120, music: Click, rooms: {90: Exit})"#;
const SIDES: [Side; 2] = [Side::One, Side::Two];
const NAMES: [&str; 2] = ["Ash", "Bo"];

pub fn settings(assignments: &[&str]) -> Settings {
    let mut settings = Settings::default();
    assignments.iter().for_each(|it| settings.assign(it).unwrap());
    settings
}

/// On the title screen, with Ash's profile open.
fn machine(store: Arc<dyn Store>, level: &str, theirs: [&Settings; 2]) -> Bench {
    store.write("levels/ours.ron", level.as_bytes()).unwrap();
    let profiles = Profiles::new(store.clone());
    for (name, settings) in NAMES.into_iter().zip(theirs) {
        let change = Change::Settings(Settings::default().changes_to(settings));
        profiles.apply(&mut profiles.open(name).profile, change).unwrap();
    }
    profiles.mark_used("Ash");
    let mut bench = Bench::launch(store, &[], Opening::Menus);
    bench.shell.follow(Transition::Reset(None));
    bench.frame_seconds = 0.04;
    bench
}

fn press(bench: &mut Bench, side: Side) {
    bench.wait(1.0);
    bench.hold_side(side, bench.now, 0.01);
    bench.wait(0.2);
}

/// From the title to the start card of `path`, with Ash on the left.
fn join(bench: &mut Bench, path: [&str; 2]) {
    bench.pick(&["Play together", "Bo"]);
    SIDES.into_iter().for_each(|side| press(bench, side));
    bench.pick(&path);
}

/// In the count-in.
pub fn playing(level: &str, theirs: [&Settings; 2]) -> Bench {
    let mut bench = machine(empty_store(), level, theirs);
    join(&mut bench, ["Your levels", &crate::level::parse(level).unwrap().name]);
    press(&mut bench, Side::Two);
    bench
}

impl Bench {
    /// Chooses each as a helper's pointer would.
    fn pick(&mut self, labels: &[&str]) {
        for label in labels {
            let index = self.labels().iter().position(|it| it == label);
            assert!(index.is_some(), "no {label} in {:?}", self.labels());
            self.shell.choose(index);
            self.wait(0.1);
        }
    }

    pub fn corridor(&self, side: Side) -> Stage<'_> {
        let company = self.shell.scene().stage.and_then(|stage| stage.company);
        company.expect("two are playing").companions.into_iter().nth(side as usize).unwrap().stage
    }

    /// Books presses on the first `count` steps after the count-in, and says when the last is.
    fn hop(&mut self, side: Side, count: i64) -> f64 {
        let Stage { run, time, .. } = self.corridor(side);
        let steps = (0..count).map(|n| run.grid().sample_of(run.first_step() + n));
        let times = Vec::from_iter(steps.map(|at| self.now + (at - time).seconds()));
        times.iter().for_each(|&at| self.hold_side(side, at, 0.01));
        times[times.len() - 1]
    }

    fn shelf_of(&self, name: &str) -> Shelf {
        Shelf::new(self.shell.services.store.clone(), name)
    }

    fn title(&self) -> String {
        self.shell.scene().page.map(|page| page.title).unwrap_or_default()
    }

    fn rooms(&self) -> [u32; 2] {
        SIDES.map(|side| self.corridor(side).run.player().room.0)
    }
}

/// Each has one replay, and it gives alone all that happened to them together.
#[track_caller]
fn assert_replays_agree(bench: &Bench) {
    let doings = |run: &Run| -> Vec<Event> { run.history().into() };
    for (side, name) in SIDES.into_iter().zip(NAMES) {
        let [replay]: [Replay; 1] = bench.shelf_of(name).all().try_into().ok().expect("one replay");
        let alone = Take::replay(replay.level().unwrap().into(), &replay.legs);
        let together = bench.corridor(side).run;
        assert_eq!((&*replay.profile, replay.disagreement(&alone)), (name, None));
        assert_eq!(doings(alone.run()), doings(together));
        let profile = bench.shell.services.person.profiles.read(name).profile;
        assert_eq!(profile.stars(&replay.level_id), alone.run().tally().stars());
    }
}

#[test]
fn a_typical_player_and_an_erratic_fitted_one_finish_with_the_results_of_their_replays() {
    let players = ["typical", "erratic"].map(|name| name.parse::<SimulatedPlayer>().unwrap());
    let theirs = [Settings::default(), propose(&players[1].fit(1), &Settings::default())];
    let zone = &campaign::zones()[0];
    let level = &zone.levels[1].level;
    let mut bench = machine(empty_store(), SHORT, theirs.each_ref());
    join(&mut bench, [&zone.name, &level.name]);
    press(&mut bench, Side::One);
    for side in SIDES {
        let played = players[side as usize].play(level, &theirs[side as usize], 1, 0);
        let zero = bench.now - bench.corridor(side).time.seconds();
        for contact in played.take.legs()[0].edges.chunks(2) {
            let (from, to) = (contact[0].at.seconds(), contact[1].at.seconds());
            bench.hold_side(side, zero + from, to - from);
        }
    }
    let paces = SIDES.map(|side| bench.corridor(side).run.grid().pace() as i64);
    assert!(paces[0] == 1 && paces[1] > 1, "{paces:?}");
    SIDES
        .into_iter()
        .for_each(|side| bench.wait_for(|it| it.corridor(side).run.tally().finished()));
    bench.wait_for(|bench| !bench.title().is_empty());
    assert_eq!(bench.title(), "You did it together!");
    assert_replays_agree(&bench);
    bench.pick(&["Numbers for Bo"]);
    assert!(bench.has_said(&format!("Steps {}", bench.corridor(Side::Two).run.tally().steps)));
    bench.pick(&["Back", "Next level"]);
    assert_eq!((bench.screen(), bench.title()), ("Together", zone.levels[2].level.name.clone()));
}

#[test]
fn the_pause_waits_for_both_to_be_idle_and_keeps_them_on_one_clock() {
    let slow = settings(&["min_step_ms=1800", "speed=75", "offset_ms=100", "window=3"]);
    let mut bench = playing(LONG, [&Settings::default(), &slow]);
    bench.hop(Side::One, 3);
    let last = bench.hop(Side::Two, 12);
    bench.wait_for(|bench| bench.title() == "Paused");
    assert!(bench.now > last + 10.0 && bench.rooms() == [3, 12], "{:?}", bench.rooms());
    assert_replays_agree(&bench);

    for rooms in [[5, 14], [7, 16]] {
        press(&mut bench, Side::Two);
        let [left, right] = SIDES.map(|side| bench.corridor(side));
        assert_eq!(left.time, right.time);
        assert_eq!(left.run.grid().tempo(), right.run.grid().tempo());
        assert_eq!(left.run.grid().sample_of(Step(4)), right.run.grid().sample_of(Step(1)));
        let resumed = bench.now;
        let last = SIDES.map(|side| bench.hop(side, 2)).into_iter().fold(0.0, f64::max);
        assert!(last < resumed + 10.0, "nobody waits while the other's idle time is played");
        bench.wait(last + 0.5 - bench.now);
        bench.key(Role::Escape, Chord::None);
        assert_eq!(bench.rooms(), rooms);
        assert_replays_agree(&bench);
    }
}

#[test]
fn whoever_finishes_first_cheers_and_that_changes_nothing_for_the_other() {
    let level = r#"(name: "Few", bpm: 120, music: Click, rooms: {4: Exit})"#;
    let mut bench = playing(level, [&Settings::default(); 2]);
    let last = bench.hop(Side::One, 4);
    bench.wait(last + 0.5 - bench.now);
    assert!(bench.has_said("Ash has finished") && bench.shelf_of("Ash").count() == 1);
    for _ in 0..20 {
        press(&mut bench, Side::One);
        let company = bench.shell.scene().stage.unwrap().company.unwrap();
        assert!(company.companions[0].cheered_at.is_some_and(|at| bench.now - at < 0.5));
    }
    assert!(bench.title().is_empty() && bench.corridor(Side::Two).run.history().is_empty());

    bench.wait_for(|bench| bench.title() == "Paused");
    press(&mut bench, Side::One);
    bench.hop(Side::Two, 4);
    bench.wait_for(|bench| !bench.title().is_empty());
    bench.wait(1.0);
    assert!(bench.has_said("Ash: 3 of 3 stars") && bench.has_said("Bo: 3 of 3 stars"));
    assert_replays_agree(&bench);
}

#[test]
fn a_vault_opens_by_itself_while_the_music_and_the_other_go_on() {
    let level = r#"(name: "Wall", bpm: 120, rooms: {2: Vault(wall: ["1111111111111"]), 5: Exit})"#;
    let mut bench = playing(level, [&Settings::default(), &settings(&["min_step_ms=900"])]);
    bench.hop(Side::One, 24);
    bench.hop(Side::Two, 16);
    while bench.title().is_empty() {
        bench.frame();
        let [left, right] = SIDES.map(|side| bench.corridor(side));
        assert!(left.run.rally().is_none() && right.run.rally().is_none());
        assert!(left.time == right.time || !left.running);
    }
    assert!(bench.title() == "You did it together!" && !bench.has_said("ault"));
    assert_replays_agree(&bench);
}

#[test]
fn two_carry_on_where_they_were_and_a_place_kept_alone_stays() {
    let mut bench = machine(empty_store(), LONG, [&Settings::default(); 2]);
    let level = Arc::new(crate::level::from_source("ours.ron", LONG, &Default::default()).unwrap());
    let id = bench.profile().key_of(&crate::profile::Identity::of(&level));
    let mut alone = Take::new(level.clone(), &Settings::default());
    alone.edge(crate::switch::Edge::closing(Default::default()));
    bench.shelf().set_unfinished(&Replay::of(&alone, &id, None, "Ash", "frame")).unwrap();

    join(&mut bench, ["Your levels", "Long"]);
    press(&mut bench, Side::One);
    assert_eq!(bench.rooms(), [0, 0]);
    bench.hop(Side::One, 6);
    bench.hop(Side::Two, 4);
    bench.wait_for(|bench| bench.title() == "Paused");
    bench.pick(&["Leave the level", "Long"]);
    assert_eq!((bench.rooms(), &*bench.labels()[0]), ([6, 4], "Carry on"));
    assert_eq!(bench.shelf().unfinished(&id, &level).unwrap().legs, alone.legs());
}

#[test]
fn either_changes_their_own_settings_in_the_pause_and_only_a_new_timing_starts_again() {
    let mut bench = playing(LONG, [&Settings::default(); 2]);
    bench.hop(Side::One, 3);
    bench.hop(Side::Two, 2);
    bench.wait_for(|bench| bench.title() == "Paused");
    bench.pick(&["Settings", "Bo", "Picture", "View", "Simple", "Back", "Back"]);
    let stored = |bench: &Bench| {
        NAMES.map(|it| bench.shell.services.person.profiles.read(it).profile.settings)
    };
    assert_eq!(stored(&bench), [Settings::default(), settings(&["view=simple"])]);
    assert_eq!((&*bench.profile().name, bench.shell.settings().view), ("Ash", View::Simple));
    bench.pick(&["Carry on"]);
    SIDES.into_iter().for_each(|side| _ = bench.hop(side, 2));
    bench.wait_for(|bench| bench.title() == "Paused");
    assert_eq!(bench.rooms(), [5, 4]);
    assert_replays_agree(&bench);

    bench.pick(&["Settings", "Ash", "Timing", "Speed", "75%", "Back", "Back"]);
    assert_eq!(stored(&bench).map(|it| it.speed), [75, 100]);
    assert_eq!((bench.rooms(), &*bench.title()), ([0, 0], "Long"));
    bench.key(Role::Escape, Chord::None);
    assert_eq!((bench.screen(), bench.shell.settings().speed), ("Lobby", 75));
}

#[test]
fn two_can_browse_the_music_folder() {
    let mut bench = machine(empty_store(), SHORT, [&Settings::default(); 2]);
    bench.shell.services.music_folder =
        Some(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/songs").into());
    join(&mut bench, ["Your music", "Browse the music folder"]);
    assert_eq!((bench.screen(), &*bench.labels()[0]), ("Lobby", "By artist"));
}

#[test]
fn a_partners_stars_are_saved_once_the_store_works_again_even_after_they_have_gone() {
    let store = Arc::new(Unreliable::default());
    let mut bench = machine(store.clone(), SHORT, [&Settings::default(); 2]);
    join(&mut bench, ["Your levels", "Short"]);
    press(&mut bench, Side::One);
    store.allow(0);
    SIDES.into_iter().for_each(|side| _ = bench.hop(side, 8));
    bench.wait_for(|bench| !bench.title().is_empty());
    bench.shell.follow(Transition::Reset(None));
    assert!(bench.shell.services.has_unsaved_work());
    store.allow(usize::MAX);
    bench.wait(6.0);
    let bo = bench.shell.services.person.profiles.read("Bo").profile;
    assert!(bo.stars(&bench.shelf_of("Bo").all()[0].level_id)[0]);
    assert_eq!((&*bench.profile().name, bench.shell.settings()), ("Ash", &Settings::default()));
}

#[test]
fn each_is_on_the_side_of_the_switch_that_they_claim_and_one_switch_alone_gets_back() {
    let mut bench = machine(empty_store(), SHORT, [&Settings::default(); 2]);
    bench.pick(&["Play together", "Bo"]);
    [Side::Two; 2].into_iter().for_each(|side| press(&mut bench, side));
    assert!(bench.has_said("Ash has that one"));
    bench.wait_for(|bench| bench.screen() == "Title");

    bench.pick(&["Play together", "Someone new"]);
    let name = bench.labels().remove(0);
    bench.pick(&[&name]);
    [Side::Two, Side::One].into_iter().for_each(|side| press(&mut bench, side));
    assert_eq!(bench.title(), format!("{name} and Ash"));
    let profiles = &bench.shell.services.person.profiles;
    assert!(profiles.names().contains(&name) && profiles.last_used().unwrap() == "Ash");
}

#[test]
fn any_two_keys_can_be_claimed() {
    let mut bench = machine(empty_store(), LONG, [&Settings::default(); 2]);
    let tap = |bench: &mut Bench, name| {
        bench.hold_with(key(name), bench.now + 1.0, 0.01);
        bench.wait(1.2);
    };
    bench.pick(&["Play together", "Bo"]);
    ["a", "b"].into_iter().for_each(|name| tap(&mut bench, name));
    bench.pick(&["Your levels", "Long"]);
    ["a", "b", "b", "a"].into_iter().for_each(|name| tap(&mut bench, name));
    assert_eq!(SIDES.map(|side| bench.corridor(side).run.judgements().count()), [1, 2]);
}

#[test]
fn a_song_is_charted_for_the_slower_of_the_two() {
    let slow = settings(&["min_step_ms=1800", "auto_walk=true"]);
    let chart = |theirs: [&Settings; 2]| {
        let mut bench = machine(empty_store(), SHORT, theirs);
        bench.open(&[("Beat.wav", &super::music::song())]);
        bench.shell.follow(Transition::Reset(None));
        join(&mut bench, ["Your music", "Beat"]);
        bench.shell.choose(Some(1));
        bench.wait(0.5);
        let [left, right] = SIDES.map(|side| bench.corridor(side).run.level().fingerprint());
        assert_eq!(left, right);
        left
    };
    let quick = Settings::default();
    let (together, both_slow) = (chart([&quick, &slow]), chart([&slow; 2]));
    assert!(together == both_slow && together != chart([&quick; 2]));
}
