//! Vaults through the whole game: its clock, cues, speech, pause menu and replays.

use super::bench::Bench;
use crate::audio::sounds::Sound;
use crate::audio::{Command, Conductor};
use crate::beat::{Sample, Step};
use crate::game::shell::PlayOptions;
use crate::level;
use crate::profile::Settings;
use crate::recording::summary::Summary;
use crate::rules::Run;
use crate::switch::Press;
use std::sync::Arc;

const VAULT: &str = r##"(name: "Vault", bpm: 120, music: Click,
    rooms: {1: Vault(wall: ["#12321#", "1S1M1W1"], returns: 8), 2: Exit})"##;

fn to_the_results(bench: &mut Bench) {
    bench.wait_for(|bench| bench.screen() == "Results");
}

/// When the next step is that the cues call an opening, if that is within half a second.
fn cued(bench: &Bench) -> Option<f64> {
    let stage = bench.shell.scene().stage?;
    let mut open = (0..4).filter(|bit| stage.openings >> bit & 1 == 1);
    open.find_map(|bit| {
        let at = bench.time_of(stage.openings_from + bit);
        (0.25..0.5).contains(&(at - bench.now)).then_some(at)
    })
}

#[test]
fn whoever_answers_the_cues_loses_no_ball_even_with_an_offset_of_1200_ms() {
    for (offset, late) in [("offset_ms=0", 0.0), ("offset_ms=1200", 1.2)] {
        let mut bench = Bench::playing(VAULT, &[offset]);
        bench.hold_at(bench.time_of(Step(0)) + late, 0.01);
        bench.wait_for(|bench| bench.run().rally().is_some());
        let mut pressed = 0.0;
        while bench.run().tally().ending.is_none() {
            assert!(bench.now < 90.0 && bench.screen() == "Playing", "{offset}");
            // This player needs a second and a half between presses.
            if let Some(at) = cued(&bench).filter(|at| at - pressed > 1.49) {
                bench.hold_at(at + late, 0.01);
                pressed = at;
            }
            bench.frame();
        }
        assert_eq!((bench.run().tally().bonus, bench.run().tally().steps), (10, 2), "{offset}");
        for words in ["Vault", "Multi-ball", "Slow ball", "Wide paddle", "The way is open"] {
            assert!(bench.has_said(words), "{offset}: {words}");
        }
    }
}

#[test]
fn a_vault_can_be_skipped_with_short_presses_and_the_replay_shows_it() {
    for assists in ["untimed=false", "untimed=true"] {
        let mut played = Bench::playing(VAULT, &[assists]);
        played.press_on([1]);
        played.wait_for(|bench| bench.screen() == "Pause");
        played.choose(&["Skip the vault"]);
        played.press_on([played.run().first_step().0 + 1]);
        to_the_results(&mut played);
        assert_eq!((played.run().tally().stars(), played.run().tally().bonus), ([true; 3], 0));

        let replay = played.shelf().all().pop().map(|replay| replay.legs);
        let mut shown = Bench::card(VAULT, &[], PlayOptions { replay, ..PlayOptions::default() });
        shown.pulse();
        to_the_results(&mut shown);
        assert_eq!(Summary::of(shown.run()), Summary::of(played.run()), "{assists}");
    }
}

#[test]
fn stopping_to_pause_loses_no_ball() {
    let mut bench = Bench::playing(VAULT, &[]);
    bench.press_on([0, 4]);
    bench.wait_for(|bench| bench.screen() == "Pause");
    bench.choose(&["Carry on"]);
    bench.press_on([bench.run().rally().unwrap().next_press().unwrap().0]);
    assert_eq!(bench.verdicts(), "hop return return");
    assert_eq!(bench.run().rally().unwrap().balls_lost, 0);
}

#[test]
fn the_bot_plays_a_vault_through() {
    let mut bench = Bench::card(VAULT, &[], PlayOptions { bot: true, ..PlayOptions::default() });
    bench.pulse();
    to_the_results(&mut bench);
    assert_eq!((bench.run().tally().finished(), bench.run().tally().bonus), (true, 10));
}

#[test]
fn bricks_are_heard_where_they_are_and_each_only_once() {
    let text = r#"(bpm: 120, rooms: {1: Vault(wall: ["1...........1"]), 2: Exit})"#;
    let mut run = Run::new(Arc::new(level::parse(text).unwrap()), &Settings::default());
    let (mut conductor, mut pans) = (Conductor::default(), Vec::new());
    for frame in 0..1200 {
        let now = Sample(frame * 800);
        let due = run.rally().map_or(Some(Step(0)), |rally| rally.next_press());
        let press = due.filter(|&step| run.grid().sample_of(step) == now).map(|_| Press::at(now));
        let events = run.advance(now, press.as_slice()).to_vec();
        conductor.follow(&run, &events, now, &mut |command| {
            if let Command::Play(Sound::Brick { pan, broken: true, .. }) = command {
                pans.push((pan * 10.0).round() as i32);
            }
        });
    }
    pans.sort();
    assert_eq!(pans, [-8, 8]);
}
