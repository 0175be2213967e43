//! Calls, dark and hush with the guide off, on rendered frames: that they show enough to play by,
//! no more than they should, and no flashes.

use super::flashes::{FPS, FRAMES, HEIGHT, LIMIT, WIDTH, flashing_share, settings};
use super::playthrough::{Playthrough, busiest};
use beatcrawl::beat::TempoMap;
use beatcrawl::game::scene::Scene;
use beatcrawl::game::view::ink::{GOLD, SAFE, focus};
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::{Level, Room, Veil, parse};
use beatcrawl::profile::settings::FocusColour;
use bevy::color::{ColorToPacked, Srgba};
use image::RgbaImage;
use std::ops::Range;
use std::sync::Arc;

const VIEWS: [&str; 2] = ["view=full", "view=simple"];
/// Shares of the frame's height.
const ABOVE_THE_FLOOR: Range<f32> = 0.0..0.6;
const BELOW_THE_FLOOR: Range<f32> = 0.6..1.0;
/// Steps for which a pattern is watched: twice the longest here.
const LEARNING: usize = 12;

fn level(fields: &str) -> Arc<Level> {
    Arc::new(parse(&format!("(bpm: 120, {fields})")).unwrap_or_else(|error| panic!("{error}")))
}

fn is_like(colour: Srgba, pixel: [u8; 4]) -> bool {
    colour.to_u8_array().iter().zip(pixel).all(|(one, other)| one.abs_diff(other) < 24)
}

/// Has only frames and a stopwatch. It finds the pulse in the lane, where the way is still free.
struct Watcher {
    screen: Offscreen,
    play: Playthrough,
    is_simple: bool,
    /// By the stopwatch.
    first_step: f64,
    step_seconds: f64,
    /// The next to be watched or pressed on.
    step: usize,
}

impl Watcher {
    fn of(view: &str) -> Self {
        let play = Playthrough::new(level("rooms: {9: Exit}"), &settings(&[view, "guide=off"]));
        let (screen, is_simple) = (Offscreen::new(384, 216), view == VIEWS[1]);
        let mut bot = Self { screen, play, is_simple, first_step: 0.0, step_seconds: 1.0, step: 0 };
        let times = (0..240).map(|frame| 0.3 + 0.02 * f64::from(frame));
        let home = Vec::from_iter(times.filter(|&at| bot.is_marker_home(at)));
        let visits = home.chunk_by(|one, next| next - one < 0.03);
        let visits = Vec::from_iter(visits.map(|it| (it[0] + it[it.len() - 1]) / 2.0));
        let whole = &visits[..visits.len() - 1];
        bot.step_seconds = (whole[whole.len() - 1] - whole[0]) / (whole.len() - 1) as f64;
        bot.first_step = whole[0] % bot.step_seconds;
        bot
    }

    fn is_marker_home(&mut self, at: f64) -> bool {
        let frame = self.frame(at);
        let foot = frame.enumerate_pixels().filter(|&(_, y, _)| 10 * y > 7 * frame.height());
        let white = foot.filter(|(.., pixel)| pixel.0.iter().all(|&it| it > 190));
        let ring = Vec::from_iter(white.map(|(x, y, _)| [x, y]));
        let middle = |axis: usize| {
            let places = || ring.iter().map(|place| place[axis]);
            (places().min().unwrap() + places().max().unwrap()) / 2
        };
        is_like(self.ink(SAFE), frame[(middle(0), middle(1))].0)
    }

    /// Another level at the same tempo, and some hops into it.
    fn enter(&mut self, level: Arc<Level>, hops: usize) {
        (self.play, self.step) = (Playthrough::new(level, &self.play.settings), 1);
        (0..hops).for_each(|_| self.pass(true));
        // The word for the last hop has to go.
        (0..3).for_each(|_| self.pass(false));
    }

    fn ink(&self, colour: Srgba) -> Srgba {
        if self.is_simple { focus(FocusColour::Yellow, false) } else { colour }
    }

    fn frame(&mut self, at: f64) -> RgbaImage {
        self.play.wait_until(at);
        self.screen.picture(&self.play.scene())
    }

    fn time(&self, offset: f64) -> f64 {
        self.first_step + (self.step as f64 + offset) * self.step_seconds
    }

    /// How much of a colour there is in a band of the frame, `offset` steps from the next step.
    fn amount(&mut self, colour: Srgba, band: Range<f32>, offset: f64) -> usize {
        let (frame, ink) = (self.frame(self.time(offset)), self.ink(colour));
        let is_in = |y: u32| band.contains(&(y as f32 / frame.height() as f32));
        frame.enumerate_pixels().filter(|&(_, y, pixel)| is_in(y) && is_like(ink, pixel.0)).count()
    }

    fn pass(&mut self, presses: bool) {
        self.play.wait_until(self.time(0.0));
        if presses {
            self.play.press();
        }
        self.step += 1;
    }

    /// A disc is larger than a cross. Gives the shortest pattern that it could have seen.
    fn learn(&mut self) -> impl Fn(usize) -> bool + use<> {
        let from = self.step;
        let discs = Vec::from_iter((0..LEARNING).map(|_| {
            let amount = self.amount(SAFE, BELOW_THE_FLOOR, 0.0);
            self.step += 1;
            amount
        }));
        let between = (discs.iter().min().unwrap() + discs.iter().max().unwrap()) / 2;
        let open = Vec::from_iter(discs.iter().map(|&amount| amount > between));
        let length = (1..).find(|&length| open[length..].iter().zip(&open).all(|(a, b)| a == b));
        move |step| open[(step - from) % length.unwrap()]
    }

    /// Presses on each open step, from the start of an opening.
    #[track_caller]
    fn clear_by(&mut self, is_open: impl Fn(usize) -> bool) {
        while !is_open(self.step) || is_open(self.step - 1) {
            assert!(self.step < 60, "no opening was seen in {}", self.play.run.level().source.text);
            self.pass(false);
        }
        while self.step < 90 && self.play.run.tally().ending.is_none() {
            self.pass(is_open(self.step));
        }
        let tally = self.play.run.tally();
        assert_eq!((tally.finished(), tally.damage, tally.misses), (true, 0, 0));
    }
}

#[test]
fn with_the_guide_off_a_bot_that_only_looks_clears_a_call_a_dark_stretch_and_a_hush() {
    for view in VIEWS {
        let mut bot = Watcher::of(view);
        for pattern in ["#..##", "##.#.#"] {
            let kind = format!(r#"enemies: {{"x": (pattern: "{pattern}")}}"#);
            // Both are out of sight from the edge of the dark.
            let rooms = r#"rooms: {14: Enemy("x"), 16: Enemy("x"), 17: Exit}"#;
            bot.enter(level(&format!("{kind}, dark: [(1, 16)], {rooms}")), 0);
            let is_open = bot.learn();
            bot.clear_by(is_open);

            let rooms = r#"rooms: {3: Enemy("x"), 6: Enemy("x"), 8: Exit}"#;
            bot.enter(level(&format!("{kind}, hush: [(1, 7)], {rooms}")), 2);
            let is_open = bot.learn();
            bot.clear_by(is_open);

            let caller = kind.replace("pattern", "call");
            bot.enter(level(&format!(r#"{caller}, rooms: {{1: Enemy("x")}}"#)), 0);
            answer(&mut bot);
        }
    }
}

/// A note that comes to the board is sung. The board turns green for the answer, and in the simple
/// view the shield goes.
fn answer(bot: &mut Watcher) {
    let from = bot.step;
    let seen = Vec::from_iter((0..3 * LEARNING).map(|_| {
        let before = bot.amount(GOLD, BELOW_THE_FLOOR, -0.3);
        let band = if bot.is_simple { ABOVE_THE_FLOOR } else { BELOW_THE_FLOOR };
        let turn = bot.amount(SAFE, band, -0.3);
        let is_sung = bot.amount(GOLD, BELOW_THE_FLOOR, 0.1) > before + 8;
        bot.step += 1;
        (turn, is_sung)
    }));
    let amounts = seen.iter().map(|it| it.0);
    let between = (amounts.clone().min().unwrap() + amounts.max().unwrap()) / 2;
    let is_yours = |it: &(usize, bool)| (it.0 > between) != bot.is_simple;
    assert!(!seen.iter().any(|it| is_yours(it) && it.1), "nothing shows the answer");
    let start = 1 + seen.windows(2).position(|it| is_yours(&it[0]) && !is_yours(&it[1])).unwrap();
    let call = Vec::from_iter(seen[start..].iter().take_while(|it| !is_yours(it)).map(|it| it.1));
    let place = |step: usize| (step - from - start) % (2 * call.len());
    while place(bot.step) > 0 {
        bot.pass(false);
    }
    bot.clear_by(|step| place(step).checked_sub(call.len()).is_some_and(|it| call[it]));
}

#[test]
fn the_dark_shows_no_pattern_a_hush_no_pulse_and_a_call_no_answer_unless_the_guide_is_full() {
    let mut screen = Offscreen::new(256, 144);
    // The frames so many steps after a first hop, with all that is not tied to the beat held still.
    let mut frames = |fields: &str, assignments: &[&str], steps: &[f64]| {
        let mut play = Playthrough::new(level(fields), &settings(assignments));
        play.wait_for_a_step();
        play.press();
        let hopped = play.seconds;
        Vec::from_iter(steps.iter().map(|steps| {
            play.wait_until(hopped + 0.5 * steps);
            screen.picture(&Scene { seconds: 1000.0, ..play.scene() })
        }))
    };
    let things = |pattern: &str| {
        format!(
            r#"enemies: {{"x": (pattern: "{pattern}")}}, rooms: {{2: Enemy("x"), 3: Trap(pattern: "{pattern}"),
                4: Gem(pattern: "{pattern}"), 5: Spring(pattern: "{pattern}", to: 7), 8: Exit}}"#
        )
    };
    for (view, guide) in VIEWS.into_iter().flat_map(|it| [(it, "guide=off"), (it, "guide=full")]) {
        let (both, is_off) = (&[view, guide], guide == "guide=off");
        let [one, other] = [".###", "##.."]
            .map(|it| frames(&format!("dark: [(1, 7)], {}", things(it)), both, &[1.0, 2.3, 3.0]));
        assert_eq!(one == other, is_off, "dark, {view}, {guide}");

        let hush = format!("hush: [(1, 7)], {}", things(".#######"));
        let silence = frames(&hush, both, &[1.7, 2.0, 2.1, 2.4, 5.6]);
        assert_eq!(silence.iter().all(|it| *it == silence[0]), is_off, "hush, {view}, {guide}");

        let [one, other] = ["..#.", "#..."].map(|call| {
            let fields = format!(r#"enemies: {{"x": (call: "{call}")}}, rooms: {{2: Enemy("x")}}"#);
            frames(&fields, both, &[2.8, 3.0, 3.4, 4.0, 5.0, 5.7])
        });
        assert_eq!(one == other, is_off, "call, {view}, {guide}");
    }
}

#[test]
fn calls_and_veils_that_come_and_go_stay_within_the_flash_limit() {
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let veiled = |veil: Veil, bpm: f64, rooms: u32| {
        let stretch = |n: u32| (veil, Room(2 * rooms * n + 1)..=Room(2 * rooms * n + rooms));
        let veils = (0..90 / (2 * rooms)).map(stretch).collect();
        let whole = (*busiest(99, "belfry", 2.5)).clone();
        Arc::new(Level { tempo: TempoMap::steady(bpm), veils, ..whole })
    };
    let caller = |call: &str, bpm: f64| {
        let kind = format!(r##""x": (call: "{call}", colour: "#fff", size: 2.5)"##);
        let whole = (*level(&format!(r#"enemies: {{{kind}}}, rooms: {{1: Enemy("x")}}"#))).clone();
        Arc::new(Level { tempo: TempoMap::steady(bpm), ..whole })
    };
    let cases = [
        ("dark by turns, 600", veiled(Veil::Dark, 400.0, 1)),
        ("dark by turns, 179", veiled(Veil::Dark, 119.0, 1)),
        ("dark, 149", veiled(Veil::Dark, 99.5, 40)),
        ("hush by turns, 600", veiled(Veil::Hush, 400.0, 1)),
        ("hush, 179", veiled(Veil::Hush, 119.0, 40)),
        ("a call of one step, 600", caller(".", 400.0)),
        ("a call of four steps, 179", caller("....", 119.0)),
    ];
    let mut shares = Vec::new();
    for (view, (name, level)) in
        VIEWS.iter().flat_map(|it| cases.iter().map(move |case| (it, case)))
    {
        let largest = ["speed=150", "marker_size=200", "graphics=full", "focus_colour=white"];
        let settings = settings(&[&largest[..], &[view, "guide=off"]].concat());
        let mut play = Playthrough::new(level.clone(), &settings);
        play.reckless = true;
        let (share, worst) = flashing_share((0..FRAMES).map(|_| {
            match name.contains("call") {
                true => play.wait_until(play.seconds + 1.0 / f64::from(FPS)),
                false => play.pass(1.0 / f64::from(FPS)),
            }
            screen.picture(&play.scene())
        }));
        println!("{name}, {view}: {:.1}% of a patch", 100.0 * share);
        worst.save(format!("{}/flashes {name} {view}.png", env!("CARGO_TARGET_TMPDIR"))).unwrap();
        shares.push((name, view, share));
    }
    assert!(shares.iter().all(|&(.., share)| share <= LIMIT), "{shares:?}");
}
