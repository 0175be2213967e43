//! What is promised of the levels that ship with the game.

mod night;

use crate::support::{Sandbox, project_file};
use beatcrawl::beat::{Sample, Step};
use beatcrawl::level::campaign::{BuiltIn, by_day, by_night, zones};
use beatcrawl::level::{Feature, Kind, Level, Music, builtin_kinds};
use beatcrawl::profile::{Preset, Settings};
use beatcrawl::solving::solver::habits::{go_as_soon_as_safe, press_on_every_step};
use beatcrawl::solving::solver::{Solution, patterns_of, solve};
use beatcrawl::study::simulation::{Results, SimulatedPlayer};
use std::collections::HashSet;

/// Zones are counted from 1, and the night comes after them all.
fn from_zone(first: usize) -> impl Iterator<Item = &'static BuiltIn> {
    zones()[first - 1..].iter().flat_map(|zone| &zone.levels).chain(by_night())
}

fn solved(BuiltIn { id, level }: &BuiltIn, settings: &Settings) -> Solution {
    solve(level, settings).unwrap_or_else(|why| panic!("{id}: {why}"))
}

fn kinds_in(level: &Level) -> impl Iterator<Item = &Kind> {
    level.rooms.values().filter_map(|feature| match feature {
        Feature::Enemy(kind) => Some(&**kind),
        _ => None,
    })
}

#[test]
fn five_zones_each_have_their_own_music_and_palette_and_end_in_a_boss_with_phases() {
    let names = ["cellar", "grotto", "forge", "belfry", "throne"];
    assert_eq!(zones().len(), names.len());
    for (zone, name) in zones().iter().zip(names) {
        assert!((5..=6).contains(&zone.levels.len()), "{name}");
        for BuiltIn { id, level } in &zone.levels {
            assert!(matches!(&level.music, Music::Theme(theme) if theme.name == name), "{id}");
            assert!(level.palette.name == name && !level.description.is_empty(), "{id}");
        }
        let last = zone.levels.last().unwrap().level.rooms.values().last().unwrap();
        assert!(matches!(last, Feature::Enemy(boss) if boss.phases.len() >= 5), "{name}");
    }
}

#[test]
fn twelve_built_in_kinds_appear_and_no_two_kinds_in_a_level_look_or_sound_alike() {
    let names: HashSet<_> = from_zone(1)
        .flat_map(|built_in| kinds_in(&built_in.level))
        .map(|kind| &kind.name)
        .collect();
    assert!(builtin_kinds().keys().filter(|name| names.contains(name)).count() >= 12);
    for BuiltIn { id, level } in from_zone(1) {
        for (a, b) in kinds_in(level).flat_map(|a| kinds_in(level).map(move |b| (a, b))) {
            let differ = a.shape != b.shape && a.voice != b.voice;
            assert!(a.name == b.name || differ, "{id}: {} and {}", a.name, b.name);
        }
    }
}

#[test]
fn each_boss_has_its_own_outline_and_colour() {
    let bosses = zones().iter().flat_map(|zone| kinds_in(&zone.levels.last()?.level).last());
    let (shapes, colours): (HashSet<_>, HashSet<_>) =
        bosses.map(|boss| (boss.shape, boss.colour)).unzip();
    assert_eq!([shapes.len(), colours.len()], [zones().len(); 2]);
}

#[test]
fn nothing_in_the_first_level_can_hurt() {
    for feature in zones()[0].levels[0].level.rooms.values() {
        if matches!(feature, Feature::Enemy(_) | Feature::Trap(_)) {
            assert!(patterns_of(feature).iter().all(|steps| steps.next_unsafe(Step(0)).is_none()));
        }
    }
}

#[test]
fn every_level_gives_three_stars_under_every_preset() {
    for built_in in from_zone(1) {
        for preset in Preset::ALL {
            let settings = preset.settings();
            let run = solved(built_in, &settings).best.play(&built_in.level, &settings);
            assert_eq!(run.tally().stars(), [true; 3], "{} {}", built_in.id, preset.name);
        }
    }
}

#[test]
fn every_level_gives_three_stars_with_presses_a_second_and_a_half_apart() {
    for built_in in from_zone(1) {
        for preset in Preset::ALL {
            let mut settings = Settings { cooldown_ms: 1500, ..preset.settings() };
            settings.min_step_ms = settings.min_step_ms.max(1500);
            let route = solved(built_in, &settings).best;
            let closest = route.presses.windows(2).map(|two| two[1] - two[0]).min().unwrap();
            assert!(closest >= Sample::from_ms(1500.0), "{} {}", built_in.id, preset.name);
            assert_eq!(route.play(&built_in.level, &settings).tally().stars(), [true; 3]);
        }
    }
}

#[test]
fn a_day_level_lasts_one_to_two_minutes_at_par_and_no_level_is_empty_for_long() {
    for built_in in by_day() {
        let seconds = solved(built_in, &Settings::default()).par.end.seconds();
        assert!((60.0..=120.0).contains(&seconds), "{}: {seconds} s", built_in.id);
    }
    for BuiltIn { id, level } in from_zone(1) {
        let rooms: Vec<_> = [&level.start].into_iter().chain(level.rooms.keys()).collect();
        assert!(rooms.windows(2).all(|two| two[1].0 - two[0].0 <= 5), "{id}");
    }
}

#[test]
fn pressing_on_every_step_without_looking_finishes_every_level() {
    for BuiltIn { id, level } in from_zone(1) {
        assert!(press_on_every_step(level, &Settings::default()).finished, "{id}");
    }
}

#[test]
fn from_the_second_zone_on_not_looking_hurts_and_scores_badly() {
    for built_in @ BuiltIn { id, level } in from_zone(2) {
        let habit = press_on_every_step(level, &Settings::default());
        let best = solved(built_in, &Settings::default()).best.score;
        assert!(2 * habit.hurt_by >= habit.hazards, "{id}: {habit:?}");
        assert!(100 * habit.score < 60 * best, "{id}: {} of {best}", habit.score);
    }
}

#[test]
fn from_the_third_zone_on_going_as_soon_as_it_is_safe_misses_the_best_score() {
    for built_in @ BuiltIn { id, level } in from_zone(3) {
        let hasty = go_as_soon_as_safe(level, &Settings::default()).unwrap();
        assert!(hasty.score < solved(built_in, &Settings::default()).best.score, "{id}");
    }
}

/// Difficulty is the mean damage of a simulated newcomer. A wall is a level that they cannot
/// finish, or that hurts much more than any before it.
#[test]
fn difficulty_rises_through_each_zone_with_no_wall() {
    let mut hardest_yet: f64 = 0.0;
    for zone in zones() {
        let mut before = -1.0;
        for BuiltIn { id, level } in &zone.levels {
            let play = |run| SimulatedPlayer::TYPICAL.play(level, &Settings::default(), 1, run);
            let totals = (0..200).map(play).collect::<Results>().totals;
            let damage = totals.mean_damage();
            assert_eq!(totals.finish_rate(), 1.0, "{id}");
            assert!(damage > before, "{id}: {damage} after {before}");
            assert!(damage < 1.5 * hardest_yet + 1.0, "{id}: {damage} after {hardest_yet}");
            (before, hardest_yet) = (damage, hardest_yet.max(damage));
        }
    }
}

#[test]
fn check_has_no_warning_for_any_zone() {
    for entry in std::fs::read_dir(project_file("levels")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            assert_eq!(Sandbox::new().ok(&["check", path.to_str().unwrap()]).stderr, "");
        }
    }
}
