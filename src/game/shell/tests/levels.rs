//! Progress, unfinished levels, the player's own levels, and the author's options.

use super::bench::{Bench, OPEN_CORRIDOR, SHORT, empty_store, playable};
use crate::beat::Step;
use crate::game::shell::{Opening, PlayOptions, Playable, Signal};
use crate::level::{Room, campaign};
use crate::profile::Identity;
use crate::recording::summary::Summary;
use crate::rules::Tally;
use crate::solving::generator::Dungeon;

/// Each call launches the game on `level` again, with what the earlier launches saved.
fn visits_to(level: &'static str) -> impl Fn() -> Bench {
    let store = empty_store();
    move || {
        Bench::launch(store.clone(), &[], Opening::Level(playable(level), PlayOptions::default()))
    }
}

fn to_the_results(bench: &mut Bench) {
    bench.wait_for(|bench| bench.screen() == "Results");
}

#[test]
fn an_unfinished_level_is_carried_on_at_the_next_launch() {
    let visit = visits_to(SHORT);
    let mut first = visit();
    first.pulse();
    first.press_on(0..2);
    first.shell.quit();

    let mut second = visit();
    second.choose(&["Carry on"]);
    second.press_on([2]);
    to_the_results(&mut second);
    assert_eq!((second.run().tally().hits, second.run().tally().steps), (3, 3));
    let third = visit();
    assert_eq!(
        (
            third.run().player().room,
            third.profile().stars(&third.profile().key_of(&Identity::of(third.run().level())))
        ),
        (Room(0), [true; 3])
    );
}

#[test]
fn a_run_that_was_left_before_its_first_hit_does_not_count_against_the_next() {
    let visit = visits_to(SHORT);
    let mut first = visit();
    first.pulse();
    first.hold_at(first.time_of(Step(1)) + 0.2, 0.01);
    first.wait(5.0);
    assert_eq!(first.verdicts(), "late");
    first.shell.quit();

    let mut second = visit();
    second.pulse();
    second.press_on(0..3);
    assert_eq!((second.verdicts().as_str(), second.run().tally().steps), ("hop strike hop", 3));
    assert_eq!(second.shelf().paths().unwrap().len(), 2, "both runs are kept");
}

#[test]
fn a_game_that_is_killed_in_mid_level_carries_on_from_moments_before() {
    let visit = visits_to(OPEN_CORRIDOR);
    let mut killed = visit();
    killed.pulse();
    killed.press_on(0..36);
    // The save is on a thread, which this clock does not wait for.
    let saved_room = || visit().run().player().room.0;
    for step in 36..4000 {
        if saved_room() >= 30 {
            break;
        }
        killed.press_on([step]);
    }
    let reached = killed.run().player().room.0;
    drop(killed);

    let mut next = visit();
    let room = next.run().player().room.0;
    assert!((30..=reached).contains(&room), "room {room}");
    next.choose(&["Carry on"]);
    next.press_on([next.run().first_step().0]);
    next.shell.quit();
    assert_eq!(Vec::from_iter(next.shelf().all().iter().map(|run| run.legs.len())), [2]);
    assert_eq!(next.shelf().count(), 1);
}

#[test]
fn a_replay_with_a_pause_and_new_settings_shows_the_same_run() {
    let mut played = Bench::playing(SHORT, &[]);
    played.press_on([1]);
    played.wait_for(|bench| bench.screen() == "Pause");
    played.choose(&["Settings", "Timing", "Speed", "75%", "Back", "Back", "Carry on"]);
    played.press_on([3, 4]);
    to_the_results(&mut played);

    let replay = played.shelf().all().pop().map(|replay| replay.legs);
    let mut shown = Bench::card(SHORT, &[], PlayOptions { replay, ..PlayOptions::default() });
    shown.pulse();
    to_the_results(&mut shown);
    assert_eq!(Summary::of(shown.run()), Summary::of(played.run()));
    assert_eq!(shown.shelf().count(), 0);
}

#[test]
fn nothing_is_recorded_when_replays_are_turned_off() {
    let mut bench = Bench::playing(SHORT, &["keep_replays=false"]);
    bench.press_on([0]);
    bench.send(Signal::Focus(false));
    bench.choose(&["Carry on"]);
    bench.press_on(1..3);
    to_the_results(&mut bench);
    assert_eq!(bench.shelf().paths().unwrap(), [""; 0]);
}

#[test]
fn starting_in_the_middle_agrees_with_a_full_run() {
    let classic = &campaign::classic().level.source.text;
    let from = |room: Option<u32>, bot| {
        let mut bench = Bench::card(
            classic,
            &[],
            PlayOptions { from: room.map(Room), bot, ..PlayOptions::default() },
        );
        bench.device.unplug();
        bench.wait(1.0);
        bench.pulse();
        bench
    };
    let (mut whole, mut bot, mut person) =
        (from(None, true), from(Some(27), true), from(Some(27), false));
    assert_eq!((bot.run().player().room, person.run().player().room), (Room(27), Room(27)));
    to_the_results(&mut whole);
    to_the_results(&mut bot);
    assert_eq!(Summary::of(bot.run()), Summary::of(whole.run()));
    let rest = whole.run().judgements().filter(|judgement| judgement.room >= Room(27));
    let rest = Vec::from_iter(rest.map(|judgement| judgement.placement.step.0));
    assert!(person.run().first_step().0 <= rest[0] && rest[0] - person.run().first_step().0 < 4);
    person.press_on(rest);
    assert_eq!((person.run().tally().stars(), person.run().tally().steps), ([true; 3], 43));
}

#[test]
fn a_save_keeps_the_place_and_a_broken_one_keeps_the_level() {
    let (saves, reloads) = std::sync::mpsc::channel();
    let mut bench = Bench::card(
        OPEN_CORRIDOR,
        &[],
        PlayOptions { reloads: Some(reloads), ..PlayOptions::default() },
    );
    bench.pulse();
    bench.press_on(0..4);
    saves.send(Err("error: a comma is missing".into())).unwrap();
    bench.press_on([4]);
    assert_eq!(bench.shell.scene().notice, Some("error: a comma is missing"));
    saves.send(Ok(playable(&OPEN_CORRIDOR.replace("500", "7")))).unwrap();
    bench.frame();
    assert_eq!(
        (bench.run().player().room, bench.shell.scene().notice),
        (Room(5), Some("Reloaded."))
    );
    bench.press_on(6..8);
    assert!(bench.run().tally().finished());
}

#[test]
fn endless_says_how_many_hearts_are_left() {
    let opening =
        Opening::Level(Playable::of(Dungeon::Original { seed: 1 }), PlayOptions::default());
    let mut bench = Bench::launch(empty_store(), &[], opening);
    bench.pulse();
    for step in 0..2000 {
        if bench.run().tally().ending.is_none() {
            bench.press_on([step]);
        }
    }
    to_the_results(&mut bench);
    assert!(["2 hearts left", "Last heart", "Out of hearts"].iter().all(|it| bench.has_said(it)));
}

#[test]
fn a_sign_is_shown_and_spoken() {
    let mut bench = Bench::playing(
        r#"(name: "Signs", bpm: 120, rooms: {0: Sign("Hello"), 1: Sign("Mind the gap"), 9: Exit})"#,
        &[],
    );
    assert!(bench.has_said("Hello") && !bench.has_said("gap"));
    bench.press_on([0]);
    assert!(bench.has_said("Mind the gap"));
    assert_eq!(bench.shell.scene().stage.unwrap().sign, Some("Mind the gap"));
}

#[test]
fn play_is_one_press_from_the_title_and_any_level_three() {
    let mut bench = Bench::menus(&[]);
    bench.wait(1.0);
    bench.pulse();
    assert_eq!(bench.run().level().name, campaign::zones()[0].levels[0].level.name);
    let by_day = campaign::zones().iter().map(|zone| ("Levels", zone));
    for (list, zone) in by_day.chain(campaign::nights().iter().map(|zone| ("Night", zone))) {
        for known in &zone.levels {
            let mut bench = Bench::menus(&[]);
            bench.choose(&[list, &zone.name, &known.level.name]);
            assert_eq!((bench.screen(), &bench.run().level().name), ("Start", &known.level.name));
        }
    }
}

/// With no sound device, going by the lane's markers as the scene gives them.
#[test]
fn a_player_who_only_looks_finishes_a_level_of_traps_and_chains_undamaged() {
    let text = r##"(name: "Seen", bpm: 120, rooms: {2: Trap(pattern: "..##"), 3: Trap(pattern: "#..#"),
        5: Enemy("bell"), 7: Trap(pattern: ".#."), 8: Enemy("purple"), 10: Exit})"##;
    assert_eq!(following_the_lane(text, &["guide=full"]).stars(), [true; 3]);
}

#[test]
fn on_the_default_settings_a_player_who_waits_for_the_lane_is_slow_and_answers_no_call() {
    let classic = &campaign::classic().level.source.text;
    let [full, fading] = [&["guide=full"][..], &[]].map(|it| following_the_lane(classic, it));
    assert!(fading.finished() && full.steps == 43 && fading.steps > 60, "{fading:?}");
    let call = r##"(bpm: 120, enemies: {"x": (call: "..#.")}, rooms: {2: Enemy("x"), 3: Exit})"##;
    assert_eq!(following_the_lane(call, &["guide=full"]).stars(), [true; 3]);
    assert_eq!(following_the_lane(call, &[]).stars(), [false; 3]);
}

/// Presses whenever a marker says to, until the level ends or pauses.
fn following_the_lane(level: &str, assignments: &[&str]) -> Tally {
    let opening = Opening::Level(playable(level), PlayOptions::default());
    let mut bench = Bench::launch(empty_store(), assignments, opening);
    bench.pulse();
    for step in (0..).map(Step) {
        bench.wait(bench.time_of(step) - bench.now - 0.15);
        let stage = bench.shell.scene().stage.unwrap();
        if bench.screen() != "Playing" {
            break;
        } else if stage.openings >> (step.0 - stage.openings_from.0) & 1 == 1 {
            bench.press_on([step.0]);
        }
    }
    *bench.run().tally()
}
