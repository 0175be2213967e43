//! Scanning, speech, settings and fitting, as a player meets them.

use super::bench::{Bench, OPEN_CORRIDOR, empty_store};
use crate::game::scene::Figure;
use crate::game::scene::Target;
use crate::game::shell::{Chord, Opening, Role, Signal};
use crate::profile::settings::Menus;

#[test]
fn a_player_who_reacts_in_1_2_s_gets_the_first_item_and_the_last() {
    let mut bench = Bench::menus(&[]);
    bench.choose(&["Quit", "Stay", "Quit", "Quit"]);
    assert!(bench.shell.is_quitting());
}

#[test]
fn each_interval_is_the_one_set() {
    let mut bench = Bench::menus(&["scan_ms=4800"]);
    let mut moves = vec![0.0];
    for _ in 0..5 {
        let lit = bench.lit();
        bench.wait_for(|bench| bench.lit() != lit);
        moves.push(bench.now);
    }
    for (index, at) in moves.into_iter().enumerate().skip(1) {
        assert!((at - 1.0 - 4.8 * index as f64).abs() < 0.02, "move {index} came at {at}");
    }
}

#[test]
fn three_quick_presses_select_once() {
    let mut bench = Bench::menus(&[]);
    bench.wait_for(|bench| bench.lit().as_deref() == Some("Settings"));
    for after in [0.3, 0.45, 0.6] {
        bench.hold_at(bench.now + after, 0.05);
    }
    bench.wait(1.5);
    assert_eq!(bench.screen(), "SettingsMenu");
}

#[test]
fn the_scan_rests_after_three_loops_and_a_press_only_wakes_it() {
    let mut bench = Bench::menus(&[]);
    let items = bench.labels().len() as f64;
    bench.wait_for(|bench| bench.lit().is_none());
    assert!((bench.now - 1.0 - 3.0 * 2.0 * items).abs() < 0.1);
    bench.pulse();
    assert_eq!((bench.screen(), bench.lit()), ("Title", Some(bench.labels().remove(0))));
}

#[test]
fn a_spoken_item_is_heard_to_its_end() {
    let mut bench = Bench::menus(&["scan_ms=300"]);
    bench.voice.borrow_mut().seconds_a_line = 1.5;
    bench.wait(20.0);
    assert!(bench.labels().iter().all(|label| bench.has_said(label)));
    assert_eq!(bench.voice.borrow().cut_short, 0);
}

#[test]
fn a_voice_that_hangs_does_not_stop_the_scan() {
    let mut bench = Bench::menus(&[]);
    bench.voice.borrow_mut().seconds_a_line = f64::INFINITY;
    bench.choose(&["Help"]);
    assert_eq!(bench.screen(), "Help");
}

#[test]
fn a_step_scan_moves_on_with_each_press_and_selects_by_waiting() {
    let mut bench = Bench::menus(&["menus=step"]);
    bench.wait(30.0);
    while bench.lit().as_deref() != Some("Help") {
        assert_eq!(bench.screen(), "Title");
        bench.wait(1.5);
        bench.pulse();
    }
    bench.wait(30.0);
    assert_eq!(bench.screen(), "Help");
}

#[test]
fn a_helper_who_holds_ctrl_drives_the_menus_directly() {
    let mut bench = Bench::menus(&[]);
    bench.key(Role::Previous, Chord::Ctrl);
    bench.key(Role::Previous, Chord::Ctrl);
    bench.key(Role::Plain, Chord::Ctrl);
    bench.wait(10.0);
    assert_eq!(bench.lit().as_deref(), Some("Help"));
    bench.key(Role::Enter, Chord::Ctrl);
    let sounds = bench.labels().iter().position(|label| label.contains("sounds")).unwrap();
    bench.key(Role::Pointer(Some(Target::Item(sounds))), Chord::Ctrl);
    assert_eq!(bench.screen(), "Sounds");
    bench.key(Role::Escape, Chord::None);
    assert_eq!(bench.screen(), "Help");
}

#[test]
fn direct_menus_are_kept_only_by_someone_who_can_work_them() {
    let store = empty_store();
    let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
    bench.choose(&["Use arrows, pointer or pad"]);
    bench.wait(1.0);
    bench.pulse();
    assert_eq!((bench.screen(), bench.shell.settings().menus), ("Title", Menus::Auto));

    bench.choose(&["Settings", "Menus", "Menu control", "Direct"]);
    bench.key(Role::Next, Chord::None);
    bench.key(Role::Enter, Chord::None);
    assert_eq!(Bench::launch(store, &[], Opening::Menus).shell.settings().menus, Menus::Direct);
}

#[test]
fn settings_from_the_command_line_are_never_saved() {
    let store = empty_store();
    let mut bench = Bench::launch(store.clone(), &["window=4"], Opening::Menus);
    bench.settle_in();
    bench.choose(&["Settings", "Sound", "Mono", "On"]);
    assert_eq!(bench.shell.settings().window, 4.0);
    let next_time = Bench::launch(store, &[], Opening::Menus);
    assert_eq!((next_time.shell.settings().window, next_time.shell.settings().mono), (1.5, true));
    assert_eq!(next_time.screen(), "Title");
}

#[test]
fn stray_presses_in_the_presets_leave_a_players_own_timing_alone() {
    let mut bench = Bench::menus(&["window=3"]);
    bench.choose(&["Settings"]);
    for _ in 0..6 {
        bench.wait(1.0);
        bench.pulse();
    }
    assert!(bench.has_said("Keep my own"));
    assert_eq!(bench.shell.settings().window, 3.0);
}

#[test]
fn a_preset_can_be_changed_in_mid_level() {
    let mut bench = Bench::playing(OPEN_CORRIDOR, &[]);
    bench.press_on(0..3);
    bench.wait_for(|bench| bench.screen() == "Pause");
    bench.choose(&["Settings", "Timing", "Shortest step", "1.5 s", "Back", "Back", "Carry on"]);
    bench.press_on(3..5);
    assert_eq!(
        (bench.run().grid().pace() as i64, bench.run().tally().hits, bench.run().tally().steps),
        (4, 5, 5)
    );
}

#[test]
fn fitting_a_slow_player_proposes_slower_steps_and_changes_nothing_unasked() {
    let mut bench = Bench::launch(empty_store(), &[], Opening::Menus);
    bench.settle_in();
    bench.choose(&["Settings", "Fit the game to me"]);
    while bench.screen() == "Fit" {
        bench.choose(&["Start"]);
        let (mut ready_at, mut last_phase) = (0.0, 0.0);
        while bench.screen() == "FitTask" {
            let cued = match bench.shell.scene().page.unwrap().figure {
                Some(Figure::Lamp { lit, .. }) => lit,
                Some(Figure::Marker { phase, .. }) => {
                    phase < std::mem::replace(&mut last_phase, phase)
                }
                _ => false,
            };
            if cued && bench.now >= ready_at {
                bench.hold_at(bench.now + 0.6, 0.3);
                ready_at = bench.now + 1.6;
            }
            bench.frame();
        }
    }
    assert_eq!(*bench.shell.settings(), Default::default());
    bench.choose(&["Yes, please"]);
    let fitted = bench.shell.settings();
    assert!(fitted.min_step_ms >= 1500 && (550..700).contains(&fitted.offset_ms), "{fitted:?}");
}

#[test]
fn the_switch_test_tells_what_was_filtered() {
    let mut bench = Bench::menus(&["cooldown_ms=1000"]);
    bench.choose(&["Settings", "Switch", "Test my switch"]);
    bench.hold_at(bench.now + 2.0, 0.12);
    bench.hold_at(bench.now + 2.5, 0.04);
    bench.wait(3.0);
    let text = bench.shell.scene().page.unwrap().text;
    assert_eq!(text[1..], ["Test, 40 ms: ignored, cool-down", "Test, 120 ms: counted"]);
    assert!(bench.has_said("cool-down"));
    bench.wait(600.0);
    assert_eq!(bench.shell.scene().page.unwrap().text, text[1..], "it never closes by itself");
    bench.pulse();
    bench.choose(&["Back"]);
    assert_eq!(bench.screen(), "SettingGroup");
}

#[test]
fn fitting_that_saw_no_press_says_so() {
    let mut bench = Bench::launch(empty_store(), &[], Opening::Menus);
    bench.frame_seconds = 0.1;
    bench.settle_in();
    bench.choose(&["Settings", "Fit the game to me"]);
    while bench.screen() == "Fit" {
        bench.choose(&["Start"]);
        bench.wait_for(|bench| bench.screen() != "FitTask");
    }
    assert!(bench.has_said("No press was seen") && !bench.has_said("fits you"));
}

#[test]
fn a_setting_chosen_at_the_value_that_a_link_gave_is_saved() {
    let store = empty_store();
    let mut bench = Bench::launch(store.clone(), &["speech=false"], Opening::Menus);
    bench.settle_in();
    bench.choose(&["Settings", "Sound", "Speech", "Off"]);
    assert!(!Bench::launch(store, &[], Opening::Menus).shell.settings().speech);
}

#[test]
fn a_link_whose_settings_together_would_shut_the_player_out_still_gives_menus_that_work() {
    let mut bench = Bench::menus(&["menus=step", "scan_ms=300", "cooldown_ms=2000"]);
    while bench.lit().as_deref() != Some("Help") {
        assert_eq!(bench.screen(), "Title");
        bench.wait(2.0);
        bench.pulse();
    }
    assert!(bench.notice().starts_with("Scan time is 2.25 s"), "{}", bench.notice());
}

#[test]
fn every_notice_stays_until_the_player_has_had_time_and_goes_on() {
    let mut bench = Bench::menus(&[]);
    bench.send(Signal::Notice("One.".into()));
    bench.send(Signal::Notice("Two.".into()));
    bench.choose(&["Play"]);
    bench.wait(600.0);
    assert_eq!(bench.notice(), "One.\nTwo.");
    assert!(bench.has_said("One.") && bench.has_said("Two."));
    bench.pulse();
    assert_eq!(bench.notice(), "");
}

#[test]
fn text_that_needs_several_parts_is_read_on_by_one_switch() {
    let part = |bench: &Bench| bench.shell.scene().page.unwrap().part;
    let mut bench = Bench::menus(&[]);
    bench.choose(&["Help", "How to play"]);
    bench.send(Signal::TextParts(2));
    bench.choose(&["Read on"]);
    assert_eq!((bench.screen(), part(&bench)), ("Note", 1));

    let mut card = Bench::card(OPEN_CORRIDOR, &[], Default::default());
    card.send(Signal::TextParts(2));
    card.pulse();
    assert_eq!((card.screen(), part(&card)), ("Start", 1));
    card.wait(1.0);
    card.pulse();
    assert_eq!(card.screen(), "Playing");
}

#[test]
fn an_arrow_turns_the_leaf_and_chooses_nothing() {
    let mut bench = Bench::menus(&["menus=direct"]);
    bench.send(Signal::Point(Target::Turn(5)));
    assert_eq!(bench.lit().as_deref(), Some("Play"));
    bench.key(Role::Pointer(Some(Target::Turn(5))), Chord::None);
    assert_eq!((bench.screen(), bench.lit()), ("Title", Some(bench.labels()[5].clone())));
}

#[test]
fn a_page_offers_no_way_to_quit() {
    let mut bench = Bench::launch(empty_store(), &[], Opening::Menus);
    bench.shell.services.in_browser = true;
    bench.settle_in();
    bench.key(Role::Escape, Chord::None);
    assert!(bench.screen() == "Title" && !bench.labels().contains(&"Quit".into()));
}
