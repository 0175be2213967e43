//! Fitting in short rounds between play.

use super::*;
use crate::level::campaign;
use crate::profile::Rounds;

/// What `player` has after each round, if they accept every proposal.
fn settings_by_round(player: SimulatedPlayer, seed: u64) -> Vec<Settings> {
    let (mut rounds, mut current) = (Rounds::default(), Settings::default());
    let accept = |measures: Measures| {
        let proposed = propose_afresh(&measures, &current, &rounds);
        note_changes(&mut rounds, &current, &proposed);
        current = proposed.clone();
        proposed
    };
    player.go_through(Fitting::after(&Rounds::default()), seed).into_iter().map(accept).collect()
}

#[test]
fn no_round_is_harder_than_the_default_and_after_the_last_every_level_is_finished() {
    for (seed, example) in (1..).zip(EXAMPLES) {
        let (player, name) = (example.player, example.name);
        let by_round = settings_by_round(player, seed);
        let finishes = |known: &campaign::BuiltIn, settings| {
            player.play(&known.level, settings, seed, 0).take.run().tally().finished()
        };
        for settings in &by_round {
            assert_eq!(harder(player, &Settings::default(), settings), None, "{name}");
            assert!(finishes(campaign::warm_up(), settings), "{name}");
        }
        for known in campaign::all() {
            assert!(finishes(known, &by_round[3]), "{name} in {}", known.id);
        }
    }
}

#[test]
fn the_first_guess_serves_a_slow_reactor_whether_or_not_they_come_to_foresee_the_steps() {
    for seed in 1..=10 {
        let guess = &settings_by_round(player("reactor"), seed)[0];
        for name in ["reactor", "late"] {
            let share = on_target(player(name), &gauntlet(92, 100), guess, seed);
            assert!(share > 0.9, "{name}, seed {seed}: {share}");
        }
        assert_eq!(settings_by_round(player("typical"), seed)[0], Settings::default());
    }
}

#[test]
fn a_later_round_takes_back_a_guess_but_not_what_was_set_by_hand() {
    let (mut rounds, default) = (Rounds::default(), Settings::default());
    let slow = Measures { reaction_ms: Some(1300.0), ..Measures::default() };
    let guess = propose_afresh(&slow, &default, &rounds);
    note_changes(&mut rounds, &default, &guess);
    let current = Settings { min_step_ms: 4000, ..guess };
    let settings = propose_afresh(&player("steady").fit(1), &current, &rounds);
    assert_eq!((settings.window, settings.min_step_ms), (default.window, 4000));
}
