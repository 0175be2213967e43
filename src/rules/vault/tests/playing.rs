use super::super::launch::POWER_RETURNS;
use super::*;
use crate::beat::Grid;
use crate::level::{Power, Room};
use crate::profile::Preset;
use crate::rules::{Happening, Ignored, Verdict};

/// As wide as its chamber allows, and slow to break.
const THICK: &str = r#"wall: ["3333333333333", "3333333333333"], returns: 1000"#;

fn standard(vault: &str) -> Run {
    entered(vault, &Settings::default())
}

fn last_verdict(run: &Run) -> Verdict {
    run.judgements().next_back().unwrap().verdict
}

fn last_flight(run: &Run) -> &Flight {
    rally(run).flights.last().unwrap()
}

fn degrees_of(flight: &Flight) -> f64 {
    let way = flight.turns[1].at - flight.start().at;
    way.x.atan2(way.y).to_degrees()
}

#[test]
fn the_window_is_cut_into_seven_aims_from_left_to_right() {
    // The window is ±120 ms, so each aim has 34.3 ms of it.
    let cases = [
        (-120.0, -3),
        (-86.0, -3),
        (-85.0, -2),
        (-18.0, -1),
        (-17.0, 0),
        (0.0, 0),
        (17.0, 0),
        (18.0, 1),
        (52.0, 2),
        (120.0, 3),
    ];
    for (ms, aim) in cases {
        let mut run = standard(THICK);
        press_off_by(&mut run, 0.0);
        press_off_by(&mut run, ms);
        assert_eq!(last_flight(&run).aim, Some(aim), "{ms} ms");
    }
}

#[test]
fn an_aim_that_breaks_something_is_kept_and_another_is_nudged_no_further_than_it_takes() {
    for (ms, degrees) in [(0.0, 0.0), (-34.0, -25.0), (68.0, 50.0)] {
        let mut run = standard(THICK);
        press_off_by(&mut run, ms);
        assert!((degrees_of(last_flight(&run)) - degrees).abs() < 1e-9, "{ms} ms");
    }
    let mut run = standard(r#"wall: ["......3"]"#);
    press_off_by(&mut run, 0.0);
    assert_eq!(rally(&run).chamber.hits_left(), 2);
    // The brick's near corner is 24° to the right, and a ball can get there off the ceiling too.
    assert!((1.0..25.0).contains(&degrees_of(last_flight(&run))));
}

#[test]
fn a_lost_ball_costs_a_bonus_point_and_nothing_else() {
    let mut run = standard(r#"wall: ["2"], points: 7"#);
    press_off_by(&mut run, 0.0);
    let (before, landing) = (*run.tally(), next_press(&run));
    press(&mut run, landing - Sample::from_ms(121.0));
    assert_eq!(last_verdict(&run), Verdict::Ignored(Ignored::BeforeBall));
    press(&mut run, landing + Sample::from_ms(121.0));
    assert_eq!(last_verdict(&run), Verdict::Ignored(Ignored::AfterBall));
    assert_eq!((rally(&run).balls_lost, *run.tally()), (1, before));

    // The next waits for as long as it takes, and any press serves it.
    press(&mut run, landing + Sample::from_ms(60_250.0));
    assert_eq!(last_verdict(&run), Verdict::Return);
    run.advance(landing + Sample::from_ms(70_000.0), &[]);
    assert_eq!(*run.tally(), crate::rules::Tally { bonus: 6, ..before });
}

#[test]
fn on_listed_beats_too_the_count_goes_on_from_the_same_place_in_the_bar() {
    for seed in 0..20 {
        for preset in Preset::ALL {
            let level = on_listed_beats(&level("bpm: 120", r#"wall: ["121"]"#), seed);
            let mut run = Run::new(level, &preset.settings());
            let place = |grid: &Grid| grid.bars().place_of(grid.beat_of(Step(1))).place;
            let before = place(run.grid());
            run.play_through(&[Press::at(run.grid().sample_of(Step(0)))]);
            run.play_vault();
            let (grid, usual) = (run.grid(), i64::from(run.grid().bars().usual()));
            assert_eq!((place(grid) - before) % usual, 0, "seed {seed}, {}", preset.name);
            assert!(grid.sample_of_beat(grid.count_in(Step(1))) >= run.now() - 1);
        }
    }
}

#[test]
fn the_count_goes_on_where_it_stood_and_patterns_keep_their_place_in_the_bar() {
    for (head, bar) in
        [("bpm: 120", 4), ("bpm: 97, beats_per_bar: 3", 3), ("bpm: 400, beats_per_bar: 7", 7)]
    {
        for preset in Preset::ALL {
            let mut run = Run::new(level(head, r#"wall: ["121"]"#), &preset.settings());
            let beat = run.grid().beat_of(Step(1));
            run.play_through(&[Press::at(Sample(0))]);
            run.play_vault();
            assert_eq!((run.first_step(), run.tally().steps, run.tally().hits), (Step(1), 1, 1));
            assert_eq!((run.grid().beat_of(Step(1)).0 - beat.0) % bar, 0, "{head} {}", preset.name);
            assert!(run.grid().sample_of_beat(run.grid().count_in(Step(1))) >= run.now() - 1);
            run.play_through(&[Press::at(run.grid().sample_of(Step(1)))]);
            assert_eq!((run.player().room, run.tally().steps), (Room(2), 2));
        }
    }
}

#[test]
fn a_wide_paddle_doubles_the_window_for_four_returns() {
    let mut run = standard(r#"wall: ["3333333333333", "333333W333333"], returns: 1000"#);
    press_off_by(&mut run, 0.0);
    for _ in 0..POWER_RETURNS {
        press_off_by(&mut run, 240.0);
        assert_eq!(last_verdict(&run), Verdict::Return);
    }
    press_off_by(&mut run, 121.0);
    assert_eq!(rally(&run).balls_lost, 1);
}

#[test]
fn a_slow_ball_takes_more_steps() {
    for preset in Preset::ALL {
        let landing = |wall| {
            let mut run = entered(wall, &preset.settings());
            press_off_by(&mut run, 0.0);
            last_flight(&run).landing
        };
        assert!(landing(r#"wall: ["3", "S"]"#) > landing(r#"wall: ["3", "1"]"#), "{}", preset.name);
    }
}

#[test]
fn multi_ball_keeps_a_second_ball_up_for_a_few_returns() {
    let mut run = standard(r#"wall: ["3333333333333", "333333M333333"], returns: 1000"#);
    let balls = (0..7).map(|_| {
        press_off_by(&mut run, 0.0);
        rally(&run).landings().count()
    });
    assert_eq!(balls.collect::<Vec<_>>(), [2, 2, 2, 2, 2, 1, 1]);
    assert_eq!((rally(&run).power(Power::Multi), rally(&run).balls_lost), (0, 0));
}

#[test]
fn untimed_the_ball_waits_on_the_paddle_for_as_long_as_it_takes() {
    let mut run = entered(THICK, &Settings { untimed: true, ..Settings::default() });
    for minutes in 1..4 {
        press(&mut run, Sample::from_seconds(60.1 * f64::from(minutes)));
        assert_eq!(last_verdict(&run), Verdict::Return);
        assert_eq!(last_flight(&run).start().time.fract(), 0.0);
    }
    assert_eq!((rally(&run).flights.len(), rally(&run).balls_lost), (3, 0));
}

#[test]
fn after_a_pause_the_ball_lands_on_a_step_of_the_new_pace() {
    let mut run = standard(THICK);
    press_off_by(&mut run, 0.0);
    run.resume(&Settings { min_step_ms: 1800, window: 10.0, ..Settings::default() });
    assert_eq!(run.grid().pace() as i64, 4);
    press_off_by(&mut run, 900.0);
    assert_eq!((last_verdict(&run), rally(&run).balls_lost), (Verdict::Return, 0));
}

#[test]
fn a_pause_that_cuts_a_wide_window_short_loses_no_ball() {
    let mut run = standard(r#"wall: ["3", "W"]"#);
    press_off_by(&mut run, 0.0);
    run.advance(next_press(&run) + Sample::from_ms(200.0), &[]);
    run.resume(&Settings::default());
    assert_eq!((rally(&run).balls_lost, rally(&run).serve().is_some()), (0, true));
}

#[test]
fn a_skipped_vault_gives_no_bonus_and_no_vault_opens_twice() {
    let text = r#"(bpm: 120, enemies: {"x": (pattern: "........#", knockback: 2)},
        rooms: {2: Vault(wall: ["1"]), 4: Enemy("x"), 5: Exit})"#;
    let mut run = Run::new(Arc::new(level::parse(text).unwrap()), &Settings::default());
    assert!(!run.can_skip_vault());
    let on = |run: &mut Run, step| press(run, run.grid().sample_of(Step(step)));
    [0, 1].into_iter().for_each(|step| on(&mut run, step));
    run.skip_vault();
    run.resume(&Settings::default());
    [2, 8, 9, 10, 11, 12].into_iter().for_each(|step| on(&mut run, step));
    let opened =
        run.history().iter().filter(|event| matches!(event.what, Happening::VaultOpened { .. }));
    assert_eq!((opened.count(), run.tally().bonus, run.tally().damage), (1, 0, 1));
    assert!(run.tally().finished());
}

#[test]
fn nobody_is_thrown_back_into_a_vault_that_they_sprang_over() {
    let text = r##"(bpm: 120, enemies: {"x": (pattern: ".#", knockback: 1)},
        rooms: {1: Spring(to: 4), 3: Vault(wall: ["1"]), 5: Enemy("x")})"##;
    let mut run = Run::new(Arc::new(level::parse(text).unwrap()), &Settings::default());
    run.play_through(&[0.0, 500.0].map(|ms| Press::at(Sample::from_ms(ms))));
    assert_eq!((run.player().room, run.last_rally()), (Room(2), None));
}

#[test]
fn a_flight_that_becomes_known_late_is_shown_whole_and_still_lands_on_its_step() {
    let mut run = standard(THICK);
    press_off_by(&mut run, 0.0);
    let (flight, mut playback) = (last_flight(&run), Playback::default());
    let known = flight.start().time + 2.4;
    playback.follow(rally(&run), known);
    let shown = playback.flights(rally(&run))[0];
    assert_eq!(flight.at(shown.reached(known)), flight.start().at);
    assert_eq!(shown.end, flight.landing.unwrap().0 as f64);
    assert!((shown.reached(shown.end) - shown.end).abs() < 1e-9);
}
