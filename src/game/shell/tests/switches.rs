//! What counts as the switch, in a level.

use super::bench::{Bench, OPEN_CORRIDOR, SHORT};
use crate::beat::Step;
use crate::game::scene::Target;
use crate::game::shell::{Chord, PlayOptions, Role, Signal};

#[test]
fn any_key_click_touch_or_button_plays_a_level_through() {
    for role in [
        Role::Plain,
        Role::Enter,
        Role::Next,
        Role::Pointer(None),
        Role::Pointer(Some(Target::Item(1))),
    ] {
        let mut bench = Bench::card(SHORT, &[], PlayOptions::default());
        bench.key(role, Chord::None);
        for step in (0..3).map(Step) {
            bench.wait(bench.time_of(step) - bench.now);
            bench.key(role, Chord::None);
        }
        assert!(bench.run().tally().finished(), "{role:?}");
    }
}

#[test]
fn the_systems_keys_are_the_switch_only_for_those_who_choose_them() {
    for (choice, closings) in [("system_keys=false", 0), ("system_keys=true", 3)] {
        let mut bench = Bench::playing(OPEN_CORRIDOR, &[choice]);
        bench.key(Role::System, Chord::None);
        bench.key(Role::Plain, Chord::Ctrl);
        bench.key(Role::Next, Chord::Other);
        assert_eq!(bench.run().judgements().count(), closings);
    }
}

#[test]
fn five_seconds_of_key_repeat_is_one_press() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    let beat = bench.time_of(Step(0));
    for repeat in 0..150 {
        bench.contact(beat + f64::from(repeat) / 30.0, 0, Role::Plain, Chord::None, true);
    }
    bench.wait(7.5);
    assert_eq!(bench.verdicts(), "hop");
}

#[test]
fn a_switch_that_sends_two_keys_makes_one_press() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    let late = bench.time_of(Step(0)) + 0.2;
    bench.hold_at(late, 0.3);
    bench.contact(late + 0.008, 7, Role::Enter, Chord::None, true);
    bench.wait(3.0);
    assert_eq!(bench.verdicts(), "late ignored");
}

#[test]
fn in_release_mode_the_first_release_starts_the_level() {
    let mut bench = Bench::card(SHORT, &["act_on_release=true"], PlayOptions::default());
    bench.hold_at(bench.now, 1.0);
    bench.wait(0.9);
    assert_eq!(bench.screen(), "Start");
    bench.wait(0.2);
    assert_eq!(bench.screen(), "Playing");
}

#[test]
fn a_press_counts_after_a_change_of_focus_that_swallowed_the_last_release() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    bench.contact(bench.now, 0, Role::Plain, Chord::None, true);
    bench.send(Signal::Focus(false));
    bench.send(Signal::Focus(true));
    bench.choose(&["Carry on"]);
    assert_eq!(bench.screen(), "Playing");
}

#[test]
fn presses_within_one_slow_frame_are_judged_at_their_own_times() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    let beat = bench.time_of(Step(0));
    [-0.2, 0.03, 0.5].into_iter().for_each(|after| bench.hold_at(beat + after, 0.01));
    bench.frame_seconds = 1.0;
    bench.wait(4.0);
    assert_eq!(bench.verdicts(), "ignored hop hop");
    let errors = bench.run().judgements().map(|judgement| judgement.placement.error.ms());
    assert!(errors.zip([-200.0, 30.0, 0.0]).all(|(error, truth)| (error - truth).abs() < 1.0));
}

#[test]
fn pressing_on_after_the_end_does_not_dismiss_the_results() {
    let mut bench = Bench::playing(SHORT, &[]);
    bench.press_on(0..9);
    bench.wait(3.0);
    assert_eq!(bench.screen(), "Results");
    assert!(bench.has_said("3 of 3 stars"));
}

#[test]
fn a_player_who_goes_on_pressing_at_any_pace_is_shown_the_results_until_they_stop() {
    for pace in ["min_step_ms=0", "min_step_ms=2000"] {
        let mut bench = Bench::playing(SHORT, &[pace]);
        let gap = bench.time_of(Step(1)) - bench.time_of(Step(0));
        bench.press_on(0..3);
        let ended = bench.now;
        while bench.now < ended + 30.0 {
            bench.wait(gap - 0.1);
            bench.pulse();
        }
        assert!(bench.screen() == "StillPressing" && bench.has_said("3 of 3 stars"), "{pace}");
        bench.wait_for(|bench| bench.screen() == "Results");
    }
}

#[test]
fn holding_pauses_only_when_that_is_turned_on_and_costs_no_miss() {
    for (choice, screen, verdicts) in
        [("hold_to_pause_ms=0", "Playing", "hop late"), ("hold_to_pause_ms=1500", "Pause", "hop")]
    {
        let mut bench = Bench::playing(OPEN_CORRIDOR, &[choice]);
        bench.press_on([0]);
        bench.hold_at(bench.time_of(Step(1)) + 0.2, 2.0);
        bench.wait(4.0);
        assert_eq!((bench.screen(), bench.verdicts().as_str()), (screen, verdicts));
    }
}
