//! What is promised of the Night levels, besides what is promised of every level.

use super::{kinds_in, solved};
use beatcrawl::level::campaign::{BuiltIn, by_night, nights, zones};
use beatcrawl::level::palette::ZONES;
use beatcrawl::level::{Feature, Level, Music, Veil};
use beatcrawl::profile::Settings;
use beatcrawl::solving::solver::habits::press_on_every_step;
use beatcrawl::study::simulation::{Results, SimulatedPlayer};

fn calls(level: &Level) -> bool {
    kinds_in(level).any(|kind| kind.call.is_some())
}

#[test]
fn each_zone_has_three_with_their_own_music_and_palette_and_a_boss_that_changes_the_music() {
    assert_eq!(nights().len(), ZONES.len());
    for (zone, day) in nights().iter().zip(ZONES) {
        let name = format!("{day}-night");
        assert_eq!(zone.levels.len(), 3, "{name}");
        for BuiltIn { id, level } in &zone.levels {
            assert!(matches!(&level.music, Music::Theme(theme) if theme.name == name), "{id}");
            assert!(level.palette.name == name && !level.description.is_empty(), "{id}");
        }
        let last = &zone.levels[2].level;
        let (Some(Feature::Enemy(boss)), Music::Theme(theme)) =
            (last.rooms.values().last(), &last.music)
        else {
            panic!("{name} does not end in a fight")
        };
        assert!(boss.is_boss() && boss.call.is_none(), "{name}");
        assert!(theme.boss.len() >= 2 && boss.phases.len() > theme.boss.len(), "{name}");
    }
}

#[test]
fn each_opens_on_gems_which_cannot_hurt_and_needs_no_sign() {
    for BuiltIn { id, level } in by_night() {
        assert!(level.rooms.values().take(3).all(|it| matches!(it, Feature::Gem { .. })), "{id}");
        assert!(!level.rooms.values().any(|it| matches!(it, Feature::Sign(_))), "{id}");
        assert!(level.division.steps_per_beat > 1, "{id}");
    }
}

#[test]
fn a_call_is_met_in_the_first_zone_and_the_last_levels_have_calls_dark_and_hush() {
    assert!(zones()[0].levels.iter().any(|it| calls(&it.level)));
    for BuiltIn { id, level } in &nights().last().unwrap().levels {
        let has = |veil| level.veils.iter().any(|(it, _)| *it == veil);
        assert!(calls(level) && has(Veil::Dark) && has(Veil::Hush), "{id}");
    }
}

/// Par passes by the gems that teach, and answers a call without hearing it.
#[test]
fn each_lasts_one_to_two_minutes_for_a_player_who_never_errs() {
    for BuiltIn { id, level } in by_night() {
        let played = SimulatedPlayer::PERFECT.play(level, &Settings::default(), 1, 0);
        let seconds = Results::from_iter([played]).totals.mean_seconds().unwrap();
        assert!((60.0..=120.0).contains(&seconds), "{id}: {seconds} s");
    }
}

#[test]
fn pressing_blindly_scores_under_half_of_the_best() {
    let with_calls = zones()[0].levels.iter().filter(|it| calls(&it.level));
    for built_in @ BuiltIn { id, level } in by_night().chain(with_calls) {
        let blind = press_on_every_step(level, &Settings::default()).score;
        let best = solved(built_in, &Settings::default()).best.score;
        assert!(2 * blind < best, "{id}: {blind} of {best}");
    }
}

#[test]
fn difficulty_rises_from_each_to_the_next_with_no_wall() {
    let mut before: Option<f64> = None;
    for BuiltIn { id, level } in by_night() {
        let play = |run| SimulatedPlayer::TYPICAL.play(level, &Settings::default(), 1, run);
        let totals = (0..100).map(play).collect::<Results>().totals;
        let damage = totals.mean_damage();
        assert_eq!(totals.finish_rate(), 1.0, "{id}");
        if let Some(before) = before.replace(damage) {
            assert!(before < damage && damage < 1.5 * before + 1.0, "{id}: {damage}, {before}");
        }
    }
}

#[test]
fn a_practised_player_seldom_gets_through_the_last_three_unhurt() {
    let steady: SimulatedPlayer = "steady".parse().unwrap();
    for BuiltIn { id, level } in &nights().last().unwrap().levels {
        let play = |run| steady.play(level, &Settings::default(), 1, run);
        let stars = Vec::from_iter((0..40).map(|run| play(run).take.run().tally().stars()));
        assert!(stars.iter().all(|it| it[0]), "{id}");
        assert!(stars.iter().filter(|it| it[1]).count() <= 4, "{id}");
    }
}
