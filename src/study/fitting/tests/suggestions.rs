//! What is suggested after a level.

use super::*;

#[test]
fn real_play_is_measured_with_the_offset_put_back_and_never_slows_the_pace() {
    let settings = Settings { offset_ms: 150, ..Preset::ALL[3].settings() };
    let measures = Measures::of_take(&take(player("late"), &settings, 300, 1));
    assert!((measures.lateness_ms.unwrap() - 183.0).abs() < 20.0, "{measures:?}");
    assert!((measures.spread_ms.unwrap() - 113.0).abs() < 15.0, "{measures:?}");
    assert!((measures.press_ms.unwrap() - 400.0).abs() < 20.0, "{measures:?}");
    assert_eq!(propose(&measures, &settings).min_step_ms, settings.min_step_ms);
}

#[test]
fn a_suggestion_mends_what_made_the_level_a_struggle() {
    let level = gauntlet(120, 300);
    let current = Settings::default();
    for (bias_ms, spread_ms) in [(110.0, 30.0), (0.0, 130.0)] {
        let player = SimulatedPlayer { bias_ms, spread_ms, ..SimulatedPlayer::PERFECT };
        let Suggestion { settings, .. } = suggest(&take(player, &current, 40, 1)).unwrap();
        assert_eq!(settings.window > current.window, bias_ms == 0.0);
        assert!(on_target(player, &level, &current, 2) < 0.75);
        assert!(on_target(player, &level, &settings, 2) > 0.85, "{settings:?}");
    }
}

#[test]
fn nothing_is_suggested_on_a_few_presses_or_to_someone_who_is_doing_well() {
    let late = SimulatedPlayer { bias_ms: 110.0, ..player("steady") };
    assert_eq!(suggest(&take(late, &Settings::default(), 6, 1)), None);
    for seed in 1..=30 {
        assert_eq!(suggest(&take(player("typical"), &Settings::default(), 40, seed)), None);
    }
}

/// At 100 BPM, with traps that have to be crossed on steps in a row.
fn run_of_sixteenths() -> Arc<Level> {
    let trap = |room: usize| {
        format!(r#"{room}: Trap(pattern: "{}")"#, ["...#", "#...", ".#.."][room % 5 - 1])
    };
    let rooms = Vec::from_iter((1..100).filter(|room| (1..=3).contains(&(room % 5))).map(trap));
    let text = format!("(bpm: 100, steps_per_beat: 4, rooms: {{{}, 100: Exit}})", rooms.join(", "));
    Arc::new(crate::level::parse(&text).unwrap())
}

#[test]
fn whoever_steps_within_the_beat_outrun_is_offered_a_slower_pace_and_nobody_else_is() {
    let (level, current) = (run_of_sixteenths(), Settings::default());
    let offer = |player: SimulatedPlayer, current: &Settings, seed| {
        suggest(&player.play(&level, current, seed, 0).take).map(|it| it.settings)
    };
    let pace = |settings: Option<Settings>| level.grid(settings.unwrap().timing()).pace();
    for seed in 1..=5 {
        assert_eq!(offer(SimulatedPlayer::PERFECT, &current, seed), None);
        let slow = SimulatedPlayer { gap_ms: 280.0, ..SimulatedPlayer::PERFECT };
        assert_eq!(pace(offer(slow, &current, seed)), 0.5);
        let loose = SimulatedPlayer { spread_ms: 90.0, ..SimulatedPlayer::PERFECT };
        assert!(pace(offer(loose, &current, seed)) >= 0.5);
        let cooled = Settings { cooldown_ms: 400, ..current.clone() };
        assert_eq!(pace(offer(SimulatedPlayer::PERFECT, &cooled, seed)), 1.0);
    }
}

#[test]
fn every_fitted_player_gets_a_pace_at_which_they_finish_a_run_of_sixteenths() {
    let level = run_of_sixteenths();
    for (seed, example) in (1..).zip(EXAMPLES) {
        let played = example.player.play(&level, &fitted(example.player, seed), seed, 0);
        assert!(played.take.run().tally().finished(), "{}", example.name);
    }
}
