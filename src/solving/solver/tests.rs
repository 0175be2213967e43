use super::habits::{go_as_soon_as_safe, press_on_every_step};
use super::*;
use crate::beat::{Division, Step, TempoMap};
use crate::level::{Feature, Kind, Music, Pattern, builtin_kinds};
use crate::profile::Preset;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;

fn pattern(text: &str) -> Pattern {
    Pattern::new(&text.chars().map(|entry| entry == '.').collect::<Vec<_>>()).unwrap()
}

fn enemy(phases: Vec<Pattern>, chain: bool, knockback: u32) -> Feature {
    Feature::Enemy(Arc::new(Kind {
        phases,
        chain,
        knockback,
        ..Kind::clone(&builtin_kinds()["blue"])
    }))
}

fn level(rooms: impl IntoIterator<Item = (u32, Feature)>) -> Arc<Level> {
    let rooms = rooms.into_iter().map(|(room, feature)| (Room(room), feature)).collect();
    Arc::new(Level {
        budget: 1_000_000,
        music: Music::Click,
        ..Level::plain(TempoMap::steady(120.0), rooms)
    })
}

/// Up to four steps long, with an unsafe step if it is to be a trap's.
fn random_pattern(random: &mut ChaCha8Rng, for_trap: bool) -> Pattern {
    loop {
        let safe: Vec<_> = (0..random.random_range(1..=4)).map(|_| random.random()).collect();
        match Pattern::new(&safe) {
            Some(pattern) if !for_trap || safe.contains(&false) => return pattern,
            _ => {}
        }
    }
}

fn random_level(random: &mut ChaCha8Rng) -> Arc<Level> {
    let last = random.random_range(3..=9);
    let mut rooms = vec![(last, Feature::Exit)];
    let mut landings = vec![last];
    for room in (1..last).rev() {
        let pattern = random_pattern(random, false);
        let feature = match random.random_range(0..12) {
            0..3 => Feature::Trap(random_pattern(random, true)),
            3..5 => Feature::Gem { pattern, points: random.random_range(1..=5) },
            5 => {
                let to = Room(landings[random.random_range(0..landings.len())]);
                Feature::Spring { pattern, to }
            }
            6..8 => {
                let phases = (0..random.random_range(1..=3)).map(|_| random_pattern(random, false));
                enemy(phases.collect(), random.random(), 0)
            }
            8 => Feature::Sign(String::new()),
            _ => {
                landings.push(room);
                continue;
            }
        };
        rooms.push((room, feature));
    }
    level(rooms)
}

/// The same with gates in some of the rooms, from too soon to reach to a long wait.
fn random_gated_level(random: &mut ChaCha8Rng) -> Arc<Level> {
    let mut level = Level::clone(&random_level(random));
    let (mut bar, mut last) = (1, 0);
    for room in 1..level.last_room().0 {
        let is_leapt = |it: &Feature| matches!(*it, Feature::Spring { to, .. } if to.0 >= room);
        if random.random_ratio(1, 2) && !level.rooms.range(..Room(room)).any(|it| is_leapt(it.1)) {
            bar += random.random_range(1..=1 + room - last);
            level.rooms.insert(Room(room), Feature::Gate { bar, palette: None });
            last = room;
        }
    }
    Arc::new(level)
}

/// The fewest steps and the best score among all harmless, unflown runs of up to `horizon` steps, found by
/// trying on each step both to press and not to, in the real rules.
fn brute_force(level: &Arc<Level>, settings: &Settings, horizon: i64) -> Option<(i64, i64)> {
    let grid = level.grid(settings.timing());
    let cooldown = Sample::from_ms(settings.cooldown_ms.into());
    let mut runs = vec![(Vec::new(), Run::new(level.clone(), settings))];
    let mut finished = Vec::new();
    for step in (0..horizon).map(Step) {
        let at = grid.sample_of(step);
        let cooling =
            |presses: &[Press]| presses.last().filter(|last| at - last.at < cooldown).copied();
        let mut seen = HashSet::new();
        let pressing: Vec<_> = (runs.iter())
            .filter(|(presses, run)| cooling(presses).is_none() && !run.is_carrying())
            .map(|(presses, _)| {
                let presses = [presses, &[Press::at(at)][..]].concat();
                let mut run = Run::new(level.clone(), settings);
                run.advance(at, &presses);
                (presses, run)
            })
            .collect();
        runs.extend(pressing);
        runs.retain_mut(|(presses, run)| {
            run.advance(grid.sample_of(step + 1), &[]);
            let (tally, player) = (run.tally(), run.player());
            if tally.damage > 0 || tally.flights > 0 {
                return false;
            } else if tally.finished() {
                finished.push((tally.steps, run.score()));
                return false;
            }
            let state = (
                player.room,
                run.demand(player.room).footing().map(|_| player.since),
                run.occupant(player.room).is_some(),
                run.demand(player.room + 1).patterns().len(),
                run.deadline_to_leave(player.room),
                (player.spent > step, player.carry.clone()),
                cooling(presses).map(|press| press.at),
                (
                    tally.bonus,
                    if settings.untimed { tally.steps } else { player.spent.0 - tally.steps },
                ),
                (
                    run.waits_until().map(|_| tally.steps),
                    player.walks_from.max(grid.beat_from(step + 1)),
                ),
            );
            seen.insert(state)
        });
    }
    finished.into_iter().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

fn random_settings(random: &mut ChaCha8Rng) -> Settings {
    Settings {
        min_step_ms: [0, 0, 900, 1800][random.random_range(0..4)],
        cooldown_ms: [0, 0, 700, 1500][random.random_range(0..4)],
        auto_walk: random.random(),
        untimed: random.random_ratio(1, 4),
        ..Settings::default()
    }
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let mut blocked = 0;
    for case in 0..120 {
        let level = random_level(&mut random);
        let settings = random_settings(&mut random);
        let case = format!("case {case}: {:?} {settings:?}", level.rooms);
        match solve(&level, &settings) {
            Ok(Solution { par, best, proven }) => {
                let end = level.grid(settings.timing()).step_at(par.end.max(best.end));
                let found = brute_force(&level, &settings, end.0 + 16);
                assert_eq!(found, Some((par.steps, best.score)), "{case}");
                assert!(proven, "{case}");
                assert_eq!(best.play(&level, &settings).tally().stars(), [true; 3], "{case}");
                let cooldown = Sample::from_ms(settings.cooldown_ms.into());
                assert!(best.presses.windows(2).all(|two| two[1] - two[0] >= cooldown), "{case}");
            }
            Err(why) => {
                blocked += 1;
                assert!(matches!(why, Unsolved::Blocked(_)), "{case}");
                assert_eq!(brute_force(&level, &settings, 50), None, "{case}");
            }
        }
    }
    assert!(blocked > 3, "the cases include levels that cannot be done");
}

#[test]
fn with_steps_within_the_beat_it_agrees_too() {
    let mut random = ChaCha8Rng::seed_from_u64(16);
    let mut compared = 0;
    for case in 0..120 {
        let (steps_per_beat, swing) = [(2, 0.5), (2, 0.7), (3, 0.5), (4, 0.5)][case % 4];
        let level = [random_level, random_gated_level][case / 4 % 2](&mut random);
        let division = Division { steps_per_beat, swing };
        let level = Arc::new(Level { division, beats_per_bar: 2, ..Level::clone(&level) });
        let min_step_ms = [0, 0, 200][random.random_range(0..3)];
        // Under swing the solver keeps to what the shorter gap allows, and brute force need not.
        let cooldown_ms = if swing > 0.5 { 0 } else { [0, 0, 300][random.random_range(0..3)] };
        let settings = Settings { min_step_ms, cooldown_ms, ..random_settings(&mut random) };
        let case = format!("case {case}: {:?} {settings:?}", level.rooms);
        let Ok(Solution { par, best, .. }) = solve(&level, &settings) else {
            assert_eq!(brute_force(&level, &settings, 80), None, "{case}");
            continue;
        };
        let end = level.grid(settings.timing()).step_at(par.end.max(best.end));
        let unflown = par.late.is_empty().then_some((par.steps, best.score));
        assert_eq!(brute_force(&level, &settings, end.0 + 16), unflown, "{case}");
        assert_eq!(par.play(&level, &settings).tally().stars(), [true; 3], "{case}");
        compared += u32::from(unflown.is_some() && settings.auto_walk);
    }
    assert!(compared > 25, "{compared}");
}

#[test]
fn with_gates_it_agrees_too_and_is_flown_only_where_brute_force_finds_no_other_way() {
    let mut random = ChaCha8Rng::seed_from_u64(14);
    let (mut in_time, mut late) = (0, 0);
    for case in 0..240 {
        let level = random_gated_level(&mut random);
        let window = [1.0, 10.0][random.random_range(0..2)];
        let settings = Settings { window, ..random_settings(&mut random) };
        let case = format!("case {case}: {:?} {settings:?}", level.rooms);
        let (par, best) = match solve(&level, &settings) {
            Ok(Solution { par, best, .. }) => (par, best),
            Err(why) => {
                assert!(matches!(why, Unsolved::Blocked(_)), "{case}: {why}");
                assert_eq!(brute_force(&level, &settings, 50), None, "{case}");
                continue;
            }
        };
        let end = level.grid(settings.timing()).step_at(par.end.max(best.end));
        let unflown = par.late.is_empty().then_some((par.steps, best.score));
        assert_eq!(brute_force(&level, &settings, end.0 + 16), unflown, "{case}");
        assert_eq!(par.play(&level, &settings).tally().stars(), [true; 3], "{case}");
        let cooldown = Sample::from_ms(settings.cooldown_ms.into());
        assert!(best.presses.windows(2).all(|two| two[1] - two[0] >= cooldown), "{case}");
        in_time += u32::from(unflown.is_some() && level.gates().next().is_some());
        late += u32::from(unflown.is_none());
    }
    assert!(in_time > 30 && late > 15, "{in_time} in time and {late} late");
}

#[test]
fn a_stretch_is_proved_to_its_end_although_a_flight_would_skip_it() {
    let rooms = |trap| {
        let enemy = enemy(vec![pattern("###.")], false, 0);
        let gate = Feature::Gate { bar: 2, palette: None };
        level([(6, Feature::Trap(pattern(trap))), (7, enemy), (9, gate), (10, Feature::Exit)])
    };
    assert_eq!(solve(&rooms(".###"), &Settings::default()), Err(Unsolved::Blocked(Room(7))));
    let par = solve(&rooms("#..."), &Settings::default()).unwrap().par;
    assert_eq!(par.late, [LateGate { room: Room(9), steps: 6 }]);
}

#[test]
fn an_impossible_level_names_the_room_that_prevents_it() {
    let trap = Feature::Trap(pattern(".###"));
    let level = level([(3, trap), (4, enemy(vec![pattern("###.")], false, 0)), (6, Feature::Exit)]);
    assert_eq!(solve(&level, &Settings::default()), Err(Unsolved::Blocked(Room(4))));
}

#[test]
fn a_cool_down_can_rule_out_a_chain_that_a_slower_pace_allows() {
    let level = level([(2, enemy(vec![pattern("..##"); 2], true, 0))]);
    let slow = |min_step_ms| Settings { cooldown_ms: 1800, min_step_ms, ..Settings::default() };
    assert_eq!(solve(&level, &slow(0)), Err(Unsolved::Blocked(Room(2))));
    assert!(solve(&level, &slow(1800)).is_ok());
}

#[test]
fn waiting_for_a_gem_beats_going_as_soon_as_it_is_safe() {
    let level =
        level([(1, Feature::Gem { pattern: pattern("##.#"), points: 5 }), (2, Feature::Exit)]);
    for settings in Preset::ALL.map(|preset| preset.settings()) {
        let Solution { par, best, .. } = solve(&level, &settings).unwrap();
        assert_eq!((par.steps, best.gems), (2, 1));
        assert!(go_as_soon_as_safe(&level, &settings).unwrap().score < best.score);
    }
}

#[test]
fn traps_of_coprime_lengths_get_an_answer_or_a_refusal() {
    let primes = [61, 59, 53, 47, 43, 41, 37, 31];
    let traps = |count| {
        let trap = |steps: usize| Feature::Trap(pattern(&format!(".{}", "#".repeat(steps - 1))));
        level((1..).zip(primes[..count].iter().copied().map(trap).chain([Feature::Exit])))
    };
    assert!(solve(&traps(3), &Settings::default()).unwrap().par.steps > 1000);
    assert!(matches!(solve(&traps(8), &Settings::default()), Err(Unsolved::TooLong(_))));
}

#[test]
fn a_long_level_of_gems_is_solved_exactly_when_its_patterns_share_a_cycle() {
    let patterns = ["#.#", "###.", "#####.", "#.######"].map(pattern);
    let gem = |room| Feature::Gem { pattern: patterns[room as usize % 4], points: 1 + room % 5 };
    let level = level((1..3000).map(|room| (room, gem(room))).chain([(3000, Feature::Exit)]));
    let Solution { par, best, proven } = solve(&level, &Settings::default()).unwrap();
    assert!(proven && best.score > par.score);
}

#[test]
fn a_long_search_can_be_put_down_many_times() {
    let trap = |steps: usize| Feature::Trap(pattern(&format!(".{}", "#".repeat(steps - 1))));
    let runs =
        (0..40).flat_map(|n| [(4 * n + 1, trap(61)), (4 * n + 2, trap(59)), (4 * n + 3, trap(53))]);
    let level = level(runs.chain([(200, Feature::Exit)]));
    let (settings, progress) = (Settings::default(), Progress::default());
    let mut work = std::pin::pin!(solve_in_steps(&level, &settings, &progress));
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    let pauses = (0..).take_while(|_| work.as_mut().poll(&mut context).is_pending()).count();
    assert!(pauses > 20, "{pauses}");
}

#[test]
fn a_knockback_of_one_whole_pattern_traps_a_player_who_never_looks() {
    let brute = |knockback| level([(6, enemy(vec![pattern(".###")], false, knockback))]);
    let habit = |knockback| press_on_every_step(&brute(knockback), &Settings::default());
    assert_eq!((habit(3).stuck_at, habit(3).finished), (Some(Room(6)), false));
    assert_eq!((habit(2).stuck_at, habit(2).finished, habit(2).hurt_by), (None, true, 1));
}
