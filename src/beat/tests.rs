//! What holds of the steps on any list of beats.

mod divided;

use super::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A band that drifts and stumbles, with a pickup, some odd bars and the odd rest.
pub fn wandering(seed: u64) -> BeatList {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let usual = random.random_range(2..=7);
    let mut places = Vec::from_iter(random.random_range(2..=usual + 1)..=usual);
    for bar in 0..30 {
        places.extend(1..=if bar % 5 == 2 { random.random_range(1..=9) } else { usual });
    }
    places.truncate(places.len() - random.random_range(0..usual) as usize);
    let (mut seconds, mut gap) =
        (random.random_range(0.0..2.0), random.random_range(0.25..0.9_f64));
    let beats = places.into_iter().map(|place| {
        gap = (gap * random.random_range(0.97..1.03)).max(0.2);
        seconds += gap * random.random_range(0.95..1.05);
        seconds += if random.random_ratio(1, 100) { 4.0 } else { 0.0 };
        (seconds, Some(place))
    });
    BeatList::new(&Vec::from_iter(beats), 4).unwrap()
}

fn any_timing(seed: u64) -> Timing {
    let mut random = ChaCha8Rng::seed_from_u64(!seed);
    Timing {
        window: *[0.5, 1.0, 10.0].choose(&mut random).unwrap(),
        min_step_ms: *[0, 300, 500, 700, 1100, 1800, 5000].choose(&mut random).unwrap(),
        speed: *[50, 75, 100].choose(&mut random).unwrap(),
    }
}

fn grids() -> impl Iterator<Item = Grid> {
    (0..200).map(|seed| Grid::new(&TempoMap::listed(wandering(seed)), 4, any_timing(seed)))
}

/// From the count-in to well past the list.
fn steps() -> impl Iterator<Item = Step> {
    (-2..260).map(Step)
}

/// Beats half a second apart, with these places.
fn even_list(places: &[u32]) -> TempoMap {
    let beats = (0..).zip(places).map(|(beat, &place)| (0.3 + 0.5 * f64::from(beat), Some(place)));
    TempoMap::listed(BeatList::new(&Vec::from_iter(beats), 4).unwrap())
}

#[test]
fn no_step_comes_sooner_than_the_player_allows() {
    for grid in grids() {
        let length = |step| (grid.sample_of(step + 1) - grid.sample_of(step)).ms();
        let shortest = steps().map(length).fold(f64::INFINITY, f64::min);
        assert!(shortest + 0.03 >= f64::from(grid.timing().min_step_ms), "{:?}", grid.timing());
        assert!((shortest - grid.shortest_step_ms()).abs() < 0.03);
        assert!(grid.beat_of(Step(-1)) < Beat(0) && grid.beat_of(Step(0)) >= Beat(0));
    }
}

#[test]
fn steps_keep_to_the_bar_and_take_every_downbeat_that_the_pace_allows() {
    for grid in grids() {
        let (bars, least) = (grid.bars(), Sample::from_ms(grid.timing().min_step_ms.into()));
        for beat in steps().map(|step| grid.beat_of(step)).filter(|&it| it >= bars.downbeat(1)) {
            assert_eq!((bars.place_of(beat).place - 1) % grid.pace() as i64, 0);
        }
        for bar in (1..50).filter(|_| grid.pace() <= f64::from(bars.usual())) {
            let [before, downbeat] = [bar - 1, bar].map(|bar| bars.downbeat(bar));
            if bar == 1 || grid.sample_of_beat(downbeat) - grid.sample_of_beat(before) >= least {
                assert_eq!(grid.beat_of(grid.step_from_beat(downbeat)), downbeat);
            }
        }
    }
}

#[test]
fn windows_never_overlap_and_a_step_is_found_again_from_its_time() {
    for grid in grids() {
        for step in steps() {
            let at = grid.sample_of(step);
            assert!(grid.closes(step) < grid.opens(step + 1));
            for press in [grid.opens(step), at, grid.closes(step)] {
                assert!(grid.place(press).is_hit() && grid.place(press).step == step);
            }
            assert_eq!((grid.step_at(at), grid.step_at(at - 1)), (step, step - 1));
            assert_eq!(grid.sample_at(step.0 as f64), at);
            assert_eq!(grid.sample_at(grid.steps_at(at + 1234)), at + 1234);
        }
    }
}

#[test]
fn steps_count_on_after_a_pause_with_a_change_of_settings() {
    for seed in 0..200 {
        let (tempo, step) = (TempoMap::listed(wandering(seed)), Step(seed as i64));
        let [old, fresh] = [seed, seed + 1000].map(|seed| Grid::new(&tempo, 4, any_timing(seed)));
        assert_eq!(old.clone().continuing(&old, step), old);
        let new = fresh.clone().continuing(&old, step);
        assert_eq!(new.opens(step), old.opens(step));
        assert_eq!(new.tick_of(step), fresh.steps().next_from(old.tick_of(step)));
        assert!(new.beat_of(step - 1) < old.beat_of(step));
        assert_eq!(new.place(new.sample_of(step + 3)).step, step + 3);
    }
}

#[test]
fn a_pickup_and_a_short_bar_leave_nobody_off_the_bar() {
    let tempo = even_list(&[4, 1, 2, 3, 4, 1, 2, 3, 1, 2, 3, 4, 1, 2]);
    let beats = |min_step_ms| {
        let grid = Grid::new(&tempo, 4, Timing { window: 1.0, min_step_ms, speed: 100 });
        [0, 1, 2, 3, 4, 5].map(|step| grid.beat_of(Step(step)).0)
    };
    assert_eq!(beats(500), [0, 1, 2, 3, 4, 5]);
    assert_eq!(beats(1000), [1, 3, 5, 8, 10, 12]);
    assert_eq!(beats(1500), [1, 5, 8, 12, 16, 20]);
    assert_eq!(beats(2000), [1, 5, 12, 16, 20, 24]);
    assert_eq!(beats(3000), [1, 8, 16, 24, 32, 40]);
    let bars = tempo.bars(7);
    assert_eq!([1, 2, 3, 4, 5].map(|bar| bars.downbeat(bar).0), [1, 5, 8, 12, 16]);
    assert_eq!(bars.place_of(Beat(0)), BarPlace { bar: 0, place: 4 });
    assert_eq!(bars.place_of(Beat(7)), BarPlace { bar: 2, place: 3 });
}

#[test]
fn a_list_of_even_beats_plays_as_the_grid_does() {
    let list = even_list(&[1, 2, 3].repeat(10));
    for timing in (0..40).map(any_timing) {
        let [listed, steady] = [&list, &TempoMap::steady(120.0)].map(|it| Grid::new(it, 3, timing));
        let facts = |grid: &Grid, step| (grid.opens(step), grid.closes(step), grid.count_in(step));
        assert!(steps().all(|step| facts(&listed, step) == facts(&steady, step)), "{timing:?}");
    }
}

#[test]
fn the_count_in_has_the_opening_tempo_and_later_beats_have_the_median() {
    let slow = (0..8).map(f64::from);
    let times = slow.chain((0..20).map(|beat| 7.5 + 0.5 * f64::from(beat))).chain([19.0]);
    let list = BeatList::new(&Vec::from_iter(times.map(|at| (at + 0.25, None))), 4).unwrap();
    let tempo = TempoMap::listed(list).at_speed(50);
    let seconds = [-4, 0, 8, 28, 38].map(|beat| tempo.sample_of(Beat(beat)).seconds());
    assert_eq!(seconds, [-8.0, 0.0, 15.0, 38.0, 48.0]);
}
