//! Simulated players, in small levels.

use super::*;
use crate::level::{self, Room};
use crate::profile::Preset;
use crate::recording::take::Take;
use crate::rules::Verdict;

const PERFECT: SimulatedPlayer = SimulatedPlayer::PERFECT;
const EVERYTHING: &str = r##"4: Enemy("purple"), 7: Trap(pattern: "..##"), 8: Trap(pattern: "#..#"), 9: Enemy("blue"),
    12: Gem(pattern: ".###"), 15: Spring(pattern: ".###", to: 19), 17: Enemy("boss"),
    22: Enemy("bell"), 24: Enemy("tower"), 26: Exit"##;

fn level(rooms: &str) -> Arc<Level> {
    Arc::new(level::parse(&format!("(name: \"Test\", bpm: 120, rooms: {{{rooms}}})")).unwrap())
}

fn results(player: SimulatedPlayer, level: &Arc<Level>, settings: &Settings) -> Results {
    (0..100).map(|run| player.play(level, settings, 1, run)).collect()
}

fn preset(name: &str) -> Settings {
    name.parse::<Preset>().unwrap().settings()
}

fn closings(played: &Played) -> Vec<f64> {
    let edges = played.take.legs()[0].edges.iter();
    edges.filter(|edge| edge.closed).map(|edge| edge.at.ms()).collect()
}

#[test]
fn players_wait_at_gates_and_are_flown_only_if_they_are_slow() {
    let level = level(
        r##"2: Enemy("purple"), 4: Gate(bar: 9), 6: Enemy("bell"), 8: Trap(pattern: ".##."),
        9: Enemy("purple"), 11: Enemy("purple"), 12: Gate(bar: 17), 13: Exit"##,
    );
    for (name, is_flown) in [("standard", false), ("unhurried", true), ("untimed", false)] {
        let played = PERFECT.play(&level, &preset(name), 1, 0);
        let (run, tally) = (played.take.run(), played.take.run().tally());
        assert_eq!((tally.stars(), played.on_target), ([true; 3], played.presses), "{name}");
        assert_eq!(run.hazards().flown_past > 0, is_flown, "{name}");
        assert_eq!(run.hazards().met + run.hazards().flown_past, 5, "{name}");
    }
    let erratic = results("erratic".parse().unwrap(), &level, &preset("classic")).totals;
    assert!(erratic.finish_rate() == 1.0 && erratic.flown_past() > 0.0, "{erratic:?}");
}

#[test]
fn a_perfect_player_finishes_unharmed_under_every_preset() {
    for preset in Preset::ALL {
        let played = PERFECT.play(&level(EVERYTHING), &preset.settings(), 1, 0);
        let tally = played.take.run().tally();
        assert_eq!((tally.finished(), tally.damage), (true, 0), "{}", preset.name);
        assert_eq!(played.on_target, played.presses, "{}", preset.name);
    }
}

#[test]
fn the_share_on_target_is_that_of_a_normal_distribution_within_the_window() {
    let player = SimulatedPlayer { spread_ms: 80.0, ..PERFECT };
    let share = results(player, &level("50: Exit"), &preset("classic")).totals.on_target();
    assert!((share - 0.683).abs() < 0.02, "{share}");
}

#[test]
fn a_press_that_hits_the_wrong_step_is_not_on_target() {
    let a_step_late = SimulatedPlayer { bias_ms: 500.0, ..PERFECT };
    let played = a_step_late.play(&level("9: Exit"), &Settings::default(), 1, 0);
    assert_eq!((played.take.run().tally().hits, played.on_target), (9, 0));
}

#[test]
fn nobody_presses_sooner_than_their_gap_even_when_the_level_asks_it() {
    let player = SimulatedPlayer { gap_ms: 1500.0, spread_ms: 200.0, ..PERFECT };
    let played = player.play(&level(EVERYTHING), &Settings::default(), 1, 0);
    assert!(closings(&played).windows(2).all(|pair| pair[1] - pair[0] > 1499.9));
    assert!(!played.take.run().tally().finished());
}

#[test]
fn someone_who_reacts_answers_only_steps_that_sound_after_their_last_press() {
    let player = SimulatedPlayer { bias_ms: 1200.0, reacts: true, ..PERFECT };
    let settings = Settings { offset_ms: 1200, ..Settings::default() };
    let played = player.play(&level("3: Exit"), &settings, 1, 0);
    assert_eq!(closings(&played), [1200.0, 2700.0, 4200.0]);
    assert_eq!(played.on_target, 3);
}

#[test]
fn tremor_goes_through_the_real_filters() {
    let player = SimulatedPlayer { tremor: 1.0, ..PERFECT };
    let misses = |cooldown_ms| {
        let settings = Settings { cooldown_ms, ..preset("relaxed") };
        let settings = Settings { window: 1.0, auto_walk: false, ..settings };
        let played = player.play(&level("20: Exit"), &settings, 1, 0);
        played.take.run().judgements().filter(|it| it.verdict == Verdict::Late).count()
    };
    assert!(misses(0) > 10);
    assert_eq!(misses(700), 0);
}

#[test]
fn harder_patterns_longer_phrases_and_quicker_steps_do_more_harm() {
    let player = SimulatedPlayer { misreads: 0.1, ..PERFECT };
    let damage = |kind: &str, settings: &Settings| {
        let rooms: String = (1..=5).map(|n| format!("{}: Enemy(\"{kind}\"),", 3 * n)).collect();
        results(player, &level(&rooms), settings).totals.mean_damage()
    };
    let rising =
        ["blue", "yellow", "purple", "boss", "king"].map(|it| damage(it, &preset("standard")));
    assert!(rising[0] == 0.0 && rising.windows(2).all(|pair| pair[0] < pair[1]), "{rising:?}");
    assert!(damage("boss", &preset("unhurried")) < rising[3]);
}

/// Eight of `thing`, three rooms apart.
fn eight_of(thing: &str, veil: &str) -> Arc<Level> {
    let rooms = String::from_iter((1..=8).map(|n| format!("{}: {thing},", 3 * n)));
    let kinds = r##"enemies: {"parrot": (call: "..#.")}"##;
    Arc::new(
        crate::level::parse(&format!("(bpm: 120, {kinds}, {veil} rooms: {{{rooms}}})")).unwrap(),
    )
}

#[test]
fn the_dark_a_hush_and_a_call_are_harder_unless_the_guide_is_full() {
    let (fading, mut full) = (Settings::default(), Settings::default());
    full.assign("guide=full").unwrap();
    let totals = |thing, veil, settings: &Settings| {
        let totals = results(SimulatedPlayer::TYPICAL, &eight_of(thing, veil), settings).totals;
        assert_eq!(totals.finish_rate(), 1.0);
        (totals.mean_damage(), 1.0 - totals.on_target())
    };
    let (crab, parrot) = (r#"Enemy("crab")"#, r#"Enemy("parrot")"#);
    let (plain, dark, hush) = ("", "dark: [(1, 24)],", "hush: [(1, 24)],");
    let (damage, missed) = totals(crab, plain, &fading);
    assert!(totals(crab, dark, &fading).0 > 1.5 * damage);
    assert!(totals(crab, hush, &fading).1 > 2.0 * missed);
    assert_eq!([dark, hush].map(|veil| totals(crab, veil, &full)), [(damage, missed); 2]);
    assert!(totals(parrot, plain, &fading).0 > totals(parrot, plain, &full).0);
}

#[test]
fn fitting_gives_the_full_guide_to_whoever_needs_more_time_unless_they_turned_it_off() {
    use crate::profile::settings::Guide::{Fading, Full, Off};
    let fitted = |name: &str, guide| {
        let measures = name.parse::<SimulatedPlayer>().unwrap().fit(1);
        crate::study::fitting::propose(&measures, &Settings { guide, ..Settings::default() }).guide
    };
    assert_eq!(["steady", "prompt", "reactor"].map(|it| fitted(it, Fading)), [Fading, Full, Full]);
    assert_eq!(fitted("prompt", Off), Off);
}

#[test]
fn a_call_is_heard_whole_before_it_is_answered() {
    let played = PERFECT.play(&eight_of(r#"Enemy("parrot")"#, ""), &Settings::default(), 1, 0);
    let strikes = played.take.run().judgements().filter(|it| it.verdict == Verdict::Strike);
    let steps = Vec::from_iter(strikes.map(|it| it.placement.step.0));
    assert_eq!((&steps[..3], played.take.run().tally().stars()), (&[12, 13, 15][..], [true; 3]));
}

#[test]
fn a_run_that_cannot_be_finished_ends_and_names_the_room_in_the_way() {
    let level = level(r#"2: Enemy("blue"), 4: Enemy("bell"), 6: Exit"#);
    for (player, room) in [
        (SimulatedPlayer { drops: 1.0, ..PERFECT }, Room(2)),
        (SimulatedPlayer { gap_ms: 1500.0, ..PERFECT }, Room(4)),
        (SimulatedPlayer { misreads: 1.0, spread_ms: 5000.0, tremor: 1.0, ..PERFECT }, Room(4)),
    ] {
        let results = Results::from_iter([player.play(&level, &preset("classic"), 1, 0)]);
        assert_eq!((results.totals.finish_rate(), results.totals.mean_seconds()), (0.0, None));
        assert_eq!(results.hardest_rooms(&level)[0].room, room, "{player:?}");
    }
}

#[test]
fn a_simulated_run_is_an_ordinary_take_that_replays_to_the_same_result() {
    let level = level(EVERYTHING);
    for Example { name, player, .. } in EXAMPLES {
        let settings = crate::study::fitting::propose(&player.fit(1), &Settings::default());
        let take = player.play(&level, &settings, 1, 0).take;
        let replayed = Take::replay(level.clone(), take.legs());
        assert_eq!(replayed.run().history(), take.run().history(), "{name}");
    }
}

#[test]
fn a_seed_gives_the_same_presses_on_every_platform() {
    let presses = |seed, run| {
        closings(&SimulatedPlayer::TYPICAL.play(&level("3: Exit"), &preset("standard"), seed, run))
    };
    assert_eq!(
        presses(1, 0).iter().map(|ms| (ms * 48.0).round()).collect::<Vec<_>>(),
        [-246.0, 23295.0, 50229.0]
    );
    assert!(presses(1, 0) != presses(2, 0) && presses(1, 0) != presses(1, 1));
}
