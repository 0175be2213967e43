use super::*;
use crate::beat::Step;
use crate::level;
use crate::rules::{Event, Happening, Tally, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const EVERYTHING: &str = r##"(name: "Everything", bpm: 150.833, tempo_changes: {16: 97},
    enemies: {"x": (phases: [".#", "#.#", "."], chain: true, stun: 1, knockback: 2)},
    rooms: {2: Trap(pattern: "..#"), 3: Trap(pattern: "#..."), 5: Gem(pattern: ".#"), 9: Enemy("x"),
            10: Spring(pattern: "#.", to: 13), 11: Enemy("purple"), 14: Sign("Nearly"), 18: Exit})"##;

fn level() -> Arc<Level> {
    Arc::new(level::parse(EVERYTHING).unwrap_or_else(|error| panic!("{error}")))
}

fn open_corridor() -> Arc<Level> {
    Arc::new(level::parse(r#"(name: "Open", bpm: 150.833, rooms: {900: Exit})"#).unwrap())
}

fn tap(take: &mut Take, at: Sample) {
    take.edge(Edge::closing(at));
    take.edge(Edge::opening(at + 480));
}

prop_compose! {
    fn any_settings()(
        window in 0.5..10.0, min_step_ms in prop::sample::select(&[0, 0, 900][..]), speed in 50..=150u32,
        auto_walk: bool, untimed in prop::bool::weighted(0.2), offset_ms in -500..2000,
        acceptance_ms in prop::sample::select(&[0, 80][..]), cooldown_ms in prop::sample::select(&[0, 300][..]),
        act_on_release: bool,
    ) -> Settings {
        Settings { window, min_step_ms, speed, auto_walk, untimed, offset_ms, acceptance_ms, cooldown_ms, act_on_release, ..Settings::default() }
    }
}

/// Closings and openings in turn, from the gaps between them.
fn edges(from: Sample, gaps: &[i64]) -> Vec<Edge> {
    let mut at = from;
    let edge = |(index, &gap): (usize, &i64)| {
        at = at + gap;
        Edge { at, closed: index % 2 == 0, excused: false }
    };
    gaps.iter().enumerate().map(edge).collect()
}

fn play_in_frames(
    take: &mut Take,
    edges: &[Edge],
    frames: impl Iterator<Item = Sample>,
    end: Sample,
) {
    let mut edges = edges.iter().peekable();
    for frame in frames.take_while(|&frame| frame < end).chain([end]) {
        while let Some(&edge) = edges.next_if(|edge| edge.at <= frame) {
            take.edge(edge);
        }
        take.advance(frame);
    }
}

fn frames(from: Sample, lengths: &[i64]) -> impl Iterator<Item = Sample> {
    lengths.iter().cycle().scan(from, |at, &length| {
        *at = *at + length;
        Some(*at)
    })
}

/// Judgements are compared apart, since a filtered one is told before or after a timer that is
/// due at about the same time.
fn outcome(take: &Take) -> (Tally, Vec<Judgement>, Vec<Event>) {
    let run = take.run();
    let effects = run.history().iter().filter(|event| !matches!(event.what, Happening::Judged(_)));
    (*run.tally(), run.judgements().copied().collect(), effects.copied().collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Frames are 10 to 240 a second, and uneven.
    #[test]
    fn the_result_is_the_same_however_presses_are_sliced_into_frames(
        settings in any_settings(),
        gaps in prop::collection::vec(1..24_000i64, 0..160),
        lengths in prop::collection::vec(200..4800i64, 1..8),
    ) {
        let from = Sample(-48_000);
        let edges = edges(from, &gaps);
        let end = edges.last().map_or(from, |edge| edge.at) + 200_000;
        let (mut whole, mut sliced) = (Take::new(level(), &settings), Take::new(level(), &settings));
        play_in_frames(&mut whole, &edges, std::iter::empty(), end);
        play_in_frames(&mut sliced, &edges, frames(from, &lengths), end);
        prop_assert_eq!(outcome(&whole), outcome(&sliced));
    }

    #[test]
    fn a_run_with_pauses_and_changes_of_settings_replays_to_the_same_result(
        legs in prop::collection::vec((any_settings(), prop::collection::vec(1..24_000i64, 0..40), 0..3u8), 1..5),
    ) {
        let mut take = Take::new(level(), &legs[0].0);
        for (index, (settings, gaps, how)) in legs.iter().enumerate() {
            if index > 0 {
                take.resume(settings);
            }
            let from = take.run().now() - 20_000;
            let edges = edges(from, gaps);
            let end = edges.last().map_or(from, |edge| edge.at) + 3000;
            play_in_frames(&mut take, &edges, frames(from, &[800]), end);
            [Take::pause, Take::rewind, Take::retract][usize::from(*how)](&mut take);
        }
        prop_assert_eq!(outcome(&Take::replay(level(), take.legs())), outcome(&take));
    }
}

#[test]
fn two_hundred_pauses_add_no_error() {
    let settings = Settings::default();
    let mut take = Take::new(open_corridor(), &settings);
    let grid = take.run().grid().clone();
    for step in (0..200).map(Step) {
        tap(&mut take, grid.sample_of(step));
        take.advance(grid.sample_of(step) + 5000);
        take.pause();
        take.resume(&settings);
    }
    assert_eq!(take.run().tally().hits, 200);
    assert!(take.run().judgements().all(|judgement| judgement.placement.error == Sample(0)));
}

#[test]
fn an_offset_is_real_time_at_any_speed_and_changing_it_judges_nothing() {
    for speed in [75, 150] {
        let mut take = Take::new(open_corridor(), &Settings { speed, ..Settings::default() });
        tap(&mut take, Sample(0));
        take.pause();
        take.resume(&Settings { speed, offset_ms: -155, ..Settings::default() });
        assert_eq!(take.run().judgements().count(), 1);
        let early = take.run().grid().sample_of(Step(3)) - Sample::from_ms(155.0);
        tap(&mut take, early);
        let last = take.run().judgements().next_back().unwrap();
        assert_eq!(
            (last.verdict, last.placement.step, last.placement.error),
            (Verdict::Hop, Step(3), Sample(0))
        );
    }
}

#[test]
fn a_trap_waits_for_a_press_that_is_still_on_its_way() {
    let level =
        level::parse(r##"(name: "Trap", bpm: 120, rooms: {1: Trap(pattern: ".#"), 3: Exit})"##)
            .unwrap();
    let mut take = Take::new(
        Arc::new(level),
        &Settings { offset_ms: 900, acceptance_ms: 400, ..Settings::default() },
    );
    let edges = [900., 1320., 1400., 1900.].map(Sample::from_ms);
    let edges = [
        Edge::closing(edges[0]),
        Edge::opening(edges[1]),
        Edge::closing(edges[2]),
        Edge::opening(edges[3]),
    ];
    play_in_frames(&mut take, &edges, frames(Sample(0), &[800]), Sample::from_seconds(5.0));
    assert_eq!((take.run().tally().hits, take.run().tally().damage), (2, 0));
}
