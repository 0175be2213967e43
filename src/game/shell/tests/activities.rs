//! First steps, by what is heard from the sound device and what is kept.

use super::bench::{Bench, empty_store};
use crate::game::scene::activity::ActivityShow;
use crate::game::shell::{Chord, Opening, Role};
use crate::recording::activity::{Activity, Occurrence, Period};
use image::{ImageFormat, RgbaImage};
use std::io::Cursor;

fn open(activity: Activity, assignments: &[&str]) -> Bench {
    let opening = Opening::Activity { activity, song: None, picture: None };
    let mut bench = Bench::launch(empty_store(), assignments, opening);
    bench.wait(0.1);
    bench
}

fn listening(mut bench: Bench) -> Bench {
    bench.device.recording = Some(Vec::new());
    bench.device.plug_in(bench.now);
    bench.wait(1.0);
    bench
}

/// When the first and the last sound since `from` were heard.
fn sounding(bench: &Bench, from: f64) -> Option<(f64, f64)> {
    let buffers = bench.device.recording.iter().flatten().filter(|(at, _)| *at >= from);
    let mut loud = buffers.filter(|(_, samples)| samples.iter().any(|it| it.abs() > 0.001));
    let first = loud.next()?.0;
    Some((first, loud.next_back().map_or(first, |it| it.0)))
}

fn show(bench: &Bench) -> ActivityShow {
    bench.shell.scene().page.and_then(|page| page.activity).expect("an activity is open").clone()
}

fn tap_for(bench: &mut Bench, seconds: f64) {
    let (end, screen) = (bench.now + seconds, bench.screen());
    while bench.now < end && bench.screen() == screen {
        bench.pulse();
        let next = bench.now + 2.0;
        bench.wait_for(|bench| bench.now > next || bench.screen() != screen);
    }
}

#[test]
fn music_is_silent_until_a_press_sounds_for_the_time_set_and_is_no_longer_for_twenty_more() {
    for (reward_s, more) in [(8, 0), (8, 20), (2, 0)] {
        let mut bench = listening(open(Activity::Music, &[&format!("reward_s={reward_s}")]));
        bench.wait(5.0);
        assert_eq!(sounding(&bench, 0.0), None);
        let pressed = bench.now;
        bench.pulse();
        (1..=more).for_each(|n| bench.hold_at(pressed + 0.35 * f64::from(n), 0.05));
        bench.wait(f64::from(reward_s) + 4.0);
        let (first, last) = sounding(&bench, 0.0).unwrap();
        println!("{reward_s} s: from {:.3} to {:.3}", first - pressed, last - pressed);
        assert!(first - pressed < 0.07, "it began after {}", first - pressed);
        // Half a beat of the slowest theme, and the fade.
        assert!((last - first - f64::from(reward_s)).abs() < 0.45, "it lasted {}", last - first);
    }
}

#[test]
fn with_no_press_an_activity_prompts_and_opens_no_menu() {
    for activity in [Activity::Music, Activity::Build, Activity::Wait, Activity::Choose] {
        let mut bench = open(activity, &[]);
        bench.frame_seconds = 0.1;
        bench.wait(30.0);
        assert!(!bench.has_said("when you are ready"));
        bench.wait(370.0);
        assert!(bench.has_said("when you are ready"));
        assert_eq!((bench.screen(), show(&bench).period), ("ActivityScreen", Period::Ready));
        assert_eq!(bench.lit().is_some(), activity == Activity::Choose, "its scan never rests");
    }
}

#[test]
fn each_press_of_build_breaks_more_wall_and_a_tremor_is_one_blow() {
    let mut bench = open(Activity::Build, &[]);
    for blows in 1..=6 {
        (0..3).for_each(|_| bench.pulse());
        assert_eq!((show(&bench).blows, show(&bench).period), (blows, Period::Reward));
        bench.wait(1.0);
    }
    bench.wait_for(|bench| show(bench).period == Period::Ready);
    assert_eq!(show(&bench).blows, 0);
}

#[test]
fn in_wait_only_a_press_after_the_creatures_sound_is_rewarded() {
    let mut bench = listening(open(Activity::Wait, &["reward_s=2"]));
    bench.pulse();
    bench.wait(1.0);
    assert_eq!((show(&bench).period, sounding(&bench, 0.0)), (Period::Wait, None));
    bench.wait_for(|bench| show(bench).period == Period::Ready);
    bench.wait(0.2);
    assert!(sounding(&bench, 0.0).is_some());
    bench.pulse();
    assert_eq!(show(&bench).period, Period::Reward);
    bench.wait_for(|bench| show(bench).period == Period::Wait);
}

#[test]
fn the_blank_is_silent_changes_place_and_is_recorded_until_replays_are_deleted() {
    let mut bench = listening(open(Activity::Choose, &["blank_choice=true"]));
    bench.choose(&["Nothing"]);
    let chosen = bench.now;
    bench.wait(2.5);
    assert_eq!(sounding(&bench, chosen + 1.5), None);
    bench.wait_for(|bench| !bench.labels().is_empty());
    assert_eq!(bench.labels()[0], "Nothing");
    bench.key(Role::Escape, Chord::None);
    let [record] = &bench.shelf().activities()[..] else { panic!("one round is kept") };
    let is_blank = |it: &Occurrence| matches!(it, Occurrence::Chose(pick) if pick.name.is_none());
    assert_eq!(record.occurrences.iter().filter(|(_, it)| is_blank(it)).count(), 1);
    assert_eq!(bench.shelf().count(), 1);
    bench.shelf().delete_all().unwrap();
    assert_eq!(bench.shelf().activities(), []);

    let mut bench = open(Activity::Music, &["keep_replays=false"]);
    tap_for(&mut bench, 20.0);
    assert_eq!(bench.shelf().count(), 0);
}

#[test]
fn a_round_ends_with_an_offer_unless_it_is_locked_and_then_escape_leaves() {
    let mut bench = open(Activity::Music, &["reward_s=30"]);
    tap_for(&mut bench, 240.0);
    assert_eq!(bench.labels(), ["Again", "Something else"]);

    let mut bench = open(Activity::Music, &["reward_s=30", "helper_lock=true"]);
    tap_for(&mut bench, 400.0);
    assert_eq!(bench.screen(), "ActivityScreen");
    bench.key(Role::Escape, Chord::None);
    assert_eq!(bench.screen(), "Title");
}

#[test]
fn only_someone_who_can_leave_the_lock_can_turn_it_on() {
    let mut bench = Bench::menus(&[]);
    bench.choose(&["First steps", "For helpers", "Helper lock", "Leave it off"]);
    assert!(!bench.shell.settings().helper_lock);
    bench.choose(&["Helper lock"]);
    bench.key(Role::Escape, Chord::None);
    assert!(bench.shell.settings().helper_lock);
}

#[test]
fn a_lock_from_a_link_says_its_way_out_and_lapses_until_that_has_been_taken_once() {
    let store = empty_store();
    let linked = || {
        let opening = Opening::Activity { activity: Activity::Music, song: None, picture: None };
        let mut bench = Bench::launch(store.clone(), &["helper_lock=true"], opening);
        bench.frame_seconds = 0.25;
        bench.wait(590.0);
        bench
    };
    let mut bench = linked();
    assert!(bench.notice().contains("Escape"));
    bench.pulse();
    bench.wait(590.0);
    assert_eq!(bench.screen(), "ActivityScreen");
    bench.wait(20.0);
    assert_eq!((bench.screen(), bench.shell.settings().helper_lock), ("Title", false));

    linked().key(Role::Escape, Chord::None);
    let mut bench = linked();
    bench.wait(600.0);
    assert_eq!((bench.screen(), bench.notice()), ("ActivityScreen", ""));
}

#[test]
fn each_picture_of_choose_sounds_as_it_is_lit_and_the_blank_does_not() {
    let quiet = ["blank_choice=true", "cue_volume=0", "scan_ms=4000"];
    let mut bench = listening(open(Activity::Choose, &quiet));
    let piece = bench.labels().remove(0);
    for (label, sounds) in [("Nothing", false), (&*piece, true), ("Nothing", false)] {
        bench.wait_for(|bench| bench.lit().as_deref() == Some(label));
        let lit = bench.now;
        bench.wait(3.5);
        let heard = sounding(&bench, lit).map(|(first, last)| (first - lit, last - lit));
        let is_brief = |(first, last)| first < 0.1 && (0.7..2.0).contains(&last);
        assert_eq!(heard.map(is_brief), sounds.then_some(true), "{label}: {heard:?}");
    }
}

#[test]
fn a_level_in_a_locked_sitting_offers_no_choice_and_ends_on_time_with_its_place_kept() {
    let mut bench = Bench::menus(&["sitting_min=2", "helper_lock=true"]);
    bench.choose(&["First steps", "For helpers", "Line-up of a sitting", "Take out Make music"]);
    bench.choose(&["Take out Build the band", "Add", "The Cellar", "Warm-up"]);
    bench.choose(&["Back", "Back", "Sitting"]);
    let (began, mut seen) = (bench.now, Vec::new());
    let mut until = |bench: &mut Bench, screen: &str| {
        bench.wait_for(|bench| {
            assert_eq!(bench.labels(), [""; 0], "{}", bench.screen());
            bench.screen() == screen
        });
        seen.push(bench.now - began);
        bench.wait(1.0);
    };
    for (screen, steps) in [("Start", 0..12), ("Results", 0..2), ("Pause", 2..3)] {
        until(&mut bench, screen);
        bench.pulse();
        bench.press_on(steps);
    }
    until(&mut bench, "Sitting");
    assert!((seen[3] - 120.0).abs() < 0.5 && bench.has_said("All done"), "{seen:?}");
    assert!(bench.profile().stars("warm-up")[0] && bench.shelf().is_half_done("warm-up"));
}

#[test]
fn a_profile_opens_into_its_activity_with_the_song_and_picture_that_were_dropped() {
    let (store, mut png) = (empty_store(), Cursor::new(Vec::new()));
    RgbaImage::new(1800, 90).write_to(&mut png, ImageFormat::Png).unwrap();
    let mut bench = Bench::launch(store.clone(), &[], Opening::Menus);
    bench.choose(&["New to a switch"]);
    bench.open(&[("Nan.png", png.get_ref()), ("Ours.wav", &super::music::song())]);
    bench.choose(&["Use it", "Back", "For helpers", "Song"]);
    let song = bench.labels()[1].clone();
    bench.choose(&[&song, "Opens with", "Choose"]);

    let mut bench = Bench::launch(store, &[], Opening::Menus);
    bench.wait(0.1);
    assert_eq!(show(&bench).choices[0].picture.as_ref().unwrap().dimensions(), (900, 45));
    let mut bench = listening(bench);
    bench.choose(&[&song]);
    let chosen = bench.now;
    bench.wait(4.0);
    assert!(sounding(&bench, chosen + 3.0).is_some());
}

#[test]
fn a_sitting_takes_its_line_up_in_turn_and_ends_on_time() {
    let mut bench = Bench::menus(&["sitting_min=2"]);
    bench.choose(&["First steps", "For helpers", "Line-up of a sitting", "Take out Make music"]);
    bench.choose(&["Add", "The Cellar"]);
    let level = bench.labels()[0].clone();
    bench.choose(&[&level, "Add", "Wait for it", "Back", "Back", "Sitting"]);
    let began = bench.now;
    bench.wait(5.0);
    assert_eq!(show(&bench).activity, Activity::Build);
    bench.wait_for(|bench| bench.shell.scene().stage.is_some());
    assert_eq!(bench.run().level().name, level);
    bench.key(Role::Escape, Chord::None);
    bench.wait(5.0);
    assert_eq!(show(&bench).activity, Activity::Wait);
    bench.wait_for(|bench| bench.screen() == "Sitting");
    assert!((bench.now - began - 120.0).abs() < 1.0 && bench.has_said("All done"));
}
