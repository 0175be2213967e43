//! Random walls and presses. The checks use their own plain geometry, not the sweep's.

use super::super::pacing::{LEAST_GAP, SHORTEST_FLIGHT};
use super::*;
use crate::beat::Division;
use crate::level::Make;
use crate::profile::Preset;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const CASES: u64 = 400;
/// The rest are on listed beats.
const STEADY_CASES: u64 = 300;
const TOLERANCE: f64 = 1e-6;

/// From nearly empty to mazes of unbreakable bricks. Those that the reader refuses are redrawn.
fn random_level(random: &mut ChaCha8Rng) -> Arc<Level> {
    let mixes =
        ["1", "123", "1.......", "1122WSM..", "12#..", "1##.....", "1####...........", "M1#."];
    loop {
        let marks = mixes.choose(random).unwrap().as_bytes();
        let (most_columns, most_rows) = if random.random_ratio(1, 20) { (80, 40) } else { (24, 9) };
        let (columns, rows) =
            (random.random_range(1..=most_columns), random.random_range(1..=most_rows));
        let mut row =
            || String::from_iter((0..columns).map(|_| char::from(*marks.choose(random).unwrap())));
        let wall: Vec<_> = (0..rows).map(|_| row()).collect();
        let (bpm, later) = (random.random_range(20..=400), random.random_range(20..=400));
        let (bar, returns) = (random.random_range(2..=12), random.random_range(1..=40));
        let text = format!(
            "(bpm: {bpm}, tempo_changes: {{40: {later}}}, beats_per_bar: {bar},
              rooms: {{1: Vault(wall: {wall:?}, returns: {returns}), 3: Exit}})"
        );
        if let Ok(level) = level::parse(&text) {
            return Arc::new(level);
        }
    }
}

/// Plays a vault out. Each press is anywhere in its window, or else, if `sloppy`, anywhere at all.
fn play(seed: u64, sloppy: bool) -> (Run, Settings, Vec<Press>) {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let settings = Preset::ALL.choose(random).unwrap().settings();
    let mut level = random_level(random);
    if seed >= STEADY_CASES {
        level = on_listed_beats(&level, seed);
    }
    if seed % 4 == 3 {
        let (steps_per_beat, swing) = [(2, 0.7), (3, 0.5), (4, 0.5)][seed as usize % 3];
        let division = Division { steps_per_beat, swing };
        level = Arc::new(Level { division, ..Level::clone(&level) });
    }
    let mut run = Run::new(level, &settings);
    let mut presses = vec![Press::at(run.grid().sample_of(Step(0)))];
    run.play_through(&presses);
    while let Some(step) = rally(&run).next_press() {
        let at = match sloppy && random.random() {
            true => run.now().0 + random.random_range(0..200_000),
            false => random.random_range(run.grid().opens(step).0..=run.grid().closes(step).0),
        };
        let booked =
            rally(&run).flights.iter().rfind(|flight| flight.aim.is_some() && settings.untimed);
        let free = booked.map_or(run.now(), |flight| run.grid().sample_at(flight.start().time));
        presses.push(Press::at(Sample(at).max(run.now()).max(free)));
        press(&mut run, presses[presses.len() - 1].at);
        assert!(presses.len() < 2_000, "seed {seed}");
    }
    (run, settings, presses)
}

/// The point of a brick that is nearest to `point`.
fn nearest_to(point: Point, (low, high): (Point, Point)) -> Point {
    Point::new(point.x.clamp(low.x, high.x), point.y.clamp(low.y, high.y))
}

/// The distance from a brick to the nearest point of a segment, along which it is convex.
fn clearance(from: Point, to: Point, brick: (Point, Point)) -> f64 {
    let distance = |share: f64| {
        let point = from + (to - from) * share;
        (point - nearest_to(point, brick)).length()
    };
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..50 {
        let (a, b) = (low + (high - low) / 3.0, high - (high - low) / 3.0);
        if distance(a) < distance(b) { high = b } else { low = a }
    }
    distance(low)
}

/// Follows every ball against the wall as it stands at each moment. Returns the bounces off
/// corners and the turns that were steered.
fn check_paths(seed: u64, rally: &Rally) -> (u32, u32) {
    let (chamber, cells) = (&rally.chamber, &rally.chamber.wall().bricks.cells);
    let mut hits: Vec<u8> =
        cells.iter().map(|cell| cell.map_or(0, |brick| brick.make.hits())).collect();
    let mut falls = Vec::from_iter(cells.iter().map(|cell| cell.map_or(f64::MIN, |_| f64::MAX)));
    let mut turns: Vec<_> = rally.flights.iter().flat_map(|flight| &flight.turns).collect();
    turns.sort_by(|a, b| a.time.total_cmp(&b.time));
    for turn in turns {
        for blow in turn.touch.blows() {
            hits[blow.cell] -= 1;
            assert_eq!(blow.breaks, hits[blow.cell] == 0, "seed {seed}");
            if blow.breaks {
                falls[blow.cell] = turn.time;
            }
        }
    }
    let (mut corners, mut steered) = (0, 0);
    for flight in &rally.flights {
        for (index, pair) in flight.turns.windows(2).enumerate() {
            let (from, to, size) = (&pair[0], &pair[1], chamber.size());
            let room = [to.at.x, size.x - to.at.x, to.at.y, size.y - to.at.y];
            assert!(
                room.iter().all(|&room| room >= BALL_RADIUS - TOLERANCE),
                "seed {seed}: {to:?}"
            );
            assert!(from.time <= to.time + 1e-12, "seed {seed}");
            let way = (to.at - from.at).unit();
            for cell in (0..cells.len()).filter(|&cell| falls[cell] > from.time + 1e-12) {
                let aside = (chamber.middle(cell) - from.at).dot(Point::new(-way.y, way.x));
                let is_clear = aside.abs() > 2.0
                    || clearance(from.at, to.at, chamber.bounds(cell)) >= BALL_RADIUS - TOLERANCE;
                assert!(is_clear, "seed {seed}: {from:?} to {to:?} enters cell {cell}");
            }
            let onward = flight.turns.get(index + 2).map(|next| (next.at - to.at).unit());
            let cell = match &to.touch {
                Touch::Bricks(blows) => blows[0].cell,
                &Touch::Unbreakable(cell) => {
                    assert_eq!(cells[cell].unwrap().make, Make::Unbreakable);
                    cell
                }
                Touch::Side => {
                    assert!(room.iter().any(|&room| room < BALL_RADIUS + TOLERANCE), "seed {seed}");
                    continue;
                }
                Touch::Nothing => {
                    steered += u32::from(onward.is_some_and(|onward| way.dot(onward) < 0.999));
                    continue;
                }
            };
            let normal = to.at - nearest_to(to.at, chamber.bounds(cell));
            assert!(
                (normal.length() - BALL_RADIUS).abs() < TOLERANCE && falls[cell] >= to.time,
                "seed {seed}"
            );
            // Two surfaces met at once leave no piece between them to take a direction from.
            let Some(onward) = onward.filter(|onward| onward.x.is_finite() && way.x.is_finite())
            else {
                continue;
            };
            let is_true =
                (way - normal.unit() * (2.0 * way.dot(normal.unit())) - onward).length() < 1e-4;
            let next = &flight.turns[index + 2];
            let goes_to_a_middle = next.touch == Touch::Nothing && next.at.y.fract() == 0.5;
            assert!(is_true || goes_to_a_middle, "seed {seed}: a false bounce at {to:?}");
            corners += u32::from(is_true && normal.x != 0.0 && normal.y != 0.0);
        }
    }
    (corners, steered)
}

#[test]
fn the_ball_never_leaves_the_chamber_or_enters_a_brick_and_bounces_truly() {
    let counts: Vec<_> =
        (0..CASES).map(|seed| check_paths(seed, rally(&play(seed, true).0))).collect();
    assert!(
        counts.iter().any(|&(corners, _)| corners > 0)
            && counts.iter().any(|&(_, steered)| steered > 0)
    );
}

#[test]
fn every_ball_lands_on_a_step_of_its_own_with_time_to_play_it() {
    let mut splits = 0;
    for seed in 0..CASES {
        let (run, ..) = play(seed, true);
        let mut before = Sample(0);
        for flight in &rally(&run).flights {
            let Some(landing) = flight.landing else { continue };
            assert_eq!(
                (flight.end().time, flight.end().at.y),
                (landing.0 as f64, BALL_RADIUS),
                "seed {seed}"
            );
            let at = run.grid().sample_of(landing);
            assert!(at - std::mem::replace(&mut before, at) >= LEAST_GAP, "seed {seed}");
            if let Some(Fate::Returned(next)) = flight.fate
                && let Some(again) = rally(&run).flights[next].landing
            {
                assert!(
                    again >= landing + 2 && run.grid().sample_of(again) - at >= SHORTEST_FLIGHT,
                    "seed {seed}"
                );
            }
            splits += u32::from(flight.aim.is_none());
        }
    }
    assert!(splits > 0);
}

#[test]
fn whoever_hits_every_time_loses_no_ball_and_clears_the_wall_within_its_returns() {
    for seed in 0..CASES {
        let (mut run, _, presses) = play(seed, false);
        let wall = rally(&run).chamber.wall().clone();
        assert!(presses.len() - 1 <= wall.returns.min(wall.bricks.hits()) as usize, "seed {seed}");
        run.play_vault();
        assert_eq!((run.rally(), run.tally().bonus), (None, wall.points.into()), "seed {seed}");
    }
}

#[test]
fn frames_of_any_length_give_the_same_run() {
    for seed in 0..CASES / 10 {
        let (mut whole, settings, presses) = play(seed, true);
        let end = whole.now() + Sample::from_seconds(60.0);
        whole.advance(end, &[]);
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let (mut sliced, mut rest) = (Run::new(whole.level().clone(), &settings), &presses[..]);
        while sliced.now() < end {
            let to = end.min(sliced.now() + random.random_range(1..60_000));
            let (due, later) = rest.split_at(rest.partition_point(|press| press.at < to));
            sliced.advance(to, due);
            rest = later;
        }
        assert!(
            sliced.history() == whole.history() && rally(&sliced) == rally(&whole),
            "seed {seed}"
        );
    }
}

#[test]
fn a_brick_at_the_end_of_a_maze_is_reached() {
    let maze = ["#########", "#1......#", "#######.#", "#.......#", "#.#######"];
    let mut run = entered(&format!("wall: {maze:?}"), &Settings::default());
    assert_eq!(run.play_vault().len(), 1);
    assert!(check_paths(0, rally(&run)).1 > 0 && run.rally().is_none());
}

/// Stored replays depend on every bit of the physics, on every platform and in every release.
#[test]
fn a_run_of_presses_gives_the_very_same_flights_everywhere() {
    let wall = ["1#2W3.1", ".12M21#", "3.1S1.2"];
    let mut run = entered(&format!("wall: {wall:?}, returns: 12"), &Settings::default());
    for ms in [37.0, -101.0, 64.0, 0.0, -29.0].into_iter().cycle() {
        if rally(&run).next_press().is_none() {
            break;
        }
        press_off_by(&mut run, ms);
    }
    let turns = rally(&run).flights.iter().flat_map(|flight| &flight.turns);
    let bits = turns.flat_map(|turn| [turn.at.x, turn.at.y, turn.time]).map(f64::to_bits);
    let digest = bits.fold(0, |digest: u64, bits| digest.rotate_left(7) ^ bits);
    assert_eq!((rally(&run).flights.len(), digest), (10, 18_013_213_952_681_146_523));
}
