//! Steps within a beat, straight and swung.

use super::*;

fn division(steps_per_beat: u32, swing: f64) -> Division {
    Division { steps_per_beat, swing }
}

/// At 100 BPM, where a beat is 600 ms.
fn grid(division: Division, min_step_ms: u32) -> Grid {
    let timing = Timing { window: 1.0, min_step_ms, speed: 100 };
    Grid::divided(&TempoMap::steady(100.0), 4, division, timing)
}

fn first_steps_ms(grid: &Grid) -> [f64; 4] {
    [0, 1, 2, 3].map(|step| grid.sample_of(Step(step)).ms())
}

fn any_grids() -> impl Iterator<Item = Grid> {
    (0..240).map(|seed| {
        let (steps, swing) =
            [(2, 0.5), (2, 0.62), (2, 0.75), (3, 0.5), (4, 0.5)][seed as usize % 5];
        let tempo = match seed % 3 {
            0 => TempoMap::new(61.7 + seed as f64 / 3.0, [(Beat(9), 133.3)]),
            _ => TempoMap::listed(wandering(seed)),
        };
        let min_step_ms = [0, 120, 170, 230, 300, 420, 900][seed as usize % 7];
        Grid::divided(&tempo, 4, division(steps, swing), Timing { min_step_ms, ..any_timing(seed) })
    })
}

#[test]
fn steps_share_the_beat_and_swing_moves_only_the_second() {
    assert_eq!(first_steps_ms(&grid(division(3, 0.5), 0)), [0.0, 200.0, 400.0, 600.0]);
    assert_eq!(first_steps_ms(&grid(division(4, 0.5), 0)), [0.0, 150.0, 300.0, 450.0]);
    assert_eq!(first_steps_ms(&grid(division(2, 0.62), 0)), [0.0, 372.0, 600.0, 972.0]);
}

#[test]
fn a_pace_divides_the_beat_or_is_whole_beats() {
    let pace = |steps, min_step_ms| grid(division(steps, 0.5), min_step_ms).pace();
    assert_eq!([150, 151, 300, 301, 601].map(|ms| pace(4, ms)), [0.25, 0.5, 0.5, 1.0, 2.0]);
    assert_eq!([200, 201].map(|ms| pace(3, ms)), [1.0 / 3.0, 1.0]);
}

#[test]
fn the_shortest_step_is_held_against_the_swung_gap() {
    let [swung, thinned] = [228, 229].map(|ms| grid(division(2, 0.62), ms));
    assert!((swung.shortest_step_ms() - 228.0).abs() < 1e-9);
    assert_eq!(first_steps_ms(&thinned), [0.0, 600.0, 1200.0, 1800.0]);
    assert_eq!(thinned.steps(), grid(Division::default(), 0).steps());
}

#[test]
fn each_side_of_a_swung_window_suits_its_own_gap() {
    let grid = grid(division(2, 0.75), 0);
    let at = grid.sample_of(Step(1));
    let reaches = [at - grid.opens(Step(1)), grid.closes(Step(1)) - at];
    assert_eq!(reaches.map(|reach| reach.ms().round()), [76.0, 44.0]);
}

#[test]
fn on_any_beats_no_step_is_too_soon_no_windows_overlap_and_each_is_found_again() {
    let mut divided = 0;
    for grid in any_grids() {
        let mut shortest = f64::INFINITY;
        for step in (-2..1200).map(Step) {
            let at = grid.sample_of(step);
            shortest = shortest.min((grid.sample_of(step + 1) - at).ms());
            assert!(grid.closes(step) < grid.opens(step + 1));
            for press in [grid.opens(step), at, grid.closes(step)] {
                assert!(grid.place(press).is_hit() && grid.place(press).step == step);
            }
            assert_eq!((grid.step_at(at), grid.step_at(at - 1)), (step, step - 1));
            assert_eq!(grid.sample_at(grid.steps_at(at + 1234)), at + 1234);
        }
        assert!(shortest + 0.03 >= f64::from(grid.timing().min_step_ms), "{:?}", grid.timing());
        assert!((shortest - grid.shortest_step_ms()).abs() < 0.03);
        divided += u32::from(grid.pace() < 1.0);
    }
    assert!(divided > 100, "{divided}");
}

#[test]
fn a_short_listed_beat_loses_the_steps_within_it_and_no_more() {
    let beats = [0.0, 0.6, 1.0, 1.6, 2.2, 2.8].map(|seconds| (seconds, None));
    let tempo = TempoMap::listed(BeatList::new(&beats, 4).unwrap());
    let timing = Timing { window: 1.0, min_step_ms: 250, speed: 100 };
    let grid = Grid::divided(&tempo, 4, division(2, 0.5), timing);
    let ms = [0, 1, 2, 3, 4].map(|step| grid.sample_of(Step(step)).ms());
    assert_eq!(ms, [0.0, 300.0, 600.0, 1000.0, 1300.0]);
}

#[test]
fn a_count_in_is_four_beats_that_lead_to_the_beat_of_its_step() {
    let grid = grid(division(4, 0.5), 0);
    assert_eq!([0, 8, 11].map(|step| grid.count_in(Step(step))), [-4, -2, -2].map(Beat));
}

#[test]
fn a_step_keeps_its_place_in_the_beat_through_a_slower_pace_and_back() {
    let [quick, slow] = [0, 500].map(|ms| grid(division(3, 0.5), ms));
    assert_eq!(quick.clone().continuing(&quick, Step(7)), quick);
    let slow = slow.continuing(&quick, Step(7));
    let again = quick.clone().continuing(&slow, Step(11));
    assert_eq!(again.opens(Step(11)), slow.opens(Step(11)));
    assert_eq!(again.tick_of(Step(11)).into_beat(), quick.tick_of(Step(11)).into_beat());
}
