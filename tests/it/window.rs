//! The real binary in a real window, with real key events and recorded sound.

mod desk;
mod reader;
mod touch_screen;
mod wine;

use desk::{CLICK, Desk, ENTER, ESCAPE, F1, RATE, SPACE, Switch, wait_for};
use serde_json::Value;
use std::collections::HashMap;
use std::sync::Mutex;
use std::thread::sleep;
use std::time::Duration;

const LEVEL: &str = r#"(name: "Short", bpm: 60, music: Click, rooms: {3: Enemy("blue"), 6: Exit})"#;
/// Every press hits, so a busy machine can slow these tests but not change their course.
const PLAY: [&str; 6] = ["play", "level.ron", "--log", "log.csv", "--set", "window=10"];

/// One window at a time is enough for a small machine.
static SCREEN: Mutex<()> = Mutex::new(());

fn at_a_desk(test: impl FnOnce(&mut Desk)) {
    at(Desk::new, test);
}

fn at(desk: fn() -> Desk, test: impl FnOnce(&mut Desk)) {
    let _turn = SCREEN.lock();
    let mut desk = desk();
    desk.home.write("level.ron", LEVEL);
    test(&mut desk);
}

fn log(desk: &Desk) -> Vec<HashMap<String, String>> {
    csv::Reader::from_path(desk.home.path("log.csv"))
        .into_iter()
        .flat_map(csv::Reader::into_deserialize)
        .flatten()
        .collect()
}

fn hits(desk: &Desk) -> usize {
    log(desk).iter().filter(|row| row["verdict"] != "ignored").count()
}

/// Taps each of `switches` in turn, about once a beat, until the log holds `wanted` hits. On a
/// pause menu that a stall has opened, the same taps carry on.
fn play_until(desk: &Desk, wanted: usize, switches: &[Switch]) {
    wait_for("the hits", || {
        desk.tap(switches[hits(desk) % switches.len()]);
        sleep(Duration::from_millis(950));
        (hits(desk) >= wanted).then_some(())
    });
}

/// Plays the level to its end, half with each switch. A busy machine may keep the listener from a
/// press, but not from all three.
fn play_with_each(desk: &mut Desk, switches: [Switch; 2], stamping: &str) {
    desk.launch(&[&PLAY[..], &["--data-dir", "data"]].concat());
    wait_for("the level", || {
        (desk.has_said("Press to start") || desk.has_said("No sound device")).then_some(())
    });
    for (switch, wanted) in switches.into_iter().zip([3, 6]) {
        // Wine places the window again once it is shown.
        desk.focus();
        let before = log(desk).len();
        play_until(desk, wanted, &[switch]);
        let stamps = Vec::from_iter(log(desk).drain(before..).map(|row| row["stamped"].clone()));
        assert!(stamps.iter().any(|it| it == stamping), "{stamps:?}");
    }
    desk.wait_to_hear("Short cleared");
}

#[test]
fn on_wayland_keys_and_clicks_are_stamped_apart_from_the_frame_and_the_game_quits_cleanly() {
    at_a_desk(|desk| {
        desk.nest_wayland();
        play_with_each(desk, [SPACE, CLICK], "wayland-thread");
        desk.choose("Quit");
        desk.choose("Quit");
        assert_eq!(desk.exit_status(), 0);
    });
}

#[test]
fn on_x11_a_touch_is_stamped_apart_from_the_frame_and_still_reaches_the_window() {
    at(Desk::with_touch_screen, |desk| play_with_each(desk, [Switch::Touch, SPACE], "x11-thread"));
}

#[test]
fn a_level_is_played_to_its_results_and_both_log_and_sound_show_it() {
    at_a_desk(|desk| {
        desk.plug_in_sound();
        desk.launch(&[&PLAY[..], &["--set", "cue_volume=0", "--set", "effects_volume=0"]].concat());
        desk.wait_to_hear("Press to start");
        sleep(Duration::from_secs(1));
        assert_eq!(desk.sounds(), [0; 0], "the start card is silent");
        play_until(desk, 6, &[SPACE, ENTER, F1, CLICK]);
        let clicks = desk.sounds();
        desk.wait_to_hear("Short cleared");

        let rows = log(desk);
        let counted = Vec::from_iter(rows.iter().filter(|row| row["verdict"] != "ignored"));
        assert_eq!(
            Vec::from_iter(counted.iter().map(|row| &row["verdict"])),
            ["hop", "hop", "strike", "hop", "hop", "hop"]
        );
        assert!(counted.iter().any(|row| row["stamped"] == "x11-thread"));
        let judged = desk.home.json(&["judge", "level.ron", "log.csv", "--set", "window=10"]);
        assert!(judged["finished"] == true && desk.has_said(&format!("Score {}", judged["score"])));

        // A busy machine may make the sound server slip, but never moves a click otherwise.
        assert!(clicks.len() >= 9, "four beats of count-in and the steps: {clicks:?}");
        assert!(clicks.windows(2).any(|pair| pair[1] - pair[0] == RATE), "{clicks:?}");
        desk.choose("Quit");
        desk.choose("Quit");
        assert_eq!(desk.exit_status(), 0);
    });
}

#[test]
fn with_no_sound_device_the_game_says_so_plays_on_and_takes_one_that_comes() {
    at_a_desk(|desk| {
        desk.launch(&[&PLAY[..], &["--set", "music_volume=0", "--set", "cue_volume=0"]].concat());
        desk.wait_to_hear("No sound device");
        play_until(desk, 2, &[SPACE]);
        desk.plug_in_sound();
        desk.wait_to_hear("The sound is back");
        play_until(desk, 3, &[SPACE]);
        let answers = desk.sounds().len();
        play_until(desk, 4, &[SPACE]);
        wait_for("the hop to be heard", || (desk.sounds().len() > answers).then_some(()));
        desk.unplug_sound();
        desk.wait_to_hear("The sound device has gone");
        play_until(desk, 6, &[SPACE]);
        desk.wait_to_hear("Short cleared");
    });
}

#[test]
fn a_run_with_a_pause_and_a_change_of_settings_replays_to_the_same_result() {
    at_a_desk(|desk| {
        let yesterday = "time_ms,error_ms,verdict\n0,0,hop\n";
        desk.home.write("log.csv", yesterday);
        desk.launch(&[&PLAY[..], &["--data-dir", "data"]].concat());
        desk.wait_to_hear("No sound device");
        assert_eq!(desk.home.read("log-old-2.csv"), yesterday, "an earlier log is never lost");
        play_until(desk, 2, &[SPACE]);
        desk.tap(ESCAPE);
        desk.wait_to_hear("Paused");
        for label in ["Settings", "Timing", "Speed", "125%", "Back", "Back", "Carry on"] {
            desk.choose(label);
        }
        play_until(desk, 6, &[SPACE]);
        desk.wait_to_hear("Short cleared");

        let profile =
            desk.home.path("data/replays").read_dir().unwrap().next().unwrap().unwrap().path();
        let replay = profile.read_dir().unwrap().next().unwrap().unwrap().path();
        let replayed = desk.home.json(&["replay", replay.to_str().unwrap()]);
        assert!(desk.has_said(&format!("Score {}", replayed["score"])));
        let row = |press: &Value| {
            (press["time_ms"].as_f64().unwrap(), press["verdict"].as_str().unwrap().to_owned())
        };
        let logged = log(desk)
            .into_iter()
            .map(|row| (row["time_ms"].parse().unwrap(), row["verdict"].clone()));
        assert_eq!(
            Vec::from_iter(replayed["presses"].as_array().unwrap().iter().map(row)),
            Vec::from_iter(logged)
        );
    });
}
