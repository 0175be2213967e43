//! Two corridors on one screen: their flashes, their contrast, and that each keeps to its half.

use super::contrast::{black_share, lowest};
use super::flashes::{FPS, FRAMES, HEIGHT, LIMIT, WIDTH, flashing_share, settings};
use super::playthrough::{Playthrough, busiest};
use beatcrawl::beat::TempoMap;
use beatcrawl::game::scene::{Companion, Company, Scene};
use beatcrawl::game::view;
use beatcrawl::game::view::ink::Tones;
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::palette::Palette;
use beatcrawl::level::{Level, campaign, parse};
use beatcrawl::profile::Settings;
use bevy::color::Srgba;
use bevy::math::Rect;
use image::RgbaImage;
use image::imageops::crop_imm;
use std::path::Path;
use std::sync::Arc;

/// Both cheer as often as they can.
fn scene(plays: &[Playthrough; 2], finale_at: Option<f64>) -> Scene<'_> {
    let mut scene = plays[0].scene();
    let cheered_at = Some(scene.seconds - scene.seconds % 0.6);
    let companions = [("Ash", &plays[0]), ("Bo", &plays[1])].map(|(name, play)| Companion {
        name,
        stage: play.scene().stage.unwrap(),
        cheered_at,
    });
    let company = Company { companions, finale_at, asks_to_stop: false };
    scene.stage.as_mut().unwrap().company = Some(Box::new(company));
    scene
}

fn pair(level: &Arc<Level>, settings: &Settings, second_step_ms: u32) -> [Playthrough; 2] {
    [0, second_step_ms].map(|min_step_ms| {
        Playthrough::new(level.clone(), &Settings { min_step_ms, ..settings.clone() })
    })
}

fn keep(picture: &RgbaImage, name: &str) {
    picture
        .save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("together {name}.png")))
        .unwrap();
}

#[test]
fn two_busy_corridors_and_their_finale_stay_within_the_flash_limit() {
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    for (bpm, speed, rooms) in
        [(400.0, 150, 99), (119.0, 150, 99), (120.0, 100, 99), (400.0, 150, 4)]
    {
        let level =
            Level { tempo: TempoMap::steady(bpm), ..(*busiest(rooms, "belfry", 2.5)).clone() };
        let settings = Settings { speed, marker_size: 200, ..Settings::default() };
        let mut plays = pair(&level.into(), &settings, 0);
        plays.iter_mut().for_each(|play| play.reckless = true);
        let (share, worst) = flashing_share((0..FRAMES).map(|_| {
            plays.iter_mut().for_each(|play| play.pass(1.0 / f64::from(FPS)));
            // Its confetti is then already falling.
            let finale_at = plays[0].run.tally().finished().then_some(-5.0);
            screen.picture(&scene(&plays, finale_at))
        }));
        let name = format!("{rooms} rooms at {bpm} BPM and {speed}%");
        println!("together, {name}: {:.1}% of a patch", 100.0 * share);
        keep(&worst, &name);
        assert!(plays[1].run.tally().hits >= 3 && share <= LIMIT, "{name}: {share}");
    }
}

#[test]
fn enemies_stand_out_in_both_corridors() {
    let level = r##"(bpm: 120, palette: "cellar", rooms: {2: Enemy("x"), 9: Exit},
        enemies: {"x": (pattern: ".", shape: Square, colour: "#ff40ff")})"##;
    let mut screen = Offscreen::new(768, 576);
    let zone = Palette::named("cellar").unwrap();
    for (high_contrast, palette, least) in
        [(false, zone, 3.0), (true, Palette::high_contrast(), 7.0)]
    {
        let settings = Settings { high_contrast, ..Settings::default() };
        let picture =
            screen.picture(&scene(&pair(&parse(level).unwrap().into(), &settings, 900), None));
        let Tones { sky, haze, wall, .. } = palette.into();
        for left in [0, 384] {
            let half = crop_imm(&picture, left, 0, 384, 576).to_image();
            let enemy = half
                .pixels()
                .map(|it| it.0)
                .filter(|&[r, g, b, _]| r.min(b) > g.saturating_add(50));
            let clear = enemy.filter(|&[r, g, b, _]| {
                lowest(&[Srgba::rgb_u8(r, g, b)], &[sky, haze, wall]).0 >= least
            });
            assert!(clear.count() > 300, "from {left}, at {least} to 1");
        }
    }
}

#[test]
fn nothing_that_one_does_is_drawn_in_the_others_corridor() {
    let level = &campaign::zones()[1].levels[2].level;
    let mut screen = Offscreen::new(1280, 720);
    let mut at_paces = |paces: [u32; 2]| {
        let mut plays = paces.map(|min_step_ms| {
            Playthrough::new(level.clone(), &Settings { min_step_ms, ..Settings::default() })
        });
        (0..450).for_each(|_| plays.iter_mut().for_each(|play| play.pass(0.02)));
        keep(&screen.picture(&scene(&plays, Some(5.0))), "finale");
        let picture = screen.picture(&scene(&plays, None));
        keep(&picture, "playing");
        [0, 640].map(|left| crop_imm(&picture, left, 0, 640, 720).to_image())
    };
    let [same, left_slow, right_slow] = [[0, 0], [900, 0], [0, 900]].map(&mut at_paces);
    assert!(same[0] == right_slow[0] && same[1] != right_slow[1]);
    assert!(same[1] == left_slow[1] && same[0] != left_slow[0]);
}

#[test]
fn the_simple_view_of_two_is_as_black_and_as_steady_as_that_of_one() {
    let settings = settings(&["view=simple", "marker_size=200", "focus_colour=white"]);
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let mut plays = pair(&busiest(99, "belfry", 2.5), &settings, 900);
    let (share, _) = flashing_share((0..FRAMES).map(|_| {
        plays.iter_mut().for_each(|play| play.pass(1.0 / f64::from(FPS)));
        screen.picture(&scene(&plays, None))
    }));
    assert!(share <= LIMIT, "{share}");
    for (width, height, finale_at) in [(640, 360, None), (640, 360, Some(0.0)), (384, 512, None)] {
        screen.resize(width, height);
        let picture = screen.picture(&scene(&plays, finale_at));
        keep(&picture, &format!("simple, {width} wide, finale {}", finale_at.is_some()));
        assert!((0.8..0.99).contains(&black_share(&picture)), "{width}, {finale_at:?}");
    }
}

#[test]
fn the_words_of_two_stay_in_a_small_window_at_the_largest_text() {
    let mut screen = Offscreen::new(844, 390);
    let settings = Settings { text_size: 200, ..Settings::default() };
    let mut plays = pair(&campaign::zones()[2].levels[1].level, &settings, 900);
    (0..300).for_each(|_| plays.iter_mut().for_each(|play| play.pass(0.02)));
    for (width, height, finale_at) in [(844, 390, None), (844, 390, Some(0.0)), (768, 1024, None)] {
        screen.resize(width, height);
        let picture = screen.picture(&scene(&plays, finale_at));
        keep(&picture, &format!("{width} wide, finale {}", finale_at.is_some()));
        let window = Rect::new(0.0, 0.0, width as f32, height as f32).inflate(1.0);
        let letters = view::letters(screen.world());
        assert!(
            letters.len() > 10 && letters.iter().all(|&it| window.union(it) == window),
            "{width}"
        );
    }
}
