mod calls;
mod divided;
mod gates;

use super::*;
use crate::beat::{Sample, Step};
use crate::level::{self, Level, Room, campaign};
use crate::profile::Settings;
use crate::switch::Press;
use std::sync::Arc;

/// A level at 120 BPM, where `x` is the kind of enemy that `kind` describes.
fn level(kind: &str, rooms: &str) -> Arc<Level> {
    let text =
        format!(r#"(name: "Test", bpm: 120, enemies: {{"x": ({kind})}}, rooms: {{{rooms}}})"#);
    Arc::new(level::parse(&text).unwrap_or_else(|error| panic!("{error}")))
}

fn plain(rooms: &str) -> Arc<Level> {
    level(r#"pattern: ".""#, rooms)
}

fn settings(assignments: &[&str]) -> Settings {
    let mut settings = Settings { window: 1.0, ..Settings::default() };
    assignments.iter().for_each(|assignment| settings.assign(assignment).unwrap());
    settings
}

fn play(level: Arc<Level>, assignments: &[&str], ms: &[f64]) -> Run {
    let mut run = Run::new(level, &settings(assignments));
    run.play_through(&Vec::from_iter(ms.iter().map(|&ms| Press::at(Sample::from_ms(ms)))));
    run
}

fn on_steps(level: Arc<Level>, steps: &[u32]) -> Run {
    play(level, &[], &Vec::from_iter(steps.iter().map(|&step| f64::from(step) * 500.0)))
}

fn verdicts(run: &Run) -> String {
    Vec::from_iter(run.judgements().map(|judgement| judgement.verdict.name())).join(" ")
}

#[test]
fn two_quick_presses_move_one_room() {
    let run = play(plain(r#"2: Enemy("x")"#), &[], &[0., 10., 500., 510.]);
    assert_eq!(verdicts(&run), "hop ignored strike ignored");
    assert!(run.tally().finished());
}

#[test]
fn a_miss_leaves_the_window_usable_and_the_count_in_costs_nothing() {
    let run = play(plain("9: Exit"), &[], &[-500., -81., 400., 500., 600.]);
    assert_eq!(verdicts(&run), "ignored ignored early hop late");
    assert_eq!((run.player().room, run.tally().misses), (Room(1), 2));
}

#[test]
fn a_perfect_hit_is_in_the_middle_third_of_the_window() {
    let run = play(plain("9: Exit"), &[], &[26.6, 526.7, 973.4]);
    assert_eq!(
        Vec::from_iter(run.judgements().map(|judgement| judgement.perfect)),
        [true, false, true]
    );
}

#[test]
fn a_bounce_throws_back_past_traps_and_stuns() {
    let level = level(
        "pattern: \"####.\", stun: 2, knockback: 1",
        r##"2: Trap(pattern: "...#"), 4: Enemy("x")"##,
    );
    let run = on_steps(level, &[0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(verdicts(&run), "hop hop hop bounce ignored ignored hop");
    assert_eq!((run.player().room, run.tally().damage), (Room(2), 1));
}

#[test]
fn a_trap_fires_only_once_its_window_has_closed() {
    let level = plain(r##"1: Trap(pattern: ".#"), 3: Exit"##);
    assert_eq!(play(level.clone(), &[], &[0., 580.]).tally().damage, 0);
    let mut run = play(level, &[], &[0.]);
    run.advance(Sample::from_ms(580.0) + 1, &[]);
    assert_eq!((run.player().room, run.tally().damage), (Room(0), 1));
}

#[test]
fn a_chain_starts_over_when_an_opening_passes_unused() {
    let level = level(r##"phases: [".", "#.", "."], chain: true"##, r#"1: Enemy("x")"#);
    assert!(on_steps(level.clone(), &[0, 1, 2]).tally().finished());
    assert!(!on_steps(level.clone(), &[0, 3, 5]).tally().finished());
    assert!(on_steps(level, &[0, 3, 5, 6]).tally().finished());
}

#[test]
fn gems_and_springs_work_only_on_their_safe_steps() {
    let level = plain(
        r##"1: Gem(pattern: "#.", points: 7), 2: Spring(pattern: "..#", to: 5), 3: Enemy("x"), 6: Exit"##,
    );
    let (hasty, patient) = (on_steps(level.clone(), &[0, 2]), on_steps(level, &[1, 3]));
    assert_eq!((hasty.player().room, hasty.tally().bonus), (Room(2), 0));
    assert_eq!((patient.player().room, patient.tally().bonus), (Room(5), 7));
}

#[test]
fn auto_walk_goes_a_room_a_beat_at_any_pace_and_counts_no_hits() {
    let run = play(
        plain(r#"7: Enemy("x")"#),
        &["auto_walk=true", "min_step_ms=2000"],
        &[0., 2000., 4000.],
    );
    assert_eq!(verdicts(&run), "ignored ignored strike");
    assert_eq!((run.tally().hits, run.tally().steps), (1, 3));
}

#[test]
fn an_untimed_press_waits_for_a_harmless_way_and_the_wait_is_free() {
    let level = level(
        "pattern: \"#######.\"",
        r###"1: Trap(pattern: "#..."), 2: Trap(pattern: "##.."), 3: Enemy("x")"###,
    );
    let run = play(level, &["untimed=true"], &[123., 700.]);
    assert_eq!(verdicts(&run), "hop ignored");
    assert_eq!((run.tally().stars(), run.tally().steps), ([true; 3], 3));
}

#[test]
fn the_openings_are_the_steps_from_which_a_whole_trap_run_is_harmless() {
    let level = plain(r###"1: Trap(pattern: ".#"), 2: Trap(pattern: "##."), 4: Exit"###);
    let run = Run::new(level.clone(), &settings(&[]));
    let openings = run.openings(run.departure(Step(0), Aim::Soonest));
    for start in 0..24 {
        let harmless =
            on_steps(level.clone(), &[start, start + 1, start + 2]).player().room == Room(3);
        assert_eq!(openings >> start & 1 == 1, harmless, "from step {start}");
    }
}

#[test]
fn the_score_is_never_negative_and_one_more_miss_never_raises_it() {
    let level = campaign::classic().level.clone();
    for steps in [43, 159, 160, 400] {
        let tally = |misses| Tally {
            ending: Some(Ending::Finished),
            steps,
            hits: 38,
            misses,
            ..Tally::default()
        };
        for misses in 0..200 {
            assert!((0..=tally(misses).score(&level)).contains(&tally(misses + 1).score(&level)));
        }
    }
}

#[test]
fn a_press_after_a_year_is_judged_at_once() {
    assert_eq!(verdicts(&play(plain("9: Exit"), &[], &[31_536e6])), "hop");
}

#[test]
fn a_level_with_hearts_scores_the_room_reached_before_and_after_its_end() {
    let endless = level(r##"pattern: ".#####""##, r#"3: Enemy("x")"#);
    let endless = Arc::new(Level { hearts: Some(1), ..Level::clone(&endless) });
    assert_eq!(on_steps(endless.clone(), &[0]).score(), 1);
    let ended = on_steps(endless, &[0, 1, 2]);
    assert_eq!((ended.tally().ending, ended.score()), (Some(Ending::OutOfHearts), 2));
}

#[test]
fn medals_need_a_finish_and_those_for_timing_a_run_that_was_never_untimed() {
    use Medal::*;
    let level = plain(r##"1: Gem(pattern: "#."), 2: Exit"##);
    let medals = |ms: &[f64]| play(level.clone(), &[], ms).medals(Some(2));
    assert_eq!(medals(&[0.]), []);
    assert_eq!(
        medals(&[0., 500.]),
        [(Par, true), (Gems, false), (Perfect, true), (Unguided, false)]
    );
    assert_eq!(medals(&[500., 1050.])[..3], [(Par, false), (Gems, true), (Perfect, false)]);

    let mut run = play(level, &["untimed=true"], &[0.]);
    run.resume(&settings(&[]));
    run.play_through(&[Press::at(Sample::from_ms(500.0))]);
    assert_eq!(run.medals(Some(2)), [(Gems, false)]);
}

#[test]
fn the_medal_for_no_guide_needs_it_off_from_the_first_hit_to_the_last_and_no_damage() {
    let is_won = |guides: [&str; 3], last_ms: f64| {
        let mut run = play(plain(r#"2: Enemy("bat")"#), &[guides[0]], &[]);
        for (guide, ms) in [(guides[1], vec![0.0]), (guides[2], vec![last_ms, 1500.0])] {
            run.resume(&settings(&[guide]));
            run.play_through(&Vec::from_iter(ms.iter().map(|&ms| Press::at(Sample::from_ms(ms)))));
        }
        assert!(run.tally().finished());
        run.medals(None).contains(&(Medal::Unguided, true))
    };
    let (off, fading) = ("guide=off", "guide=fading");
    assert!(is_won([off; 3], 500.0) && is_won([fading, off, off], 500.0));
    assert!(!is_won([off, fading, off], 500.0) && !is_won([off, off, fading], 500.0));
    assert!(!is_won([off; 3], 1000.0));
}

#[test]
fn what_a_room_says_that_a_press_would_do_is_what_it_does() {
    let rooms = [
        r#"Enemy("x")"#,
        r#"Enemy("blue")"#,
        r##"Trap(pattern: ".#")"##,
        r##"Gem(pattern: ".#", points: 7)"##,
        r##"Spring(pattern: ".#", to: 5)"##,
        r#"Sign("Hello")"#,
        "Gate(bar: 9)",
        r#"Vault(wall: ["111"])"#,
    ];
    for (room, step) in rooms.into_iter().flat_map(|room| (0..4).map(move |step| (room, step))) {
        let level = level(r##"phases: [".#", "."]"##, &format!("1: {room}, 9: Exit"));
        let effect = on_steps(level.clone(), &[]).effect(Room(1), Step(step.into()));
        let mut run = on_steps(level, &[step]);
        run.advance(run.grid().closes(Step(step.into())) + 1, &[]);
        let is_hurt = matches!(effect, Effect::Stumble | Effect::Bounce { .. });
        let stays = is_hurt || effect == Effect::Wound;
        let case = format!("{room} on step {step}: {effect:?}");
        assert_eq!(
            run.player().room,
            if stays { Room(0) } else { effect.leads_to(Room(1)) },
            "{case}"
        );
        assert_eq!(
            (run.tally().damage, run.tally().bonus),
            (is_hurt.into(), effect.points()),
            "{case}"
        );
        assert_eq!(run.occupant(Room(1)).is_none(), effect.empties_room(), "{case}");
        assert_eq!(run.rally().is_some(), effect == Effect::OpenVault, "{case}");
    }
}
