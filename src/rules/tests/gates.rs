use super::*;
use crate::beat::{BeatList, TempoMap};
use crate::recording::take::Take;
use crate::switch::Edge;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn wait_for(run: &mut Run, step: i64) {
    run.advance(run.grid().sample_of(Step(step)) + 1, &[]);
}

fn press_on(run: &mut Run, steps: impl IntoIterator<Item = i64>) {
    steps.into_iter().for_each(|it| run.play_through(&[Press::at(run.grid().sample_of(Step(it)))]));
}

fn flights(run: &Run) -> Vec<(u32, u32)> {
    let flights = run.history().iter().filter_map(|event| match event.what {
        Happening::Moved { from, to, how: Move::Flown } => Some((from.0, to.0)),
        _ => None,
    });
    flights.collect()
}

#[test]
fn a_shut_gate_ignores_presses_until_the_first_sample_of_its_window() {
    let run = play(plain("1: Gate(bar: 3), 2: Exit"), &[], &[0., 500., 750., 3919.9, 3920.]);
    assert_eq!(verdicts(&run), "hop ignored ignored ignored hop");
    assert_eq!((run.tally().stars(), run.tally().misses, run.tally().steps), ([true; 3], 0, 2));
}

#[test]
fn the_wait_is_free_however_long_it_is() {
    for assists in [&[][..], &["auto_walk=true"], &["untimed=true"]] {
        let score = |bar: u32| {
            let level = plain(&format!("2: Gate(bar: {bar}), 4: Exit"));
            let opens = f64::from(bar - 1) * 2000.0;
            let run = play(level, assists, &[0., 500., opens, opens + 500.]);
            assert!(run.tally().finished(), "{assists:?}");
            (run.tally().steps, run.score())
        };
        assert_eq!([score(2), score(90)], [(4, 12); 2], "{assists:?}");
    }
}

#[test]
fn auto_walk_goes_up_to_a_gate_and_on_when_it_opens() {
    let mut run = play(plain("3: Gate(bar: 3), 9: Exit"), &["auto_walk=true"], &[]);
    wait_for(&mut run, 7);
    assert_eq!((run.player().room, run.is_carrying()), (Room(3), false));
    wait_for(&mut run, 8);
    assert_eq!((run.player().room, run.tally().flights), (Room(4), 0));
}

#[test]
fn a_gate_opens_on_the_first_step_from_its_downbeat_at_any_pace_and_on_listed_beats() {
    let level = plain("9: Gate(bar: 4), 10: Exit");
    let places = [4, 1, 2, 3, 4, 1, 2, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1];
    let beats = Vec::from_iter((0..).zip(places).map(|(n, it)| (0.5 * f64::from(n), Some(it))));
    let tempo = TempoMap::listed(BeatList::new(&beats, 4).unwrap());
    let listed = Arc::new(Level { tempo, ..Level::clone(&level) });
    for (level, least, beat) in
        [(&level, 1000, 12), (&level, 3000, 16), (&listed, 0, 11), (&listed, 1000, 11)]
    {
        let mut run = play(level.clone(), &[&format!("min_step_ms={least}")], &[]);
        let step = run.flight_step().unwrap();
        assert_eq!(run.grid().beat_of(step).0, beat, "{least}");
        run.advance(run.grid().opens(step) - 1, &[]);
        assert_eq!(run.player().room, Room(0));
        run.advance(run.grid().opens(step), &[]);
        assert_eq!(run.player().room, Room(9));
    }
}

#[test]
fn a_flight_from_a_trap_a_chain_or_a_stun_leaves_nothing_behind_to_hurt() {
    let kind = r##"phases: ["#.", "#.##"], chain: true, stun: 8"##;
    for (first, step, damage) in
        [(r##"Trap(pattern: "#...")"##, 3, 0), (r#"Enemy("x")"#, 3, 0), (r#"Enemy("x")"#, 2, 1)]
    {
        let mut run =
            on_steps(level(kind, &format!("1: {first}, 5: Gate(bar: 2), 7: Exit")), &[step]);
        press_on(&mut run, [4]);
        let known = run.history().len();
        assert_eq!(run.judgements().last().unwrap().verdict, Verdict::Ignored(Ignored::Carried));
        press_on(&mut run, [5]);
        wait_for(&mut run, 40);
        assert_eq!((run.player().room, run.tally().damage), (Room(6), damage), "{first}");
        assert_eq!(run.history().len(), known + 2, "{first}: only the hop follows");
    }
}

#[test]
fn a_flight_loses_the_gems_passed_and_the_medals() {
    let run = on_steps(plain("6: Gem(), 7: Gate(bar: 2), 8: Exit"), &[0, 5]);
    assert_eq!((run.tally().finished(), run.tally().bonus), (true, 0));
    assert!(run.medals(Some(99)).iter().all(|&(_, won)| !won));
}

#[test]
fn nobody_is_thrown_back_through_a_gate() {
    let kind = r##"pattern: ".#", knockback: 5"##;
    let run = on_steps(level(kind, r#"9: Gate(bar: 2), 11: Enemy("x")"#), &[5, 7]);
    assert_eq!((run.player().room, run.tally().damage), (Room(9), 1));
}

#[test]
fn untimed_flies_nobody_and_timed_play_then_catches_up_in_one_flight() {
    let level = plain("3: Gate(bar: 2), 6: Gate(bar: 3), 9: Gate(bar: 6), 10: Exit");
    let mut run = play(level, &["untimed=true"], &[0.]);
    wait_for(&mut run, 12);
    assert_eq!(run.player().room, Room(1));
    run.resume(&settings(&[]));
    wait_for(&mut run, 20);
    assert_eq!(flights(&run), [(1, 9)]);
}

#[test]
fn a_gate_keeps_its_bar_when_the_pace_changes_in_a_pause() {
    let level = plain("1: Gate(bar: 4), 2: Exit");
    for (before, after, beat) in [(0, 2000, 12), (2000, 0, 12), (0, 4000, 16), (4000, 0, 12)] {
        let pace = |ms| settings(&[&format!("min_step_ms={ms}"), "speed=75"]);
        let mut run = Run::new(level.clone(), &pace(before));
        press_on(&mut run, [0]);
        run.resume(&pace(after));
        let opens = run.waits_until().unwrap();
        assert_eq!(run.grid().beat_of(opens).0, beat, "{before} to {after}");
        press_on(&mut run, [opens.0]);
        assert_eq!((run.tally().finished(), run.tally().steps), (true, 2));
    }
}

#[test]
fn a_rewind_undoes_a_flight() {
    let mut take = Take::new(plain("9: Gate(bar: 3), 10: Exit"), &settings(&[]));
    take.edge(Edge::closing(Sample(0)));
    take.advance(Sample::from_seconds(6.0));
    assert_eq!(flights(take.run()), [(1, 9)]);
    take.rewind();
    assert_eq!((take.run().player().room, take.run().tally().flights), (Room(1), 0));
}

#[test]
fn stars_after_a_flight_need_half_of_the_hazards_that_the_solver_clears() {
    let enemies = String::from_iter((1..=12).map(|room| format!(r#"{room}: Enemy("x"), "#)));
    let level = plain(&format!("{enemies} 13: Gate(bar: 5), 14: Exit"));
    // At one step a bar the solver beats four of the twelve before it is flown.
    for (least, beaten, stars) in [(0, 5, 1), (0, 6, 3), (2000, 1, 1), (2000, 2, 3)] {
        let settings = settings(&[&format!("min_step_ms={least}")]);
        let mut take = Take::new(level.clone(), &settings);
        for step in (0..beaten).chain([take.run().flight_step().unwrap().0 + 1]) {
            let at = take.run().grid().sample_of(Step(step));
            take.edge(Edge::closing(at));
            take.edge(Edge::opening(at + Sample::from_ms(90.0)));
        }
        take.pause();
        let met = beaten as u32;
        assert_eq!(take.run().hazards(), Hazards { met, flown_past: 12 - met });
        for take in [&take, &Take::replay(level.clone(), take.legs())] {
            let won = take.run().tally().stars().into_iter().filter(|&won| won).count();
            assert_eq!(won, stars, "{beaten} beaten at {least} ms");
        }
    }
}

#[test]
fn frames_change_nothing_at_gates() {
    let rooms = r##"2: Enemy("x"), 4: Gate(bar: 3), 5: Trap(pattern: "..#"), 8: Gate(bar: 4),
        9: Gate(bar: 5), 12: Enemy("x"), 14: Gate(bar: 9), 16: Exit"##;
    let level = level(r##"phases: [".#", "."], chain: true, knockback: 2"##, rooms);
    let mut random = ChaCha8Rng::seed_from_u64(14);
    for assists in [&["window=10"][..], &["auto_walk=true", "min_step_ms=3000"], &["untimed=true"]]
    {
        for _ in 0..10 {
            let [mut whole, mut framed] = [(); 2].map(|()| play(level.clone(), assists, &[]));
            let mut presses = Vec::new();
            for at in (0..200).map(|frame| Sample::from_ms(125.0 * f64::from(frame))) {
                let press = random.random_ratio(1, 5).then(|| Press::at(at));
                framed.advance(at, press.as_slice());
                presses.extend(press);
            }
            whole.advance(framed.now(), &presses);
            assert_eq!((whole.history(), whole.tally()), (framed.history(), framed.tally()));
        }
    }
}
