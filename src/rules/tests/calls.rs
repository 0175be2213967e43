//! Enemies that sing a call. This one is sung on steps 0 to 3, and answered on 4, 5 and 7.

use super::*;

fn parrot() -> Arc<Level> {
    level(r##"call: "..#.""##, r#"1: Enemy("x")"#)
}

fn outcome(steps: &[u32]) -> (String, u32, bool) {
    let run = on_steps(parrot(), steps);
    assert_eq!(run.tally().misses, 0);
    (verdicts(&run), run.tally().damage, run.tally().finished())
}

#[test]
fn one_whole_answer_kills_in_any_round() {
    for answer in [[4, 5, 7], [20, 21, 23]] {
        assert_eq!(outcome(&answer), ("strike strike strike".into(), 0, true));
    }
}

#[test]
fn a_press_during_the_call_or_on_a_rest_of_the_answer_bounces() {
    for step in [0, 1, 2, 3, 6, 8] {
        assert_eq!(outcome(&[step]), ("bounce".into(), 1, false), "{step}");
    }
    assert_eq!(outcome(&[4, 5, 6]), ("strike strike bounce".into(), 1, false));
}

#[test]
fn a_missed_step_costs_only_the_wait_even_if_the_rest_of_the_answer_is_played() {
    assert_eq!(outcome(&[5, 7]), ("ignored ignored".into(), 0, false));
    assert_eq!(outcome(&[4, 5, 15]), ("strike strike ignored".into(), 0, false));
    let second_try = "strike ignored strike strike strike";
    assert_eq!(outcome(&[4, 7, 12, 13, 15]), (second_try.into(), 0, true));
}

#[test]
fn a_slower_pace_stretches_a_call_and_untimed_answers_it() {
    let slow = play(parrot(), &["min_step_ms=2000"], &[8000., 10_000., 14_000.]);
    for run in [slow, play(parrot(), &["untimed=true"], &[0.])] {
        assert_eq!(run.tally().stars(), [true; 3]);
    }
}
