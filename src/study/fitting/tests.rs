//! Fitting, tried on simulated players and on presses that no player should have to think about.

mod by_rounds;
mod suggestions;

use super::*;
use crate::beat::{Sample, Step};
use crate::level::{self, Level};
use crate::profile::settings::{self, Menus, Setting};
use crate::profile::{Preset, Settings};
use crate::recording::take::Take;
use crate::study::simulation::{EXAMPLES, Results, SimulatedPlayer};
use crate::switch::Filter;
use proptest::prelude::*;
use std::sync::Arc;

const TABLE: [&str; 4] = ["prompt", "late", "unsteady", "erratic"];

fn player(name: &str) -> SimulatedPlayer {
    name.parse().unwrap()
}

fn fitted(player: SimulatedPlayer, seed: u64) -> Settings {
    propose(&player.fit(seed), &Settings::default())
}

/// An enemy in every room, so that no assist spares a press.
fn gauntlet(bpm: u32, enemies: u32) -> Arc<Level> {
    let rooms: String = (1..=enemies).map(|room| format!("{room}: Enemy(\"yellow\"),")).collect();
    Arc::new(level::parse(&format!("(name: \"Test\", bpm: {bpm}, rooms: {{{rooms}}})")).unwrap())
}

fn take(player: SimulatedPlayer, settings: &Settings, enemies: u32, seed: u64) -> Take {
    player.play(&gauntlet(120, enemies), settings, seed, 0).take
}

fn on_target(player: SimulatedPlayer, level: &Arc<Level>, settings: &Settings, seed: u64) -> f64 {
    Results::from_iter([player.play(level, settings, seed, 0)]).totals.on_target()
}

/// Asserts that fitting serves `player` in nine seeds of ten at each tempo, and gives the mean
/// share on target. At 133 BPM a shortest step of 1.8 s is only just met, so the window is tightest.
fn assert_served(player: SimulatedPlayer, from: &Settings) -> f64 {
    let mut sum = 0.0;
    for bpm in [90, 133, 170] {
        let level = gauntlet(bpm, 200);
        let shares = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(|seed| {
            let settings = propose(&player.fit(seed), from);
            on_target(player, &level, &settings, seed)
        });
        let served = shares.iter().filter(|&&share| share >= 0.85).count();
        assert!(served >= 9, "{player:?} at {bpm} BPM: {shares:?}");
        sum += shares.iter().sum::<f64>();
    }
    sum / 30.0
}

/// A fitting in which `contacts` gives the closings and openings of each task, in ms.
fn fitting_with(mut contacts: impl FnMut(&Task) -> Vec<(f64, f64)>) -> (Measures, Vec<Task>) {
    let (mut fitting, mut tasks) = (Fitting::default(), Vec::new());
    while let Some(task) = fitting.task() {
        fitting.finish_task(&edges(&contacts(&task)));
        tasks.push(task);
    }
    (fitting.measures(), tasks)
}

fn edges(contacts: &[(f64, f64)]) -> Vec<Edge> {
    let pair = |&(closed, opened): &(f64, f64)| {
        [Edge::closing(Sample::from_ms(closed)), Edge::opening(Sample::from_ms(opened))]
    };
    contacts.iter().flat_map(pair).collect()
}

/// Reacts in 800 ms, is 100 ms late on steps and repeats every `gap_ms`. Each press is `shape`.
fn clockwork(gap_ms: i64, shape: &[(f64, f64)]) -> impl FnMut(&Task) -> Vec<(f64, f64)> {
    move |task| {
        let every = |ms: i64| (0..task.beats * 500).step_by(ms as usize);
        let starts: Vec<_> = match task.kind {
            TaskKind::Lone { ref cues } => cues.iter().map(|cue| cue.0 * 500 + 800).collect(),
            TaskKind::Steps { pace } => every(pace * 500).map(|ms| ms + 100).collect(),
            TaskKind::Repeat => every(gap_ms).collect(),
        };
        let press = |start| shape.iter().map(move |(a, b)| (start as f64 + a, start as f64 + b));
        starts.into_iter().flat_map(press).collect()
    }
}

fn presses_that_count(settings: &Settings, contacts: &[(f64, f64)]) -> Vec<f64> {
    let mut filter = Filter::new(settings);
    let mut presses: Vec<_> = edges(contacts).into_iter().flat_map(|it| filter.edge(it)).collect();
    presses.extend(filter.wait_until(Sample::from_seconds(60.0)));
    presses.iter().filter(|press| press.filtered.is_none()).map(|press| press.at.ms()).collect()
}

#[test]
fn each_player_of_the_timing_table_hits_most_steps_but_not_all() {
    // From the tightest window, so that the window is fitting's own.
    let tight = Settings { window: 0.5, ..Settings::default() };
    for name in TABLE {
        let mean = assert_served(player(name), &tight);
        assert!((0.92..0.99).contains(&mean), "{name}: {mean}");
    }
}

#[test]
fn someone_who_only_reacts_hits_the_steps_that_they_aim_at() {
    assert_served(player("reactor"), &Settings::default());
    assert_served(SimulatedPlayer { gap_ms: 0.0, ..player("reactor") }, &Settings::default());
}

#[test]
fn tremor_strays_and_acting_on_release_are_allowed_for() {
    assert_served(player("tremor"), &Settings::default());
    assert_served(SimulatedPlayer { strays: 0.1, ..player("late") }, &Settings::default());
    assert_served(player("prompt"), &Settings { act_on_release: true, ..Settings::default() });
}

#[test]
fn the_two_steadier_switch_users_get_windows_under_350_ms() {
    for (name, seed) in TABLE[..2].iter().flat_map(|name| (1..=10).map(move |seed| (name, seed))) {
        for bpm in [90, 170] {
            let grid = gauntlet(bpm, 1).grid(fitted(player(name), seed).timing());
            assert!(grid.closes(Step(0)).ms() < 350.0, "{name}, seed {seed}, {bpm} BPM");
        }
    }
}

#[test]
fn a_steady_player_is_not_slowed_even_through_late_headphones() {
    for bias_ms in [0.0, 250.0] {
        let steady = SimulatedPlayer { bias_ms, ..player("steady") };
        for seed in 1..=10 {
            let settings = fitted(steady, seed);
            assert_eq!(settings.window, Settings::default().window);
            assert_eq!((settings.auto_walk, settings.speed), (false, 100));
            assert_eq!(gauntlet(170, 1).grid(settings.timing()).pace(), 1.0);
            assert!(settings.min_step_ms > 100, "the step that was measured is kept");
        }
        assert_served(steady, &Settings::default());
    }
}

#[test]
fn the_measures_are_what_the_person_did() {
    let (measures, _) = fitting_with(clockwork(1500, &[(0.0, 400.0)]));
    assert_eq!(
        measures.described(),
        [
            "You react in 800 ms.",
            "You press 100 ms after the step.",
            "Your timing varies by about 10 ms.",
            "A press lasts 400 ms.",
            "You can press again after 1.5 s.",
        ]
    );
    assert!(measures.saw_presses());
    let settings = propose(&measures, &Settings { scan_ms: 500, ..Settings::default() });
    assert_eq!((settings.offset_ms, settings.scan_ms, settings.auto_walk), (100, 1300, true));
}

#[test]
fn fitting_takes_one_to_two_minutes_and_starts_on_steps_3_s_apart() {
    for gap_ms in [200, 700, 1500, 2500, 3500] {
        let (_, tasks) = fitting_with(clockwork(gap_ms, &[(0.0, 80.0)]));
        let beats: i64 = tasks.iter().map(Task::whole_beats).sum();
        assert!((120..=240).contains(&beats), "{gap_ms}: {tasks:?}");
        assert!(matches!(tasks[2].kind, TaskKind::Steps { pace: 6.. }));
        assert!(matches!(tasks[3].kind, TaskKind::Steps { pace } if pace * 500 > gap_ms));
    }
}

#[test]
fn the_proposed_filters_leave_one_press_of_chatter_brushes_or_tremor() {
    let chatter = &[(0.0, 5.0), (40.0, 400.0)][..];
    let brush = &[(-300.0, -270.0), (0.0, 400.0)][..];
    let tremor = &[(0.0, 150.0), (300.0, 400.0), (520.0, 650.0)][..];
    for shape in [chatter, brush, tremor] {
        let (measures, _) = fitting_with(clockwork(1500, shape));
        assert_eq!(measures.lateness_ms, Some(100.0), "{shape:?}");
        assert!(presses_that_count(&Settings::default(), shape).len() > 1);
        assert_eq!(presses_that_count(&propose(&measures, &Settings::default()), shape), [0.0]);
    }
}

#[test]
fn an_acceptance_time_that_swallows_the_persons_presses_is_shortened() {
    let (measures, _) = fitting_with(clockwork(1500, &[(0.0, 10.0)]));
    let settings = propose(&measures, &Settings { acceptance_ms: 400, ..Settings::default() });
    assert_eq!(presses_that_count(&settings, &[(0.0, 10.0)]), [0.0]);
}

#[test]
fn a_step_scan_waits_for_someone_who_is_slow_to_press_again() {
    let (measures, _) = fitting_with(clockwork(3000, &[(0.0, 400.0)]));
    let auto = propose(&measures, &Settings::default());
    assert!(auto.scan_ms < 3000 && auto.scan_ms + auto.first_item_ms > 3000);
    assert!(propose(&measures, &Settings { menus: Menus::Step, ..auto }).scan_ms > 3000);
}

#[test]
fn someone_who_cannot_keep_up_the_pace_that_they_tapped_is_given_a_slower_one() {
    let (measures, _) = fitting_with(|task| match task.kind {
        TaskKind::Steps { pace: 1 } => {
            clockwork(1500, &[(0.0, 80.0)])(&Task { kind: TaskKind::Repeat, ..task.clone() })
        }
        _ => clockwork(250, &[(0.0, 80.0)])(task),
    });
    assert!(propose(&measures, &Settings::default()).min_step_ms > 1500, "{measures:?}");
}

#[test]
fn one_double_press_does_not_take_away_a_slow_pace() {
    let (measures, _) = fitting_with(|task| match task.kind {
        TaskKind::Repeat => vec![(500.0, 580.0), (750.0, 830.0)],
        _ => clockwork(1500, &[(0.0, 80.0)])(task),
    });
    let current = Settings { min_step_ms: 1800, ..Settings::default() };
    assert_eq!(propose(&measures, &current).min_step_ms, 1800);
}

#[test]
fn not_pressing_or_holding_the_switch_changes_nothing() {
    for contacts in [vec![], vec![(0.0, 200_000.0)]] {
        let (measures, _) = fitting_with(|_| contacts.clone());
        assert!(!measures.saw_presses());
        for current in Preset::ALL.map(|preset| preset.settings()) {
            assert_eq!(propose(&measures, &current), current);
        }
    }
}

#[test]
fn pressing_all_the_time_is_not_taken_for_quick_reactions_and_good_timing() {
    let mash = |task: &Task| {
        clockwork(250, &[(0.0, 80.0)])(&Task { kind: TaskKind::Repeat, ..task.clone() })
    };
    let (measures, _) = fitting_with(mash);
    let only_the_repeat = Settings { min_step_ms: 275, ..Settings::default() };
    assert_eq!(propose(&measures, &Settings::default()), only_the_repeat);
}

#[test]
fn a_cool_down_against_tremor_is_never_longer_than_the_step() {
    let measures = Measures { tremor_ms: Some(600.0), ..Measures::default() };
    let settings = propose(&measures, &Settings::default());
    assert!((600..settings.min_step_ms).contains(&settings.cooldown_ms), "{settings:?}");
}

/// Settings with any of the values that the menus offer.
fn any_settings() -> impl Strategy<Value = Settings> {
    let each = settings::ALL.iter().map(|setting| prop::sample::select(setting.offered()));
    Vec::from_iter(each).prop_map(|values| {
        let mut chosen = Settings::default();
        settings::ALL
            .iter()
            .zip(values)
            .for_each(|(setting, value)| setting.set(&mut chosen, value));
        chosen
    })
}

prop_compose! {
    fn any_player()(
        example in prop::sample::select(&EXAMPLES[..]), bias_ms in 0.0..300.0, steadiness in 0.0..1.5,
    ) -> SimulatedPlayer {
        let player = example.player;
        SimulatedPlayer { bias_ms: player.bias_ms + bias_ms, spread_ms: player.spread_ms * steadiness, ..player }
    }
}

/// The first setting of `proposed` that asks more of `player` than `current` does.
fn harder(
    player: SimulatedPlayer,
    current: &Settings,
    proposed: &Settings,
) -> Option<&'static str> {
    let is_harder = |setting: &&Setting| {
        let (old, new) = (setting.get(current), setting.get(proposed));
        match setting.name {
            "window" | "min_step_ms" | "auto_walk" | "scan_ms" | "first_item_ms"
            | "pause_after_s" | "bounce_ms" => new < old,
            "guide" => new > old,
            "hold_to_pause_ms" => new < old || old == 0.0,
            "acceptance_ms" => new > old && new > player.press_ms / 2.0,
            "cooldown_ms" => new < old || new > proposed.min_step_ms.into(),
            // It follows the player either way, and other tests hold it to them.
            "offset_ms" => false,
            _ => true,
        }
    };
    proposed.differences(current).find(is_harder).map(|setting| setting.name)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn neither_fitting_nor_a_suggestion_makes_the_game_harder(
        player in any_player(), current in any_settings(), seed: u64,
    ) {
        let timed = Settings { untimed: false, acceptance_ms: 0, cooldown_ms: 0, ..current.clone() };
        let suggested = suggest(&take(player, &timed, 40, seed));
        prop_assert_eq!(suggested.and_then(|it| harder(player, &timed, &it.settings)), None);
        for current in [current, Settings::default()] {
            prop_assert_eq!(harder(player, &current, &propose(&player.fit(seed), &current)), None);
        }
    }

    #[test]
    fn whatever_the_presses_the_settings_are_valid_and_an_ordinary_press_counts(
        scale in 1.0..2000.0,
        lengths in proptest::collection::vec((0.0..1.0, 0.0..4.0), 0..60),
    ) {
        let mut at = -1000.0;
        let contacts: Vec<_> = lengths.iter().map(|&(held, free): &(f64, f64)| {
            let closed = at + free * scale;
            at = closed + held * scale;
            (closed, at)
        }).collect();
        let (measures, _) = fitting_with(|_| contacts.clone());
        let settings = propose(&measures, &Settings::default());
        prop_assert_eq!(&settings.workable(), &settings);
        for setting in crate::profile::settings::ALL {
            let typed = format!("{}={}", setting.name, setting.written(&settings));
            prop_assert!(Settings::default().assign(&typed).is_ok(), "{typed}");
        }
        prop_assert!(settings.scan_ms >= 1000);
        prop_assert!(settings.scan_ms + settings.first_item_ms > settings.cooldown_ms);
        let press = (0.0, measures.press_ms.unwrap_or(1.0));
        prop_assert_eq!(presses_that_count(&settings, &[press]), [0.0]);
    }
}
