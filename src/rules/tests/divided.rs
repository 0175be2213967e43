//! Steps within a beat. At 120 BPM with a swing of 0.7 they fall at 0, 350, 500, 850 ms and so on.

use super::*;

fn swung(rooms: &str) -> Arc<Level> {
    let head = r##"bpm: 120, steps_per_beat: 2, swing: 0.7, enemies: {"x": (pattern: "#.")}"##;
    Arc::new(level::parse(&format!("({head}, rooms: {{{rooms}}})")).unwrap())
}

fn walks_ms(run: &Run) -> Vec<f64> {
    let is_walk = |it: &&Event| matches!(it.what, Happening::Moved { how: Move::Walk, .. });
    run.history().iter().filter(is_walk).map(|event| event.at.ms()).collect()
}

#[test]
fn an_off_beat_is_hit_where_it_swings_to_and_at_a_slower_pace_on_every_other_beat() {
    let level = swung(r#"1: Enemy("x"), 2: Exit"#);
    assert_eq!(verdicts(&play(level.clone(), &[], &[250., 350.])), "early strike");
    assert_eq!(verdicts(&play(level, &["min_step_ms=151"], &[350., 500.])), "early strike");
}

#[test]
fn auto_walk_keeps_to_the_beat_after_a_strike_and_a_gate() {
    let level = swung(r#"1: Enemy("x"), 3: Gate(bar: 2), 6: Exit"#);
    let mut run = play(level, &["auto_walk=true"], &[350.]);
    run.advance(Sample::from_seconds(9.0), &[]);
    assert_eq!(walks_ms(&run), [500., 1000., 2000., 2500.]);
}

#[test]
fn after_a_pause_on_an_off_beat_the_walk_waits_for_the_beat() {
    let mut run = play(swung("4: Exit"), &[], &[0.]);
    run.resume(&settings(&["auto_walk=true"]));
    run.advance(Sample::from_seconds(9.0), &[]);
    assert_eq!((run.first_step(), walks_ms(&run)), (Step(1), vec![500., 1000.]));
}

#[test]
fn a_vault_asks_for_presses_on_beats_and_the_corridor_goes_on_from_the_same_place_in_the_bar() {
    let level = swung(r#"1: Vault(wall: ["111111", "111111"]), 2: Enemy("x"), 3: Exit"#);
    for untimed in ["untimed=false", "untimed=true"] {
        let mut run = play(level.clone(), &[untimed], &[350.]);
        let presses = run.play_vault();
        assert!(
            presses.len() > 2 && presses.iter().all(|at| at.ms() % 500.0 == 0.0),
            "{presses:?}"
        );
        assert_eq!(run.last_rally().unwrap().balls_lost, 0);
        assert_eq!(run.grid().sample_of(Step(3)).ms() % 2000.0, 850.0);
    }
}
