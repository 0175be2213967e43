//! Pauses, and a machine that misbehaves in mid-level.

use super::bench::{Bench, OPEN_CORRIDOR};
use crate::beat::Step;
use crate::game::shell::{Chord, PlayOptions, Role, Signal};

/// Listens for the next click that is a step, and presses on the one after.
fn press_by_ear(bench: &mut Bench) {
    bench.wait_for(|bench| bench.shell.scene().stage.unwrap().count_in.is_none());
    bench.wait(0.15);
    bench.device.recording = Some(Vec::new());
    bench.wait_for(|bench| !bench.device.onsets().is_empty());
    let next = bench.device.onsets()[0] + 0.5;
    bench.hold_at(next, 0.01);
    bench.wait(next + 0.05 - bench.now);
}

fn last_error_ms(bench: &Bench) -> f64 {
    bench.run().judgements().next_back().unwrap().placement.error.ms()
}

#[test]
fn a_press_on_the_sound_is_on_the_beat_at_any_frame_rate() {
    for fps in [10.0, 60.0, 240.0] {
        let mut bench = Bench::playing(OPEN_CORRIDOR, &["cue_volume=0"]);
        bench.frame_seconds = 1.0 / fps;
        press_by_ear(&mut bench);
        assert!(last_error_ms(&bench).abs() < 1.0, "{} ms at {fps}", last_error_ms(&bench));
    }
}

#[test]
fn a_press_that_queued_behind_a_slow_frame_keeps_its_time() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    (bench.frame_seconds, bench.input_wait) = (0.07, 0.07);
    // Seven steps meet every part of a frame of this length.
    bench.press_on(0..7);
    bench.wait(0.2);
    let errors = Vec::from_iter(bench.run().judgements().map(|it| it.placement.error.ms()));
    assert!(errors.len() == 7 && errors.iter().all(|error| error.abs() < 1.0), "{errors:?}");
}

#[test]
fn with_250_ms_of_device_delay_picture_sound_and_verdict_agree() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &["cue_volume=0", "device_delay_ms=250"]);
    bench.device.hidden_delay = 0.25;
    press_by_ear(&mut bench);
    assert!(last_error_ms(&bench).abs() < 1.0);
    let step = bench.run().judgements().next_back().unwrap().placement.step;
    assert!((bench.time_of(step - 1) - bench.device.onsets()[0]).abs() < 0.001);
}

#[test]
fn two_hundred_pauses_leave_the_beat_where_it_is_heard() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &["cue_volume=0", "effects_volume=0"]);
    for _ in 0..200 {
        bench.key(Role::Escape, Chord::None);
        bench.key(Role::Escape, Chord::None);
    }
    press_by_ear(&mut bench);
    assert_eq!(bench.verdicts(), "hop");
    assert!(last_error_ms(&bench).abs() < 1.0);
}

#[test]
fn a_press_that_our_own_underrun_threw_off_is_no_miss() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    bench.press_on([0]);
    bench.hold_at(bench.time_of(Step(1)), 0.01);
    bench.device.underrun(0.18);
    bench.wait(1.0);
    assert_eq!(bench.verdicts(), "hop ignored");
}

#[test]
fn losing_the_sound_pauses_and_the_game_goes_on_without_it_and_with_it_again() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &["cue_volume=0"]);
    bench.press_on(0..2);
    bench.device.unplug();
    bench.wait(1.0);
    assert!(bench.screen() == "Pause" && bench.has_said("sound device has gone"));
    bench.choose(&["Carry on"]);
    bench.press_on(2..4);
    bench.device.plug_in(bench.now);
    bench.wait(0.5);
    assert!(bench.has_said("sound is back"));
    bench.choose(&["Carry on"]);
    press_by_ear(&mut bench);
    assert_eq!(bench.verdicts(), "hop hop hop hop hop");
    assert!(last_error_ms(&bench).abs() < 1.0);
}

#[test]
fn a_frozen_game_pauses_where_it_stood_and_drops_the_presses_that_piled_up() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    bench.press_on(0..2);
    bench.hold_at(bench.now + 0.7, 0.01);
    bench.device.underrun(2.0);
    bench.now += 2.0;
    bench.wait(1.0);
    bench.choose(&["Carry on"]);
    assert_eq!((bench.verdicts().as_str(), bench.run().first_step()), ("hop hop", Step(2)));
}

#[test]
fn losing_focus_pauses_unless_an_author_is_watching_the_file() {
    for (reloads, screen) in [(None, "Pause"), (Some(std::sync::mpsc::channel().1), "Playing")] {
        let mut bench =
            Bench::card(OPEN_CORRIDOR, &[], PlayOptions { reloads, ..PlayOptions::default() });
        bench.pulse();
        bench.send(Signal::Focus(false));
        bench.wait(60.0);
        assert_eq!(bench.screen(), screen);
    }
}

#[test]
fn not_pressing_pauses_after_a_countdown_and_the_wait_costs_nothing() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    bench.press_on(0..3);
    let pressed = bench.now;
    bench.wait_for(|bench| bench.shell.scene().stage.unwrap().pause_in == Some(3));
    assert!((bench.now - pressed - 10.0).abs() < 0.2 && bench.has_said("Pausing"));
    bench.wait_for(|bench| bench.screen() == "Pause");
    bench.choose(&["Carry on"]);
    bench.press_on([3]);
    assert_eq!((bench.run().tally().steps, bench.run().tally().hits), (4, 4));
}

#[test]
fn a_slow_player_can_watch_a_long_pattern_twice_before_the_countdown() {
    let mut bench = Bench::playing(
        r#"(name: "Boss", bpm: 120, rooms: {1: Enemy("boss")})"#,
        &["min_step_ms=2000"],
    );
    let second_time_over = bench.time_of(Step(18));
    bench.wait_for(|bench| bench.shell.scene().stage.unwrap().pause_in.is_some());
    assert!((second_time_over..second_time_over + 10.0).contains(&bench.now));
}
