//! Shrines and relics: flashes, contrast, and a choice that can be made by eye without reading.

use super::contrast::{black_share, lowest};
use super::flashes::{FPS, FRAMES, HEIGHT, LIMIT, WIDTH, flashing_share, settings};
use super::playthrough::{Playthrough, busiest, with_relics};
use beatcrawl::beat::TempoMap;
use beatcrawl::game::scene::{Item, Page, Picture, Scene};
use beatcrawl::game::view::ink::DARK;
use beatcrawl::game::view::offscreen::Offscreen;
use beatcrawl::level::{Level, Relic};
use beatcrawl::solving::generator::crawl;
use bevy::color::Srgba;
use image::RgbaImage;
use std::sync::Arc;
use strum::IntoEnumIterator;

fn film(screen: &mut Offscreen, play: &mut Playthrough) -> f32 {
    let frames = (0..FRAMES).map(|_| {
        play.pass(1.0 / f64::from(FPS));
        screen.picture(&play.scene())
    });
    flashing_share(frames).0
}

#[test]
fn shrines_new_zones_and_relics_at_work_stay_within_the_flash_limit() {
    use Relic::*;
    let mut screen = Offscreen::new(WIDTH as u32, HEIGHT as u32);
    let hasty = ["speed=150", "text_size=200", "scan_ms=300", "speech=false", "graphics=full"];
    for view in ["view=full", "view=simple"] {
        let settings = settings(&[&hasty[..], &[view]].concat());
        // Endless at its top tempo, from the end of the first relic's turn to the next zone.
        let level = Level { tempo: TempoMap::steady(100.0), ..crawl(1, 2) };
        let mut play = Playthrough::new(Arc::new(level), &settings);
        play.pass_until(|play| {
            play.lit().is_some_and(|lit| lit.elapsed > 0.7) && play.run.zone().is_some()
        });
        let share = film(&mut screen, &mut play);
        println!("a shrine, {view}: {:.1}% of a patch", 100.0 * share);
        assert!(play.run.zone() == Some("grotto") && share <= LIMIT, "{view}: {share}");

        for bpm in [110.0, 200.0] {
            let level =
                Level { tempo: TempoMap::steady(bpm), ..(*busiest(99, "throne", 1.0)).clone() };
            let level = with_relics(&level, &[Shield, Boots, Bomb, Wand, Fork, Crown]);
            let mut play = Playthrough::new(level, &settings);
            play.pass_until(|play| play.run.holds(Crown) && play.run.tally().bonus > 40);
            let share = film(&mut screen, &mut play);
            println!("six relics at {bpm}, {view}: {:.1}% of a patch", 100.0 * share);
            assert!(share <= LIMIT, "{view} at {bpm}: {share}");
        }
    }
}

#[test]
fn in_the_simple_view_the_lit_relic_is_much_the_larger_and_the_rest_is_black() {
    let mut screen = Offscreen::new(640, 360);
    let mut play = Playthrough::new(Arc::new(crawl(1, 1)), &settings(&["view=simple"]));
    let mut inks = Vec::new();
    for side in [0, 1] {
        play.pass_until(|play| play.lit().is_some_and(|lit| lit.side == side && lit.elapsed > 0.3));
        let picture = screen.picture(&play.scene());
        assert!(black_share(&picture) > 0.8);
        let is_focus = |x, y| picture[(x, y)][0] > 200 && picture[(x, y)][2] < 60;
        let ink = |xs: std::ops::Range<u32>| {
            xs.flat_map(|x| (70..360).map(move |y| (x, y))).filter(|&(x, y)| is_focus(x, y)).count()
        };
        inks.push([ink(250..445), ink(445..640)]);
    }
    assert!(inks[0][0] > 2 * inks[1][0] && inks[1][1] > 2 * inks[0][1], "{inks:?}");
}

#[test]
fn each_relic_has_an_outline_of_its_own_in_inks_that_stand_out() {
    let mut screen = Offscreen::new(960, 540);
    let mut tile = |relic: Option<Relic>, view| -> RgbaImage {
        let picture = Some(relic.map_or(Picture::Amount(0.0), Picture::Relic));
        let page = Page { items: vec![Item { picture, ..Item::default() }], ..Page::default() };
        let settings = &settings(&[view, "reduced_motion=true", "text_size=200"]);
        screen.picture(&Scene {
            settings,
            seconds: 0.0,
            stage: None,
            page: Some(page),
            notice: None,
        })
    };
    let differing = |a: &RgbaImage, b: &RgbaImage| {
        a.pixels().zip(b.pixels()).filter(|(a, b)| a[0].abs_diff(b[0]) > 64).count()
    };
    let plain = Vec::from_iter(Relic::iter().map(|relic| tile(Some(relic), "view=simple")));
    let blank = tile(None, "view=simple");
    for (index, relic) in Relic::iter().enumerate() {
        let size = differing(&plain[index], &blank);
        for other in &plain[..index] {
            assert!(3 * differing(&plain[index], other) > size, "{relic:?}");
        }
        // Edges are blended, so an ink is a colour that fills a square of nine pixels.
        let (full, blank) = (tile(Some(relic), "view=full"), tile(None, "view=full"));
        let inks = full.enumerate_pixels().filter(|&(x, y, pixel)| {
            let mut square = (0..9).map(|n| full.get_pixel_checked(x + n % 3, y + n / 3));
            let is_drawn = *pixel != blank[(x, y)] && pixel[0].max(pixel[1]) > 64;
            is_drawn && square.all(|it| it == Some(pixel))
        });
        let inks = inks.map(|(_, _, it)| Srgba::rgb_u8(it[0], it[1], it[2]));
        let (ratio, found) = lowest(&Vec::from_iter(inks), &[DARK]);
        assert!((7.0..21.0).contains(&ratio), "{relic:?}: {ratio} for {found}");
    }
}

#[test]
fn a_shrine_brings_in_its_own_zone() {
    let mut screen = Offscreen::new(160, 90);
    let mut pictures = |is_past| {
        ["cellar", "throne"].map(|zone| {
            let level = with_relics(&busiest(9, zone, 1.0), &[Relic::Key]);
            let mut play = Playthrough::new(level, &settings(&[]));
            play.pass_until(|play| play.run.zone().is_some() == is_past);
            screen.picture(&play.scene())
        })
    };
    let ([cellar, throne], [after_cellar, after_throne]) = (pictures(false), pictures(true));
    assert!(cellar != throne && after_cellar == after_throne);
}
