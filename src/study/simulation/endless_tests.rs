//! Simulated players in Endless, with whatever relics its shrines deal.

use super::*;
use crate::level::{Feature, Relic};
use crate::profile::Preset;
use crate::recording::take::Take;
use crate::rules::Happening;
use crate::solving::generator::crawl;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

#[test]
fn a_perfect_player_is_never_hurt_with_any_relics_under_any_preset() {
    let mut taken = BTreeSet::new();
    for (seed, preset) in (0..10).zip(Preset::ALL.into_iter().cycle()) {
        let level = Arc::new(crawl(seed, 11));
        let played = SimulatedPlayer::PERFECT.play_picking(&level, &preset.settings(), 1, 0, seed);
        let (run, tally) = (played.take.run(), played.take.run().tally());
        assert_eq!((tally.finished(), tally.damage, tally.misses), (true, 0, 0), "{seed}");
        assert_eq!(played.on_target, played.presses, "{seed}");
        taken.extend(run.history().iter().filter_map(|event| match event.what {
            Happening::RelicTaken { relic, .. } => Some(relic),
            _ => None,
        }));
    }
    assert_eq!(taken, Relic::iter().collect());
}

#[test]
fn a_player_takes_the_side_that_they_were_told_to() {
    let level = Arc::new(crawl(3, 1));
    let Some(Feature::Shrine(shrine)) = level.rooms.values().next() else { panic!() };
    for name in ["typical", "late", "reactor"] {
        let player: SimulatedPlayer = name.parse().unwrap();
        let settings = crate::study::fitting::propose(&player.fit(1), &Settings::default());
        for side in [0, 1] {
            let played = player.play_picking(&level, &settings, 1, 0, side);
            let first = played.take.run().history().iter().find_map(|event| match event.what {
                Happening::RelicTaken { relic, .. } => Some(relic),
                _ => None,
            });
            assert!(settings.untimed || first == Some(shrine.relics[side as usize]), "{name}");
        }
    }
}

#[test]
fn a_run_with_relics_replays_as_it_was_played_and_ends_with_the_last_heart() {
    for seed in 0..6 {
        let level = Arc::new(crawl(seed, 30));
        let take = SimulatedPlayer::TYPICAL.play(&level, &Settings::default(), seed, 0).take;
        let again = Take::replay(level, take.legs());
        assert_eq!(again.run().history(), take.run().history());
        assert_eq!(again.run().score(), take.run().score());
        assert_eq!(take.run().hearts().unwrap().left, 0);
    }
}
