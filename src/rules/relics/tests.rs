//! Shrines and each relic, in small levels at two steps a second.

use super::Offer;
use crate::beat::{Sample, Step};
use crate::level::{Feature, Level, Relic, Room, Shrine, parse};
use crate::profile::{Preset, Settings};
use crate::rules::balance::*;
use crate::rules::{Aim, Ending, Happening, Ignored, Run, Verdict};
use crate::switch::Press;
use Relic::*;
use std::sync::Arc;
use strum::IntoEnumIterator;

/// Shrines in rooms 2, 4 and so on, which deal these, and then `fields`, whose rooms start at 20.
fn level(deals: Vec<Vec<Relic>>, fields: &str) -> Arc<Level> {
    let mut level = parse(&format!("(bpm: 120, {fields})")).unwrap();
    let shrine = |relics| Feature::Shrine(Arc::new(Shrine { relics, zone: "forge" }));
    level.rooms.extend((1..).map(|n| Room(2 * n)).zip(deals.into_iter().map(shrine)));
    Arc::new(Level { hearts: Some(3), ..level })
}

fn press(run: &mut Run, at: Sample) -> Verdict {
    run.advance(at + 1, &[Press::at(at)]);
    let verdict = run.judgements().last().unwrap().verdict;
    run.play_through(&[]);
    verdict
}

fn next_step(run: &Run) -> Step {
    run.departure(run.grid().step_from(run.now()), Aim::Soonest).ready
}

/// Makes the next crossing unharmed, or takes the first relic.
fn cross(run: &mut Run) {
    if let Some(offer) = run.offer() {
        let at = offer.lights(0, run.now());
        press(run, at);
    } else if run.is_carrying() {
        run.advance(run.now() + Sample::from_ms(100.0), &[]);
    } else {
        for step in run.crossing(run.departure(next_step(run), Aim::Take)).unwrap().presses {
            let at = run.grid().sample_of(step);
            press(run, at);
        }
    }
}

fn go_to(run: &mut Run, room: u32) {
    while run.player().room < Room(room) {
        cross(run);
    }
}

/// In room 19, or 20 after a leap.
fn holding(relics: &[Relic], rooms: &str) -> Run {
    holding_in(relics, &format!("rooms: {{{rooms}, 400: Exit}}"))
}

fn holding_in(relics: &[Relic], fields: &str) -> Run {
    let deals = relics.iter().map(|&relic| vec![relic; 2]).collect();
    let mut run = Run::new(level(deals, fields), &Settings::default());
    go_to(&mut run, 19);
    run
}

/// Presses at the shut enemy ahead.
fn bounce(run: &mut Run) {
    let pattern = run.demand(run.player().room + 1).hazard().unwrap();
    let at = run.grid().sample_of(pattern.next_unsafe(next_step(run)).unwrap());
    assert_eq!(press(run, at), Verdict::Bounce);
}

fn hearts(run: &Run) -> u32 {
    run.hearts().unwrap().left
}

fn times_at_work(run: &Run, relic: Relic) -> usize {
    run.history().iter().filter(|event| event.what == Happening::RelicWorked { relic }).count()
}

fn at_a_shrine(settings: &Settings) -> (Run, Offer) {
    let mut run = Run::new(level(vec![Relic::iter().collect()], "rooms: {30: Exit}"), settings);
    go_to(&mut run, 1);
    let offer = *run.offer().unwrap();
    (run, offer)
}

#[test]
fn a_press_takes_the_relic_that_is_lit_at_every_pace_and_in_any_round() {
    let slowest = Settings { min_step_ms: 8000, ..Settings::default() };
    for settings in Preset::ALL.map(|preset| preset.settings()).into_iter().chain([slowest]) {
        for (side, rounds, late_ms) in [(0, 0, 0.0), (1, 0, -200.0), (0, 3, 4600.0), (1, 1, 777.0)]
        {
            let (mut run, offer) = at_a_shrine(&settings);
            let lights = offer.lights(side, run.now() + Sample::from_ms(f64::from(rounds) * 1e4));
            assert_eq!(offer.lit(lights).map(|lit| lit.side), Some(side));
            assert_eq!(press(&mut run, lights + Sample::from_ms(late_ms)), Verdict::Choose);
            assert!(run.holds(offer.relics[side]) && !run.holds(offer.relics[1 - side]));
            assert!(run.player().room >= Room(2) && run.offer().is_none());
            assert_eq!((run.zone(), run.tally().misses), (Some("forge"), 0));
        }
    }
}

#[test]
fn hopping_on_into_a_shrine_takes_nothing_and_no_step_is_called_an_opening() {
    let (mut run, _) = at_a_shrine(&Settings::default());
    assert_eq!(run.openings(run.departure(Step(1), Aim::Take)), 0);
    for step in 1..4 {
        let at = run.grid().sample_of(Step(step));
        assert_eq!(press(&mut run, at), Verdict::Ignored(Ignored::NoRelicLit));
    }
    assert_eq!((run.player().room, run.tally().streak), (Room(1), 1));
}

#[test]
fn a_turn_is_as_long_as_the_player_needs_and_a_pause_begins_the_turns_again() {
    let turn = |settings: &Settings| {
        let (run, offer) = at_a_shrine(settings);
        (offer.lights(1, run.now()) - offer.lights(0, run.now())).seconds()
    };
    let slow = Settings { scan_ms: 6000, speech_rate: 50, ..Settings::default() };
    assert_eq!([turn(&Settings::default()), turn(&slow)], [5.0, 12.0]);
    let (mut run, offer) = at_a_shrine(&Settings::default());
    run.advance(offer.lights(1, run.now()), &[]);
    run.resume(&Settings::default());
    let again = run.offer().unwrap();
    assert!(again.lit(run.now()).is_none());
    assert!(again.lights(0, run.now()) < again.lights(1, run.now()));
}

#[test]
fn a_shrine_offers_nothing_that_is_held_or_idle_and_a_seventh_relic_replaces_the_oldest() {
    let level = level(vec![Relic::iter().collect(); 7], "rooms: {30: Exit}");
    let mut run = Run::new(level, &Settings::default());
    go_to(&mut run, 20);
    let held = Vec::from_iter(run.satchel().unwrap().held().iter().map(|held| held.relic));
    assert_eq!(held, [Chalice, Fang, Phoenix, Boots, Feather, Hammer]);
    let (_, offer) = at_a_shrine(&Settings { untimed: true, ..Settings::default() });
    assert_eq!(offer.relics, [Boots, Feather]);
}

#[test]
fn the_shield_blocks_one_hit_and_then_needs_new_rooms() {
    let far = 20 + SHIELD_RECHARGE;
    let mut run = holding(&[Shield], &format!(r#"20: Enemy("purple"), {far}: Enemy("purple")"#));
    bounce(&mut run);
    assert_eq!(hearts(&run), 3);
    bounce(&mut run);
    assert_eq!(hearts(&run), 2);
    go_to(&mut run, far - 2);
    assert!(!run.satchel().unwrap().is_ready(Shield));
    go_to(&mut run, far - 1);
    bounce(&mut run);
    assert_eq!((hearts(&run), times_at_work(&run, Shield)), (2, 2));
}

#[test]
fn the_phoenix_rises_once() {
    let mut run = holding(&[Phoenix], r#"20: Enemy("purple")"#);
    (0..3).for_each(|_| bounce(&mut run));
    assert!(hearts(&run) > 0 && run.tally().ending.is_none() && !run.holds(Phoenix));
    (0..hearts(&run)).for_each(|_| bounce(&mut run));
    assert_eq!(run.tally().ending, Some(Ending::OutOfHearts));
}

#[test]
fn the_wand_makes_gems_of_traps_which_the_magnet_draws_and_the_chalice_heals_with() {
    let traps = String::from_iter(
        (0..CHALICE_GEMS).map(|n| format!(r####"{}: Trap(pattern: ".###"), "####, 22 + 2 * n)),
    );
    let mut run = holding(&[Chalice, Wand, Magnet], &format!(r#"{traps} 20: Enemy("purple")"#));
    bounce(&mut run);
    go_to(&mut run, 21);
    let bonus = run.tally().bonus;
    for hop in 0..2 * CHALICE_GEMS - 1 {
        assert_eq!(hearts(&run), 2, "after {hop}");
        let at = run.grid().sample_of(next_step(&run));
        press(&mut run, at);
    }
    assert_eq!((hearts(&run), run.tally().gems, run.tally().damage), (3, CHALICE_GEMS, 1));
    assert!(run.tally().bonus - bonus >= (CHALICE_GEMS * WAND_POINTS * MAGNET_WORTH).into());
}

#[test]
fn the_fang_heals_for_an_unbroken_streak() {
    let mut run = holding(&[Fang], r#"20: Enemy("purple")"#);
    bounce(&mut run);
    go_to(&mut run, 25);
    let between = run.grid().sample_of(next_step(&run)) + Sample::from_ms(240.0);
    assert_eq!(press(&mut run, between), Verdict::Late);
    go_to(&mut run, 25 + FANG_STREAK - 1);
    assert_eq!(hearts(&run), 2);
    go_to(&mut run, 25 + FANG_STREAK);
    assert_eq!(hearts(&run), 3);
}

#[test]
fn boots_leap_only_over_empty_rooms_and_the_window_follows_the_relics_through_a_pause() {
    let mut run = holding(&[Boots], r#"24: Enemy("blue"), 25: Enemy("blue")"#);
    let mut rooms = Vec::new();
    while run.player().room < Room(28) {
        rooms.push(run.player().room.0);
        cross(&mut run);
    }
    assert_eq!(rooms, [19, 21, 23, 24, 26]);
    for (relics, reach_ms) in
        [(&[Boots][..], 90.0), (&[Feather], 168.0), (&[Boots, Feather], 126.0)]
    {
        let mut run = holding(relics, "399: Gem()");
        let reach = |run: &Run| (run.grid().closes(Step(99)) - run.grid().sample_of(Step(99))).ms();
        assert_eq!(reach(&run), reach_ms);
        run.resume(&Settings::default());
        assert_eq!(reach(&run), reach_ms);
    }
}

#[test]
fn the_feather_is_seen_to_work_when_it_saves_a_press() {
    let mut run = holding(&[Feather], "399: Gem()");
    let before = times_at_work(&run, Feather);
    let at = run.grid().sample_of(next_step(&run)) + Sample::from_ms(150.0);
    assert_eq!(press(&mut run, at), Verdict::Hop);
    assert!(times_at_work(&run, Feather) > before);
}

#[test]
fn the_hammer_and_the_key_change_what_enemies_ask_but_leave_a_call_whole() {
    let fields = r###"enemies: {"parrot": (call: "..#.")},
        rooms: {20: Enemy("tower"), 24: Enemy("king"), 28: Enemy("parrot"), 40: Exit}"###;
    let mut run = holding_in(&[Hammer, Key], fields);
    let asked =
        |room| Vec::from_iter(run.demand(Room(room)).patterns().iter().map(|it| it.to_string()));
    assert_eq!(asked(20), ["..######"]);
    assert_eq!((asked(24).len(), &asked(24)[0][..3]), (5 - HAMMER_STRIKES, ".##"));
    assert_eq!(asked(28), ["####.###", "#####.##", "#######."]);
    let step = next_step(&run) + 8;
    let at = run.grid().sample_of(step - step.0 % 8 + 1);
    assert_eq!(press(&mut run, at), Verdict::Strike);
    assert_eq!([Hammer, Key].map(|relic| times_at_work(&run, relic)), [1, 1]);
}

#[test]
fn a_charged_bomb_takes_the_next_enemy_unless_it_is_far_or_armoured() {
    let rooms = r#"20: Enemy("blue"), 22: Enemy("blue"), 24: Enemy("blue"), 26: Enemy("blue"),
        28: Enemy("beetle"), 32: Enemy("blue"), 34: Enemy("blue")"#;
    let mut run = holding(&[Bomb], rooms);
    let mut blasted = Vec::new();
    for room in [22, 24, 26, 28, 32, 34] {
        go_to(&mut run, room - 1);
        blasted.extend(run.occupant(Room(room)).is_none().then_some(room));
    }
    assert_eq!(blasted, [24, 34]);
}

#[test]
fn the_fork_the_lantern_and_the_crown_score_together() {
    let score = |relics: &[Relic], late_ms| {
        let mut run =
            holding_in(relics, r#"dark: [(20, 20)], rooms: {20: Enemy("blue"), 40: Exit}"#);
        let (before, at) = (run.score(), run.grid().sample_of(next_step(&run)));
        press(&mut run, at + Sample::from_ms(late_ms));
        ((run.score() - before) as u32, run.hearts().unwrap().most)
    };
    assert_eq!([score(&[Fork], 0.0), score(&[Fork], 100.0)], [(1 + FORK_POINTS, 3), (1, 3)]);
    let all = 1 + CROWN_WORTH * (FORK_POINTS + LANTERN_POINTS);
    assert_eq!(score(&[Fork, Lantern, Crown], 0.0), (all, 2));
}

#[test]
fn a_streak_pays_but_not_for_striking_one_chain_again_and_again() {
    let mut run = holding(&[Shield], r#"20: Enemy("bell")"#);
    assert_eq!(run.score(), 19 + i64::from(STREAK_POINTS));
    for _ in 0..30 {
        let step = next_step(&run) + 8;
        let at = run.grid().sample_of(step - step.0 % 4);
        assert_eq!(press(&mut run, at), Verdict::Strike);
    }
    assert_eq!(run.score(), 19 + i64::from(STREAK_POINTS));
}

#[test]
fn the_lantern_lifts_the_dark_and_the_hush() {
    use crate::profile::settings::Guide;
    let fields = r#"dark: [(20, 24)], hush: [(20, 24)], rooms: {23: Enemy("bat"), 40: Exit}"#;
    for (relic, is_veiled) in [(Fork, true), (Lantern, false)] {
        let mut run = holding_in(&[relic], fields);
        run.resume(&Settings { guide: Guide::Off, ..Settings::default() });
        go_to(&mut run, 21);
        let guidance = crate::rules::guide::Tutor::default().guidance(&run, next_step(&run));
        assert_eq!([guidance.is_dark, guidance.is_hushed], [is_veiled; 2]);
    }
}
