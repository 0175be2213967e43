//! The simple view, on rendered frames: how little it shows, and that this is enough to play by.

use super::contrast::black_share;
use super::flashes::{FPS, FRAMES, HEIGHT, LIMIT, WIDTH, flashing_share, settings};
use super::playthrough::{Playthrough, busiest, busiest_vault, sampler};
use beatcrawl::beat::TempoMap;
use beatcrawl::game::scene::{Figure, Item, Page, Picture, Results, Scene};
use beatcrawl::game::view;
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::{Feature, Level, Room, campaign};
use beatcrawl::profile::settings::FocusColour;
use beatcrawl::rules::Medal;
use image::RgbaImage;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use strum::VariantNames;

/// One of everything, with a gate to wait at and one to be flown to.
fn with_gates() -> Arc<Level> {
    let mut level = (*sampler("forge")).clone();
    level.rooms.insert(Room(2), Feature::Gate { bar: 3, palette: None });
    level.rooms.insert(Room(15), Feature::Gate { bar: 6, palette: None });
    Arc::new(level)
}

fn at(bpm: f64, level: Arc<Level>) -> Arc<Level> {
    Arc::new(Level { tempo: TempoMap::steady(bpm), ..(*level).clone() })
}

/// How many separate things are in `frame` that are not just so in `still`. Parts that are within
/// about a twentieth of the frame's shorter side are one thing.
fn things_that_moved(still: &RgbaImage, frame: &RgbaImage) -> usize {
    let cell = frame.height().min(frame.width()) / 20;
    let lit = frame.enumerate_pixels().filter(|(.., pixel)| pixel.0[..3].iter().any(|&it| it > 8));
    let cell_of = |(x, y, _)| ((x / cell) as i32, (y / cell) as i32);
    let moved = lit.clone().filter(|&(x, y, pixel)| still[(x, y)] != *pixel).map(cell_of);
    let (mut moved, mut lit) = (BTreeSet::from_iter(moved), BTreeSet::from_iter(lit.map(cell_of)));
    let mut things = 0;
    while let Some(start) = moved.pop_first() {
        let mut edge = vec![start];
        while let Some((x, y)) = edge.pop() {
            moved.remove(&(x, y));
            edge.extend((0..9).filter_map(|n| lit.take(&(x + n % 3 - 1, y + n / 3 - 1))));
        }
        things += 1;
    }
    things
}

#[test]
fn four_fifths_of_every_frame_are_black_and_at_most_three_things_move() {
    let settings = settings(&["view=simple", "marker_size=200", "graphics=full", "guide=full"]);
    let mut screen = Offscreen::new(1, 1);
    let mut least_black = 1.0f32;
    for (width, height) in [(320, 180), (240, 180), (180, 320)] {
        screen.resize(width, height);
        for (name, level, seconds) in [
            ("one of everything", with_gates(), 20.0),
            ("the busiest", at(100.0, busiest(30, "belfry", 2.5)), 10.0),
            ("large bricks", busiest_vault(13, 6, 120), 16.0),
            ("small bricks", busiest_vault(80, 25, 120), 8.0),
        ] {
            let mut play = Playthrough::new(level, &settings);
            while name.ends_with("bricks") && play.run.rally().is_none() {
                play.pass(0.01);
            }
            (0..60).for_each(|_| play.pass(0.01));
            // With no opening there is no marker to hide the ring. A vault's bricks only ever go.
            let mut bare = play.scene();
            bare.stage.as_mut().unwrap().openings = 0;
            let (still, mut most) = (screen.picture(&bare), 0);
            drop(bare);
            while play.seconds < seconds && play.run.last_rally().is_none_or(|it| !it.is_over()) {
                let (frame, n) = (screen.picture(&play.scene()), play.seconds);
                let (black, moved) = (black_share(&frame), things_that_moved(&still, &frame));
                (0..37).for_each(|_| play.pass(0.01));
                if black < 0.8 || moved > 3 {
                    frame
                        .save(Path::new(env!("CARGO_TARGET_TMPDIR")).join("not simple.png"))
                        .unwrap();
                    panic!("{name}, {width}x{height}, {n:.2} s: {black} is black, {moved} moved");
                }
                (least_black, most) = (least_black.min(black), most.max(moved));
            }
            assert!(most >= 2, "{name}: the player and the marker must be seen to move");
        }
    }
    println!("at least {:.1}% is black", 100.0 * least_black);
}

#[test]
fn what_lies_beyond_the_next_thing_changes_no_pixel_and_nothing_stirs_by_itself() {
    let mut screen = Offscreen::new(320, 180);
    for (view, is_simple) in [("view=simple", true), ("view=full", false)] {
        let crowded = busiest(30, "forge", 1.0);
        let mut bare =
            Level { palette: beatcrawl::level::palette::Palette::all()[1], ..(*crowded).clone() };
        bare.rooms.retain(|room, _| [1, 30].contains(&room.0));
        let [crowded, bare] =
            [crowded, bare.into()].map(|it| Playthrough::new(it, &settings(&[view])));
        let frame = screen.picture(&crowded.scene());
        assert_eq!(frame == screen.picture(&bare.scene()), is_simple);
        assert_eq!(frame == screen.picture(&Scene { seconds: 0.7, ..crowded.scene() }), is_simple);
        assert_eq!(black_share(&frame) >= 0.8, is_simple);
    }
}

#[test]
fn a_level_has_no_words_or_numbers_unless_speech_is_off() {
    let mut screen = Offscreen::new(320, 180);
    for (speech, has_letters) in [("speech=true", false), ("speech=false", true)] {
        let play = Playthrough::new(sampler("cellar"), &settings(&["view=simple", speech]));
        let mut scene = play.scene();
        let stage = scene.stage.as_mut().unwrap();
        (stage.count_in, stage.pause_in, stage.sign) = (Some(3), Some(2), Some("Hop"));
        screen.picture(&scene);
        assert_eq!(!view::letters(screen.world()).is_empty(), has_letters);
    }
}

#[test]
fn results_and_notices_are_in_the_one_colour() {
    let mut screen = Offscreen::new(640, 360);
    let mut play =
        Playthrough::new(sampler("cellar"), &settings(&["view=simple", "focus_colour=blue"]));
    while play.run.tally().ending.is_none() {
        play.pass(0.05);
    }
    for plot in [false, true] {
        let (figures, medals) = (vec![("Score".into(), "12".into())], vec![(Medal::Gems, true)]);
        let page = Some(Page {
            title: "Cleared".into(),
            figure: Some(Figure::Results(Results { run: &play.run, figures, medals, plot })),
            items: vec![Item {
                label: "Next".into(),
                picture: Some(Picture::Next),
                ..Item::default()
            }],
            ..Page::default()
        });
        let frame = screen.picture(&Scene { page, notice: Some("No sound"), ..play.scene() });
        let lit = Vec::from_iter(frame.pixels().filter(|it| it.0[..3].iter().any(|&it| it > 60)));
        assert!(lit.len() > 1000 && lit.iter().all(|it| it[2] / 2 > it[0] && it[2] > it[1]));
    }
}

/// Whether there is yellow in the middle of the white ring at the foot of the frame.
fn marker_is_home(frame: &RgbaImage) -> bool {
    let foot = frame.enumerate_pixels().filter(|&(_, y, _)| 10 * y > 7 * frame.height());
    let ring = Vec::from_iter(foot.filter(|(.., pixel)| pixel[2] > 100).map(|(x, y, _)| [x, y]));
    let middle = |axis: usize| {
        let places = || ring.iter().map(|place| place[axis]);
        Some((places().min()? + places().max()?) / 2)
    };
    middle(0).zip(middle(1)).is_some_and(|at| frame[at][0] > 200 && frame[at][2] < 50)
}

#[test]
fn a_player_who_presses_when_they_see_the_marker_in_its_ring_finishes_unhurt() {
    let mut screen = Offscreen::new(128, 72);
    let campaign = campaign::zones().iter().flat_map(|zone| &zone.levels);
    for level in campaign.map(|it| it.level.clone()).chain([with_gates()]) {
        let mut play = Playthrough::new(level.clone(), &settings(&["view=simple", "guide=full"]));
        while play.run.tally().ending.is_none() {
            assert!(play.seconds < 600.0, "{}: stuck in {:?}", level.name, play.run.player().room);
            play.wait_for_a_step();
            if marker_is_home(&screen.picture(&play.scene())) {
                play.press();
            }
        }
        let tally = play.run.tally();
        assert_eq!((tally.finished(), tally.damage, tally.misses), (true, 0, 0), "{}", level.name);
    }
}

#[test]
fn it_stays_within_the_flash_limit_in_every_focus_colour() {
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let busy = |bpm| at(bpm, busiest(99, "belfry", 2.5));
    let mut shares = Vec::new();
    for &colour in FocusColour::VARIANTS {
        let mut cases = vec![("90 steps a minute", busy(60.0))];
        // The brightest colour, and the one that also counts as a red flash.
        if ["white", "red"].contains(&colour) {
            cases.extend([("60", busy(40.0)), ("120", busy(80.0)), ("149", busy(99.5))]);
            cases.extend([("210", busy(140.0)), ("600", busy(400.0))]);
            cases.push(("a vault", busiest_vault(13, 6, 99)));
        }
        for (name, level) in cases {
            let focus = format!("focus_colour={colour}");
            let settings = settings(&["view=simple", "speed=150", "marker_size=200", &focus]);
            let mut play = Playthrough::new(level, &settings);
            play.reckless = true;
            while play.run.player().room.0 < 1 {
                play.pass(0.01);
            }
            let (share, worst) = flashing_share((0..FRAMES).map(|_| {
                play.pass(1.0 / f64::from(FPS));
                screen.picture(&play.scene())
            }));
            println!("simple, {colour}, {name}: {:.1}% of a patch", 100.0 * share);
            let file = format!("flashes simple {colour} {name}.png");
            worst.save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(file)).unwrap();
            shares.push((colour, name, share));
        }
    }
    assert!(shares.iter().all(|&(.., share)| share <= LIMIT), "{shares:?}");
}

#[test]
fn in_untimed_play_the_marker_rests_in_its_ring_until_a_press() {
    let mut screen = Offscreen::new(128, 72);
    let mut play = Playthrough::new(sampler("cellar"), &settings(&["view=simple", "untimed=true"]));
    play.wait_for_a_step();
    play.seconds += 0.25;
    assert!(marker_is_home(&screen.picture(&play.scene())));
    play.press();
    assert!(!marker_is_home(&screen.picture(&play.scene())));
}
